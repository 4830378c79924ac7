/* Which pairs of dynamic bodies are to be pushed apart, and which are contacts afterwards. */
#include "collision/pairs.h"
#include "collision/disturb.h"
#include "collision/pair_contacts.h"

static bool copy_columns(tk_state *state, int column_of_x, tk_ids copies[2]) {
    TK_EACH_AXIS (axis) {
        const tk_column *column = &state->columns.of[column_of_x + axis];
        if (!tk_need(state, TK_RESERVE(&state->memory, &copies[axis], (size_t)column->capacity))) return false;
        memcpy(copies[axis].items, column->words, (size_t)column->capacity * sizeof(int32_t));
    }
    return true;
}

bool tk_pairs_begin(tk_collision *collision) {
    tk_state *state = collision->state;
    if (tk_body_count(collision, TK_SOCIAL_COUNT) == 0 || tk_body_count(collision, TK_DYNAMIC_COUNT) < 2) return false;
    bool any_pressed = tk_body_count(collision, TK_EVER_PRESSED_X) || tk_body_count(collision, TK_EVER_PRESSED_Y);
    return copy_columns(state, TAKT_FIELD_X, collision->starts) &&
           (!any_pressed || (copy_columns(state, TAKT_FIELD_VX, collision->start_speeds) &&
                             copy_columns(state, TK_CARRY_X, collision->start_carries)));
}

bool tk_is_ground_for(const tk_collision *collision, int32_t ground, int32_t other) {
    const tk_columns *columns = &collision->state->columns;
    const tk_record *upper = tk_dynamic_record(columns, other);
    return tk_dynamic_record(columns, ground)->response == TAKT_ONE_WAY && upper->response != TAKT_TRIGGER &&
           !upper->drop_through &&
           tk_start_figure(collision, other).box.high[TK_Y] <= tk_start_figure(collision, ground).box.low[TK_Y];
}

/* What holds between two dynamic bodies: TAKT_ONE_WAY only if one is ground for the other. */
TK_INLINE takt_response response_between(const tk_collision *collision, tk_id_pair ids) {
    const tk_record *a = tk_dynamic_record(&collision->state->columns, ids.a),
                    *b = tk_dynamic_record(&collision->state->columns, ids.b);
    if (ids.a == ids.b || !(a->mask & b->layer) || !(b->mask & a->layer)) return TAKT_RESPONSE_NONE;
    if (a->response == TAKT_ONE_WAY || b->response == TAKT_ONE_WAY)
        return tk_is_ground_for(collision, ids.a, ids.b) || tk_is_ground_for(collision, ids.b, ids.a)
                   ? TAKT_ONE_WAY
                   : TAKT_RESPONSE_NONE;
    return a->response == TAKT_SOLID && b->response == TAKT_SOLID ? TAKT_SOLID : TAKT_TRIGGER;
}

/* Candidates come by place, so their slots lie all over the columns. */
enum { LOOK_AHEAD = 8 };

TK_INLINE void prefetch_place(const tk_columns *columns, int32_t slot) {
    TK_PREFETCH(tk_dynamic_record(columns, slot));
    TK_PREFETCH(columns->of[TK_ACTOR_SERIAL].words + slot);
    TK_EACH_AXIS (axis) TK_PREFETCH(columns->of[TAKT_FIELD_X + axis].words + slot);
}

/* Moves the candidates that block each other to collision->overlaps if their boxes touch. Those that only touch count,
 * as a push from elsewhere may press them together. */
static void take_overlaps(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_id_pair *candidates = collision->candidates.items;
    tk_pairs *overlaps = &collision->overlaps;
    size_t kept = 0, taken = 0;
    for (size_t i = 0, count = collision->candidates.count; i < count; i++) {
        if (!tk_need(state, TK_RESERVE(&state->memory, overlaps, taken + 1))) break;
        tk_id_pair ids = candidates[i], later = candidates[i + LOOK_AHEAD < count ? i + LOOK_AHEAD : i];
        prefetch_place(&state->columns, later.a);
        prefetch_place(&state->columns, later.b);
        takt_response response = response_between(collision, ids);
        tk_figure a = tk_dynamic_figure(&state->columns, ids.a), b = tk_dynamic_figure(&state->columns, ids.b);
        bool blocks = (response == TAKT_SOLID || response == TAKT_ONE_WAY) & tk_boxes_touch(&a.box, &b.box);
        overlaps->items[taken] = tk_make_pair(&state->columns, ids.a, ids.b, response);
        candidates[kept] = ids;
        taken += blocks;
        kept += !blocks;
    }
    collision->candidates.count = kept;
    overlaps->count = taken;
    tk_sort_pairs(state, overlaps);
}

/* As with a trigger cell, an overlap that they start in counts only if it was no contact in the last tick. */
static bool crossed(const tk_collision *collision, const tk_pair *pair) {
    const tk_columns *columns = &collision->state->columns;
    tk_figure a = tk_dynamic_figure(columns, pair->older.slot), a_start = tk_start_figure(collision, pair->older.slot);
    tk_figure b = tk_dynamic_figure(columns, pair->younger.slot),
              b_start = tk_start_figure(collision, pair->younger.slot);
    int64_t move[2];
    TK_EACH_AXIS (axis)
        move[axis] = a.box.low[axis] - a_start.box.low[axis] - (b.box.low[axis] - b_start.box.low[axis]);
    return tk_passes_through(&a_start, move, &b_start) &&
           (!tk_overlaps(&a_start, &b_start) || !tk_had_pair(collision, pair));
}

/* One-way ground holds up a body that came from above and is not rising from it. */
static bool holds_up(const tk_collision *collision, int32_t lower, int32_t upper) {
    const tk_columns *columns = &collision->state->columns;
    return tk_get(columns, TAKT_FIELD_VY, upper) >= tk_get(columns, TAKT_FIELD_VY, lower) &&
           tk_is_ground_for(collision, lower, upper);
}

TK_INLINE bool is_flush(tk_span span) { return (span.low == 0) | (span.high == 0); }

/* Keeps the pair if it is a contact, and marks a body that stands on the other. */
static void keep_if_contact(tk_collision *collision, tk_pair pair) {
    tk_state *state = collision->state;
    tk_ids *supported = &collision->supported;
    tk_figure a = tk_dynamic_figure(&state->columns, pair.older.slot),
              b = tk_dynamic_figure(&state->columns, pair.younger.slot);
    tk_span x, y;
    bool in_row = tk_find_span(&a, &b, TK_X, &x), in_column = tk_find_span(&a, &b, TK_Y, &y);
    bool stands = (pair.response != TAKT_TRIGGER) & in_column & is_flush(y);
    int32_t slots[] = {pair.older.slot, pair.younger.slot}, upper = slots[y.low != 0];
    if (pair.response == TAKT_ONE_WAY) {
        if (!stands || !holds_up(collision, slots[y.low == 0], upper)) return;
        pair.response = TAKT_SOLID;
    }
    bool touches = stands | ((pair.response == TAKT_SOLID) & in_row & is_flush(x)) | (in_column & tk_span_holds(y, 0));
    if (!touches && !crossed(collision, &pair)) return;
    if (!tk_need(state, TK_PUSH(&state->memory, &collision->pairs, pair) && TK_PUSH(&state->memory, supported, upper)))
        return;
    supported->count -= !stands;
}

/* Most candidates are only near each other: their boxes end apart, and along some axis never overlapped. */
TK_INLINE bool may_be_contact(const tk_collision *collision, tk_id_pair ids) {
    const tk_column *position = &collision->state->columns.of[TAKT_FIELD_X];
    tk_figure a = tk_dynamic_figure(&collision->state->columns, ids.a),
              b = tk_dynamic_figure(&collision->state->columns, ids.b);
    bool may_cross = true;
    TK_EACH_AXIS (axis) {
        const int32_t *start = collision->starts[axis].items, *end = position[axis].words;
        int64_t back = ((int64_t)start[ids.a] - end[ids.a]) - ((int64_t)start[ids.b] - end[ids.b]);
        tk_span span = tk_box_span(&a.box, &b.box, axis);
        may_cross &= (span.low < tk_max(back, 0)) & (span.high > tk_min(back, 0));
    }
    return may_cross | tk_boxes_touch(&a.box, &b.box);
}

static void keep_contacts(tk_collision *collision) {
    for (size_t i = 0; i < collision->overlaps.count; i++) keep_if_contact(collision, collision->overlaps.items[i]);
    for (size_t i = 0; i < collision->candidates.count; i++) {
        tk_id_pair ids = collision->candidates.items[i];
        takt_response response = may_be_contact(collision, ids) ? response_between(collision, ids) : TAKT_RESPONSE_NONE;
        if (response != TAKT_RESPONSE_NONE)
            keep_if_contact(collision, tk_make_pair(&collision->state->columns, ids.a, ids.b, response));
    }
}

static bool can_go_on(tk_collision *collision) {
    if (collision->candidates.count + collision->overlaps.count > TAKT_MAX_BODY_PAIRS)
        collision->state->columns.spoiled = TAKT_ERR_PILE;
    return !collision->state->columns.spoiled;
}

void tk_pairs_resolve(tk_collision *collision) {
    collision->candidates.count = collision->overlaps.count = collision->pushes.count = 0;
    tk_find_candidates(collision);
    if (!can_go_on(collision)) return;
    take_overlaps(collision);
    tk_push_apart(collision);
    tk_find_candidates_of_pushed(collision);
    if (can_go_on(collision)) keep_contacts(collision);
}

/* Lapsing takes the ground away again, and is cheaper than a visit. It would end any other contacts too. */
void tk_ground_supported(tk_collision *collision) {
    tk_columns *columns = &collision->state->columns;
    for (size_t i = 0; i < collision->supported.count; i++) {
        int32_t slot = collision->supported.items[i];
        if (tk_get(columns, TAKT_FIELD_GROUNDED, slot)) continue;
        tk_put(columns, TAKT_FIELD_GROUNDED, slot, true);
        if (collision->any_fixtures || tk_bit(columns, TK_TOUCHING_BODIES, slot))
            tk_reset_range(collision, slot);
        else
            tk_put_bit(columns, TK_LAPSING_BODIES, slot, true);
    }
}
