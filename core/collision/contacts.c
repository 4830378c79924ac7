/* Contacts with cells. */
#include "collision/contacts.h"
#include "collision/bodies.h"
#include "collision/contact_lists.h"

bool tk_extend_pool(tk_columns *columns, int size) {
    int32_t room = tk_get(columns, TK_CONTACT_COUNTS, POOL_LENGTH);
    int64_t length = room + (INT64_C(1) << size);
    if (!tk_reserve(columns, TK_CONTACT_POOL, length * CONTACT_WORDS) ||
        !tk_reserve(columns, TK_CONTACT_COUNTS, COUNT_ROWS))
        return false;
    tk_put(columns, TK_CONTACT_COUNTS, POOL_LENGTH, (int32_t)length);
    free_room(columns, room, size);
    return true;
}

void tk_store_contacts(tk_columns *columns, int32_t slot, const tk_contact *items, int32_t count) {
    if (!tk_reserve(columns, TK_CONTACT_LISTS, 2 * (int64_t)slot + 2) ||
        !tk_reserve(columns, TK_TOUCHING_BODIES, slot / 32 + 1)) {
        columns->spoiled = TAKT_ERR_MEMORY;
        return;
    }
    touch_lists(columns, slot);
    store_list(columns, slot, tk_contacts_of(columns, slot).count, (tk_contact_list){items, count});
}

bool tk_had_contact(const tk_collision *collision, int32_t slot, const tk_contact *contact) {
    const tk_columns *columns = &collision->state->columns;
    if (contact->map == TK_BODY_CONTACT) {
        tk_pair pair = tk_make_pair(columns, slot, contact->cell.x, (takt_response)contact->response);
        return tk_had_pair(collision, &pair);
    }
    tk_contact_list had = tk_contacts_of(columns, slot);
    size_t place = tk_lower_bound(had.items, (size_t)had.count, sizeof *contact, contact, tk_contact_before, columns);
    return place < (size_t)had.count && tk_compare_contacts(columns, &had.items[place], contact) == 0;
}

takt_event tk_contact_event(const tk_columns *columns, takt_event_kind kind, takt_actor actor,
                            const tk_contact *contact) {
    takt_event event;
    write_event(&event, columns->of[TK_MAP_SERIAL].words, kind, actor, contact);
    return event;
}

void tk_update_contacts(tk_collision *collision, int32_t slot, const tk_contact *items, int32_t count) {
    touch_lists(&collision->state->columns, slot);
    change_list(collision, slot, (tk_contact_list){items, count});
}

void tk_repeat_contacts(tk_collision *collision, int32_t slot) {
    tk_contact_list contacts = tk_contacts_of(&collision->state->columns, slot);
    report_changes(collision, slot, contacts, contacts);
}

bool tk_list_contacts(tk_collision *collision, takt_actor actor, tk_event_array *listed) {
    tk_state *state = collision->state;
    tk_contact_list cells = tk_contacts_of(&state->columns, actor.slot);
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
        tk_contact_list list = tk_contacts_of(columns, slot);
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
