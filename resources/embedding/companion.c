/* Plays a few seconds of a game with a companion, prints how she is towards each person, and saves her.
   Usage: companion CHARACTER SAVE; where SAVE exists, she goes on from it. The character needs the impulses "gift" and
   "betrayal". */
#include <durative.h>
#include <stdio.h>

enum { MostPeople = 16, MostBytes = 1 << 20 };

static durative_status begin(durative_world* world, durative_instance her, durative_error* error) {
    const durative_character* character = durative_world_character(world);
    uint32_t gift = 0, betrayal = 0;
    return durative_find_impulse(character, "gift", &gift, error) ||
           durative_find_impulse(character, "betrayal", &betrayal, error) ||
           durative_send_about(world, her, gift, 1, "player", "roses", error) ||
           durative_send_about(world, her, betrayal, 1, "Ilya", NULL, error);
}

static durative_status load(durative_world* world, durative_instance her, FILE* save, durative_error* error) {
    static char bytes[MostBytes];
    const size_t size = fread(bytes, 1, sizeof bytes, save);
    return durative_instance_restore(world, her, bytes, size, error);
}

static durative_status print(const durative_world* world, durative_instance her, durative_error* error) {
    const durative_character* character = durative_world_character(world);
    const char* people[MostPeople];
    size_t count = 0;
    int failed = durative_known_people(world, her, people, MostPeople, &count, error);
    for (size_t i = 0; i < count && i < MostPeople && !failed; ++i) {
        uint32_t state = DURATIVE_NONE;
        failed = durative_state(world, her, people[i], &state, error);
        printf("%s: %s", people[i], state == DURATIVE_NONE ? "no state" : durative_state_name(character, state));
        for (uint32_t dimension = 0; dimension < durative_dimension_count(character) && !failed; ++dimension) {
            float level = 0;
            failed = durative_level_towards(world, her, dimension, people[i], &level, error);
            if (durative_dimension_is_directed(character, dimension))
                printf(", %s %.2f", durative_dimension_name(character, dimension), level);
        }
        printf("\n");
    }
    return failed;
}

int main(int argc, char** argv) {
    durative_error error = {0, "usage: companion CHARACTER SAVE"};
    durative_character* character = NULL;
    durative_world* world = NULL;
    durative_instance her = 0;
    void* bytes = NULL;
    size_t size = 0;

    int failed = argc != 3 || durative_character_load(argv[1], &character, &error) ||
                 durative_world_create(character, &world, &error) || durative_spawn(world, &her, &error);
    FILE* save = failed ? NULL : fopen(argv[2], "rb");
    failed = failed || (save ? load(world, her, save, &error) : begin(world, her, &error));
    if (save)
        (void)fclose(save);

    for (int frame = 0; frame < 600 && !failed; ++frame)
        failed = durative_advance(world, 1.0 / 60, &error);
    failed = failed || print(world, her, &error) || durative_instance_save(world, her, &bytes, &size, &error);

    if (failed) {
        (void)fprintf(stderr, "%s\n", error.message);
    } else if (!(save = fopen(argv[2], "wb")) || fwrite(bytes, 1, size, save) != size || fclose(save) != 0) {
        perror(argv[2]);
        failed = 1;
    }
    durative_free(bytes);
    durative_world_destroy(world);
    durative_character_destroy(character);
    return failed;
}
