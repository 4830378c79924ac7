/* Picks out, in one quick pass over all slots, those whose point may lie near some boxes. It is for a few boxes and
 * many points, where filing the points would cost far more than looking at them. */
#ifndef TAKT_COLLISION_SIEVE_H
#define TAKT_COLLISION_SIEVE_H

#include "collision/collision.h"

typedef struct tk_sieve {
    const tk_broad *boxes;
    int64_t before, after; /* how far the boxes are grown, up and left, and down and right */
    const int32_t *at[2];
    int32_t rows; /* a multiple of TK_ROW_STEP */
} tk_sieve;

/* Leaves the slots in collision->suspects, in order, with some that are not near. False when memory runs out. */
bool tk_sift(tk_collision *collision, const tk_sieve *sieve);

#endif
