/* Boxes that walk along a slanted edge without the rules. The pass over ranges moves such a body as if it were on a
 * floor, and it is then put back on its edge. That is where tk_climb() or tk_follow_ground() would leave it. */
#ifndef TAKT_COLLISION_RAMPS_H
#define TAKT_COLLISION_RAMPS_H

#include "collision/collision.h"

/* For `count` slots from the start of a block on, after the pass over ranges has moved all but those in `left`. */
void tk_follow_ramps(tk_collision *collision, int32_t first, int32_t count, const uint32_t *left);

#endif
