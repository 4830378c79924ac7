/* The vector passes for AVX2. The build gives this file alone the flags for it. */
#include "collision/lanes.h"

#ifdef __AVX2__
#include <immintrin.h>
#define LANES 8
#define LANE_BITS(mask) _mm256_movemask_ps((__m256)(mask))
#define LANE_MIN(a, b) ((lanes)_mm256_min_epi32((__m256i)(a), (__m256i)(b)))
#define LANE_MAX(a, b) ((lanes)_mm256_max_epi32((__m256i)(a), (__m256i)(b)))
#define LANE_HIGH(a, b)                                                                                                \
    ((lanes)_mm256_blend_epi32(_mm256_srli_epi64(_mm256_mul_epu32((__m256i)(a), (__m256i)(b)), 32),                    \
                               _mm256_mul_epu32(_mm256_srli_epi64((__m256i)(a), 32), (__m256i)(b)), 0xaa))
#include "collision/cells_body.h"
#include "collision/lanes_body.h"

tk_lane_passes tk_lanes_avx2(void) { return (tk_lane_passes){pass, pass_cells}; }
#else
tk_lane_passes tk_lanes_avx2(void) { return (tk_lane_passes){NULL, NULL}; }
#endif
