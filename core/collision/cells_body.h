/* The pass over whole solid cells, compiled once for each width of lanes. It loads a batch of bodies and the patch of 4
 * by 4 cells around each, moves them there, finds their next safe ranges, and stores them.
 * Positions count from the patch's corner. A set of columns or rows is a mask of the patch's bits. */
#include "collision/bodies.h"
#include "collision/lane_types.h"
#include "collision/lanes.h"

enum { PATCH = 4, PATCH_BITS = 0x0f0f0f0f, EVERY_ROW = 0x01010101, FARTHEST = 700000000 };

typedef int32_t batch_row[TK_CELL_BATCH];

typedef struct cell_work {
    batch_row low[2], size[2], speed[2], carry[2], on_hit[2], gain[2], max_fall;
    batch_row base[2]; /* the actor's position when its box is at the patch's corner */
    batch_row patch, clear, pressed, grounded;
    batch_row backward[2], window_corner[2], window[2];
    batch_row range_low[2], range_high[2];
    int32_t cell[2];
} cell_work;

TK_INLINE void load_body(const tk_collision *collision, const tk_plane *plane, tk_cell_batch *batch, cell_work *work,
                         int i) {
    const tk_columns *columns = &collision->state->columns;
    int32_t slot = batch->slots[i];
    const tk_record *record = tk_record_of(columns, slot);
    bool plain = (record->response != TAKT_TRIGGER) & (record->radius == 0) &
                 ((record->mask & plane->policy.layer) != 0) & ((record->layer & plane->policy.mask) != 0);
    TK_EACH_AXIS (axis) {
        int64_t position = columns->of[TAKT_FIELD_X + axis].words[slot],
                speed = columns->of[TAKT_FIELD_VX + axis].words[slot];
        int64_t low = position + record->offset[axis];
        /* The patch begins a little before where the move might take the body. */
        int64_t corner = tk_plane_cell(
            plane, axis, low - 1 - tk_min(tk_max(collision->top_gain[axis] - speed, 0) / 32, plane->cell[axis] - 1));
        int64_t inside = low - tk_plane_edge(plane, axis, corner);
        plain &= (uint64_t)(position + FARTHEST) < 2 * (uint64_t)FARTHEST;
        batch->corner[axis][i] = (int32_t)corner;
        work->low[axis][i] = (int32_t)inside;
        work->base[axis][i] = (int32_t)(position - inside);
        work->size[axis][i] = record->size[axis];
        work->speed[axis][i] = (int32_t)speed;
        work->carry[axis][i] = columns->of[TK_CARRY_X + axis].words[slot];
        work->on_hit[axis][i] = record->on_hit[axis];
    }
    batch->settled[i] = -(int32_t)plain;
    if (!tk_plane_has(plane, batch->corner[TK_X][i], batch->corner[TK_Y][i])) return;
    const uint8_t *rows = tk_plane_byte(plane, batch->corner[TK_X][i], batch->corner[TK_Y][i]);
    TK_PREFETCH(rows);
    TK_PREFETCH(rows + plane->strip_bytes);
}

TK_INLINE void load_gravity(const tk_collision *collision, const tk_cell_batch *batch, cell_work *work) {
    const tk_columns *columns = &collision->state->columns;
    for (int i = 0; i < batch->count; i++) {
        work->max_fall[i] = tk_get(columns, TAKT_FIELD_MAX_FALL, batch->slots[i]);
        TK_EACH_AXIS (axis) work->gain[axis][i] = tk_body_gain(collision, batch->slots[i], axis);
    }
}

TK_INLINE void load_patches(tk_collision *collision, tk_plane *plane, tk_cell_batch *batch, cell_work *work) {
    for (int i = 0; i < batch->count; i++)
        work->patch[i] = (int32_t)(tk_plane_window(plane, batch->corner[TK_X][i], batch->corner[TK_Y][i]) & PATCH_BITS);
    for (int i = 0; collision->more_than_cells && i < batch->count; i++) {
        takt_cell corner = {batch->corner[TK_X][i], batch->corner[TK_Y][i]};
        if (batch->settled[i] &&
            !tk_only_plain_cells(collision, plane, batch->slots[i], corner, (uint32_t)work->patch[i]))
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
    lanes patch = load(work->patch + at), settled = load(batch->settled + at), around[2], seed[2];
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
    store(work->clear + at, clear & settled);
    store(batch->settled + at, settled);
    store(batch->touched + at, touched);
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
        spent[axis] = weight * (taken[axis] >> coarse);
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
    lanes clear = load(work->clear + at);
    TK_EACH_AXIS (axis) {
        lanes length = lengths[axis] * work->cell[axis];
        lanes low = load(work->base[axis] + at) + start[axis] +
                    (load(work->backward[axis] + at) & (TK_WINDOW * work->cell[axis] - length));
        store(work->range_low[axis] + at, choose(clear, low, load(work->range_low[axis] + at)));
        store(work->range_high[axis] + at,
              choose(clear, low + length - load(work->size[axis] + at), load(work->range_high[axis] + at)));
    }
}

TK_INLINE void store_bodies(tk_collision *collision, const tk_cell_batch *batch, const cell_work *work) {
    tk_columns *columns = &collision->state->columns;
    uint32_t *lapsing = (uint32_t *)columns->of[TK_LAPSING_BODIES].words;
    int32_t all_pressed = 0;
    for (int i = 0; i < batch->count; i++) {
        if (!batch->settled[i]) continue;
        int32_t slot = batch->slots[i];
        TK_EACH_AXIS (axis) {
            columns->of[TAKT_FIELD_X + axis].words[slot] = work->base[axis][i] + work->low[axis][i];
            columns->of[TAKT_FIELD_VX + axis].words[slot] = work->speed[axis][i];
            columns->of[TK_CARRY_X + axis].words[slot] = work->carry[axis][i];
            columns->of[TK_RANGE_LOW_X + axis].words[slot] = work->range_low[axis][i];
            columns->of[TK_RANGE_HIGH_X + axis].words[slot] = work->range_high[axis][i];
        }
        columns->of[TAKT_FIELD_GROUNDED].words[slot] = work->grounded[i];
        uint32_t lapses = (work->clear[i] & (batch->touched[i] | batch->blockers[i])) != 0;
        lapsing[slot >> 5] = (lapsing[slot >> 5] & ~(UINT32_C(1) << (slot & 31))) | lapses << (slot & 31);
        all_pressed |= work->pressed[i];
    }
    tk_note_pressed(collision, all_pressed);
    for (int i = 0; (all_pressed || columns->of[TK_PRESSED].words) && i < batch->count; i++)
        if (batch->settled[i]) tk_put(columns, TK_PRESSED, batch->slots[i], work->pressed[i]);
    for (int i = 0; collision->more_than_cells && i < batch->count; i++)
        if (batch->settled[i]) tk_complete_range(collision, batch->slots[i], work->clear[i]);
}

static void pass_cells(tk_collision *collision, tk_plane *plane, tk_cell_batch *batch) {
    cell_work work;
    int count = batch->count, padded = (count + LANES - 1) / LANES * LANES;
    TK_EACH_AXIS (axis) work.cell[axis] = (int32_t)plane->cell[axis];
    /* The last body fills the last lanes too. */
    for (; batch->count < padded; batch->count++) batch->slots[batch->count] = batch->slots[count - 1];
    for (int i = 0; i < padded; i++) load_body(collision, plane, batch, &work, i);
    if (collision->gravity) load_gravity(collision, batch, &work);
    load_patches(collision, plane, batch, &work);
    for (int at = 0; at < padded; at += LANES) {
        if (collision->gravity)
            move_in_patches(batch, &work, at, true);
        else
            move_in_patches(batch, &work, at, false);
    }
    for (int i = 0; i < padded; i++) {
        uint64_t window = tk_plane_window(plane, work.window_corner[TK_X][i], work.window_corner[TK_Y][i]);
        work.window[0][i] = (int32_t)(uint32_t)window;
        work.window[1][i] = (int32_t)(uint32_t)(window >> 32);
    }
    int coarse = (int)tk_max(tk_highest_bit((uint64_t)(plane->cell[TK_X] | plane->cell[TK_Y])) - 13, 0);
    for (int at = 0; at < padded; at += LANES)
        if (bits_of(load(work.clear + at))) find_clear_ranges(batch, &work, at, coarse);
    batch->count = count;
    store_bodies(collision, batch, &work);
}
