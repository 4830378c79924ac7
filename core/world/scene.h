/* Where input, controls, the camera and cutscenes join the world. */
#ifndef TAKT_WORLD_SCENE_H
#define TAKT_WORLD_SCENE_H

#include "world/world.h"

/* The camera's part of the last phase. */
void tk_world_move_camera(takt_world *world);

#endif
