/* The vector passes for AVX2. The build gives this file alone the flags for it. */
#include "collision/lanes.h"

#ifdef __AVX2__
#include <immintrin.h>

TK_INLINE __m256i high_halves(__m256i a, __m256i b) {
    enum { ODD_TO_EVEN = 0xf5, ODD_LANES = 0xaa };
    __m256i odd = _mm256_mul_epi32(_mm256_shuffle_epi32(a, ODD_TO_EVEN), _mm256_shuffle_epi32(b, ODD_TO_EVEN));
    return _mm256_blend_epi32(_mm256_shuffle_epi32(_mm256_mul_epi32(a, b), ODD_TO_EVEN), odd, ODD_LANES);
}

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

#define LANES 8
#define LANE_REGISTER "x"
#define LANE_BITS(mask) _mm256_movemask_ps((__m256)(mask))
#define LANE_CHOOSE(mask, yes, no) ((lanes)_mm256_blendv_ps((__m256)(no), (__m256)(yes), (__m256)(mask)))
#define LANE_MIN(a, b) ((lanes)_mm256_min_epi32((__m256i)(a), (__m256i)(b)))
#define LANE_MAX(a, b) ((lanes)_mm256_max_epi32((__m256i)(a), (__m256i)(b)))
#define LANE_HIGH(a, b) ((lanes)high_halves((__m256i)(a), (__m256i)(b)))
#define LANE_GATHER_QUADS(base, stride, rows, quads) load_rows(base, stride, rows, (__m256i *)(quads))
#define LANE_STORE_QUADS(base, stride, quads) store_rows(base, stride, (const __m256i *)(quads))
#include "collision/passes_body.h"

const tk_lane_passes *tk_lanes_avx2(void) { return &all_passes; }
#else
const tk_lane_passes *tk_lanes_avx2(void) { return NULL; }
#endif
