/* The sine, in integers: an odd polynomial of degree 11 over a quarter turn, fitted at Chebyshev nodes. */
#include "base/maths.h"

#define QUARTER (UINT32_C(1) << 30)

int32_t takt_sine(uint32_t turn) {
    uint64_t x = turn & (QUARTER - 1);
    if (turn & QUARTER) x = QUARTER - x;
    /* The square is scaled by 2^31 and the coefficients by 2^33. Their signs alternate, so each sum stays positive. */
    uint64_t square = (x * x + (1U << 28)) >> 29, sum = 29479;
    sum = 1376576 - (sum * square >> 31);
    sum = 40215133 - (sum * square >> 31);
    sum = 684554253 - (sum * square >> 31);
    sum = UINT64_C(5548789330) - (sum * square >> 31);
    sum = UINT64_C(13493037704) - (sum * square >> 31);
    int32_t size = (int32_t)tk_min((int64_t)((sum * x + (UINT64_C(1) << 32)) >> 33), QUARTER);
    return turn >> 31 ? -size : size;
}
