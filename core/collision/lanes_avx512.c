/* The pass over ranges for AVX-512. The build gives this file alone the flags for it. */
#include "collision/lanes.h"

#ifdef __AVX512F__
#include <immintrin.h>
#define LANES 16
#define LANE_BITS(mask) _mm512_movepi32_mask((__m512i)(mask))
#define LANE_MIN(a, b) ((lanes)_mm512_min_epi32((__m512i)(a), (__m512i)(b)))
#define LANE_MAX(a, b) ((lanes)_mm512_max_epi32((__m512i)(a), (__m512i)(b)))
#include "collision/ranges_body.h"

tk_range_pass *tk_ranges_avx512(void) { return pass_ranges; }
#else
tk_range_pass *tk_ranges_avx512(void) { return NULL; }
#endif
