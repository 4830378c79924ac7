/* What `takt run` does with one scenario, in a worker. */
#ifndef TAKT_HARNESS_CHECK_H
#define TAKT_HARNESS_CHECK_H

#include "cli/pool.h"
#include "trace/reader.h"

/* Plays it, compares it with its golden or updates that, and leaves a failure's files in the report folder. */
void th_check_scenario(const th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome);
/* Only loads it. One that loads is TH_SKIPPED. */
void th_check_loading(const th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome);

typedef struct th_finished_run {
    const th_call *call;
    const th_scenario *scenario;
    th_trace_reader *actual; /* at its start */
    bool is_complete;        /* it reached its last tick */
} th_finished_run;

/* Adds to the outcome how the run differs from another trace, which `name` stands for, or that either is damaged. */
void th_compare_run(const th_finished_run *run, th_trace_reader *other, const char *name, th_outcome *outcome);

#endif
