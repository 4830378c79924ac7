/* The arithmetic of motions, on lanes of words from the columns. The sampler and the pass over many actors share it,
 * so they agree to the bit. */
#ifndef TAKT_ANIM_WAVE_H
#define TAKT_ANIM_WAVE_H

#include "base/sine.h"

/* A rate is the part of a period that passes in a tick, in 2^-64, as two words. It is 0 only for a part that is off. */
TK_INLINE bit_lanes tk_wave_turn(bit_lanes ticks, bit_lanes rate_high, bit_lanes rate_low, bit_lanes phase) {
    return ticks * rate_high + high_words(ticks, rate_low) + phase;
}

/* Adds `size`, or takes it away if the top bit of `sign` is set, and saturates. */
TK_INLINE bit_lanes tk_wave_moved(bit_lanes base, bit_lanes size, bit_lanes sign) {
    bit_lanes flip = signs_of(sign), ahead = (base ^ flip) - flip;
    ahead += lowest(size, TAKT_WORLD_LIMIT - ahead);
    return (ahead ^ flip) - flip;
}

/* base + amplitude * sine */
TK_INLINE bit_lanes tk_wave_shift(bit_lanes base, bit_lanes amplitude, bit_lanes turn) {
    bit_lanes halves = high_words(sizes_of(amplitude) << 2, tk_sine_size(turn) << 1);
    return tk_wave_moved(base, (halves + 1) >> 1, turn ^ amplitude);
}

/* scale * (1 + amplitude * sine) */
TK_INLINE bit_lanes tk_wave_scale(bit_lanes scale, bit_lanes amplitude, bit_lanes turn) {
    const bit_lanes thousandth = all_words(2199023256U);              /* scaled by 2^41 */
    bit_lanes sine = high_words(tk_sine_size(turn) << 1, thousandth); /* scaled by 2^40 */
    bit_lanes reach = sizes_of(amplitude), high = high_words(reach, sine), size = sizes_of(scale);
    bit_lanes whole = high >> 8, fraction = high << 24 | reach * sine >> 8;
    bit_lanes grown = size * whole | nonzero(high_words(size, whole));
    grown = lowest(grown, all_words(2U * TAKT_WORLD_LIMIT)) + ((high_words(size << 1, fraction) + 1) >> 1);
    return tk_wave_moved(scale, grown, turn ^ scale ^ amplitude);
}

/* What a blink multiplies alpha by. The turn is rounded up, so that a duty that falls on a tick is exact. */
TK_INLINE bit_lanes tk_wave_blink(bit_lanes duty, bit_lanes low, bit_lanes turn) {
    bit_lanes lit = signs_of(high_words(turn + 1, all_words(TAKT_ONE)) - duty);
    return low ^ ((low ^ TAKT_ONE) & lit);
}

/* fade * (1 - sine) / 2, in thousandths scaled by 2^20 */
TK_INLINE bit_lanes tk_wave_dip(bit_lanes fade, bit_lanes turn) {
    bit_lanes flip = signs_of(turn);
    return fade * ((TK_SINE_ONE - ((tk_sine_size(turn) ^ flip) - flip)) >> 11);
}

/* millionths * (1 - dip), in thousandths */
TK_INLINE bit_lanes tk_wave_alpha(bit_lanes millionths, bit_lanes dip) {
    const bit_lanes millionth = all_words(1125899907U); /* scaled by 2^50 */
    bit_lanes billionths = high_words(millionths << 12, ((uint32_t)TAKT_ONE << 20) - dip);
    return high_words(billionths + 500000, millionth) >> 18;
}

#endif
