/* Dynamic bodies among each other: finding those that meet, and pushing solid ones apart. */
#ifndef TAKT_COLLISION_PAIRS_H
#define TAKT_COLLISION_PAIRS_H

#include "collision/collision.h"

/* Whether any two dynamic bodies could meet. If so, it keeps where they all start. */
bool tk_pairs_begin(tk_collision *collision);
/* After they have moved: pushes, adds the pairs to collision->pairs, and marks who was pushed or stands on another. */
void tk_pairs_resolve(tk_collision *collision);

/* Called before a pushed body's position is stored. */
void tk_pairs_note_push(tk_collision *collision, int32_t slot);

/* push.c: separates the pairs of collision->overlaps, which are in order of age. */
void tk_push_apart(tk_collision *collision);
/* Whether a dynamic one-way body is ground for the other in this tick. */
bool tk_is_ground_for(const tk_collision *collision, int32_t ground, int32_t other);

#endif
