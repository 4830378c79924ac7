/* XXH3 over little-endian words, and the choice of a code path for this processor. */
#ifndef TAKT_BASE_HASH_H
#define TAKT_BASE_HASH_H

#include "base/maths.h"
#include <takt/world.h>

enum { TK_PACKED_WORDS = 32 };

typedef uint64_t (*tk_bytes_hasher)(const void *bytes, size_t size);

typedef struct tk_hasher {
    tk_bytes_hasher bytes;
    /* Packs up to 32 rows of 32 words, each 0 or 1: bit k of word j is the word j of row k. */
    void (*pack_bools)(const int32_t *bools, size_t rows, uint32_t *packed);
} tk_hasher;

uint64_t tk_hash_bytes(const void *bytes, size_t size);
/* These are null unless their file was compiled for that instruction set. */
const tk_hasher *tk_hasher_avx2(void);
const tk_hasher *tk_hasher_avx512(void);

/* The best path up to `cap` that is compiled in and that the processor has. */
takt_simd tk_best_simd(takt_simd cap);
const tk_hasher *tk_hasher_for(takt_simd simd);

#define TK_MAX_HASHED_WORDS 1536

/* Hashes at most TK_MAX_HASHED_WORDS words as their little-endian bytes. */
uint64_t tk_hash_words(tk_bytes_hasher hasher, const int32_t *words, size_t count);
/* Ties a hash to the field and the block or key that it stands for, so that such terms can be summed. */
static inline uint64_t tk_hash_term(int32_t field, int32_t place, uint64_t hash) {
    return tk_mix(hash + tk_mix((uint64_t)(uint32_t)field << 32 | (uint32_t)place));
}

#endif
