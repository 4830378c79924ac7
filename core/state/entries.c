#include "state/entries.h"

enum { FEWEST_BUCKETS = 32 };
/* The rows of TK_ENTRY_COUNTS. Each sum takes two. */
enum { ROWS, FIRST_FREE, BUCKETS, SUMS, COUNT_ROWS = SUMS + 2 * (TAKT_SUBSYSTEM_COUNT + 1) };

static int32_t counter(const tk_columns *columns, int which) { return tk_get(columns, TK_ENTRY_COUNTS, which); }

static int list_column(takt_owner kind) { return TK_WORLD_ENTRIES + (int)kind; }

int32_t tk_entry_rows(const tk_columns *columns) { return counter(columns, ROWS); }

int32_t tk_first_entry(const tk_columns *columns, takt_owner kind, int32_t owner) {
    return tk_get(columns, list_column(kind), owner);
}

const tk_entry *tk_entry_at(const tk_columns *columns, int32_t row) {
    return (const tk_entry *)columns->of[TK_ENTRIES].words + (row - 1);
}

static tk_entry *edit(tk_columns *columns, int32_t row) {
    tk_touch(columns, TK_ENTRIES, (row - 1) * TK_ENTRY_WORDS);
    return (tk_entry *)columns->of[TK_ENTRIES].words + (row - 1);
}

/* Neighbouring owners get neighbouring buckets, which keeps a pass over many actors in the cache. */
static int32_t bucket_of(const tk_columns *columns, tk_entry_key key) {
    uint64_t hash = tk_mix((uint64_t)key.field << 32 | (uint32_t)key.key) + (uint32_t)key.owner;
    return (int32_t)(hash & (uint32_t)(counter(columns, BUCKETS) - 1));
}

static tk_entry_key key_of(const tk_entry *entry) { return (tk_entry_key){entry->field, entry->owner, entry->key}; }

static int32_t find(const tk_columns *columns, tk_entry_key key) {
    if (counter(columns, BUCKETS) == 0) return 0;
    int32_t row = tk_get(columns, TK_ENTRY_BUCKETS, bucket_of(columns, key));
    while (row) {
        const tk_entry *entry = tk_entry_at(columns, row);
        if (entry->key == key.key && entry->owner == key.owner && entry->field == key.field) break;
        row = entry->next_in_bucket;
    }
    return row;
}

takt_value tk_entry_default(int field) {
    takt_field_type type = tk_column_describe(field).type;
    if (type == TAKT_AS_BOOL) return takt_bool(false);
    return tk_atom_type(type) == TAKT_NULL ? takt_number(0) : takt_null();
}

static uint64_t join(int32_t low, int32_t high) { return (uint64_t)(uint32_t)high << 32 | (uint32_t)low; }

static bool holds_atom(int32_t type) { return type >= TAKT_TEXT; }

takt_value tk_entry_value(const tk_entry *entry) {
    if (holds_atom(entry->type)) return takt_id_value((takt_type)entry->type, entry->low);
    return (takt_value){.type = (takt_type)entry->type, .number = (int64_t)join(entry->low, entry->high)};
}

bool tk_entry_is_default(const tk_entry *entry) {
    return entry->low == 0 && entry->high == 0 && entry->type == (int32_t)tk_entry_default(entry->field).type;
}

takt_value tk_entry_get(const tk_columns *columns, tk_entry_key key) {
    int32_t row = find(columns, key);
    return row ? tk_entry_value(tk_entry_at(columns, row)) : tk_entry_default(key.field);
}

int32_t tk_entry_id(const tk_columns *columns, tk_entry_key key) {
    int32_t row = find(columns, key);
    return row ? tk_entry_at(columns, row)->low : 0;
}

uint64_t tk_entries_hash(const tk_columns *columns, takt_subsystem subsystem) {
    return join(counter(columns, SUMS + 2 * (int)subsystem), counter(columns, SUMS + 2 * (int)subsystem + 1));
}

/* Adds the entry's term to its sum, or takes it out. The keys of internal fields are plain numbers. */
static void account(tk_state *state, const tk_entry *entry, bool added) {
    if (tk_entry_is_default(entry)) return;
    takt_field_info info = takt_field_describe((takt_field)entry->field);
    takt_subsystem subsystem = info.path ? info.subsystem : TAKT_SUBSYSTEM_COUNT;
    int32_t words[] = {info.key == TAKT_KEY_NAME ? tk_digest(&state->atoms, entry->key) : entry->key, entry->type,
                       holds_atom(entry->type) ? tk_digest(&state->atoms, entry->low) : entry->low, entry->high};
    uint64_t term = tk_hash_term(entry->field, entry->owner, tk_hash_words(tk_hash_bytes, words, TK_COUNT(words)));
    uint64_t sum = tk_entries_hash(&state->columns, subsystem) + (added ? term : 0 - term);
    tk_put(&state->columns, TK_ENTRY_COUNTS, SUMS + 2 * (int)subsystem, (int32_t)(uint32_t)sum);
    tk_put(&state->columns, TK_ENTRY_COUNTS, SUMS + 2 * (int)subsystem + 1, (int32_t)(uint32_t)(sum >> 32));
}

static void link_bucket(tk_columns *columns, int32_t row) {
    tk_entry *entry = edit(columns, row);
    int32_t bucket = bucket_of(columns, key_of(entry));
    entry->next_in_bucket = tk_get(columns, TK_ENTRY_BUCKETS, bucket);
    tk_put(columns, TK_ENTRY_BUCKETS, bucket, row);
}

static void unlink_bucket(tk_columns *columns, int32_t row) {
    const tk_entry *entry = tk_entry_at(columns, row);
    int32_t bucket = bucket_of(columns, key_of(entry)), before = tk_get(columns, TK_ENTRY_BUCKETS, bucket);
    if (before == row) {
        tk_put(columns, TK_ENTRY_BUCKETS, bucket, entry->next_in_bucket);
        return;
    }
    while (tk_entry_at(columns, before)->next_in_bucket != row) before = tk_entry_at(columns, before)->next_in_bucket;
    edit(columns, before)->next_in_bucket = entry->next_in_bucket;
}

static bool make_room(tk_columns *columns, int list, int32_t owner) {
    int32_t rows = counter(columns, ROWS), buckets = counter(columns, BUCKETS);
    if (!tk_reserve(columns, TK_ENTRY_COUNTS, COUNT_ROWS) || !tk_reserve(columns, list, owner + 1) ||
        !tk_reserve(columns, TK_ENTRIES, ((int64_t)rows + 1) * TK_ENTRY_WORDS))
        return false;
    if (rows < buckets) return true;
    buckets = buckets ? buckets * 2 : FEWEST_BUCKETS;
    if (!tk_reserve(columns, TK_ENTRY_BUCKETS, buckets)) return false;
    tk_reset_column(columns, TK_ENTRY_BUCKETS);
    tk_put(columns, TK_ENTRY_COUNTS, BUCKETS, buckets);
    for (int32_t row = 1; row <= rows; row++)
        if (tk_entry_at(columns, row)->field) link_bucket(columns, row);
    return true;
}

/* A new row that holds the default, or 0. */
static int32_t insert(tk_columns *columns, tk_entry_key key) {
    int list = list_column((takt_owner)columns->of[key.field].rows);
    if (!make_room(columns, list, key.owner)) return 0;
    int32_t row = counter(columns, FIRST_FREE);
    if (row) {
        tk_put(columns, TK_ENTRY_COUNTS, FIRST_FREE, tk_entry_at(columns, row)->next_of_owner);
    } else {
        row = counter(columns, ROWS) + 1;
        tk_put(columns, TK_ENTRY_COUNTS, ROWS, row);
    }
    *edit(columns, row) = (tk_entry){key.field, key.owner, key.key, (int32_t)tk_entry_default(key.field).type,
                                     .next_of_owner = tk_get(columns, list, key.owner)};
    tk_put(columns, list, key.owner, row);
    link_bucket(columns, row);
    return row;
}

static void store(tk_entry *entry, takt_value value) {
    uint64_t bits = value.type == TAKT_NULL           ? 0
                    : holds_atom((int32_t)value.type) ? (uint64_t)value.id
                                                      : (uint64_t)value.number;
    entry->type = (int32_t)value.type;
    entry->low = (int32_t)(uint32_t)bits;
    entry->high = (int32_t)(uint32_t)(bits >> 32);
}

takt_status tk_entry_set(tk_state *state, tk_entry_key key, takt_value value) {
    tk_entry wanted = {.field = key.field};
    store(&wanted, value);
    int32_t row = find(&state->columns, key);
    if (!row && tk_entry_is_default(&wanted)) return TAKT_OK;
    if (!row) row = insert(&state->columns, key);
    if (!row) return TAKT_ERR_MEMORY;
    const tk_entry *entry = tk_entry_at(&state->columns, row);
    if (entry->type == wanted.type && entry->low == wanted.low && entry->high == wanted.high) return TAKT_OK;
    account(state, entry, false);
    store(edit(&state->columns, row), value);
    account(state, entry, true);
    return TAKT_OK;
}

/* An entry keeps its row, so putting a value back cannot fail. */
takt_status tk_entry_set_both(tk_state *state, tk_entry_key key, takt_value value, tk_entry_key other_key,
                              takt_value other_value) {
    takt_value before = tk_entry_get(&state->columns, key);
    takt_status status = tk_entry_set(state, key, value);
    if (status == TAKT_OK) status = tk_entry_set(state, other_key, other_value);
    if (status != TAKT_OK) tk_entry_set(state, key, before);
    return status;
}

void tk_entries_drop(tk_state *state, takt_owner kind, int32_t owner) {
    tk_columns *columns = &state->columns;
    for (int32_t row = tk_first_entry(columns, kind, owner), next; row; row = next) {
        next = tk_entry_at(columns, row)->next_of_owner;
        account(state, tk_entry_at(columns, row), false);
        unlink_bucket(columns, row);
        *edit(columns, row) = (tk_entry){.next_of_owner = counter(columns, FIRST_FREE)};
        tk_put(columns, TK_ENTRY_COUNTS, FIRST_FREE, row);
    }
    tk_reset(columns, list_column(kind), owner);
}
