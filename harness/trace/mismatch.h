/* Finds what differs within one tick of two traces. */
#ifndef TAKT_HARNESS_MISMATCH_H
#define TAKT_HARNESS_MISMATCH_H

#include "trace/difference.h"
#include "trace/state.h"

/* Adds what differs in the ticks and is not listed yet, at most two of a kind. The states have had the ticks applied,
 * and are null if either trace has only hashes. */
void th_find_mismatches(th_difference *difference, const th_trace_tick ticks[2], th_state *const states[2]);

#endif
