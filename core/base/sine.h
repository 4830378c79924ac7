/* The sine, in integers: an odd polynomial of degree 11 over a quarter turn, fitted at Chebyshev nodes. It is inline,
 * without branches, and multiplies only 32-bit numbers, so that loops over it become vector code. */
#ifndef TAKT_BASE_SINE_H
#define TAKT_BASE_SINE_H

#include "base/maths.h"

#define TK_SINE_ONE (UINT32_C(1) << 30)

TK_INLINE uint64_t tk_wide_product(uint32_t a, uint32_t b) { return (uint64_t)a * b; }

/* |sin(2 pi turn / 2^32)|, scaled by 2^30. The sine is negative where the turn's top bit is set. */
TK_INLINE uint32_t tk_sine_size(uint32_t turn) {
    uint32_t half = turn & INT32_MAX, x = half > TK_SINE_ONE ? 2 * TK_SINE_ONE - half : half;
    /* The square is scaled by 2^31, and the coefficients by 2^32. Their signs alternate, so each sum stays positive. */
    uint32_t square = (uint32_t)((tk_wide_product(x, x) + (UINT64_C(1) << 28)) >> 29), sum = 14739U;
    sum = 688288U - (uint32_t)(tk_wide_product(sum, square) >> 31);
    sum = 20107567U - (uint32_t)(tk_wide_product(sum, square) >> 31);
    sum = 342277127U - (uint32_t)(tk_wide_product(sum, square) >> 31);
    sum = 2774394665U - (uint32_t)(tk_wide_product(sum, square) >> 31);
    /* The first coefficient is 1 more than this, which would not fit. */
    uint32_t first = 2451551556U, rest = (uint32_t)(tk_wide_product(sum, square) >> 31);
    uint32_t size = x + (uint32_t)((tk_wide_product(first > rest ? first - rest : 0, x) + (UINT64_C(1) << 31)) >> 32);
    return size < TK_SINE_ONE ? size : TK_SINE_ONE;
}

#endif
