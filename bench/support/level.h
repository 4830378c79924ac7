/* A benchmark's map, and the bodies and rays on it. takt and its peers get the same ones. */
#ifndef TAKT_BENCH_LEVEL_H
#define TAKT_BENCH_LEVEL_H

#include "support/bench.h"

enum { LEVEL_CELL = 16 * TAKT_ONE, LEVEL_BODY = 12 * TAKT_ONE };
enum { LEVEL_GROUND, LEVEL_WALL, LEVEL_RAMP_UP, LEVEL_RAMP_DOWN };

typedef struct level {
    takt_world *world;
    takt_map map;
    int32_t width, height;
    takt_random random;
} level;

/* Where a body's top-left corner starts, and how fast. */
typedef struct level_start {
    takt_vec position, velocity;
} level_start;

typedef struct level_ray {
    takt_vec from, to;
    double reach; /* the fraction of the way at which it was found to hit, or 1 */
} level_ray;

/* Reads a Moving AI map, in which / and \ are ramps, into a new world. Its outside is solid. */
level level_load(const char *path, takt_vec gravity);

takt_cell level_random_cell(level *place);
/* The middle of a free cell, with vx and vy within 120 either way. */
level_start level_random_start(level *place);
/* From the middle of a free cell, up to 16 cells along each axis, within the map. */
level_ray *level_random_rays(level *place, int32_t count);

/* These judge a result from the tiles alone, without the collision code. */
bool level_is_solid_at(const level *place, takt_vec point);
int level_corners_in_walls(const level *place, takt_vec position, takt_num size);
void level_check_rays(const level *place, const level_ray *rays, int32_t count);

#endif
