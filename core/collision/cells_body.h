/* The pass over whole solid cells, compiled once for each width of lanes. It loads a batch of bodies and the patch of 4
 * by 4 cells around each, moves them there, finds their next safe ranges, and stores them.
 * Positions count from the patch's corner. A set of columns or rows is a mask of the patch's bits. */
#include "collision/bodies.h"
#include "collision/lane_types.h"
#include "collision/lanes.h"

enum { PATCH = 4, PATCH_BITS = 0x0f0f0f0f, EVERY_ROW = 0x01010101, FARTHEST = 700000000, LARGEST_PART = 1 << 26 };

typedef int32_t batch_row[TK_CELL_BATCH];

typedef struct cell_work {
    batch_row position[2], offset[2], size[2], speed[2], carry[2], on_hit[2], gain[2], max_fall;
    batch_row layer, mask, radius, response;
    batch_row low[2], base[2]; /* the box's corner in the patch, and the position when that is 0 */
    batch_row byte, strips[2][2];
    batch_row pressed, grounded;
    batch_row backward[2], window_corner[2], window[2];
    batch_row range_low[2], range_high[2];
    int32_t cell[2];
} cell_work;

TK_INLINE void load_bodies(const tk_columns *columns, const tk_cell_batch *batch, cell_work *restrict work) {
    const int32_t *position[] = {columns->of[TAKT_FIELD_X].words, columns->of[TAKT_FIELD_Y].words};
    const int32_t *speed[] = {columns->of[TAKT_FIELD_VX].words, columns->of[TAKT_FIELD_VY].words};
    const int32_t *carry[] = {columns->of[TK_CARRY_X].words, columns->of[TK_CARRY_Y].words};
    const tk_record *records = tk_record_of(columns, 0);
    for (size_t i = 0, count = (size_t)batch->count; i < count; i++) {
        size_t slot = (uint32_t)batch->slots[i];
        TK_EACH_AXIS (axis) {
            work->position[axis][i] = position[axis][slot];
            work->speed[axis][i] = speed[axis][slot];
            work->carry[axis][i] = carry[axis][slot];
            work->size[axis][i] = records[slot].size[axis];
            work->offset[axis][i] = records[slot].offset[axis];
            work->on_hit[axis][i] = records[slot].on_hit[axis];
        }
        work->layer[i] = (int32_t)records[slot].layer;
        work->mask[i] = (int32_t)records[slot].mask;
        work->radius[i] = records[slot].radius;
        work->response[i] = records[slot].response;
    }
}

TK_INLINE lanes is_within(lanes value, int32_t low, int32_t high) { return MASK(value > low) & MASK(value < high); }

/* The patch begins a little before where the move might take the body. Far from the map, where sums might overflow,
 * a body is left to the rules; its lane is still given numbers that are safe to work with. */
TK_INLINE void place_patches(const tk_collision *collision, const tk_plane *plane, tk_cell_batch *batch,
                             cell_work *work, int at) {
    lanes plain = MASK(load(work->response + at) != TAKT_TRIGGER) & MASK(load(work->radius + at) == 0) &
                  MASK((load(work->mask + at) & (int32_t)plane->policy.layer) != 0) &
                  MASK((load(work->layer + at) & (int32_t)plane->policy.mask) != 0);
    TK_EACH_AXIS (axis) {
        int32_t cell = work->cell[axis];
        lanes position = load(work->position[axis] + at), offset = load(work->offset[axis] + at);
        lanes near = is_within(position, -FARTHEST, FARTHEST) & is_within(offset, -LARGEST_PART, LARGEST_PART);
        lanes margin = least(most((int32_t)collision->top_gain[axis] - load(work->speed[axis] + at), all_lanes(0)) >> 5,
                             all_lanes(cell - 1)) +
                       1;
        lanes from = ((position & near) + (offset & near)) - ((int32_t)plane->origin[axis] - cell) - margin;
        plain &= near & MASK(from >= 0);
        from = most(from, all_lanes(0));
        lanes index = high_half(from, UINT32_MAX / (uint32_t)cell), inside = from - index * cell,
              short_by_one = MASK(inside >= cell);
        inside += margin - (short_by_one & cell);
        store(batch->corner[axis] + at, index - short_by_one - 1);
        store(work->low[axis] + at, inside);
        store(work->base[axis] + at, (position & near) - inside);
        store(work->size[axis] + at, least(load(work->size[axis] + at), all_lanes(LARGEST_PART)));
    }
    store(batch->settled + at, plain);
}

TK_INLINE int32_t four_rows(const uint8_t *rows) {
    return (int32_t)(rows[0] | (uint32_t)rows[1] << 8 | (uint32_t)rows[2] << 16 | (uint32_t)rows[3] << 24);
}

/* Where a window's bytes are in the plane, or 0 if it takes more care than that. */
TK_INLINE lanes window_byte(const tk_plane *plane, lanes x, lanes y) {
    lanes inside =
        is_within(x, -1, plane->size[TK_X] - (TK_WINDOW - 1)) & is_within(y, -1, plane->size[TK_Y] - (TK_WINDOW - 1));
    return ((((x & inside) >> 3) + 1) * (int32_t)plane->strip_bytes + y + TK_WINDOW) & inside;
}

/* Loads the first one or two halves of each body's window into work->window, as tk_plane_window() would. */
TK_INLINE void load_windows(tk_plane *plane, int count, batch_row corner[2], int halves, cell_work *restrict work) {
    const uint8_t *strips[] = {plane->bits, plane->bits + plane->strip_bytes};
    for (int at = 0; at < count; at += LANES)
        store(work->byte + at, window_byte(plane, load(corner[TK_X] + at), load(corner[TK_Y] + at)));
    for (int i = 0; plane->unbuilt && i < count; i++)
        if (work->byte[i] && !tk_plane_ready(plane, corner[TK_X][i], corner[TK_Y][i])) work->byte[i] = 0;
    for (size_t i = 0; i < (size_t)count; i++) {
        size_t byte = (uint32_t)work->byte[i];
        TK_UNROLLED
        for (int part = 0; part < 2 * halves; part++)
            work->strips[part / 2][part % 2][i] = four_rows(strips[part % 2] + byte + (size_t)part / 2 * 4);
    }
    for (int at = 0; at < count; at += LANES) {
        bit_lanes skipped = (bit_lanes)load(corner[TK_X] + at) & 7,
                  own = (((bit_lanes)all_lanes(256) >> skipped) - 1) * EVERY_ROW;
        for (int half = 0; half < halves; half++)
            store(work->window[half] + at,
                  (lanes)(((bit_lanes)load(work->strips[half][0] + at) >> skipped & own) |
                          ((bit_lanes)load(work->strips[half][1] + at) << (8 - skipped) & ~own)));
        for (uint32_t others = bits_of(MASK(load(work->byte + at) == 0)); others; others &= others - 1) {
            int i = at + tk_lowest_bit(others);
            uint64_t window = tk_plane_careful_window(plane, corner[TK_X][i], corner[TK_Y][i]);
            work->window[0][i] = (int32_t)(uint32_t)window;
            work->window[1][i] = (int32_t)(uint32_t)(window >> 32);
        }
    }
}

TK_INLINE void load_gravity(const tk_collision *collision, const tk_cell_batch *batch, cell_work *work) {
    const tk_columns *columns = &collision->state->columns;
    for (int i = 0; i < batch->count; i++) {
        work->max_fall[i] = tk_get(columns, TAKT_FIELD_MAX_FALL, batch->slots[i]);
        TK_EACH_AXIS (axis) work->gain[axis][i] = tk_body_gain(collision, batch->slots[i], axis);
    }
}

TK_INLINE void leave_out_the_rest(tk_collision *collision, const tk_plane *plane, tk_cell_batch *batch,
                                  const cell_work *work) {
    for (int i = 0; i < batch->count; i++) {
        takt_cell corner = {batch->corner[TK_X][i], batch->corner[TK_Y][i]};
        if (batch->settled[i] &&
            !tk_only_plain_cells(collision, plane, batch->slots[i], corner, (uint32_t)work->window[0][i] & PATCH_BITS))
            batch->settled[i] = false;
    }
}

/* The cell of the patch that holds a coordinate. */
typedef struct place {
    lanes index, start;
    lanes before, through; /* the columns or rows before it, and those with it too */
} place;

TK_INLINE place locate(lanes at, int32_t cell, int axis) {
    const int32_t line = axis == TK_X ? EVERY_ROW : 0x0f, step = axis == TK_X ? 1 : 8;
    place found = {all_lanes(0), all_lanes(0), all_lanes(0), all_lanes(0)};
    TK_UNROLLED
    for (int32_t i = 0; i < PATCH - 1; i++) {
        lanes past = MASK(at > cell * (i + 1) - 1);
        found.index -= past;
        found.start += past & cell;
        found.before |= past & line << step * i;
    }
    found.through = found.before << step | line;
    return found;
}

/* One axis of a body. */
typedef struct extent {
    lanes low, size, speed, carry, heading;
    place first, last; /* the cells that it overlaps */
    lanes cells;
} extent;

TK_INLINE void put_at(extent *body, lanes low, int32_t cell, int axis) {
    body->low = low;
    body->first = locate(low, cell, axis);
    body->last = locate(low + body->size - 1, cell, axis);
    body->cells = body->last.through & ~body->first.before;
}

/* Sweeps along an axis and returns the cells that blocked it. `across` is the patch within the body's breadth. */
TK_INLINE lanes sweep_cells(const cell_work *work, int at, int axis, bool gravity, lanes across, extent *body,
                            lanes *settled) {
    int32_t cell = work->cell[axis];
    lanes gain = gravity ? load(work->gain[axis] + at) : all_lanes(0), on_hit = load(work->on_hit[axis] + at);
    body->speed = load(work->speed[axis] + at);
    body->carry = load(work->carry[axis] + at);
    if (gravity) body->speed = gained(body->speed, gain, load(work->max_fall + at));
    lanes move = take_move(body->speed, &body->carry), to = body->low + move;
    /* One piece, at most one new line of cells, and all that it touches in the patch. */
    *settled &= MASK(most(move, -move) <= least(body->size, all_lanes(cell))) & MASK(to > 0) &
                MASK(most(to, body->low) + body->size < PATCH * cell);
    put_at(body, to, cell, axis);
    lanes blockers = across & body->cells, blocked = MASK(blockers != 0);
    put_at(body, choose(blocked, choose(MASK(move > 0), body->last.start - body->size, body->first.start + cell), to),
           cell, axis);
    body->speed = choose(
        blocked, (body->speed & MASK(on_hit == TAKT_KEEP)) | (-body->speed & MASK(on_hit == TAKT_BOUNCE)), body->speed);
    body->carry &= ~blocked;
    body->heading = body->speed + gain;
    return blockers;
}

/* The steady range, and the window in which to look for a clear one. Returns the lines that a clear one must hold. */
TK_INLINE lanes plan_ranges(const tk_cell_batch *batch, cell_work *work, int at, int axis, const extent *body) {
    int32_t cell = work->cell[axis];
    lanes high = body->low + body->size, into_first = body->low - body->first.start,
          into_last = high - body->last.start;
    lanes aligned = MASK(into_first == 0) | MASK(into_last == cell), position = load(work->base[axis] + at) + body->low;
    store(work->range_low[axis] + at, position - choose(aligned, all_lanes(1), least(into_first, into_last)));
    store(work->range_high[axis] + at, position + choose(aligned, all_lanes(1), cell - most(into_first, into_last)));
    /* It may touch what it is leaving, but not what it stays by or heads for. */
    place first = locate(body->low + MASK(body->heading <= 0), cell, axis),
          last = locate(high + MASK(body->heading < 0), cell, axis);
    lanes backward = MASK(body->heading < 0), corner = choose(backward, last.index - (TK_WINDOW - 1), first.index);
    store(work->backward[axis] + at, backward);
    store(work->window_corner[axis] + at, load(batch->corner[axis] + at) + corner);
    store(work->position[axis] + at, position);
    store(work->low[axis] + at, body->low);
    store(work->speed[axis] + at, body->speed);
    store(work->carry[axis] + at, body->carry);
    return last.through & ~first.before;
}

TK_INLINE lanes pressed_bits(const cell_work *work, int at, int axis, lanes touched, lanes before) {
    lanes on_hit = load(work->on_hit[axis] + at);
    lanes sides = (MASK((touched & before) != 0) & 1 << (TK_PRESSED_BACK + axis)) |
                  (MASK((touched & ~before) != 0) & 1 << (TK_PRESSED_FORWARD + axis));
    return (sides & MASK(on_hit != TAKT_BOUNCE)) |
           (MASK(sides != 0) & MASK(on_hit == TAKT_KEEP) & 1 << (TK_PRESSED_KEEPS + axis));
}

TK_INLINE void move_in_patches(tk_cell_batch *batch, cell_work *work, int at, bool gravity) {
    lanes patch = load(work->window[0] + at) & PATCH_BITS, settled = load(batch->settled + at), around[2], seed[2];
    extent body[2];
    TK_EACH_AXIS (axis) {
        body[axis].size = load(work->size[axis] + at);
        put_at(&body[axis], load(work->low[axis] + at), work->cell[axis], axis);
    }
    settled &= MASK((patch & body[TK_X].cells & body[TK_Y].cells) == 0);
    lanes blockers = sweep_cells(work, at, TK_X, gravity, patch & body[TK_Y].cells, &body[TK_X], &settled);
    blockers |= sweep_cells(work, at, TK_Y, gravity, patch & body[TK_X].cells, &body[TK_Y], &settled);
    TK_EACH_AXIS (axis) {
        const extent *one = &body[axis];
        around[axis] = locate(one->low + one->size, work->cell[axis], axis).through &
                       ~locate(one->low - 1, work->cell[axis], axis).before;
        seed[axis] = plan_ranges(batch, work, at, axis, one);
    }
    lanes at_sides = patch & around[TK_X] & body[TK_Y].cells, at_ends = patch & around[TK_Y] & body[TK_X].cells,
          touched = at_sides | at_ends;
    lanes before = body[TK_X].first.before | (body[TK_X].cells & body[TK_Y].first.before),
          clear = MASK((patch & seed[TK_X] & seed[TK_Y]) == 0);
    /* A steady range needs every contact to hold where the body is. */
    store(work->range_high[TK_X] + at, choose(MASK((blockers & ~touched) == 0), load(work->range_high[TK_X] + at),
                                              load(work->range_low[TK_X] + at)));
    store(work->pressed + at,
          (pressed_bits(work, at, TK_X, at_sides, before) | pressed_bits(work, at, TK_Y, at_ends, before)) & ~clear);
    store(work->grounded + at, MASK((at_ends & ~before) != 0) & 1);
    store(batch->clear + at, clear & settled);
    store(batch->settled + at, settled);
    store(batch->contacts + at, (touched | blockers) & settled);
    store(batch->blockers + at, blockers);
    store(batch->beside + at, ~body[TK_X].cells);
    store(batch->before + at, before);
}

TK_INLINE bit_lanes reverse_rows(bit_lanes rows) {
    rows = rows >> 16 | rows << 16;
    return (rows >> 8 & 0x00ff00ff) | (rows & 0x00ff00ff) << 8;
}

/* For each of four rows, how many cells are empty in a run from the side that the body comes from. */
TK_INLINE lanes run_lengths(bit_lanes rows, lanes backward) {
    bit_lanes right = rows, left = rows;
    TK_UNROLLED
    for (unsigned shift = 1; shift < TK_WINDOW; shift *= 2) {
        right |= right << shift & (0xffU << shift & 0xffU) * EVERY_ROW;
        left |= left >> shift & (0xffU >> shift) * EVERY_ROW;
    }
    bit_lanes empty = ~(bit_lanes)choose(backward, (lanes)left, (lanes)right);
    empty -= empty >> 1 & 0x55555555;
    empty = (empty & 0x33333333) + (empty >> 2 & 0x33333333);
    return (lanes)((empty + (empty >> 4)) & PATCH_BITS);
}

/* The widths of the empty rectangles, one for each height, from the window's corner behind the body. */
TK_INLINE void empty_widths(const cell_work *work, int at, lanes widths[2]) {
    lanes upward = load(work->backward[TK_Y] + at);
    bit_lanes behind = (bit_lanes)all_lanes(0);
    TK_UNROLLED
    for (int half = 0; half < 2; half++) {
        lanes turned = (lanes)reverse_rows((bit_lanes)load(work->window[!half] + at));
        bit_lanes rows = (bit_lanes)choose(upward, turned, load(work->window[half] + at)) | behind;
        rows |= rows << 8;
        rows |= rows << 16;
        behind = rows >> 24;
        widths[half] = run_lengths(rows, load(work->backward[TK_X] + at));
    }
}

/* Of the empty rectangles that hold the body, takes the one that it stays in the longest. */
TK_INLINE void find_clear_ranges(const tk_cell_batch *batch, cell_work *work, int at, int coarse) {
    lanes widths[2], start[2], taken[2], per_cell[2], spent[2], best = all_lanes(-1),
                                                                lengths[2] = {all_lanes(0), all_lanes(0)};
    empty_widths(work, at, widths);
    TK_EACH_AXIS (axis) {
        /* Times are distances multiplied by the other axis's speed, both made small enough for the product. */
        lanes speed = load(work->speed[!axis] + at), weight = least(most(speed, -speed) >> 9, all_lanes(4095)) + 1,
              low = load(work->low[axis] + at);
        start[axis] = (load(work->window_corner[axis] + at) - load(batch->corner[axis] + at)) * work->cell[axis];
        taken[axis] = choose(load(work->backward[axis] + at), start[axis] + TK_WINDOW * work->cell[axis] - low,
                             low + load(work->size[axis] + at) - start[axis]);
        per_cell[axis] = weight * (work->cell[axis] >> coarse);
        spent[axis] = weight * ((taken[axis] & load(batch->clear + at)) >> coarse);
    }
    TK_UNROLLED
    for (int32_t row = 0; row < TK_WINDOW; row++) {
        lanes width = widths[row / 4] >> row % 4 * 8 & 0xff;
        lanes time = least(width * per_cell[TK_X] - spent[TK_X], (row + 1) * per_cell[TK_Y] - spent[TK_Y]);
        lanes better = MASK(time >= best) & MASK(width * work->cell[TK_X] >= taken[TK_X]) &
                       MASK((row + 1) * work->cell[TK_Y] >= taken[TK_Y]);
        best = choose(better, time, best);
        lengths[TK_X] = choose(better, width, lengths[TK_X]);
        lengths[TK_Y] = choose(better, all_lanes(row + 1), lengths[TK_Y]);
    }
    lanes clear = load(batch->clear + at);
    TK_EACH_AXIS (axis) {
        lanes length = lengths[axis] * work->cell[axis];
        lanes low = load(work->base[axis] + at) + start[axis] +
                    (load(work->backward[axis] + at) & (TK_WINDOW * work->cell[axis] - length));
        store(work->range_low[axis] + at, choose(clear, low, load(work->range_low[axis] + at)));
        store(work->range_high[axis] + at,
              choose(clear, low + length - load(work->size[axis] + at), load(work->range_high[axis] + at)));
    }
}

TK_INLINE void store_bodies(tk_columns *columns, const tk_cell_batch *batch, const cell_work *work) {
    int32_t *position[] = {columns->of[TAKT_FIELD_X].words, columns->of[TAKT_FIELD_Y].words};
    int32_t *speed[] = {columns->of[TAKT_FIELD_VX].words, columns->of[TAKT_FIELD_VY].words};
    int32_t *carry[] = {columns->of[TK_CARRY_X].words, columns->of[TK_CARRY_Y].words};
    int32_t *low[] = {columns->of[TK_RANGE_LOW_X].words, columns->of[TK_RANGE_LOW_Y].words};
    int32_t *high[] = {columns->of[TK_RANGE_HIGH_X].words, columns->of[TK_RANGE_HIGH_Y].words};
    int32_t *grounded = columns->of[TAKT_FIELD_GROUNDED].words;
    for (size_t i = 0, count = (size_t)batch->count; i < count; i++) {
        size_t slot = (uint32_t)batch->slots[i];
        if (TK_UNLIKELY(!batch->settled[i])) continue;
        TK_EACH_AXIS (axis) {
            position[axis][slot] = work->position[axis][i];
            speed[axis][slot] = work->speed[axis][i];
            carry[axis][slot] = work->carry[axis][i];
            low[axis][slot] = work->range_low[axis][i];
            high[axis][slot] = work->range_high[axis][i];
        }
        grounded[slot] = work->grounded[i];
    }
}

TK_INLINE void store_pressed(tk_collision *collision, const tk_cell_batch *batch, const cell_work *work, int padded) {
    tk_columns *columns = &collision->state->columns;
    lanes any = all_lanes(0);
    int32_t sides[LANES], all = 0;
    for (int at = 0; at < padded; at += LANES) any |= load(work->pressed + at) & load(batch->settled + at);
    store(sides, any);
    for (int lane = 0; lane < LANES; lane++) all |= sides[lane];
    if (!all && !columns->of[TK_PRESSED].words) return;
    tk_note_pressed(collision, all);
    if (!tk_need(collision->state, tk_reserve(columns, TK_PRESSED, batch->slots[batch->count - 1] + 1))) return;
    for (int i = 0; i < batch->count; i++) {
        int32_t *pressed = &columns->of[TK_PRESSED].words[batch->slots[i]];
        *pressed = batch->settled[i] ? work->pressed[i] : *pressed;
    }
    for (int32_t row = batch->slots[0] & -TK_BLOCK; row <= batch->slots[batch->count - 1]; row += TK_BLOCK)
        tk_touch(columns, TK_PRESSED, row);
}

static void pass_cells(tk_collision *collision, tk_plane *plane, tk_cell_batch *batch) {
    cell_work work;
    int count = batch->count, padded = (count + LANES - 1) / LANES * LANES;
    TK_EACH_AXIS (axis) work.cell[axis] = (int32_t)plane->cell[axis];
    /* The last body fills the last lanes too. */
    for (; batch->count < padded; batch->count++) batch->slots[batch->count] = batch->slots[count - 1];
    load_bodies(&collision->state->columns, batch, &work);
    if (collision->gravity) load_gravity(collision, batch, &work);
    for (int at = 0; at < padded; at += LANES) place_patches(collision, plane, batch, &work, at);
    load_windows(plane, padded, batch->corner, 1, &work);
    if (collision->more_than_cells) leave_out_the_rest(collision, plane, batch, &work);
    for (int at = 0; at < padded; at += LANES) {
        if (collision->gravity)
            move_in_patches(batch, &work, at, true);
        else
            move_in_patches(batch, &work, at, false);
    }
    load_windows(plane, padded, work.window_corner, 2, &work);
    int coarse = (int)tk_max(tk_highest_bit((uint64_t)(plane->cell[TK_X] | plane->cell[TK_Y])) - 13, 0);
    for (int at = 0; at < padded; at += LANES)
        if (bits_of(load(batch->clear + at))) find_clear_ranges(batch, &work, at, coarse);
    batch->count = count;
    store_bodies(&collision->state->columns, batch, &work);
    store_pressed(collision, batch, &work, padded);
    for (int i = 0; collision->more_than_cells && i < count; i++)
        if (batch->settled[i]) tk_complete_range(collision, batch->slots[i], batch->clear[i]);
}
