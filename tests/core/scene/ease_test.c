/* The eases against their usual formulas in floating point. */
#include <criterion/criterion.h>
#include <math.h>
#include <string.h>
#include <takt/takt.h>

static double bounce_out(double t) {
    if (t < 1 / 2.75) return 7.5625 * t * t;
    if (t < 2 / 2.75) return 7.5625 * pow(t - 1.5 / 2.75, 2) + 0.75;
    if (t < 2.5 / 2.75) return 7.5625 * pow(t - 2.25 / 2.75, 2) + 0.9375;
    return 7.5625 * pow(t - 2.625 / 2.75, 2) + 0.984375;
}

static bool starts(const char *name, const char *family) { return strncmp(name, family, strlen(family)) == 0; }

static double curve(const char *name, double t, bool joined) {
    double overshoot = 1.70158 * (joined ? 1.525 : 1), period = joined ? 4.5 : 3;
    if (t <= 0 || t >= 1) return t;
    if (starts(name, "sine")) return 1 - cos(t * M_PI / 2);
    if (starts(name, "expo")) return pow(2, 10 * t - 10);
    if (starts(name, "circ")) return 1 - sqrt(1 - t * t);
    if (starts(name, "back")) return (overshoot + 1) * t * t * t - overshoot * t * t;
    if (starts(name, "elastic")) return -pow(2, 10 * t - 10) * sin((10 * t - 10 - period / 4) * 2 * M_PI / period);
    if (starts(name, "bounce")) return 1 - bounce_out(1 - t);
    return pow(t, starts(name, "quad") ? 2 : starts(name, "cubic") ? 3 : starts(name, "quart") ? 4 : 5);
}

static double expected(const char *name, double t) {
    if (starts(name, "linear")) return t;
    if (strstr(name, "_in_out")) return t < 0.5 ? curve(name, 2 * t, true) / 2 : 1 - curve(name, 2 - 2 * t, true) / 2;
    return strstr(name, "_out") ? 1 - curve(name, 1 - t, false) : curve(name, t, false);
}

Test(ease, every_ease_is_within_a_thousandth_over_ten_thousand_units) {
    int count = 0;
    for (const char *const *name = takt_ease_names(); *name; name++, count++) {
        for (int32_t progress = 0; progress < TAKT_EASE_ONE; progress += 1000003) {
            takt_num value;
            cr_assert_eq(takt_ease(*name, -2000000, 8000000, progress, &value), TAKT_OK);
            double wanted = -2000000 + 10000000 * expected(*name, (double)progress / TAKT_EASE_ONE);
            cr_assert(fabs(value - wanted) < 1, "%s at %d: %d, not %f", *name, progress, value, wanted);
        }
    }
    cr_assert_eq(count, 31);
}

Test(ease, the_ends_are_exact_and_an_overshoot_saturates) {
    takt_num value;
    for (const char *const *name = takt_ease_names(); *name; name++) {
        takt_ease(*name, -TAKT_WORLD_LIMIT, TAKT_WORLD_LIMIT - 1, 0, &value);
        cr_assert_eq(value, -TAKT_WORLD_LIMIT);
        takt_ease(*name, -TAKT_WORLD_LIMIT, TAKT_WORLD_LIMIT - 1, TAKT_EASE_ONE, &value);
        cr_assert_eq(value, TAKT_WORLD_LIMIT - 1);
    }
    takt_ease("back_out", -TAKT_WORLD_LIMIT, TAKT_WORLD_LIMIT, TAKT_EASE_ONE / 4 * 3, &value);
    cr_assert_eq(value, TAKT_WORLD_LIMIT);
}

Test(ease, halves_round_away_from_zero) {
    takt_num value;
    takt_ease("linear", 0, -3, TAKT_EASE_ONE / 2, &value);
    cr_assert_eq(value, -2);
    takt_ease("linear", 3, 0, TAKT_EASE_ONE / 2, &value);
    cr_assert_eq(value, 2);
}

Test(ease, bad_arguments_are_refused) {
    takt_num value;
    cr_assert_eq(takt_ease("sine", 0, 1, 0, &value), TAKT_ERR_NO_FUNCTION);
    cr_assert_eq(takt_ease(NULL, 0, 1, 0, &value), TAKT_ERR_ARGUMENT);
    cr_assert_eq(takt_ease("linear", 0, 1, -1, &value), TAKT_ERR_RANGE);
    cr_assert_eq(takt_ease("linear", 0, 1, TAKT_EASE_ONE + 1, &value), TAKT_ERR_RANGE);
    cr_assert_eq(takt_ease("linear", INT32_MIN, 1, 0, &value), TAKT_ERR_RANGE);
}
