#include "script/paths.h"
#include <string.h>

#define TAKT_FIELD(number, id, path, ...) [number] = {(path), sizeof(path) - 1},
static const takt_span patterns[TAKT_FIELD_LIMIT] = {
#include <takt/field_list.h>
};
#undef TAKT_FIELD

static takt_span after(takt_span text, size_t count) { return (takt_span){text.start + count, text.length - count}; }

static bool is_nested(takt_span text) {
    return text.length > 3 && text.start[0] == '$' && text.start[1] == '(' && text.start[text.length - 1] == ')';
}

/* The takt_event_field that "$actor" and the like stand for, or -1. */
static int event_field_of(takt_span text) {
    for (int field = 0; text.length > 0 && text.start[0] == '$' && field <= TAKT_EVENT_FIELD_CELL; field++) {
        const char *name = takt_event_field_name((takt_event_field)field);
        if (strlen(name) == text.length - 1 && memcmp(name, text.start + 1, text.length - 1) == 0) return field;
    }
    return -1;
}

static bool is_reference(takt_span text) { return is_nested(text) || event_field_of(text) >= 0; }

static bool read_whole(takt_span text, int64_t *whole) {
    bool negative = text.length > 0 && text.start[0] == '-';
    *whole = 0;
    for (size_t i = negative; i < text.length; i++) {
        if (text.start[i] < '0' || text.start[i] > '9') return false;
        *whole = *whole * 10 + (text.start[i] - '0');
        if (*whole > INT32_MAX) return false;
    }
    if (negative) *whole = -*whole;
    return text.length > (size_t)negative;
}

/* Takes what stands before the next dot; a dot within $(...) does not count. */
static takt_span take_segment(takt_span *text) {
    bool nests = text->length > 0 && text->start[0] == '$';
    size_t length = 0;
    for (int64_t open = 0; length < text->length && (open > 0 || text->start[length] != '.'); length++)
        if (nests) open += (text->start[length] == '(') - (text->start[length] == ')');
    takt_span segment = {text->start, length};
    *text = after(*text, length);
    return segment;
}

static bool take_name(takt_span *text, takt_span *name) {
    *name = take_segment(text);
    return is_reference(*name) || tk_is_name(name->start, name->length);
}

static bool is_coordinate(takt_span text) {
    int64_t whole;
    return is_nested(text) || read_whole(text, &whole);
}

static bool split_cell(takt_span text, takt_path_parts *parts) {
    parts->key = take_segment(&text);
    if (text.length == 0) return is_nested(parts->key) || event_field_of(parts->key) == TAKT_EVENT_FIELD_CELL;
    text = after(text, 1);
    parts->row = take_segment(&text);
    return text.length == 0 && is_coordinate(parts->key) && is_coordinate(parts->row);
}

static bool split_button(takt_span text, takt_path_parts *parts) {
    parts->key = text;
    while (take_name(&text, &(takt_span){0})) {
        if (text.length == 0) return true;
        text = after(text, 1);
    }
    return false;
}

static bool split_as(const char *pattern, takt_span text, takt_path_parts *parts) {
    for (; *pattern; pattern++) {
        if (*pattern == '#') return split_cell(text, parts);
        if (*pattern == '$' && parts->field == TAKT_FIELD_INPUT) return split_button(text, parts);
        if (*pattern == '*' || *pattern == '$' || *pattern == '%') {
            if (!take_name(&text, *pattern == '*' ? &parts->owner : &parts->key)) return false;
        } else {
            if (text.length == 0 || text.start[0] != *pattern) return false;
            text = after(text, 1);
        }
    }
    return text.length == 0;
}

/* Most patterns end in a letter, which rules them out at a glance. */
static bool may_match(takt_span pattern, takt_span text) {
    if (pattern.length == 0 || text.length < pattern.length) return false;
    char last = pattern.start[pattern.length - 1];
    return last == text.start[text.length - 1] || last == '$' || last == '%' || last == '#';
}

takt_status takt_path_split(takt_span text, takt_path_parts *parts) {
    if (!text.start || !parts) return TAKT_ERR_ARGUMENT;
    if (text.length > TAKT_MAX_TEXT) return TAKT_ERR_LIMIT;
    for (int field = 0; field < TAKT_FIELD_LIMIT; field++) {
        if (!may_match(patterns[field], text)) continue;
        takt_path_parts found = {.field = (takt_field)field};
        if (!split_as(patterns[field].start, text, &found)) continue;
        *parts = found;
        return TAKT_OK;
    }
    return TAKT_ERR_NO_PATH;
}

static takt_status compile(tk_pool *pool, takt_span text, int depth, takt_expr *expr);

static takt_status compile_part(tk_pool *pool, takt_span part, bool numeric, int depth, takt_expr *expr) {
    int64_t whole;
    if (part.length == 0) return TAKT_OK;
    if (is_reference(part)) return compile(pool, part, depth + 1, expr);
    if (numeric && read_whole(part, &whole)) return tk_pool_literal(pool, takt_integer(whole), expr);
    if (part.start[0] == '$') return TAKT_ERR_NO_PATH;
    takt_name name = tk_intern_text(&pool->state->atoms, part.start, part.length);
    return name ? tk_pool_literal(pool, takt_id_value(TAKT_TEXT, name), expr) : TAKT_ERR_MEMORY;
}

static takt_status compile(tk_pool *pool, takt_span text, int depth, takt_expr *expr) {
    if (depth > TAKT_MAX_EXPR_DEPTH) return TAKT_ERR_LIMIT;
    if (is_nested(text)) return compile(pool, (takt_span){text.start + 2, text.length - 3}, depth + 1, expr);
    takt_expr args[4] = {0};
    if (event_field_of(text) >= 0) {
        takt_status status = tk_pool_literal(pool, takt_integer(event_field_of(text)), args);
        return status == TAKT_OK ? tk_pool_make(pool, TAKT_OP_EVENT_FIELD, args, 1, expr) : status;
    }
    takt_path_parts parts;
    takt_status status = takt_path_split(text, &parts);
    if (status != TAKT_OK) return status;
    bool numeric = takt_field_describe(parts.field).key != TAKT_KEY_NAME;
    status = tk_pool_literal(pool, takt_integer(parts.field), &args[0]);
    if (status == TAKT_OK) status = compile_part(pool, parts.owner, false, depth, &args[1]);
    if (status == TAKT_OK) status = compile_part(pool, parts.key, numeric, depth, &args[2]);
    if (status == TAKT_OK) status = compile_part(pool, parts.row, true, depth, &args[3]);
    return status == TAKT_OK ? tk_pool_make(pool, TAKT_OP_PATH, args, TK_COUNT(args), expr) : status;
}

takt_status tk_path_compile(tk_pool *pool, takt_span text, takt_expr *expr) {
    size_t nodes = pool->nodes.count;
    takt_status status = compile(pool, text, 0, expr);
    if (status != TAKT_OK) tk_pool_truncate(pool, nodes);
    return status;
}

/* Text that is cut off at the buffer's end, and goes on being counted. */
typedef struct sink {
    char *buffer;
    size_t size, length;
} sink;

static void put(sink *to, char letter) {
    if (to->length + 1 < to->size) to->buffer[to->length] = letter;
    to->length++;
}

static void put_text(sink *to, const char *text) {
    while (*text) put(to, *text++);
}

static void put_whole(sink *to, int64_t whole) {
    if (whole < 0) put(to, '-');
    if (tk_abs(whole) >= 10) put_whole(to, tk_abs(whole) / 10);
    put(to, (char)('0' + tk_abs(whole) % 10));
}

static void put_name(sink *to, const tk_state *state, takt_owner kind, takt_path of) {
    const tk_columns *columns = &state->columns;
    if (!(kind == TAKT_OWNER_MAP ? tk_map_known(columns, of.map) : tk_actor_known(columns, of.actor))) return;
    bool fits = to->length < to->size;
    to->length += tk_label_text(&state->atoms, tk_roster_label(columns, kind, of.actor.slot),
                                fits ? to->buffer + to->length : NULL, fits ? to->size - to->length : 0);
}

size_t tk_path_text(const tk_state *state, takt_path path, char *buffer, size_t size) {
    takt_field_info info = takt_field_describe(path.field);
    sink to = {buffer, buffer ? size : 0, 0};
    for (const char *at = info.path; at && *at; at++) {
        if (*at == '*')
            put_name(&to, state, info.owner, path);
        else if (*at == '%')
            put_whole(&to, path.tile);
        else if (*at == '#')
            put_whole(&to, at[1] ? path.cell.x : path.cell.y);
        else if (*at != '$')
            put(&to, *at);
        else if (tk_field_is(&info, TAKT_IS_KEYED_BY_ACTOR))
            put_name(&to, state, TAKT_OWNER_ACTOR, (takt_path){.actor = path.subject});
        else if (tk_atom_of(&state->atoms, TAKT_TEXT, path.name))
            put_text(&to, tk_text(&state->atoms, path.name));
    }
    if (to.size > 0) buffer[to.length < size ? to.length : size - 1] = '\0';
    return to.length;
}
