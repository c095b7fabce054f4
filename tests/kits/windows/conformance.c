/* Compares a run with a table of levels: conformance CHARACTER PRESET RATE <LEVELS.csv */
#include <durative.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int wmain(int count, wchar_t** arguments) {
    char given[3][1024];
    for (int i = 0; i < 3; ++i)
        if (count != 4 || !WideCharToMultiByte(CP_UTF8, 0, arguments[i + 1], -1, given[i], sizeof given[i], NULL, NULL))
            return 2;
    durative_error error;
    durative_character* character = NULL;
    durative_run* run = NULL;
    if (durative_character_load(given[0], &character, &error) ||
        durative_run_create(character, NULL, given[1], NULL, strtod(given[2], NULL), &run, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    scanf("%*[^\n]");
    double expected = 0;
    for (size_t sample = 0; sample < durative_run_sample_count(run); ++sample) {
        for (uint32_t column = 0; column <= durative_run_column_count(run); ++column) {
            const double level = (column == 0 ? durative_run_times(run) : durative_run_levels(run, column - 1))[sample];
            if (scanf("%lf,", &expected) != 1 || !(fabs(level - expected) <= 1e-6)) {
                fprintf(stderr, "%s: row %zu, column %u is %g and not %g\n", given[0], sample, column, level, expected);
                return 1;
            }
        }
    }
    return scanf("%lf", &expected) == EOF ? 0 : 1;
}
