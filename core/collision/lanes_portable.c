/* The vector passes for any processor: four lanes, which suit SSE2, NEON and WebAssembly, or else one. */
#include "base/maths.h"

#if !TK_GNU
#define LANES 1
#else
#define LANES 4
#ifdef __SSE2__
#include <emmintrin.h>
#define LANE_BITS(mask) _mm_movemask_ps((__m128)(mask))
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define LANE_BITS(mask) wasm_i32x4_bitmask(mask)
#define LANE_HIGH(a, b)                                                                                                \
    wasm_i32x4_shuffle(wasm_i64x2_extmul_low_i32x4(a, b), wasm_i64x2_extmul_high_i32x4(a, b), 1, 3, 5, 7)
#endif
#endif
#include "collision/passes_body.h"

const tk_lane_passes *tk_lanes_portable(void) { return &all_passes; }
