/* Tells the kinds of file that takt reads and writes apart. */
#ifndef TAKT_HARNESS_KIND_H
#define TAKT_HARNESS_KIND_H

#include "files/folder.h"

typedef enum th_kind {
    TH_KIND_UNKNOWN,
    TH_KIND_SCENARIO,
    TH_KIND_TRACE,
    TH_KIND_SNAPSHOT,
    TH_KIND_PAGE,  /* a player, or a report's index */
    TH_KIND_IMPORT /* a level or a sheet */
} th_kind;

/* By the first bytes of a regular file, else by the extension. */
th_kind th_kind_of(const char *path);
/* For a file that could not be read as `wanted`. If it is of another kind, the problem says that instead. Returns
 * false. */
bool th_blame_kind(const char *path, th_kind wanted, th_problem *problem);

/* Whether a file's name ends in .yaml or .yml, in either case. */
bool th_has_scenario_extension(const char *name);
/* A file of any name can be run by its path. False only if this one is certainly no scenario, not even a broken one. */
bool th_may_be_scenario(const char *path);
/* Traces, in folders that are not hidden. */
extern const th_file_filter th_trace_filter;

#endif
