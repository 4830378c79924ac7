/* Writes a trace to a stream: the header, ticks from 0 on, and the end mark. Errors stay in the stream's flag. */
#ifndef TAKT_HARNESS_WRITER_H
#define TAKT_HARNESS_WRITER_H

#include "trace/tick.h"
#include <stdio.h>

typedef struct th_trace_writer {
    FILE *file;
    uint64_t checksum;
    int32_t last_tick;
} th_trace_writer;

th_trace_writer th_trace_write_header(FILE *file, th_trace_header header);
void th_trace_write_tick(th_trace_writer *writer, const th_trace_tick *tick);
void th_trace_write_end(const th_trace_writer *writer);

#endif
