/* One tick of a scenario or of a trace, to be asked for its paths. */
#ifndef TAKT_HARNESS_MOMENT_H
#define TAKT_HARNESS_MOMENT_H

#include "cli/command.h"
#include "trace/state.h"

/* Set `call` and `file`, and leave the rest zero. */
typedef struct th_moment {
    const th_call *call;
    const char *file;
    int32_t tick;
    th_scenario *scenario; /* null for a trace */
    th_state *state;       /* of a scenario, null until it is needed */
} th_moment;

enum { TH_LAST_TICK = -1 };

/* These two play the scenario, or read the trace, up to the call's --tick or else `tick`. */
th_status th_moment_play(th_moment *moment, int64_t tick, th_problem *problem);
th_status th_moment_replay(th_moment *moment, int64_t tick, th_problem *problem);
/* Null on failure. */
th_state *th_moment_state(th_moment *moment, th_problem *problem);
/* The text of the value at a path that takt_path_split() accepts, to be released with th_free(). Null on failure. */
char *th_moment_read(th_moment *moment, const char *path, th_problem *problem);
/* Whether a path such as "actors.hero.alive" is true on any tick. It may go through the file again. */
bool th_moment_ever(th_moment *moment, const char *alive);
void th_moment_free(th_moment *moment);

#endif
