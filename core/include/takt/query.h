/* Questions about the live world. They see the cells and bodies whose layer shares a bit with `mask`, and change
 * nothing. The hits are valid until the next query or step; reading a path that asks a query counts as one. */
#ifndef TAKT_QUERY_H
#define TAKT_QUERY_H

#include "event.h"

TAKT_BEGIN_DECLS

#define TAKT_MAX_HITS 4194304 /* a query with more gives TAKT_ERR_LIMIT */

typedef struct takt_hit {
    takt_actor actor; /* of a body, or null */
    takt_map map;     /* of a cell, or null */
    takt_cell cell;
    int32_t tile;
    takt_response response;
    takt_vec point, normal; /* of a ray: where it enters, and the unit normal there; 0, 0 if it starts inside */
    takt_num distance;      /* of a ray: from its start to `point`, saturating */
} takt_hit;

typedef struct takt_hits {
    const takt_hit *items;
    size_t count;
} takt_hits;

typedef struct takt_filter {
    uint32_t mask;
    bool triggers;     /* whether triggers count */
    takt_actor ignore; /* such as the one that is looking */
} takt_filter;

/* Every layer, and no triggers. A null filter means this one. */
takt_filter takt_default_filter(void);

/* The nearest hit between two points, if any. Touching a border is a hit, unless the ray only starts there. */
takt_status takt_raycast(takt_world *world, takt_vec from, takt_vec to, const takt_filter *filter, takt_hits *hits);
/* Every hit, nearest first, one for each cell or body. */
takt_status takt_raycast_all(takt_world *world, takt_vec from, takt_vec to, const takt_filter *filter, takt_hits *hits);
/* What overlaps the box with some area, or holds the point: bodies, oldest first, then cells by map, row and column. */
takt_status takt_query_box(takt_world *world, takt_rect box, const takt_filter *filter, takt_hits *hits);
takt_status takt_query_point(takt_world *world, takt_vec point, const takt_filter *filter, takt_hits *hits);

TAKT_END_DECLS

#endif
