/* Turns each sealed tick of a world into the text of a trace. */
#ifndef TAKT_HARNESS_RECORDER_H
#define TAKT_HARNESS_RECORDER_H

#include "trace/tick.h"

typedef struct th_recorder th_recorder;

/* The world must outlive the recorder. With `hashes_only` it keeps no snapshot and looks at no event. */
th_recorder *th_recorder_create(takt_world *world, bool hashes_only);
void th_recorder_free(th_recorder *recorder);
/* The first call lists the whole state. Each later one lists what has changed, and must come one tick later. */
takt_status th_record_tick(th_recorder *recorder, th_trace_tick *tick);
/* Makes the world's tick the one that the next follows, as after a restore. */
takt_status th_recorder_resume(th_recorder *recorder);

#endif
