/* Writes a failure as a scenario that is based on the explored one. */
#ifndef TAKT_HARNESS_EXPLORE_FOUND_H
#define TAKT_HARNESS_EXPLORE_FOUND_H

#include "explore/explore.h"

/* `base` is the explored scenario's path from the new file's folder. Errors stay in the stream's flag. */
void th_print_found(FILE *out, const th_pad *pad, const th_failure *failure, const char *base, uint64_t seed);

#endif
