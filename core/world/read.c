/* Reading a path: stored fields by the field table, and computed ones from whoever knows them. */
#include "tiles/animation.h"
#include "world/animation.h"

static bool has_value(const tk_columns *columns, const takt_field_info *info, takt_path path) {
    if (info->owner == TAKT_OWNER_MAP) return tk_map_lives(columns, path.map);
    if (info->owner == TAKT_OWNER_WORLD) return true;
    if (!tk_actor_lives(columns, path.actor)) return false;
    if (tk_field_is(info, TAKT_IS_OF_BODY)) return tk_get(columns, TAKT_FIELD_KIND, path.actor.slot);
    if (tk_field_is(info, TAKT_IS_OF_ANIMATOR)) return tk_get(columns, TAKT_FIELD_CLIP, path.actor.slot);
    return !tk_field_is(info, TAKT_IS_OF_MOTION) || tk_get(columns, TAKT_FIELD_MOTION, path.actor.slot);
}

static int32_t cell_word(const tk_maps *maps, takt_path path, takt_cell place) {
    if (path.field == TAKT_FIELD_MAP_OVERRIDE) return tk_map_override(maps, path.map.slot, place);
    return tk_cell_word(path.field, tk_grid_get(maps->grids.items[path.map.slot].cells, place.x, place.y));
}

static takt_value read_stored(const takt_world *world, const takt_field_info *info, takt_path path) {
    const tk_state *state = &world->state;
    int32_t row = tk_path_row(info, path);
    takt_cell place;
    if (info->key == TAKT_KEY_NONE)
        return tk_value_of_word(&state->atoms, info, tk_get(&state->columns, path.field, row));
    if (info->key == TAKT_KEY_CELL) {
        if (!tk_map_locate(&world->maps, row, path.cell, &place)) return takt_null();
        return tk_value_of_word(&state->atoms, info, cell_word(&world->maps, path, place));
    }
    tk_entry_key key = {path.field, row, path.name};
    if (info->type == TAKT_AS_ANY) return tk_entry_get(&state->columns, key);
    return tk_value_of_word(&state->atoms, info, tk_entry_id(&state->columns, key));
}

static takt_status read_group(takt_world *world, const takt_field_info *group, takt_path path, takt_value *value) {
    int32_t count = group->max - group->min + 1;
    takt_value *items = tk_world_list(world, count);
    if (!items) return TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        path.field = (takt_field)(group->min + i);
        takt_field_info member = takt_field_describe(path.field);
        items[i] = read_stored(world, &member, path);
    }
    *value = takt_list(items, count);
    return TAKT_OK;
}

static takt_status count_contacts(takt_world *world, takt_actor actor, takt_value *value) {
    takt_events contacts = {0};
    takt_status status = takt_body_contacts(world, actor, &contacts);
    *value = takt_integer((int64_t)contacts.count);
    return status == TAKT_ERR_NO_BODY ? TAKT_OK : status;
}

static takt_value read_frame(const tk_maps *maps, takt_path path) {
    int32_t content;
    if (tk_map_get(maps, path.map.slot, path.cell, &content) != TAKT_OK || content == TAKT_NO_TILE) return takt_null();
    return takt_integer(tk_map_frame(maps, path.map.slot, tk_tile_of(content), 0));
}

static takt_value read_index(tk_collision *collision, takt_field field) {
    const tk_rectangles *index = &collision->rectangles;
    tk_planes_catch_up(collision);
    const int64_t counts[] = {index->chunks, index->regions, index->cells, index->builds};
    return takt_integer(tk_min(counts[field - TAKT_FIELD_STATS_INDEX_CHUNKS], INT32_MAX));
}

takt_status tk_world_read(takt_world *world, takt_path path, takt_value *value) {
    takt_field_info info = takt_field_describe(path.field);
    if (!info.path) return TAKT_ERR_NO_PATH;
    if (!has_value(&world->state.columns, &info, path)) {
        *value = path.field == TAKT_FIELD_ALIVE || path.field == TAKT_FIELD_MAP_ALIVE ? takt_bool(false) : takt_null();
        return TAKT_OK;
    }
    if (tk_field_is(&info, TAKT_IS_GROUP)) return read_group(world, &info, path, value);
    if (path.field >= TAKT_FIELD_POSE_X && path.field <= TAKT_FIELD_POSE_ALPHA)
        return tk_world_read_pose(world, path, value);
    if (path.field >= TAKT_FIELD_MAP_BOUNDS && path.field <= TAKT_FIELD_MAP_CELL_OF)
        return tk_world_read_geometry(world, path, value);
    if (path.field >= TAKT_FIELD_RAY_COUNT && path.field <= TAKT_FIELD_SEES)
        return tk_world_read_query(world, path, value);
    switch (path.field) {
    case TAKT_FIELD_TICK: *value = takt_integer(tk_tick(&world->state)); break;
    case TAKT_FIELD_CONTACTS: return count_contacts(world, path.actor, value);
    case TAKT_FIELD_SLOT:
    case TAKT_FIELD_MAP_SLOT: *value = takt_integer(path.actor.slot); break;
    case TAKT_FIELD_MAP_FRAME: *value = read_frame(&world->maps, path); break;
    case TAKT_FIELD_MAP_FILLED: *value = takt_integer(world->maps.grids.items[path.map.slot].cells->filled); break;
    case TAKT_FIELD_STATS_FX: *value = takt_integer(takt_fx_count(world, TAKT_WORLD_FX)); break;
    case TAKT_FIELD_STATS_VIEW_CELLS: *value = takt_integer(world->drawing.view.cell_count); break;
    case TAKT_FIELD_STATS_INDEX_CHUNKS:
    case TAKT_FIELD_STATS_INDEX_REGIONS:
    case TAKT_FIELD_STATS_INDEX_CELLS:
    case TAKT_FIELD_STATS_INDEX_BUILDS: *value = read_index(&world->collision, path.field); break;
    case TAKT_FIELD_DRAW_ORDER: return tk_world_read_draw_order(world, value);
    default: *value = read_stored(world, &info, path);
    }
    return TAKT_OK;
}

takt_status takt_read(takt_world *world, takt_path path, takt_value *value) {
    if (!world || !value) return TAKT_ERR_ARGUMENT;
    if (!world->busy) world->lists.top = (tk_arena_mark){0};
    return tk_world_read(world, path, value);
}
