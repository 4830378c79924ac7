/* For calls into the core that the harness makes rightly, so that they can only run out of memory. */
#ifndef TAKT_HARNESS_REQUIRE_H
#define TAKT_HARNESS_REQUIRE_H

#include "base/memory.h"
#include <takt/takt.h>

static inline void th_require(takt_status status) {
    if (status != TAKT_OK) th_out_of_memory();
}

#endif
