/* The loops of hashing, for a file that is compiled for one instruction set. */
#include "base/hash.h"
#include "base/maths.h"

/* gcc would leave XXH3's inner loop rolled, which takes more instructions. */
#if TK_GNU && !defined(__clang__)
#pragma GCC optimize("unroll-loops")
#endif
#define XXH_INLINE_ALL
#define XXH_NO_PREFETCH
#include <xxhash.h>

static void pack_bools(const int32_t *restrict bools, size_t rows, uint32_t *restrict packed) {
    uint32_t bits[TK_PACKED_WORDS] = {0};
    while (rows-- > 0) {
        TK_UNROLLED
        for (size_t j = 0; j < TK_PACKED_WORDS; j++) bits[j] += bits[j] + (uint32_t)bools[rows * TK_PACKED_WORDS + j];
    }
    memcpy(packed, bits, sizeof bits);
}

static const tk_hasher this_hasher = {XXH3_64bits, pack_bools};
