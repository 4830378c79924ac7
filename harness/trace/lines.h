/* The lines inside a tick, one after another. */
#ifndef TAKT_HARNESS_LINES_H
#define TAKT_HARNESS_LINES_H

#include "base/text.h"
#include "trace/tick.h"

/* Gives the line at `*at` without its LF, and moves past it. False at `end`. */
bool th_next_line(const char **at, const char *end, takt_span *line);
bool th_spans_equal(takt_span a, takt_span b);

/* Starts as all zeros, can be used for any number of lines, and ends with th_free(change.text.items). */
typedef struct th_change_line {
    const char *path;  /* without quotes or escapes */
    const char *value; /* as it is spelt; for a cell, the runs from there on */
    th_text text;
} th_change_line;

/* False if the line is not `PATH = VALUE`. */
bool th_read_change(takt_span line, th_change_line *change);
/* An event's line without its mark. */
takt_span th_event_of(takt_span line);

#endif
