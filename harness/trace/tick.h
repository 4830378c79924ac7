/* The pieces of a trace, as they pass between the recorder, the writer and the reader. docs/traces.md is the format. */
#ifndef TAKT_HARNESS_TICK_H
#define TAKT_HARNESS_TICK_H

#include <takt/takt.h>

#define TH_TRACE_VERSION 1
#define TH_TRACE_EXTENSION ".trace"

/* How each kind of line begins. */
#define TH_TRACE_MAGIC "takt trace "
#define TH_TRACE_DIGEST "scenario "
#define TH_TRACE_FULL_LINE "records full\n"
#define TH_TRACE_HASHES_LINE "records hashes\n"
#define TH_TRACE_TICK "tick "
#define TH_TRACE_CHANGE "  "
#define TH_TRACE_EVENT "  ! "
#define TH_TRACE_END "end "
/* What stands between a path and its value. */
#define TH_TRACE_IS " = "

typedef struct th_trace_header {
    uint64_t digest;
    bool hashes_only;
} th_trace_header;

/* One tick. Its text is whole lines that end in LF, and is valid until the next tick is recorded or read. */
typedef struct th_trace_tick {
    int32_t number;
    takt_hash hash; /* read from a full trace, it has no parts */
    const char *start, *changes, *events, *end;
    int line; /* of `start` in its file, or 0 */
} th_trace_tick;

bool th_trace_ticks_equal(const th_trace_tick *a, const th_trace_tick *b);
/* Carries a trace's checksum, which starts as 0, over one more tick. */
uint64_t th_trace_checksum(uint64_t checksum, const th_trace_tick *tick);

#endif
