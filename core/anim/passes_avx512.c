/* The passes over animated actors, for AVX-512. */
#include "anim/passes.h"

#ifdef __AVX512F__
#include "anim/passes_body.h"

const tk_anim_passes *tk_anim_passes_avx512(void) { return &passes; }
#else
const tk_anim_passes *tk_anim_passes_avx512(void) { return NULL; }
#endif
