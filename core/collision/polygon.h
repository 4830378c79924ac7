/* Checking a polygon and cutting it into convex pieces, exactly. */
#ifndef TAKT_COLLISION_POLYGON_H
#define TAKT_COLLISION_POLYGON_H

#include <takt/number.h>

/* Drops repeated points and those in the middle of a straight edge, and returns how many are left. */
int32_t tk_polygon_tidy(takt_vec *points, int32_t count);
/* These take a tidy polygon. */
bool tk_polygon_is_simple(const takt_vec *points, int32_t count);
bool tk_polygon_is_convex(const takt_vec *points, int32_t count);
/* Cuts a triangle off a simple polygon, and returns how many points are left. */
int32_t tk_polygon_cut_ear(takt_vec *points, int32_t count, takt_vec ear[3]);

#endif
