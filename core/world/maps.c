/* The public calls for sheets, policies, and the cells and animated tiles of maps. */
#include "tiles/animation.h"
#include "tiles/policy.h"
#include "world/world.h"
#include <string.h>

takt_status takt_sheet_define(takt_world *world, const char *name, const takt_sheet_def *def) {
    return world && name && def ? tk_sheet_define(&world->state, &world->maps.sheets, name, def) : TAKT_ERR_ARGUMENT;
}

static const tk_sheet *sheet_named(const takt_world *world, const char *name) {
    return tk_sheet_find(&world->maps.sheets, tk_find_text(&world->state.atoms, name, strlen(name)));
}

takt_status takt_sheet_get(const takt_world *world, const char *name, takt_sheet_def *def) {
    if (!world || !name || !def) return TAKT_ERR_ARGUMENT;
    const tk_sheet *sheet = sheet_named(world, name);
    if (sheet) *def = sheet->def;
    return sheet ? TAKT_OK : TAKT_ERR_NO_SHEET;
}

takt_status takt_sheet_frame(const takt_world *world, const char *sheet, const char *frame_name, int32_t *frame) {
    if (!world || !sheet || !frame_name || !frame) return TAKT_ERR_ARGUMENT;
    const tk_sheet *found = sheet_named(world, sheet);
    return found ? tk_sheet_frame(found, frame_name, frame) : TAKT_ERR_NO_SHEET;
}

takt_policy takt_policy_make(takt_world *world, const takt_policy_def *def) {
    takt_policy policy = 0;
    if (world) tk_succeeded(world, def ? tk_policy_make(&world->state.atoms, def, &policy) : TAKT_ERR_ARGUMENT);
    return policy;
}

takt_status takt_policy_get(const takt_world *world, takt_policy policy, takt_policy_def *def) {
    if (!world || !def || !tk_atom_of(&world->state.atoms, TAKT_POLICY, policy)) return TAKT_ERR_ARGUMENT;
    const tk_policy *kept = tk_policy_of(&world->state.atoms, policy);
    *def = (takt_policy_def){(takt_response)kept->response, kept->layer, kept->mask, kept->shapes};
    return TAKT_OK;
}

takt_status tk_world_grid(takt_world *world, const takt_matrix *matrix, tk_grid **grid) {
    bool was_busy = tk_make_busy(world);
    takt_status status = tk_grid_make(&world->state.memory, matrix, NULL, grid);
    world->busy = was_busy;
    return status;
}

takt_map takt_map_create(takt_world *world, const char *name, const takt_map_def *def) {
    if (!world) return (takt_map){0};
    tk_grid *cells = NULL;
    int32_t slot = TK_NO_SLOT;
    takt_status status = name && def ? tk_world_grid(world, &def->cells, &cells) : TAKT_ERR_ARGUMENT;
    tk_succeeded(world, status == TAKT_OK ? tk_map_create(&world->maps, name, def, cells, &slot) : status);
    tk_grid_release(&world->state.memory, cells);
    return tk_map_at(&world->state.columns, slot);
}

takt_status takt_map_destroy(takt_world *world, takt_map map) {
    if (!takt_map_alive(world, map)) return world ? TAKT_OK : TAKT_ERR_ARGUMENT;
    return tk_map_destroy(&world->maps, map.slot);
}

bool takt_map_alive(const takt_world *world, takt_map map) { return tk_check_map(world, map) == TAKT_OK; }

takt_map takt_map_find(const takt_world *world, const char *name) {
    if (!world || !name) return (takt_map){0};
    tk_label label = tk_label_find(&world->state, TAKT_OWNER_MAP, name, strlen(name));
    return tk_map_at(&world->state.columns, tk_roster_find(&world->state.columns, TAKT_OWNER_MAP, label));
}

takt_map takt_map_next(const takt_world *world, takt_map after) {
    if (!world || after.slot < 0 || after.slot >= TAKT_MAX_MAPS) return (takt_map){0};
    const tk_columns *columns = &world->state.columns;
    return tk_map_at(columns, tk_roster_next(columns, TAKT_OWNER_MAP, after.serial ? after.slot + 1 : 0));
}

const char *takt_map_name(const takt_world *world, takt_map map) {
    if (!world || !tk_map_known(&world->state.columns, map)) return "";
    return tk_text(&world->state.atoms, tk_roster_label(&world->state.columns, TAKT_OWNER_MAP, map.slot).stem);
}

takt_status takt_map_get(const takt_world *world, takt_map map, takt_cell cell, int32_t *content) {
    takt_status status = content ? tk_check_map(world, map) : TAKT_ERR_ARGUMENT;
    return status == TAKT_OK ? tk_map_get(&world->maps, map.slot, cell, content) : status;
}

takt_status takt_map_get_row(const takt_world *world, takt_map map, takt_cell first, int32_t count, int32_t *contents) {
    takt_status status = contents && count >= 0 ? tk_check_map(world, map) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    const tk_grid *grid = world->maps.grids.items[map.slot].cells;
    takt_cell place;
    if (!tk_map_locate(&world->maps, map.slot, first, &place) || count > grid->width - place.x) return TAKT_ERR_NO_CELL;
    for (int32_t i = 0; i < count; i++) contents[i] = tk_grid_get(grid, place.x + i, place.y);
    return TAKT_OK;
}

takt_status takt_map_set(takt_world *world, takt_map map, takt_cell cell, int32_t content) {
    takt_status status = tk_check_map(world, map);
    return status == TAKT_OK ? tk_map_set(&world->maps, map.slot, cell, content) : status;
}

takt_status takt_map_fill(takt_world *world, takt_map map, int32_t content) {
    takt_status status = tk_check_map(world, map);
    return status == TAKT_OK ? tk_map_fill(&world->maps, map.slot, content) : status;
}

static takt_status policy_for(takt_world *world, takt_map map, const takt_policy_def *def, takt_policy *policy) {
    takt_status status = tk_check_map(world, map);
    *policy = 0;
    return status == TAKT_OK && def ? tk_policy_make(&world->state.atoms, def, policy) : status;
}

takt_status takt_map_set_policy(takt_world *world, takt_map map, int32_t tile, const takt_policy_def *policy) {
    takt_policy id;
    takt_status status = policy_for(world, map, policy, &id);
    return status == TAKT_OK ? tk_map_set_policy(&world->maps, map.slot, tile, id) : status;
}

takt_status takt_map_set_override(takt_world *world, takt_map map, takt_cell cell, const takt_policy_def *policy) {
    takt_policy id;
    takt_status status = policy_for(world, map, policy, &id);
    return status == TAKT_OK ? tk_map_set_override(&world->maps, map.slot, cell, id) : status;
}

takt_status takt_map_policy_at(const takt_world *world, takt_map map, takt_cell cell, takt_policy *policy) {
    takt_status status = policy ? tk_check_map(world, map) : TAKT_ERR_ARGUMENT;
    takt_cell place;
    if (status != TAKT_OK) return status;
    if (!tk_map_locate(&world->maps, map.slot, cell, &place)) return TAKT_ERR_NO_CELL;
    *policy = tk_map_policy_at(&world->maps, map.slot, place);
    return TAKT_OK;
}

takt_status takt_map_animate(takt_world *world, takt_map map, int32_t tile, takt_clip clip) {
    takt_status status = tk_check_map(world, map);
    if (status != TAKT_OK) return status;
    if (clip && !tk_atom_of(&world->state.atoms, TAKT_CLIP, clip)) return TAKT_ERR_ARGUMENT;
    return tk_map_animate(&world->maps, map.slot, tile, clip);
}

takt_status takt_map_frame(const takt_world *world, takt_map map, int32_t tile, int32_t *frame) {
    takt_status status = frame ? tk_check_map(world, map) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    if (tile < TAKT_NO_TILE || !tk_sheet_has(tk_map_sheet(&world->maps, map.slot), tk_tile_of(tile)))
        return TAKT_ERR_NO_TILE;
    *frame = tk_map_frame(&world->maps, map.slot, tk_tile_of(tile), 0);
    return TAKT_OK;
}

takt_status takt_map_regions(takt_world *world, takt_map map, void (*visit)(const takt_region *region, void *user),
                             void *user) {
    takt_status status = visit ? tk_check_map(world, map) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    if (tk_get(&world->state.columns, TAKT_FIELD_MAP_GEOMETRY, map.slot) != TAKT_SQUARE) return TAKT_ERR_GEOMETRY;
    bool was_busy = tk_make_busy(world);
    tk_visit_regions(&world->maps, map, visit, user);
    world->busy = was_busy;
    return TAKT_OK;
}
