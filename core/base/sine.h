/* The sine, in integers: an odd polynomial of degree 11 over a quarter turn, fitted at Chebyshev nodes. */
#ifndef TAKT_BASE_SINE_H
#define TAKT_BASE_SINE_H

#include "base/bit_lanes.h"

#define TK_SINE_ONE (UINT32_C(1) << 30)

/* |sin(2 pi turn / 2^32)|, scaled by 2^30. The sine is negative where the turn's top bit is set. */
TK_INLINE bit_lanes tk_sine_size(bit_lanes turn) {
    /* All is scaled by 2^32, so the first coefficient is split into 1 and the rest. No sum is ever negative. */
    bit_lanes x = turn << 2 ^ signs_of(turn << 1), square = high_words(x, x), fourth = high_words(square, square);
    bit_lanes sum = 688288U - ((square >> 14) * 14739U >> 18);
    sum = 342277127U - high_words(square, all_words(20107567U)) + high_words(sum, fourth);
    sum = 2451551557U - high_words(square, all_words(2774394665U)) + high_words(sum, fourth);
    return lowest(((x >> 1) + (high_words(sum, x) >> 1) + 1) >> 1, all_words(TK_SINE_ONE));
}

#endif
