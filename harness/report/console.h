/* Outcomes as a person or a CI log reads them. */
#ifndef TAKT_HARNESS_CONSOLE_H
#define TAKT_HARNESS_CONSOLE_H

#include "report/outcome.h"

/* Prints the verdict and the details to standard output, or an error's details to standard error. Under GitHub
 * Actions, a failure is also annotated. */
void th_print_outcome(const th_outcome *outcome, bool colour);
/* The details alone, where only one thing was looked at. */
void th_print_details(const th_outcome *outcome, const char *indent);
/* The groups of like differences, and the tally. */
void th_print_summary(th_outcomes outcomes, bool colour);

#endif
