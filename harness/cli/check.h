/* What `takt run` does with one scenario, in a worker. */
#ifndef TAKT_HARNESS_CHECK_H
#define TAKT_HARNESS_CHECK_H

#include "cli/pool.h"

/* Plays it, compares it with its golden or updates that, and leaves a failure's files in the report folder. */
void th_check_scenario(const th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome);
/* Only loads it. One that loads is TH_SKIPPED. */
void th_check_loading(const th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome);

#endif
