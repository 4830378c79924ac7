/* The quicker forms that processors have for the operations of lanes.h and bit_lanes.h. Each is optional. */
#ifndef TAKT_BASE_LANE_FORMS_H
#define TAKT_BASE_LANE_FORMS_H

#include "base/maths.h"

#if LANES == 4 && defined(__SSE2__)
#include <emmintrin.h>

#define LANE_BITS(mask) _mm_movemask_ps((__m128)(mask))

#elif LANES == 4 && defined(__wasm_simd128__)
#include <wasm_simd128.h>

#define HIGH_HALVES(low, high, a, b)                                                                                   \
    wasm_i32x4_shuffle(low((v128_t)(a), (v128_t)(b)), high((v128_t)(a), (v128_t)(b)), 1, 3, 5, 7)
#define LANE_BITS(mask) wasm_i32x4_bitmask(mask)
#define LANE_MIN(a, b) wasm_i32x4_min(a, b)
#define LANE_MAX(a, b) wasm_i32x4_max(a, b)
#define LANE_HIGH(a, b) HIGH_HALVES(wasm_i64x2_extmul_low_i32x4, wasm_i64x2_extmul_high_i32x4, a, b)
#define LANE_HIGH_UNSIGNED(a, b)                                                                                       \
    ((bit_lanes)HIGH_HALVES(wasm_u64x2_extmul_low_u32x4, wasm_u64x2_extmul_high_u32x4, a, b))
#define LANE_MIN_UNSIGNED(a, b) ((bit_lanes)wasm_u32x4_min((v128_t)(a), (v128_t)(b)))
#define LANE_ABS(a) wasm_i32x4_abs(a)

#elif LANES == 8 && defined(__AVX2__)
#include <immintrin.h>

TK_INLINE __m256i odd_to_even(__m256i a) { return _mm256_shuffle_epi32(a, 0xf5); }

/* Within each half of the registers. */
TK_INLINE void transpose(const __m256i from[4], __m256i to[4]) {
    __m256i a = _mm256_unpacklo_epi32(from[0], from[1]), b = _mm256_unpacklo_epi32(from[2], from[3]);
    __m256i c = _mm256_unpackhi_epi32(from[0], from[1]), d = _mm256_unpackhi_epi32(from[2], from[3]);
    to[0] = _mm256_unpacklo_epi64(a, b), to[1] = _mm256_unpackhi_epi64(a, b);
    to[2] = _mm256_unpacklo_epi64(c, d), to[3] = _mm256_unpackhi_epi64(c, d);
}

TK_INLINE void load_rows(const char *base, size_t stride, const int32_t *rows, __m256i quads[4]) {
    __m256i pairs[4];
    TK_UNROLLED
    for (int i = 0; i < 4; i++)
        pairs[i] = _mm256_loadu2_m128i((const void *)(base + stride * (uint32_t)rows[i + 4]),
                                       (const void *)(base + stride * (uint32_t)rows[i]));
    transpose(pairs, quads);
}

TK_INLINE void store_rows(char *base, size_t stride, const __m256i quads[4]) {
    __m256i pairs[4];
    transpose(quads, pairs);
    TK_UNROLLED
    for (size_t i = 0; i < 4; i++)
        _mm256_storeu2_m128i((void *)(base + stride * (i + 4)), (void *)(base + stride * i), pairs[i]);
}

#define HIGH_HALVES(multiply, a, b)                                                                                    \
    _mm256_blend_epi32(odd_to_even(multiply(a, b)), multiply(odd_to_even(a), odd_to_even(b)), 0xaa)
#define LANE_REGISTER "x"
#define LANE_BITS(mask) _mm256_movemask_ps((__m256)(mask))
#define LANE_CHOOSE(mask, yes, no) ((lanes)_mm256_blendv_ps((__m256)(no), (__m256)(yes), (__m256)(mask)))
#define LANE_MIN(a, b) ((lanes)_mm256_min_epi32((__m256i)(a), (__m256i)(b)))
#define LANE_MAX(a, b) ((lanes)_mm256_max_epi32((__m256i)(a), (__m256i)(b)))
#define LANE_HIGH(a, b) ((lanes)HIGH_HALVES(_mm256_mul_epi32, (__m256i)(a), (__m256i)(b)))
#define LANE_HIGH_UNSIGNED(a, b) ((bit_lanes)HIGH_HALVES(_mm256_mul_epu32, (__m256i)(a), (__m256i)(b)))
#define LANE_MIN_UNSIGNED(a, b) ((bit_lanes)_mm256_min_epu32((__m256i)(a), (__m256i)(b)))
#define LANE_ABS(a) ((lanes)_mm256_abs_epi32((__m256i)(a)))
#define LANE_GATHER_QUADS(base, stride, rows, quads) load_rows(base, stride, rows, (__m256i *)(quads))
#define LANE_STORE_QUADS(base, stride, quads) store_rows(base, stride, (const __m256i *)(quads))

#elif LANES == 16 && defined(__AVX512F__)
#include <immintrin.h>

#define LANE_BITS(mask) _mm512_movepi32_mask((__m512i)(mask))
#define LANE_MIN(a, b) ((lanes)_mm512_min_epi32((__m512i)(a), (__m512i)(b)))
#define LANE_MAX(a, b) ((lanes)_mm512_max_epi32((__m512i)(a), (__m512i)(b)))
#endif

#endif
