/* The vector passes for AVX2. The build gives this file alone the flags for it. */
#include "collision/passes.h"

#ifdef __AVX2__
#define LANES 8
#include "collision/passes_body.h"

const tk_passes *tk_passes_avx2(void) { return &all_passes; }
#else
const tk_passes *tk_passes_avx2(void) { return NULL; }
#endif
