/* What the stages of the pass over cells hand to each other, for one body in each lane.
 * Positions count from the patch's corner. A set of columns or rows is a mask of the patch's cells. */
#ifndef TAKT_COLLISION_CELL_GROUP_H
#define TAKT_COLLISION_CELL_GROUP_H

#include "base/lanes.h"
#include "collision/passes.h"

typedef struct body_axis {
    lanes position, low, size, speed, carry, move;
    lanes corner;                /* the patch's first cell in the plane */
    lanes window, lines_held;    /* the first cell of the window ahead, and how many of its lines the body needs */
    lanes backward;              /* it is heading for lower coordinates */
    lanes range_low, range_high; /* of its position */
} body_axis;

typedef struct cell_group {
    body_axis along[2];
    lanes options; /* the last word of the record */
    lanes settled, clear, grounded, pressed;
    lanes touching, lapsing; /* its bit in its word of each of those sets */
    lanes byte, window[2]; /* where a window's bits are, and its upper and lower rows; the patch is the first window */
    lanes round;           /* it is a circle, which is settled only if it comes near no cell */
    /* Only for varied work. */
    lanes solid, triggers, one_way, started_in;
    lanes gain[2];
} cell_group;

/* What is the same for all bodies, spread over the lanes once. */
typedef struct grid_axis {
    lanes cell, origin, first, reciprocal, gain;
    lanes size;            /* of the map, in cells */
    lanes ends[TK_PATCH];  /* the last coordinate in each line of the patch */
    lanes lines[TK_PATCH]; /* the cells of each */
} grid_axis;

/* So many visits fit the nearest cache, and a small stack. */
enum { MOST_VISITS = 128 };

typedef struct cell_work {
    tk_collision *collision;
    tk_columns *columns;
    tk_plane *plane;
    tk_queue *queue;
    size_t first, visits; /* its part of the queue's */
    size_t count;         /* of groups */
    bool varied;          /* it has more than short moves of boxes with one gain among solid cells */
    grid_axis grid[2];
    cell_group groups[MOST_VISITS / LANES];
} cell_work;

TK_INLINE int32_t *words_of(const cell_work *work, int column) { return work->columns->of[column].words; }
TK_INLINE const int32_t *slots_of(const cell_work *work, size_t group) {
    return work->queue->visited + work->first + group * LANES;
}

TK_INLINE takt_cell corner_of(const cell_group *group, int lane) {
    return (takt_cell){LANE(group->along[TK_X].corner, lane), LANE(group->along[TK_Y].corner, lane)};
}

TK_INLINE lanes is_trigger(lanes options) {
    return MASK((options & word_of_bytes(UINT8_MAX, 0, 0, 0)) == word_of_bytes(TAKT_TRIGGER, 0, 0, 0));
}

/* A piece of a move up to this long reaches at most one new line of cells, and passes over none. */
TK_INLINE lanes longest_piece(const grid_axis *grid, const body_axis *body) { return least(body->size, grid->cell); }

#endif
