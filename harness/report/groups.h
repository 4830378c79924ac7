/* Outcomes that first differ in the same kind of field, which probably have one cause. */
#ifndef TAKT_HARNESS_GROUPS_H
#define TAKT_HARNESS_GROUPS_H

#include "base/memory.h"
#include "report/outcome.h"

typedef struct th_group {
    const char *kind;
    TH_ARRAY(size_t) members; /* indices of outcomes, rising */
} th_group;

typedef TH_ARRAY(th_group) th_groups;

/* The largest group comes first. There are none unless at least two outcomes differ. */
th_groups th_group_outcomes(th_outcomes outcomes);
void th_groups_free(th_groups *groups);

#endif
