/* Contacts between bodies: the sorted list of the last tick, and the events that lead to this tick's. */
#include "collision/bodies.h"
#include "collision/contacts.h"

enum { PAIR_WORDS = sizeof(tk_pair) / sizeof(int32_t) };

tk_pair_list tk_all_pairs(const tk_collision *collision) {
    return (tk_pair_list){(const tk_pair *)collision->state->columns.of[TK_PAIRS].words,
                          tk_body_count(collision, TK_PAIR_COUNT)};
}

tk_pair tk_make_pair(const tk_columns *columns, int32_t a, int32_t b, takt_response response) {
    takt_actor first = tk_actor_at(columns, a), second = tk_actor_at(columns, b);
    bool in_order = first.serial < second.serial;
    return (tk_pair){in_order ? first : second, in_order ? second : first, (int32_t)response, TK_NO_SLOT};
}

static uint64_t key_of(const void *item) {
    const tk_pair *pair = item;
    return (uint64_t)pair->older.serial << 33 | (uint64_t)pair->younger.serial << 2 | (uint64_t)pair->response;
}

int64_t tk_compare_pairs(const tk_pair *a, const tk_pair *b) {
    return (key_of(a) > key_of(b)) - (key_of(a) < key_of(b));
}

static bool pair_before(const void *a, const void *b, const void *context) {
    (void)context;
    return key_of(a) < key_of(b);
}

static size_t place_of(tk_pair_list list, const tk_pair *pair) {
    return tk_lower_bound(list.items, (size_t)list.count, sizeof *pair, pair, pair_before, NULL);
}

bool tk_had_pair(const tk_collision *collision, const tk_pair *pair) {
    tk_pair_list had = tk_all_pairs(collision);
    size_t place = place_of(had, pair);
    return place < (size_t)had.count && key_of(&had.items[place]) == key_of(pair);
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
    if (!tk_sort_by_key(&state->memory, &state->sort_space, list->items, count, sizeof(tk_pair), key_of)) return false;
    list->count = count;
    return true;
}

bool tk_list_pairs(tk_collision *collision, takt_actor actor, tk_event_array *listed) {
    if (!turn_pairs(collision)) return false;
    for (int as_older = 0; as_older < 2; as_older++) {
        tk_pair_list list = tk_all_pairs(collision);
        if (!as_older) list.items = collision->turned_pairs.items;
        for (size_t i = place_of(list, &(tk_pair){.older = actor});
             i < (size_t)list.count && list.items[i].older.serial == actor.serial; i++) {
            tk_pair pair = as_older ? list.items[i] : turned(list.items[i]);
            if (!TK_PUSH(&collision->state->memory, listed, tk_pair_event(TAKT_EVENT_CONTACT_STAY, &pair)))
                return false;
        }
    }
    return true;
}

void tk_sort_pairs(tk_state *state, tk_pairs *pairs) {
    tk_sort_or_spoil(state, pairs->items, pairs->count, sizeof(tk_pair), key_of);
    size_t kept = 0;
    for (size_t i = 0; i < pairs->count; i++)
        if (kept == 0 || tk_compare_pairs(&pairs->items[kept - 1], &pairs->items[i]) != 0)
            pairs->items[kept++] = pairs->items[i];
    pairs->count = kept;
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

takt_event tk_pair_event(takt_event_kind kind, const tk_pair *pair) {
    return (takt_event){
        .kind = (uint8_t)kind, .response = (uint8_t)pair->response, .actor = pair->older, .other = pair->younger};
}

/* A body that stayed in its safe range was not looked at, and has the fixtures that it had. */
static bool still_holds(const tk_collision *collision, const tk_pair *pair) {
    return pair->finder != TK_NO_SLOT && !tk_set_has(&collision->visited, pair->finder) &&
           tk_bit(&collision->state->columns, TK_DYNAMIC_BODIES, pair->finder);
}

static void note(tk_collision *collision, takt_event_kind kind, const tk_pair *pair) {
    if (kind != TAKT_EVENT_CONTACT_EXIT) collision->merged_pairs.items[collision->merged_pairs.count++] = *pair;
    if (kind != TAKT_EVENT_CONTACT_STAY || collision->stays)
        collision->early_events.items[collision->early_events.count++] = tk_pair_event(kind, pair);
}

void tk_update_pairs(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_pair_list before = tk_all_pairs(collision);
    tk_pairs *now = &collision->pairs;
    if (before.count == 0 && now->count == 0) return;
    tk_sort_pairs(state, now);
    size_t old_count = (size_t)before.count, most = old_count + now->count;
    collision->merged_pairs.count = 0;
    if (!tk_need(state, TK_RESERVE(&state->memory, &collision->merged_pairs, most) &&
                            TK_RESERVE(&state->memory, &collision->early_events, collision->early_events.count + most)))
        return;
    for (size_t i = 0, j = 0; i < old_count || j < now->count;) {
        int64_t order = i == old_count ? 1 : j == now->count ? -1 : tk_compare_pairs(&before.items[i], &now->items[j]);
        if (order < 0)
            note(collision,
                 still_holds(collision, &before.items[i]) ? TAKT_EVENT_CONTACT_STAY : TAKT_EVENT_CONTACT_EXIT,
                 &before.items[i]);
        else
            note(collision, order == 0 ? TAKT_EVENT_CONTACT_STAY : TAKT_EVENT_CONTACT_ENTER, &now->items[j++]);
        i += order <= 0;
    }
    tk_store_pairs(collision, collision->merged_pairs.items, collision->merged_pairs.count);
}
