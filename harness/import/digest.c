/* Digests of levels and sheets. Numbers enter them in little-endian order, so they are the same on every machine. */
#include "import/cells.h"
#include "import/encoding.h"
#include <string.h>
#include <xxhash.h>

static void mix(uint64_t *digest, int64_t number) {
    unsigned char bytes[8];
    for (int i = 0; i < 8; i++) bytes[i] = (unsigned char)((uint64_t)number >> 8 * i);
    *digest = XXH3_64bits_withSeed(bytes, sizeof bytes, *digest);
}

static void mix_all(uint64_t *digest, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) mix(digest, numbers[i]);
}

#define MIX(digest, ...) mix_all(digest, (int64_t[]){__VA_ARGS__}, TH_COUNT(((int64_t[]){__VA_ARGS__})))

static void mix_text(uint64_t *digest, const char *text) {
    *digest = XXH3_64bits_withSeed(text, text ? strlen(text) : 0, *digest);
}

static void mix_rect(uint64_t *digest, takt_rect rect) { MIX(digest, rect.x, rect.y, rect.width, rect.height); }

static void mix_shapes(uint64_t *digest, const takt_shape *shapes, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        mix_rect(digest, shapes[i].box);
        for (int32_t k = 0; k < shapes[i].point_count; k++) MIX(digest, shapes[i].points[k].x, shapes[i].points[k].y);
    }
}

static void mix_clip(uint64_t *digest, const takt_clip_def *clip) {
    if (!clip) return;
    MIX(digest, clip->fps, clip->mode, clip->repeat);
    for (int32_t i = 0; i < clip->frame_count; i++)
        MIX(digest, clip->frames[i], clip->durations ? clip->durations[i] : 0);
}

static void mix_names(uint64_t *digest, const takt_frame_name *names, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        mix_text(digest, names[i].name);
        mix(digest, names[i].frame);
    }
}

static void mix_row(int32_t *cells, size_t count, void *digest) {
    th_swap_little_endian((uint32_t *)cells, count);
    mix(digest, (int64_t)XXH3_64bits(cells, count * sizeof *cells));
}

static void mix_cells(uint64_t *digest, const takt_matrix *cells) {
    for (int32_t i = 0; i < cells->part_count; i++) MIX(digest, cells->parts[i].first.x, cells->parts[i].first.y);
    th_visit_rows(cells, mix_row, digest);
}

static void mix_map(uint64_t *digest, const th_level_map *map, bool same_tiles_as_last) {
    mix_text(digest, map->name);
    MIX(digest, map->first_cell.x, map->first_cell.y, map->tile_size.x, map->tile_size.y, map->position.x,
        map->position.y, map->z, map->visible);
    mix_cells(digest, &map->cells);
    mix_names(digest, map->names, map->name_count);
    for (size_t i = 0; !same_tiles_as_last && i < map->listed_tile_count; i++) {
        const th_level_tile *tile = &map->tiles[i];
        MIX(digest, tile->tile, tile->response);
        mix_shapes(digest, tile->shapes, tile->shape_count);
        mix_clip(digest, tile->animation);
    }
}

static void mix_object(uint64_t *digest, const th_level_object *object) {
    mix_text(digest, object->name);
    mix_text(digest, object->class_name);
    MIX(digest, object->position.x, object->position.y, object->rotation, object->z, object->radius);
    mix_rect(digest, object->box);
    mix_shapes(digest, object->shapes, object->shape_count);
    mix_clip(digest, object->animation);
    for (size_t i = 0; i < object->var_count; i++) {
        mix_text(digest, object->vars[i].name);
        mix_text(digest, object->vars[i].text);
        MIX(digest, object->vars[i].type, object->vars[i].number);
    }
}

uint64_t th_level_digest(const th_level *level) {
    uint64_t digest = 0;
    for (size_t i = 0; i < level->map_count; i++)
        mix_map(&digest, &level->maps[i], i && level->maps[i].tiles == level->maps[i - 1].tiles);
    for (size_t i = 0; i < level->object_count; i++) mix_object(&digest, &level->objects[i]);
    return digest;
}

uint64_t th_sheet_file_digest(const th_sheet_file *sheet) {
    uint64_t digest = 0;
    const takt_sheet_def *def = &sheet->sheet;
    MIX(&digest, def->frame_size.x, def->frame_size.y);
    for (int32_t i = 0; i < def->frame_count; i++) mix_rect(&digest, def->rects[i]);
    mix_names(&digest, def->names, def->name_count);
    for (size_t i = 0; i < sheet->clip_count; i++) {
        mix_text(&digest, sheet->clips[i].name);
        mix_clip(&digest, &sheet->clips[i].clip);
    }
    return digest;
}
