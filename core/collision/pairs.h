/* Dynamic bodies among each other: finding those that meet, and pushing solid ones apart. */
#ifndef TAKT_COLLISION_PAIRS_H
#define TAKT_COLLISION_PAIRS_H

#include "collision/bodies.h"

/* Whether any two dynamic bodies could meet. If so, it keeps where they all start. */
bool tk_pairs_begin(tk_collision *collision);
/* After they have moved: pushes, adds the pairs to collision->pairs, and marks who was pushed or stands on another. */
void tk_pairs_resolve(tk_collision *collision);

/* Once all have their contacts and ranges: grounds those that stand on another, for this tick alone. */
void tk_ground_supported(tk_collision *collision);

TK_INLINE tk_figure tk_start_figure(const tk_collision *collision, int32_t slot) {
    return tk_figure_at(tk_dynamic_record(&collision->state->columns, slot), collision->starts[TK_X].items[slot],
                        collision->starts[TK_Y].items[slot]);
}

/* Whether a dynamic one-way body is ground for the other in this tick. */
bool tk_is_ground_for(const tk_collision *collision, int32_t ground, int32_t other);

/* candidates.c: these add to collision->candidates the pairs whose paths touch, and then those whose paths touch only
 * since collision->pushes. */
void tk_find_candidates(tk_collision *collision);
void tk_find_candidates_of_pushed(tk_collision *collision);

/* push.c: separates the pairs of collision->overlaps, which are in order of age, and lists collision->pushes. */
void tk_push_apart(tk_collision *collision);

#endif
