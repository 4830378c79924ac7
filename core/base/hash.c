#include "base/hash_body.h"

uint64_t tk_hash_bytes(const void *bytes, size_t size) { return XXH3_64bits(bytes, size); }

static takt_simd processor_simd(void) {
#if TK_GNU && defined(__x86_64__)
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
        return TAKT_SIMD_SCALAR;
    bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    return wide ? TAKT_SIMD_AVX512 : TAKT_SIMD_AVX2;
#else
    return TAKT_SIMD_SCALAR;
#endif
}

const tk_hasher *tk_hasher_for(takt_simd simd) {
    if (simd == TAKT_SIMD_AVX512) return tk_hasher_avx512();
    return simd == TAKT_SIMD_AVX2 ? tk_hasher_avx2() : &this_hasher;
}

takt_simd tk_best_simd(takt_simd cap) {
    takt_simd simd = (takt_simd)tk_min(cap, processor_simd());
    while (!tk_hasher_for(simd)) simd = (takt_simd)(simd - 1);
    return simd;
}

static bool is_little_endian(void) {
    const uint32_t one = 1;
    return *(const unsigned char *)&one == 1;
}

uint64_t tk_hash_words(tk_bytes_hasher hasher, const int32_t *words, size_t count) {
    if (is_little_endian()) return hasher(words, count * sizeof *words);
    unsigned char bytes[TK_MAX_HASHED_WORDS * sizeof *words];
    for (size_t i = 0; i < count * sizeof *words; i++) bytes[i] = (unsigned char)((uint32_t)words[i / 4] >> i % 4 * 8);
    return hasher(bytes, count * sizeof *words);
}
