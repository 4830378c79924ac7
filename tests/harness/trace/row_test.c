/* Runs of cells against plain arrays. */
#include "trace/row.h"
#include <criterion/criterion.h>
#include <stdlib.h>
#include <takt/takt.h>

enum { LEFT = -20, WIDTH = 60 };

static const char *const values[] = {"null", "0", "7", "{response: trigger, layer: 2}", "."};

/* Writes a few random runs over both forms of a row. */
static void scribble(th_row *row, const char *cells[WIDTH], th_words *words, takt_random *random) {
    int32_t first = (int32_t)takt_random_below(random, WIDTH / 2), x = first;
    th_text spelt = {0};
    for (uint32_t runs = 1 + takt_random_below(random, 5); runs > 0; runs--) {
        const char *value = values[takt_random_below(random, TH_COUNT(values))];
        int32_t count = 1 + (int32_t)takt_random_below(random, 5);
        if (x > first) th_put_run_gap(&spelt, 0);
        th_put(&spelt, value);
        th_put_run_length(&spelt, count);
        for (; count > 0; count--, x++)
            if (*value != '.') cells[x] = value == values[0] ? NULL : value;
    }
    cr_assert(th_row_apply(row, LEFT + first, th_text_string(&spelt), th_word(words, "null", 4), words));
    free(spelt.items);
}

Test(row, agrees_with_an_array) {
    takt_random random = {1};
    th_words words[2] = {0};
    th_row rows[2] = {0};
    const char *cells[2][WIDTH] = {0};
    for (int round = 0; round < 2000; round++) {
        int side = round % 2;
        scribble(&rows[side], cells[side], &words[side], &random);
        for (int32_t x = 0; x < WIDTH; x++) {
            const char *value = th_row_value(&rows[side], LEFT + x);
            cr_assert(value && cells[side][x] ? strcmp(value, cells[side][x]) == 0 : value == cells[side][x]);
        }
        int32_t expected = (int32_t)takt_random_below(&random, WIDTH), found = LEFT + expected;
        while (expected < WIDTH && cells[0][expected] == cells[1][expected]) expected++;
        cr_assert_eq(th_rows_differ(&rows[0], &rows[1], &found), expected < WIDTH);
        if (expected < WIDTH) cr_assert_eq(found, LEFT + expected);
    }
    for (int side = 0; side < 2; side++) {
        free(rows[side].items);
        th_words_free(&words[side]);
    }
}

Test(row, malformed_runs_change_nothing) {
    static const char *const cases[] = {"", "1*", "1*0", "1*-2", "1*99999999999999999999", "*2", "1  2", "1 ", "1*2x"};
    th_words words = {0};
    th_row row = {0};
    for (size_t i = 0; i < TH_COUNT(cases); i++)
        cr_assert_not(th_row_apply(&row, 0, cases[i], NULL, &words), "%s", cases[i]);
    cr_assert_not(th_row_apply(&row, INT32_MAX, "1", NULL, &words));
    cr_assert_eq(row.count, 0);
    th_words_free(&words);
}
