/* The contacts that last from tick to tick, and the events that their changes raise. Each body has a patch or a sorted
 * list of its cells, and all pairs of bodies are in one sorted list. */
#ifndef TAKT_COLLISION_CONTACTS_H
#define TAKT_COLLISION_CONTACTS_H

#include "collision/pair_contacts.h"

typedef struct tk_contact_list {
    const tk_contact *items; /* valid until contacts are next stored */
    int32_t count;
} tk_contact_list;

TK_INLINE tk_patch *tk_stored_patches(const tk_columns *columns) {
    return (tk_patch *)columns->of[TK_CONTACT_LISTS].words;
}

/* A body's cells. If they are a patch, the list lies in `room`. */
tk_contact_list tk_contacts_of(const tk_columns *columns, int32_t slot, tk_patch_list *room);
void tk_prefetch_contacts(const tk_columns *columns, int32_t slot);
bool tk_has_contact(const tk_columns *columns, int32_t slot, const tk_contact *contact);
/* Whether the body had that contact, with a cell or a body, in the last tick. */
bool tk_had_contact(const tk_collision *collision, int32_t slot, const tk_contact *contact);

/* Negative, 0 or positive, in the order of events: bodies first, then by map, row, column and response. */
TK_INLINE int64_t tk_compare_contacts(const tk_columns *columns, const tk_contact *a, const tk_contact *b) {
    if (TK_UNLIKELY(a->map != b->map))
        return (int64_t)tk_map_at(columns, a->map).serial - tk_map_at(columns, b->map).serial;
    int64_t rows = (int64_t)a->cell.y - b->cell.y, places = (rows * (INT64_C(1) << 30) + a->cell.x) - b->cell.x;
    return places * 4 + (a->response - b->response);
}

static inline bool tk_contact_before(const void *a, const void *b, const void *columns) {
    return tk_compare_contacts(columns, a, b) < 0;
}

/* These replace what is stored and raise nothing. The items must be in order, each once. */
void tk_store_contacts(tk_columns *columns, int32_t slot, const tk_contact *items, int32_t count);
void tk_store_patch(tk_columns *columns, int32_t slot, const tk_patch *patch);
/* Stamps what writing the patches of a block of bodies in place would change. */
void tk_touch_contacts(tk_columns *columns, int32_t block);

/* Raises the exits, enters and stays that lead from the body's cells to these, and stores them. */
void tk_update_contacts(tk_collision *collision, int32_t slot, const tk_contact *items, int32_t count);
void tk_update_patch(tk_collision *collision, int32_t slot, const tk_patch *patch);
/* Raises a stay for each of the body's cells. */
void tk_repeat_contacts(tk_collision *collision, int32_t slot);

takt_event tk_contact_event(const tk_columns *columns, takt_event_kind kind, takt_actor actor,
                            const tk_contact *contact);
/* Lists a body's pairs and cells as stay events; false when memory runs out. */
bool tk_list_contacts(tk_collision *collision, takt_actor actor, tk_event_array *listed);
/* A sum over all contacts, for the checksum. */
uint64_t tk_contacts_hash(const tk_collision *collision);

#endif
