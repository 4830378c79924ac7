/* Lanes of int32 in the compiler's vector types, so that one source serves every processor. A file may define LANES
 * before it includes this. Otherwise there is one lane, in plain C, and the same formula works on a single number.
 * All here is inline and for one file only, so the names have no prefix. */
#ifndef TAKT_BASE_LANES_H
#define TAKT_BASE_LANES_H

#include "base/maths.h"

/* Four suit SSE2, NEON and WebAssembly. */
#define TK_PORTABLE_LANES (TK_GNU ? 4 : 1)
#ifndef LANES
#define LANES 1
#endif

#include "base/lane_forms.h"

#if LANES > 1
typedef int32_t lanes __attribute__((vector_size(4 * LANES)));
typedef uint32_t bit_lanes __attribute__((vector_size(4 * LANES)));
#define MASK(comparison) (comparison)
#define LANE(value, lane) (value)[lane]
#else
typedef int32_t lanes;
typedef uint32_t bit_lanes;
#define MASK(comparison) (-(lanes)(comparison))
#define LANE(value, lane) (&(value))[lane]
#endif

enum { ALL_LANES = (1 << LANES) - 1 };

#define EACH_LANE(lane) TK_UNROLLED for (size_t lane = 0; (lane) < LANES; (lane)++)

TK_INLINE lanes load(const int32_t *words) {
    lanes value;
    memcpy(&value, words, sizeof value);
    return value;
}

TK_INLINE void store(int32_t *words, lanes value) { memcpy(words, &value, sizeof value); }

TK_INLINE lanes all_lanes(int32_t value) {
    lanes zero = {0};
    return zero + value;
}

/* Hides where a value came from. gcc would rather load it again at each use, or multiply by a constant with shifts. */
TK_INLINE lanes in_register(lanes value) {
#ifdef LANE_REGISTER
    __asm__("" : "+" LANE_REGISTER(value));
#endif
    return value;
}

TK_INLINE uint32_t bits_of(lanes mask) {
#ifdef LANE_BITS
    return (uint32_t)LANE_BITS(mask);
#else
    uint32_t bits = 0;
    EACH_LANE (lane) bits |= (uint32_t)LANE(mask, lane) & UINT32_C(1) << lane;
    return bits;
#endif
}

TK_INLINE lanes choose(lanes mask, lanes yes, lanes no) {
#ifdef LANE_CHOOSE
    return LANE_CHOOSE(mask, yes, no);
#else
    return (yes & mask) | (no & ~mask);
#endif
}

/* Where a number is negative, for choose() and bits_of() alone. Some processors' forms of those need only the sign. */
TK_INLINE lanes if_negative(lanes value) {
#ifdef LANE_CHOOSE
    return value;
#else
    return value >> 31;
#endif
}

#ifndef LANE_MIN
#define LANE_MIN(a, b) choose(MASK((a) < (b)), a, b)
#define LANE_MAX(a, b) choose(MASK((a) > (b)), a, b)
#endif

TK_INLINE lanes least(lanes a, lanes b) { return LANE_MIN(a, b); }
TK_INLINE lanes most(lanes a, lanes b) { return LANE_MAX(a, b); }

TK_INLINE lanes magnitude(lanes a) {
#ifdef LANE_ABS
    return LANE_ABS(a);
#else
    bit_lanes signs = (bit_lanes)(a >> 31);
    return (lanes)(((bit_lanes)a ^ signs) - signs);
#endif
}

TK_INLINE bool any_set(lanes value) { return bits_of(MASK(value == 0)) != ALL_LANES; }
TK_INLINE lanes shifted_left(lanes bits, int count) { return (lanes)((bit_lanes)bits << count); }
TK_INLINE lanes shifted_right(lanes bits, int count) { return (lanes)((bit_lanes)bits >> count); }

/* The upper half of the signed product. */
TK_INLINE lanes high_half(lanes a, lanes b) {
#ifdef LANE_HIGH
    return LANE_HIGH(a, b);
#else
    EACH_LANE (lane) LANE(a, lane) = (int32_t)((int64_t)LANE(a, lane) * LANE(b, lane) >> 32);
    return a;
#endif
}

TK_INLINE lanes gather(const int32_t *words, const int32_t *rows) {
    lanes value = {0};
    EACH_LANE (lane) LANE(value, lane) = words[(uint32_t)rows[lane]];
    return value;
}

/* Four words for each lane, from `stride` bytes times its row on. */
TK_INLINE void gather_quads(const void *base, size_t stride, const int32_t *rows, lanes quads[4]) {
#ifdef LANE_GATHER_QUADS
    LANE_GATHER_QUADS(base, stride, rows, quads);
#else
    int32_t words[LANES][4];
    EACH_LANE (lane) memcpy(words[lane], (const char *)base + stride * (uint32_t)rows[lane], sizeof words[lane]);
    TK_UNROLLED
    for (int word = 0; word < 4; word++) {
        lanes value = {0};
        EACH_LANE (lane) LANE(value, lane) = words[lane][word];
        quads[word] = value;
    }
#endif
}

/* The reverse, to rows that follow each other. */
TK_INLINE void store_quads(void *base, size_t stride, const lanes quads[4]) {
#ifdef LANE_STORE_QUADS
    LANE_STORE_QUADS(base, stride, quads);
#else
    EACH_LANE (lane) {
        const int32_t words[] = {LANE(quads[0], lane), LANE(quads[1], lane), LANE(quads[2], lane),
                                 LANE(quads[3], lane)};
        memcpy((char *)base + stride * lane, words, sizeof words);
    }
#endif
}

/* The word that four bytes make in this processor's memory. */
TK_INLINE int32_t word_of_bytes(uint8_t first, uint8_t second, uint8_t third, uint8_t fourth) {
    const uint8_t bytes[] = {first, second, third, fourth};
    int32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

#endif
