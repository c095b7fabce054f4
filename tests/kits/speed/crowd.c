/* Prints the nanoseconds for one character and tick: see docs/evidence/performance.md. crowd.py and crowd.js do the
 * same. */
#include <durative.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { Characters = 10000, Stirred = 83, Ticks = 1200, Rounds = 21 };

static void must(durative_status status) {
    if (status != DURATIVE_OK)
        abort();
}

int main(int count, char** arguments) {
    static durative_instance all[Characters];
    durative_character* character = NULL;
    durative_world* world = NULL;
    must(durative_character_load(arguments[count - 1], &character, NULL));
    must(durative_world_create(character, &world, NULL));
    must(durative_world_reserve(world, Characters, NULL));
    for (int i = 0; i < Characters; ++i)
        must(durative_spawn(world, &all[i], NULL));
    double best = 1e9;
    for (int round = 0; round < Rounds; ++round) {
        const clock_t start = clock();
        for (int tick = 0; tick < Ticks; ++tick) {
            durative_impulse impulses[Stirred];
            for (int i = 0; i < Stirred; ++i)
                impulses[i] = (durative_impulse){all[(tick * Stirred + i) * 7919 % Characters], (i + 1.0) / Stirred,
                                                 tick % durative_impulse_count(character), 0};
            const float* levels = NULL;
            size_t size = 0;
            must(durative_send_all(world, impulses, Stirred, NULL));
            must(durative_advance(world, 1.0 / 60, NULL));
            must(durative_dimension_levels(world, 0, &levels, &size, NULL));
        }
        const double taken = (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / Ticks / Characters;
        best = round > 0 && taken < best ? taken : best;
    }
    printf("%.1f\n", best);
    return 0;
}
