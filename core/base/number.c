/* Conversions to and from thousandths, the square root and the seeded generator. */
#include "base/maths.h"
#include <string.h>

takt_num takt_units(int32_t units) { return (takt_num)tk_clamp((int64_t)units * TAKT_ONE, -INT32_MAX, INT32_MAX); }

takt_vec takt_vec_units(int32_t x, int32_t y) { return (takt_vec){takt_units(x), takt_units(y)}; }

/* Works on the double's bits, so that no floating-point mode or flag can change the result. */
takt_num takt_from_double(double units) {
    enum { FRACTION_BITS = 52, WHOLE_EXPONENT = 1075, SPECIAL_EXPONENT = 0x7ff };
    uint64_t bits;
    memcpy(&bits, &units, sizeof bits);
    uint64_t one = UINT64_C(1) << FRACTION_BITS, fraction = bits & (one - 1);
    int exponent = (int)(bits >> FRACTION_BITS & SPECIAL_EXPONENT), shift = WHOLE_EXPONENT - exponent;
    if (shift > 63 || (exponent == SPECIAL_EXPONENT && fraction)) return 0;
    int64_t size = shift < 1 ? INT32_MAX : (int64_t)((((one | fraction) * TAKT_ONE >> (shift - 1)) + 1) >> 1);
    size = tk_min(size, INT32_MAX);
    return (takt_num)(bits >> 63 ? -size : size);
}

double takt_to_double(takt_num number) { return (double)number / TAKT_ONE; }

takt_vec takt_vec_from_double(double x, double y) { return (takt_vec){takt_from_double(x), takt_from_double(y)}; }

uint32_t tk_sqrt(uint64_t a) {
    if (a == 0) return 0;
    uint64_t root = UINT64_C(1) << (tk_highest_bit(a) / 2 + 1);
    for (uint64_t next; (next = (root + a / root) / 2) < root;) root = next;
    return (uint32_t)root;
}

uint64_t takt_random_next(takt_random *random) {
    return random ? tk_mix(random->state += UINT64_C(0x9e3779b97f4a7c15)) : 0;
}

uint32_t takt_random_below(takt_random *random, uint32_t bound) {
    uint64_t bits = takt_random_next(random);
    return (uint32_t)(((bits >> 32) * bound + ((bits & UINT32_MAX) * bound >> 32)) >> 32);
}
