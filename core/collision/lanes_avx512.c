/* The vector passes for AVX-512. The build gives this file alone the flags for it. */
#include "collision/lanes.h"

#ifdef __AVX512F__
#include <immintrin.h>
#define LANES 16
#define LANE_BITS(mask) _mm512_movepi32_mask((__m512i)(mask))
#define LANE_MIN(a, b) ((lanes)_mm512_min_epi32((__m512i)(a), (__m512i)(b)))
#define LANE_MAX(a, b) ((lanes)_mm512_max_epi32((__m512i)(a), (__m512i)(b)))
#include "collision/cells_body.h"
#include "collision/lanes_body.h"

tk_lane_passes tk_lanes_avx512(void) { return (tk_lane_passes){pass, pass_cells}; }
#else
tk_lane_passes tk_lanes_avx512(void) { return (tk_lane_passes){NULL, NULL}; }
#endif
