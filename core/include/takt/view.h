/* What a frontend draws. What a call returns is valid until the next step, restore or call of the same function. */
#ifndef TAKT_VIEW_H
#define TAKT_VIEW_H

#include "animation.h"
#include "event.h"

TAKT_BEGIN_DECLS

/* The changes to one map that the last step found. A map that is not listed is not drawn. */
typedef struct takt_map_view {
    takt_map map;
    takt_cell first; /* the range of cells that overlap the camera */
    int32_t columns, rows;
    bool redraw_all;        /* the range is new, so draw all of it */
    const takt_cell *cells; /* otherwise, the cells in it that were edited */
    int32_t cell_count;
    const int32_t *animated; /* the tiles whose animation moved to another frame */
    int32_t animated_count;
} takt_map_view;

typedef struct takt_view {
    const takt_map_view *maps; /* back to front */
    int32_t map_count;
} takt_view;

takt_status takt_world_view(takt_world *world, takt_view *view);

/* A map or an actor, as it is to be drawn. */
typedef struct takt_drawable {
    takt_actor actor; /* null for a map */
    takt_map map;     /* null for an actor */
    takt_pose pose;
    int32_t frame; /* of the actor's clip, or TAKT_NO_TILE */
    takt_name sheet;
    takt_name class_name;
} takt_drawable;

typedef struct takt_drawables {
    const takt_drawable *items;
    size_t count;
} takt_drawables;

/* Every drawn map and every actor, back to front: by z, then in the order in which they were placed. */
takt_status takt_world_drawables(takt_world *world, takt_drawables *drawables);

TAKT_END_DECLS

#endif
