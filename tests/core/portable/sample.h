/* A world that uses every part of a snapshot, its host, and files in memory. */
#ifndef TAKT_TESTS_PORTABLE_SAMPLE_H
#define TAKT_TESTS_PORTABLE_SAMPLE_H

#include "support/scripted.h"

typedef struct saved_file {
    unsigned char *bytes; /* to be released with free() */
    size_t size;
} saved_file;

enum { SAMPLE_TICKS = 70 };

extern const char sample_scenario[];

/* The host counts its ticks in `counter`, which is its state. */
takt_world_def sample_def(int32_t *counter);
/* The world is sealed at tick 0, and lasts as long as the test. */
takt_world *load_sample(int32_t *counter);

/* Commits first. */
saved_file export_world(takt_world *world);
uint64_t checksum_of(takt_world *world);
/* Makes the checksum right for whatever stands before it. */
void reseal(saved_file file);

#endif
