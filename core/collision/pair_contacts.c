#include "collision/pair_contacts.h"
#include "collision/bodies.h"

enum { PAIR_WORDS = sizeof(tk_pair) / sizeof(int32_t) };

tk_pair_list tk_all_pairs(const tk_collision *collision) {
    return (tk_pair_list){(const tk_pair *)collision->state->columns.of[TK_PAIRS].words,
                          tk_body_count(collision, TK_PAIR_COUNT)};
}

/* The first of the list that is not before the pair. No step of the search has a branch to guess. */
static size_t place_of(tk_pair_list list, const tk_pair *pair) {
    size_t place = 0;
    for (size_t left = (size_t)list.count; left > 0; left /= 2)
        place += (left - left / 2) * (tk_pair_key(&list.items[place + (left - 1) / 2]) < tk_pair_key(pair));
    return place;
}

bool tk_had_pair(const tk_collision *collision, const tk_pair *pair) {
    tk_pair_list had = tk_all_pairs(collision);
    size_t place = place_of(had, pair);
    return place < (size_t)had.count && tk_pair_key(&had.items[place]) == tk_pair_key(pair);
}

static tk_pair turned(tk_pair pair) { return (tk_pair){pair.younger, pair.older, pair.response, pair.finder}; }

/* The pairs the other way round, sorted by their younger body. They are made when first asked for after a change. */
static bool turn_pairs(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_pair_list pairs = tk_all_pairs(collision);
    tk_pairs *list = &collision->turned_pairs;
    size_t count = (size_t)pairs.count;
    if (list->count == count) return true;
    if (!TK_RESERVE(&state->memory, list, count)) return false;
    for (size_t i = 0; i < count; i++) list->items[i] = turned(pairs.items[i]);
    if (!tk_sort_by_key(&state->memory, &state->sort_space, list->items, count, sizeof(tk_pair), tk_pair_key))
        return false;
    list->count = count;
    return true;
}

/* In place: building the event elsewhere and copying it would stall the processor. */
TK_INLINE void write_event(takt_event *event, takt_event_kind kind, const tk_pair *pair) {
    memset(event, 0, sizeof *event);
    event->kind = (uint8_t)kind;
    event->response = (uint8_t)pair->response;
    event->actor = pair->older;
    event->other = pair->younger;
}

bool tk_list_pairs(tk_collision *collision, takt_actor actor, tk_event_array *listed) {
    if (!turn_pairs(collision)) return false;
    for (int as_older = 0; as_older < 2; as_older++) {
        tk_pair_list list = tk_all_pairs(collision);
        if (!as_older) list.items = collision->turned_pairs.items;
        for (size_t i = place_of(list, &(tk_pair){.older = actor});
             i < (size_t)list.count && list.items[i].older.serial == actor.serial; i++) {
            tk_pair pair = as_older ? list.items[i] : turned(list.items[i]);
            if (!TK_RESERVE(&collision->state->memory, listed, listed->count + 1)) return false;
            write_event(&listed->items[listed->count++], TAKT_EVENT_CONTACT_STAY, &pair);
        }
    }
    return true;
}

void tk_store_pairs(tk_collision *collision, const tk_pair *items, size_t count) {
    tk_columns *columns = &collision->state->columns;
    int64_t words = (int64_t)count * PAIR_WORDS;
    if (!tk_need(collision->state, tk_reserve(columns, TK_PAIRS, words))) return;
    if (count > 0) memcpy(columns->of[TK_PAIRS].words, items, count * sizeof *items);
    for (int32_t row = 0; row < words; row += TK_BLOCK) tk_touch(columns, TK_PAIRS, row);
    tk_set_body_count(collision, TK_PAIR_COUNT, (int64_t)count);
    collision->turned_pairs.count = 0;
}

/* A body that stayed in its safe range was not looked at, and has the fixtures that it had. */
TK_INLINE bool still_holds(const tk_collision *collision, const tk_pair *pair) {
    return pair->finder != TK_NO_SLOT && !tk_set_has(&collision->visited, pair->finder) &&
           tk_bit(&collision->state->columns, TK_DYNAMIC_BODIES, pair->finder);
}

/* Merges the last tick's pairs with those that were found. There is room for both in the list and in the events. */
static void merge_pairs(tk_collision *collision, tk_pair_list before, tk_pair_list now) {
    /* By whether it was a contact, and whether it is one. */
    static const takt_event_kind kinds[2][2] = {{[true] = TAKT_EVENT_CONTACT_ENTER},
                                                {TAKT_EVENT_CONTACT_EXIT, TAKT_EVENT_CONTACT_STAY}};
    static const tk_pair end = {.older.serial = INT32_MAX, .younger.serial = INT32_MAX};
    tk_pair *merged = collision->merged_pairs.items;
    takt_event *event = collision->early_events.items + collision->early_events.count;
    bool stays = collision->stays;
    for (int32_t i = 0, j = 0; i < before.count || j < now.count;) {
        const tk_pair *next[] = {i < before.count ? &before.items[i] : &end, j < now.count ? &now.items[j] : &end};
        bool had = tk_pair_key(next[0]) <= tk_pair_key(next[1]), found = tk_pair_key(next[1]) <= tk_pair_key(next[0]);
        const tk_pair *pair = next[found];
        bool has = still_holds(collision, pair) | found;
        write_event(event, kinds[had][has], pair);
        *merged = *pair;
        event += (had != has) | stays;
        merged += has;
        i += had, j += found;
    }
    collision->merged_pairs.count = (size_t)(merged - collision->merged_pairs.items);
    collision->early_events.count = (size_t)(event - collision->early_events.items);
}

static uint64_t rank_of(const void *event) {
    uint8_t kind = ((const takt_event *)event)->kind;
    return (uint64_t)(kind != TAKT_EVENT_CONTACT_EXIT) + (kind == TAKT_EVENT_CONTACT_STAY);
}

/* Within an actor, all exits come first, then the enters, then the stays. */
static void rank_events(tk_state *state, takt_event *events, size_t count) {
    for (size_t i = 1; i < count; i++) {
        int32_t serial = events[i].actor.serial;
        if (!((events[i - 1].actor.serial == serial) & (rank_of(&events[i - 1]) > rank_of(&events[i])))) continue;
        size_t first = i;
        while (first > 0 && events[first - 1].actor.serial == serial) first--;
        while (i + 1 < count && events[i + 1].actor.serial == serial) i++;
        tk_sort_or_spoil(state, events + first, i + 1 - first, sizeof *events, rank_of);
    }
}

void tk_update_pairs(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_pair_list before = tk_all_pairs(collision);
    tk_pairs *now = &collision->pairs;
    tk_event_array *events = &collision->early_events;
    if (before.count == 0 && now->count == 0) return;
    tk_sort_pairs(state, now);
    size_t most = (size_t)before.count + now->count, first = events->count;
    if (!tk_need(state, TK_RESERVE(&state->memory, &collision->merged_pairs, most) &&
                            TK_RESERVE(&state->memory, events, first + most)))
        return;
    merge_pairs(collision, before, (tk_pair_list){now->items, (int32_t)now->count});
    if (collision->merged_pairs.count > TAKT_MAX_BODY_PAIRS) state->columns.spoiled = TAKT_ERR_PILE;
    rank_events(state, events->items + first, events->count - first);
    tk_store_pairs(collision, collision->merged_pairs.items, collision->merged_pairs.count);
}
