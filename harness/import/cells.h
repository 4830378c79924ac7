/* A layer's cells, kept as the rectangles that its file gives, so that the gaps between them take no memory. */
#ifndef TAKT_HARNESS_IMPORT_CELLS_H
#define TAKT_HARNESS_IMPORT_CELLS_H

#include "import/importer.h"

typedef struct th_patch {
    takt_cell first;
    int32_t width, height;
    const int32_t *contents; /* row by row, in the result's memory */
} th_patch;

/* Counts cells that are about to be stored against the limits. */
bool th_reserve_cells(th_importer *importer, th_place place, int32_t width, int32_t height);
/* Gives the map the smallest matrix that holds the patches. Without any, it stays `empty` cells wide and high. */
void th_set_cells(th_importer *importer, th_level_map *map, const th_patch *patches, size_t count, takt_cell empty);

#endif
