/* Unsigned 32-bit numbers side by side, so that one formula serves for a single number and for a vector of them.
 * A pack is one number, or more in a file that defines TK_PACK_AVX2 or TK_PACK_WASM first. C's operators work on it,
 * but for comparisons. */
#ifndef TAKT_BASE_PACK_H
#define TAKT_BASE_PACK_H

#include "base/maths.h"
#include <string.h>

#if defined(TK_PACK_AVX2) && TK_GNU
#include <immintrin.h>

typedef uint32_t tk_pack __attribute__((vector_size(32)));

TK_INLINE tk_pack tk_pack_of(uint32_t a) { return (tk_pack)_mm256_set1_epi32((int)a); }
TK_INLINE tk_pack tk_pack_min(tk_pack a, tk_pack b) { return (tk_pack)_mm256_min_epu32((__m256i)a, (__m256i)b); }
TK_INLINE tk_pack tk_pack_sign(tk_pack a) { return (tk_pack)_mm256_srai_epi32((__m256i)a, 31); }
TK_INLINE tk_pack tk_pack_size(tk_pack a) { return (tk_pack)_mm256_abs_epi32((__m256i)a); }
TK_INLINE uint32_t tk_pack_top_bits(tk_pack a) { return (uint32_t)_mm256_movemask_ps((__m256)a); }
TK_INLINE bool tk_pack_any(tk_pack a) { return !_mm256_testz_si256((__m256i)a, (__m256i)a); }

TK_INLINE tk_pack tk_pack_high(tk_pack a, tk_pack b) {
    enum { ODD_TO_EVEN = 0xf5, ODD_LANES = 0xaa };
    __m256i even = _mm256_mul_epu32((__m256i)a, (__m256i)b);
    __m256i odd =
        _mm256_mul_epu32(_mm256_shuffle_epi32((__m256i)a, ODD_TO_EVEN), _mm256_shuffle_epi32((__m256i)b, ODD_TO_EVEN));
    return (tk_pack)_mm256_blend_epi32(_mm256_shuffle_epi32(even, ODD_TO_EVEN), odd, ODD_LANES);
}
#elif defined(TK_PACK_WASM) && TK_GNU
#include <wasm_simd128.h>

typedef uint32_t tk_pack __attribute__((vector_size(16)));

TK_INLINE tk_pack tk_pack_of(uint32_t a) { return (tk_pack)wasm_u32x4_splat(a); }
TK_INLINE tk_pack tk_pack_min(tk_pack a, tk_pack b) { return (tk_pack)wasm_u32x4_min((v128_t)a, (v128_t)b); }
TK_INLINE tk_pack tk_pack_sign(tk_pack a) { return (tk_pack)wasm_i32x4_shr((v128_t)a, 31); }
TK_INLINE tk_pack tk_pack_size(tk_pack a) { return (tk_pack)wasm_i32x4_abs((v128_t)a); }
TK_INLINE uint32_t tk_pack_top_bits(tk_pack a) { return wasm_i32x4_bitmask((v128_t)a); }
TK_INLINE bool tk_pack_any(tk_pack a) { return wasm_v128_any_true((v128_t)a); }

TK_INLINE tk_pack tk_pack_high(tk_pack a, tk_pack b) {
    v128_t low = wasm_u64x2_extmul_low_u32x4((v128_t)a, (v128_t)b);
    v128_t high = wasm_u64x2_extmul_high_u32x4((v128_t)a, (v128_t)b);
    return (tk_pack)wasm_i32x4_shuffle(low, high, 1, 3, 5, 7);
}
#else
typedef uint32_t tk_pack;

TK_INLINE tk_pack tk_pack_of(uint32_t a) { return a; }
TK_INLINE tk_pack tk_pack_min(tk_pack a, tk_pack b) { return a < b ? a : b; }
/* All bits set where the top one is. */
TK_INLINE tk_pack tk_pack_sign(tk_pack a) { return 0U - (a >> 31); }
/* The absolute value of what is held in two's complement. */
TK_INLINE tk_pack tk_pack_size(tk_pack a) { return a >> 31 ? 0U - a : a; }
/* A bit for each number. */
TK_INLINE uint32_t tk_pack_top_bits(tk_pack a) { return a >> 31; }
TK_INLINE bool tk_pack_any(tk_pack a) { return a != 0; }
/* The upper half of the product. */
TK_INLINE tk_pack tk_pack_high(tk_pack a, tk_pack b) { return (uint32_t)((uint64_t)a * b >> 32); }
#endif

enum { TK_PACK_WIDTH = sizeof(tk_pack) / sizeof(uint32_t) };

/* All bits set where the number is not 0. */
TK_INLINE tk_pack tk_pack_nonzero(tk_pack a) { return 0U - tk_pack_min(a, tk_pack_of(1)); }

TK_INLINE tk_pack tk_pack_load(const int32_t *words) {
    tk_pack a;
    memcpy(&a, words, sizeof a);
    return a;
}

TK_INLINE void tk_pack_store(int32_t *words, tk_pack a) { memcpy(words, &a, sizeof a); }

#endif
