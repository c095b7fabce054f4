/* Sends a character an impulse, then prints what fires and one level.
   Usage: example [CHARACTER [IMPULSE DIMENSION]]; without them, it praises actor.der.xml. */
#include <durative.h>
#include <stdio.h>

int main(int argc, char** argv) {
    durative_error error;
    durative_character* character = NULL;
    durative_world* world = NULL;
    durative_instance actor = 0;
    uint32_t impulse = 0, dimension = 0;
    const char* watched = argc > 3 ? argv[3] : "happiness";

    int failed = durative_character_load(argc > 1 ? argv[1] : "actor.der.xml", &character, &error) ||
                 durative_find_impulse(character, argc > 3 ? argv[2] : "happy", &impulse, &error) ||
                 durative_find_dimension(character, watched, &dimension, &error) ||
                 durative_world_create(character, &world, &error) || durative_spawn(world, &actor, &error) ||
                 durative_send(world, actor, impulse, 0.8, &error);

    for (int frame = 1; frame <= 300 && !failed; ++frame) {
        const durative_activation* fired = NULL;
        size_t count = 0;
        float level = 0;
        failed = durative_advance(world, 1.0 / 60, &error) || durative_activations(world, &fired, &count, &error) ||
                 durative_level(world, actor, dimension, &level, &error);
        for (size_t i = 0; i < count; ++i)
            printf("%s fires at %.3f\n", durative_dimension_name(character, fired[i].dimension), fired[i].strength);
        if (frame % 60 == 0)
            printf("%.0f s: %s %.3f\n", durative_world_time(world), watched, level);
    }

    if (failed)
        fprintf(stderr, "%s\n", error.message);
    durative_world_destroy(world);
    durative_character_destroy(character);
    return failed;
}
