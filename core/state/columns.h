/* All state that changes, as pointer-free columns of int32. A column takes memory only once it is written, and reads
 * as its default past its end. Each write stamps its block with the clock, and equal stamps mean equal contents, so
 * hashing and copying pass over what has not changed. */
#ifndef TAKT_STATE_COLUMNS_H
#define TAKT_STATE_COLUMNS_H

#include "base/maths.h"
#include "state/fields.h"

enum { TK_BLOCK_SHIFT = 10, TK_BLOCK = 1 << TK_BLOCK_SHIFT, TK_ROW_STEP = 32 };

typedef struct tk_block {
    uint64_t stamp; /* 0 until written */
    uint64_t hashed_stamp, hash;
} tk_block;

typedef struct tk_column {
    int32_t *words;   /* aligned to a cache line */
    int32_t capacity; /* a multiple of TK_ROW_STEP */
    int32_t initial;
    tk_block *blocks;
    tk_block whole;
    void *allocation;
    uint8_t role, rows, type, subsystem; /* from the field table, for the loops over all columns */
} tk_column;

typedef struct tk_columns {
    tk_memory *memory;
    uint64_t clock;
    bool written;        /* since the tick was sealed */
    takt_status spoiled; /* why work was left undone, if any was: want of memory, or a limit */
    int used_count, actor_column_count;
    uint16_t used[TK_COLUMN_LIMIT]; /* the columns that have memory, first those with a row for each actor */
    tk_column of[TK_COLUMN_LIMIT];
} tk_columns;

void tk_columns_init(tk_columns *columns, tk_memory *memory);
void tk_columns_free(tk_columns *columns);

bool tk_column_grow(tk_columns *columns, int column, int64_t rows);

/* Makes room, so that writes to the first `rows` rows cannot fail. It may move the words. */
static inline bool tk_reserve(tk_columns *columns, int column, int64_t rows) {
    return rows <= columns->of[column].capacity || tk_column_grow(columns, column, rows);
}

static inline int32_t tk_get(const tk_columns *columns, int column, int32_t row) {
    const tk_column *from = &columns->of[column];
    return row < from->capacity ? from->words[row] : from->initial;
}

/* A column for x and the next one, for y. */
static inline takt_vec tk_get_vec(const tk_columns *columns, int x_column, int32_t row) {
    return (takt_vec){tk_get(columns, x_column, row), tk_get(columns, x_column + 1, row)};
}

/* Whoever writes `words` directly calls this for a row in each block that it changed. */
static inline void tk_touch(tk_columns *columns, int column, int32_t row) {
    tk_column *to = &columns->of[column];
    to->whole.stamp = to->blocks[row >> TK_BLOCK_SHIFT].stamp = columns->clock;
    columns->written = true;
}

/* Spoils the world if it needs memory and gets none; reserve first to refuse cleanly instead. */
static inline void tk_put(tk_columns *columns, int column, int32_t row, int32_t word) {
    if (tk_get(columns, column, row) == word) return;
    if (!tk_reserve(columns, column, (int64_t)row + 1)) {
        columns->spoiled = TAKT_ERR_MEMORY;
        return;
    }
    columns->of[column].words[row] = word;
    tk_touch(columns, column, row);
}

/* Reserves what tk_put() would need. */
static inline bool tk_prepare(tk_columns *columns, int column, int32_t row, int32_t word) {
    return word == columns->of[column].initial || tk_reserve(columns, column, (int64_t)row + 1);
}

typedef struct tk_assignment {
    int column;
    int32_t word;
} tk_assignment;

/* Checks the ranges of the fields, and reserves for them all. */
takt_status tk_prepare_all(tk_columns *columns, int32_t row, const tk_assignment *assignments, size_t count);
void tk_put_all(tk_columns *columns, int32_t row, const tk_assignment *assignments, size_t count);
/* Both of these. On failure nothing has changed. */
takt_status tk_assign(tk_columns *columns, int32_t row, const tk_assignment *assignments, size_t count);

static inline void tk_reset(tk_columns *columns, int column, int32_t row) {
    tk_put(columns, column, row, columns->of[column].initial);
}

static inline void tk_prefetch(const tk_columns *columns, int column, int32_t row) {
    if (row < columns->of[column].capacity) TK_PREFETCH(columns->of[column].words + row);
}

/* An actor's fields lie in as many cache lines as it has columns. Asking for them all at once saves a wait for each. */
void tk_prefetch_actor(const tk_columns *columns, int32_t slot);

/* Sets every row to the default. */
void tk_reset_column(tk_columns *columns, int column);

/* A column as a set of slots, 32 to a word. */
static inline bool tk_bit(const tk_columns *columns, int column, int32_t slot) {
    return (uint32_t)tk_get(columns, column, slot >> 5) >> (slot & 31) & 1;
}

static inline void tk_put_bit(tk_columns *columns, int column, int32_t slot, bool set) {
    uint32_t bit = UINT32_C(1) << (slot & 31), others = (uint32_t)tk_get(columns, column, slot >> 5) & ~bit;
    tk_put(columns, column, slot >> 5, (int32_t)(set ? others | bit : others));
}

/* The first slot in the set from `slot` on, or -1. */
int32_t tk_next_bit(const tk_columns *columns, int column, int32_t slot);

static inline uint64_t tk_block_stamp(const tk_columns *columns, int column, int32_t row) {
    const tk_column *from = &columns->of[column];
    return row < from->capacity ? from->blocks[row >> TK_BLOCK_SHIFT].stamp : 0;
}

/* A stamp for "now": every later write has a higher one. */
static inline uint64_t tk_columns_mark(tk_columns *columns) { return columns->clock++; }

/* Copying comes in two parts so that it can fail before it changes anything. Mark the world's columns first. */
bool tk_columns_reserve_like(tk_columns *to, const tk_columns *from);
void tk_columns_copy(tk_columns *to, const tk_columns *from);

#endif
