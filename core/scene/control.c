#include "scene/control.h"
#include "scene/drop.h"
#include "scene/input.h"

static const char *const button_names[TK_PAD_BUTTONS] = {"left", "right", "up", "down", "jump"};
enum { LONGEST_SUFFIX = sizeof ".right" };

static bool name_buttons(tk_state *state, const char *prefix, size_t length, tk_pad *pad) {
    char *text = tk_alloc(&state->memory, length + LONGEST_SUFFIX, 1);
    if (!text) return false;
    memcpy(text, prefix, length + 1);
    text[length] = '.';
    size_t start = length > 0 ? length + 1 : 0;
    bool named = true;
    for (int i = TK_PAD_BUTTONS - 1; i >= 0 && named; i--) {
        memcpy(text + start, button_names[i], strlen(button_names[i]) + 1);
        pad->buttons[i] = tk_intern_text(&state->atoms, text, strlen(text));
        named = pad->buttons[i] != 0;
    }
    tk_free(&state->memory, text, length + LONGEST_SUFFIX, 1);
    return named;
}

static takt_status prepare_pad(tk_controls *controls, takt_name input) {
    tk_state *state = controls->collision->state;
    if ((size_t)input < controls->pads.count && controls->pads.items[input].buttons[0]) return TAKT_OK;
    const char *prefix = tk_text(&state->atoms, input);
    size_t length = strlen(prefix);
    if (input && !tk_is_button(prefix, length + (length > 0 ? LONGEST_SUFFIX : 0))) return TAKT_ERR_NAME;
    if (!TK_RESERVE(&state->memory, &controls->pads, (size_t)input + 1)) return TAKT_ERR_MEMORY;
    while (controls->pads.count <= (size_t)input) controls->pads.items[controls->pads.count++] = (tk_pad){0};
    return name_buttons(state, prefix, length, &controls->pads.items[input]) ? TAKT_OK : TAKT_ERR_MEMORY;
}

/* A bit for each button of the pad that is held. */
static unsigned read_pad(const tk_controls *controls, takt_name input) {
    const tk_columns *columns = &controls->collision->state->columns;
    unsigned held = 0;
    for (int i = 0; i < TK_PAD_BUTTONS; i++)
        held |= (unsigned)tk_input_held(columns, controls->pads.items[input].buttons[i]) << i;
    return held;
}

static int is_held(unsigned held, int button) { return (int)(held >> button & 1); }

static int32_t word_after(const tk_columns *columns, int32_t slot, const tk_assignment *fields, size_t count,
                          int column) {
    for (size_t i = 0; i < count; i++)
        if (fields[i].column == column) return fields[i].word;
    return tk_get(columns, column, slot);
}

/* A jump button that is already held when a platformer starts to read it is no press. */
static void start_afresh(tk_controls *controls, int32_t slot, int32_t kind, takt_name input) {
    tk_columns *columns = &controls->collision->state->columns;
    tk_drop_end(controls->collision, slot);
    tk_put(columns, TK_JUMP_HELD, slot, kind == TAKT_PLATFORMER && is_held(read_pad(controls, input), TK_JUMP));
    tk_reset(columns, TK_COYOTE_LEFT, slot);
    tk_reset(columns, TK_BUFFER_LEFT, slot);
    tk_put_bit(columns, TK_CONTROLLED, slot, kind != TAKT_CONTROL_NONE);
}

takt_status tk_control_write(tk_controls *controls, int32_t slot, const tk_assignment *fields, size_t count) {
    tk_columns *columns = &controls->collision->state->columns;
    int32_t kind = word_after(columns, slot, fields, count, TAKT_FIELD_CONTROL_KIND);
    takt_name input = word_after(columns, slot, fields, count, TAKT_FIELD_CONTROL_INPUT);
    takt_status status = tk_prepare_all(columns, slot, fields, count);
    if (status == TAKT_OK) status = prepare_pad(controls, input);
    if (status != TAKT_OK) return status;
    if (!tk_reserve(columns, TK_CONTROLLED, slot / 32 + 1)) return TAKT_ERR_MEMORY;
    for (int column = TK_JUMP_HELD; column <= TK_DROP && kind == TAKT_PLATFORMER; column++)
        if (!tk_reserve(columns, column, slot + 1)) return TAKT_ERR_MEMORY;
    if (kind != tk_get(columns, TAKT_FIELD_CONTROL_KIND, slot) ||
        input != tk_get(columns, TAKT_FIELD_CONTROL_INPUT, slot))
        start_afresh(controls, slot, kind, input);
    tk_put_all(columns, slot, fields, count);
    return TAKT_OK;
}

takt_status tk_controls_recover(tk_controls *controls) {
    tk_columns *columns = &controls->collision->state->columns;
    takt_status status = TAKT_OK;
    for (int32_t slot = 0; slot < columns->of[TAKT_FIELD_CONTROL_KIND].capacity && status == TAKT_OK; slot++) {
        if (!tk_get(columns, TAKT_FIELD_CONTROL_KIND, slot)) continue;
        status = prepare_pad(controls, tk_get(columns, TAKT_FIELD_CONTROL_INPUT, slot));
        tk_put_bit(columns, TK_CONTROLLED, slot, true);
    }
    return status;
}

static void walk_top_down(tk_collision *collision, int32_t slot, unsigned held) {
    const int64_t half_root_two = INT64_C(6074001000), one = INT64_C(1) << 33;
    int x = is_held(held, TK_RIGHT) - is_held(held, TK_LEFT), y = is_held(held, TK_DOWN) - is_held(held, TK_UP);
    int32_t speed = tk_get(&collision->state->columns, TAKT_FIELD_CONTROL_SPEED, slot);
    if (x != 0 && y != 0) speed = (int32_t)tk_div_round(speed * half_root_two, one);
    tk_body_steer(collision, slot, (takt_vec){x * speed, y * speed});
}

/* A chance that is there while `open` is true and for the seconds in `field` after. Says whether it is there now. */
static bool lingers(tk_columns *columns, int32_t slot, int timer, takt_field field, bool open) {
    int32_t left = tk_get(columns, timer, slot);
    tk_put(columns, timer, slot,
           open ? tk_get(columns, field, slot) * TAKT_TICKS_PER_SECOND / TAKT_ONE : (int32_t)tk_max(left - 1, 0));
    return open || left > 0;
}

static void run_and_jump(tk_collision *collision, int32_t slot, unsigned held, bool pressed) {
    tk_columns *columns = &collision->state->columns;
    int x = is_held(held, TK_RIGHT) - is_held(held, TK_LEFT);
    tk_body_set_velocity(collision, slot, TK_X, x * tk_get(columns, TAKT_FIELD_CONTROL_SPEED, slot));
    tk_drop_continue(collision, slot);
    bool grounded = tk_get(columns, TAKT_FIELD_GROUNDED, slot);
    bool may_jump = lingers(columns, slot, TK_COYOTE_LEFT, TAKT_FIELD_CONTROL_COYOTE, grounded);
    bool wants_to = lingers(columns, slot, TK_BUFFER_LEFT, TAKT_FIELD_CONTROL_BUFFER, pressed);
    if (!may_jump || !wants_to) return;
    tk_reset(columns, TK_COYOTE_LEFT, slot);
    tk_reset(columns, TK_BUFFER_LEFT, slot);
    if (grounded && is_held(held, TK_DOWN) && tk_drop_begin(collision, slot)) return;
    tk_body_set_velocity(collision, slot, TK_Y, -tk_get(columns, TAKT_FIELD_CONTROL_JUMP, slot));
}

static void steer(tk_collision *collision, int32_t slot, unsigned held, bool paused) {
    tk_columns *columns = &collision->state->columns;
    bool has_body = tk_get(columns, TAKT_FIELD_KIND, slot);
    if (tk_get(columns, TAKT_FIELD_CONTROL_KIND, slot) == TAKT_TOP_DOWN) {
        if (has_body) walk_top_down(collision, slot, paused ? 0 : held);
        return;
    }
    bool pressed = is_held(held, TK_JUMP) && !tk_get(columns, TK_JUMP_HELD, slot);
    tk_put(columns, TK_JUMP_HELD, slot, is_held(held, TK_JUMP));
    if (paused) tk_reset(columns, TK_BUFFER_LEFT, slot);
    if (has_body) run_and_jump(collision, slot, paused ? 0 : held, pressed && !paused);
}

/* An actor that has ended leaves the set here. Neighbours mostly read the same pad. */
void tk_controls_tick(tk_controls *controls, bool paused) {
    tk_columns *columns = &controls->collision->state->columns;
    takt_name last_input = -1;
    unsigned held = 0;
    for (int32_t slot = 0; (slot = tk_next_bit(columns, TK_CONTROLLED, slot)) >= 0; slot++) {
        if (!tk_get(columns, TAKT_FIELD_CONTROL_KIND, slot)) {
            tk_put_bit(columns, TK_CONTROLLED, slot, false);
            continue;
        }
        takt_name input = tk_get(columns, TAKT_FIELD_CONTROL_INPUT, slot);
        if (input != last_input) held = read_pad(controls, input);
        last_input = input;
        steer(controls->collision, slot, held, paused);
    }
}
