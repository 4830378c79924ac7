/* Changing a body's list of cells and raising the events for it, inline for the loop over visited bodies.
 * A list's room in the pool is a power of two, and freed rooms of each size are chained. */
#ifndef TAKT_COLLISION_CONTACT_LISTS_H
#define TAKT_COLLISION_CONTACT_LISTS_H

#include "collision/contacts.h"

enum { CONTACT_WORDS = sizeof(tk_contact) / sizeof(int32_t) };
/* The rows of TK_CONTACT_COUNTS: the pool's length, then for each size one more than its first free room. */
enum { POOL_LENGTH, COUNT_ROWS = 32 };

TK_INLINE tk_contact *pool_of(const tk_columns *columns) { return (tk_contact *)columns->of[TK_CONTACT_POOL].words; }

/* Stamps what changing the lists of any slots in that one's block may write, but for the pool. */
TK_INLINE void touch_lists(tk_columns *columns, int32_t slot) {
    int32_t first = slot & -TK_BLOCK;
    tk_touch(columns, TK_CONTACT_LISTS, 2 * first);
    if (2 * first + TK_BLOCK < columns->of[TK_CONTACT_LISTS].capacity)
        tk_touch(columns, TK_CONTACT_LISTS, 2 * first + TK_BLOCK);
    tk_touch(columns, TK_TOUCHING_BODIES, slot >> 5);
    if (columns->of[TK_CONTACT_COUNTS].words) tk_touch(columns, TK_CONTACT_COUNTS, 0);
}

/* The exponent of a list's room; 0 for an empty one. */
TK_INLINE int size_of(int32_t count) {
    return TK_UNLIKELY(count > 4) ? tk_highest_bit((uint64_t)count - 1) + 1 : (count + 1) / 2;
}

TK_INLINE void free_room(tk_columns *columns, int32_t room, int size) {
    int32_t *counts = columns->of[TK_CONTACT_COUNTS].words;
    pool_of(columns)[room].tile = counts[size];
    counts[size] = room + 1;
    tk_touch(columns, TK_CONTACT_POOL, room * CONTACT_WORDS);
}

bool tk_extend_pool(tk_columns *columns, int size);

TK_INLINE int32_t take_room(tk_columns *columns, int size) {
    int32_t *counts = columns->of[TK_CONTACT_COUNTS].words, room = counts[size] - 1;
    counts[size] = pool_of(columns)[room].tile;
    return room;
}

TK_INLINE void store_list(tk_columns *columns, int32_t slot, int32_t had, tk_contact_list now) {
    int size = size_of(now.count), old_size = size_of(had);
    if (size > 0 && size != old_size && TK_UNLIKELY(!tk_get(columns, TK_CONTACT_COUNTS, size)) &&
        !tk_extend_pool(columns, size)) {
        columns->spoiled = TAKT_ERR_MEMORY;
        return;
    }
    int32_t *list = columns->of[TK_CONTACT_LISTS].words + 2 * (size_t)slot;
    if (size != old_size) {
        if (old_size > 0) free_room(columns, list[0], old_size);
        if (size > 0) list[0] = take_room(columns, size);
        ((uint32_t *)columns->of[TK_TOUCHING_BODIES].words)[slot >> 5] ^= (uint32_t)(!size != !old_size) << (slot & 31);
    }
    list[1] = now.count;
    /* Two at a time, which a room always has space for: most lists then take one turn, whatever their length. */
    for (int32_t i = 0, room = list[0]; i < now.count; i += 2) {
        pool_of(columns)[room + i] = now.items[i];
        pool_of(columns)[room + i + 1] = now.items[i + (i + 1 < now.count)];
        tk_touch(columns, TK_CONTACT_POOL, (room + i) * CONTACT_WORDS);
    }
}

/* Member by member and in place: building the event elsewhere and copying it would stall the processor. */
TK_INLINE void write_event(takt_event *event, const int32_t *map_serials, takt_event_kind kind, takt_actor actor,
                           const tk_contact *contact) {
    event->kind = (uint8_t)kind;
    event->response = contact->response;
    event->side = contact->side;
    event->detail = 0;
    event->actor = actor;
    event->map.slot = contact->map;
    event->map.serial = map_serials[contact->map];
    event->cell = contact->cell;
    event->tile = contact->tile;
}

/* It has room for one event more than it raises. */
typedef struct reporter {
    const tk_columns *columns;
    const int32_t *map_serials;
    takt_actor actor;
    takt_event *next;
} reporter;

TK_INLINE void report_all(reporter *out, takt_event_kind kind, tk_contact_list list) {
    for (int32_t i = 0; i < list.count; i += 2) {
        write_event(out->next + i, out->map_serials, kind, out->actor, &list.items[i]);
        write_event(out->next + i + 1, out->map_serials, kind, out->actor, &list.items[i + (i + 1 < list.count)]);
    }
    out->next += list.count;
}

TK_INLINE bool is_same(const tk_contact *a, const tk_contact *b) {
    return ((a->cell.x ^ b->cell.x) | (a->cell.y ^ b->cell.y) | (a->map ^ b->map) | (a->response ^ b->response)) == 0;
}

/* Raises an event for each of `list` that is in `other`, or for each that is not. Neither is empty. */
TK_INLINE void report_some(reporter *out, takt_event_kind kind, tk_contact_list list, tk_contact_list other,
                           bool shared) {
    const tk_contact *last = other.items + other.count - 1;
    for (const tk_contact *one = list.items, *end = one + list.count, *next = other.items; one < end; one++) {
        while (TK_UNLIKELY(next + 1 < last) && tk_compare_contacts(out->columns, next, one) < 0) next++;
        write_event(out->next, out->map_serials, kind, out->actor, one);
        out->next += (is_same(next, one) | is_same(last, one)) == shared;
    }
}

TK_INLINE void report_changes(tk_collision *collision, int32_t slot, tk_contact_list before, tk_contact_list now) {
    tk_state *state = collision->state;
    tk_event_array *events = &state->events.all;
    if (!tk_need(state, tk_reserve_events(state, (size_t)before.count + (size_t)now.count + 1))) return;
    takt_actor actor = {slot, state->columns.of[TK_ACTOR_SERIAL].words[slot]};
    reporter out = {&state->columns, state->columns.of[TK_MAP_SERIAL].words, actor, events->items + events->count};
    if (now.count == 0) {
        report_all(&out, TAKT_EVENT_TILE_EXIT, before);
    } else if (before.count == 0) {
        report_all(&out, TAKT_EVENT_TILE_ENTER, now);
    } else {
        report_some(&out, TAKT_EVENT_TILE_EXIT, before, now, false);
        report_some(&out, TAKT_EVENT_TILE_ENTER, now, before, false);
        if (collision->stays) report_some(&out, TAKT_EVENT_TILE_STAY, now, before, true);
    }
    events->count = (size_t)(out.next - events->items);
    collision->out_of_order |= actor.serial < collision->last_serial;
    collision->last_serial = actor.serial;
}

/* The caller has called touch_lists(). */
TK_INLINE void change_list(tk_collision *collision, int32_t slot, tk_contact_list now) {
    tk_columns *columns = &collision->state->columns;
    const int32_t *list = columns->of[TK_CONTACT_LISTS].words + 2 * (size_t)slot;
    int32_t had = list[1];
    if (had == 0 && now.count == 0) return;
    tk_contact_list before = {had ? pool_of(columns) + list[0] : NULL, had};
    report_changes(collision, slot, before, now);
    store_list(columns, slot, before.count, now);
}

#endif
