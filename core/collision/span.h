/* The one geometric question that collision asks: moving along an axis, at which distances would this figure overlap
 * that one? Both are convex, so the answer is one open span, and overlapping, touching and being blocked all follow
 * from it. Spans are rounded outward, which keeps "overlaps" exact for whole positions. */
#ifndef TAKT_COLLISION_SPAN_H
#define TAKT_COLLISION_SPAN_H

#include "collision/box.h"

/* A box, a circle or a convex polygon. What moves is a box or a circle. */
typedef struct tk_figure {
    tk_box box; /* its bounds */
    int32_t radius;
    int32_t point_count;
    const tk_point *points;
} tk_figure;

/* Makes it a box or a circle. It writes each member, as copying a figure that was just built stalls the processor. */
TK_INLINE void tk_set_figure(tk_figure *figure, tk_box box, int32_t radius) {
    TK_EACH_AXIS (axis) {
        figure->box.low[axis] = box.low[axis];
        figure->box.high[axis] = box.high[axis];
    }
    figure->radius = radius;
    figure->point_count = 0;
    figure->points = NULL;
}

/* One of a polygon's edges, from its upper end to its lower. */
typedef struct tk_edge {
    const tk_point *top, *foot;
} tk_edge;

static inline tk_edge tk_edge_before(const tk_figure *polygon, int32_t point) {
    const tk_point *a = &polygon->points[point], *b = point ? a - 1 : a + polygon->point_count - 1;
    return a->at[TK_Y] < b->at[TK_Y] ? (tk_edge){a, b} : (tk_edge){b, a};
}

static inline int64_t tk_edge_run(tk_edge edge) { return edge.foot->at[TK_X] - edge.top->at[TK_X]; }
static inline int64_t tk_edge_drop(tk_edge edge) { return edge.foot->at[TK_Y] - edge.top->at[TK_Y]; }

typedef struct tk_span {
    int64_t low, high;
} tk_span;

/* The direction in which a surface faces: `along` the axis, against the mover, and `across` it, with its sign. */
typedef struct tk_lean {
    int64_t along, across;
    bool corner; /* it is rounded, not an edge */
} tk_lean;

static inline bool tk_is_box(const tk_figure *figure) { return (figure->radius | figure->point_count) == 0; }

TK_INLINE bool tk_are_boxes(const tk_figure *mover, const tk_figure *other) {
    return !TK_UNLIKELY(mover->radius | other->radius | other->point_count);
}

/* The bounds must overlap across the axis. The span lies within theirs, and is inside out if the mover passes by. */
tk_span tk_shaped_span_x(const tk_figure *mover, const tk_figure *other);
tk_span tk_shaped_span_y(const tk_figure *mover, const tk_figure *other);

TK_INLINE tk_span tk_box_span(const tk_box *mover, const tk_box *other, int axis) {
    return (tk_span){other->low[axis] - mover->high[axis], other->high[axis] - mover->low[axis]};
}

TK_INLINE bool tk_span_holds(tk_span span, int64_t distance) { return (span.low < distance) & (distance < span.high); }

/* False if the mover passes it by. */
TK_INLINE bool tk_find_span(const tk_figure *mover, const tk_figure *other, int axis, tk_span *span) {
    bool in_line = tk_span_holds(tk_box_span(&mover->box, &other->box, !axis), 0);
    *span = tk_box_span(&mover->box, &other->box, axis);
    if (tk_are_boxes(mover, other) || !in_line) return in_line;
    tk_span shaped = axis == TK_X ? tk_shaped_span_x(mover, other) : tk_shaped_span_y(mover, other);
    if (shaped.low <= shaped.high) *span = shaped;
    return shaped.low <= shaped.high;
}

TK_INLINE bool tk_overlaps(const tk_figure *mover, const tk_figure *other) {
    bool bounds_do = tk_span_holds(tk_box_span(&mover->box, &other->box, TK_X), 0) &
                     tk_span_holds(tk_box_span(&mover->box, &other->box, TK_Y), 0);
    return tk_are_boxes(mover, other) || !bounds_do ? bounds_do : tk_span_holds(tk_shaped_span_y(mover, other), 0);
}

/* The distance to where the mover would begin to overlap the other, forward or back. It is negative if that lies
 * behind or the mover passes by. One that is no less than `limit` need not be exact. */
TK_INLINE int64_t tk_find_gap(const tk_figure *mover, const tk_figure *other, int axis, int64_t direction,
                              int64_t limit) {
    tk_span span = tk_box_span(&mover->box, &other->box, axis);
    if (!tk_span_holds(tk_box_span(&mover->box, &other->box, !axis), 0)) return -1;
    int64_t gap = direction < 0 ? -span.high : span.low;
    if (tk_are_boxes(mover, other) || gap >= limit) return gap;
    if (!tk_find_span(mover, other, axis, &span)) return -1;
    return direction < 0 ? -span.high : span.low;
}

/* The surface that a mover meets going forward (1) or back (-1). A flat one has no `across`. */
tk_lean tk_find_lean(const tk_figure *mover, const tk_figure *other, int axis, int64_t direction);
/* Whether the mover overlaps the other at some moment of a straight move. */
bool tk_passes_through(const tk_figure *mover, const int64_t move[2], const tk_figure *other);

#endif
