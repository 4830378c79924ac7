/* A recording's two files, the scenario and its golden. They are written in place, so that a game which dies leaves
 * both readable, and they can be wound back. A call that returns false has failed to write, and errno says why. */
#ifndef TAKT_HARNESS_TAPE_H
#define TAKT_HARNESS_TAPE_H

#include "trace/writer.h"
#include <sys/types.h>

/* Where both files stand once a tick is written. */
typedef struct th_tape_mark {
    off_t scenario_end, trace_end; /* the trace's end mark follows */
    uint64_t trace_checksum;
} th_tape_mark;

/* Starts as all zeros. */
typedef struct th_tape {
    FILE *scenario;
    th_trace_writer trace;
    off_t ticks_at; /* where the scenario's number of ticks stands */
} th_tape;

/* Whether nothing but an earlier recording would be lost by writing there. */
bool th_tape_may_replace(const char *path);
/* `level` is as the scenario is to name it. */
bool th_tape_open(th_tape *tape, const char *scenario, const char *golden, const char *level, th_trace_header header);
/* Makes `tick` the scenario's last, with these buttons held from it on; or with those of before, if they are null. */
bool th_tape_put_inputs(th_tape *tape, int32_t tick, const char *buttons);
bool th_tape_put_tick(th_tape *tape, const th_trace_tick *tick, th_tape_mark *mark);
/* Makes both files end with the tick that gave this mark. */
bool th_tape_rewind(th_tape *tape, int32_t tick, const th_tape_mark *mark);
bool th_tape_put_header(th_tape *tape, th_trace_header header);
bool th_tape_close(th_tape *tape);

#endif
