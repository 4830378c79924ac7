/* The limit on a step's work among fixtures, which grows with bodies times fixtures. */
#ifndef TAKT_COLLISION_PILES_H
#define TAKT_COLLISION_PILES_H

#include "collision/fixtures.h"

/* A step that looks at far too many is spoiled. A new contact counts for more, as it takes memory too. */
enum { TK_LOOKS_PER_CONTACT = 8, TK_MOST_LOOKS = TK_LOOKS_PER_CONTACT * TAKT_MAX_BODY_PAIRS };

TK_INLINE void tk_count_looks(tk_collision *collision, size_t looks) {
    collision->fixture_looks += (int64_t)looks;
    if (collision->fixture_looks > TK_MOST_LOOKS) collision->state->columns.spoiled = TAKT_ERR_PILE;
}

/* Finds fixtures for the rules. */
TK_INLINE void tk_meet_fixtures(tk_collision *collision, tk_box box) {
    tk_find_fixtures(collision, box);
    tk_count_looks(collision, collision->ids.count);
}

/* Spoils a step that has looked at many already and is sure to pass the limit on contacts. It changes collision->ids.
 */
void tk_foresee_pile(tk_collision *collision);

#endif
