/* Telling a delay from other differences. Each letter is one tick's value. */
#include "trace/shift.h"
#include <criterion/criterion.h>
#include <stdlib.h>

static int32_t shift_of(const char *a, const char *b) {
    th_shift *shift = th_shift_create();
    for (; *a; a++, b++) th_shift_add(shift, (unsigned char)*a, (unsigned char)*b);
    int32_t result = th_shift_result(shift);
    free(shift);
    return result;
}

Test(shift, finds_the_least_delay_either_way) {
    cr_assert_eq(shift_of("bcdefg", "abcdef"), 1);
    cr_assert_eq(shift_of("aaabcd", "bcdefg"), -3);
    cr_assert_eq(shift_of("bbbbbb", "aabbbb"), 2);
}

Test(shift, is_not_fooled_by_likeness) {
    cr_assert_eq(shift_of("bcdefg", "abcdex"), 0);
    cr_assert_eq(shift_of("zzzzzz", "abczzz"), 0);
    cr_assert_eq(shift_of("bc", "ab"), 0);
}

Test(shift, reaches_its_limit_in_a_long_run) {
    for (uint64_t delay = TH_MAX_SHIFT; delay <= TH_MAX_SHIFT + 1; delay++) {
        th_shift *shift = th_shift_create();
        for (uint64_t tick = 0; tick < 5000; tick++) th_shift_add(shift, tick + delay, tick);
        cr_assert_eq(th_shift_result(shift), delay == TH_MAX_SHIFT ? TH_MAX_SHIFT : 0);
        free(shift);
    }
}
