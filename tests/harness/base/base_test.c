/* The harness's arrays, arenas, tables, suggestions and problems. */
#include "base/suggest.h"
#include "base/table.h"
#include <criterion/criterion.h>
#include <stdlib.h>
#include <unistd.h>

Test(harness_base, a_table_finds_every_key_and_keeps_their_order) {
    th_arena arena = {0};
    th_table table = {0};
    cr_assert_null(th_table_find(&table, "key0"));
    for (int i = 0; i < 5000; i++) {
        char *key = th_arena_format(&arena, "key%d", i % 2500);
        th_table_add(&table, key)->value = key;
    }
    cr_assert_eq(table.entries.count, 2500);
    cr_assert_str_eq(table.entries.items[1234].key, "key1234");
    cr_assert_str_eq(th_table_get(&table, "key2499"), "key2499");
    cr_assert_null(th_table_get(&table, "key2500"));
    th_table_free(&table);
    th_arena_free(&arena);
}

Test(harness_base, only_close_names_are_suggested) {
    const char *const names[] = {"velocity", "size", "mass", "mask", NULL};
    cr_assert_str_eq(th_closest("velocty", names), "velocity");
    cr_assert_str_eq(th_closest("szie", names), "size");
    cr_assert_str_eq(th_closest("MASK", names), "mask");
    cr_assert_null(th_closest("colour", names));
}

Test(harness_base, a_problem_prints_its_line_caret_suggestion_and_referrer) {
    char path[] = "/tmp/takt-problem-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    cr_assert(fputs("a: 1\r\nb: tpyo\r\n", file) >= 0 && fclose(file) == 0);
    th_problem problem = {0};
    th_fail(&problem, (th_place){path, 2, 4}, "no '%s'", "tpyo");
    th_fail(&problem, (th_place){path, 1, 1}, "a later problem");
    th_suggest(&problem, "typo");
    th_fail_from(&problem, (th_place){"absent.yaml", 3, 0}, "included here");
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    th_problem_print(&problem, out, false);
    cr_assert_eq(fclose(out), 0);
    char *expected = th_format("%s:2:4: error: no 'tpyo'\n    2 | b: tpyo\n      |    ^\n  did you mean 'typo'?\n"
                               "absent.yaml:3: note: included here\n",
                               path);
    cr_assert_str_eq(text, expected);
    free(expected);
    free(text);
    th_problem_clear(&problem);
    unlink(path);
}
