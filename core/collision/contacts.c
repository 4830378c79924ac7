/* Contacts with cells. A list's room in the pool is a power of two, and freed rooms of each size are chained. */
#include "collision/contacts.h"
#include "collision/bodies.h"

enum { CONTACT_WORDS = sizeof(tk_contact) / sizeof(int32_t) };
/* The rows of TK_CONTACT_COUNTS: the pool's length, then for each size one more than its first free room. */
enum { POOL_LENGTH, COUNT_ROWS = 32 };

static tk_contact *pool_of(const tk_columns *columns) { return (tk_contact *)columns->of[TK_CONTACT_POOL].words; }

tk_contact_list tk_contacts_of(const tk_columns *columns, int32_t slot) {
    int32_t count = tk_get(columns, TK_CONTACT_LISTS, 2 * slot + 1);
    return (tk_contact_list){count ? pool_of(columns) + tk_get(columns, TK_CONTACT_LISTS, 2 * slot) : NULL, count};
}

/* The exponent of a list's room; 0 for an empty one. */
static int size_of(int32_t count) { return count ? tk_highest_bit((uint64_t)(count - 1) | 1) + 1 : 0; }

static void free_room(tk_columns *columns, int32_t room, int size) {
    int32_t *counts = columns->of[TK_CONTACT_COUNTS].words;
    pool_of(columns)[room].tile = counts[size];
    counts[size] = room + 1;
    tk_touch(columns, TK_CONTACT_POOL, room * CONTACT_WORDS);
}

/* The caller has reserved for it. */
static int32_t take_room(tk_columns *columns, int size) {
    int32_t *counts = columns->of[TK_CONTACT_COUNTS].words, room = counts[size] - 1;
    if (room >= 0) {
        counts[size] = pool_of(columns)[room].tile;
        return room;
    }
    counts[POOL_LENGTH] += 1 << size;
    return counts[POOL_LENGTH] - (1 << size);
}

static bool reserve_room(tk_columns *columns, int32_t slot, int size) {
    int64_t length = (int64_t)tk_get(columns, TK_CONTACT_COUNTS, POOL_LENGTH) + (INT64_C(1) << size);
    return tk_reserve(columns, TK_CONTACT_POOL, length * CONTACT_WORDS) &&
           tk_reserve(columns, TK_CONTACT_COUNTS, COUNT_ROWS) &&
           tk_reserve(columns, TK_CONTACT_LISTS, 2 * (int64_t)slot + 2);
}

void tk_store_contacts(tk_columns *columns, int32_t slot, const tk_contact *items, int32_t count) {
    int size = size_of(count), old_size = size_of(tk_get(columns, TK_CONTACT_LISTS, 2 * slot + 1));
    if ((size | old_size) == 0) return;
    if (size != old_size && size > 0 && !reserve_room(columns, slot, size)) {
        columns->spoiled = true;
        return;
    }
    int32_t *list = columns->of[TK_CONTACT_LISTS].words + 2 * (size_t)slot;
    if (size != old_size) {
        if (old_size > 0) free_room(columns, list[0], old_size);
        list[0] = size > 0 ? take_room(columns, size) : 0;
        tk_touch(columns, TK_CONTACT_COUNTS, 0);
        tk_put_bit(columns, TK_TOUCHING_BODIES, slot, count > 0);
    }
    list[1] = count;
    tk_touch(columns, TK_CONTACT_LISTS, 2 * slot);
    for (int32_t i = 0, room = list[0]; i < count; i++) {
        pool_of(columns)[room + i] = items[i];
        tk_touch(columns, TK_CONTACT_POOL, (room + i) * CONTACT_WORDS);
    }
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

takt_event tk_contact_event(const tk_columns *columns, takt_event_kind kind, takt_actor actor,
                            const tk_contact *contact) {
    return (takt_event){(uint8_t)kind,
                        contact->response,
                        contact->side,
                        0,
                        actor,
                        .map = {contact->map, columns->of[TK_MAP_SERIAL].words[contact->map]},
                        .cell = contact->cell,
                        .tile = contact->tile};
}

typedef struct reporter {
    const tk_columns *columns;
    takt_actor actor;
    takt_event *next;
} reporter;

/* Raises an event for each of `list` that is in `other`, or for each that is not. */
TK_INLINE void report(reporter *out, takt_event_kind kind, tk_contact_list list, tk_contact_list other, bool shared) {
    for (int32_t i = 0, j = 0; i < list.count; i++) {
        int64_t order = 1;
        while (j < other.count && (order = tk_compare_contacts(out->columns, &other.items[j], &list.items[i])) < 0) j++;
        *out->next = tk_contact_event(out->columns, kind, out->actor, &list.items[i]);
        out->next += (order == 0) == shared;
    }
}

static void report_changes(tk_collision *collision, int32_t slot, tk_contact_list before, tk_contact_list now) {
    tk_state *state = collision->state;
    tk_event_array *events = &state->events.all;
    if (!tk_need(state, tk_reserve_events(state, (size_t)before.count + (size_t)now.count + 1))) return;
    reporter out = {&state->columns, tk_actor_at(&state->columns, slot), events->items + events->count};
    report(&out, TAKT_EVENT_TILE_EXIT, before, now, false);
    report(&out, TAKT_EVENT_TILE_ENTER, now, before, false);
    if (collision->stays) report(&out, TAKT_EVENT_TILE_STAY, now, before, true);
    events->count = (size_t)(out.next - events->items);
    collision->out_of_order |= out.actor.serial < collision->last_serial;
    collision->last_serial = out.actor.serial;
}

void tk_update_contacts(tk_collision *collision, int32_t slot, const tk_contact *items, int32_t count) {
    tk_contact_list before = tk_contacts_of(&collision->state->columns, slot);
    if ((before.count | count) == 0) return;
    report_changes(collision, slot, before, (tk_contact_list){items, count});
    tk_store_contacts(&collision->state->columns, slot, items, count);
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
