/* How the pass over cells reads a map: a window of its bits for each body. */
#ifndef TAKT_COLLISION_CELLS_WINDOW_H
#define TAKT_COLLISION_CELLS_WINDOW_H

#include "collision/cell_group.h"

/* A plane larger than this is not likely to be in the cache. */
enum { CACHED_PLANE_BYTES = 1 << 18 };

/* Where a window's bytes are in the plane, as tk_plane_byte() has it, or 0 if it lies beyond the margins. */
TK_INLINE lanes window_byte(const cell_work *work, lanes x, lanes y) {
    lanes left = x + (TK_WINDOW - 1), top = y + (TK_WINDOW - 1);
    lanes inside = ~((left | top | (work->grid[TK_X].size - x) | (work->grid[TK_Y].size - y)) >> 31);
    return ((((x & inside) >> 3) + 1) * (int32_t)work->plane->strip_bytes + y + TK_WINDOW) & inside;
}

/* Says which window each wanted lane is to load next. The others get one that costs nothing. */
TK_INLINE void aim_window(const cell_work *work, cell_group *group, lanes x, lanes y, lanes wanted) {
    const tk_plane *plane = work->plane;
    group->byte = choose(wanted, window_byte(work, x, y), all_lanes(1));
    if (plane->bit_bytes <= CACHED_PLANE_BYTES) return;
    EACH_LANE (lane) {
        TK_PREFETCH(plane->bits + LANE(group->byte, lane));
        TK_PREFETCH(plane->bits + plane->strip_bytes + LANE(group->byte, lane));
    }
}

TK_INLINE lanes gather_rows(const uint8_t *strip, const lanes *bytes) {
    lanes rows = {0};
    EACH_LANE (lane) {
        const uint8_t *row = strip + (uint32_t)LANE(*bytes, lane);
        LANE(rows, lane) = (int32_t)(row[0] | (uint32_t)row[1] << 8 | (uint32_t)row[2] << 16 | (uint32_t)row[3] << 24);
    }
    return rows;
}

static void load_carefully(tk_plane *plane, cell_group *group, const lanes *x, const lanes *y, uint32_t wanted) {
    for (; wanted; wanted &= wanted - 1) {
        int lane = tk_lowest_bit(wanted);
        uint64_t window = tk_plane_careful_window(plane, LANE(*x, lane), LANE(*y, lane));
        LANE(group->window[0], lane) = (int32_t)(uint32_t)window;
        LANE(group->window[1], lane) = (int32_t)(uint32_t)(window >> 32);
    }
}

/* Loads the first one or both halves of each body's window, as tk_plane_window() would. */
TK_INLINE void load_window(tk_plane *plane, cell_group *group, const lanes *x, const lanes *y, int halves) {
    uint32_t careful = bits_of(MASK(group->byte == 0));
    bit_lanes skipped = (bit_lanes)*x & 7, own = (((bit_lanes)all_lanes(256) >> skipped) - 1) * TK_PATCH_COLUMN;
    TK_UNROLLED
    for (int half = 0; half < halves; half++) {
        const uint8_t *strip = plane->bits + (size_t)half * 4;
        bit_lanes left = (bit_lanes)gather_rows(strip, &group->byte),
                  right = (bit_lanes)gather_rows(strip + plane->strip_bytes, &group->byte);
        group->window[half] = (lanes)((left >> skipped & own) | (right << (8 - skipped) & ~own));
    }
    for (int lane = 0; plane->unbuilt && lane < LANES; lane++)
        if (LANE(group->byte, lane) > 1 && !tk_plane_ready(plane, LANE(*x, lane), LANE(*y, lane)))
            careful |= 1U << lane;
    if (TK_UNLIKELY(careful)) load_carefully(plane, group, x, y, careful);
}

#endif
