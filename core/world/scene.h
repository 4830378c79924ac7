/* Where input, controls, the camera and cutscenes join the world. */
#ifndef TAKT_WORLD_SCENE_H
#define TAKT_WORLD_SCENE_H

#include "world/world.h"

/* Gives the cutscene runner its way into the world. */
void tk_world_set_stage(takt_world *world);
/* Takes a TAKT_OP_CUTSCENE. */
takt_status tk_world_define_cutscene(takt_world *world, takt_expr definition);

/* The camera's part of the last phase. */
void tk_world_move_camera(takt_world *world);

#endif
