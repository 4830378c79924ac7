/* A run that has just been played against another trace, for `run` and `view`. */
#ifndef TAKT_HARNESS_COMPARE_H
#define TAKT_HARNESS_COMPARE_H

#include "cli/command.h"
#include "trace/reader.h"

typedef struct th_finished_run {
    const th_call *call;
    const th_scenario *scenario;
    th_trace_reader *actual; /* at its start */
    bool is_complete;        /* it reached its last tick */
} th_finished_run;

/* Adds to the outcome how the run differs from another trace, which `name` stands for, or that either is damaged. */
void th_compare_run(const th_finished_run *run, th_trace_reader *other, const char *name, th_outcome *outcome);

#endif
