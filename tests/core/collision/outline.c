#include "outline.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int older_map(const void *a, const void *b) {
    return ((const map_place *)a)->map.serial - ((const map_place *)b)->map.serial;
}

static int64_t map_number(takt_world *world, takt_map map, int field) {
    return number_at(world, takt_map_path(map, (takt_field)field));
}

map_list list_maps(takt_world *world) {
    map_list maps = {.count = 0};
    for (takt_map map = {0}; (map = takt_map_next(world, map)).serial;) {
        if (!map_number(world, map, TAKT_FIELD_MAP_ENABLED) ||
            !map_number(world, map, TAKT_FIELD_MAP_COLLISION_ENABLED))
            continue;
        map_place *place = &maps.items[maps.count++];
        takt_value outside;
        ASSERT_OK(takt_read(world, takt_map_path(map, TAKT_FIELD_MAP_OUTSIDE), &outside));
        place->map = map;
        place->outside = strcmp(takt_name_text(world, outside.id), "solid") == 0;
        for (int axis = 0; axis < 2; axis++) {
            place->position[axis] = map_number(world, map, TAKT_FIELD_MAP_X + axis);
            place->cell[axis] = map_number(world, map, TAKT_FIELD_MAP_TILE_WIDTH + axis);
            place->first[axis] = map_number(world, map, TAKT_FIELD_MAP_LEFT + axis) / TAKT_ONE;
            place->count[axis] = map_number(world, map, TAKT_FIELD_MAP_WIDTH + axis) / TAKT_ONE;
        }
    }
    qsort(maps.items, (size_t)maps.count, sizeof maps.items[0], older_map);
    return maps;
}

static void add_thing(thing_list *things, thing one) {
    if ((things->count & (things->count - 1)) == 0) {
        thing *items = realloc(things->items, (2 * things->count + 1) * sizeof one);
        CHECK(items, "no memory");
        things->items = items;
    }
    things->items[things->count++] = one;
}

static void add_cell(takt_world *world, const map_place *place, takt_cell cell, thing_list *things) {
    takt_policy_def def = takt_default_policy();
    takt_policy policy;
    int32_t content = TAKT_NO_TILE;
    if (takt_map_get(world, place->map, cell, &content) == TAKT_OK) {
        ASSERT_OK(takt_map_policy_at(world, place->map, cell, &policy));
        if (!policy) return;
        ASSERT_OK(takt_policy_get(world, policy, &def));
    }
    int64_t x = place->position[0] + cell.x * place->cell[0], y = place->position[1] + cell.y * place->cell[1];
    takt_hit hit = {.map = place->map,
                    .cell = cell,
                    .tile = content < 0 ? TAKT_NO_TILE : content & TAKT_MAX_TILE,
                    .response = def.response};
    add_thing(things, (thing){hit,
                              {{x, y}, {x + place->cell[0], y + place->cell[1]}},
                              def.layer,
                              def.mask,
                              0,
                              def.shapes,
                              content < 0 ? 0 : content});
}

static int64_t cell_holding(const map_place *place, int axis, int64_t at) {
    int64_t offset = at - place->position[axis];
    return offset / place->cell[axis] - (offset % place->cell[axis] < 0);
}

void list_cells(takt_world *world, const map_list *maps, area box, int64_t margin, thing_list *things) {
    /* Callers add the count to the items, which C forbids for null. */
    if (!things->items) things->items = malloc(sizeof(thing));
    for (const map_place *place = maps->items; place < maps->items + maps->count; place++) {
        area cells;
        for (int axis = 0; axis < 2; axis++) {
            int64_t first = place->first[axis], last = first + place->count[axis] - 1;
            cells.low[axis] = cell_holding(place, axis, box.low[axis]) - margin;
            cells.high[axis] = cell_holding(place, axis, box.high[axis]) + margin;
            if (!place->outside && cells.low[axis] < first) cells.low[axis] = first;
            if (!place->outside && cells.high[axis] > last) cells.high[axis] = last;
        }
        for (int64_t y = cells.low[1]; y <= cells.high[1]; y++)
            for (int64_t x = cells.low[0]; x <= cells.high[0]; x++)
                add_cell(world, place, (takt_cell){(int32_t)x, (int32_t)y}, things);
    }
}

static int older_body(const void *a, const void *b) {
    return ((const thing *)a)->hit.actor.serial - ((const thing *)b)->hit.actor.serial;
}

void list_bodies(takt_world *world, thing_list *things) {
    size_t first = things->count;
    for (takt_actor actor = {0}; (actor = takt_actor_next(world, actor)).serial;) {
        takt_body_def def;
        takt_vec at;
        if (takt_body_get(world, actor, &def) != TAKT_OK || def.response == TAKT_RESPONSE_NONE) continue;
        ASSERT_OK(takt_actor_position(world, actor, &at));
        int64_t x = (int64_t)at.x + def.offset.x, y = (int64_t)at.y + def.offset.y;
        takt_hit hit = {.actor = actor, .tile = TAKT_NO_TILE, .response = def.response};
        add_thing(
            things,
            (thing){hit, {{x, y}, {x + def.size.x, y + def.size.y}}, def.layer, def.mask, def.radius, def.shapes, 0});
    }
    if (things->count > first) qsort(things->items + first, things->count - first, sizeof(thing), older_body);
}

takt_response response_between(const takt_body_def *body, bool drop_through, const thing *other) {
    if (body->response == TAKT_RESPONSE_NONE || !(body->mask & other->layer) || !(other->mask & body->layer))
        return TAKT_RESPONSE_NONE;
    if (other->hit.response == TAKT_ONE_WAY)
        return body->response == TAKT_TRIGGER || drop_through ? TAKT_RESPONSE_NONE : TAKT_ONE_WAY;
    return body->response == TAKT_TRIGGER ? TAKT_TRIGGER : other->hit.response;
}

int count_outlines(const takt_world *world, const thing *source) {
    return source->shapes ? takt_shapes_count(world, source->shapes) : 1;
}

static void add_point(outline *shape, const thing *source, takt_vec point) {
    const area *box = &source->box;
    long double width = (long double)(box->high[0] - box->low[0]), height = (long double)(box->high[1] - box->low[1]);
    long double x = source->flips & TAKT_FLIP_DIAGONAL ? roundl(point.y * width / height) : point.x;
    long double y = source->flips & TAKT_FLIP_DIAGONAL ? roundl(point.x * height / width) : point.y;
    shape->points[shape->count][0] = (long double)box->low[0] + (source->flips & TAKT_FLIP_X ? width - x : x);
    shape->points[shape->count++][1] = (long double)box->low[1] + (source->flips & TAKT_FLIP_Y ? height - y : y);
}

outline outline_of(const takt_world *world, const thing *source, int index) {
    outline made;
    made.count = 0;
    made.radius = 0;
    thing placed = *source;
    takt_shape shape = {.box = {0, 0, (takt_num)(source->box.high[0] - source->box.low[0]),
                                (takt_num)(source->box.high[1] - source->box.low[1])}};
    if (source->shapes) {
        ASSERT_OK(takt_shapes_get(world, source->shapes, index, &shape));
    } else if (source->radius) {
        made.radius = source->radius;
        add_point(&made, source, (takt_vec){source->radius, source->radius});
        return made;
    } else {
        placed.flips = 0;
    }
    takt_rect box = shape.box;
    CHECK((size_t)shape.point_count <= COUNT_OF(made.points), "a shape has too many points");
    for (int i = 0; i < shape.point_count; i++) add_point(&made, &placed, shape.points[i]);
    for (int i = 0; shape.point_count == 0 && i < 4; i++)
        add_point(&made, &placed, (takt_vec){box.x + (i == 1 || i == 2) * box.width, box.y + (i >= 2) * box.height});
    return made;
}

long double outline_distance(const outline *shape, const long double point[2]) {
    long double nearest = HUGE_VALL;
    bool inside = false;
    for (int i = 0; i < shape->count; i++) {
        const long double *a = shape->points[i], *b = shape->points[(i + 1) % shape->count];
        long double x = b[0] - a[0], y = b[1] - a[1], to_x = point[0] - a[0], to_y = point[1] - a[1];
        long double along = shape->radius > 0 ? 0 : fminl(fmaxl((to_x * x + to_y * y) / (x * x + y * y), 0), 1);
        nearest = fminl(nearest, hypotl(to_x - along * x, to_y - along * y));
        if ((a[1] > point[1]) != (b[1] > point[1]) && to_x < x * to_y / y) inside = !inside;
    }
    return (inside ? -nearest : nearest) - shape->radius;
}

/* Whether some length of the segment lies in the open box. */
static bool segment_meets_box(const long double a[2], const long double b[2], area box) {
    long double enters = 0, leaves = 1;
    for (int axis = 0; axis < 2; axis++) {
        long double low = (long double)box.low[axis] - a[axis], run = b[axis] - a[axis];
        long double high = (long double)box.high[axis] - a[axis];
        if (run == 0 && (low >= 0 || high <= 0)) return false;
        if (run == 0) continue;
        enters = fmaxl(enters, fminl(low / run, high / run));
        leaves = fminl(leaves, fmaxl(low / run, high / run));
    }
    return enters < leaves;
}

static bool lies_beyond(const outline *shape, area box, int axis, bool after) {
    for (int i = 0; i < shape->count; i++)
        if (after ? shape->points[i][axis] < box.high[axis] : shape->points[i][axis] > box.low[axis]) return false;
    return true;
}

bool outline_meets_box(const outline *shape, area box) {
    long double middle[2], nearest[2];
    for (int axis = 0; axis < 2; axis++) {
        long double low = (long double)box.low[axis], high = (long double)box.high[axis];
        middle[axis] = (low + high) / 2;
        nearest[axis] = fminl(fmaxl(shape->points[0][axis], low), high);
    }
    if (shape->radius > 0) return outline_distance(shape, nearest) < 0;
    for (int side = 0; side < 4; side++)
        if (lies_beyond(shape, box, side / 2, side % 2)) return false;
    for (int i = 0; i < shape->count; i++)
        if (segment_meets_box(shape->points[i], shape->points[(i + 1) % shape->count], box)) return true;
    return outline_distance(shape, middle) < 0;
}
