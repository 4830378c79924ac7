/* Contacts with cells. A list's room in the pool is a power of two, and freed rooms of each size are chained. */
#include "collision/contacts.h"
#include "collision/bodies.h"

enum { CONTACT_WORDS = sizeof(tk_contact) / sizeof(int32_t) };
/* The rows of TK_CONTACT_COUNTS: the pool's length, then for each size one more than its first free room. */
enum { POOL_LENGTH, COUNT_ROWS = 32 };

static tk_contact *pool_of(const tk_columns *columns) { return (tk_contact *)columns->of[TK_CONTACT_POOL].words; }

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

static bool extend_pool(tk_columns *columns, int size) {
    int32_t room = tk_get(columns, TK_CONTACT_COUNTS, POOL_LENGTH);
    int64_t length = room + (INT64_C(1) << size);
    if (!tk_reserve(columns, TK_CONTACT_POOL, length * CONTACT_WORDS) ||
        !tk_reserve(columns, TK_CONTACT_COUNTS, COUNT_ROWS))
        return false;
    tk_put(columns, TK_CONTACT_COUNTS, POOL_LENGTH, (int32_t)length);
    free_room(columns, room, size);
    return true;
}

TK_INLINE int32_t take_room(tk_columns *columns, int size) {
    int32_t *counts = columns->of[TK_CONTACT_COUNTS].words, room = counts[size] - 1;
    counts[size] = pool_of(columns)[room].tile;
    return room;
}

TK_INLINE void store(tk_columns *columns, int32_t slot, int32_t had, tk_contact_list now) {
    int size = size_of(now.count), old_size = size_of(had);
    if (size > 0 && size != old_size && TK_UNLIKELY(!tk_get(columns, TK_CONTACT_COUNTS, size)) &&
        !extend_pool(columns, size)) {
        columns->spoiled = true;
        return;
    }
    int32_t *list = columns->of[TK_CONTACT_LISTS].words + 2 * (size_t)slot;
    if (size != old_size) {
        if (old_size > 0) free_room(columns, list[0], old_size);
        if (size > 0) list[0] = take_room(columns, size);
        ((uint32_t *)columns->of[TK_TOUCHING_BODIES].words)[slot >> 5] ^= (uint32_t)(!size != !old_size) << (slot & 31);
        tk_touch(columns, TK_TOUCHING_BODIES, slot >> 5);
        tk_touch(columns, TK_CONTACT_COUNTS, 0);
    }
    list[1] = now.count;
    tk_touch(columns, TK_CONTACT_LISTS, 2 * slot);
    /* Two at a time, which a room always has space for: most lists then take one turn, whatever their length. */
    for (int32_t i = 0, room = list[0]; i < now.count; i += 2) {
        pool_of(columns)[room + i] = now.items[i];
        pool_of(columns)[room + i + 1] = now.items[i + (i + 1 < now.count)];
        tk_touch(columns, TK_CONTACT_POOL, (room + i) * CONTACT_WORDS);
    }
}

void tk_store_contacts(tk_columns *columns, int32_t slot, const tk_contact *items, int32_t count) {
    int32_t had = tk_contacts_of(columns, slot).count;
    if (!tk_reserve(columns, TK_CONTACT_LISTS, 2 * (int64_t)slot + 2) ||
        !tk_reserve(columns, TK_TOUCHING_BODIES, slot / 32 + 1))
        columns->spoiled = true;
    else if (had | count)
        store(columns, slot, had, (tk_contact_list){items, count});
}

bool tk_had_contact(const tk_collision *collision, int32_t slot, const tk_contact *contact) {
    const tk_columns *columns = &collision->state->columns;
    if (contact->map == TK_BODY_CONTACT) {
        tk_pair pair = tk_make_pair(columns, slot, contact->cell.x, (takt_response)contact->response);
        return tk_had_pair(collision, &pair);
    }
    tk_contact_list had = tk_contacts_of(columns, slot);
    for (int32_t low = 0, high = had.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        int64_t order = tk_compare_contacts(columns, &had.items[middle], contact);
        if (order == 0) return true;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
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

takt_event tk_contact_event(const tk_columns *columns, takt_event_kind kind, takt_actor actor,
                            const tk_contact *contact) {
    takt_event event;
    write_event(&event, columns->of[TK_MAP_SERIAL].words, kind, actor, contact);
    return event;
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

void tk_update_contacts(tk_collision *collision, int32_t slot, const tk_contact *items, int32_t count) {
    tk_contact_list before = tk_contacts_of(&collision->state->columns, slot), now = {items, count};
    if ((before.count | count) == 0) return;
    report_changes(collision, slot, before, now);
    store(&collision->state->columns, slot, before.count, now);
}

void tk_drop_contacts(tk_collision *collision, int32_t slot) {
    tk_contact_list before = tk_contacts_of(&collision->state->columns, slot), none = {NULL, 0};
    if (before.count == 0) return;
    report_changes(collision, slot, before, none);
    store(&collision->state->columns, slot, before.count, none);
}

void tk_repeat_contacts(tk_collision *collision, int32_t slot) {
    tk_contact_list contacts = tk_contacts_of(&collision->state->columns, slot);
    report_changes(collision, slot, contacts, contacts);
}

bool tk_list_contacts(const tk_collision *collision, takt_actor actor, tk_event_array *listed) {
    tk_state *state = collision->state;
    tk_pair_list pairs = tk_all_pairs(collision);
    tk_contact_list cells = tk_contacts_of(&state->columns, actor.slot);
    listed->count = 0;
    for (int32_t i = 0; i < pairs.count && pairs.items[i].older.serial <= actor.serial; i++) {
        bool own = pairs.items[i].older.serial == actor.serial || pairs.items[i].younger.serial == actor.serial;
        if (own && !TK_PUSH(&state->memory, listed, tk_pair_event(TAKT_EVENT_CONTACT_STAY, &pairs.items[i])))
            return false;
    }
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
