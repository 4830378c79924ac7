/* The arithmetic of motions, on packs of words from the columns. The sampler and the pass over many actors share it,
 * so they agree to the bit. */
#ifndef TAKT_ANIM_WAVE_H
#define TAKT_ANIM_WAVE_H

#include "base/sine.h"

/* A rate is the part of a period that passes in a tick, in 2^-64, as two words. It is 0 only for a part that is off. */
TK_INLINE tk_pack tk_wave_turn(tk_pack ticks, tk_pack rate_high, tk_pack rate_low, tk_pack phase) {
    return ticks * rate_high + tk_pack_high(ticks, rate_low) + phase;
}

/* Adds `size`, or takes it away if the top bit of `sign` is set, and saturates. */
TK_INLINE tk_pack tk_wave_moved(tk_pack base, tk_pack size, tk_pack sign) {
    tk_pack flip = tk_pack_sign(sign), ahead = (base ^ flip) - flip;
    ahead += tk_pack_min(size, TAKT_WORLD_LIMIT - ahead);
    return (ahead ^ flip) - flip;
}

/* base + amplitude * sine */
TK_INLINE tk_pack tk_wave_shift(tk_pack base, tk_pack amplitude, tk_pack turn) {
    tk_pack halves = tk_pack_high(tk_pack_size(amplitude) << 2, tk_sine_size(turn) << 1);
    return tk_wave_moved(base, (halves + 1) >> 1, turn ^ amplitude);
}

/* scale * (1 + amplitude * sine) */
TK_INLINE tk_pack tk_wave_scale(tk_pack scale, tk_pack amplitude, tk_pack turn) {
    const tk_pack thousandth = tk_pack_of(2199023256U);               /* scaled by 2^41 */
    tk_pack sine = tk_pack_high(tk_sine_size(turn) << 1, thousandth); /* scaled by 2^40 */
    tk_pack reach = tk_pack_size(amplitude), high = tk_pack_high(reach, sine), size = tk_pack_size(scale);
    tk_pack whole = high >> 8, fraction = high << 24 | reach * sine >> 8;
    tk_pack grown = size * whole | tk_pack_nonzero(tk_pack_high(size, whole));
    grown = tk_pack_min(grown, tk_pack_of(2U * TAKT_WORLD_LIMIT)) + ((tk_pack_high(size << 1, fraction) + 1) >> 1);
    return tk_wave_moved(scale, grown, turn ^ scale ^ amplitude);
}

/* What a blink multiplies alpha by. The turn is rounded up, so that a duty that falls on a tick is exact. */
TK_INLINE tk_pack tk_wave_blink(tk_pack duty, tk_pack low, tk_pack turn) {
    tk_pack lit = tk_pack_sign(tk_pack_high(turn + 1, tk_pack_of(TAKT_ONE)) - duty);
    return low ^ ((low ^ TAKT_ONE) & lit);
}

/* fade * (1 - sine) / 2, in thousandths scaled by 2^20 */
TK_INLINE tk_pack tk_wave_dip(tk_pack fade, tk_pack turn) {
    tk_pack flip = tk_pack_sign(turn);
    return fade * ((TK_SINE_ONE - ((tk_sine_size(turn) ^ flip) - flip)) >> 11);
}

/* millionths * (1 - dip), in thousandths */
TK_INLINE tk_pack tk_wave_alpha(tk_pack millionths, tk_pack dip) {
    const tk_pack millionth = tk_pack_of(1125899907U); /* scaled by 2^50 */
    tk_pack billionths = tk_pack_high(millionths << 12, ((uint32_t)TAKT_ONE << 20) - dip);
    return tk_pack_high(billionths + 500000, millionth) >> 18;
}

#endif
