/* Finding a clear range: the box around a body that holds no obstacle, and that it will stay in the longest. */
#include "collision/fixtures.h"
#include "collision/range.h"

/* Without a branch, as a body is as likely to head one way as the other. */
TK_INLINE int64_t either(bool condition, int64_t yes, int64_t no) { return no + ((yes - no) & -(int64_t)condition); }

TK_INLINE uint64_t mirror_columns(uint64_t cells) {
    cells = (cells >> 4 & TK_EVERY_ROW * 0x0f) | (cells & TK_EVERY_ROW * 0x0f) << 4;
    cells = (cells >> 2 & TK_EVERY_ROW * 0x33) | (cells & TK_EVERY_ROW * 0x33) << 2;
    return (cells >> 1 & TK_EVERY_ROW * 0x55) | (cells & TK_EVERY_ROW * 0x55) << 1;
}

TK_INLINE uint64_t mirror_rows(uint64_t cells) {
    cells = cells >> 32 | cells << 32;
    cells = (cells >> 16 & UINT64_C(0x0000ffff0000ffff)) | (cells & UINT64_C(0x0000ffff0000ffff)) << 16;
    return (cells >> 8 & UINT64_C(0x00ff00ff00ff00ff)) | (cells & UINT64_C(0x00ff00ff00ff00ff)) << 8;
}

/* The cells that are the far corner of an empty rectangle from the window's first cell. */
TK_INLINE uint64_t open_corners(uint64_t cells) {
    cells |= cells << 8, cells |= cells << 16, cells |= cells << 32;
    cells |= cells << 1 & TK_EVERY_ROW * 0xfe, cells |= cells << 2 & TK_EVERY_ROW * 0xfc,
        cells |= cells << 4 & TK_EVERY_ROW * 0xf0;
    return ~cells;
}

/* Paths of cells from a window's first, from along the top row to down the first column. */
TK_INLINE uint64_t path_toward(int64_t x, int64_t y) {
    static const uint64_t paths[] = {UINT64_C(0x00000000000000ff), UINT64_C(0x000000000080fc07),
                                     UINT64_C(0x00000080e0380e03), UINT64_C(0x0080e030180c0603),
                                     UINT64_C(0x602030180c060301), UINT64_C(0x18080c0406020301),
                                     UINT64_C(0x0602020202030101), UINT64_C(0x0101010101010101)};
    return paths[(8 * y > x) + (3 * y > x) + (3 * y > 2 * x) + (y > x) + (2 * y > 3 * x) + (y > 3 * x) + (y > 8 * x)];
}

/* Shrinks `clear` to a box of empty cells that holds `seed`; false if there is none. The window is turned so that the
 * body goes right and down in it, and the rectangle is the one that follows its line the furthest. */
TK_INLINE bool clear_of_cells(tk_plane *plane, const tk_box *seed, const int64_t heading[2], tk_box *clear) {
    int64_t first[2], last[2], corner[2];
    TK_EACH_AXIS (axis) {
        first[axis] = tk_plane_cell(plane, axis, seed->low[axis]) - plane->overhang;
        last[axis] = tk_plane_cell(plane, axis, seed->high[axis] - 1) + plane->overhang;
        corner[axis] = either(heading[axis] < 0, last[axis] - (TK_WINDOW - 1), first[axis]);
    }
    int64_t column = last[TK_X] - first[TK_X], row = last[TK_Y] - first[TK_Y];
    if (TK_UNLIKELY((column | row) >= TK_WINDOW)) return false;
    uint64_t cells = tk_plane_window(plane, corner[TK_X], corner[TK_Y]);
    cells ^= (cells ^ mirror_columns(cells)) & (0 - (uint64_t)(heading[TK_X] < 0));
    cells ^= (cells ^ mirror_rows(cells)) & (0 - (uint64_t)(heading[TK_Y] < 0));
    uint64_t open = open_corners(cells), path = path_toward(tk_abs(heading[TK_X]) * plane->cell[TK_Y] >> 8,
                                                            tk_abs(heading[TK_Y]) * plane->cell[TK_X] >> 8);
    uint64_t reached = (path & tk_first_columns(TK_WINDOW - column)) << (8 * row + column) & open;
    if (!reached) return false;
    row = tk_highest_bit(reached) >> 3;
    column = tk_highest_bit(open >> 8 * row & 0xff);
    const int64_t lengths[2] = {column + 1, (tk_highest_bit(open & TK_EVERY_ROW << column) >> 3) + 1};
    TK_EACH_AXIS (axis) {
        int64_t from = either(heading[axis] < 0, last[axis] + 1 - lengths[axis], first[axis]);
        clear->low[axis] = tk_max(clear->low[axis], tk_plane_edge(plane, axis, from + plane->overhang));
        clear->high[axis] =
            tk_min(clear->high[axis], tk_plane_edge(plane, axis, from + lengths[axis] - plane->overhang));
    }
    return true;
}

/* Cuts an obstacle's bounds off `clear`, on the side that the body would reach last. */
static bool clear_of_box(const tk_box *obstacle, const tk_box *seed, const int64_t heading[2], tk_box *clear) {
    int64_t gaps[2], closing[2];
    TK_EACH_AXIS (axis) {
        tk_span span = tk_box_span(seed, obstacle, axis);
        if (!tk_span_holds(tk_box_span(clear, obstacle, axis), 0)) return true;
        gaps[axis] = tk_min(tk_max(span.low, -span.high), INT32_MAX);
        closing[axis] = tk_max(span.low >= 0 ? heading[axis] : -heading[axis], 0);
    }
    if (gaps[TK_X] < 0 && gaps[TK_Y] < 0) return false;
    int axis = gaps[TK_X] < 0 || (gaps[TK_Y] >= 0 && gaps[TK_Y] * closing[TK_X] > gaps[TK_X] * closing[TK_Y]);
    if (obstacle->low[axis] >= seed->high[axis])
        clear->high[axis] = obstacle->low[axis];
    else
        clear->low[axis] = obstacle->high[axis];
    return true;
}

TK_INLINE bool clear_of_fixtures(tk_mover *mover, const tk_box *seed, const int64_t heading[2], tk_box *clear) {
    tk_collision *collision = mover->collision;
    if (!tk_find_few_fixtures(collision, *clear)) return false;
    for (size_t i = 0; i < collision->ids.count; i++) {
        tk_box bounds;
        if (tk_bounds_to_mind(mover, collision->ids.items[i], &bounds) && !clear_of_box(&bounds, seed, heading, clear))
            return false;
    }
    return true;
}

bool tk_find_clear_range(tk_mover *mover, const tk_plane *known, tk_range *found) {
    tk_collision *collision = mover->collision;
    tk_box seed, clear;
    int64_t heading[2];
    TK_EACH_AXIS (axis) {
        heading[axis] = (int64_t)mover->velocity[axis] + (collision->gravity ? tk_mover_gain(mover, axis) : 0);
        /* It may touch what it is leaving, but not what it stays by or heads for. */
        seed.low[axis] = mover->figure.box.low[axis] - (heading[axis] <= 0);
        seed.high[axis] = mover->figure.box.high[axis] + (heading[axis] >= 0);
        int64_t behind = tk_steady_reach(collision), ahead = collision->reach - behind;
        clear.low[axis] =
            mover->figure.box.low[axis] + tk_max(found->room[axis].low, -either(heading[axis] < 0, ahead, behind));
        clear.high[axis] =
            mover->figure.box.high[axis] + tk_min(found->room[axis].high, either(heading[axis] < 0, behind, ahead));
    }
    for (size_t i = 0; i < collision->colliding.count; i++) {
        tk_plane *plane = collision->colliding.items[i];
        if (plane != known && tk_meets(&mover->seeker, plane->policy.layer, plane->policy.mask) &&
            !clear_of_cells(plane, &seed, heading, &clear))
            return false;
    }
    if (collision->any_fixtures && !clear_of_fixtures(mover, &seed, heading, &clear)) return false;
    TK_EACH_AXIS (axis)
        found->room[axis] =
            (tk_span){clear.low[axis] - mover->figure.box.low[axis], clear.high[axis] - mover->figure.box.high[axis]};
    return true;
}
