/* Bodies and what they meet: the data of the subsystem, and the calls that the world makes.
 *
 * One scalar path holds the rules (move.c, sweep.c, touch.c). It also leaves each dynamic body a safe range, the
 * positions within which the rules have nothing to say (range.c). The vector passes (passes.h) move the bodies that
 * stay in their range or meet only whole cells, and hand the rest to the rules. Whatever could make a range wrong
 * resets it (disturb.c). Bodies that are not dynamic are called fixtures here. */
#ifndef TAKT_COLLISION_COLLISION_H
#define TAKT_COLLISION_COLLISION_H

#include "collision/broad.h"
#include "collision/patch.h"
#include "collision/plane.h"
#include "collision/query.h"
#include "collision/rectangles.h"
#include "collision/span.h"
#include <takt/body.h>

/* A convex piece of a cell or a body. Its contact's response is the one that holds for the body that asked. */
typedef struct tk_obstacle {
    tk_figure figure;
    tk_contact contact;
    int64_t gap; /* ahead of the body in its last sweep */
} tk_obstacle;

/* A contact between two bodies. */
typedef struct tk_pair {
    takt_actor older, younger;
    int32_t response;
    int32_t finder; /* the dynamic body's slot if the other is a fixture, else TK_NO_SLOT */
} tk_pair;

/* A body that another has pushed, and where it was before the first push. */
typedef struct tk_push {
    int32_t slot, from[2];
} tk_push;

typedef TK_ARRAY(uint32_t) tk_slot_set;
typedef TK_ARRAY(tk_contact) tk_contacts;
typedef TK_ARRAY(tk_pair) tk_pairs;

/* The contacts that a body made on its way, kept until the pushes are done. */
typedef struct tk_journey {
    int32_t slot;
    bool settled;      /* by the pass over cells */
    tk_patch contacts; /* then these hold unless it is pushed */
    uint32_t met_on_the_way;
    size_t end; /* of its part of journey_contacts */
} tk_journey;

/* Nothing here is state: it is worked out from the columns and grids, or lasts for one step. */
typedef struct tk_collision {
    tk_state *state;
    tk_maps *maps;
    takt_tile_search search;
    tk_rectangles rectangles;
    tk_queries queries;
    const struct tk_passes *passes; /* null for those that suit the processor */

    TK_ARRAY(tk_plane) planes;      /* by map slot */
    TK_ARRAY(tk_plane *) colliding; /* oldest first */
    bool planes_changed, any_shaped_plane;
    int64_t reach; /* how far a safe range goes at most */

    tk_broad settled, recent; /* static bodies that have not changed for a while, and the other fixtures */
    tk_slot_set is_settled;
    tk_ids recent_statics;
    bool any_fixtures, settled_stale, recent_stale;

    TK_ARRAY(tk_obstacle) near; /* what the last gathering found */
    tk_arena near_points;
    int64_t cells_reached; /* by the body that is moving */
    int64_t fixture_looks; /* by all bodies in this step */
    bool overlaps_counted; /* in this step, to foresee a pile */
    tk_ids ids;
    tk_contacts found;

    /* What is so in this step, so that a feature that is not used costs a test at most. These are set as bodies begin
     * to move, so an earlier phase must not read them: they may be those of another tick. */
    bool frozen, stays, gravity, own_gains, fixtures_moved, any_slopes;
    bool more_than_cells; /* the pass over cells has to ask about each body */
    tk_plane *cell_plane;
    int64_t top_gain[2]; /* the size of the largest gain */
    int32_t gain[2];     /* of a body whose gravity is not scaled */
    tk_slot_set exceptions, sitting_out, visited, asleep;
    tk_slot_set pushed, strayed; /* by another dynamic body; and out of their safe range by that */
    tk_ids supported;            /* by another dynamic body */
    TK_ARRAY(tk_journey) journeys;
    size_t next_journey;
    tk_contacts journey_contacts;
    tk_event_array early_events; /* those that come before the tile events */
    tk_event_array listed_contacts;
    size_t first_event; /* of this pass */
    int32_t last_serial;
    bool out_of_order;

    tk_ids starts[2];                         /* the positions before this step's moves */
    tk_ids start_speeds[2], start_carries[2]; /* kept only once some body has had a pressed side */
    tk_broad crowd, shoved, disturbed;
    tk_id_pairs candidates;
    TK_ARRAY(tk_push) pushes;
    tk_pairs pairs, merged_pairs, turned_pairs, overlaps;
    tk_bytes braces;
    tk_ids suspects, mesh;
} tk_collision;

static inline bool tk_set_has(const tk_slot_set *set, int32_t slot) {
    return (size_t)slot >> 5 < set->count && set->items[slot >> 5] >> (slot & 31) & 1;
}

static inline void tk_set_remove(tk_slot_set *set, int32_t slot) {
    if ((size_t)slot >> 5 < set->count) set->items[slot >> 5] &= ~(UINT32_C(1) << (slot & 31));
}

static inline uint32_t tk_set_word(const tk_slot_set *set, int32_t word) {
    return (size_t)word < set->count ? set->items[word] : 0;
}

bool tk_set_extend(tk_state *state, tk_slot_set *set, int32_t slot);

/* A set is emptied by making its count 0. */
static inline void tk_set_add(tk_state *state, tk_slot_set *set, int32_t slot) {
    if ((size_t)slot >> 5 < set->count || tk_set_extend(state, set, slot))
        set->items[slot >> 5] |= UINT32_C(1) << (slot & 31);
}

static inline bool tk_stands_still(const tk_collision *collision, int32_t slot) {
    return tk_set_has(&collision->sitting_out, slot) ||
           (collision->frozen && !tk_set_has(&collision->exceptions, slot));
}

void tk_collision_free(tk_collision *collision);
/* Catches up on edited maps and changed bodies. A query needs this first; a step and a commit do it. */
void tk_collision_catch_up(tk_collision *collision);
void tk_planes_catch_up(tk_collision *collision);
/* Call these before and after the state is replaced by a snapshot's. */
void tk_collision_will_restore(tk_collision *collision, const tk_columns *columns, const tk_grid_table *grids);
void tk_collision_restored(tk_collision *collision);
/* For a world whose columns were filled from outside: works out everything about its bodies anew. */
void tk_collision_rebuild(tk_collision *collision);
/* Sends every body through the rules in the next step, as is needed when gravity changes. */
void tk_collision_distrust(tk_collision *collision);

/* Phases 4 and 5 of a step. */
void tk_bodies_move(tk_collision *collision, bool stays);
void tk_bodies_report(tk_collision *collision);

/* For the current step only: one body stands still; all do; or all do but those exempted. */
void tk_bodies_sit_out(tk_collision *collision, int32_t slot);
void tk_bodies_freeze(tk_collision *collision);
void tk_bodies_exempt(tk_collision *collision, int32_t slot);

/* Writes an actor's position or a field of its body. The word is in range. On failure nothing has changed. */
takt_status tk_body_write(tk_collision *collision, int32_t slot, takt_field field, int32_t word);
takt_status tk_body_attach(tk_collision *collision, int32_t slot, const takt_body_def *def);
/* The actor must have a body. */
void tk_body_set_velocity(tk_collision *collision, int32_t slot, int axis, takt_num speed);
void tk_body_steer(tk_collision *collision, int32_t slot, takt_vec velocity);
/* Puts the actor at a random place in the map where its body overlaps no solid cell. */
takt_status tk_body_scatter(tk_collision *collision, int32_t slot, int32_t map, takt_random *random);

#endif
