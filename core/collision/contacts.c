/* The events that a change of a body's contacts with cells raises, one body at a time. */
#include "collision/contacts.h"
#include "collision/bodies.h"
#include "collision/gather.h"

bool tk_had_contact(const tk_collision *collision, int32_t slot, const tk_contact *contact) {
    const tk_columns *columns = &collision->state->columns;
    if (contact->map != TK_BODY_CONTACT) return tk_has_contact(columns, slot, contact);
    tk_pair pair = tk_make_pair(columns, slot, contact->cell.x, (takt_response)contact->response);
    return tk_had_pair(collision, &pair);
}

/* Member by member and in place: building the event elsewhere and copying it would stall the processor. */
TK_INLINE void write_event(takt_event *event, const tk_columns *columns, takt_event_kind kind, takt_actor actor,
                           const tk_contact *contact) {
    event->kind = (uint8_t)kind;
    event->response = contact->response;
    event->side = contact->side;
    event->detail = 0;
    event->actor = actor;
    event->map.slot = contact->map;
    event->map.serial = columns->of[TK_MAP_SERIAL].words[contact->map];
    event->cell = contact->cell;
    event->tile = contact->tile;
}

takt_event tk_contact_event(const tk_columns *columns, takt_event_kind kind, takt_actor actor,
                            const tk_contact *contact) {
    takt_event event;
    write_event(&event, columns, kind, actor, contact);
    return event;
}

/* Raises an event for each of `list` that is in `other`, or for each that is not. There is room for them. */
TK_INLINE void raise_some(tk_collision *collision, takt_event_kind kind, takt_actor actor, tk_contact_list list,
                          tk_contact_list other, bool shared) {
    tk_state *state = collision->state;
    tk_event_array *events = &state->events.all;
    collision->out_of_order |= actor.serial < collision->last_serial;
    collision->last_serial = actor.serial;
    for (int32_t i = 0, next = 0; i < list.count; i++) {
        int64_t order = 1;
        while (next < other.count &&
               (order = tk_compare_contacts(&state->columns, &other.items[next], &list.items[i])) < 0)
            next++;
        write_event(&events->items[events->count], &state->columns, kind, actor, &list.items[i]);
        events->count += (order == 0) == shared;
    }
}

static void raise_changes(tk_collision *collision, int32_t slot, tk_contact_list before, tk_contact_list now) {
    tk_state *state = collision->state;
    if (!tk_need(state, tk_reserve_events(state, (size_t)before.count + (size_t)now.count + 1))) return;
    takt_actor actor = {slot, state->columns.of[TK_ACTOR_SERIAL].words[slot]};
    raise_some(collision, TAKT_EVENT_TILE_EXIT, actor, before, now, false);
    raise_some(collision, TAKT_EVENT_TILE_ENTER, actor, now, before, false);
    if (collision->stays) raise_some(collision, TAKT_EVENT_TILE_STAY, actor, now, before, true);
}

void tk_update_contacts(tk_collision *collision, int32_t slot, const tk_contact *items, int32_t count) {
    tk_patch_list room;
    tk_contact_list before = tk_contacts_of(&collision->state->columns, slot, &room);
    if (before.count == 0 && count == 0) {
        tk_put_bit(&collision->state->columns, TK_TOUCHING_BODIES, slot, false);
        return;
    }
    raise_changes(collision, slot, before, (tk_contact_list){items, count});
    tk_store_contacts(&collision->state->columns, slot, items, count);
}

void tk_update_patch(tk_collision *collision, int32_t slot, const tk_patch *patch) {
    tk_columns *columns = &collision->state->columns;
    tk_patch_list room, unpacked;
    tk_contact_list now = {unpacked.items, tk_patch_contacts(patch, &unpacked)};
    if (patch->tiles == TK_UNNAMED_TILES) {
        for (int32_t i = 0; i < now.count; i++) unpacked.items[i].tile = tk_contact_tile(collision, &now.items[i]);
        tk_update_contacts(collision, slot, now.items, now.count);
        return;
    }
    raise_changes(collision, slot, tk_contacts_of(columns, slot, &room), now);
    tk_store_patch(columns, slot, patch);
}

void tk_repeat_contacts(tk_collision *collision, int32_t slot) {
    tk_state *state = collision->state;
    tk_patch_list room;
    tk_contact_list contacts = tk_contacts_of(&state->columns, slot, &room), none = {NULL, 0};
    if (tk_need(state, tk_reserve_events(state, (size_t)contacts.count + 1)))
        raise_some(collision, TAKT_EVENT_TILE_STAY, tk_actor_at(&state->columns, slot), contacts, none, false);
}

bool tk_list_contacts(tk_collision *collision, takt_actor actor, tk_event_array *listed) {
    tk_state *state = collision->state;
    tk_patch_list room;
    tk_contact_list cells = tk_contacts_of(&state->columns, actor.slot, &room);
    listed->count = 0;
    if (!tk_list_pairs(collision, actor, listed)) return false;
    for (int32_t i = 0; i < cells.count; i++)
        if (!TK_PUSH(&state->memory, listed,
                     tk_contact_event(&state->columns, TAKT_EVENT_TILE_STAY, actor, &cells.items[i])))
            return false;
    return true;
}

uint64_t tk_contacts_hash(const tk_collision *collision) {
    const tk_columns *columns = &collision->state->columns;
    tk_pair_list pairs = tk_all_pairs(collision);
    uint64_t sum = 0;
    for (int32_t slot = 0; (slot = tk_next_bit(columns, TK_TOUCHING_BODIES, slot)) >= 0; slot++) {
        tk_patch_list room;
        tk_contact_list list = tk_contacts_of(columns, slot, &room);
        for (const tk_contact *one = list.items; one < list.items + list.count; one++) {
            const int32_t words[] = {one->cell.x, one->cell.y, one->tile, one->map, one->response, one->side};
            sum += tk_hash_term(TK_CONTACT_POOL, slot, tk_hash_words(tk_hash_bytes, words, TK_COUNT(words)));
        }
    }
    for (int32_t i = 0; i < pairs.count; i++)
        sum += tk_hash_term(TK_PAIRS, pairs.items[i].older.slot,
                            (uint64_t)pairs.items[i].younger.slot << 2 | (uint32_t)pairs.items[i].response);
    return sum;
}
