/* Where the cells of a map lie, in any geometry. It is pure, and exact but for the rounding of a result. */
#ifndef TAKT_TILES_GEOMETRY_H
#define TAKT_TILES_GEOMETRY_H

#include "state/columns.h"
#include <takt/map.h>

/* A map may reach beyond the range of a takt_num. */
typedef struct tk_far_point {
    int64_t x, y;
} tk_far_point;

typedef struct tk_cell_range {
    takt_cell first;
    int32_t columns, rows;
} tk_cell_range;

typedef struct tk_layout {
    takt_geometry geometry;
    takt_num origin[2], size[2]; /* along x and y; a hexagon's size is its radius */
    tk_cell_range cells;
} tk_layout;

static inline bool tk_range_has(tk_cell_range range, takt_cell cell) {
    return cell.x >= range.first.x && cell.x < range.first.x + range.columns && cell.y >= range.first.y &&
           cell.y < range.first.y + range.rows;
}

tk_layout tk_layout_of(const tk_columns *columns, int32_t slot);

/* These take a cell of the map. The arrays hold TAKT_MAX_CORNERS items, and the count is returned. */
tk_far_point tk_layout_center(const tk_layout *layout, takt_cell cell);
void tk_layout_bounds(const tk_layout *layout, takt_cell cell, tk_far_point *corner, tk_far_point *size);
int32_t tk_layout_corners(const tk_layout *layout, takt_cell cell, tk_far_point *corners);
int32_t tk_layout_neighbors(const tk_layout *layout, takt_cell cell, takt_cell *cells);

/* False if the point is in no cell of the map. */
bool tk_layout_pick(const tk_layout *layout, takt_vec point, takt_cell *cell);
/* A range that holds every cell of the map whose bounds overlap the area. With none, it is all zeros. */
tk_cell_range tk_layout_cover(const tk_layout *layout, takt_rect area);

#endif
