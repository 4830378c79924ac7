/* Calls the takt command as a user would, in the test's scratch folder, and looks at the files that it leaves. */
#ifndef TAKT_TESTS_CALL_H
#define TAKT_TESTS_CALL_H

#include "base/memory.h"
#include "support/check.h"
#include "support/scratch.h"
#include <stdio.h>
#include <takt/harness.h>

/* For texts that last until the test ends. */
extern th_arena call_texts;

/* The texts are valid until the test ends. */
typedef struct command_result {
    int status;
    const char *out, *err;
} command_result;

/* `line` is split at spaces. Standard output goes to the descriptor `out`, or is captured if that is -1. */
command_result call_takt(const char *line, const takt_host *host, int out);
/* Asserts the exit status too. */
command_result expect_takt(int status, const char *line);

/* As write_file(), but formats the text and makes any missing folders. */
void put_file(const char *path, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Valid until the test ends. */
char *file_text(const char *path);
bool file_exists(const char *path);
size_t count_files(const char *folder);
/* Replaces the first occurrence, which must be there. */
void edit_file(const char *path, const char *old, const char *replacement);

/* A hero that moves a unit a tick from x = 0, until it meets the wall at x = 40. Further lines may follow it. */
#define WALK_SCENARIO                                                                                                  \
    "ticks: 50\n"                                                                                                      \
    "maps: { ground: { rows: ['...#'], collision: { 1: solid } } }\n"                                                  \
    "actors: { hero: { position: [0, 4], body: { size: 8, velocity: [60, 0] } } }\n"

#endif
