/* The index page of a report folder: one HTML file without scripts, which loads nothing. */
#ifndef TAKT_HARNESS_PAGE_H
#define TAKT_HARNESS_PAGE_H

#include "report/outcome.h"

void th_print_page(FILE *out, th_outcomes outcomes);

#endif
