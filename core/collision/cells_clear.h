/* The stage of the pass over cells that finds clear ranges: of the empty rectangles in the window ahead that hold a
 * body, the one that it stays in the longest. */
#include "collision/cell_group.h"

TK_INLINE lanes reverse_rows(lanes rows) {
    rows = shifted_right(rows, 16) | shifted_left(rows, 16);
    return (shifted_right(rows, 8) & 0x00ff00ff) | shifted_left(rows & 0x00ff00ff, 8);
}

/* For each of four rows, how many cells are empty in a run from the side that the body comes from. */
TK_INLINE lanes run_lengths(bit_lanes rows, lanes backward) {
    const uint32_t column = TK_PATCH_COLUMN;
    bit_lanes left = rows;
    TK_UNROLLED
    for (unsigned shift = 1; shift < TK_WINDOW; shift *= 2) left |= left >> shift & (0xffU >> shift) * column;
    /* Subtracting 1 from each row turns over its bits up to the first full cell; the last column stops the borrow. */
    bit_lanes less = (rows | 0x80 * column) - column, right = less ^ 0x80 * column;
    bit_lanes empty = ~(bit_lanes)choose(backward, (lanes)left, (lanes)(rows | ~right));
    empty -= empty >> 1 & 0x55555555;
    empty = (empty & 0x33333333) + (empty >> 2 & 0x33333333);
    return (lanes)((empty + (empty >> 4)) & TK_PATCH_CELLS);
}

/* The widths of the empty rectangles from the window's corner behind the body: a byte for each height. */
TK_INLINE void empty_widths(const cell_group *group, lanes widths[2]) {
    bit_lanes behind = (bit_lanes)all_lanes(0);
    TK_UNROLLED
    for (int half = 0; half < 2; half++) {
        lanes turned = reverse_rows(group->window[!half]);
        bit_lanes rows = (bit_lanes)choose(group->along[TK_Y].backward, turned, group->window[half]) | behind;
        rows |= rows << 8;
        rows |= rows << 16;
        behind = rows >> 24;
        widths[half] = run_lengths(rows, group->along[TK_X].backward);
    }
}

/* Searches for the last row that the body reaches before it passes that row's width. Times are distances multiplied by
 * the other axis's speed, both made `coarse` enough for the product. */
TK_INLINE lanes best_width(const grid_axis grid[2], const cell_group *group, const lanes widths[2],
                           const lanes start[2], int coarse) {
    lanes per_cell[2], spent[2];
    TK_EACH_AXIS (axis) {
        const body_axis *body = &group->along[axis];
        lanes speed = group->along[!axis].speed, weight = least(magnitude(speed) >> 9, all_lanes(4095)) + 1;
        lanes taken = choose(body->backward, start[axis] + TK_WINDOW * grid[axis].cell - body->low,
                             body->low + body->size - start[axis]);
        per_cell[axis] = weight * (grid[axis].cell >> coarse);
        spent[axis] = weight * ((taken & group->clear) >> coarse);
    }
    lanes rest = widths[0], time = spent[TK_X] - spent[TK_Y], rows_needed = group->along[TK_Y].lines_held;
    TK_UNROLLED
    for (int shift = 2; shift >= 0; shift--) {
        lanes further = shift == 2 ? widths[1] : rest >> (8 << shift), width = further & 0xff;
        lanes later = time + (per_cell[TK_Y] << shift);
        lanes reached = MASK(rows_needed > 1 << shift) |
                        ~(MASK(later > width * per_cell[TK_X]) | MASK(group->along[TK_X].lines_held > width));
        rest = choose(reached, further, rest);
        time = choose(reached, later, time);
        rows_needed -= reached & 1 << shift;
    }
    return rest & 0xff;
}

TK_INLINE lanes rows_as_wide_as(const lanes widths[2], lanes width) {
    lanes lift = (16 - width) * TK_PATCH_COLUMN;
    lanes rows = ((widths[0] + lift) >> 4 & TK_PATCH_COLUMN) + ((widths[1] + lift) >> 4 & TK_PATCH_COLUMN);
    return (lanes)((bit_lanes)rows * TK_PATCH_COLUMN >> 24);
}

TK_INLINE void find_clear_ranges(const grid_axis grid[2], cell_group *group, int coarse) {
    lanes widths[2], start[2], lines[2];
    empty_widths(group, widths);
    TK_EACH_AXIS (axis) start[axis] = (group->along[axis].window - group->along[axis].corner) * grid[axis].cell;
    lines[TK_X] = best_width(grid, group, widths, start, coarse);
    lines[TK_Y] = rows_as_wide_as(widths, lines[TK_X]);
    TK_EACH_AXIS (axis) {
        body_axis *body = &group->along[axis];
        lanes length = lines[axis] * grid[axis].cell;
        lanes low =
            body->position - body->low + start[axis] + (body->backward & (TK_WINDOW * grid[axis].cell - length));
        body->range_low = choose(group->clear, low, body->range_low);
        body->range_high = choose(group->clear, low + length - body->size, body->range_high);
    }
}
