/* Finding static and kinematic bodies by place. Those that have stood for a while are in one index, and the rest in a
 * small one that is built anew whenever one of them changes. */
#ifndef TAKT_COLLISION_FIXTURES_H
#define TAKT_COLLISION_FIXTURES_H

#include "collision/collision.h"

/* A body that is or was a fixture has changed. */
void tk_fixture_changed(tk_collision *collision, int32_t slot, bool was_static);
/* Leaves in collision->ids the fixtures whose bounds touch the box, or did so during their last move, in no order. */
void tk_find_fixtures(tk_collision *collision, tk_box box);
/* The same for a short cut, which gives up with false where fixtures lie too thick for it to pay. */
bool tk_find_few_fixtures(tk_collision *collision, tk_box box);
/* The same for the rules. Their work grows with bodies times fixtures, so it spoils a step that finds far too many. */
void tk_meet_fixtures(tk_collision *collision, tk_box box);
/* The bounds of a fixture over its last move. */
tk_box tk_fixture_path(const tk_state *state, int32_t slot);

#endif
