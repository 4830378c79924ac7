/* The vector passes for any processor. */
#define LANES TK_PORTABLE_LANES
#include "collision/passes_body.h"

const tk_passes *tk_passes_portable(void) { return &all_passes; }
