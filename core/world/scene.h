/* Where input, controls, the camera and cutscenes join the world. */
#ifndef TAKT_WORLD_SCENE_H
#define TAKT_WORLD_SCENE_H

#include "world/world.h"

/* Gives the cutscene runner its way into the world. */
void tk_world_set_stage(takt_world *world);
/* Takes a TAKT_OP_CUTSCENE. */
takt_status tk_world_define_cutscene(takt_world *world, takt_expr definition);

/* The parts of a step, in their order. */
void tk_world_run_cutscenes(takt_world *world);
void tk_world_run_controls(takt_world *world);
void tk_world_pause_bodies(takt_world *world);
void tk_world_move_camera(takt_world *world);

#endif
