/* Lanes of int32 in the compiler's vector types. A file that includes this defines LANES first, and LANE_BITS(mask),
 * LANE_MIN, LANE_MAX and LANE_HIGH if its processor has them. With one lane it is plain C, for compilers that have no
 * vectors. */
#ifndef TAKT_COLLISION_LANE_TYPES_H
#define TAKT_COLLISION_LANE_TYPES_H

#include "base/maths.h"
#include <string.h>

#if LANES > 1
typedef int32_t lanes __attribute__((vector_size(4 * LANES)));
typedef uint32_t bit_lanes __attribute__((vector_size(4 * LANES)));
#define MASK(comparison) (comparison)
#else
typedef int32_t lanes;
typedef uint32_t bit_lanes;
#define MASK(comparison) (-(lanes)(comparison))
#endif

TK_INLINE lanes load(const int32_t *words) {
    lanes value;
    memcpy(&value, words, sizeof value);
    return value;
}

TK_INLINE void store(int32_t *words, lanes value) { memcpy(words, &value, sizeof value); }

TK_INLINE uint32_t bits_of(lanes mask) {
#ifdef LANE_BITS
    return (uint32_t)LANE_BITS(mask);
#else
    int32_t words[LANES];
    uint32_t bits = 0;
    store(words, mask);
    for (int lane = 0; lane < LANES; lane++) bits |= (uint32_t)words[lane] & UINT32_C(1) << lane;
    return bits;
#endif
}

TK_INLINE lanes choose(lanes mask, lanes yes, lanes no) { return (yes & mask) | (no & ~mask); }

#ifndef LANE_MIN
#define LANE_MIN(a, b) choose(MASK((a) < (b)), a, b)
#define LANE_MAX(a, b) choose(MASK((a) > (b)), a, b)
#endif

TK_INLINE lanes all_lanes(int32_t value) {
    lanes zero = {0};
    return zero + value;
}

TK_INLINE lanes least(lanes a, lanes b) { return LANE_MIN(a, b); }
TK_INLINE lanes most(lanes a, lanes b) { return LANE_MAX(a, b); }

/* The upper half of the unsigned product. */
TK_INLINE lanes high_half(lanes a, uint32_t b) {
#ifdef LANE_HIGH
    return LANE_HIGH(a, all_lanes((int32_t)b));
#else
    int32_t words[LANES];
    store(words, a);
    for (int lane = 0; lane < LANES; lane++) words[lane] = (int32_t)((uint64_t)(uint32_t)words[lane] * b >> 32);
    return load(words);
#endif
}

/* Gravity never takes a body past `max_fall`, and never slows one that is faster. */
TK_INLINE lanes gained(lanes speed, lanes gain, lanes max_fall) {
    return least(most(speed + gain, least(speed, -max_fall)), most(speed, max_fall));
}

/* Rounds toward zero. For WebAssembly, the compiler would divide lane by lane. */
TK_INLINE lanes per_tick(lanes amount) {
#ifdef __wasm_simd128__
    const uint32_t reciprocal = (uint32_t)((UINT64_C(1) << 37) / TAKT_TICKS_PER_SECOND + 1);
    lanes sign = amount >> 31;
    return (high_half((amount ^ sign) - sign, reciprocal) >> 5 ^ sign) - sign;
#else
    return amount / TAKT_TICKS_PER_SECOND;
#endif
}

/* A tick's move at a speed, which hands its remainder on. */
TK_INLINE lanes take_move(lanes speed, lanes *carry) {
    lanes move = per_tick(speed + *carry);
    *carry += speed - move * TAKT_TICKS_PER_SECOND;
    return move;
}

#endif
