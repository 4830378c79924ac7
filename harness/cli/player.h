/* The player of a scenario that has just been played, for `view` and for the report of `run`. */
#ifndef TAKT_HARNESS_CLI_PLAYER_H
#define TAKT_HARNESS_CLI_PLAYER_H

#include "cli/command.h"
#include "trace/reader.h"

typedef struct th_showing {
    th_scenario *scenario;
    th_trace_reader *actual; /* without a full one, the scenario is loaded and played again */
    th_trace_reader *ghost;  /* or null */
    const char *ghost_name, *report;
} th_showing;

/* The file appears whole or not at all. Both traces are read again from their starts. */
bool th_write_player(const th_call *call, const th_showing *showing, const char *path, th_problem *problem);

#endif
