/* How animation, geometry and the view join the world: their phases, their paths and what they keep. */
#ifndef TAKT_WORLD_DRAWING_H
#define TAKT_WORLD_DRAWING_H

#include "anim/fx.h"
#include "tiles/view.h"

/* A map or an actor in the order of drawing. */
typedef struct tk_layer {
    takt_num z;
    int32_t serial, slot;
    bool is_map;
} tk_layer;

/* It starts as all zeros. */
typedef struct tk_drawing {
    tk_fx fx;
    tk_view view;
    TK_ARRAY(tk_layer) layers;
    TK_ARRAY(takt_drawable) drawables;
} tk_drawing;

void tk_drawing_free(tk_memory *memory, tk_drawing *drawing);

void tk_world_tick_fx(takt_world *world);
void tk_world_collect_view(takt_world *world);
/* Brings the stored poses up to date, as a commit does. */
void tk_world_update_poses(takt_world *world);

/* Each takes a path whose owner lives, and for a write a word that fits the field. */
takt_status tk_world_write_animation(takt_world *world, takt_path path, int32_t word);
takt_status tk_world_read_pose(const takt_world *world, takt_path path, takt_value *value);
takt_status tk_world_read_geometry(takt_world *world, takt_path path, takt_value *value);
takt_status tk_world_read_draw_order(takt_world *world, takt_value *value);

#endif
