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

typedef struct tk_span {
    int64_t low, high;
} tk_span;

/* The direction in which a surface faces: `along` the axis, against the mover, and `across` it, with its sign. */
typedef struct tk_lean {
    int64_t along, across;
    bool corner; /* it is rounded, not an edge */
} tk_lean;

static inline bool tk_is_box(const tk_figure *figure) { return (figure->radius | figure->point_count) == 0; }

/* `leans` gets the surfaces at the span's low and high ends. The bounds must overlap across the axis. */
bool tk_shaped_span(const tk_figure *mover, const tk_figure *other, int axis, tk_span *span, tk_lean leans[2]);

TK_INLINE tk_span tk_box_span(const tk_box *mover, const tk_box *other, int axis) {
    return (tk_span){other->low[axis] - mover->high[axis], other->high[axis] - mover->low[axis]};
}

TK_INLINE bool tk_span_holds(tk_span span, int64_t distance) { return (span.low < distance) & (distance < span.high); }

/* False if the mover passes it by. */
TK_INLINE bool tk_find_span(const tk_figure *mover, const tk_figure *other, int axis, tk_span *span) {
    bool in_line = tk_span_holds(tk_box_span(&mover->box, &other->box, !axis), 0);
    *span = tk_box_span(&mover->box, &other->box, axis);
    if (!TK_UNLIKELY(mover->radius | other->radius | other->point_count) || !in_line) return in_line;
    tk_span shaped;
    tk_lean leans[2];
    bool found = tk_shaped_span(mover, other, axis, &shaped, leans);
    *span = shaped;
    return found;
}

TK_INLINE bool tk_overlaps(const tk_figure *mover, const tk_figure *other) {
    tk_span span;
    bool in_line = tk_find_span(mover, other, TK_Y, &span);
    return in_line & tk_span_holds(span, 0);
}

/* The surface that a mover meets going forward (1) or back (-1). A flat one has no `across`. */
tk_lean tk_find_lean(const tk_figure *mover, const tk_figure *other, int axis, int64_t direction);
/* Whether the mover overlaps the other at some moment of a straight move. */
bool tk_passes_through(const tk_figure *mover, const int64_t move[2], const tk_figure *other);

#endif
