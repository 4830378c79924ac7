/* The harness's tables, suggestions and problems. */
#include "base/memo.h"
#include "base/suggest.h"
#include "base/table.h"
#include "support/scratch.h"
#include <criterion/criterion.h>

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

static void assert_printed(th_problem *problem, const char *expected) {
    th_memo memo;
    th_problem_print(problem, th_memo_open(&memo), false);
    char *text = th_memo_close(&memo);
    cr_assert_str_eq(text, expected);
    th_free(text);
    th_problem_clear(problem);
}

Test(harness_base, a_problem_prints_its_line_caret_suggestion_and_referrer, .init = enter_scratch,
     .fini = leave_scratch) {
    write_file("a.yaml", "a: 1\r\nb: tpyo\r\n");
    th_problem problem = {0};
    th_fail(&problem, (th_place){"a.yaml", 2, 4}, "no '%s'", "tpyo");
    th_fail(&problem, (th_place){"a.yaml", 1, 1}, "a later problem");
    th_suggest(&problem, "typo");
    th_fail_from(&problem, (th_place){"absent.yaml", 3, 0}, "included here");
    assert_printed(&problem, "a.yaml:2:4: error: no 'tpyo'\n    2 | b: tpyo\n      |    ^\n  did you mean 'typo'?\n"
                             "absent.yaml:3: note: included here\n");
}

Test(harness_base, no_part_of_a_problem_drives_the_terminal) {
    th_problem problem = {0};
    th_fail(&problem, (th_place){.file = "a\033[2J"}, "b\033[2J");
    th_suggest(&problem, "c\033[2J");
    assert_printed(&problem, "a [2J: error: b [2J\n  did you mean 'c [2J'?\n");
}
