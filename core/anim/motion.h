/* The motions of actors, and their poses. An actor is a slot here, which the caller has checked.
 * Ticking a motion is no work: its time is the fx clock plus an offset, or the offset alone outside the world's
 * registry. */
#ifndef TAKT_ANIM_MOTION_H
#define TAKT_ANIM_MOTION_H

#include "anim/sampler.h"
#include "state/state.h"

enum { TK_POSE_FIELDS = TAKT_FIELD_POSE_ALPHA - TAKT_FIELD_POSE_X + 1 };

/* The column with the high word of a part's rate; the low word is in the next. */
static inline int tk_rate_column(tk_motion_part part) { return TK_BOB_RATE_HIGH + 2 * (int)part; }

/* A pose's members by number, from 0 for x. */
static inline takt_num tk_pose_field(const takt_pose *pose, int index) {
    const takt_num words[TK_POSE_FIELDS] = {pose->x, pose->y, pose->rotation, pose->scale, pose->alpha};
    return words[index];
}

/* On failure these have changed nothing. */
takt_status tk_motion_attach(tk_columns *columns, int32_t slot, const takt_motion_def *motion);
/* Writes `motion.attached`, or a parameter of a motion that is there. */
takt_status tk_motion_put(tk_columns *columns, int32_t slot, takt_field field, int32_t word);
takt_status tk_motion_register(tk_columns *columns, int32_t slot, takt_fx_registry registry);
void tk_motion_detach(tk_columns *columns, int32_t slot);
/* Advances a motion that is in one of the host's registries. */
void tk_motion_tick(tk_columns *columns, int32_t slot);
/* Works out the cache columns of a motion that was loaded. */
takt_status tk_motion_recover(tk_columns *columns, int32_t slot);

/* The pose now, whatever the stored columns say. */
takt_pose tk_pose_of(const tk_columns *columns, int32_t slot);
/* The same, faster, after tk_poses_update(). */
takt_pose tk_pose_stored(const tk_columns *columns, int32_t slot);

#endif
