/* Runs a suite's scenarios in worker processes. A worker takes one after another, so a scenario costs no fork, and a
 * crash loses only the scenario that was running. */
#ifndef TAKT_HARNESS_POOL_H
#define TAKT_HARNESS_POOL_H

#include "cli/suite.h"

typedef struct th_pool_job {
    const th_call *call; /* gives --jobs */
    const th_suite *suite;
    /* Called in a worker, with an outcome that is blank. It need not set the name or the time. */
    void (*work)(const struct th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome);
    void *user;
    bool is_quiet; /* else each outcome is printed, in the suite's order, as soon as its turn has come */
} th_pool_job;

/* Gives an outcome for each entry, which the caller frees. False if --jobs is bad or no worker can be started. */
bool th_pool_run(const th_pool_job *job, th_outcomes *outcomes, th_problem *problem);

#endif
