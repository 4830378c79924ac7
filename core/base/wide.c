#include "base/wide.h"

tk_wide tk_wide_product(uint64_t a, uint64_t b) {
    uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX), middle = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    uint64_t other_middle = (a & UINT32_MAX) * (b >> 32) + (middle & UINT32_MAX);
    return (tk_wide){(a >> 32) * (b >> 32) + (middle >> 32) + (other_middle >> 32), a * b};
}

uint64_t tk_root_of_difference(tk_wide a, tk_wide b) {
    tk_wide square = {a.high - b.high - (a.low < b.low), a.low - b.low};
    if (square.high == 0) return tk_sqrt(square.low);
    uint64_t root = (uint64_t)tk_sqrt(square.high) << 32;
    for (uint64_t bit = UINT64_C(1) << 31; bit; bit >>= 1)
        if (!tk_wide_less(square, tk_wide_product(root | bit, root | bit))) root |= bit;
    return root;
}

uint32_t tk_share_of(uint32_t whole, tk_fraction share) {
    if (share.under >> 32 == 0) return (uint32_t)((whole * share.over + share.under / 2) / share.under);
    tk_wide product = tk_wide_product(whole, share.over);
    uint64_t rest = product.high << 32 | product.low >> 32;
    uint32_t quotient = 0;
    for (int bit = 31; bit >= 0; bit--) {
        rest = rest << 1 | (product.low >> bit & 1);
        if (rest >= share.under) rest -= share.under, quotient |= UINT32_C(1) << bit;
    }
    return quotient + (2 * rest >= share.under);
}
