/* Axis-aligned boxes in 64 bits, indexed by axis so that each rule is written once for x and y. */
#ifndef TAKT_COLLISION_BOX_H
#define TAKT_COLLISION_BOX_H

#include "base/maths.h"

enum { TK_X, TK_Y };

/* Unrolled, so that arrays by axis stay in registers. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the variable */
#define TK_EACH_AXIS(axis) TK_UNROLLED for (int axis = TK_X; (axis) <= TK_Y; (axis)++)

typedef struct tk_point {
    int64_t at[2];
} tk_point;

typedef struct tk_box {
    int64_t low[2], high[2];
} tk_box;

static inline int64_t tk_box_size(const tk_box *box, int axis) { return box->high[axis] - box->low[axis]; }

static inline void tk_box_shift(tk_box *box, int axis, int64_t distance) {
    box->low[axis] += distance;
    box->high[axis] += distance;
}

static inline tk_box tk_box_grown(tk_box box, int64_t x, int64_t y) {
    return (tk_box){{box.low[0] - x, box.low[1] - y}, {box.high[0] + x, box.high[1] + y}};
}

/* All that the box covers on its way. */
static inline tk_box tk_box_swept(tk_box box, int64_t x, int64_t y) {
    return (tk_box){{box.low[0] + tk_min(x, 0), box.low[1] + tk_min(y, 0)},
                    {box.high[0] + tk_max(x, 0), box.high[1] + tk_max(y, 0)}};
}

static inline tk_box tk_box_union(tk_box a, tk_box b) {
    return (tk_box){{tk_min(a.low[0], b.low[0]), tk_min(a.low[1], b.low[1])},
                    {tk_max(a.high[0], b.high[0]), tk_max(a.high[1], b.high[1])}};
}

/* It is inside out if they share nothing. */
static inline tk_box tk_box_shared(tk_box a, tk_box b) {
    return (tk_box){{tk_max(a.low[0], b.low[0]), tk_max(a.low[1], b.low[1])},
                    {tk_min(a.high[0], b.high[0]), tk_min(a.high[1], b.high[1])}};
}

/* Whether they share a point, be it only a corner. */
static inline bool tk_boxes_touch(const tk_box *a, const tk_box *b) {
    return ((b->high[0] - a->low[0]) | (a->high[0] - b->low[0]) | (b->high[1] - a->low[1]) |
            (a->high[1] - b->low[1])) >= 0;
}

static inline bool tk_box_holds(const tk_box *outer, const tk_box *inner) {
    return ((inner->low[0] - outer->low[0]) | (outer->high[0] - inner->high[0]) | (inner->low[1] - outer->low[1]) |
            (outer->high[1] - inner->high[1])) >= 0;
}

#endif
