/* Where a ray enters a convex figure, exactly. A figure includes its border here, so no ray slips through a seam. */
#ifndef TAKT_COLLISION_RAY_H
#define TAKT_COLLISION_RAY_H

#include "base/wide.h"
#include "collision/span.h"

/* Both its ends lie in the world, and differ. */
typedef struct tk_ray {
    int64_t from[2], move[2];
} tk_ray;

typedef struct tk_entrance {
    tk_fraction at;    /* of the ray's length */
    int64_t facing[2]; /* the surface's normal, of any length; 0, 0 if the ray starts inside */
    bool corner;       /* two faces are met at once */
} tk_entrance;

/* A ray leaves if it starts on the border and has no other point in the figure. */
typedef enum tk_passage { TK_RAY_MISSES, TK_RAY_LEAVES, TK_RAY_ENTERS } tk_passage;

tk_passage tk_ray_passage(const tk_ray *ray, const tk_figure *figure, tk_entrance *entrance);

/* How far along an axis the ray has come, with its sign, rounded. */
static inline int64_t tk_ray_progress(const tk_ray *ray, int axis, tk_fraction at) {
    uint64_t length = (uint64_t)tk_abs(ray->move[axis]);
    return tk_sign(ray->move[axis]) * (int64_t)(at.under == length ? at.over : tk_share_of((uint32_t)length, at));
}

#endif
