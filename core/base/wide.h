/* Products of 128 bits, for comparing and scaling by fractions exactly on any compiler. */
#ifndef TAKT_BASE_WIDE_H
#define TAKT_BASE_WIDE_H

#include "base/maths.h"

typedef struct tk_wide {
    uint64_t high, low;
} tk_wide;

tk_wide tk_wide_product(uint64_t a, uint64_t b);

static inline bool tk_wide_less(tk_wide a, tk_wide b) { return a.high != b.high ? a.high < b.high : a.low < b.low; }

/* The square root of a - b, rounded down. `b` must not be the larger. */
uint64_t tk_root_of_difference(tk_wide a, tk_wide b);

/* Both parts are below 2^63, and `under` is not 0. */
typedef struct tk_fraction {
    uint64_t over, under;
} tk_fraction;

TK_INLINE bool tk_fraction_less(tk_fraction a, tk_fraction b) {
    if (!TK_UNLIKELY((a.over | a.under | b.over | b.under) >> 32)) return a.over * b.under < b.over * a.under;
    return tk_wide_less(tk_wide_product(a.over, b.under), tk_wide_product(b.over, a.under));
}

/* That share of a whole, rounded to the nearest. The fraction is at most 1. */
uint32_t tk_share_of(uint32_t whole, tk_fraction share);

#endif
