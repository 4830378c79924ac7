/* Tilemaps: their cells, overrides and policies, and a log of the edits for collision and the view to catch up on.
 * A map is a slot here, which the caller has checked. Its scalar fields are columns. */
#ifndef TAKT_TILES_MAPS_H
#define TAKT_TILES_MAPS_H

#include "state/roster.h"
#include "tiles/grid.h"
#include "tiles/sheets.h"

typedef struct tk_map_grids {
    tk_grid *cells;     /* null unless the map lives */
    tk_grid *overrides; /* policies; null until the first */
} tk_map_grids;

/* False only if no cell in the chunk of this one has a policy of its own. */
static inline bool tk_chunk_may_be_overridden(const tk_map_grids *grids, int32_t x, int32_t y) {
    const tk_chunk *chunk = grids->overrides ? tk_grid_chunk(grids->overrides, x, y) : NULL;
    return chunk && (chunk->bits || tk_chunk_get(chunk, 0) != TAKT_NO_TILE);
}

typedef TK_ARRAY(tk_map_grids) tk_grid_table; /* by slot */

typedef enum tk_edit_kind {
    TK_EDIT_CELL,
    TK_EDIT_OVERRIDE,
    TK_EDIT_POLICY,    /* of the tile in `cell.x`, or of TAKT_ALL_TILES */
    TK_EDIT_ANIMATION, /* of the tile in `cell.x`; for the view alone */
    TK_EDIT_FILL,
    TK_EDIT_PLACE, /* the map moved, or a switch of its collision changed */
    TK_EDIT_MAP    /* the map began or ended */
} tk_edit_kind;

typedef struct tk_edit {
    tk_edit_kind kind;
    int32_t slot;
    takt_cell cell;
    int32_t content; /* of TK_EDIT_CELL, so that a reader need not look in the grid */
} tk_edit;

typedef TK_ARRAY(tk_edit) tk_edits;

typedef struct tk_maps {
    tk_state *state;
    tk_sheets sheets;
    tk_grid_table grids;
    tk_edits for_collision, for_view; /* each reader empties its own */
    bool viewed;                      /* else the next step redraws all, and `for_view` is not kept */
} tk_maps;

/* The map shares `cells`, whatever def->cells says. */
takt_status tk_map_create(tk_maps *maps, const char *name, const takt_map_def *def, tk_grid *cells, int32_t *slot);
/* For a map whose columns were filled from outside: gives it a place for its grids, which the caller then fills. */
bool tk_map_recover(tk_maps *maps, int32_t slot);
takt_status tk_map_destroy(tk_maps *maps, int32_t slot);
void tk_maps_free(tk_maps *maps);

const tk_sheet *tk_map_sheet(const tk_maps *maps, int32_t slot);
/* Turns a cell's coordinates into its place in the grid, and says whether it has one. */
static inline bool tk_map_locate(const tk_maps *maps, int32_t slot, takt_cell cell, takt_cell *place) {
    const tk_grid *grid = maps->grids.items[slot].cells;
    int64_t x = (int64_t)cell.x - tk_get(&maps->state->columns, TAKT_FIELD_MAP_LEFT, slot);
    int64_t y = (int64_t)cell.y - tk_get(&maps->state->columns, TAKT_FIELD_MAP_TOP, slot);
    if ((uint64_t)x >= (uint64_t)grid->width || (uint64_t)y >= (uint64_t)grid->height) return false;
    *place = (takt_cell){(int32_t)x, (int32_t)y};
    return true;
}

/* What the field `tile`, `flip` or `override` holds for a cell of its grid. */
static inline int32_t tk_cell_word(takt_field field, int32_t content) {
    if (field == TAKT_FIELD_MAP_TILE) return tk_tile_of(content);
    return (int32_t)tk_max(content, 0) >> (field == TAKT_FIELD_MAP_FLIP ? TAKT_FLIP_SHIFT : 0);
}

static inline takt_status tk_map_get(const tk_maps *maps, int32_t slot, takt_cell cell, int32_t *content) {
    takt_cell place;
    if (!tk_map_locate(maps, slot, cell, &place)) return TAKT_ERR_NO_CELL;
    *content = tk_grid_get(maps->grids.items[slot].cells, place.x, place.y);
    return TAKT_OK;
}

takt_status tk_map_set(tk_maps *maps, int32_t slot, takt_cell cell, int32_t content);
takt_status tk_map_fill(tk_maps *maps, int32_t slot, int32_t content);
/* Makes room in the logs, for several writes that must all succeed. */
bool tk_maps_reserve_edits(tk_maps *maps, size_t more);
/* Writes one of the map's columns. */
takt_status tk_map_put(tk_maps *maps, int32_t slot, takt_field field, int32_t word);

/* A policy of 0 inherits. */
takt_status tk_map_set_policy(tk_maps *maps, int32_t slot, int32_t tile, takt_policy policy);
takt_status tk_map_set_override(tk_maps *maps, int32_t slot, takt_cell cell, takt_policy policy);
/* The shapes of the last policy of its own by which the tile collided, or 0. */
takt_shapes tk_map_tile_shapes(const tk_maps *maps, int32_t slot, int32_t tile);
takt_policy tk_map_override(const tk_maps *maps, int32_t slot, takt_cell place);
/* The policy that holds for a cell's content, and at a place in the grid; 0 if it does not collide. */
takt_policy tk_map_tile_policy(const tk_maps *maps, int32_t slot, int32_t content);
takt_policy tk_map_policy_at(const tk_maps *maps, int32_t slot, takt_cell place);

/* Makes `to` share the grids of `from`, for which it has room. */
void tk_grid_table_copy(tk_memory *memory, tk_grid_table *to, const tk_grid_table *from);
void tk_grid_table_free(tk_memory *memory, tk_grid_table *table);
uint64_t tk_maps_hash(const tk_maps *maps);

#endif
