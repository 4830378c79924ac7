#include "state/digest.h"
#include "state/entries.h"
#include <string.h>

static bool all_equal(const int32_t words[TK_ROW_STEP], int32_t word) {
    int32_t differences = 0;
    TK_UNROLLED
    for (int i = 0; i < TK_ROW_STEP; i++) differences |= words[i] ^ word;
    return differences == 0;
}

/* A bit for each row that is not at the default: bit k of word j for row 32k + j, which any processor packs quickly. */
static uint64_t hash_bools(const tk_state *state, int column, int32_t row) {
    const tk_column *from = &state->columns.of[column];
    size_t rows = (size_t)tk_min(TK_BLOCK, from->capacity - row) / TK_PACKED_WORDS;
    uint32_t packed[TK_PACKED_WORDS], defaults = from->initial ? UINT32_MAX >> (32 - rows) : 0;
    int32_t words[TK_PACKED_WORDS];
    state->hasher->pack_bools(from->words + row, rows, packed);
    for (int j = 0; j < TK_PACKED_WORDS; j++) words[j] = (int32_t)(packed[j] ^ defaults);
    return all_equal(words, 0)
               ? 0
               : tk_hash_term(column, row >> TK_BLOCK_SHIFT, tk_hash_words(state->hasher->bytes, words, TK_ROW_STEP));
}

/* Defaults at the block's end are left off, so neither a column's capacity nor a block of defaults shows. */
static uint64_t hash_block(const tk_state *state, int column, int32_t row) {
    const tk_column *from = &state->columns.of[column];
    if (from->type == TAKT_AS_BOOL) return hash_bools(state, column, row);
    const int32_t *words = from->words + row;
    size_t count = (size_t)tk_min(TK_BLOCK, from->capacity - row);
    while (count > 0 && words[count - 1] == from->initial && all_equal(words + count - TK_ROW_STEP, from->initial))
        count -= TK_ROW_STEP;
    while (count > 0 && words[count - 1] == from->initial) count--;
    if (count == 0) return 0;
    int32_t digests[TK_BLOCK];
    if (from->type != TAKT_AS_NUM && tk_atom_type((takt_field_type)from->type) != TAKT_NULL) {
        for (size_t i = 0; i < count; i++) digests[i] = tk_digest(&state->atoms, words[i]);
        words = digests;
    }
    return tk_hash_term(column, row >> TK_BLOCK_SHIFT, tk_hash_words(state->hasher->bytes, words, count));
}

static uint64_t block_hash(tk_state *state, int column, int32_t row) {
    tk_block *block = &state->columns.of[column].blocks[row >> TK_BLOCK_SHIFT];
    if (block->hashed_stamp != block->stamp)
        *block = (tk_block){block->stamp, block->stamp, hash_block(state, column, row)};
    return block->hash;
}

static uint64_t hash_column(tk_state *state, int column) {
    tk_column *from = &state->columns.of[column];
    if (from->whole.hashed_stamp == from->whole.stamp) return from->whole.hash;
    from->whole = (tk_block){from->whole.stamp, from->whole.stamp, 0};
    for (int32_t row = 0; row < from->capacity; row += TK_BLOCK) from->whole.hash += block_hash(state, column, row);
    return from->whole.hash;
}

void tk_digest_ahead(tk_state *state, int column, int32_t first, int32_t end) {
    if (state->next_tick_to_hash != tk_tick(state)) return;
    tk_columns_mark(&state->columns);
    for (int32_t row = first; row < end; row += TK_BLOCK) block_hash(state, column, row);
}

enum { EVENT_WORDS = 6, EVENTS_FIELD = 0 };

/* Slots stand for actors and maps, and digests for names: serials and ids are not stored paths. */
TK_INLINE void write_event(const takt_event *restrict event, int32_t *restrict words) {
    memcpy(words + 2, (const char *)event + offsetof(takt_event, map.serial), 4 * sizeof *words);
    words[0] = (int32_t)(event->kind | (uint32_t)event->response << 8 | (uint32_t)event->side << 16 |
                         (uint32_t)event->detail << 24);
    words[1] = event->actor.slot;
    words[2] = event->map.slot;
}

static void write_names(const tk_atoms *atoms, const takt_event *event, int32_t *words) {
    words[2] = tk_digest(atoms, event->name);
    words[3] = tk_digest(atoms, event->label);
    words[4] = 0; /* initialising `label` leaves the rest of its union unspecified */
}

/* Writes the next batch of events, and returns the end of its words. */
static int32_t *write_batch(const tk_atoms *atoms, const takt_event **next, const takt_event *end, int32_t *words) {
    const uint32_t usual = 1U << TAKT_EVENT_TILE_ENTER | 1U << TAKT_EVENT_TILE_EXIT | 1U << TAKT_EVENT_CONTACT_ENTER |
                           1U << TAKT_EVENT_CONTACT_EXIT;
    const takt_event *event = *next, *last = event + tk_min(end - event, TK_MAX_HASHED_WORDS / EVENT_WORDS);
    for (; event < last; event++) {
        write_event(event, words);
        if (TK_UNLIKELY(!(usual >> event->kind & 1))) {
            last += tk_is_stay(event) && last < end;
            if (tk_is_stay(event)) continue;
            write_names(atoms, event, words);
        }
        words += EVENT_WORDS;
    }
    *next = event;
    return words;
}

static uint64_t hash_events(const tk_state *state) {
    const tk_events *events = &state->events;
    int32_t words[TK_MAX_HASHED_WORDS], batch = 0;
    uint64_t sum = 0;
    if (events->first == events->all.count) return 0;
    for (const takt_event *next = events->all.items + events->first, *end = events->all.items + events->all.count;
         next < end;) {
        size_t count = (size_t)(write_batch(&state->atoms, &next, end, words) - words);
        if (count > 0) sum += tk_hash_term(EVENTS_FIELD, batch++, tk_hash_words(state->hasher->bytes, words, count));
    }
    return sum;
}

void tk_digest_state(tk_state *state, takt_hash *hash) {
    state->next_tick_to_hash = tk_tick(state) + 1;
    tk_columns_mark(&state->columns);
    for (int i = 0; i < state->columns.used_count; i++) {
        int column = state->columns.used[i];
        const tk_column *from = &state->columns.of[column];
        if (from->role == TK_STORED || from->role == TK_NAMING)
            hash->parts[from->subsystem] += hash_column(state, column);
    }
    for (int part = 0; part < TAKT_SUBSYSTEM_COUNT; part++)
        hash->parts[part] += tk_entries_hash(&state->columns, (takt_subsystem)part);
    hash->parts[TAKT_SUBSYSTEM_EVENTS] += hash_events(state);
}

uint64_t tk_digest_internals(tk_state *state) {
    uint64_t sum = tk_entries_hash(&state->columns, TAKT_SUBSYSTEM_COUNT);
    tk_columns_mark(&state->columns);
    for (int i = 0; i < state->columns.used_count; i++)
        if (state->columns.of[state->columns.used[i]].role == TK_SAVED)
            sum += hash_column(state, state->columns.used[i]);
    return sum;
}
