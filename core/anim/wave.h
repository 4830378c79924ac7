/* The arithmetic of motions, one number at a time. The sampler and the passes over many actors share it, so they agree
 * to the bit. Like the sine it has no branches or wide divisions, so that loops over it become vector code. */
#ifndef TAKT_ANIM_WAVE_H
#define TAKT_ANIM_WAVE_H

#include "base/sine.h"

/* A rate is the part of a period that passes in a tick, in 2^-64, as two words. It is 0 only for a part that is off. */
TK_INLINE uint32_t tk_wave_turn(uint32_t ticks, uint32_t rate_high, uint32_t rate_low, uint32_t phase) {
    return ticks * rate_high + (uint32_t)(tk_wide_product(ticks, rate_low) >> 32) + phase;
}

TK_INLINE uint32_t tk_wave_size(int32_t number) { return (uint32_t)(number < 0 ? -number : number); }

/* Adds `size`, or takes it away if the top bit of `sign` is set, and saturates. `size` is at most the range's width. */
TK_INLINE takt_num tk_wave_moved(takt_num base, uint32_t size, uint32_t sign) {
    int32_t flip = -(int32_t)(sign >> 31), ahead = (base ^ flip) - flip, room = TAKT_WORLD_LIMIT - ahead;
    ahead += (int32_t)size < room ? (int32_t)size : room;
    return (ahead ^ flip) - flip;
}

/* base + amplitude * sine */
TK_INLINE takt_num tk_wave_shift(takt_num base, takt_num amplitude, uint32_t turn) {
    uint32_t size = (uint32_t)((tk_wide_product(tk_wave_size(amplitude), tk_sine_size(turn)) + TK_SINE_ONE / 2) >> 30);
    return tk_wave_moved(base, size, turn ^ (uint32_t)amplitude);
}

/* scale * (1 + amplitude * sine) */
TK_INLINE takt_num tk_wave_scale(takt_num scale, takt_num amplitude, uint32_t turn) {
    const uint32_t thousandth = 2199023256U;                                           /* scaled by 2^41 */
    uint32_t sine = (uint32_t)(tk_wide_product(tk_sine_size(turn), thousandth) >> 31); /* scaled by 2^40 */
    uint64_t reach = tk_wide_product(tk_wave_size(scale), tk_wave_size(amplitude));
    uint64_t high = tk_wide_product((uint32_t)(reach >> 25), sine);
    uint64_t low = tk_wide_product((uint32_t)reach & ((1U << 25) - 1), sine);
    uint64_t size = (high + (low >> 25) + (1U << 14)) >> 15;
    uint32_t most = 2U * TAKT_WORLD_LIMIT, cut = (uint32_t)(size >> 32) ? most : (uint32_t)size;
    return tk_wave_moved(scale, cut < most ? cut : most, turn ^ (uint32_t)scale ^ (uint32_t)amplitude);
}

/* What a blink multiplies alpha by. The last unit of the turn counts, so that a duty that falls on a tick is exact. */
TK_INLINE takt_num tk_wave_blink(takt_num duty, takt_num low, uint32_t turn) {
    return (takt_num)((tk_wide_product(turn, TAKT_ONE) + (TAKT_ONE - 1)) >> 32) >= duty ? low : TAKT_ONE;
}

/* alpha * blink * (1 - fade * (1 - sine) / 2) */
TK_INLINE takt_num tk_wave_alpha(takt_num alpha, takt_num blink, takt_num fade, uint32_t turn) {
    uint32_t sine = tk_sine_size(turn), dip = (turn >> 31 ? TK_SINE_ONE + sine : TK_SINE_ONE - sine) >> 11;
    uint32_t factor = ((uint32_t)TAKT_ONE << 20) - (uint32_t)fade * dip;
    uint32_t millionths = (uint32_t)(tk_wide_product((uint32_t)(alpha * blink), factor) >> 20);
    return (takt_num)((millionths + 500000) / 1000000);
}

#endif
