#include "tiles/view.h"
#include "state/entries.h"
#include "tiles/animation.h"
#include <string.h>

static tk_shown_map show(const tk_columns *columns, int32_t slot, takt_rect camera, const tk_shown_map *before) {
    if (!tk_map_is_drawn(columns, slot)) return (tk_shown_map){0};
    tk_layout layout = tk_layout_of(columns, slot);
    tk_shown_map now = {tk_map_at(columns, slot).serial, tk_get(columns, TAKT_FIELD_MAP_Z, slot),
                        tk_layout_cover(&layout, camera), false};
    now.redraw_all = now.serial != before->serial || memcmp(&now.range, &before->range, sizeof now.range) != 0;
    return now.range.columns > 0 ? now : (tk_shown_map){0};
}

static bool is_in_view(const tk_view *view, const tk_edit *edit) {
    const tk_shown_map *shown = &view->shown.items[edit->slot];
    if (!shown->serial || shown->redraw_all) return false;
    return edit->kind == TK_EDIT_ANIMATION || (edit->kind == TK_EDIT_CELL && tk_range_has(shown->range, edit->cell));
}

static bool edit_before(const void *first, const void *second, const void *context) {
    const tk_edit *a = first, *b = second;
    (void)context;
    if (a->slot != b->slot) return a->slot < b->slot;
    if (a->kind != b->kind) return a->kind < b->kind;
    return a->cell.y != b->cell.y ? a->cell.y < b->cell.y : a->cell.x < b->cell.x;
}

static bool keep_edits(tk_view *view, tk_state *state, const tk_edits *log) {
    tk_edits *edits = &view->edits;
    for (size_t i = 0; i < log->count; i++)
        if (log->items[i].kind == TK_EDIT_FILL) view->shown.items[log->items[i].slot].redraw_all = true;
    for (size_t i = 0; i < log->count; i++)
        if (is_in_view(view, &log->items[i]) && !TK_PUSH(&state->memory, edits, log->items[i])) return false;
    if (!tk_state_sort(state, edits->items, edits->count, sizeof *edits->items, edit_before, NULL)) return false;
    size_t kept = 0;
    for (size_t i = 0; i < edits->count; i++)
        if (kept == 0 || edit_before(&edits->items[kept - 1], &edits->items[i], NULL))
            edits->items[kept++] = edits->items[i];
    edits->count = kept;
    return true;
}

static int32_t count_cells(const tk_view *view) {
    int64_t count = 0;
    for (size_t i = 0; i < view->edits.count; i++) count += view->edits.items[i].kind == TK_EDIT_CELL;
    for (size_t slot = 0; slot < view->shown.count; slot++) {
        const tk_shown_map *shown = &view->shown.items[slot];
        if (shown->redraw_all) count += (int64_t)shown->range.columns * shown->range.rows;
    }
    return (int32_t)tk_min(count, INT32_MAX);
}

void tk_view_forget(tk_view *view, tk_maps *maps) {
    view->shown.count = view->edits.count = maps->for_view.count = 0;
    view->cell_count = 0;
    maps->viewed = false;
}

void tk_view_collect(tk_view *view, tk_maps *maps, takt_rect camera) {
    tk_state *state = maps->state;
    if (camera.width <= 0 || camera.height <= 0 ||
        !tk_need(state, TK_RESERVE(&state->memory, &view->shown, maps->grids.count))) {
        tk_view_forget(view, maps);
        return;
    }
    while (view->shown.count < maps->grids.count) view->shown.items[view->shown.count++] = (tk_shown_map){0};
    for (size_t slot = 0; slot < view->shown.count; slot++)
        view->shown.items[slot] = show(&state->columns, (int32_t)slot, camera, &view->shown.items[slot]);
    view->edits.count = 0;
    tk_need(state, keep_edits(view, state, &maps->for_view));
    maps->for_view.count = 0;
    maps->viewed = true;
    view->cell_count = count_cells(view);
}

/* Adds the tiles whose frame changed to those from `first` on, and leaves each there once, in order. */
static bool list_moved_tiles(tk_view *view, const tk_maps *maps, int32_t slot, size_t first) {
    tk_state *state = maps->state;
    for (int32_t row = tk_first_entry(&state->columns, TAKT_OWNER_MAP, slot); row;) {
        const tk_entry *entry = tk_entry_at(&state->columns, row);
        if (entry->field == TAKT_FIELD_MAP_ANIMATION &&
            tk_map_frame(maps, slot, entry->key, 0) != tk_map_frame(maps, slot, entry->key, 1) &&
            !TK_PUSH(&state->memory, &view->animated, entry->key))
            return false;
        row = entry->next_of_owner;
    }
    size_t count = view->animated.count - first, kept = 1;
    if (count == 0) return true;
    int32_t *tiles = view->animated.items + first;
    if (!tk_state_sort(state, tiles, count, sizeof *tiles, tk_word_before, NULL)) return false;
    for (size_t i = 1; i < count; i++)
        if (tiles[i] != tiles[kept - 1]) tiles[kept++] = tiles[i];
    view->animated.count = first + kept;
    return true;
}

/* Leaves the pointers for later, since the arrays may still move. `next` runs through the edits. */
static bool list_map(tk_view *view, const tk_maps *maps, int32_t slot, size_t *next) {
    tk_memory *memory = &maps->state->memory;
    const tk_shown_map *shown = &view->shown.items[slot];
    size_t first_cell = view->cells.count, first_tile = view->animated.count;
    for (; *next < view->edits.count && view->edits.items[*next].slot == slot; ++*next) {
        const tk_edit *edit = &view->edits.items[*next];
        if (!(edit->kind == TK_EDIT_CELL ? TK_PUSH(memory, &view->cells, edit->cell)
                                         : TK_PUSH(memory, &view->animated, edit->cell.x)))
            return false;
    }
    if (!shown->redraw_all && !list_moved_tiles(view, maps, slot, first_tile)) return false;
    takt_map_view listed = {.map = {slot, shown->serial},
                            .first = shown->range.first,
                            .columns = shown->range.columns,
                            .rows = shown->range.rows,
                            .redraw_all = shown->redraw_all,
                            .cell_count = (int32_t)(view->cells.count - first_cell),
                            .animated_count = (int32_t)(view->animated.count - first_tile)};
    return TK_PUSH(memory, &view->maps, listed);
}

static void point_into_lists(tk_view *view) {
    size_t cells = 0, tiles = 0;
    for (size_t i = 0; i < view->maps.count; i++) {
        takt_map_view *map = &view->maps.items[i];
        if (map->cell_count > 0) map->cells = view->cells.items + cells;
        if (map->animated_count > 0) map->animated = view->animated.items + tiles;
        cells += (size_t)map->cell_count;
        tiles += (size_t)map->animated_count;
    }
}

static bool map_behind(const void *first, const void *second, const void *context) {
    const tk_shown_map *shown = context, *a = &shown[((const takt_map_view *)first)->map.slot],
                       *b = &shown[((const takt_map_view *)second)->map.slot];
    return a->z != b->z ? a->z < b->z : a->serial < b->serial;
}

takt_status tk_view_list(tk_view *view, const tk_maps *maps, takt_view *lists) {
    size_t next = 0;
    view->maps.count = view->cells.count = view->animated.count = 0;
    for (size_t slot = 0; slot < view->shown.count; slot++)
        if (view->shown.items[slot].serial && !list_map(view, maps, (int32_t)slot, &next)) return TAKT_ERR_MEMORY;
    point_into_lists(view);
    if (!tk_state_sort(maps->state, view->maps.items, view->maps.count, sizeof *view->maps.items, map_behind,
                       view->shown.items))
        return TAKT_ERR_MEMORY;
    *lists = (takt_view){view->maps.items, (int32_t)view->maps.count};
    return TAKT_OK;
}

void tk_view_free(tk_memory *memory, tk_view *view) {
    TK_RELEASE(memory, &view->shown);
    TK_RELEASE(memory, &view->edits);
    TK_RELEASE(memory, &view->maps);
    TK_RELEASE(memory, &view->cells);
    TK_RELEASE(memory, &view->animated);
}
