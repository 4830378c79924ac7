/* Choosing the kind of a body's safe range, and storing it. */
#include "collision/range.h"

void tk_note_pressed(tk_collision *collision, int32_t pressed) {
    TK_EACH_AXIS (axis)
        if (pressed & tk_both_sides(axis)) tk_set_body_count(collision, TK_EVER_PRESSED_X + axis, true);
}

/* Says whether the range is a clear one. A body that gets none has an empty range. */
TK_INLINE bool find_range(tk_mover *mover, bool steady, tk_range *found) {
    const tk_collision *collision = mover->collision;
    bool wanted = !mover->stuck && collision->state->simd != TAKT_SIMD_REFERENCE &&
                  !tk_get(&collision->state->columns, TK_AT_WORLD_EDGE, mover->slot);
    bool stays_grounded = mover->grounded && (int64_t)mover->velocity[TK_Y] + tk_mover_gain(mover, TK_Y) >= 0;
    if (wanted && !stays_grounded && tk_find_clear_range(mover, NULL, found)) return true;
    steady &= wanted;
    if (!(steady && mover->grounded && collision->any_slopes && tk_find_ramp(mover, found)) &&
        !(steady && tk_find_steady_range(mover, found)))
        *found = (tk_range){.pressed = 0};
    tk_note_pressed(mover->collision, found->pressed);
    return false;
}

void tk_leave_range(tk_mover *mover, bool touching, bool steady) {
    tk_collision *collision = mover->collision;
    tk_columns *columns = &collision->state->columns;
    tk_range found = {.pressed = 0};
    if (columns->of[TK_RAMPS].words) tk_put_bit(columns, TK_RAMP_BODIES, mover->slot, false);
    bool clear = find_range(mover, steady, &found);
    TK_EACH_AXIS (axis) {
        int64_t position = tk_mover_position(mover, axis);
        columns->of[TK_RANGE_LOW_X + axis].words[mover->slot] = tk_saturate(position + found.room[axis].low);
        columns->of[TK_RANGE_HIGH_X + axis].words[mover->slot] = tk_saturate(position + found.room[axis].high);
        if (collision->own_gains) tk_put(columns, TK_GAIN_X + axis, mover->slot, tk_mover_gain(mover, axis));
    }
    tk_put(columns, TK_PRESSED, mover->slot, found.pressed);
    tk_put_bit(columns, TK_LAPSING_BODIES, mover->slot, clear & touching);
}

void tk_complete_range(tk_collision *collision, int32_t slot, bool clear) {
    tk_columns *columns = &collision->state->columns;
    TK_EACH_AXIS (axis)
        if (collision->own_gains) tk_put(columns, TK_GAIN_X + axis, slot, tk_body_gain(collision, slot, axis));
    if (collision->colliding.count == 1 && !collision->any_fixtures) return;
    tk_mover mover;
    tk_range found = {.pressed = 0};
    tk_mover_load(&mover, collision, slot);
    if (!clear || !tk_find_clear_range(&mover, collision->cell_plane, &found))
        found = tk_range_in_place(&mover, collision->cell_plane);
    TK_EACH_AXIS (axis) {
        int64_t position = tk_mover_position(&mover, axis);
        int32_t *low = &columns->of[TK_RANGE_LOW_X + axis].words[slot],
                *high = &columns->of[TK_RANGE_HIGH_X + axis].words[slot];
        *low = (int32_t)tk_max(*low, position + found.room[axis].low);
        *high = (int32_t)tk_min(*high, position + found.room[axis].high);
    }
}
