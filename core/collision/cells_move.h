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

TK_INLINE lanes in_the_way_down(const cell_group *group, lanes rows) {
    return group->solid | (group->one_way & ~rows & MASK(group->along[TK_Y].move > 0));
}

enum { MOST_PIECES = 4, TWELFTHS = 12 };

/* The count of pieces that sweep.c cuts a move into. A body that needs more, or longer ones, is not settled. */
TK_INLINE lanes count_pieces(const grid_axis grid[2], cell_group *group) {
    lanes pieces = all_lanes(1);
    TK_EACH_AXIS (axis) {
        lanes length = magnitude(group->along[axis].move), longest = most(group->along[axis].size, all_lanes(TAKT_ONE));
        pieces = most(pieces, 1 - MASK(length > longest) - MASK(length > 2 * longest) - MASK(length > 3 * longest));
    }
    TK_EACH_AXIS (axis)
        group->settled &=
            ~MASK(magnitude(group->along[axis].move) > pieces * longest_piece(&grid[axis], &group->along[axis]));
    return choose(group->settled, pieces, all_lanes(1));
}

/* Sweeps all pieces of the move but the last, which it leaves as the move. Returns the cells that it met on the way,
 * and gives those that blocked it along y. */
TK_INLINE lanes sweep_early_pieces(const grid_axis grid[2], cell_group *group, lanes *ends_met) {
    body_axis *x = &group->along[TK_X], *y = &group->along[TK_Y];
    lanes pieces = count_pieces(grid, group), met = all_lanes(0), whole[2], done[2] = {met, met};
    lanes share = choose(MASK(pieces == 2), all_lanes(TWELFTHS / 2), TWELFTHS / 3 + MASK(pieces == MOST_PIECES));
    TK_EACH_AXIS (axis) whole[axis] = group->along[axis].move;
    for (int32_t piece = 1; bits_of(MASK(pieces > piece)); piece++) {
        TK_EACH_AXIS (axis) {
            lanes end = choose(MASK(pieces > piece), whole[axis] * share * piece / TWELFTHS, done[axis]);
            group->along[axis].move = end - done[axis];
            done[axis] = end;
        }
        lanes rows = lines_under(&grid[TK_Y], TK_Y, y), blockers[2];
        blockers[TK_X] = sweep_cells(&grid[TK_X], TK_X, group, group->solid & rows);
        lanes columns = lines_under(&grid[TK_X], TK_X, x);
        blockers[TK_Y] = sweep_cells(&grid[TK_Y], TK_Y, group, in_the_way_down(group, rows) & columns);
        met |=
            blockers[TK_X] | blockers[TK_Y] | (group->triggers & columns & (rows | lines_under(&grid[TK_Y], TK_Y, y)));
        *ends_met |= blockers[TK_Y];
        TK_EACH_AXIS (axis) {
            whole[axis] &= MASK(blockers[axis] == 0);
            done[axis] &= MASK(blockers[axis] == 0);
        }
    }
    TK_EACH_AXIS (axis) group->along[axis].move = whole[axis] - done[axis];
    return met;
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

/* Returns the cells that it met on the way. */
TK_INLINE lanes sweep_in_patch(const grid_axis grid[2], cell_group *group, bool varied, surroundings around[2]) {
    body_axis *x = &group->along[TK_X], *y = &group->along[TK_Y];
    lanes rows = lines_under(&grid[TK_Y], TK_Y, y), start = lines_under(&grid[TK_X], TK_X, x) & rows;
    lanes met = all_lanes(0), early_ends = met;
    group->settled &= MASK((group->solid & start) == 0);
    if (varied) {
        group->started_in = group->triggers & start;
        met = sweep_early_pieces(grid, group, &early_ends);
        rows = lines_under(&grid[TK_Y], TK_Y, y);
    }
    met |= sweep_cells(&grid[TK_X], TK_X, group, group->solid & rows);
    around[TK_X] = survey_axis(&grid[TK_X], TK_X, x, group->gain[TK_X]);
    met |= sweep_cells(&grid[TK_Y], TK_Y, group,
                       (varied ? in_the_way_down(group, rows) : group->solid) & around[TK_X].under);
    around[TK_Y] = survey_axis(&grid[TK_Y], TK_Y, y, group->gain[TK_Y]);
    if (!varied) return met;
    /* A patch would give the wrong side for a floor or ceiling that the body has since moved past. */
    group->settled &= MASK((early_ends & ~around[TK_X].under) == 0);
    return (met | (group->triggers & around[TK_X].under & (rows | around[TK_Y].under))) & ~start;
}

/* Sweeps, and then finds the contacts. Returns the cells that it met on the way. */
TK_INLINE lanes move_in_patch(const grid_axis grid[2], cell_group *group, bool varied, lanes patch[TK_PATCH_WORDS]) {
    lanes none = all_lanes(0), all = group->window[0] & TK_PATCH_CELLS, solid = varied ? group->solid : all;
    lanes triggers = varied ? group->triggers : none, one_way = varied ? group->one_way : none;
    body_axis *x = &group->along[TK_X], *y = &group->along[TK_Y];
    surroundings around[2];
    group->solid = solid;
    lanes met = sweep_in_patch(grid, group, varied, around);
    lanes under = around[TK_X].under & around[TK_Y].under, ends = around[TK_Y].touched & around[TK_X].under & ~under;
    lanes ledges = one_way & ends & ~around[TK_Y].before, rising = MASK(y->speed < 0);
    lanes at_sides = solid & around[TK_X].touched & around[TK_Y].under, at_ends = (solid & ends) | (ledges & ~rising);
    lanes held = at_sides | at_ends | (triggers & under);
    group->clear = MASK((all & around[TK_X].needed & around[TK_Y].needed) == 0) & group->settled;
    group->grounded = ~MASK((at_ends & ~around[TK_Y].before) == 0) & 1;
    /* A steady range needs every contact to hold where the body is, and no turn upward to end one. */
    lanes unsteady = (met & ~held) | (ledges & (rising | MASK(group->gain[TK_Y] < 0)));
    x->range_high = choose(MASK(unsteady == 0), x->range_high, x->range_low);
    group->pressed = none;
    if (bits_of(group->settled & ~group->clear))
        group->pressed = (pressed_bits(group, TK_X, at_sides, around[TK_X].before) |
                          pressed_bits(group, TK_Y, at_ends, around[TK_Y].before)) &
                         group->settled & ~group->clear;
    pack_patch(grid, group, around, held | met, triggers & (held | met), patch);
    return met;
}
