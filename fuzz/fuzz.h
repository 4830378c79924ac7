/* The fuzz targets, and what they share. A target aborts when a property that it checks does not hold. */
#ifndef TAKT_FUZZ_H
#define TAKT_FUZZ_H

#include <takt/takt.h>

typedef struct fuzz_input {
    const uint8_t *bytes;
    size_t size;
    const char *file; /* a file in the current folder that holds the bytes, if the target asks for one */
} fuzz_input;

void fuzz_scenario(fuzz_input input);
void fuzz_level(fuzz_input input);
void fuzz_sheet(fuzz_input input);
void fuzz_trace(fuzz_input input);
void fuzz_snapshot(fuzz_input input);
void fuzz_api(fuzz_input input);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

void fuzz_write(const char *path, const void *bytes, size_t size);
/* A world that is refused memory past a few megabytes, so that no input is slow just by being large. `used` counts its
 * bytes, and starts as 0. */
takt_world_def fuzz_small_world(size_t *used);
/* Checks that the sealed world, exported and imported, has the same checksum. */
void fuzz_round_trip(takt_world *world);

#endif
