/* The stage of the pass over cells that moves boxes within their patches, and finds their contacts and steady ranges.
 * It takes the same steps as move.c, sweep.c, touch.c and range.c, on sets of whole cells. */
#include "collision/cell_group.h"

/* The line of the patch that holds a coordinate. */
typedef struct line {
    lanes index, start;
    lanes before, through; /* the lines before it, and those with it too */
} line;

TK_INLINE int line_step(int axis) { return axis == TK_X ? 1 : 8; }

TK_INLINE line locate(const grid_axis *grid, int axis, lanes at) {
    lanes second = MASK(at > grid->ends[0]), third = MASK(at > grid->ends[1]), fourth = MASK(at > grid->ends[2]);
    line found = {.index = -second - third - fourth};
    found.start = found.index * grid->cell;
    found.before = (second & grid->lines[0]) | (third & grid->lines[1]) | (fourth & grid->lines[2]);
    found.through = shifted_left(found.before, line_step(axis)) | grid->lines[0];
    return found;
}

TK_INLINE lanes lines_between(const grid_axis *grid, int axis, lanes low, lanes high) {
    return locate(grid, axis, high).through & ~locate(grid, axis, low).before;
}

TK_INLINE lanes lines_under(const grid_axis *grid, int axis, const body_axis *body) {
    return lines_between(grid, axis, body->low, body->low + body->size - 1);
}

TK_INLINE lanes hits_with(const cell_group *group, int axis, takt_on_hit on_hit) {
    int32_t unit = word_of_bytes(0, axis == TK_X, axis == TK_Y, 0);
    return MASK((group->options & 3 * unit) == (int32_t)on_hit * unit);
}

/* Returns the cells that blocked it, of those that lie across its way. */
TK_INLINE lanes sweep_cells(const grid_axis *grid, int axis, cell_group *group, lanes across) {
    body_axis *body = &group->along[axis];
    lanes forward = MASK(body->move > 0), to = body->low + body->move;
    line lead = locate(grid, axis, to + ((body->size - 1) & forward));
    lanes blockers = across & (lead.through ^ lead.before), free = MASK(blockers == 0);
    lanes low = choose(free, to, lead.start + choose(forward, -body->size, grid->cell));
    body->position += low - body->low;
    body->low = low;
    body->speed = choose(free | hits_with(group, axis, TAKT_KEEP), body->speed,
                         -body->speed & hits_with(group, axis, TAKT_BOUNCE));
    body->carry &= free;
    return blockers;
}

/* The lines around a body that has moved. */
typedef struct surroundings {
    lanes first, last, before; /* the indices of those that it overlaps, and the lines before these */
    lanes under, touched;
    lanes needed; /* a clear range must hold these */
} surroundings;

/* Also gives the body its steady range, and the window in which to look for a clear one. */
TK_INLINE surroundings survey_axis(const grid_axis *grid, int axis, body_axis *body, lanes gain) {
    lanes high = body->low + body->size, heading = body->speed + gain;
    line first = locate(grid, axis, body->low), last = locate(grid, axis, high - 1);
    lanes into_first = body->low - first.start, into_last = high - last.start;
    lanes flush_back = MASK(into_first == 0), flush_forward = MASK(into_last == grid->cell),
          flush = flush_back | flush_forward;
    body->range_low = body->position - choose(flush, all_lanes(1), least(into_first, into_last));
    body->range_high = body->position + choose(flush, all_lanes(1), grid->cell - most(into_first, into_last));

    /* It may touch what it is leaving, but not what it stays by or heads for. */
    body->backward = MASK(heading < 0);
    lanes needs_back = flush_back & ~MASK(heading > 0), needs_forward = flush_forward & ~body->backward;
    lanes first_held = first.index + needs_back, last_held = last.index - needs_forward;
    body->window = body->corner + choose(body->backward, last_held - (TK_WINDOW - 1), first_held);
    body->lines_held = last_held - first_held + 1;

    lanes under = last.through & ~first.before, back = shifted_right(under, line_step(axis)),
          forward = shifted_left(under, line_step(axis));
    return (surroundings){first.index,
                          last.index,
                          first.before,
                          under,
                          .touched = under | (back & flush_back) | (forward & flush_forward),
                          .needed = under | (back & needs_back) | (forward & needs_forward)};
}

TK_INLINE lanes pressed_bits(const cell_group *group, int axis, lanes touched, lanes before) {
    lanes sides = (~MASK((touched & before) == 0) & 1 << (TK_PRESSED_BACK + axis)) |
                  (~MASK((touched & ~before) == 0) & 1 << (TK_PRESSED_FORWARD + axis));
    return (sides & ~hits_with(group, axis, TAKT_BOUNCE)) |
           (~MASK(sides == 0) & hits_with(group, axis, TAKT_KEEP) & 1 << (TK_PRESSED_KEEPS + axis));
}

/* The triggers are its second kind, and its tiles are yet to be named. */
TK_INLINE void pack_patch(const grid_axis grid[2], const cell_group *group, const surroundings around[2],
                          lanes contacts, lanes triggers, lanes patch[TK_PATCH_WORDS]) {
    patch[0] = shifted_left(group->along[TK_X].corner + grid[TK_X].first, TK_CORNER_SHIFT);
    patch[1] = shifted_left(group->along[TK_Y].corner + grid[TK_Y].first, TK_CORNER_SHIFT) |
               around[TK_X].first << TK_FIRST_COLUMN | around[TK_X].last << TK_LAST_COLUMN |
               around[TK_Y].first << TK_FIRST_ROW | (~MASK(triggers == 0) & 2 << TK_TRIGGER_KINDS);
    patch[2] = contacts | shifted_left(triggers, 4);
}

/* Returns the cells that it met on the way. Unless `varied`, all cells are solid and all gains the same. */
TK_INLINE lanes move_in_patch(const grid_axis grid[2], cell_group *group, bool varied, lanes patch[TK_PATCH_WORDS]) {
    lanes none = all_lanes(0), all = group->window[0] & TK_PATCH_CELLS, solid = varied ? group->solid : all;
    lanes triggers = varied ? group->triggers : none, one_way = varied ? group->one_way : none;
    lanes gain[2] = {varied ? group->gain[TK_X] : grid[TK_X].gain, varied ? group->gain[TK_Y] : grid[TK_Y].gain};
    body_axis *x = &group->along[TK_X], *y = &group->along[TK_Y];
    lanes rows = lines_under(&grid[TK_Y], TK_Y, y), start = lines_under(&grid[TK_X], TK_X, x) & rows;
    group->settled &= MASK((solid & start) == 0);
    if (varied) group->started_in = triggers & start;

    surroundings around[2];
    lanes met = sweep_cells(&grid[TK_X], TK_X, group, solid & rows);
    around[TK_X] = survey_axis(&grid[TK_X], TK_X, x, gain[TK_X]);
    met |= sweep_cells(&grid[TK_Y], TK_Y, group, (solid | (one_way & ~rows & MASK(y->move > 0))) & around[TK_X].under);
    around[TK_Y] = survey_axis(&grid[TK_Y], TK_Y, y, gain[TK_Y]);
    met |= triggers & around[TK_X].under & (rows | around[TK_Y].under) & ~start;

    lanes under = around[TK_X].under & around[TK_Y].under, ends = around[TK_Y].touched & around[TK_X].under & ~under;
    lanes ledges = one_way & ends & ~around[TK_Y].before, rising = MASK(y->speed < 0);
    lanes at_sides = solid & around[TK_X].touched & around[TK_Y].under, at_ends = (solid & ends) | (ledges & ~rising);
    lanes held = at_sides | at_ends | (triggers & under);
    group->clear = MASK((all & around[TK_X].needed & around[TK_Y].needed) == 0) & group->settled;
    group->grounded = ~MASK((at_ends & ~around[TK_Y].before) == 0) & 1;
    /* A steady range needs every contact to hold where the body is, and no turn upward to end one. */
    lanes unsteady = (met & ~held) | (ledges & (rising | MASK(gain[TK_Y] < 0)));
    x->range_high = choose(MASK(unsteady == 0), x->range_high, x->range_low);
    group->pressed = none;
    if (bits_of(group->settled & ~group->clear))
        group->pressed = (pressed_bits(group, TK_X, at_sides, around[TK_X].before) |
                          pressed_bits(group, TK_Y, at_ends, around[TK_Y].before)) &
                         group->settled & ~group->clear;
    pack_patch(grid, group, around, held | met, triggers & (held | met), patch);
    return met;
}
