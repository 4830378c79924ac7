/* Files that appear whole or not at all. A kill, a full disk or another writer leaves the old file or a new one. */
#ifndef TAKT_HARNESS_OUTPUT_H
#define TAKT_HARNESS_OUTPUT_H

#include "base/problem.h"

/* Write to `file`. One output is open at a time. */
typedef struct th_output {
    FILE *file;
    const char *name;
    char *path, *draft; /* null when writing straight to a stream or a device */
    int lock;           /* a descriptor of the draft, which outlasts `file` */
    bool replaces;
} th_output;

/* Makes any missing folders. A null path, or "-", is standard output. The path must outlive the output. */
bool th_output_open(th_output *output, const char *path, th_problem *problem);
/* Each of these two ends the output. */
bool th_output_commit(th_output *output, th_problem *problem);
void th_output_abandon(th_output *output);

/* Writes all of a stream that can seek to a path. */
bool th_output_copy(FILE *source, const char *path, th_problem *problem);
/* Flushes a stream, and fails if anything written to it was lost. */
bool th_flush(FILE *file, const char *name, th_problem *problem);
/* A file in $TMPDIR that has no name, and so ends when it is closed. Null on failure. */
FILE *th_scratch_file(th_problem *problem);

#endif
