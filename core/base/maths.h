/* Integer arithmetic with the rounding that the rules ask for. State is int32; compute in int64. */
#ifndef TAKT_BASE_MATHS_H
#define TAKT_BASE_MATHS_H

#include <string.h>
#include <takt/number.h>

#if defined(__GNUC__) && !defined(TAKT_NO_VECTOR_EXTENSIONS)
#define TK_GNU 1
#define TK_INLINE static inline __attribute__((always_inline))
#define TK_APART static __attribute__((noinline)) /* for a hot loop that needs all registers to itself */
#define TK_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
/* gcc drops the calls of a function that only prefetches, unless it has a side effect such as this empty one. */
#define TK_PREFETCH(address)                                                                                           \
    do {                                                                                                               \
        __builtin_prefetch(address);                                                                                   \
        __asm__ volatile("");                                                                                          \
    } while (0)
#define TK_UNROLLED _Pragma("GCC unroll 8")
#else
#define TK_GNU 0
#define TK_INLINE static inline
#define TK_APART static
#define TK_UNLIKELY(condition) (condition)
#define TK_PREFETCH(address) ((void)(address))
#define TK_UNROLLED
#endif

#define TK_COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum { TK_TIME_PER_THOUSANDTH = TAKT_TIME_PER_SECOND / TAKT_ONE };

static inline int64_t tk_min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t tk_max(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t tk_abs(int64_t a) { return a < 0 ? -a : a; }
static inline int64_t tk_sign(int64_t a) { return (a > 0) - (a < 0); }
static inline int64_t tk_clamp(int64_t a, int64_t low, int64_t high) { return tk_min(tk_max(a, low), high); }

/* Saturates at the range of positions and speeds. */
static inline takt_num tk_saturate(int64_t a) { return (takt_num)tk_clamp(a, -TAKT_WORLD_LIMIT, TAKT_WORLD_LIMIT); }
static inline bool tk_in_range(takt_num a) { return a >= -TAKT_WORLD_LIMIT && a <= TAKT_WORLD_LIMIT; }
static inline bool tk_in_world(takt_vec v) { return tk_in_range(v.x) && tk_in_range(v.y); }

/* Hands a vector to a caller in one store. A caller that loads it whole would stall on two. */
static inline void tk_give_vec(takt_vec *to, takt_vec vec) {
    uint64_t whole;
    memcpy(&whole, &vec, sizeof whole);
    memcpy(to, &whole, sizeof whole);
}

/* Each divides by a positive number. Rounding is to the nearest, halves away from zero. */
static inline int64_t tk_div_floor(int64_t a, int64_t b) { return a / b - (a % b < 0); }
static inline int64_t tk_div_ceil(int64_t a, int64_t b) { return a / b + (a % b > 0); }
static inline int64_t tk_div_round(int64_t a, int64_t b) { return (a < 0 ? a - b / 2 : a + b / 2) / b; }

/* The square root, rounded down. */
uint32_t tk_sqrt(uint64_t a);

/* Scatters neighbouring numbers. It is a bijection, and never changes: hashes and seeded phases rest on it. */
static inline uint64_t tk_mix(uint64_t a) {
    a = (a ^ a >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    a = (a ^ a >> 27) * UINT64_C(0x94d049bb133111eb);
    return a ^ a >> 31;
}

static inline int tk_count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    return (int)(((bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f)) * UINT64_C(0x0101010101010101) >> 56);
}

/* The indices of the lowest and the highest set bit. `bits` must not be 0. */
static inline int tk_lowest_bit(uint64_t bits) {
#if TK_GNU
    return __builtin_ctzll(bits);
#else
    int index = 0;
    while (!(bits >> index & 1)) index++;
    return index;
#endif
}

/* The same, but for 0 it gives some number up to 64. */
static inline int tk_lowest_bit_or_any(uint64_t bits) {
#if TK_GNU && defined(__BMI__) && defined(__x86_64__)
    return (int)__builtin_ia32_tzcnt_u64(bits);
#else
    return tk_lowest_bit(bits | UINT64_C(1) << 63);
#endif
}

static inline int tk_highest_bit(uint64_t bits) {
#if TK_GNU
    return 63 - __builtin_clzll(bits);
#else
    int index = 63;
    while (!(bits >> index & 1)) index--;
    return index;
#endif
}

#endif
