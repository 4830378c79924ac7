/* Reads tilesets: each tile's size, shapes and animation. */
#include "import/tiled/tiled.h"

#include "base/path.h"
#include <string.h>

th_projection th_projection_of(bool isometric, takt_vec tile_size) {
    int64_t width = tile_size.x, height = tile_size.y;
    if (!isometric) return (th_projection){false, TH_IDENTITY, TH_IDENTITY};
    return (th_projection){true, {width, -width, 2 * height, 1, 1, 2}, {height, width, width, -height, width, width}};
}

static bool blame_referrer(th_tiled *in, const th_part *referrer, const char *key) {
    return th_import_ok(in->importer) ||
           th_fail_from(in->importer->problem, referrer->place, "'%s' is named here", th_member_text(referrer, key));
}

const th_part *th_referred_document(th_tiled *in, const th_part *referrer, const char *key, th_contents wanted) {
    th_importer *importer = in->importer;
    if (!th_import_ok(importer)) return NULL;
    const char *path = th_referred_path(importer, referrer, th_member_text(referrer, key));
    const th_part *root = th_table_get(&in->documents, path);
    if (!root) {
        th_entry *entry = th_table_add(&in->documents, th_real_path(&importer->scratch, path));
        if (!entry->value) entry->value = (void *)th_read_document(importer, path);
        root = entry->value;
        th_table_add(&in->documents, path)->value = (void *)root;
    }
    th_need_contents(importer, root, wanted);
    return blame_referrer(in, referrer, key) ? root : NULL;
}

/* In Tiled, an animation stops on a frame that has no duration. */
static const takt_clip_def *read_animation(th_importer *importer, const th_part *list, int32_t first_gid) {
    size_t count = th_count_parts(list);
    if (count > TAKT_MAX_CLIP_FRAMES)
        th_fail(importer->problem, list->place, "an animation has more than the limit of %d frames",
                TAKT_MAX_CLIP_FRAMES);
    if (!count || !th_import_grow(importer, list->place, count * (sizeof(int32_t) + sizeof(takt_num)))) return NULL;
    int32_t *frames = th_arena_alloc(&importer->kept, count, sizeof *frames);
    takt_num *durations = th_arena_alloc(&importer->kept, count, sizeof *durations);
    takt_clip_def clip = takt_default_clip();
    clip.frames = frames;
    clip.durations = durations;
    for (const th_part *frame = list->first; frame && clip.mode == TAKT_LOOP; frame = frame->next) {
        takt_num duration = th_need_whole(importer, frame, "duration", 0, TAKT_MAX_FRAME_DURATION);
        if (!duration) clip.mode = TAKT_ONCE;
        durations[clip.frame_count] = duration ? duration : 1;
        frames[clip.frame_count++] = first_gid + th_need_whole(importer, frame, "tileid", 0, TAKT_MAX_TILE - first_gid);
    }
    return th_arena_copy(&importer->kept, &clip, 1, sizeof clip);
}

/* In a tileset with an isometric grid, shapes are drawn on that grid, at the foot of the image. */
static void read_shapes(th_tiled *in, th_tile *tile, const th_part *grid) {
    th_importer *importer = in->importer;
    const th_part *group = th_member(tile->source, "objectgroup");
    takt_vec cell = th_member_vec(importer, grid, "width", "height");
    bool isometric = th_member_is(grid, "orientation", "isometric") && cell.x > 0 && cell.y > 0;
    th_projection projection = th_projection_of(isometric, cell);
    TH_EACH(source, th_member(group, "objects")) {
        th_tiled_object object = th_open_object(in, source);
        th_outline shape = {.importer = importer, .place = source->place};
        th_draw_object(&shape, &object, &projection);
        th_outline_map(&shape, projection.to_screen);
        if (isometric) th_outline_move(&shape, (takt_vec){cell.x / 2, tile->size.y - cell.y});
        th_outline_append(&tile->outline, &shape);
        th_outline_free(&shape);
    }
}

static const char *key_of(int32_t id, char key[static 12]) {
    (void)snprintf(key, 12, "%d", id);
    return key;
}

const th_tile *th_tileset_tile(const th_tileset *tileset, int32_t id) {
    char key[12];
    const th_tile *tile = th_table_get(&tileset->tiles, key_of(id, key));
    return tile ? tile : &tileset->plain;
}

/* Old JSON keeps its tiles in records, with their ids as the keys. */
static th_tile *add_tile(th_importer *importer, th_tileset *tileset, const th_part *source) {
    th_part key = {.kind = TH_PART_TEXT, .place = source->place, .key = "id", .text = source->key};
    const th_part *number = *source->key ? &key : th_need_member(importer, source, "id");
    int32_t id = (int32_t)th_part_whole(importer, number, 0, TAKT_MAX_TILE - tileset->first_gid, 0);
    th_entry *entry = th_table_add(&tileset->tiles, key_of(id, th_arena_alloc(&importer->scratch, 12, 1)));
    if (entry->value) return entry->value;
    th_tile *tile = entry->value = th_arena_copy(&importer->scratch, &tileset->plain, 1, sizeof *tile);
    tile->id = id;
    tile->outline.place = source->place;
    th_import_grow(importer, source->place, sizeof *tile);
    return tile;
}

/* A tile in a collection has its own image, or a rectangle of one. */
static takt_num side_of(th_importer *importer, const th_part *tile, const char *key, const char *image_key,
                        takt_num usual) {
    takt_num side = th_part_number(importer, th_member(tile, key), 0);
    if (side <= 0) side = th_part_number(importer, th_member(tile, image_key), 0);
    return side > 0 ? side : usual;
}

static void read_tiles(th_tiled *in, th_tileset *tileset, const th_part *root) {
    th_importer *importer = in->importer;
    TH_EACH(source, th_member(root, "tiles")) {
        if (!th_import_ok(importer)) return;
        th_tile *tile = add_tile(importer, tileset, source);
        tile->source = source;
        tile->properties = th_member(source, "properties");
        tile->size.x = side_of(importer, source, "width", "imagewidth", tile->size.x);
        tile->size.y = side_of(importer, source, "height", "imageheight", tile->size.y);
        tile->animation = read_animation(importer, th_member(source, "animation"), tileset->first_gid);
        read_shapes(in, tile, th_member(root, "grid"));
    }
    TH_EACH(properties, th_member(root, "tileproperties"))
    add_tile(importer, tileset, properties)->properties = properties;
}

static takt_vec read_alignment(th_tiled *in, const th_part *root) {
    static const char *const words[] = {"unspecified", "topleft",    "top",    "topright",    "left", "center",
                                        "right",       "bottomleft", "bottom", "bottomright", NULL};
    int chosen = th_part_choice(in->importer, th_member(root, "objectalignment"), words) - 1;
    return chosen < 0 ? (takt_vec){in->projection.isometric, 2} : (takt_vec){chosen % 3, chosen / 3};
}

static th_tileset *make_tileset(th_tiled *in, const th_part *root, int32_t first_gid) {
    th_importer *importer = in->importer;
    th_tileset *tileset = th_arena_alloc(&importer->scratch, 1, sizeof *tileset);
    TH_PUSH(in->tilesets, tileset);
    tileset->first_gid = first_gid;
    tileset->offset = th_member_vec(importer, th_member(root, "tileoffset"), "x", "y");
    tileset->alignment = read_alignment(in, root);
    tileset->fits_grid = th_member_is(root, "tilerendersize", "grid");
    tileset->keeps_aspect = th_member_is(root, "fillmode", "preserve-aspect-fit");
    takt_vec size = th_member_vec(importer, root, "tilewidth", "tileheight");
    tileset->plain = (th_tile){.tileset = tileset,
                               .size = size.x > 0 && size.y > 0 ? size : in->tile_size,
                               .outline = {.importer = importer, .place = root->place}};
    read_tiles(in, tileset, root);
    return tileset;
}

const th_tileset *th_read_tileset(th_tiled *in, const th_part *entry, bool reuse) {
    int32_t first_gid = (int32_t)th_part_whole(in->importer, th_member(entry, "firstgid"), 1, TAKT_MAX_TILE, 1);
    if (!th_import_ok(in->importer)) return NULL;
    if (!th_member(entry, "source")) return make_tileset(in, entry, first_gid);
    const th_part *root = th_referred_document(in, entry, "source", TH_HOLDS_TILED_TILESET);
    if (!root) return NULL;
    th_tileset *tileset = th_table_get(&in->tilesets_by_file, root->place.file);
    if (tileset && reuse) return tileset;
    if (th_member(root, "source"))
        th_fail(in->importer->problem, root->place, "a tileset's file cannot take its tiles from yet another file");
    tileset = make_tileset(in, root, first_gid);
    th_table_add(&in->tilesets_by_file, root->place.file)->value = tileset;
    return blame_referrer(in, entry, "source") ? tileset : NULL;
}

/* From the size of a tile's image to that at which it is drawn. */
static th_linear scale_of(const th_tile *tile, takt_vec size) {
    th_linear scale = {size.x, 0, tile->size.x, 0, size.y, tile->size.y};
    if (!tile->tileset->keeps_aspect) return scale;
    if (scale.xx * scale.y_divisor < scale.yy * scale.x_divisor)
        return (th_linear){size.x, 0, tile->size.x, 0, size.x, tile->size.x};
    return (th_linear){size.y, 0, tile->size.y, 0, size.y, tile->size.y};
}

takt_vec th_tile_offset(const th_tile *tile, takt_vec size) {
    return th_map_point(&tile->outline, scale_of(tile, size), tile->tileset->offset);
}

void th_add_tile_shapes(th_outline *outline, const th_tile *tile, takt_vec size, uint32_t gid) {
    th_linear scale = scale_of(tile, size);
    takt_vec drawn = th_map_point(outline, scale, tile->size);
    th_outline_append(outline, &tile->outline);
    th_outline_map(outline, scale);
    th_outline_move(outline, (takt_vec){(size.x - drawn.x) / 2, (size.y - drawn.y) / 2});
    if (gid & TH_GID_FLIP_DIAGONAL) {
        /* The image keeps its bottom-left corner as its sides swap. */
        th_outline_map(outline, (th_linear){0, 1, 1, 1, 0, 1});
        size = (takt_vec){size.y, size.x};
    }
    bool flip_x = gid & TH_GID_FLIP_X, flip_y = gid & TH_GID_FLIP_Y;
    th_outline_map(outline, (th_linear){flip_x ? -1 : 1, 0, 1, 0, flip_y ? -1 : 1, 1});
    takt_num lift = gid & TH_GID_FLIP_DIAGONAL ? size.x - size.y : 0;
    th_outline_move(outline, (takt_vec){flip_x ? size.x : 0, (flip_y ? size.y : 0) + lift});
}

void th_free_tilesets(th_tiled *in) {
    for (size_t i = 0; i < in->tilesets.count; i++) {
        th_table *tiles = &((th_tileset *)in->tilesets.items[i])->tiles;
        for (size_t k = 0; k < tiles->entries.count; k++)
            th_outline_free(&((th_tile *)tiles->entries.items[k].value)->outline);
        th_table_free(tiles);
    }
    th_free(in->tilesets.items);
    th_table_free(&in->tilesets_by_file);
    th_table_free(&in->documents);
}
