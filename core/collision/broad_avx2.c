/* The broad phase's loops for AVX2. The build gives this file the flags for it. */
#include "collision/broad_loops.h"

#ifdef __AVX2__
#include <immintrin.h>
#define LANES 8
#define LANE_BITS(mask) _mm256_movemask_ps((__m256)(mask))
#define LANE_MIN(a, b) ((lanes)_mm256_min_epi32((__m256i)(a), (__m256i)(b)))
#define LANE_MAX(a, b) ((lanes)_mm256_max_epi32((__m256i)(a), (__m256i)(b)))
#include "collision/broad_body.h"

const tk_broad_loops *tk_broad_avx2(void) { return &loops; }
#else
const tk_broad_loops *tk_broad_avx2(void) { return NULL; }
#endif
