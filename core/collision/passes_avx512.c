/* The pass over ranges for AVX-512. The build gives this file alone the flags for it. */
#include "collision/passes.h"

#ifdef __AVX512F__
#define LANES 16
#include "collision/ranges_body.h"

tk_range_pass *tk_ranges_avx512(void) { return pass_ranges; }
#else
tk_range_pass *tk_ranges_avx512(void) { return NULL; }
#endif
