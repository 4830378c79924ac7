/* Finds boxes that touch, in time that stays linear however they lie and however their sizes differ.
 * A box is filed under the cell of its top-left corner, in a grid whose cells are at least as large as it is. One grid
 * serves all boxes if that leaves few in a cell; otherwise each class of sizes has its own, a tier. An index is built
 * all at once, and is cheap enough to build every tick. */
#ifndef TAKT_COLLISION_BROAD_H
#define TAKT_COLLISION_BROAD_H

#include "collision/bounds.h"

typedef struct tk_tier {
    int shift[2];        /* a cell is 2^this large */
    uint32_t longest[2]; /* no box is larger */
    uint32_t first_bucket, bucket_mask, row_stride;
    uint32_t first, count; /* of its boxes */
} tk_tier;

typedef struct tk_id_pair {
    int32_t a, b;
} tk_id_pair;

typedef TK_ARRAY(int32_t) tk_ids;
typedef TK_ARRAY(tk_id_pair) tk_id_pairs;

typedef struct tk_broad {
    tk_bounds_list added; /* fill this, then build */
    tk_bounds_list filed;
    TK_ARRAY(uint32_t) buckets; /* of the added boxes */
    TK_ARRAY(uint32_t) starts;  /* of the buckets in `filed` */
    TK_ARRAY(tk_tier) tiers;
    tk_bounds all;  /* its corner is where the cells begin */
    int query_bits; /* if set, queries are about 2^this wide, and sparse boxes get cells that are nearer that */
    takt_simd simd; /* if set, the best code path that building may choose */
    const struct tk_broad_loops *loops; /* those that it chose */
} tk_broad;

static inline bool tk_broad_add(tk_memory *memory, tk_broad *index, int32_t id, tk_bounds bounds) {
    if (!tk_bounds_reserve(memory, &index->added, index->added.count + 1)) return false;
    tk_bounds_put(&index->added, index->added.count++, id, bounds);
    return true;
}

/* Up to TK_PATH_COUNT boxes that move, with ids that follow each other. Each array is that long. */
enum { TK_PATH_COUNT = 32 };

typedef struct tk_paths {
    const int32_t *start[2], *end[2], *offset[2], *size[2];
    int32_t first_id;
    uint32_t members; /* a bit for each that counts */
} tk_paths;

/* Adds the bounds of each member over its move. The room for them must be reserved. */
void tk_broad_add_paths(tk_broad *index, const tk_paths *paths);

/* Whether a query could find anything. */
static inline bool tk_broad_reaches(const tk_broad *index, const tk_bounds *bounds) {
    return index->filed.count > 0 && tk_bounds_touch(&index->all, bounds);
}

/* Each returns false when memory runs out. Building replaces what was filed with what was added since. */
bool tk_broad_build(tk_memory *memory, tk_broad *index);
/* These append, in no stated order, and count a shared corner as touching. They may stop once the list is longer than
 * `most`, or for pairs than TAKT_MAX_BODY_PAIRS. */
bool tk_broad_query_some(tk_memory *memory, const tk_broad *index, tk_bounds bounds, size_t most, tk_ids *ids);
bool tk_broad_pairs(tk_memory *memory, const tk_broad *index, tk_id_pairs *pairs);
/* Pairs an id with each box that touches its bounds, but for those that touch `before` too, if that is given. */
bool tk_broad_pair_with(tk_memory *memory, const tk_broad *index, int32_t id, tk_bounds bounds, const tk_bounds *before,
                        tk_id_pairs *pairs);
void tk_broad_free(tk_memory *memory, tk_broad *index);

static inline bool tk_broad_query(tk_memory *memory, const tk_broad *index, tk_bounds bounds, tk_ids *ids) {
    return tk_broad_query_some(memory, index, bounds, SIZE_MAX, ids);
}

#endif
