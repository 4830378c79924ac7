/* Numbers as people spell them. */
#include "base/scalar.h"
#include <criterion/criterion.h>
#include <inttypes.h>
#include <stdio.h>
#include <takt/takt.h>

static int64_t number(const char *text) {
    int64_t value = 0;
    cr_assert(th_scalar_number(text, &value), "%s", text);
    return value;
}

Test(harness_scalars, numbers_are_exact_and_round_halves_away_from_zero) {
    static const struct {
        const char *text;
        int64_t thousandths;
    } cases[] = {{"0", 0},
                 {"+7", 7000},
                 {"-0.001", -1},
                 {".5", 500},
                 {"5.", 5000},
                 {"010", 10000},
                 {"1e3", 1000000},
                 {"25E-3", 25},
                 {"0x10", 16000},
                 {"-0XfF", -255000},
                 {"0b101", 5000},
                 {"0o17", 15000},
                 {"0.0005", 1},
                 {"-0.0005", -1},
                 {"0.00049999", 0},
                 {"1.9995", 2000},
                 {"1_000", 1000000},
                 {"5e-4", 1},
                 {"5e-5", 0},
                 {"0e999999999999", 0},
                 {"1e-9999999", 0},
                 {"1e99", INT64_MAX},
                 {"-99999999999999999999999", -INT64_MAX}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_expect_eq(number(cases[i].text), cases[i].thousandths, "%s", cases[i].text);
}

Test(harness_scalars, other_texts_are_no_numbers) {
    static const char *const texts[] = {"",    "-",    ".",   "e3",   "1e", "1e+", "0x",
                                        "0b2", "4..9", "1,5", ".inf", "_1", "1 2"};
    int64_t value = 0;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        cr_expect_not(th_scalar_number(texts[i], &value), "%s", texts[i]);
}

Test(harness_scalars, any_exponent_agrees_with_integer_division) {
    takt_random random = {1};
    for (int i = 0; i < 20000; i++) {
        int64_t digits = takt_random_below(&random, 2000000000);
        int shift = (int)takt_random_below(&random, 13);
        int64_t divisor = 1;
        for (int j = 0; j < shift; j++) divisor *= 10;
        char text[64];
        snprintf(text, sizeof text, "-%" PRId64 ".%02de%d", digits / 100, (int)(digits % 100), 2 - shift);
        cr_assert_eq(number(text), -((digits * 1000 + divisor / 2) / divisor), "%s", text);
    }
}
