/* Collision shapes, and the policies that say how a tile collides. */
#ifndef TAKT_SHAPE_H
#define TAKT_SHAPE_H

#include "event.h"

TAKT_BEGIN_DECLS

#define TAKT_MAX_SHAPE_POINTS 4096 /* in all the shapes of one list */
#define TAKT_MAX_SHAPE_REACH 500000000

/* A polygon in either winding, concave or not, that does not cross itself; or `box`, if it has no points.
 * Coordinates count from the top-left corner of the cell or of the body's box. */
typedef struct takt_shape {
    takt_rect box;
    const takt_vec *points;
    int32_t point_count;
} takt_shape;

takt_shapes takt_shapes_make(takt_world *world, const takt_shape *shapes, int32_t count);
int32_t takt_shapes_count(const takt_world *world, takt_shapes shapes);
/* The points are valid until the world is destroyed. */
takt_status takt_shapes_get(const takt_world *world, takt_shapes shapes, int32_t index, takt_shape *shape);

/* Two things meet when each one's mask shares a bit with the other's layer. */
typedef struct takt_policy_def {
    takt_response response;
    uint32_t layer, mask;
    takt_shapes shapes; /* null for the whole cell */
} takt_policy_def;

/* Solid, on layer 1, meeting every layer. */
takt_policy_def takt_default_policy(void);
takt_policy takt_policy_make(takt_world *world, const takt_policy_def *def);
takt_status takt_policy_get(const takt_world *world, takt_policy policy, takt_policy_def *def);

TAKT_END_DECLS

#endif
