/* Searches for inputs under which a scenario fails, and makes them as short as it can. */
#ifndef TAKT_HARNESS_EXPLORE_H
#define TAKT_HARNESS_EXPLORE_H

#include "explore/pad.h"

typedef struct th_failure {
    int32_t tick; /* or TH_NO_FAILURE */
    th_plan plan; /* ends with th_free(plan.items) */
} th_failure;

typedef struct th_exploration {
    th_failure failure;
    int64_t runs, ticks;
    size_t places;
} th_exploration;

th_exploration th_explore(th_pad *pad, int64_t runs, uint64_t seed);

/* shrink.c: makes the failure come sooner, and with fewer presses. With `keeps_opening` the pad keeps its world. */
void th_shrink(th_pad *pad, th_failure *failure, bool keeps_opening);

#endif
