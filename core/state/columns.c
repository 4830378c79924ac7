#include "state/columns.h"
#include <string.h>

enum { LINE = 64, MOST_ROWS = INT32_MAX - TK_BLOCK };

static size_t block_count(int32_t capacity) { return ((size_t)capacity + TK_BLOCK - 1) >> TK_BLOCK_SHIFT; }

/* Large columns start at different offsets in their pages, or a loop over many would fight for the same cache sets. */
static size_t lead_bytes(int column, int32_t capacity) {
    return LINE + (capacity > TK_BLOCK ? (size_t)column * 5 % 64 * LINE : 0);
}

static uint64_t allocation_bytes(int column, int32_t capacity) {
    return lead_bytes(column, capacity) + (uint64_t)capacity * sizeof(int32_t) +
           block_count(capacity) * sizeof(tk_block);
}

void tk_columns_init(tk_columns *columns, tk_memory *memory) {
    memset(columns, 0, sizeof *columns);
    columns->memory = memory;
    columns->clock = 1;
    columns->written = true;
    for (int column = 0; column < TK_COLUMN_LIMIT; column++) {
        tk_column_info info = tk_column_describe(column);
        columns->of[column] = (tk_column){.initial = info.initial,
                                          .role = (uint8_t)info.role,
                                          .rows = (uint8_t)info.rows,
                                          .type = (uint8_t)info.type,
                                          .subsystem = (uint8_t)info.subsystem};
    }
}

static void release(tk_columns *columns, int column) {
    const tk_column *old = &columns->of[column];
    tk_free(columns->memory, old->allocation, (size_t)allocation_bytes(column, old->capacity), 1);
}

void tk_columns_free(tk_columns *columns) {
    for (int i = 0; i < columns->used_count; i++) release(columns, columns->used[i]);
}

static void fill(int32_t *words, int64_t count, int32_t word) {
    for (int64_t i = 0; i < count; i++) words[i] = word;
}

static void list_as_used(tk_columns *columns, int column) {
    int place = columns->of[column].rows == TK_ROWS_ACTOR ? columns->actor_column_count++ : columns->used_count;
    columns->used[columns->used_count++] = columns->used[place];
    columns->used[place] = (uint16_t)column;
}

static bool resize(tk_columns *columns, int column, int32_t capacity) {
    tk_column *old = &columns->of[column], grown = *old;
    if (allocation_bytes(column, capacity) > SIZE_MAX / 2) return false;
    grown.allocation = tk_alloc(columns->memory, (size_t)allocation_bytes(column, capacity), 1);
    if (!grown.allocation) return false;
    void *start = (char *)grown.allocation + lead_bytes(column, capacity) - (uintptr_t)grown.allocation % LINE;
    grown.words = start;
    grown.capacity = capacity;
    grown.blocks = memset(grown.words + capacity, 0, block_count(capacity) * sizeof(tk_block));
    fill(grown.words + old->capacity, capacity - old->capacity, grown.initial);
    if (old->allocation) {
        memcpy(grown.words, old->words, (size_t)old->capacity * sizeof(int32_t));
        memcpy(grown.blocks, old->blocks, block_count(old->capacity) * sizeof(tk_block));
        release(columns, column);
    } else {
        list_as_used(columns, column);
    }
    *old = grown;
    return true;
}

bool tk_column_grow(tk_columns *columns, int column, int64_t rows) {
    if (rows > MOST_ROWS) return false;
    int64_t wanted = tk_min(tk_max(rows, (int64_t)columns->of[column].capacity * 5 / 4), MOST_ROWS);
    return resize(columns, column, (int32_t)(tk_div_ceil(wanted, TK_ROW_STEP) * TK_ROW_STEP));
}

takt_status tk_prepare_all(tk_columns *columns, int32_t row, const tk_assignment *assignments, size_t count) {
    for (const tk_assignment *one = assignments; one < assignments + count; one++) {
        if (one->word == columns->of[one->column].initial) continue;
        if (one->column < TAKT_FIELD_LIMIT && !tk_word_fits((takt_field)one->column, one->word)) return TAKT_ERR_RANGE;
        if (!tk_reserve(columns, one->column, (int64_t)row + 1)) return TAKT_ERR_MEMORY;
    }
    return TAKT_OK;
}

void tk_put_all(tk_columns *columns, int32_t row, const tk_assignment *assignments, size_t count) {
    for (size_t i = 0; i < count; i++) tk_put(columns, assignments[i].column, row, assignments[i].word);
}

takt_status tk_assign(tk_columns *columns, int32_t row, const tk_assignment *assignments, size_t count) {
    takt_status status = tk_prepare_all(columns, row, assignments, count);
    if (status == TAKT_OK) tk_put_all(columns, row, assignments, count);
    return status;
}

void tk_prefetch_actor(const tk_columns *columns, int32_t slot) {
    for (int i = 0; i < columns->actor_column_count; i++) tk_prefetch(columns, columns->used[i], slot);
}

void tk_reset_column(tk_columns *columns, int column) {
    tk_column *to = &columns->of[column];
    fill(to->words, to->capacity, to->initial);
    for (int32_t row = 0; row < to->capacity; row += TK_BLOCK) tk_touch(columns, column, row);
}

int32_t tk_next_bit(const tk_columns *columns, int column, int32_t slot) {
    const tk_column *set = &columns->of[column];
    uint32_t wanted = UINT32_MAX << (slot & 31);
    for (int32_t row = slot >> 5; row < set->capacity; row++, wanted = UINT32_MAX)
        if ((uint32_t)set->words[row] & wanted) return row * 32 + tk_lowest_bit((uint32_t)set->words[row] & wanted);
    return -1;
}

bool tk_columns_reserve_like(tk_columns *to, const tk_columns *from) {
    for (int i = 0; i < from->used_count; i++) {
        int column = from->used[i];
        int32_t capacity = from->of[column].capacity;
        if (to->of[column].capacity < capacity && !resize(to, column, capacity)) return false;
    }
    return true;
}

static void copy_block(tk_column *to, const tk_column *from, int32_t row) {
    int64_t rows = tk_min(TK_BLOCK, to->capacity - row), present = tk_clamp(from->capacity - row, 0, rows);
    if (present > 0) memcpy(to->words + row, from->words + row, (size_t)present * sizeof(int32_t));
    fill(to->words + row + present, rows - present, to->initial);
}

void tk_columns_copy(tk_columns *to, const tk_columns *from) {
    for (int i = 0; i < to->used_count; i++) {
        int column = to->used[i];
        tk_column *target = &to->of[column];
        if (target->whole.stamp == from->of[column].whole.stamp) continue;
        target->whole.stamp = from->of[column].whole.stamp;
        for (int32_t row = 0; row < target->capacity; row += TK_BLOCK) {
            uint64_t stamp = tk_block_stamp(from, column, row);
            if (target->blocks[row >> TK_BLOCK_SHIFT].stamp == stamp) continue;
            target->blocks[row >> TK_BLOCK_SHIFT].stamp = stamp;
            copy_block(target, &from->of[column], row);
        }
    }
}
