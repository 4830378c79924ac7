/* A layer's cells, kept as the rectangles that its file gives, so that the gaps between them take no memory. */
#ifndef TAKT_HARNESS_IMPORT_CELLS_H
#define TAKT_HARNESS_IMPORT_CELLS_H

#include "import/importer.h"

/* Counts cells that are about to be stored against the limits. */
bool th_reserve_cells(th_importer *importer, th_place place, int32_t width, int32_t height);
/* Gives the map the smallest matrix that holds the parts, which lie at the editor's coordinates and have their
 * contents in the result's memory. Without any, it is `empty` cells wide and high. */
void th_set_cells(th_importer *importer, th_level_map *map, const takt_matrix_part *parts, size_t count,
                  takt_cell empty);

/* Calls `visit` with each row of an imported matrix, or of its parts. `cells` is a copy, which it may change. */
typedef void th_row_visitor(int32_t *cells, size_t count, void *user);
void th_visit_rows(const takt_matrix *matrix, th_row_visitor *visit, void *user);

#endif
