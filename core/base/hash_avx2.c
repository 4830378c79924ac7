/* XXH3 for AVX2. The build gives this file alone the flags for it. */
#include "base/hash.h"

#ifdef __AVX2__
#define XXH_INLINE_ALL
#define XXH_NO_PREFETCH
#include <xxhash.h>

tk_hasher tk_hasher_avx2(void) { return XXH3_64bits; }
#else
tk_hasher tk_hasher_avx2(void) { return NULL; }
#endif
