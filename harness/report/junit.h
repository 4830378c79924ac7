/* Outcomes as JUnit XML, which CI systems show as test results. */
#ifndef TAKT_HARNESS_JUNIT_H
#define TAKT_HARNESS_JUNIT_H

#include "report/outcome.h"

void th_print_junit(FILE *out, th_outcomes outcomes);

#endif
