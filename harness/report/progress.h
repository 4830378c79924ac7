/* What only a terminal gets: colour, and a line that shows how far a long job has come. */
#ifndef TAKT_HARNESS_PROGRESS_H
#define TAKT_HARNESS_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* A steady clock, in seconds. */
double th_now(void);
/* Whether both standard streams are a terminal, and NO_COLOR is not set. */
bool th_wants_colour(void);

/* All zeros shows nothing. */
typedef struct th_progress {
    const char *unit; /* such as "ticks" */
    double due;
    bool is_shown;
} th_progress;

/* Shows nothing unless standard error is a terminal, nor for a job that ends at once. */
th_progress th_progress_start(const char *unit);
void th_progress_show(th_progress *progress, int64_t done, int64_t total);
/* Call before printing anything else, and at the end. */
void th_progress_clear(th_progress *progress);

#endif
