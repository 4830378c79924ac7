/* Defines sheets, and turns the names of tiles and frames into numbers. */
#include "scenario/loader.h"

#include "base/scalar.h"
#include "base/suggest.h"
#include <string.h>

typedef struct sheet_list {
    const th_sheet *sheet;
    const struct sheet_list *next;
} sheet_list;

static th_sheet *add_sheet(th_loader *loader, const char *name) {
    th_sheet *sheet = th_arena_alloc(&loader->arena, 1, sizeof *sheet);
    sheet->name = name;
    th_table_add(&loader->sheets, name)->value = sheet;
    return sheet;
}

static void name_frame(th_loader *loader, th_sheet *sheet, takt_frame_name name) {
    name.name = th_arena_text(&loader->arena, name.name, strlen(name.name));
    th_table_add(&sheet->frames, name.name)->value = th_arena_copy(&loader->arena, &name, 1, sizeof name);
    th_mention_name(&loader->names, TH_NAME_TILE, TH_DEFINES, name.name, (th_place){0});
}

static void define(th_loader *loader, th_sheet *sheet, takt_sheet_def def, th_place place) {
    size_t count = sheet->frames.entries.count;
    takt_frame_name *names = th_arena_alloc(&loader->arena, count, sizeof *names);
    for (size_t i = 0; i < count; i++) names[i] = *(const takt_frame_name *)sheet->frames.entries.items[i].value;
    def.names = names;
    def.name_count = (int32_t)count;
    def.frame_count = sheet->frame_count;
    if (!th_failed(loader)) th_accept(loader, place, takt_sheet_define(loader->world, sheet->name, &def));
}

static takt_sheet_def read_file(th_loader *loader, th_sheet *sheet, const th_node *name) {
    const char *path = th_path_of(&loader->reader, name);
    TH_PUSH(loader->reader.files, path);
    sheet->file = th_sheet_file_load(path, loader->problem);
    if (!sheet->file) {
        th_fail_from(loader->problem, name->place, "the sheet is read here");
        return (takt_sheet_def){0};
    }
    const th_sheet_file *file = sheet->file;
    th_digest_also(loader, th_sheet_file_digest(file));
    for (int32_t i = 0; i < file->sheet.name_count; i++) name_frame(loader, sheet, file->sheet.names[i]);
    for (size_t i = 0; i < file->clip_count; i++) {
        th_table_add(&sheet->file_clips, file->clips[i].name)->value = (void *)&file->clips[i].clip;
        th_mention_name(&loader->names, TH_NAME_CLIP, TH_DEFINES, file->clips[i].name, name->place);
    }
    return file->sheet;
}

static void read_frames(th_loader *loader, const th_node *node, takt_sheet_def *def) {
    const th_node *rects = th_get(node, "rects");
    const th_node *frames = th_get(node, "frames");
    if (rects) {
        takt_rect *own = th_arena_alloc(&loader->arena, rects->count, sizeof *own);
        for (size_t i = 0; i < rects->count; i++) own[i] = th_rect_of(&rects->items[i]);
        def->rects = own;
        def->frame_count = (int32_t)rects->count;
    }
    if (frames && def->rects && th_whole(frames) != def->frame_count)
        th_fail(loader->problem, frames->place, "the sheet has rectangles for %d frames", def->frame_count);
    if (frames) def->frame_count = th_whole(frames);
    if (th_get(node, "frame_size")) def->frame_size = th_vec_of(th_get(node, "frame_size"));
    if (th_get(node, "image")) def->image = th_get_text(node, "image");
}

static void define_sheet(th_loader *loader, const th_node *name, const th_node *node) {
    th_sheet *sheet = add_sheet(loader, name->text);
    const th_node *file = th_get(node, "file");
    takt_sheet_def def = file ? read_file(loader, sheet, file) : (takt_sheet_def){0};
    read_frames(loader, node, &def);
    sheet->frame_count = def.frame_count;
    const th_node *names = th_get(node, "names");
    for (size_t i = 0; i < th_count(names); i++) {
        const th_node *key = th_key_at(names, i);
        int64_t number = 0;
        if (th_scalar_number(key->text, &number))
            th_fail(loader->problem, key->place, "a number cannot name a frame; write 'NAME: NUMBER'");
        name_frame(loader, sheet, (takt_frame_name){key->text, th_tile_number(loader, sheet, key + 1)});
    }
    define(loader, sheet, def, name->place);
}

void th_define_sheets(th_loader *loader, const th_node *sheets) {
    for (size_t i = 0; i < th_count(sheets) && !th_failed(loader); i++)
        define_sheet(loader, th_key_at(sheets, i), th_value_at(sheets, i));
}

th_sheet *th_define_map_sheet(th_loader *loader, const th_level_map *map) {
    const char *name = th_arena_text(&loader->arena, map->name, strlen(map->name));
    th_sheet *first = th_table_get(&loader->sheets, name);
    while (first && th_table_find(&loader->sheets, name))
        name = th_arena_format(&loader->arena, "%s_%d", map->name, ++first->namesakes + 1);
    th_sheet *sheet = add_sheet(loader, name);
    th_mention_name(&loader->names, TH_NAME_SHEET, TH_DEFINES, name, (th_place){0});
    sheet->frame_count = map->tile_count;
    for (int32_t i = 0; i < map->name_count; i++) name_frame(loader, sheet, map->names[i]);
    define(loader, sheet, (takt_sheet_def){0}, map->place);
    return sheet;
}

th_sheet *th_find_sheet(th_loader *loader, const th_node *name) {
    th_sheet *sheet = name ? th_table_get(&loader->sheets, name->text) : NULL;
    if (name && !sheet) th_fail_on_name(&loader->names, TH_NAME_SHEET, name->text, name->place, loader->problem);
    return sheet;
}

/* TAKT_NO_TILE if the sheet does not have it. */
static int32_t look_up(const th_sheet *sheet, const th_node *tile) {
    if (tile->kind == TH_NODE_NUMBER) {
        int64_t end = sheet && sheet->frame_count ? sheet->frame_count : TAKT_MAX_TILE + 1;
        bool valid = tile->number >= 0 && tile->number % TAKT_ONE == 0 && tile->number / TAKT_ONE < end;
        return valid ? th_whole(tile) : TAKT_NO_TILE;
    }
    const takt_frame_name *name = sheet ? th_table_get(&sheet->frames, tile->text) : NULL;
    return name ? name->frame : TAKT_NO_TILE;
}

int32_t th_tile_number(th_loader *loader, const th_sheet *sheet, const th_node *tile) {
    if (!tile || tile->kind == TH_NODE_NULL) return TAKT_NO_TILE;
    int32_t number = look_up(sheet, tile);
    th_problem *problem = loader->problem;
    if (number != TAKT_NO_TILE || th_failed(loader)) return number;
    if (tile->kind == TH_NODE_NUMBER && sheet && sheet->frame_count) {
        th_fail(problem, tile->place, "the sheet '%s' has no frame %s: its frames are 0 to %d", sheet->name, tile->text,
                sheet->frame_count - 1);
    } else if (tile->kind == TH_NODE_NUMBER) {
        th_fail(problem, tile->place, "a tile is a whole number from 0 to %d, not %s", TAKT_MAX_TILE, tile->text);
    } else if (sheet) {
        th_fail(problem, tile->place, "the sheet '%s' has no tile or frame '%s'", sheet->name, tile->text);
        th_suggest(problem, th_closest_key(tile->text, &sheet->frames));
    } else {
        th_fail(problem, tile->place, "'%s' is no number, and no sheet is given here to look it up in", tile->text);
    }
    return TAKT_NO_TILE;
}

static th_node tile_node(const char *text, th_place place) {
    th_node node = th_text_node(place, text);
    if (th_scalar_number(text, &node.number)) node.kind = TH_NODE_NUMBER;
    return node;
}

int32_t th_tile_named(th_loader *loader, const th_sheet *sheet, const char *text, th_place place) {
    th_node tile = tile_node(text, place);
    return th_tile_number(loader, sheet, &tile);
}

void th_note_map_sheet(th_loader *loader, const char *map, const th_sheet *sheet) {
    th_entry *entry = th_table_add(&loader->map_sheets, map);
    sheet_list list = {sheet, entry->value};
    entry->value = th_arena_copy(&loader->arena, &list, 1, sizeof list);
}

void th_verify_tiles(th_loader *loader) {
    for (size_t i = 0; i < loader->names.tile_uses.count && !th_failed(loader); i++) {
        const th_tile_use *use = &loader->names.tile_uses.items[i];
        const sheet_list *list = th_table_get(&loader->map_sheets, use->map);
        th_node tile = tile_node(use->tile, use->place);
        while (list && list->next && look_up(list->sheet, &tile) == TAKT_NO_TILE) list = list->next;
        if (list) th_tile_number(loader, list->sheet, &tile);
    }
}

void th_free_sheets(th_loader *loader) {
    for (size_t i = 0; i < loader->sheets.entries.count; i++) {
        th_sheet *sheet = loader->sheets.entries.items[i].value;
        th_table_free(&sheet->frames);
        th_table_free(&sheet->file_clips);
        if (sheet->file) th_sheet_file_free(sheet->file);
    }
    th_table_free(&loader->sheets);
    th_table_free(&loader->map_sheets);
}
