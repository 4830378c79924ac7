/* Which side of a body a solid cell of its patch is on, for one cell or for one in each lane. */
#ifndef TAKT_COLLISION_PATCH_SIDE_H
#define TAKT_COLLISION_PATCH_SIDE_H

#include "base/lanes.h"
#include "collision/patch.h"

/* `fields` is the patch's `row`. */
TK_INLINE lanes side_in_patch(lanes fields, lanes column, lanes row) {
    lanes left = MASK(column < (fields >> TK_FIRST_COLUMN & 3)), right = MASK(column > (fields >> TK_LAST_COLUMN & 3));
    return choose(left | right, TAKT_SIDE_RIGHT + left, TAKT_SIDE_BOTTOM + MASK(row < (fields >> TK_FIRST_ROW & 3)));
}

#endif
