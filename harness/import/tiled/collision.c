/* Works out how each tile collides in a layer, and what must be said where that is not as Tiled shows it. */
#include "import/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

enum { SQUARE_FLIPS = TAKT_FLIP_X | TAKT_FLIP_Y | TAKT_FLIP_DIAGONAL, SEEN = 1 };

bool th_response_named(const char *name, takt_response *response) {
    for (*response = TAKT_RESPONSE_NONE; *response <= TAKT_ONE_WAY; (*response)++)
        if (strcmp(name, takt_field_describe(TAKT_FIELD_RESPONSE).words[*response]) == 0) return true;
    return false;
}

static takt_response response_of(th_importer *importer, const th_tile *tile, bool has_shapes) {
    takt_response response;
    if (th_response_named(th_class_of(tile->source), &response)) return response;
    bool collides = th_part_bool(importer, th_property(tile->properties, "collides"), false);
    return collides || has_shapes ? TAKT_SOLID : TAKT_RESPONSE_NONE;
}

static bool shapes_disagree(const th_tile *tile, takt_response response) {
    takt_response own;
    TH_EACH(shape, th_member(th_member(tile->source, "objectgroup"), "objects")) {
        if (th_response_named(th_class_of(shape), &own) && own != response) return true;
    }
    return false;
}

/* Puts the tile's shapes where Tiled draws them, with the image's bottom-left corner at the cell's. Returns the flips
 * that would go wrong: Tiled flips about the image and the core about the cell. */
static int32_t place_in_cell(const th_tiled *in, const th_tile *tile, th_outline *outline) {
    takt_vec cell = in->tile_size, size = tile->tileset->fits_grid ? cell : tile->size;
    takt_vec corner = {in->projection.isometric ? -cell.x / 2 : 0, cell.y - size.y};
    corner = th_add_points(outline, corner, th_tile_offset(tile, size));
    th_add_tile_shapes(outline, tile, size, 0);
    th_outline_move(outline, corner);
    th_outline_map(outline, in->projection.to_grid);
    if (in->projection.isometric) return SQUARE_FLIPS;
    int32_t flips = (INT64_C(2) * corner.x + size.x == cell.x ? 0 : TAKT_FLIP_X) |
                    (INT64_C(2) * corner.y + size.y == cell.y ? 0 : TAKT_FLIP_Y);
    return flips || size.x != size.y || cell.x != cell.y ? flips | TAKT_FLIP_DIAGONAL : 0;
}

static th_listed_tile describe(const th_tiled *in, const th_tile *tile) {
    th_listed_tile listed = {.tile = {.tile = tile->tileset->first_gid + tile->id, .animation = tile->animation},
                             .place = tile->outline.place};
    th_outline outline = {.importer = in->importer, .place = listed.place};
    int32_t wrong_flips = place_in_cell(in, tile, &outline);
    th_outline_mend(&outline);
    listed.response = response_of(in->importer, tile, outline.rings.count > 0);
    if (!in->unfit_orientation) {
        takt_rect cell = {0, 0, in->cell_size.x, in->cell_size.y};
        listed.tile.response = listed.response;
        listed.tile.shape_count = th_outline_shapes(&outline, cell, &listed.tile.shapes);
        listed.wrong_flips = outline.rings.count ? wrong_flips : 0;
        listed.doubt = shapes_disagree(tile, listed.response)
                           ? "has a shape whose class is another response, but all shapes take the tile's"
                           : outline.doubt;
    }
    th_outline_free(&outline);
    return listed;
}

static int by_number(const void *one, const void *other) {
    int32_t a = ((const th_listed_tile *)one)->tile.tile, b = ((const th_listed_tile *)other)->tile.tile;
    return (a > b) - (a < b);
}

static bool has_doubt(const th_listed_tile *listed) {
    return listed->doubt || listed->wrong_flips || listed->response != listed->tile.response;
}

void th_list_tiles(th_tiled *in) {
    for (size_t i = 0; i < in->own_tileset_count; i++) {
        const th_tileset *tileset = in->tilesets.items[i];
        const th_tileset *next = i + 1 < in->own_tileset_count ? in->tilesets.items[i + 1] : NULL;
        for (size_t k = 0; k < tileset->tiles.entries.count && th_import_ok(in->importer); k++) {
            th_listed_tile listed = describe(in, tileset->tiles.entries.items[k].value);
            if (next && listed.tile.tile >= next->first_gid) continue;
            if (listed.response || listed.tile.shape_count || listed.tile.animation || has_doubt(&listed))
                TH_PUSH(in->listed, listed);
        }
    }
    if (!in->listed.count) return;
    qsort(in->listed.items, in->listed.count, sizeof *in->listed.items, by_number);
    th_level_tile *tiles = th_arena_alloc(&in->importer->kept, in->listed.count, sizeof *tiles);
    for (size_t i = 0; i < in->listed.count; i++) {
        tiles[i] = in->listed.items[i].tile;
        if (has_doubt(&in->listed.items[i])) in->doubted_end = tiles[i].tile + 1;
    }
    in->importer->draft.tiles = tiles;
    in->importer->draft.tile_count = in->listed.count;
}

/* For each tile below `end`: SEEN, and above it the flips with which it occurs. */
static unsigned char *find_uses(const takt_matrix_part *parts, size_t count, uint32_t end) {
    unsigned char *uses = th_alloc((size_t)end + 1, 1);
    for (const takt_matrix_part *part = parts; part != TH_END(parts, count); part++) {
        const int32_t *last = part->contents + (size_t)part->width * (size_t)part->height;
        for (const int32_t *cell = part->contents; cell < last; cell++) {
            uint32_t tile = (uint32_t)*cell & TAKT_MAX_TILE, use = (uint32_t)*cell >> TAKT_FLIP_SHIFT << 1 | SEEN;
            unsigned char *known = &uses[tile < end ? tile : end];
            if (use & ~(uint32_t)*known) *known |= (unsigned char)use;
        }
    }
    return uses;
}

static void warn_unfit(th_tiled *in, const th_level_map *map, int32_t tile) {
    const char *text = th_arena_format(&in->importer->kept, "%s; its tile %d would", map->no_collision.text, tile);
    TH_PUSH(in->importer->draft.warnings, (th_caveat){map->place, text});
}

void th_add_tile_caveats(th_tiled *in, th_level_map *map, const takt_matrix_part *parts, size_t count) {
    if (!in->doubted_end || !th_import_ok(in->importer)) return;
    unsigned char *uses = find_uses(parts, count, (uint32_t)in->doubted_end);
    TH_ARRAY(th_tile_caveat) caveats = {0};
    for (size_t i = 0; i < in->listed.count && in->listed.items[i].tile.tile < in->doubted_end; i++) {
        const th_listed_tile *listed = &in->listed.items[i];
        int32_t tile = listed->tile.tile;
        if (!uses[tile] || !has_doubt(listed)) continue;
        if (in->unfit_orientation) {
            warn_unfit(in, map, tile);
            break;
        }
        bool misplaced = (uses[tile] >> 1) & (listed->wrong_flips >> TAKT_FLIP_SHIFT);
        const char *doubts[] = {listed->doubt, misplaced ? "is flipped but does not match the grid, so its shapes are "
                                                           "flipped about the cell and not about the image"
                                                         : NULL};
        for (size_t k = 0; k < TH_COUNT(doubts); k++) {
            if (!doubts[k]) continue;
            const char *text =
                th_arena_format(&in->importer->kept, "tile %d of the layer '%s' %s", tile, map->name, doubts[k]);
            TH_PUSH(caveats, (th_tile_caveat){tile, {listed->place, text}});
        }
    }
    th_free(uses);
    map->caveats = th_keep_block(in->importer, caveats.items);
    map->caveat_count = caveats.count;
}
