/* The passes over animated actors, for AVX2. */
#include "anim/passes.h"

#ifdef __AVX2__
#define LANES (TK_GNU ? 8 : 1)
#include "anim/passes_body.h"

const tk_anim_passes *tk_anim_passes_avx2(void) { return &passes; }
#else
const tk_anim_passes *tk_anim_passes_avx2(void) { return NULL; }
#endif
