#include "scene/input.h"
#include <string.h>

/* TK_HELD_BUTTONS holds a count, and then that many names in the order of their bytes. */
static int32_t held_count(const tk_columns *columns) { return tk_get(columns, TK_HELD_BUTTONS, 0); }
static takt_name held_at(const tk_columns *columns, int32_t index) {
    return tk_get(columns, TK_HELD_BUTTONS, index + 1);
}

bool tk_is_button(const char *text, size_t length) { return length > 0 && length <= TAKT_MAX_TEXT && text[0] != '$'; }

static bool names_a_button(const tk_atoms *atoms, takt_name name) {
    const tk_atom *text = tk_atom_of(atoms, TAKT_TEXT, name);
    return text && tk_is_button(text->data, text->size);
}

static bool name_before(const tk_atoms *atoms, takt_name a, takt_name b) {
    return strcmp(tk_text(atoms, a), tk_text(atoms, b)) < 0;
}

static bool button_before(const void *a, const void *b, const void *atoms) {
    return name_before(atoms, *(const takt_name *)a, *(const takt_name *)b);
}

static takt_status change(tk_state *state, takt_name button, bool held) {
    takt_status status = tk_entry_set(state, (tk_entry_key){TAKT_FIELD_INPUT, 0, button}, takt_bool(held));
    if (status == TAKT_OK)
        tk_raise(state, (takt_event){.kind = held ? TAKT_EVENT_PRESS : TAKT_EVENT_RELEASE, .name = button});
    return status;
}

static void list_button(tk_state *state, takt_name button) {
    tk_columns *columns = &state->columns;
    int32_t at = held_count(columns);
    tk_put(columns, TK_HELD_BUTTONS, 0, at + 1);
    for (; at > 0 && name_before(&state->atoms, button, held_at(columns, at - 1)); at--)
        tk_put(columns, TK_HELD_BUTTONS, at + 1, held_at(columns, at - 1));
    tk_put(columns, TK_HELD_BUTTONS, at + 1, button);
}

static void drop_released(tk_columns *columns) {
    int32_t kept = 0;
    for (int32_t i = 0, count = held_count(columns); i < count; i++)
        if (tk_input_held(columns, held_at(columns, i))) tk_put(columns, TK_HELD_BUTTONS, ++kept, held_at(columns, i));
    tk_put(columns, TK_HELD_BUTTONS, 0, kept);
}

takt_status tk_input_set(tk_state *state, takt_name button, bool held) {
    tk_columns *columns = &state->columns;
    if (!names_a_button(&state->atoms, button)) return TAKT_ERR_NAME;
    if (tk_input_held(columns, button) == held) return TAKT_OK;
    if (!tk_reserve(columns, TK_HELD_BUTTONS, held_count(columns) + 2) || !tk_reserve_events(state, 1))
        return TAKT_ERR_MEMORY;
    takt_status status = change(state, button, held);
    if (status != TAKT_OK) return status;
    if (held)
        list_button(state, button);
    else
        drop_released(columns);
    return TAKT_OK;
}

/* Gives each button its entry, which it then keeps, so that pressing it cannot fail. */
static bool reserve_entries(tk_state *state, const takt_name *buttons, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tk_entry_key key = {TAKT_FIELD_INPUT, 0, buttons[i]};
        if (tk_input_held(&state->columns, buttons[i])) continue;
        if (tk_entry_set(state, key, takt_bool(true)) != TAKT_OK) return false;
        tk_entry_set(state, key, takt_bool(false));
    }
    return true;
}

static void release_others(tk_state *state, const takt_name *buttons, size_t count) {
    size_t next = 0;
    for (int32_t i = 0; i < held_count(&state->columns); i++) {
        takt_name held = held_at(&state->columns, i);
        while (next < count && name_before(&state->atoms, buttons[next], held)) next++;
        if (next == count || buttons[next] != held) change(state, held, false);
    }
}

takt_status tk_input_hold(tk_state *state, takt_name *buttons, size_t count) {
    tk_columns *columns = &state->columns;
    for (size_t i = 0; i < count; i++)
        if (!names_a_button(&state->atoms, buttons[i])) return TAKT_ERR_NAME;
    if (!tk_state_sort(state, buttons, count, sizeof *buttons, button_before, &state->atoms) ||
        !tk_reserve(columns, TK_HELD_BUTTONS, (int64_t)count + 1) ||
        !tk_reserve_events(state, count + (size_t)held_count(columns)) || !reserve_entries(state, buttons, count))
        return TAKT_ERR_MEMORY;
    release_others(state, buttons, count);
    int32_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && buttons[i] == buttons[i - 1]) continue;
        if (!tk_input_held(columns, buttons[i])) change(state, buttons[i], true);
        tk_put(columns, TK_HELD_BUTTONS, ++listed, buttons[i]);
    }
    tk_put(columns, TK_HELD_BUTTONS, 0, listed);
    return TAKT_OK;
}
