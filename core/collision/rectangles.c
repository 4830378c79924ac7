#include "collision/rectangles.h"
#include "collision/gather.h"

enum { SIDE = 16, MOST_RECTANGLES = SIDE * SIDE };

static size_t chunks_across(int32_t cells) { return (size_t)(cells + SIDE - 1) / SIDE; }

/* Neighbours mostly hold the same tile, whose policy is then looked up once. */
static void read_row(const tk_maps *maps, int32_t slot, takt_cell first, int count, takt_policy *policies) {
    const tk_grid *cells = maps->grids.items[slot].cells;
    int32_t known = TAKT_NO_TILE;
    takt_policy of_known = 0;
    for (int x = 0; x < count; x++) {
        takt_cell place = {first.x + x, first.y};
        int32_t content = tk_grid_get(cells, place.x, place.y);
        if (content != known) of_known = tk_map_tile_policy(maps, slot, known = content);
        policies[x] = tk_map_override(maps, slot, place) ? tk_map_policy_at(maps, slot, place) : of_known;
    }
}

/* Each run of one policy along a row extends the rectangle above it, if that is the same run, or starts a new one. */
static size_t merge(const tk_maps *maps, int32_t slot, takt_cell first, tk_rectangle merged[MOST_RECTANGLES]) {
    const tk_grid *cells = maps->grids.items[slot].cells;
    int columns = (int)tk_min(SIDE, cells->width - first.x), rows = (int)tk_min(SIDE, cells->height - first.y);
    tk_rectangle *latest[SIDE] = {0}; /* by first column */
    size_t count = 0;
    for (int y = 0; y < rows; y++) {
        takt_policy policies[SIDE];
        read_row(maps, slot, (takt_cell){first.x, first.y + y}, columns, policies);
        for (int x = 0, end = 1; x < columns; x = end++) {
            while (end < columns && policies[end] == policies[x]) end++;
            tk_rectangle *above = latest[x];
            if (above && above->high[TK_Y] == y && above->high[TK_X] == end && above->policy == policies[x]) {
                above->high[TK_Y]++;
            } else if (policies[x]) {
                latest[x] = &merged[count++];
                *latest[x] = (tk_rectangle){{(uint8_t)x, (uint8_t)y}, {(uint8_t)end, (uint8_t)(y + 1)}, policies[x]};
            }
        }
    }
    return count;
}

void tk_visit_regions(const tk_maps *maps, takt_map map, void (*visit)(const takt_region *region, void *user),
                      void *user) {
    const tk_columns *columns = &maps->state->columns;
    int32_t left = tk_get(columns, TAKT_FIELD_MAP_LEFT, map.slot), top = tk_get(columns, TAKT_FIELD_MAP_TOP, map.slot);
    int32_t width = maps->grids.items[map.slot].cells->width, height = maps->grids.items[map.slot].cells->height;
    tk_rectangle merged[MOST_RECTANGLES];
    for (int32_t y = 0; y < height; y += SIDE)
        for (int32_t x = 0; x < width && tk_map_lives(columns, map); x += SIDE)
            for (size_t i = 0, count = merge(maps, map.slot, (takt_cell){x, y}, merged); i < count; i++) {
                const tk_rectangle *one = &merged[i];
                takt_cell first = {left + x + one->low[TK_X], top + y + one->low[TK_Y]};
                visit(&(takt_region){first, one->high[TK_X] - one->low[TK_X], one->high[TK_Y] - one->low[TK_Y],
                                     one->policy},
                      user);
            }
}

static void set_built(tk_rectangles *index, tk_merged_chunk *chunk, bool built) {
    int64_t change = built - chunk->built;
    chunk->built = built;
    index->chunks += change;
    index->regions += change * (int64_t)chunk->rectangles.count;
    for (size_t i = 0; change && i < chunk->rectangles.count; i++) {
        const tk_rectangle *one = &chunk->rectangles.items[i];
        index->cells += change * (one->high[TK_X] - one->low[TK_X]) * (one->high[TK_Y] - one->low[TK_Y]);
    }
}

static int32_t *number_at(const tk_merged_map *map, takt_cell place) {
    return &map->numbers[(size_t)place.y / SIDE * map->across + (size_t)place.x / SIDE];
}

/* This and the next give null when memory runs out. */
static tk_merged_map *open_map(tk_rectangles *index, tk_memory *memory, const tk_plane *plane) {
    while (index->maps.count <= (size_t)plane->slot)
        if (!TK_PUSH(memory, &index->maps, (tk_merged_map){0})) return NULL;
    tk_merged_map *map = &index->maps.items[plane->slot];
    if (map->numbers) return map;
    map->across = chunks_across(plane->size[TK_X]);
    map->count = map->across * chunks_across(plane->size[TK_Y]);
    map->numbers = tk_alloc_zeroed(memory, map->count, sizeof *map->numbers);
    return map->numbers ? map : NULL;
}

static const tk_merged_chunk *built_chunk(tk_rectangles *index, const tk_plane *plane, takt_cell first) {
    tk_memory *memory = &plane->maps->state->memory;
    tk_merged_map *map = open_map(index, memory, plane);
    if (!map) return NULL;
    int32_t *number = number_at(map, first);
    if (*number == 0 && !TK_PUSH(memory, &map->chunks, (tk_merged_chunk){.first = first})) return NULL;
    if (*number == 0) *number = (int32_t)map->chunks.count;
    tk_merged_chunk *chunk = &map->chunks.items[*number - 1];
    if (chunk->built) return chunk;
    tk_rectangle merged[MOST_RECTANGLES];
    size_t count = merge(plane->maps, plane->slot, first, merged);
    if (!TK_RESERVE(memory, &chunk->rectangles, count)) return NULL;
    if (count > 0) memcpy(chunk->rectangles.items, merged, count * sizeof *merged);
    chunk->rectangles.count = count;
    set_built(index, chunk, true);
    index->builds++;
    return chunk;
}

static void add_cells(tk_collision *collision, const tk_seeker *seeker, const tk_plane *plane, tk_box cells) {
    for (int64_t y = cells.low[TK_Y]; y < cells.high[TK_Y]; y++)
        for (int64_t x = cells.low[TK_X]; x < cells.high[TK_X] && !collision->state->columns.spoiled; x++)
            tk_add_cell(collision, seeker, plane, x, y);
}

static void add_chunk(tk_collision *collision, const tk_seeker *seeker, const tk_plane *plane, takt_cell first,
                      tk_box wanted) {
    const tk_merged_chunk *chunk = built_chunk(&collision->rectangles, plane, first);
    if (!tk_need(collision->state, chunk)) return;
    for (size_t i = 0; i < chunk->rectangles.count; i++) {
        const tk_rectangle *one = &chunk->rectangles.items[i];
        tk_box cells = {{first.x + one->low[TK_X], first.y + one->low[TK_Y]},
                        {first.x + one->high[TK_X], first.y + one->high[TK_Y]}};
        if (tk_boxes_touch(&cells, &wanted)) add_cells(collision, seeker, plane, tk_box_shared(cells, wanted));
    }
}

/* The cells around the map: above it, below it, and on either side. */
static void add_outside(tk_collision *collision, const tk_seeker *seeker, const tk_plane *plane, tk_box wanted) {
    int64_t width = plane->size[TK_X], height = plane->size[TK_Y];
    const tk_box sides[] = {{{INT64_MIN, INT64_MIN}, {INT64_MAX, 0}},
                            {{INT64_MIN, height}, {INT64_MAX, INT64_MAX}},
                            {{INT64_MIN, 0}, {0, height}},
                            {{width, 0}, {INT64_MAX, height}}};
    for (size_t i = 0; i < TK_COUNT(sides); i++) add_cells(collision, seeker, plane, tk_box_shared(sides[i], wanted));
}

void tk_gather_rectangles(tk_collision *collision, const tk_seeker *seeker, const tk_plane *plane,
                          const tk_box *region) {
    if (!tk_meets(seeker, plane->policy.layer, plane->policy.mask)) return;
    tk_box wanted = tk_cells_touching(plane, region), inside = tk_cells_in_map(plane, wanted);
    if (!tk_afford_cells(collision, plane, wanted)) return;
    if (plane->outside) add_outside(collision, seeker, plane, wanted);
    if (tk_box_size(&inside, TK_X) <= 0 || tk_box_size(&inside, TK_Y) <= 0) return;
    for (int32_t y = (int32_t)inside.low[TK_Y] / SIDE * SIDE; y < inside.high[TK_Y]; y += SIDE)
        for (int32_t x = (int32_t)inside.low[TK_X] / SIDE * SIDE; x < inside.high[TK_X]; x += SIDE)
            add_chunk(collision, seeker, plane, (takt_cell){x, y}, inside);
}

static void close_map(tk_rectangles *index, tk_memory *memory, tk_merged_map *map) {
    for (size_t i = 0; i < map->chunks.count; i++) {
        set_built(index, &map->chunks.items[i], false);
        TK_RELEASE(memory, &map->chunks.items[i].rectangles);
    }
    TK_RELEASE(memory, &map->chunks);
    tk_free(memory, map->numbers, map->count, sizeof *map->numbers);
    map->numbers = NULL;
}

static void drop_at(tk_rectangles *index, const tk_merged_map *map, takt_cell place) {
    int32_t number = *number_at(map, place);
    if (number) set_built(index, &map->chunks.items[number - 1], false);
}

static bool holds_tile(const tk_grid *cells, takt_cell first, int32_t tile) {
    for (int32_t y = first.y; y < tk_min(first.y + SIDE, cells->height); y++)
        for (int32_t x = first.x; x < tk_min(first.x + SIDE, cells->width); x++)
            if (tk_tile_of(tk_grid_get(cells, x, y)) == tile) return true;
    return false;
}

static void drop_holders(tk_rectangles *index, const tk_merged_map *map, const tk_grid *cells, int32_t tile) {
    for (size_t i = 0; i < map->chunks.count; i++) {
        tk_merged_chunk *chunk = &map->chunks.items[i];
        if (chunk->built && (tile == TAKT_ALL_TILES || holds_tile(cells, chunk->first, tile)))
            set_built(index, chunk, false);
    }
}

void tk_rectangles_note_edit(tk_rectangles *index, const tk_maps *maps, const tk_edit *edit) {
    if ((size_t)edit->slot >= index->maps.count || !index->maps.items[edit->slot].numbers) return;
    tk_merged_map *map = &index->maps.items[edit->slot];
    const tk_grid *cells = maps->grids.items[edit->slot].cells;
    takt_cell place;
    if (edit->kind == TK_EDIT_MAP || !cells)
        close_map(index, &maps->state->memory, map);
    else if (edit->kind == TK_EDIT_POLICY || edit->kind == TK_EDIT_FILL)
        drop_holders(index, map, cells, edit->kind == TK_EDIT_FILL ? TAKT_ALL_TILES : edit->cell.x);
    else if (edit->kind <= TK_EDIT_OVERRIDE && tk_map_locate(maps, edit->slot, edit->cell, &place))
        drop_at(index, map, place);
}

typedef struct dropping {
    tk_rectangles *index;
    const tk_merged_map *map;
    const tk_grid *cells;
} dropping;

static void drop_grid_chunk(takt_cell first, void *user) {
    const dropping *from = user;
    for (int32_t y = first.y; y < tk_min(first.y + TK_CHUNK, from->cells->height); y += SIDE)
        for (int32_t x = first.x; x < tk_min(first.x + TK_CHUNK, from->cells->width); x += SIDE)
            drop_at(from->index, from->map, (takt_cell){x, y});
}

void tk_rectangles_will_restore(tk_rectangles *index, const tk_maps *maps, const tk_grid_table *grids,
                                bool same_policies) {
    for (size_t slot = 0; slot < index->maps.count; slot++) {
        tk_merged_map *map = &index->maps.items[slot];
        if (!map->numbers) continue;
        if (!same_policies) {
            close_map(index, &maps->state->memory, map);
            continue;
        }
        tk_map_grids before = maps->grids.items[slot], after = grids->items[slot];
        dropping from = {index, map, before.cells};
        tk_grid_compare_chunks(before.cells, after.cells, drop_grid_chunk, &from);
        tk_grid_compare_chunks(before.overrides, after.overrides, drop_grid_chunk, &from);
    }
}

void tk_rectangles_free(tk_rectangles *index, tk_memory *memory) {
    for (size_t slot = 0; slot < index->maps.count; slot++) close_map(index, memory, &index->maps.items[slot]);
    TK_RELEASE(memory, &index->maps);
}
