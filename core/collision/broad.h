/* Finds boxes that touch, in time that stays linear however they lie and however their sizes differ.
 * Boxes of about one size share a grid whose cells are at least that large, and each is filed under the cell of its
 * top-left corner. An index is built all at once, and is cheap enough to build every tick. */
#ifndef TAKT_COLLISION_BROAD_H
#define TAKT_COLLISION_BROAD_H

#include "base/memory.h"
#include "collision/box.h"

typedef struct tk_bounds {
    int32_t low[2], high[2];
} tk_bounds;

typedef struct tk_filed {
    tk_bounds bounds;
    int32_t id;
    uint32_t bucket;
} tk_filed;

typedef struct tk_tier {
    int shift[2];
    uint32_t first_bucket, bucket_mask, row_stride;
    uint32_t first, count; /* of its boxes */
} tk_tier;

typedef struct tk_id_pair {
    int32_t a, b;
} tk_id_pair;

typedef TK_ARRAY(int32_t) tk_ids;
typedef TK_ARRAY(tk_id_pair) tk_id_pairs;

typedef struct tk_broad {
    TK_ARRAY(tk_filed) added; /* fill this, then build */
    TK_ARRAY(tk_filed) filed;
    TK_ARRAY(uint32_t) starts; /* of the buckets in `filed` */
    TK_ARRAY(tk_tier) tiers;
    tk_bounds all;
    int query_bits; /* if set, queries are about 2^this wide, and sparse boxes get cells that are nearer that */
} tk_broad;

/* Saturating only ever makes more boxes touch. */
static inline tk_bounds tk_bounds_of(tk_box box) {
    return (tk_bounds){
        {(int32_t)tk_clamp(box.low[0], -INT32_MAX, INT32_MAX), (int32_t)tk_clamp(box.low[1], -INT32_MAX, INT32_MAX)},
        {(int32_t)tk_clamp(box.high[0], -INT32_MAX, INT32_MAX), (int32_t)tk_clamp(box.high[1], -INT32_MAX, INT32_MAX)}};
}

static inline bool tk_bounds_touch(const tk_bounds *a, const tk_bounds *b) {
    return (a->low[0] <= b->high[0]) & (b->low[0] <= a->high[0]) & (a->low[1] <= b->high[1]) &
           (b->low[1] <= a->high[1]);
}

static inline bool tk_bounds_hold(const tk_bounds *outer, const tk_bounds *inner) {
    return (outer->low[0] <= inner->low[0]) & (outer->low[1] <= inner->low[1]) & (inner->high[0] <= outer->high[0]) &
           (inner->high[1] <= outer->high[1]);
}

static inline bool tk_broad_add(tk_memory *memory, tk_broad *index, int32_t id, tk_bounds bounds) {
    return TK_PUSH(memory, &index->added, (tk_filed){bounds, id, 0});
}

/* Whether a query could find anything. */
static inline bool tk_broad_reaches(const tk_broad *index, const tk_bounds *bounds) {
    return index->filed.count > 0 && tk_bounds_touch(&index->all, bounds);
}

/* Each returns false when memory runs out. Building replaces what was filed with what was added since. */
bool tk_broad_build(tk_memory *memory, tk_broad *index);
/* These append, in no stated order, and count a shared corner as touching. Pairing stops past
 * TAKT_MAX_BODY_PAIRS. */
bool tk_broad_query(tk_memory *memory, const tk_broad *index, tk_bounds bounds, tk_ids *ids);
bool tk_broad_pairs(tk_memory *memory, const tk_broad *index, tk_id_pairs *pairs);
void tk_broad_free(tk_memory *memory, tk_broad *index);

#endif
