/* Unsigned arithmetic on lanes. */
#ifndef TAKT_BASE_BIT_LANES_H
#define TAKT_BASE_BIT_LANES_H

#include "base/lanes.h"

TK_INLINE bit_lanes all_words(uint32_t a) { return (bit_lanes)all_lanes((int32_t)a); }
/* All bits set where the top one is. */
TK_INLINE bit_lanes signs_of(bit_lanes a) { return (bit_lanes)((lanes)a >> 31); }
/* The absolute value of what is held in two's complement. */
TK_INLINE bit_lanes sizes_of(bit_lanes a) { return (bit_lanes)magnitude((lanes)a); }
/* All bits set where the number is not 0. */
TK_INLINE bit_lanes nonzero(bit_lanes a) { return (bit_lanes)MASK(a != 0); }
TK_INLINE uint32_t top_bits(bit_lanes a) { return bits_of(if_negative((lanes)a)); }
TK_INLINE bool any_word(bit_lanes a) { return any_set((lanes)a); }

TK_INLINE bit_lanes lowest(bit_lanes a, bit_lanes b) {
#ifdef LANE_MIN_UNSIGNED
    return LANE_MIN_UNSIGNED(a, b);
#else
    EACH_LANE (lane) LANE(a, lane) = LANE(a, lane) < LANE(b, lane) ? LANE(a, lane) : LANE(b, lane);
    return a;
#endif
}

/* The upper half of the product. */
TK_INLINE bit_lanes high_words(bit_lanes a, bit_lanes b) {
#ifdef LANE_HIGH_UNSIGNED
    return LANE_HIGH_UNSIGNED(a, b);
#else
    EACH_LANE (lane) LANE(a, lane) = (uint32_t)((uint64_t)LANE(a, lane) * LANE(b, lane) >> 32);
    return a;
#endif
}

#endif
