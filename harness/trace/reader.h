/* Reads a trace from a stream, holding one tick at a time. A trace is only known to be whole once its end mark has
 * been read, so nothing may be concluded from its ticks before that. */
#ifndef TAKT_HARNESS_READER_H
#define TAKT_HARNESS_READER_H

#include "base/problem.h"
#include "base/text.h"
#include "trace/tick.h"

/* Only `name`, `header`, `next_tick`, `file` and `is_newer` are for the caller to read. */
typedef struct th_trace_reader {
    const char *name;
    th_trace_header header;
    int32_t next_tick;
    FILE *file;
    bool is_newer; /* it was refused for its version */
    th_text buffer;
    size_t start; /* of what has not been handed out, in `buffer` */
    int line;
    int error; /* errno of a failed read */
    uint64_t checksum;
} th_trace_reader;

/* Reads the header from where the stream stands. `name` is for messages, and is not copied. Whether or not this
 * succeeds, th_trace_close() ends the reader and closes the stream. */
bool th_trace_begin(th_trace_reader *reader, FILE *file, const char *name, th_problem *problem);
/* The same for a file by its path. */
bool th_trace_open(th_trace_reader *reader, const char *path, th_problem *problem);
/* False for a pipe. */
bool th_trace_can_rewind(const th_trace_reader *reader);
/* Starts again from the top. */
bool th_trace_rewind(th_trace_reader *reader, th_problem *problem);
/* A reader that is all zeros may be closed too. */
void th_trace_close(th_trace_reader *reader);

typedef enum th_read { TH_READ_TICK, TH_READ_END, TH_READ_BAD } th_read;

/* Not to be called again after TH_READ_END or TH_READ_BAD. */
th_read th_trace_next(th_trace_reader *reader, th_trace_tick *tick, th_problem *problem);

#endif
