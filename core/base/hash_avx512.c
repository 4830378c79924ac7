/* XXH3 for AVX-512. The build gives this file alone the flags for it. */
#include "base/hash.h"

#ifdef __AVX512F__
#include "base/hash_body.h"

const tk_hasher *tk_hasher_avx512(void) { return &this_hasher; }
#else
const tk_hasher *tk_hasher_avx512(void) { return NULL; }
#endif
