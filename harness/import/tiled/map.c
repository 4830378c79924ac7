/* Reads a Tiled map: its grid, its groups of layers and their cells. */
#include "import/tiled/tiled.h"

#include "import/encoding.h"
#include <stdlib.h>
#include <string.h>

enum { MAX_TILE_SIDE = 500000, BATCH = 16, BYTES_PER_NAME = 256 };
typedef enum orientation { ORTHOGONAL, ISOMETRIC, OBLIQUE, STAGGERED, HEXAGONAL } orientation;

/* What a layer inherits from the groups around it. */
typedef struct surroundings {
    takt_vec offset;
    bool visible;
} surroundings;

/* Tiled's flips are takt's in reverse order, and an empty cell is all ones. */
static inline uint32_t content_of(uint32_t gid, uint32_t kept) {
    gid &= kept;
    uint32_t flips = (gid & TH_GID_FLIP_X) >> 4 | (gid & TH_GID_FLIP_Y) >> 2 | (gid & TH_GID_FLIP_DIAGONAL) |
                     (gid & TH_GID_HEX_TURN) << 2;
    return flips | (gid & TH_GID_TILE) | -(uint32_t)((gid & TH_GID_TILE) == 0);
}

/* Returns all the gids' bits together. Whole batches are what the compiler turns into vector code. */
static uint32_t convert_gids(uint32_t *cells, size_t count, uint32_t kept) {
    uint32_t seen[BATCH] = {0}, all = 0;
    for (; count >= BATCH; count -= BATCH, cells += BATCH) {
        for (size_t i = 0; i < BATCH; i++) {
            seen[i] |= cells[i];
            cells[i] = content_of(cells[i], kept);
        }
    }
    for (size_t i = 0; i < count; i++) {
        all |= cells[i];
        cells[i] = content_of(cells[i], kept);
    }
    for (size_t i = 0; i < BATCH; i++) all |= seen[i];
    return all;
}

static takt_matrix_part read_part(th_tiled *in, const th_part *layer, const th_part *source) {
    th_importer *importer = in->importer;
    takt_matrix_part part = {0};
    if (source != layer) {
        part.first.x = th_need_whole(importer, source, "x", -TAKT_MAX_MAP_SIDE, TAKT_MAX_MAP_SIDE);
        part.first.y = th_need_whole(importer, source, "y", -TAKT_MAX_MAP_SIDE, TAKT_MAX_MAP_SIDE);
    }
    part.width = th_need_whole(importer, source, "width", 1, TAKT_MAX_MAP_SIDE);
    part.height = th_need_whole(importer, source, "height", 1, TAKT_MAX_MAP_SIDE);
    if (!th_reserve_cells(importer, source->place, part.width, part.height)) return part;
    size_t count = (size_t)part.width * (size_t)part.height;
    const th_part *data = th_need_member(importer, source, "data");
    uint32_t *cells = th_take_cells(importer, data, th_member(layer, "compression"), count);
    /* Tiled leaves the turn of a hexagon in the cells when a map's orientation changes. */
    uint32_t kept = in->hexagonal ? UINT32_MAX : ~TH_GID_HEX_TURN;
    if (cells && (convert_gids(cells, count, kept) & TH_GID_TILE) > TAKT_MAX_TILE)
        th_fail(importer->problem, data->place, "a tile's number is larger than the limit of %d", TAKT_MAX_TILE);
    part.contents = (const int32_t *)cells;
    return part;
}

static int32_t side_or_one(th_importer *importer, const th_part *root, const char *key) {
    int32_t side = (int32_t)th_part_whole(importer, th_member(root, key), 0, TAKT_MAX_MAP_SIDE, 0);
    return side ? side : 1;
}

static void read_cells(th_tiled *in, const th_part *layer, th_level_map *map) {
    th_importer *importer = in->importer;
    TH_ARRAY(takt_matrix_part) parts = {0};
    const th_part *chunks = th_member(layer, "chunks");
    const th_part *data = th_member(layer, "data");
    bool blank = !data || (data->kind >= TH_PART_CELLS && !data->bytes->count);
    if (!chunks && !(blank && th_part_bool(importer, th_member(in->root, "infinite"), false)))
        TH_PUSH(parts, read_part(in, layer, layer));
    TH_EACH(chunk, chunks) TH_PUSH(parts, read_part(in, layer, chunk));
    takt_cell empty = {side_or_one(importer, in->root, "width"), side_or_one(importer, in->root, "height")};
    th_set_cells(importer, map, parts.items, parts.count, empty);
    th_add_tile_caveats(in, map, parts.items, parts.count);
    th_free(parts.items);
}

/* Each map gets a sheet of its own, with copies of the names, so they count as growth each time. */
static void give_names(const th_tiled *in, th_level_map *map) {
    map->names = in->names;
    while (map->name_count < in->name_count &&
           th_import_grow(in->importer, map->place, BYTES_PER_NAME + strlen(in->names[map->name_count].name)))
        map->name_count++;
}

static void read_tile_layer(th_tiled *in, const th_part *layer, surroundings around) {
    th_importer *importer = in->importer;
    th_level_map *map = th_add_map(importer, layer->place, th_member_text(layer, "name"));
    if (!map) return;
    /* Old files could move a layer by whole cells. */
    takt_vec cells = th_member_vec(importer, layer, "x", "y");
    map->position.x =
        th_within_world(importer, layer->place, around.offset.x + (int64_t)cells.x * in->cell_size.x / TAKT_ONE);
    map->position.y =
        th_within_world(importer, layer->place, around.offset.y + (int64_t)cells.y * in->cell_size.y / TAKT_ONE);
    map->tile_size = in->cell_size;
    map->visible = around.visible;
    map->tiles = importer->draft.tiles;
    map->listed_tile_count = importer->draft.tile_count;
    give_names(in, map);
    if (in->unfit_orientation)
        map->no_collision = (th_caveat){
            layer->place, th_arena_format(&importer->kept, "the layer '%s' cannot collide, because its map is %s",
                                          map->name, in->unfit_orientation)};
    read_cells(in, layer, map);
}

static void read_layers(th_tiled *in, const th_part *group, surroundings outer) {
    th_importer *importer = in->importer;
    TH_EACH(layer, th_member(group, "layers")) {
        const th_outline at = {.importer = importer, .place = layer->place};
        takt_vec offset =
            th_map_point(&at, in->projection.to_grid, th_member_vec(importer, layer, "offsetx", "offsety"));
        surroundings around = {th_add_points(&at, outer.offset, offset),
                               th_part_bool(importer, th_member(layer, "visible"), true) && outer.visible};
        if (th_member_is(layer, "type", "tilelayer")) read_tile_layer(in, layer, around);
        if (th_member_is(layer, "type", "group")) read_layers(in, layer, around);
        TH_EACH(object, th_member(layer, "objects")) th_read_object(in, object, layer, around.offset);
    }
}

/* Staggered rows or columns overlap, so their cells are only as far apart as they advance. */
static takt_vec staggered_cell(const th_tiled *in) {
    takt_num side = (takt_num)th_part_whole(in->importer, th_member(in->root, "hexsidelength"), 0, MAX_TILE_SIDE, 0);
    takt_vec cell = in->tile_size;
    takt_num *advance = th_member_is(in->root, "staggeraxis", "x") ? &cell.x : &cell.y;
    *advance = (*advance + (in->hexagonal ? side * TAKT_ONE : 0)) / 2;
    return cell;
}

static void read_grid(th_tiled *in) {
    static const char *const words[] = {"orthogonal", "isometric", "oblique", "staggered", "hexagonal", NULL};
    th_importer *importer = in->importer;
    int kind = th_part_choice(importer, th_member(in->root, "orientation"), words);
    takt_vec skew = th_member_vec(importer, in->root, "skewx", "skewy");
    in->tile_size.x = th_need_whole(importer, in->root, "tilewidth", 1, MAX_TILE_SIDE) * TAKT_ONE;
    in->tile_size.y = th_need_whole(importer, in->root, "tileheight", 1, MAX_TILE_SIDE) * TAKT_ONE;
    in->projection = th_projection_of(kind == ISOMETRIC, in->tile_size);
    in->hexagonal = kind == HEXAGONAL;
    in->skewed = kind == OBLIQUE && (skew.x || skew.y);
    in->unfit_orientation = in->skewed || kind >= STAGGERED ? words[kind] : NULL;
    in->cell_size = kind >= STAGGERED ? staggered_cell(in) : in->tile_size;
    /* Tiled measures both axes of an isometric map in tile heights. */
    if (kind == ISOMETRIC) in->cell_size.x = in->cell_size.y;
}

static int by_first_gid(const void *one, const void *other) {
    const th_tileset *a = *(void *const *)one, *b = *(void *const *)other;
    return (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
}

static void finish_tilesets(th_tiled *in) {
    in->own_tileset_count = in->tilesets.count;
    if (in->tilesets.count) qsort(in->tilesets.items, in->tilesets.count, sizeof(void *), by_first_gid);
    th_list_tiles(in);
    th_name_tiles(in);
}

static void release(th_tiled *in) {
    th_free_tilesets(in);
    th_free(in->listed.items);
}

void th_read_tiled_map(th_importer *importer, const th_part *root, takt_vec position) {
    th_tiled in = {.importer = importer, .root = root};
    read_grid(&in);
    TH_EACH(entry, th_member(root, "tilesets")) th_read_tileset(&in, entry, false);
    finish_tilesets(&in);
    position = th_map_point(&(th_outline){.importer = importer, .place = root->place}, in.projection.to_grid, position);
    read_layers(&in, root, (surroundings){position, true});
    release(&in);
}

void th_read_tiled_world_map(th_importer *importer, const th_part *entry) {
    takt_vec position = th_member_vec(importer, entry, "x", "y");
    if (!th_import_ok(importer)) return;
    const char *file = th_member_text(entry, "fileName");
    const th_part *root = th_read_document(importer, th_referred_path(importer, entry, file));
    if (th_need_contents(importer, root, TH_HOLDS_TILED_MAP)) th_read_tiled_map(importer, root, position);
    if (!th_import_ok(importer)) th_fail_from(importer->problem, entry->place, "'%s' is named here", file);
}

void th_read_tiled_tileset(th_importer *importer, const th_part *root) {
    th_tiled in = {.importer = importer, .root = root};
    read_grid(&in);
    th_read_tileset(&in, root, false);
    finish_tilesets(&in);
    release(&in);
}
