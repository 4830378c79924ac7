/* Resetting the safe ranges that a change may have made wrong. Changes are noted as boxes, and applied in one batch. */
#ifndef TAKT_COLLISION_DISTURB_H
#define TAKT_COLLISION_DISTURB_H

#include "collision/collision.h"

/* Sends the body through the rules in the next pass. */
void tk_reset_range(tk_collision *collision, int32_t slot);
/* Notes that something came or went within the box. It never fails: without memory it disturbs everything. */
void tk_disturb(tk_collision *collision, tk_box box);
void tk_apply_disturbances(tk_collision *collision);

#endif
