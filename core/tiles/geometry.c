/* Every geometry has its centres and corners on a lattice: a whole number of marks from the origin along each axis.
 * One table gives the lattices, so only the test of whether a cell holds a point differs between them. */
#include "tiles/geometry.h"

enum { X, Y };

typedef struct lattice_axis {
    int marks;     /* to a size */
    bool root3;    /* a mark is longer by the square root of 3 */
    int stride;    /* marks from one cell to the next */
    int shear;     /* marks from one line of cells to the next, across this axis */
    int low, high; /* of a cell's bounds */
} lattice_axis;

static const lattice_axis lattices[][2] = {
    [TAKT_SQUARE] = {{2, false, 2, 0, 0, 2}, {2, false, 2, 0, 0, 2}},
    [TAKT_HEX_POINTY] = {{2, true, 2, 1, -1, 1}, {2, false, 3, 0, -2, 2}},
    [TAKT_HEX_FLAT] = {{2, false, 3, 0, -2, 2}, {2, true, 2, 1, -1, 1}},
    [TAKT_TRIANGLE] = {{2, false, 1, 0, 0, 2}, {3, false, 3, 0, 0, 3}},
};

/* A cell's centre and corners in marks, and its neighbours in cells. */
typedef struct outline {
    takt_cell center;
    int32_t sides;
    takt_cell corners[TAKT_MAX_CORNERS], neighbors[TAKT_MAX_CORNERS];
} outline;

enum { POINTING_DOWN = TAKT_TRIANGLE + 1 };

#define HEX_NEIGHBORS                                                                                                  \
    {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, { 0, 1 }

static const outline outlines[] = {
    [TAKT_SQUARE] = {{1, 1}, 4, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}, {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}},
    [TAKT_HEX_POINTY] = {{0, 0}, 6, {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}, {HEX_NEIGHBORS}},
    [TAKT_HEX_FLAT] = {{0, 0}, 6, {{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}, {HEX_NEIGHBORS}},
    [TAKT_TRIANGLE] = {{1, 2}, 3, {{1, 0}, {2, 3}, {0, 3}}, {{-1, 0}, {1, 0}, {0, 1}}},
    [POINTING_DOWN] = {{1, 1}, 3, {{0, 0}, {2, 0}, {1, 3}}, {{-1, 0}, {1, 0}, {0, -1}}},
};

static bool points_down(takt_cell cell) { return (cell.x + cell.y) % 2 != 0; }

static const outline *outline_of(const tk_layout *layout, takt_cell cell) {
    return &outlines[layout->geometry == TAKT_TRIANGLE && points_down(cell) ? POINTING_DOWN : (int)layout->geometry];
}

tk_layout tk_layout_of(const tk_columns *columns, int32_t slot) {
    takt_geometry geometry = (takt_geometry)tk_get(columns, TAKT_FIELD_MAP_GEOMETRY, slot);
    bool hex = geometry == TAKT_HEX_POINTY || geometry == TAKT_HEX_FLAT;
    return (tk_layout){geometry,
                       {tk_get(columns, TAKT_FIELD_MAP_X, slot), tk_get(columns, TAKT_FIELD_MAP_Y, slot)},
                       {tk_get(columns, hex ? TAKT_FIELD_MAP_RADIUS : TAKT_FIELD_MAP_TILE_WIDTH, slot),
                        tk_get(columns, hex ? TAKT_FIELD_MAP_RADIUS : TAKT_FIELD_MAP_TILE_HEIGHT, slot)},
                       {{tk_get(columns, TAKT_FIELD_MAP_LEFT, slot), tk_get(columns, TAKT_FIELD_MAP_TOP, slot)},
                        tk_get(columns, TAKT_FIELD_MAP_WIDTH, slot),
                        tk_get(columns, TAKT_FIELD_MAP_HEIGHT, slot)}};
}

/* a times the square root of 3, rounded down, for |a| below 2^56. The estimate is at most 4 too low, so the difference
 * of the squares is small, and right even though each of them wraps. */
static int64_t times_root3(int64_t a) {
    const uint64_t fraction_high = 0xbb67ae85, fraction_low = 0x84caa73b;
    uint64_t size = (uint64_t)tk_abs(a), high = size >> 32, low = size & UINT32_MAX;
    uint64_t root = size + high * fraction_high + (high * fraction_low >> 32) + (low * fraction_high >> 32);
    while (3 * size * size - root * root > 2 * root) root++;
    return a < 0 ? -(int64_t)root - 1 : (int64_t)root;
}

static int64_t mark_of(const tk_layout *layout, int axis, takt_cell cell) {
    const lattice_axis *along = &lattices[layout->geometry][axis];
    return axis == X ? cell.x * along->stride + cell.y * along->shear : cell.y * along->stride + cell.x * along->shear;
}

static int64_t coordinate(const tk_layout *layout, int axis, int64_t mark) {
    const lattice_axis *along = &lattices[layout->geometry][axis];
    int64_t origin = layout->origin[axis], length = mark * layout->size[axis];
    if (along->root3) return origin + tk_div_floor(times_root3(length) + 1, 2);
    return tk_div_round(origin * along->marks + length, along->marks);
}

static tk_far_point point_at(const tk_layout *layout, takt_cell cell, takt_cell marks) {
    return (tk_far_point){coordinate(layout, X, mark_of(layout, X, cell) + marks.x),
                          coordinate(layout, Y, mark_of(layout, Y, cell) + marks.y)};
}

tk_far_point tk_layout_center(const tk_layout *layout, takt_cell cell) {
    return point_at(layout, cell, outline_of(layout, cell)->center);
}

void tk_layout_bounds(const tk_layout *layout, takt_cell cell, tk_far_point *corner, tk_far_point *size) {
    const lattice_axis *axes = lattices[layout->geometry];
    tk_far_point end = point_at(layout, cell, (takt_cell){axes[X].high, axes[Y].high});
    *corner = point_at(layout, cell, (takt_cell){axes[X].low, axes[Y].low});
    *size = (tk_far_point){end.x - corner->x, end.y - corner->y};
}

int32_t tk_layout_corners(const tk_layout *layout, takt_cell cell, tk_far_point *corners) {
    const outline *shape = outline_of(layout, cell);
    for (int32_t i = 0; i < shape->sides; i++) corners[i] = point_at(layout, cell, shape->corners[i]);
    return shape->sides;
}

int32_t tk_layout_neighbors(const tk_layout *layout, takt_cell cell, takt_cell *cells) {
    const outline *shape = outline_of(layout, cell);
    int32_t count = 0;
    for (int32_t i = 0; i < shape->sides; i++) {
        takt_cell next = {cell.x + shape->neighbors[i].x, cell.y + shape->neighbors[i].y};
        if (tk_range_has(layout->cells, next)) cells[count++] = next;
    }
    return count;
}

/* The last mark at or before a distance from the origin. */
static int64_t mark_before(const tk_layout *layout, int axis, int64_t distance) {
    const lattice_axis *along = &lattices[layout->geometry][axis];
    if (along->root3) return tk_div_floor(times_root3(along->marks * distance), 3 * (int64_t)layout->size[axis]);
    return tk_div_floor(along->marks * distance, layout->size[axis]);
}

/* `from` is the point's distance from the origin. Both tests include the cell's border. */
static bool triangle_holds(const tk_layout *layout, takt_cell cell, const int64_t *from) {
    int64_t width = layout->size[X], height = layout->size[Y];
    int64_t aside = tk_abs(2 * from[X] - (cell.x + 1) * width), down = from[Y] - cell.y * height;
    if (aside > width || down < 0 || down > height) return false;
    return aside * height <= (points_down(cell) ? height - down : down) * width;
}

/* Across the flats, 4 * sqrt(3) * distance is never whole but at 0. An odd number stands for what lies between two even
 * ones, and everything that it is compared with is even, so the test is exact. */
static bool hexagon_holds(const tk_layout *layout, takt_cell cell, const int64_t *from) {
    int flats = layout->geometry == TAKT_HEX_POINTY ? X : Y, tips = 1 - flats;
    int64_t radius = layout->size[X], across = 2 * times_root3(2 * from[flats]) + (from[flats] != 0);
    int64_t aside = tk_abs(across - 6 * radius * mark_of(layout, flats, cell));
    int64_t along = tk_abs(2 * from[tips] - radius * mark_of(layout, tips, cell));
    return aside <= 6 * radius && aside + 6 * along <= 12 * radius;
}

/* Narrows first..last, the map's lines along an axis, to those whose bounds overlap the marks low..high in any of the
 * lines across it. */
static void narrow(const lattice_axis *along, int64_t low, int64_t high, const int64_t *across, int64_t *lines) {
    lines[0] = tk_max(lines[0], tk_div_floor(low - along->high - along->shear * across[1], along->stride) + 1);
    lines[1] = tk_min(lines[1], tk_div_ceil(high - along->low - along->shear * across[0], along->stride) - 1);
}

static tk_cell_range cells_between(const tk_layout *layout, const int64_t *low, const int64_t *high) {
    const lattice_axis *axes = lattices[layout->geometry];
    tk_cell_range all = layout->cells;
    int64_t lines[2][2] = {{all.first.x, all.first.x + all.columns - 1}, {all.first.y, all.first.y + all.rows - 1}};
    int sheared = axes[X].shear ? X : Y, straight = 1 - sheared;
    narrow(&axes[straight], low[straight], high[straight], lines[sheared], lines[straight]);
    narrow(&axes[sheared], low[sheared], high[sheared], lines[straight], lines[sheared]);
    if (lines[X][0] > lines[X][1] || lines[Y][0] > lines[Y][1]) return (tk_cell_range){{0, 0}, 0, 0};
    return (tk_cell_range){{(int32_t)lines[X][0], (int32_t)lines[Y][0]},
                           (int32_t)(lines[X][1] - lines[X][0] + 1),
                           (int32_t)(lines[Y][1] - lines[Y][0] + 1)};
}

tk_cell_range tk_layout_cover(const tk_layout *layout, takt_rect area) {
    if (area.width <= 0 || area.height <= 0) return (tk_cell_range){{0, 0}, 0, 0};
    int64_t x = (int64_t)area.x - layout->origin[X], y = (int64_t)area.y - layout->origin[Y];
    const int64_t low[] = {mark_before(layout, X, x), mark_before(layout, Y, y)};
    const int64_t high[] = {-mark_before(layout, X, -x - area.width), -mark_before(layout, Y, -y - area.height)};
    return cells_between(layout, low, high);
}

bool tk_layout_pick(const tk_layout *layout, takt_vec point, takt_cell *cell) {
    const int64_t from[] = {(int64_t)point.x - layout->origin[X], (int64_t)point.y - layout->origin[Y]};
    int64_t x = mark_before(layout, X, from[X]), y = mark_before(layout, Y, from[Y]);
    /* A square has no right or bottom edge. Any other cell that only touches the point is a candidate too. */
    bool square = layout->geometry == TAKT_SQUARE;
    tk_cell_range near = cells_between(layout, (int64_t[]){x - !square, y - !square}, (int64_t[]){x + 1, y + 1});
    for (int32_t i = 0; i < near.columns * near.rows; i++) {
        takt_cell next = {near.first.x + i % near.columns, near.first.y + i / near.columns};
        if (square || (layout->geometry == TAKT_TRIANGLE ? triangle_holds : hexagon_holds)(layout, next, from)) {
            *cell = next;
            return true;
        }
    }
    return false;
}
