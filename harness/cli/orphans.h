/* Goldens whose scenario is gone. The files on disk decide that, never which scenarios happen to run. */
#ifndef TAKT_HARNESS_ORPHANS_H
#define TAKT_HARNESS_ORPHANS_H

#include "cli/suite.h"

/* Looks among the goldens of the suite's folders, so a scenario that was named as a file brings none in. */
bool th_find_orphans(const th_suite *suite, th_paths *orphans, th_problem *problem);

#endif
