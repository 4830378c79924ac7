/* The broad phase's loops for any processor. */
#include "base/maths.h"

#if !TK_GNU
#define LANES 1
#else
#define LANES 4
#ifdef __SSE2__
#include <emmintrin.h>
#define LANE_BITS(mask) _mm_movemask_ps((__m128)(mask))
#endif
#endif
#include "collision/broad_body.h"

const tk_broad_loops *tk_broad_portable(void) { return &loops; }
