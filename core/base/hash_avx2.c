/* XXH3 for AVX2. The build gives this file alone the flags for it. */
#include "base/hash.h"

#ifdef __AVX2__
#include "base/hash_body.h"

const tk_hasher *tk_hasher_avx2(void) { return &this_hasher; }
#else
const tk_hasher *tk_hasher_avx2(void) { return NULL; }
#endif
