/* Finding static and kinematic bodies by place. Those that have stood for a while are in one index, and the rest in a
 * small one that is built anew whenever one of them changes. */
#ifndef TAKT_COLLISION_FIXTURES_H
#define TAKT_COLLISION_FIXTURES_H

#include "collision/collision.h"

/* A body that is or was a fixture has changed. */
void tk_fixture_changed(tk_collision *collision, int32_t slot, bool was_static);
/* The bounds of a fixture over its last move. */
tk_box tk_fixture_path(const tk_state *state, int32_t slot);

/* Leaves in collision->ids the fixtures whose bounds touch these, or did so during their last move, in no order. False
 * if it has stopped, as there are more than `most`. */
bool tk_find_some_fixtures(tk_collision *collision, tk_bounds bounds, size_t most);

TK_INLINE void tk_find_fixtures(tk_collision *collision, tk_box box) {
    tk_find_some_fixtures(collision, tk_bounds_of(box), SIZE_MAX);
}

/* For a short cut, which gives up where fixtures lie too thick for it to pay. */
TK_INLINE bool tk_find_few_fixtures(tk_collision *collision, tk_box box) {
    enum { FEW = 128 };
    return tk_find_some_fixtures(collision, tk_bounds_of(box), FEW);
}

#endif
