/* Keeps the values that a trace's lines assign. */
#include "trace/format.h"
#include "trace/owner.h"
#include <stdlib.h>

th_state *th_state_create(void) { return th_alloc(1, sizeof(th_state)); }

static void empty_owner(th_owner *owner) {
    for (size_t i = 0; i < owner->values.entries.count; i++) th_free((char *)owner->values.entries.items[i].key);
    for (size_t i = 0; i < owner->rows.entries.count; i++) {
        th_cell_row *row = owner->rows.entries.items[i].value;
        th_free(row->runs.items);
        th_free(row);
    }
    th_table_free(&owner->values);
    th_table_free(&owner->rows);
    owner->is_alive = false;
}

void th_state_free(th_state *state) {
    if (!state) return;
    for (size_t i = 0; i < state->owners.entries.count; i++) {
        empty_owner(state->owners.entries.items[i].value);
        th_free(state->owners.entries.items[i].value);
    }
    th_table_free(&state->owners);
    th_words_free(&state->words);
    th_free(state->change.text.items);
    th_free(state->scratch.items);
    th_free(state);
}

size_t th_owner_kind_length(const char *path) {
    return th_starts_with(path, "actors.") || th_starts_with(path, "maps.") ? strcspn(path, ".") + 1 : 0;
}

static size_t prefix_length(const char *path) {
    size_t kind = th_owner_kind_length(path);
    const char *dot = kind ? strchr(path + kind, '.') : NULL;
    return dot ? (size_t)(dot + 1 - path) : 0;
}

static th_owner *find_owner(th_state *state, const char *path, size_t length) {
    th_owner *recent = state->recent;
    if (recent && strncmp(recent->prefix, path, length) == 0 && recent->prefix[length] == '\0') return recent;
    state->scratch.count = 0;
    th_put_bytes(&state->scratch, path, length);
    state->recent = th_table_get(&state->owners, th_text_string(&state->scratch));
    return state->recent;
}

static takt_path_parts split(const char *path) {
    takt_path_parts parts;
    return takt_path_split((takt_span){path, strlen(path)}, &parts) == TAKT_OK ? parts : (takt_path_parts){0};
}

takt_field th_field_of(const char *path) { return split(path).field; }

static int32_t coordinate(takt_span digits) {
    long long number = strtoll(digits.start, NULL, 10);
    return number < -INT32_MAX ? -INT32_MAX : number > INT32_MAX ? INT32_MAX : (int32_t)number;
}

/* Only paths of maps are split, since that is slow beside everything else that a line needs. */
static takt_path_parts split_cell(const char *path) {
    takt_path_parts parts = th_starts_with(path, "maps.") ? split(path) : (takt_path_parts){0};
    return parts.row.length ? parts : (takt_path_parts){0};
}

th_address th_state_address(th_state *state, const char *path) {
    size_t length = prefix_length(path);
    th_owner *owner = find_owner(state, path, length);
    takt_path_parts parts = split_cell(path);
    th_address address = {
        .owner = owner && owner->is_alive ? owner : NULL, .rest = path + length, .cells = parts.field};
    address.is_life = length && strcmp(address.rest, "alive") == 0;
    if (parts.field) address.cell = (takt_cell){coordinate(parts.key), coordinate(parts.row)};
    return address;
}

void th_put_path_kind(th_text *text, const char *path) {
    size_t length = prefix_length(path);
    if (length) th_put(text, th_starts_with(path, "maps.") ? "maps.*." : "actors.*.");
    takt_path_parts parts = split_cell(path);
    th_put_bytes(text, path + length,
                 parts.field ? (size_t)(parts.key.start - 1 - path) - length : strlen(path + length));
}

const char *th_state_default(th_state *state, takt_field field) {
    if (field == TAKT_FIELD_NONE) return "null";
    state->scratch.count = 0;
    th_put_default(&state->scratch, field);
    return th_word(&state->words, state->scratch.items, state->scratch.count);
}

static th_cell_row empty_row(takt_field field, int32_t y) {
    th_cell_row row = {.field = field, .y = y};
    snprintf(row.key, sizeof row.key, "%d.%d", (int)field, (int)y);
    return row;
}

const th_row *th_owner_row(const th_owner *owner, takt_field field, int32_t y) {
    static const th_row none;
    th_cell_row wanted = empty_row(field, y);
    const th_cell_row *row = th_table_get(&owner->rows, wanted.key);
    return row ? &row->runs : &none;
}

static bool set_cells(th_state *state, th_address address, const char *runs) {
    th_cell_row wanted = empty_row(address.cells, address.cell.y);
    th_cell_row *row = th_table_get(&address.owner->rows, wanted.key);
    if (!row) {
        row = th_alloc(1, sizeof *row);
        *row = wanted;
        th_table_add(&address.owner->rows, row->key)->value = row;
    }
    return th_row_apply(&row->runs, address.cell.x, runs, th_state_default(state, address.cells), &state->words);
}

static void set_value(th_owner *owner, const char *rest, const char *value) {
    enum { USUAL_VALUE = 12 };
    th_entry *entry = th_table_add(&owner->values, rest);
    size_t key_size = strlen(rest) + 1, size = strlen(value) + 1;
    if (!entry->value || size > USUAL_VALUE) {
        char *block = th_resize(entry->value ? (char *)entry->key : NULL, key_size + size + USUAL_VALUE, 1);
        entry->key = memcpy(block, rest, key_size);
        entry->value = block + key_size;
    }
    memcpy(entry->value, value, size);
}

/* Forgets the owners that have ended, once they are half of all. */
static void sweep(th_state *state) {
    if (state->ended * 2 <= state->owners.entries.count) return;
    th_table living = {0};
    for (size_t i = 0; i < state->owners.entries.count; i++) {
        th_owner *owner = state->owners.entries.items[i].value;
        if (owner->is_alive)
            th_table_add(&living, owner->prefix)->value = owner;
        else
            th_free(owner);
    }
    th_table_free(&state->owners);
    state->owners = living;
    state->ended = 0;
    state->recent = NULL;
}

static th_owner *begin_owner(th_state *state, const char *path, size_t length) {
    th_owner *owner = find_owner(state, path, length);
    if (owner) {
        state->ended--;
    } else {
        owner = th_alloc(1, sizeof *owner + length + 1);
        th_table_add(&state->owners, memcpy(owner->prefix, path, length))->value = owner;
    }
    owner->is_alive = true;
    return owner;
}

static bool apply_change(th_state *state, const char *path, const char *value) {
    th_address address = th_state_address(state, path);
    if (address.is_life && strcmp(value, "false") == 0) {
        if (address.owner) empty_owner(address.owner);
        state->ended += address.owner != NULL;
        return true;
    }
    if (!address.owner && (address.is_life || address.rest == path))
        address.owner = begin_owner(state, path, (size_t)(address.rest - path));
    if (!address.owner) return false;
    if (address.cells) return set_cells(state, address, value);
    set_value(address.owner, address.rest, value);
    return true;
}

bool th_state_apply(th_state *state, const th_trace_tick *tick, const char *file, th_problem *problem) {
    takt_span line;
    int64_t number = (int64_t)tick->line + 1;
    for (const char *at = tick->changes; th_next_line(&at, tick->events, &line); number++)
        if (!th_read_change(line, &state->change) || !apply_change(state, state->change.path, state->change.value))
            return th_fail(problem, (th_place){file, number > INT32_MAX ? 0 : (int)number, 1},
                           "the trace is damaged: this line is no change to the world, a map or an actor in it");
    sweep(state);
    return true;
}
