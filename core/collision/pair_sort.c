/* Putting pairs of bodies in order of age, which a crowd needs twice a tick. */
#include "collision/pair_contacts.h"

/* Deals the pairs out by their older body into about twice as many buckets, which leaves them nearly in order. Returns
 * the dealt copy, or null if some buckets are too full for that or there is no memory. */
static const tk_pair *deal_pairs(tk_state *state, const tk_pair *pairs, size_t count) {
    enum { MOST_CROWDING = 4 };
    int64_t oldest = INT32_MAX, youngest = 0;
    for (size_t i = 0; i < count; i++) {
        oldest = tk_min(oldest, pairs[i].older.serial);
        youngest = tk_max(youngest, pairs[i].older.serial);
    }
    int shift = (int)tk_max(tk_highest_bit((uint64_t)(youngest - oldest) | 1) - tk_highest_bit(count) - 1, 0);
    size_t buckets = (size_t)((youngest - oldest) >> shift) + 1;
    if (!TK_RESERVE(&state->memory, &state->sort_space, count * sizeof *pairs + buckets * sizeof(uint32_t)))
        return NULL;
    void *room = state->sort_space.items;
    tk_pair *dealt = room;
    uint32_t *ends = memset(dealt + count, 0, buckets * sizeof *ends), sum = 0;
    uint64_t crowding = 0;
    for (size_t i = 0; i < count; i++) crowding += ends[(pairs[i].older.serial - oldest) >> shift]++;
    if (crowding > MOST_CROWDING * (uint64_t)count) return NULL;
    TK_UNROLLED
    for (size_t i = 0; i < buckets; i++) ends[i] = sum += ends[i];
    for (size_t i = count; i-- > 0;) dealt[--ends[(pairs[i].older.serial - oldest) >> shift]] = pairs[i];
    return dealt;
}

void tk_sort_pairs(tk_state *state, tk_pairs *pairs) {
    tk_pair *sorted = pairs->items;
    size_t count = pairs->count, kept = 0;
    if (count < 2) return;
    const tk_pair *from = deal_pairs(state, sorted, count);
    if (!from) {
        tk_sort_or_spoil(state, sorted, count, sizeof *sorted, tk_pair_key);
        from = sorted;
    }
    if (state->columns.spoiled) return;
    for (size_t i = 0; i < count; i++) {
        tk_pair next = from[i];
        size_t place = kept;
        while (place > 0 && tk_pair_key(&sorted[place - 1]) > tk_pair_key(&next)) place--;
        if (place > 0 && tk_pair_key(&sorted[place - 1]) == tk_pair_key(&next)) continue;
        for (size_t later = kept++; later > place; later--) sorted[later] = sorted[later - 1];
        sorted[place] = next;
    }
    pairs->count = kept;
}
