/* The built-in eases, in integers. Progress and distance are scaled so that TAKT_EASE_ONE is the end. */
#ifndef TAKT_BASE_EASE_H
#define TAKT_BASE_EASE_H

#include <takt/cutscene.h>

enum { TK_NO_EASE = -1, TK_SINE_IN_OUT = 3 };

/* The ease's index in takt_ease_names(), or TK_NO_EASE. */
int tk_ease_find(const char *name);
/* The distance covered at a progress from 0 to TAKT_EASE_ONE. It is exact at both ends. */
int32_t tk_ease_distance(int ease, int32_t progress);
/* The point at that distance, which saturates at the range of positions. */
takt_num tk_between(takt_num from, takt_num to, int32_t distance);

#endif
