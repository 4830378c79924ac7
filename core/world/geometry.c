/* The public calls and the paths for where a map's cells lie. */
#include "world/world.h"

takt_status takt_map_cell_at(const takt_world *world, takt_map map, takt_vec point, takt_cell *cell) {
    takt_status status = cell ? tk_check_map(world, map) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    tk_layout layout = tk_layout_of(&world->state.columns, map.slot);
    return tk_layout_pick(&layout, point, cell) ? TAKT_OK : TAKT_ERR_NO_CELL;
}

static takt_status layout_around(const takt_world *world, takt_map map, takt_cell cell, tk_layout *layout) {
    takt_status status = tk_check_map(world, map);
    if (status != TAKT_OK) return status;
    *layout = tk_layout_of(&world->state.columns, map.slot);
    return tk_range_has(layout->cells, cell) ? TAKT_OK : TAKT_ERR_NO_CELL;
}

/* Writes nothing unless all of them fit. */
static takt_status narrow(const tk_far_point *points, int32_t count, takt_vec *vectors) {
    for (int32_t i = 0; i < count; i++)
        if (tk_max(tk_abs(points[i].x), tk_abs(points[i].y)) > INT32_MAX) return TAKT_ERR_RANGE;
    for (int32_t i = 0; i < count; i++) vectors[i] = (takt_vec){(takt_num)points[i].x, (takt_num)points[i].y};
    return TAKT_OK;
}

takt_status takt_map_bounds(const takt_world *world, takt_map map, takt_cell cell, takt_rect *bounds) {
    tk_layout layout;
    tk_far_point far[2];
    takt_vec box[2];
    takt_status status = bounds ? layout_around(world, map, cell, &layout) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    tk_layout_bounds(&layout, cell, &far[0], &far[1]);
    status = narrow(far, 2, box);
    if (status == TAKT_OK) *bounds = (takt_rect){box[0].x, box[0].y, box[1].x, box[1].y};
    return status;
}

takt_status takt_map_center(const takt_world *world, takt_map map, takt_cell cell, takt_vec *center) {
    tk_layout layout;
    takt_status status = center ? layout_around(world, map, cell, &layout) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    tk_far_point far = tk_layout_center(&layout, cell);
    return narrow(&far, 1, center);
}

takt_status takt_map_corners(const takt_world *world, takt_map map, takt_cell cell, takt_vec *corners, int32_t *count) {
    tk_layout layout;
    tk_far_point far[TAKT_MAX_CORNERS];
    takt_status status = corners && count ? layout_around(world, map, cell, &layout) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    int32_t sides = tk_layout_corners(&layout, cell, far);
    status = narrow(far, sides, corners);
    if (status == TAKT_OK) *count = sides;
    return status;
}

takt_status takt_map_neighbors(const takt_world *world, takt_map map, takt_cell cell, takt_cell *cells,
                               int32_t *count) {
    tk_layout layout;
    takt_status status = cells && count ? layout_around(world, map, cell, &layout) : TAKT_ERR_ARGUMENT;
    if (status == TAKT_OK) *count = tk_layout_neighbors(&layout, cell, cells);
    return status;
}

/* [[x, y], [x, y], ...] */
static takt_status list_of_pairs(takt_world *world, const tk_far_point *points, int32_t count, takt_value *value) {
    takt_value *items = tk_world_list(world, TAKT_MAX_CORNERS);
    takt_status status = items ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count && status == TAKT_OK; i++) status = tk_world_points(world, &points[i], 1, &items[i]);
    if (status == TAKT_OK) *value = takt_list(items, count);
    return status;
}

static tk_far_point in_thousandths(takt_cell cell) {
    return (tk_far_point){(int64_t)cell.x * TAKT_ONE, (int64_t)cell.y * TAKT_ONE};
}

static takt_status read_cell_of(takt_world *world, takt_path path, takt_value *value) {
    const tk_columns *columns = &world->state.columns;
    takt_cell cell;
    if (!tk_actor_lives(columns, path.subject) ||
        takt_map_cell_at(world, path.map, tk_actor_center(columns, path.subject.slot), &cell) != TAKT_OK)
        return TAKT_OK;
    tk_far_point pair = in_thousandths(cell);
    return tk_world_points(world, &pair, 1, value);
}

static takt_status read_neighbors(takt_world *world, const tk_layout *layout, takt_cell cell, takt_value *value) {
    takt_cell cells[TAKT_MAX_CORNERS];
    tk_far_point pairs[TAKT_MAX_CORNERS];
    int32_t count = tk_layout_neighbors(layout, cell, cells);
    for (int32_t i = 0; i < count; i++) pairs[i] = in_thousandths(cells[i]);
    return list_of_pairs(world, pairs, count, value);
}

takt_status tk_world_read_geometry(takt_world *world, takt_path path, takt_value *value) {
    tk_layout layout;
    tk_far_point points[TAKT_MAX_CORNERS];
    *value = takt_null();
    if (path.field == TAKT_FIELD_MAP_CELL_OF) return read_cell_of(world, path, value);
    if (layout_around(world, path.map, path.cell, &layout) != TAKT_OK) return TAKT_OK;
    switch (path.field) {
    case TAKT_FIELD_MAP_BOUNDS:
        tk_layout_bounds(&layout, path.cell, &points[0], &points[1]);
        return tk_world_points(world, points, 2, value);
    case TAKT_FIELD_MAP_CENTER:
        points[0] = tk_layout_center(&layout, path.cell);
        return tk_world_points(world, points, 1, value);
    case TAKT_FIELD_MAP_CORNERS:
        return list_of_pairs(world, points, tk_layout_corners(&layout, path.cell, points), value);
    default: return read_neighbors(world, &layout, path.cell, value);
    }
}
