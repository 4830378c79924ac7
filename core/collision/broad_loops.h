/* The parts of the broad phase that run in vector lanes, and how a tier finds a box's bucket. */
#ifndef TAKT_COLLISION_BROAD_LOOPS_H
#define TAKT_COLLISION_BROAD_LOOPS_H

#include "collision/broad.h"

typedef struct tk_census {
    tk_bounds all;
    uint32_t shortest[2], longest[2];
} tk_census;

/* A search appends to `ids`, or else to `pairs`. */
typedef struct tk_search {
    tk_memory *memory;
    const tk_broad *index;
    tk_ids *ids;
    tk_id_pairs *pairs;
    const tk_bounds *ignored; /* if given, boxes that touch it are left out */
    size_t most;              /* it ends soon after its list has grown longer than this */
    bool over, failed;
} tk_search;

typedef struct tk_broad_loops {
    /* Writes all of the paths, members or not, from the end of the list on. */
    void (*trace)(const tk_paths *paths, const tk_bounds_list *boxes);
    /* The list is not empty. */
    tk_census (*take_census)(const tk_bounds_list *boxes);
    /* Puts every added box in the one tier. */
    void (*find_buckets)(tk_broad *index, const tk_tier *tier);
    /* The bounds touch those of the whole index. */
    void (*search)(tk_search *search, const tk_tier *tier, int32_t id, const tk_bounds *bounds);
    void (*pair_within)(tk_search *search, const tk_tier *tier);
} tk_broad_loops;

const tk_broad_loops *tk_broad_portable(void);
/* Null unless its file was compiled for that instruction set. */
const tk_broad_loops *tk_broad_avx2(void);

/* The coordinate lies within the bounds of the index. */
TK_INLINE uint32_t tk_tier_cell(const tk_broad *index, const tk_tier *tier, int axis, int64_t at) {
    return (uint32_t)(at - index->all.low[axis]) >> tier->shift[axis];
}

/* A row's cells get buckets side by side. Rows may share buckets, but never with the row before or after. */
TK_INLINE uint32_t tk_tier_bucket(const tk_tier *tier, uint32_t column, uint32_t row) {
    return (row * tier->row_stride + column) & tier->bucket_mask;
}

TK_INLINE uint32_t tk_bucket_of(const tk_broad *index, const tk_tier *tier, const tk_bounds *bounds) {
    return tk_tier_bucket(tier, tk_tier_cell(index, tier, TK_X, bounds->low[TK_X]),
                          tk_tier_cell(index, tier, TK_Y, bounds->low[TK_Y]));
}

#endif
