/* The pure sampler of motions. */
#ifndef TAKT_ANIM_SAMPLER_H
#define TAKT_ANIM_SAMPLER_H

#include "state/columns.h"
#include <takt/animation.h>

typedef enum tk_motion_part { TK_BOB, TK_SWAY, TK_PULSE, TK_BLINK, TK_MOTION_PARTS } tk_motion_part;

enum { TK_MOTION_FIELDS = TAKT_FIELD_BLINK_LOW - TAKT_FIELD_MOTION_SEED + 1 };

/* The motion as the words of its fields, from motion.seed on, and back. */
void tk_motion_to_fields(const takt_motion_def *motion, tk_assignment *fields);
takt_motion_def tk_motion_from_fields(const tk_columns *columns, int32_t slot);
takt_num tk_motion_period(const takt_motion_def *motion, tk_motion_part part);

/* The part of a period that passes in `time`, in 2^-64, rounded up and without whole periods. 0 for a period of 0. */
uint64_t tk_motion_rate(takt_num period, int32_t time);
/* Lays a valid motion over a valid pose, given how far each part is through its period, in 2^-32. */
takt_pose tk_motion_apply(const takt_motion_def *motion, const uint32_t *turns, takt_pose pose);

#endif
