/* Contacts between bodies: the sorted list of the last tick, and the events that lead to this tick's. */
#ifndef TAKT_COLLISION_PAIR_CONTACTS_H
#define TAKT_COLLISION_PAIR_CONTACTS_H

#include "collision/collision.h"

typedef struct tk_pair_list {
    const tk_pair *items;
    int32_t count;
} tk_pair_list;

TK_INLINE tk_pair tk_make_pair(const tk_columns *columns, int32_t a, int32_t b, takt_response response) {
    int32_t serial_a = tk_get(columns, TK_ACTOR_SERIAL, a), serial_b = tk_get(columns, TK_ACTOR_SERIAL, b);
    /* Either is as likely to be the older, so they are swapped without a branch. */
    int32_t swap = -(serial_a > serial_b), slots = (a ^ b) & swap, serials = (serial_a ^ serial_b) & swap;
    return (tk_pair){{a ^ slots, serial_a ^ serials}, {b ^ slots, serial_b ^ serials}, (int32_t)response, TK_NO_SLOT};
}

/* Pairs are in the order of these. */
static inline uint64_t tk_pair_key(const void *item) {
    const tk_pair *pair = item;
    return (uint64_t)pair->older.serial << 33 | (uint64_t)pair->younger.serial << 2 | (uint64_t)pair->response;
}

/* pair_sort.c: sorts the pairs, and keeps each once. */
void tk_sort_pairs(tk_state *state, tk_pairs *pairs);

tk_pair_list tk_all_pairs(const tk_collision *collision);
bool tk_had_pair(const tk_collision *collision, const tk_pair *pair);
/* Appends a stay event for each of a body's pairs; false when memory runs out. */
bool tk_list_pairs(tk_collision *collision, takt_actor actor, tk_event_array *listed);

/* Replaces what is stored and raises nothing. The items must be in order, each once. */
void tk_store_pairs(tk_collision *collision, const tk_pair *items, size_t count);
/* Stores collision->pairs, and adds to collision->early_events the exits, enters and stays that lead to them. */
void tk_update_pairs(tk_collision *collision);

#endif
