/* The public calls for queries, and the computed paths that ask them. */
#include "collision/bodies.h"
#include "world/world.h"

static const takt_filter everything_solid = {.mask = UINT32_MAX};

takt_filter takt_default_filter(void) { return everything_solid; }

/* A query that fails has no hits. */
static takt_status check_query(const takt_world *world, const takt_filter **filter, takt_hits *hits, bool in_range) {
    if (hits) *hits = (takt_hits){0};
    if (!*filter) *filter = &everything_solid;
    return !world || !hits ? TAKT_ERR_ARGUMENT : in_range ? TAKT_OK : TAKT_ERR_RANGE;
}

static takt_status cast(takt_world *world, takt_vec from, takt_vec to, bool all, const takt_filter *filter,
                        takt_hits *hits) {
    takt_status status = check_query(world, &filter, hits, tk_in_world(from) && tk_in_world(to));
    return status == TAKT_OK ? tk_raycast(&world->collision, from, to, all, filter, hits) : status;
}

takt_status takt_raycast(takt_world *world, takt_vec from, takt_vec to, const takt_filter *filter, takt_hits *hits) {
    return cast(world, from, to, false, filter, hits);
}

takt_status takt_raycast_all(takt_world *world, takt_vec from, takt_vec to, const takt_filter *filter,
                             takt_hits *hits) {
    return cast(world, from, to, true, filter, hits);
}

takt_status takt_query_box(takt_world *world, takt_rect box, const takt_filter *filter, takt_hits *hits) {
    const tk_figure figure = {.box = {{box.x, box.y}, {(int64_t)box.x + box.width, (int64_t)box.y + box.height}}};
    takt_status status = check_query(world, &filter, hits, box.width >= 0 && box.height >= 0);
    if (status != TAKT_OK || box.width == 0 || box.height == 0) return status;
    return tk_query_figure(&world->collision, &figure, filter, hits);
}

takt_status takt_query_point(takt_world *world, takt_vec point, const takt_filter *filter, takt_hits *hits) {
    takt_status status = check_query(world, &filter, hits, true);
    return status == TAKT_OK ? tk_query_point(&world->collision, point, filter, hits) : status;
}

/* Each family of paths lists its fields in this order, and those of overlaps end before the point. */
typedef enum hit_part { COUNT, ACTOR, MAP, CELL, TILE, POINT, NORMAL, DISTANCE } hit_part;

static takt_field family_of(takt_field field) {
    static const takt_field firsts[] = {TAKT_FIELD_SEES, TAKT_FIELD_POINT_COUNT, TAKT_FIELD_OVERLAP_COUNT,
                                        TAKT_FIELD_RAY_TO_COUNT, TAKT_FIELD_RAY_COUNT};
    const takt_field *first = firsts;
    while (*first > field) first++;
    return *first;
}

/* An actor sees what its body's mask does, or everything, but never itself. */
static takt_filter filter_of(const tk_columns *columns, takt_actor actor, bool triggers) {
    return (takt_filter){(uint32_t)tk_get(columns, TAKT_FIELD_MASK, actor.slot), triggers, actor};
}

/* Whole units from a point, as far as the world goes. */
static takt_vec beyond(takt_vec point, takt_cell units) {
    return (takt_vec){tk_saturate(point.x + (int64_t)units.x * TAKT_ONE),
                      tk_saturate(point.y + (int64_t)units.y * TAKT_ONE)};
}

static takt_status ask_overlap(takt_world *world, takt_actor actor, takt_hits *hits) {
    const tk_columns *columns = &world->state.columns;
    takt_filter filter = filter_of(columns, actor, true);
    takt_vec at = tk_get_vec(columns, TAKT_FIELD_X, actor.slot);
    if (!tk_get(columns, TAKT_FIELD_KIND, actor.slot)) return takt_query_point(world, at, &filter, hits);
    tk_record record = tk_make_record(columns, actor.slot);
    tk_figure figure = tk_figure_at(&record, at.x, at.y);
    return tk_query_figure(&world->collision, &figure, &filter, hits);
}

static takt_status ask(takt_world *world, takt_path path, takt_field family, takt_hits *hits) {
    const tk_columns *columns = &world->state.columns;
    if (family == TAKT_FIELD_POINT_COUNT)
        return takt_query_point(world, beyond((takt_vec){0}, path.cell), &(takt_filter){UINT32_MAX, true, {0}}, hits);
    if (family == TAKT_FIELD_OVERLAP_COUNT) return ask_overlap(world, path.actor, hits);
    takt_filter filter = filter_of(columns, path.actor, false);
    takt_vec from = beyond(tk_actor_center(columns, path.actor.slot), (takt_cell){0});
    takt_vec to = family == TAKT_FIELD_RAY_COUNT ? beyond(from, path.cell)
                                                 : beyond(tk_actor_center(columns, path.subject.slot), (takt_cell){0});
    return cast(world, from, to, path.field == family && family != TAKT_FIELD_SEES, &filter, hits);
}

static takt_status read_pair(takt_world *world, int64_t x, int64_t y, takt_value *value) {
    return tk_world_points(world, &(tk_far_point){x, y}, 1, value);
}

/* An overlap's actor is its first body, and its map, cell and tile are those of its first cell. */
static takt_status read_part(takt_world *world, hit_part part, takt_hits hits, takt_value *value) {
    size_t first = 0;
    if (part == COUNT) *value = takt_integer((int64_t)hits.count);
    while (part >= MAP && part <= TILE && first < hits.count && !hits.items[first].map.serial) first++;
    if (first == hits.count) return TAKT_OK;
    const takt_hit *hit = &hits.items[first];
    if (part == ACTOR && hit->actor.serial) *value = (takt_value){TAKT_ACTOR, .actor = hit->actor};
    if (part == MAP) *value = (takt_value){TAKT_MAP, .map = hit->map};
    if (part == TILE && hit->tile != TAKT_NO_TILE) *value = takt_integer(hit->tile);
    if (part == DISTANCE) *value = takt_number(hit->distance);
    if (part == CELL) return read_pair(world, (int64_t)hit->cell.x * TAKT_ONE, (int64_t)hit->cell.y * TAKT_ONE, value);
    if (part == POINT) return read_pair(world, hit->point.x, hit->point.y, value);
    return part == NORMAL ? read_pair(world, hit->normal.x, hit->normal.y, value) : TAKT_OK;
}

takt_status tk_world_read_query(takt_world *world, takt_path path, takt_value *value) {
    takt_field_info info = takt_field_describe(path.field);
    takt_field family = family_of(path.field);
    takt_hits hits;
    *value = takt_null();
    /* A key that was null has the lowest cell there is. */
    if (info.key == TAKT_KEY_CELL && path.cell.x == INT32_MIN) return TAKT_OK;
    if (info.key == TAKT_KEY_NAME && !tk_actor_lives(&world->state.columns, path.subject)) return TAKT_OK;
    takt_status status = ask(world, path, family, &hits);
    if (status != TAKT_OK) return status;
    if (family != TAKT_FIELD_SEES) return read_part(world, (hit_part)(path.field - family), hits, value);
    *value = takt_bool(hits.count == 0 || hits.items->actor.serial == path.subject.serial);
    return TAKT_OK;
}
