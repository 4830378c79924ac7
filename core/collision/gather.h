/* Collecting the obstacles in a region, from maps and fixtures alike, so that the rules are written once for all. */
#ifndef TAKT_COLLISION_GATHER_H
#define TAKT_COLLISION_GATHER_H

#include "collision/bodies.h"

/* Who is asking. */
typedef struct tk_seeker {
    uint32_t layer, mask;
    bool solid;        /* otherwise all that it meets is a trigger, and one-way things are nothing */
    bool drop_through; /* one-way things are nothing */
    bool any_layer;    /* a query has no layer of its own, and sees things whose mask is empty too */
    int32_t ignored;   /* a body's slot, or TK_NO_SLOT */
} tk_seeker;

TK_INLINE tk_seeker tk_seeker_of(const tk_record *record) {
    return (tk_seeker){record->layer, record->mask, .solid = record->response != TAKT_TRIGGER,
                       .drop_through = record->drop_through, .ignored = TK_NO_SLOT};
}

TK_INLINE bool tk_meets(const tk_seeker *seeker, uint32_t layer, uint32_t mask) {
    return (seeker->mask & layer) && ((seeker->layer & mask) || seeker->any_layer);
}

/* The response that holds between the seeker and something with this one. */
TK_INLINE uint8_t tk_response_for(const tk_seeker *seeker, int32_t response) {
    if (TK_UNLIKELY(response == TAKT_ONE_WAY))
        return seeker->solid && !seeker->drop_through ? TAKT_ONE_WAY : TAKT_RESPONSE_NONE;
    return seeker->solid ? (uint8_t)response : TAKT_TRIGGER;
}

/* Makes collision->near all that the seeker meets of the cells and fixtures that touch the region, and maybe more.
 * The obstacles' contacts have no tile yet. The order depends on the search, so no rule may depend on it. */
void tk_gather(tk_collision *collision, const tk_seeker *seeker, const tk_box *region);

/* Until a gathering finds something, there is no array to point into.
 * NOLINTBEGIN(bugprone-macro-parentheses): `obstacle` is the name of a variable. */
#define TK_EACH_NEAR(obstacle, collision)                                                                              \
    for (const tk_obstacle *obstacle = (collision)->near.items,                                                        \
                           *end = obstacle ? obstacle + (collision)->near.count : NULL;                                \
         obstacle != end; obstacle++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Counts cells toward the TAKT_MAX_BODY_CELLS of the body that is moving, and spoils the world past that. A single
 * window is free, so both searches, and the passes that never look further, agree on the count. */
bool tk_afford_cells(tk_collision *collision, const tk_plane *plane, tk_box cells);

/* Whether a gathering there is free on every map. */
bool tk_is_within_a_window(const tk_collision *collision, tk_box region);

/* The parts of a gathering. Adding a cell takes one whose bit is set. */
void tk_gather_begin(tk_collision *collision);
void tk_gather_cells(tk_collision *collision, const tk_seeker *seeker, tk_plane *plane, const tk_box *region);
void tk_gather_fixtures(tk_collision *collision, const tk_seeker *seeker, const tk_box *region);
void tk_add_cell(tk_collision *collision, const tk_seeker *seeker, const tk_plane *plane, int64_t x, int64_t y);
void tk_add_body(tk_collision *collision, const tk_seeker *seeker, int32_t slot);

/* The tile in a contact's cell now. */
static inline int32_t tk_contact_tile(const tk_collision *collision, const tk_contact *contact) {
    return tk_tile_at(&collision->planes.items[contact->map], contact->cell);
}

#endif
