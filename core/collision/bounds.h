/* Boxes in 32 bits, and lists of them with an array for each edge, which suits vector lanes. */
#ifndef TAKT_COLLISION_BOUNDS_H
#define TAKT_COLLISION_BOUNDS_H

#include "base/memory.h"
#include "collision/box.h"

typedef struct tk_bounds {
    int32_t low[2], high[2];
} tk_bounds;

/* Saturating only ever makes more boxes touch. */
static inline tk_bounds tk_bounds_of(tk_box box) {
    tk_bounds bounds;
    TK_EACH_AXIS (axis) {
        bounds.low[axis] = (int32_t)tk_clamp(box.low[axis], -INT32_MAX, INT32_MAX);
        bounds.high[axis] = (int32_t)tk_clamp(box.high[axis], -INT32_MAX, INT32_MAX);
    }
    return bounds;
}

static inline uint32_t tk_bounds_size(const tk_bounds *bounds, int axis) {
    return (uint32_t)bounds->high[axis] - (uint32_t)bounds->low[axis];
}

static inline bool tk_bounds_touch(const tk_bounds *a, const tk_bounds *b) {
    return (a->low[0] <= b->high[0]) & (b->low[0] <= a->high[0]) & (a->low[1] <= b->high[1]) &
           (b->low[1] <= a->high[1]);
}

static inline bool tk_bounds_hold(const tk_bounds *outer, const tk_bounds *inner) {
    return (outer->low[0] <= inner->low[0]) & (outer->low[1] <= inner->low[1]) & (inner->high[0] <= outer->high[0]) &
           (inner->high[1] <= outer->high[1]);
}

/* Each array has room for this many words past its capacity, so that a loop may take whole groups of lanes. */
enum { TK_BOUNDS_SLACK = 80 };

/* It starts as all zeros. */
typedef struct tk_bounds_list {
    int32_t *low[2], *high[2], *ids;
    size_t count, capacity;
} tk_bounds_list;

bool tk_bounds_grow(tk_memory *memory, tk_bounds_list *list, size_t wanted);
void tk_bounds_free(tk_memory *memory, tk_bounds_list *list);

static inline bool tk_bounds_reserve(tk_memory *memory, tk_bounds_list *list, size_t wanted) {
    return wanted <= list->capacity || tk_bounds_grow(memory, list, wanted);
}

TK_INLINE tk_bounds tk_bounds_at(const tk_bounds_list *list, size_t place) {
    return (tk_bounds){{list->low[TK_X][place], list->low[TK_Y][place]},
                       {list->high[TK_X][place], list->high[TK_Y][place]}};
}

TK_INLINE void tk_bounds_put(const tk_bounds_list *list, size_t place, int32_t id, tk_bounds bounds) {
    TK_EACH_AXIS (axis) {
        list->low[axis][place] = bounds.low[axis];
        list->high[axis][place] = bounds.high[axis];
    }
    list->ids[place] = id;
}

#endif
