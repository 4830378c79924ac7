/* How a tick changes a speed and a carry, for one body or for one in each lane. */
#ifndef TAKT_COLLISION_ADVANCE_H
#define TAKT_COLLISION_ADVANCE_H

#include "base/lanes.h"

/* Gravity never takes a body past `max_fall`, and never slows one that is faster. */
TK_INLINE lanes gained(lanes speed, lanes gain, lanes max_fall) {
    return least(most(speed + gain, least(speed, -max_fall)), most(speed, max_fall));
}

/* Rounds toward zero. The reciprocal is exact up to 1.5 times the highest speed, and beats the compiler's division. */
TK_INLINE lanes per_tick(lanes amount) {
#ifdef LANE_HIGH
    const int32_t reciprocal = (int32_t)((INT64_C(1) << 36) / TAKT_TICKS_PER_SECOND + 1);
    return (high_half(amount, all_lanes(reciprocal)) >> 4) - (amount >> 31);
#else
    return amount / TAKT_TICKS_PER_SECOND;
#endif
}

/* A tick's move at a speed, which hands its remainder on. */
TK_INLINE lanes take_move(lanes speed, lanes *carry) {
    lanes amount = speed + *carry, move = per_tick(amount);
    *carry = amount - move * in_register(all_lanes(TAKT_TICKS_PER_SECOND));
    return move;
}

#endif
