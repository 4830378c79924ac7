/* Where clips, motions and the fx registry join the world: their parts of a tick, and their paths. */
#ifndef TAKT_WORLD_ANIMATION_H
#define TAKT_WORLD_ANIMATION_H

#include "world/world.h"

void tk_world_tick_fx(takt_world *world);
/* Brings the stored poses up to date, as a commit does. */
void tk_world_update_poses(takt_world *world);

/* Each takes a path whose actor lives, and for a write a word that fits the field. */
takt_status tk_world_write_animation(takt_world *world, takt_path path, int32_t word);
takt_status tk_world_read_pose(const takt_world *world, takt_path path, takt_value *value);

#endif
