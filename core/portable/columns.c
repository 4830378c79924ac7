/* The fields without a key: for each, its number and its words by slot, as runs of equal differences. */
#include "portable/parts.h"

/* Keyed fields are entries or cells, a slot is no word of its own, and caches are worked out again. */
static bool is_carried(int column) {
    tk_role role = tk_column_describe(column).role;
    if (role == TK_STORED)
        return takt_field_describe((takt_field)column).key == TAKT_KEY_NONE && column != TAKT_FIELD_SLOT &&
               column != TAKT_FIELD_MAP_SLOT;
    return role == TK_NAMING || (role == TK_SAVED && column != TK_TILE_START && column != TK_IDLE_SHAPES);
}

static int32_t rows_in_use(const tk_column *column) {
    int32_t rows = column->capacity;
    while (rows > 0 && column->words[rows - 1] == column->initial) rows--;
    return rows;
}

static void write_column(tk_writer *out, const int32_t *words, int32_t rows) {
    tk_write_number(out, rows);
    for (int32_t row = 0, end; row < rows; row = end) {
        int64_t difference = (int64_t)words[row] - (row > 0 ? words[row - 1] : 0);
        for (end = row + 1; end < rows && (int64_t)words[end] - words[end - 1] == difference;) end++;
        tk_write_number(out, 2 * difference + (end - row > 1));
        if (end - row > 1) tk_write_number(out, end - row);
    }
}

void tk_write_columns(tk_writer *out) {
    const tk_columns *columns = &out->world->state.columns;
    tk_write_number(out, rows_in_use(&columns->of[TK_ACTOR_SERIAL]));
    for (int column = 1; column < TK_COLUMN_LIMIT; column++) {
        int32_t rows = is_carried(column) ? rows_in_use(&columns->of[column]) : 0;
        if (rows == 0) continue;
        tk_write_number(out, column);
        write_column(out, columns->of[column].words, rows);
    }
    tk_write_number(out, 0);
}

static void read_column(tk_reader *in, int column, int32_t most_rows) {
    const int64_t widest = INT64_C(1) << 34;
    tk_columns *columns = &in->world->state.columns;
    tk_column_info info = tk_column_describe(column);
    takt_type atom = tk_atom_type(info.type);
    bool any_word = atom != TAKT_NULL || info.type == TAKT_AS_BITS;
    int64_t min = any_word ? INT32_MIN : info.min, max = any_word ? INT32_MAX : info.max, word = 0;
    int32_t rows = tk_read_int(in, 1, tk_max(most_rows, 1));
    if (!tk_require(in, rows <= most_rows) || !tk_require_memory(in, tk_reserve(columns, column, rows))) return;
    for (int32_t row = 0; row < rows && tk_reading(in);) {
        int64_t run = tk_read_number(in, -widest, widest), difference = tk_div_floor(run, 2);
        int32_t end = row + (run % 2 ? tk_read_int(in, 1, rows - row) : 1);
        for (; row < end && tk_require(in, word + difference >= min && word + difference <= max); row++) {
            word += difference;
            tk_put(columns, column, row, atom == TAKT_NULL ? (int32_t)word : tk_import_atom(in, atom, word));
        }
    }
}

/* The column that must be set in a slot for this one to be off its default there. */
static int prerequisite(int column, tk_rows rows) {
    takt_field_info info = takt_field_describe((takt_field)column);
    if (column == TAKT_FIELD_ALIVE || (column >= TK_ACTOR_SERIAL && column <= TK_ACTOR_END_TICK))
        return TK_ACTOR_SERIAL;
    if (column == TAKT_FIELD_MAP_ALIVE || (column >= TK_MAP_SERIAL && column <= TK_MAP_END_TICK)) return TK_MAP_SERIAL;
    if (tk_field_is(&info, TAKT_IS_OF_BODY) || (column >= TK_CARRY_X && column <= TK_AT_WORLD_EDGE))
        return TAKT_FIELD_KIND;
    if (tk_field_is(&info, TAKT_IS_OF_ANIMATOR) || (column >= TK_CLIP_PASSES && column <= TK_CLIP_LEFT))
        return TAKT_FIELD_CLIP;
    if ((column > TAKT_FIELD_MOTION && column <= TAKT_FIELD_POSE_ALPHA) || column == TK_MOTION_REGISTRY ||
        column == TK_MOTION_OFFSET)
        return TAKT_FIELD_MOTION;
    return tk_alive_field((takt_owner)rows);
}

static bool has_owners(const tk_columns *columns, int column) {
    const tk_column *words = &columns->of[column];
    if (words->rows != TK_ROWS_ACTOR && words->rows != TK_ROWS_MAP) return true;
    int needed = prerequisite(column, (tk_rows)words->rows);
    for (int32_t row = 0; row < words->capacity; row++)
        if (words->words[row] != words->initial && !tk_get(columns, needed, row)) return false;
    return true;
}

/* Serials order events, so no two may be equal, nor any that a later birth would get. */
static void check_serials(tk_reader *in, int column) {
    tk_state *state = &in->world->state;
    const tk_column *words = &state->columns.of[column];
    int32_t *serials = tk_read_scratch(in, words->capacity, sizeof *serials),
            births = tk_get(&state->columns, TK_BIRTHS, 0);
    size_t count = 0;
    for (int32_t row = 0; serials && row < words->capacity; row++)
        if (words->words[row]) serials[count++] = words->words[row];
    if (!serials || !tk_require_memory(in, tk_state_sort(state, serials, count, sizeof *serials, tk_word_before, NULL)))
        return;
    for (size_t i = 0; i < count; i++) tk_require(in, serials[i] <= births && (i == 0 || serials[i] > serials[i - 1]));
    in->scratch.top = (tk_arena_mark){0};
}

void tk_read_columns(tk_reader *in) {
    tk_state *state = &in->world->state;
    const int32_t most_rows[] = {[TK_ROWS_WORLD] = 1,
                                 [TK_ROWS_ACTOR] = tk_read_int(in, 0, TAKT_MAX_ACTORS),
                                 [TK_ROWS_MAP] = TAKT_MAX_MAPS,
                                 [TK_ROWS_OWN] = TAKT_MAX_ACTORS};
    for (int last = 0, column; (column = tk_read_int(in, 0, INT32_MAX)); last = column) {
        bool known = column < TK_COLUMN_LIMIT && tk_column_describe(column).role != TK_ROLE_NONE;
        if (tk_accept(in, known ? TAKT_OK : TAKT_ERR_VERSION) && tk_require(in, column > last && is_carried(column)))
            read_column(in, column, most_rows[state->columns.of[column].rows]);
    }
    for (int i = 0; i < state->columns.used_count; i++)
        tk_require(in, has_owners(&state->columns, state->columns.used[i]));
    check_serials(in, TK_ACTOR_SERIAL);
    check_serials(in, TK_MAP_SERIAL);
    if (tk_reading(in)) tk_accept(in, tk_roster_recover(state, TAKT_OWNER_ACTOR));
    if (tk_reading(in)) tk_accept(in, tk_roster_recover(state, TAKT_OWNER_MAP));
}
