/* The broad phase's loops for any processor. */
#define LANES TK_PORTABLE_LANES
#include "collision/broad_body.h"

const tk_broad_loops *tk_broad_portable(void) { return &loops; }
