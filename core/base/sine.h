/* The sine, in integers: an odd polynomial of degree 11 over a quarter turn, fitted at Chebyshev nodes. */
#ifndef TAKT_BASE_SINE_H
#define TAKT_BASE_SINE_H

#include "base/pack.h"

#define TK_SINE_ONE (UINT32_C(1) << 30)

/* |sin(2 pi turn / 2^32)|, scaled by 2^30. The sine is negative where the turn's top bit is set. */
TK_INLINE tk_pack tk_sine_size(tk_pack turn) {
    /* All is scaled by 2^32, so the first coefficient is split into 1 and the rest. No sum is ever negative. */
    tk_pack x = turn << 2 ^ tk_pack_sign(turn << 1), square = tk_pack_high(x, x), fourth = tk_pack_high(square, square);
    tk_pack sum = 688288U - ((square >> 14) * 14739U >> 18);
    sum = 342277127U - tk_pack_high(square, tk_pack_of(20107567U)) + tk_pack_high(sum, fourth);
    sum = 2451551557U - tk_pack_high(square, tk_pack_of(2774394665U)) + tk_pack_high(sum, fourth);
    return tk_pack_min(((x >> 1) + (tk_pack_high(sum, x) >> 1) + 1) >> 1, tk_pack_of(TK_SINE_ONE));
}

#endif
