/* Centres, corners, neighbours and picking in every geometry, against polygons in floating point. */
#include "support/scripted.h"
#include "world/world.h"
#include <math.h>

TestSuite(geometry, .init = open_world, .fini = close_world);

static takt_random dice = {5};
static takt_map_def def;
static takt_map map;

static int32_t roll(int32_t reach) { return (int32_t)takt_random_below(&dice, 2 * (uint32_t)reach + 1) - reach; }

/* Six by six cells. */
static void place(takt_geometry geometry, takt_vec size, takt_cell first, takt_vec position) {
    takt_map_destroy(the_world, map);
    step_world(2);
    def = (takt_map_def){{6, 6, .fill = 0}, first, NULL, geometry, size, size.x, position, 0, TAKT_RESPONSE_NONE};
    map = takt_map_create(the_world, "m", &def);
    cr_assert(map.serial);
}

static void place_at_random(takt_geometry geometry) {
    takt_num width = 20100 + roll(20000), height = 20100 + roll(20000), x = roll(900000), y = roll(900000);
    int32_t left = roll(8), top = roll(8);
    place(geometry, (takt_vec){width, height}, (takt_cell){left, top}, (takt_vec){x, y});
}

static takt_cell nth_cell(int index) { return (takt_cell){def.first_cell.x + index % 6, def.first_cell.y + index / 6}; }

/* The cell's place in the map, row by row, or -1. */
static int picked(takt_num x, takt_num y) {
    takt_cell cell;
    if (takt_map_cell_at(the_world, map, (takt_vec){x, y}, &cell) != TAKT_OK) return -1;
    return (cell.y - def.first_cell.y) * 6 + cell.x - def.first_cell.x;
}

typedef struct polygon {
    int count;
    double x[6], y[6];
} polygon;

static polygon hexagon_of(takt_cell cell) {
    bool pointy = def.geometry == TAKT_HEX_POINTY;
    double r = def.radius, x = pointy ? sqrt(3) * r * (cell.x + cell.y / 2.0) : 1.5 * r * cell.x;
    double y = pointy ? 1.5 * r * cell.y : sqrt(3) * r * (cell.y + cell.x / 2.0);
    polygon shape = {.count = 6};
    for (int i = 0; i < 6; i++) {
        double angle = (i * 60 - (pointy ? 90 : 120)) * M_PI / 180;
        shape.x[i] = def.position.x + x + r * cos(angle);
        shape.y[i] = def.position.y + y + r * sin(angle);
    }
    return shape;
}

static polygon polygon_of(takt_cell cell) {
    if (def.geometry == TAKT_HEX_POINTY || def.geometry == TAKT_HEX_FLAT) return hexagon_of(cell);
    double w = def.tile_size.x, h = def.tile_size.y, y = def.position.y + cell.y * h;
    double x = def.position.x + cell.x * (def.geometry == TAKT_SQUARE ? w : w / 2);
    if (def.geometry == TAKT_SQUARE) return (polygon){4, {x, x + w, x + w, x}, {y, y, y + h, y + h}};
    if ((cell.x + cell.y) % 2) return (polygon){3, {x, x + w, x + w / 2}, {y, y, y + h}};
    return (polygon){3, {x + w / 2, x + w, x}, {y, y + h, y + h}};
}

/* The distance to the nearest side's line, negative outside. */
static double depth_in(const polygon *shape, double x, double y) {
    double depth = INFINITY;
    for (int i = 0; i < shape->count; i++) {
        double dx = shape->x[(i + 1) % shape->count] - shape->x[i], dy = shape->y[(i + 1) % shape->count] - shape->y[i];
        depth = fmin(depth, (dx * (y - shape->y[i]) - dy * (x - shape->x[i])) / hypot(dx, dy));
    }
    return depth;
}

static bool is_rounded(takt_vec found, double x, double y) {
    return fmax(fabs(found.x - x), fabs(found.y - y)) < 0.50001;
}

static bool cell_is_right(int index) {
    takt_cell cell = nth_cell(index);
    polygon shape = polygon_of(cell);
    takt_vec center, corners[TAKT_MAX_CORNERS];
    int32_t count;
    takt_map_center(the_world, map, cell, &center);
    takt_map_corners(the_world, map, cell, corners, &count);
    double x = 0, y = 0;
    bool right = count == shape.count && picked(center.x, center.y) == index;
    for (int i = 0; i < shape.count && right; i++) {
        right = is_rounded(corners[i], shape.x[i], shape.y[i]);
        x += shape.x[i] / count;
        y += shape.y[i] / count;
    }
    return right && is_rounded(center, x, y);
}

Test(geometry, picking_inverts_the_centre) {
    for (int round = 0; round < 200; round++) {
        place_at_random((takt_geometry)(round % 4));
        for (int i = 0; i < 36; i++)
            if (!cell_is_right(i)) cr_assert_fail("round %d, cell %d", round, i);
    }
    for (takt_geometry geometry = TAKT_SQUARE; geometry <= TAKT_TRIANGLE; geometry++) {
        place(geometry, (takt_vec){701, 100}, (takt_cell){TAKT_MAX_MAP_SIDE, -TAKT_MAX_MAP_SIDE}, (takt_vec){0, 0});
        for (int i = 0; i < 36; i++) cr_assert(cell_is_right(i));
    }
}

static int first_holder(takt_num x, takt_num y) {
    for (int i = 0; i < 36; i++) {
        polygon shape = polygon_of(nth_cell(i));
        if (depth_in(&shape, x, y) > -1e-7) return i;
    }
    return -1;
}

Test(geometry, a_point_near_a_corner_goes_to_the_first_cell_that_holds_it) {
    for (int round = 0; round < 150; round++) {
        place_at_random((takt_geometry)(1 + round % 3));
        for (int i = 0; i < 72; i++) {
            polygon shape = polygon_of(nth_cell(i / 2));
            int corner = (roll(9) + 9) % shape.count, reach = i % 2 ? def.radius : 1;
            takt_num x = (takt_num)shape.x[corner] + roll(reach), y = (takt_num)shape.y[corner] + roll(reach);
            if (picked(x, y) != first_holder(x, y)) cr_assert_fail("round %d, point %d", round, i);
        }
    }
}

Test(geometry, borders_go_by_the_rules) {
    place(TAKT_SQUARE, (takt_vec){32000, 24000}, (takt_cell){-1, -1}, (takt_vec){0, 0});
    cr_assert(picked(0, 0) == 7 && picked(-1, 0) == 6 && picked(-32000, -24000) == 0);
    cr_assert(picked(-32001, 0) == -1 && picked(160000, 0) == -1 && picked(0, 120000) == -1);
    place(TAKT_TRIANGLE, (takt_vec){12000, 9000}, (takt_cell){0, 0}, (takt_vec){0, 0});
    cr_assert(picked(9000, 4500) == 0 && picked(12000, 9000) == 0 && picked(12001, 9000) == 2);
    place(TAKT_HEX_POINTY, (takt_vec){10000, 10000}, (takt_cell){-2, -1}, (takt_vec){0, 0});
    cr_assert(picked(0, 10000) == 8 && picked(0, 15000) == 13 && picked(1, 15000) == 14);
    cr_assert_eq(picked(INT32_MAX, INT32_MIN), -1);
}

Test(geometry, neighbours_and_bounds) {
    takt_cell cells[TAKT_MAX_CORNERS];
    takt_rect bounds;
    int32_t count;
    place(TAKT_SQUARE, (takt_vec){32000, 24000}, (takt_cell){-1, -1}, (takt_vec){5000, 0});
    ASSERT_OK(takt_map_neighbors(the_world, map, (takt_cell){0, -1}, cells, &count));
    cr_assert_eq(count, 3);
    cr_assert_arr_eq(cells, ((takt_cell[]){{1, -1}, {0, 0}, {-1, -1}}), 3 * sizeof *cells);
    ASSERT_OK(takt_map_bounds(the_world, map, (takt_cell){-1, 2}, &bounds));
    cr_assert_arr_eq(&bounds, (&(takt_rect){-27000, 48000, 32000, 24000}), sizeof bounds);
    ASSERT_STATUS(takt_map_bounds(the_world, map, (takt_cell){5, 0}, &bounds), TAKT_ERR_NO_CELL);
    cr_assert_eq(value_at("maps.m.center.5.0").type, TAKT_NULL);
    cr_assert_eq(value_at("maps.m.corners.0.0").items[2].items[0].number, 37000);
    place(TAKT_TRIANGLE, (takt_vec){12000, 9000}, (takt_cell){-3, -3}, (takt_vec){0, 0});
    ASSERT_OK(takt_map_neighbors(the_world, map, (takt_cell){-1, 0}, cells, &count));
    cr_assert_arr_eq(cells, ((takt_cell[]){{-2, 0}, {0, 0}, {-1, -1}}), 3 * sizeof *cells);
}

Test(geometry, a_cell_beyond_all_numbers_still_has_a_path) {
    takt_vec center;
    place(TAKT_HEX_POINTY, (takt_vec){TAKT_WORLD_LIMIT, 100}, (takt_cell){1000000, 0}, (takt_vec){0, 0});
    ASSERT_STATUS(takt_map_center(the_world, map, def.first_cell, &center), TAKT_ERR_RANGE);
    cr_assert_eq(value_at("maps.m.center.1000000.0").items[0].number, INT64_C(1732050807568877));
}

static bool bounds_overlap(const polygon *shape, takt_rect area) {
    double left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < shape->count; i++) {
        left = fmin(left, shape->x[i]), right = fmax(right, shape->x[i]);
        top = fmin(top, shape->y[i]), bottom = fmax(bottom, shape->y[i]);
    }
    return right > area.x && left < area.x + area.width && bottom > area.y && top < area.y + area.height;
}

Test(geometry, the_range_in_view_holds_every_cell_that_overlaps) {
    for (int round = 0; round < 800; round++) {
        place_at_random((takt_geometry)(round % 4));
        polygon middle = polygon_of(nth_cell(21));
        takt_rect area = {(takt_num)middle.x[0], (takt_num)middle.y[0], 30001, 20001};
        area.x += roll(90000), area.y += roll(90000);
        tk_layout layout = tk_layout_of(&the_world->state.columns, map.slot);
        tk_cell_range range = tk_layout_cover(&layout, area);
        for (int i = 0; i < 36; i++) {
            polygon shape = polygon_of(nth_cell(i));
            bool overlaps = bounds_overlap(&shape, area), listed = tk_range_has(range, nth_cell(i));
            if (overlaps != listed && (overlaps || shape.count < 6)) cr_assert_fail("round %d, cell %d", round, i);
        }
    }
}

Test(geometry, corners_that_are_refused_write_nothing) {
    /* In the second column, a cell's left corners fit a takt_num and its right ones do not. */
    place(TAKT_SQUARE, takt_vec_units(100000, 100000), (takt_cell){20, 0}, (takt_vec){0});
    takt_vec corners[TAKT_MAX_CORNERS] = {{0}}, untouched[TAKT_MAX_CORNERS] = {{0}};
    int32_t count = -1;
    cr_assert_eq(takt_map_corners(the_world, map, (takt_cell){21, 0}, corners, &count), TAKT_ERR_RANGE);
    cr_assert_eq(takt_map_corners(the_world, map, (takt_cell){19, 0}, corners, &count), TAKT_ERR_NO_CELL);
    cr_assert_arr_eq(corners, untouched, sizeof corners);
    cr_assert_eq(count, -1);
}
