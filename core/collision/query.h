/* Questions about the live world. They write no state, and running out of memory leaves the world as it was. */
#ifndef TAKT_COLLISION_QUERY_H
#define TAKT_COLLISION_QUERY_H

#include "collision/broad.h"
#include "collision/ray.h"
#include <takt/query.h>

/* A cell or a body that a query has found. Only a ray's has an entrance. */
typedef struct tk_find {
    takt_hit hit;
    tk_entrance entrance;
} tk_find;

typedef struct tk_queries {
    TK_ARRAY(tk_find) finds;
    TK_ARRAY(takt_hit) hits;
    tk_broad dynamics;   /* the dynamic bodies, as they were at `indexed_at` */
    uint64_t indexed_at; /* a stamp, or 0 if the index is of no use */
    int64_t scanned;     /* the slots that were looked at one by one since then */
} tk_queries;

struct tk_collision;

/* The figure is a box or a circle. */
takt_status tk_query_figure(struct tk_collision *collision, const tk_figure *figure, const takt_filter *filter,
                            takt_hits *hits);
/* A point is the least box there is, so that it lies in one cell of a map and no more. */
takt_status tk_query_point(struct tk_collision *collision, takt_vec point, const takt_filter *filter, takt_hits *hits);
/* The points lie in the world. */
takt_status tk_raycast(struct tk_collision *collision, takt_vec from, takt_vec to, bool all, const takt_filter *filter,
                       takt_hits *hits);
void tk_queries_free(tk_queries *queries, tk_memory *memory);

#endif
