/* Choosing the kind of a body's safe range, and storing it. */
#include "collision/range.h"

void tk_note_pressed(tk_collision *collision, int32_t pressed) {
    TK_EACH_AXIS (axis)
        if (pressed & tk_both_sides(axis)) tk_set_body_count(collision, TK_EVER_PRESSED_X + axis, true);
}

TK_INLINE tk_range stored_range(const tk_mover *mover) {
    const tk_columns *columns = &mover->collision->state->columns;
    tk_range stored = {.pressed = 0};
    TK_EACH_AXIS (axis) {
        stored.room[axis].low = columns->of[TK_RANGE_LOW_X + axis].words[mover->slot] - tk_mover_position(mover, axis);
        stored.room[axis].high =
            columns->of[TK_RANGE_HIGH_X + axis].words[mover->slot] - tk_mover_position(mover, axis);
    }
    return stored;
}

TK_INLINE void store_range(const tk_mover *mover, const tk_range *range) {
    const tk_columns *columns = &mover->collision->state->columns;
    TK_EACH_AXIS (axis) {
        int64_t position = tk_mover_position(mover, axis);
        columns->of[TK_RANGE_LOW_X + axis].words[mover->slot] = tk_saturate(position + range->room[axis].low);
        columns->of[TK_RANGE_HIGH_X + axis].words[mover->slot] = tk_saturate(position + range->room[axis].high);
    }
}

TK_INLINE void store_gains(tk_collision *collision, int32_t slot) {
    TK_EACH_AXIS (axis)
        if (collision->own_gains)
            tk_put(&collision->state->columns, TK_GAIN_X + axis, slot, tk_body_gain(collision, slot, axis));
}

TK_INLINE bool find_clear(tk_mover *mover, tk_range *found) {
    bool stays_grounded = mover->grounded && (int64_t)mover->velocity[TK_Y] + tk_mover_gain(mover, TK_Y) >= 0;
    *found = tk_unbounded_range();
    return !stays_grounded && !mover->overlapping && tk_find_clear_range(mover, NULL, found);
}

TK_INLINE bool find_steady(tk_mover *mover, tk_range *found) {
    return (mover->grounded && mover->collision->any_slopes && tk_find_ramp(mover, found)) ||
           tk_find_steady_range(mover, found);
}

void tk_leave_range(tk_mover *mover, bool touching, bool steady) {
    tk_collision *collision = mover->collision;
    tk_columns *columns = &collision->state->columns;
    tk_range found;
    if (columns->of[TK_RAMPS].words) tk_put_bit(columns, TK_RAMP_BODIES, mover->slot, false);
    bool wanted = !mover->stuck && collision->state->simd != TAKT_SIMD_REFERENCE &&
                  !tk_get(columns, TK_AT_WORLD_EDGE, mover->slot);
    bool clear = wanted && find_clear(mover, &found);
    if (!clear && !(wanted && steady && find_steady(mover, &found))) found = (tk_range){.pressed = 0};
    tk_note_pressed(collision, found.pressed);
    store_range(mover, &found);
    store_gains(collision, mover->slot);
    tk_put(columns, TK_PRESSED, mover->slot, found.pressed);
    tk_put_bit(columns, TK_LAPSING_BODIES, mover->slot, clear & touching);
}

void tk_complete_range(tk_collision *collision, int32_t slot, bool clear) {
    store_gains(collision, slot);
    if (collision->colliding.count == 1 && !collision->any_fixtures) return;
    tk_mover mover;
    tk_mover_load(&mover, collision, slot);
    tk_range found = stored_range(&mover);
    if (!clear || !tk_find_clear_range(&mover, collision->cell_plane, &found)) {
        found = stored_range(&mover);
        tk_keep_in_place(&mover, collision->cell_plane, &found);
    }
    store_range(&mover, &found);
}
