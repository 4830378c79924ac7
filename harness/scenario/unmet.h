/* Words for expectations that do not hold. The first of a tick becomes the problem, and the next few its notes. */
#ifndef TAKT_HARNESS_UNMET_H
#define TAKT_HARNESS_UNMET_H

#include "scenario/compiled.h"

/* `clause` is one key of a condition. The message says that it was `wanted`, such as "expected". */
void th_report_clause(const th_scenario *scenario, takt_expr clause, const char *wanted, th_problem *problem);
/* `after` is the expected event that it had to follow, or null. */
void th_report_event(const th_scenario *scenario, const th_cue *cue, const th_expected_event *expected,
                     const th_expected_event *after, th_problem *problem);

#endif
