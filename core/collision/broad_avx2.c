/* The broad phase's loops for AVX2. The build gives this file the flags for it. */
#include "collision/broad_loops.h"

#ifdef __AVX2__
#define LANES 8
#include "collision/broad_body.h"

const tk_broad_loops *tk_broad_avx2(void) { return &loops; }
#else
const tk_broad_loops *tk_broad_avx2(void) { return NULL; }
#endif
