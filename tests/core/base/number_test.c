/* Conversions, rounding, the square root and the seeded generator. */
#include "base/maths.h"
#include <criterion/criterion.h>
#include <math.h>

Test(numbers, division_rounds_as_its_name_says) {
    int wrong = 0;
    for (int a = -50; a <= 50; a++)
        for (int b = 1; b <= 8; b++) {
            double exact = (double)a / b;
            wrong += tk_div_floor(a, b) != (int64_t)floor(exact) || tk_div_ceil(a, b) != (int64_t)ceil(exact) ||
                     tk_div_round(a, b) != llround(exact);
        }
    cr_assert_eq(wrong, 0);
}

Test(numbers, conversions_round_halves_away_from_zero_and_saturate) {
    cr_assert(takt_from_double(0.0625) == 63 && takt_from_double(-0.0625) == -63 && takt_from_double(0.00049) == 0);
    cr_assert(takt_from_double(1e300) == INT32_MAX && takt_from_double(-INFINITY) == -INT32_MAX);
    cr_assert(takt_from_double(NAN) == 0 && takt_from_double(1e-320) == 0);
    cr_assert(takt_units(-7) == -7000 && takt_units(INT32_MAX) == INT32_MAX && takt_units(INT32_MIN) == -INT32_MAX);
    takt_random random = {1};
    int wrong = 0;
    for (int i = 0; i < 20000; i++) {
        takt_num number = (takt_num)(takt_random_below(&random, INT32_MAX) >> i % 31) * (i % 2 ? 1 : -1);
        wrong += takt_from_double(takt_to_double(number)) != number;
    }
    cr_assert_eq(wrong, 0);
}

Test(numbers, the_square_root_is_rounded_down) {
    takt_random random = {2};
    int wrong = 0;
    for (int i = 0; i < 20000; i++) {
        uint64_t root = (takt_random_next(&random) >> (32 + i % 32)) | 1;
        wrong += tk_sqrt(root * root) != root || tk_sqrt(root * root - 1) != root - 1;
    }
    cr_assert(wrong == 0 && tk_sqrt(UINT64_MAX) == UINT32_MAX);
}

Test(numbers, the_generator_is_splitmix64_and_keeps_to_its_bound) {
    takt_random random = {0};
    cr_assert_eq(takt_random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    cr_assert_eq(takt_random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
    unsigned seen = 0;
    for (int i = 0; i < 200; i++) seen |= 1U << takt_random_below(&random, 5);
    cr_assert(seen == 31 && takt_random_below(&random, 0) == 0);
}

/* From the two outputs above: (high × 2^32 + low) × (2^32 - 1) / 2^64 is `high`, or one less where low < high. */
Test(numbers, a_bounded_draw_uses_all_64_bits) {
    takt_random random = {0};
    cr_assert_eq(takt_random_below(&random, UINT32_MAX), 0xe220a839 - 1);
    cr_assert_eq(takt_random_below(&random, UINT32_MAX), 0x6e789e6a);
}
