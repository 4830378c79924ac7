/* What a world keeps for a frontend: the view, and the order of drawing. */
#ifndef TAKT_WORLD_DRAWING_H
#define TAKT_WORLD_DRAWING_H

#include "tiles/view.h"

/* A map or an actor in the order of drawing. */
typedef struct tk_drawn {
    takt_num z;
    int32_t serial, slot;
    bool is_map;
} tk_drawn;

/* It starts as all zeros. */
typedef struct tk_drawing {
    tk_view view;
    TK_ARRAY(tk_drawn) order;
    TK_ARRAY(takt_drawable) drawables;
} tk_drawing;

void tk_drawing_free(tk_memory *memory, tk_drawing *drawing);

void tk_world_collect_view(takt_world *world);
takt_status tk_world_read_draw_order(takt_world *world, takt_value *value);

#endif
