/* A second way to find cells: through merged rectangles of one policy, built for a chunk of 16 by 16 cells when it is
 * first needed. It finds the same cells as the planes' bits do. Nothing here is state. */
#ifndef TAKT_COLLISION_RECTANGLES_H
#define TAKT_COLLISION_RECTANGLES_H

#include "collision/plane.h"

/* It counts from its chunk's first cell. */
typedef struct tk_rectangle {
    uint8_t low[2], high[2];
    takt_policy policy;
} tk_rectangle;

/* One that is dropped keeps its memory for the next build. */
typedef struct tk_merged_chunk {
    takt_cell first;
    bool built;
    TK_ARRAY(tk_rectangle) rectangles;
} tk_merged_chunk;

typedef struct tk_merged_map {
    int32_t *numbers; /* by row and column: one more than the chunk's place in `chunks`, or 0 */
    size_t across, count;
    TK_ARRAY(tk_merged_chunk) chunks;
} tk_merged_map;

typedef struct tk_rectangles {
    TK_ARRAY(tk_merged_map) maps;           /* by slot */
    int64_t chunks, regions, cells, builds; /* the first three of what is built now */
} tk_rectangles;

struct tk_collision;
struct tk_seeker;

/* As tk_gather_cells(). */
void tk_gather_rectangles(struct tk_collision *collision, const struct tk_seeker *seeker, const tk_plane *plane,
                          const tk_box *region);

/* These drop the chunks that an edit touches, and those that differ in the grids about to be restored. */
void tk_rectangles_note_edit(tk_rectangles *index, const tk_maps *maps, const tk_edit *edit);
void tk_rectangles_will_restore(tk_rectangles *index, const tk_maps *maps, const tk_grid_table *grids,
                                bool same_policies);
void tk_rectangles_free(tk_rectangles *index, tk_memory *memory);

/* Merges a map chunk by chunk, row by row, and keeps nothing. It stops if `visit` ends the map. */
void tk_visit_regions(const tk_maps *maps, takt_map map, void (*visit)(const takt_region *region, void *user),
                      void *user);

#endif
