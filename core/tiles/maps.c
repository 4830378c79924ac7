#include "tiles/maps.h"
#include "state/entries.h"
#include "tiles/policy.h"
#include <string.h>

takt_map_def takt_default_map(void) {
    return (takt_map_def){.cells.fill = TAKT_NO_TILE,
                          .tile_size = takt_vec_units(16, 16),
                          .radius = takt_field_describe(TAKT_FIELD_MAP_RADIUS).initial};
}

TK_INLINE bool reserve_edits(tk_maps *maps, size_t more) {
    tk_memory *memory = &maps->state->memory;
    return TK_RESERVE(memory, &maps->for_collision, maps->for_collision.count + more) &&
           (!maps->viewed || TK_RESERVE(memory, &maps->for_view, maps->for_view.count + more));
}

bool tk_maps_reserve_edits(tk_maps *maps, size_t more) { return reserve_edits(maps, more); }

static inline takt_status note_edit(tk_maps *maps, tk_edit edit) {
    maps->for_collision.items[maps->for_collision.count++] = edit;
    if (maps->viewed) maps->for_view.items[maps->for_view.count++] = edit;
    maps->state->columns.written = true;
    return TAKT_OK;
}

static bool extend_table(tk_memory *memory, tk_grid_table *table, size_t count) {
    if (!TK_RESERVE(memory, table, count)) return false;
    while (table->count < count) table->items[table->count++] = (tk_map_grids){0};
    return true;
}

static takt_status find_sheet(const tk_maps *maps, const char *name, const tk_sheet **sheet) {
    *sheet = name ? tk_sheet_find(&maps->sheets, tk_find_text(&maps->state->atoms, name, strlen(name))) : NULL;
    return name && !*sheet ? TAKT_ERR_NO_SHEET : TAKT_OK;
}

takt_status tk_map_create(tk_maps *maps, const char *name, const takt_map_def *def, tk_grid *cells, int32_t *slot) {
    tk_state *state = maps->state;
    const tk_sheet *sheet;
    tk_label label;
    takt_status status = find_sheet(maps, def->sheet, &sheet);
    if (status == TAKT_OK) status = tk_label_make(state, TAKT_OWNER_MAP, name, strlen(name), &label);
    if (status != TAKT_OK) return status;
    if (!tk_sheet_has(sheet, cells->highest)) return TAKT_ERR_NO_TILE;
    const tk_assignment fields[] = {{TAKT_FIELD_MAP_X, def->position.x},
                                    {TAKT_FIELD_MAP_Y, def->position.y},
                                    {TAKT_FIELD_MAP_Z, def->z},
                                    {TAKT_FIELD_MAP_WIDTH, cells->width},
                                    {TAKT_FIELD_MAP_HEIGHT, cells->height},
                                    {TAKT_FIELD_MAP_LEFT, def->first_cell.x},
                                    {TAKT_FIELD_MAP_TOP, def->first_cell.y},
                                    {TAKT_FIELD_MAP_TILE_WIDTH, def->tile_size.x},
                                    {TAKT_FIELD_MAP_TILE_HEIGHT, def->tile_size.y},
                                    {TAKT_FIELD_MAP_GEOMETRY, (int32_t)def->geometry},
                                    {TAKT_FIELD_MAP_RADIUS, def->radius},
                                    {TAKT_FIELD_MAP_SHEET, sheet ? sheet->name : 0},
                                    {TAKT_FIELD_MAP_OUTSIDE, (int32_t)def->outside}};
    int32_t next = tk_roster_next_slot(&state->columns, TAKT_OWNER_MAP);
    if (!reserve_edits(maps, 1) || !TK_RESERVE(&state->memory, &maps->grids, (size_t)next + 1)) return TAKT_ERR_MEMORY;
    status = tk_prepare_all(&state->columns, next, fields, TK_COUNT(fields));
    if (status == TAKT_OK) status = tk_roster_add(state, TAKT_OWNER_MAP, label, slot);
    if (status != TAKT_OK) return status;
    tk_put_all(&state->columns, next, fields, TK_COUNT(fields));
    extend_table(&state->memory, &maps->grids, (size_t)next + 1);
    maps->grids.items[next].cells = tk_grid_share(cells);
    return note_edit(maps, (tk_edit){.kind = TK_EDIT_MAP, .slot = next});
}

bool tk_map_recover(tk_maps *maps, int32_t slot) {
    if (!reserve_edits(maps, 1) || !extend_table(&maps->state->memory, &maps->grids, (size_t)slot + 1)) return false;
    return note_edit(maps, (tk_edit){.kind = TK_EDIT_MAP, .slot = slot}) == TAKT_OK;
}

static void replace_grids(tk_memory *memory, tk_map_grids *grids, tk_map_grids with) {
    tk_map_grids old = *grids;
    *grids = (tk_map_grids){tk_grid_share(with.cells), tk_grid_share(with.overrides)};
    tk_grid_release(memory, old.cells);
    tk_grid_release(memory, old.overrides);
}

takt_status tk_map_destroy(tk_maps *maps, int32_t slot) {
    if (!reserve_edits(maps, 1) || !tk_roster_prepare_end(maps->state, TAKT_OWNER_MAP, slot)) return TAKT_ERR_MEMORY;
    replace_grids(&maps->state->memory, &maps->grids.items[slot], (tk_map_grids){0});
    tk_roster_end(maps->state, TAKT_OWNER_MAP, slot);
    return note_edit(maps, (tk_edit){.kind = TK_EDIT_MAP, .slot = slot});
}

void tk_grid_table_copy(tk_memory *memory, tk_grid_table *to, const tk_grid_table *from) {
    extend_table(memory, to, from->count);
    for (size_t i = 0; i < to->count; i++)
        replace_grids(memory, &to->items[i], i < from->count ? from->items[i] : (tk_map_grids){0});
}

void tk_grid_table_free(tk_memory *memory, tk_grid_table *table) {
    tk_grid_table_copy(memory, table, &(tk_grid_table){0});
    TK_RELEASE(memory, table);
}

void tk_maps_free(tk_maps *maps) {
    tk_memory *memory = &maps->state->memory;
    tk_grid_table_free(memory, &maps->grids);
    tk_sheets_free(memory, &maps->sheets);
    TK_RELEASE(memory, &maps->for_collision);
    TK_RELEASE(memory, &maps->for_view);
}

const tk_sheet *tk_map_sheet(const tk_maps *maps, int32_t slot) {
    takt_name name = tk_roster_tag(&maps->state->columns, TAKT_OWNER_MAP, slot);
    return name ? tk_sheet_find(&maps->sheets, name) : NULL;
}

/* The sheet has every tile up to the grid's highest, so most edits need not look for it. */
static inline bool is_content(const tk_maps *maps, int32_t slot, int32_t content) {
    int32_t tile = tk_tile_of(content);
    return content >= TAKT_NO_TILE &&
           (tile <= maps->grids.items[slot].cells->highest || tk_sheet_has(tk_map_sheet(maps, slot), tile));
}

takt_status tk_map_set(tk_maps *maps, int32_t slot, takt_cell cell, int32_t content) {
    takt_cell place;
    tk_grid **grid = &maps->grids.items[slot].cells;
    if (!tk_map_locate(maps, slot, cell, &place)) return TAKT_ERR_NO_CELL;
    if (!is_content(maps, slot, content)) return TAKT_ERR_NO_TILE;
    if (tk_grid_get(*grid, place.x, place.y) == content) return TAKT_OK;
    if (!reserve_edits(maps, 1) || !tk_grid_set(&maps->state->memory, grid, place.x, place.y, content))
        return TAKT_ERR_MEMORY;
    return note_edit(maps, (tk_edit){TK_EDIT_CELL, slot, cell, content});
}

takt_status tk_map_fill(tk_maps *maps, int32_t slot, int32_t content) {
    tk_grid **grid = &maps->grids.items[slot].cells, *filled;
    if (!is_content(maps, slot, content)) return TAKT_ERR_NO_TILE;
    takt_matrix matrix = {.width = (*grid)->width, .height = (*grid)->height, .fill = content};
    if (!reserve_edits(maps, 1) || tk_grid_make(&maps->state->memory, &matrix, NULL, &filled) != TAKT_OK)
        return TAKT_ERR_MEMORY;
    tk_grid_release(&maps->state->memory, *grid);
    *grid = filled;
    return note_edit(maps, (tk_edit){.kind = TK_EDIT_FILL, .slot = slot});
}

takt_status tk_map_put(tk_maps *maps, int32_t slot, takt_field field, int32_t word) {
    tk_columns *columns = &maps->state->columns;
    if (tk_get(columns, field, slot) == word) return TAKT_OK;
    if (!reserve_edits(maps, 1) || !tk_prepare(columns, field, slot, word)) return TAKT_ERR_MEMORY;
    tk_put(columns, field, slot, word);
    if (field == TAKT_FIELD_MAP_Z || field == TAKT_FIELD_MAP_VISIBLE) return TAKT_OK;
    tk_edit_kind kind = field == TAKT_FIELD_MAP_COLLISION_ALL ? TK_EDIT_POLICY : TK_EDIT_PLACE;
    return note_edit(maps, (tk_edit){kind, slot, .cell.x = TAKT_ALL_TILES});
}

static takt_policy if_colliding(const tk_maps *maps, takt_policy policy) {
    return policy && tk_policy_of(&maps->state->atoms, policy)->response != TAKT_RESPONSE_NONE ? policy : 0;
}

takt_shapes tk_map_tile_shapes(const tk_maps *maps, int32_t slot, int32_t tile) {
    const tk_state *state = maps->state;
    takt_policy own = tk_entry_id(&state->columns, (tk_entry_key){TAKT_FIELD_MAP_COLLISION, slot, tile});
    return if_colliding(maps, own) ? tk_policy_of(&state->atoms, own)->shapes
                                   : tk_entry_id(&state->columns, (tk_entry_key){TK_IDLE_SHAPES, slot, tile});
}

takt_status tk_map_set_policy(tk_maps *maps, int32_t slot, int32_t tile, takt_policy policy) {
    if (tile == TAKT_ALL_TILES) return tk_map_put(maps, slot, TAKT_FIELD_MAP_COLLISION_ALL, policy);
    if (tile < 0 || !tk_sheet_has(tk_map_sheet(maps, slot), tile)) return TAKT_ERR_NO_TILE;
    tk_entry_key own = {TAKT_FIELD_MAP_COLLISION, slot, tile}, idle = {TK_IDLE_SHAPES, slot, tile};
    if (tk_entry_id(&maps->state->columns, own) == policy) return TAKT_OK;
    takt_shapes shapes = if_colliding(maps, policy) ? 0 : tk_map_tile_shapes(maps, slot, tile);
    if (!reserve_edits(maps, 1) || tk_entry_set_both(maps->state, idle, takt_id_value(TAKT_SHAPES, shapes), own,
                                                     takt_id_value(TAKT_POLICY, policy)) != TAKT_OK)
        return TAKT_ERR_MEMORY;
    return note_edit(maps, (tk_edit){TK_EDIT_POLICY, slot, .cell.x = tile});
}

takt_policy tk_map_override(const tk_maps *maps, int32_t slot, takt_cell place) {
    const tk_grid *overrides = maps->grids.items[slot].overrides;
    return overrides ? (takt_policy)tk_max(tk_grid_get(overrides, place.x, place.y), 0) : 0;
}

takt_status tk_map_set_override(tk_maps *maps, int32_t slot, takt_cell cell, takt_policy policy) {
    tk_state *state = maps->state;
    tk_map_grids *grids = &maps->grids.items[slot];
    takt_cell place;
    if (!tk_map_locate(maps, slot, cell, &place)) return TAKT_ERR_NO_CELL;
    if (tk_map_override(maps, slot, place) == policy) return TAKT_OK;
    takt_matrix empty = {.width = grids->cells->width, .height = grids->cells->height, .fill = TAKT_NO_TILE};
    if (!reserve_edits(maps, 1) ||
        (!grids->overrides && tk_grid_make(&state->memory, &empty, &state->atoms, &grids->overrides) != TAKT_OK) ||
        !tk_grid_set(&state->memory, &grids->overrides, place.x, place.y, policy ? policy : TAKT_NO_TILE))
        return TAKT_ERR_MEMORY;
    return note_edit(maps, (tk_edit){TK_EDIT_OVERRIDE, slot, .cell = cell});
}

takt_policy tk_map_tile_policy(const tk_maps *maps, int32_t slot, int32_t content) {
    if (content == TAKT_NO_TILE) return 0;
    const tk_columns *columns = &maps->state->columns;
    takt_policy own = tk_entry_id(columns, (tk_entry_key){TAKT_FIELD_MAP_COLLISION, slot, tk_tile_of(content)});
    return if_colliding(maps, own ? own : tk_get(columns, TAKT_FIELD_MAP_COLLISION_ALL, slot));
}

takt_policy tk_map_policy_at(const tk_maps *maps, int32_t slot, takt_cell place) {
    takt_policy override = tk_map_override(maps, slot, place);
    if (override) return if_colliding(maps, override);
    return tk_map_tile_policy(maps, slot, tk_grid_get(maps->grids.items[slot].cells, place.x, place.y));
}

static uint64_t grid_term(takt_field field, size_t slot, const tk_grid *grid) {
    return grid && grid->filled > 0 ? tk_hash_term(field, (int32_t)slot, grid->hash) : 0;
}

uint64_t tk_maps_hash(const tk_maps *maps) {
    uint64_t sum = 0;
    for (size_t slot = 0; slot < maps->grids.count; slot++)
        sum += grid_term(TAKT_FIELD_MAP_TILE, slot, maps->grids.items[slot].cells) +
               grid_term(TAKT_FIELD_MAP_OVERRIDE, slot, maps->grids.items[slot].overrides);
    return sum;
}
