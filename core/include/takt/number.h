/* Numbers. Lengths, speeds, angles, scale, alpha, seconds and fps are whole thousandths: 1500 is 1.5.
 * x grows right and y grows down. Everything here is pure. */
#ifndef TAKT_NUMBER_H
#define TAKT_NUMBER_H

#include "types.h"

TAKT_BEGIN_DECLS

typedef int32_t takt_num;

#define TAKT_ONE 1000
#define TAKT_WORLD_LIMIT 1000000000 /* positions and speeds lie within plus and minus this, a million units */
#define TAKT_TICKS_PER_SECOND 60

/* Clips, motions and cutscenes count time in 1/3000 s, so that ticks and thousandths of a second are both whole. */
#define TAKT_TIME_PER_TICK 50
#define TAKT_TIME_PER_SECOND 3000

typedef struct takt_vec {
    takt_num x, y;
} takt_vec;

typedef struct takt_rect {
    takt_num x, y, width, height;
} takt_rect;

typedef struct takt_cell {
    int32_t x, y;
} takt_cell;

/* Conversions round to the nearest thousandth, halves away from zero, and saturate. NaN becomes 0. */
takt_num takt_units(int32_t units);
takt_vec takt_vec_units(int32_t x, int32_t y);
takt_num takt_from_double(double units);
double takt_to_double(takt_num number);
takt_vec takt_vec_from_double(double x, double y);

/* sin(2 pi turn / 2^32), scaled by 2^30. */
int32_t takt_sine(uint32_t turn);

/* A seeded generator that gives the same sequence everywhere. Any state is valid, and the seed is the first one. */
typedef struct takt_random {
    uint64_t state;
} takt_random;

uint64_t takt_random_next(takt_random *random);
/* A number from 0 to bound - 1, or 0 if bound is 0. */
uint32_t takt_random_below(takt_random *random, uint32_t bound);

TAKT_END_DECLS

#endif
