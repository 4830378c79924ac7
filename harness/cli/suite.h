/* The scenarios that a command's paths name, and where their goldens lie. */
#ifndef TAKT_HARNESS_SUITE_H
#define TAKT_HARNESS_SUITE_H

#include "cli/command.h"
#include "files/folder.h"
#include "files/golden.h"

typedef struct th_suite_entry {
    char *path, *golden;
} th_suite_entry;

/* Starts as all zeros. */
typedef struct th_suite {
    TH_ARRAY(th_suite_entry) entries;
    TH_ARRAY(th_folder_pair) folders; /* those that were searched */
} th_suite;

/* Searches the call's operands, or else `scenarios`, heeding --golden. Finding none is a problem. */
bool th_suite_find(th_suite *suite, const th_call *call, th_problem *problem);
/* Fails if two scenarios would share a golden. */
bool th_suite_check_goldens(const th_suite *suite, th_problem *problem);
/* Keeps the entries of --shard. */
bool th_suite_shard(th_suite *suite, const th_call *call, th_problem *problem);
void th_suite_free(th_suite *suite);

#endif
