/* Lists what a file holds: a line for each thing, or a flat JSON object with a member for each of its facts. */
#include "base/text.h"
#include "import/cells.h"
#include "import/formats.h"
#include <string.h>

typedef struct listing {
    th_importer *importer;
    bool json;
    th_text text;
    const char *level; /* "" or "levels.NAME." */
    char *thing;       /* the path of what the next facts are about */
    bool has_facts;
} listing;

/* Takes over `path`. */
static void begin(listing *out, char *path) {
    th_free(out->thing);
    out->thing = path;
    out->has_facts = false;
}

/* Returns the text to which the fact's value is to be added. */
static th_text *fact(listing *out, const char *group, const char *key) {
    th_text *text = &out->text;
    if (out->json) th_put(text, text->count ? ",\n  \"" : "{\n  \"");
    if (!out->json && text->count) th_put(text, out->has_facts ? ", " : "\n");
    if (out->json || !out->has_facts) {
        th_put(text, out->thing);
        th_put(text, out->json ? "." : ": ");
    }
    th_put(text, group);
    th_put(text, key);
    th_put(text, out->json ? "\": " : " ");
    out->has_facts = true;
    return text;
}

static void put_text(const listing *out, th_text *text, const char *value) {
    (!out->json && *value && th_is_plain(value) ? th_put : th_put_quoted)(text, value);
}

static void add_text(listing *out, const char *key, const char *value) {
    if (value) put_text(out, fact(out, "", key), value);
}

static void add_number(listing *out, const char *key, int64_t value) { th_put_number(fact(out, "", key), value); }
static void add_whole(listing *out, const char *key, int64_t value) { th_put_integer(fact(out, "", key), value); }

static void add_list(listing *out, const char *key, const int32_t *values, int32_t count, int64_t scale) {
    th_text *text = fact(out, "", key);
    for (int32_t i = 0; i < count; i++) {
        th_put(text, i ? ", " : "[");
        th_put_number(text, values[i] * scale);
    }
    th_put(text, "]");
}

static void add_clip(listing *out, const takt_clip_def *clip) {
    static const char *const modes[] = {[TAKT_LOOP] = "loop", [TAKT_ONCE] = "once", [TAKT_PINGPONG] = "pingpong"};
    if (!clip) return;
    add_list(out, "frames", clip->frames, clip->frame_count, TAKT_ONE);
    if (clip->durations) add_list(out, "durations", clip->durations, clip->frame_count, 1);
    add_text(out, "mode", modes[clip->mode]);
    if (clip->repeat) add_whole(out, "repeat", clip->repeat);
}

static void count_in_row(int32_t *cells, size_t count, void *total) {
    int64_t filled = 0;
    for (size_t x = 0; x < count; x++) filled += cells[x] != TAKT_NO_TILE;
    *(int64_t *)total += filled;
}

static int64_t count_filled(const takt_matrix *cells) {
    int64_t filled = 0;
    th_visit_rows(cells, count_in_row, &filled);
    return filled;
}

static void list_map(listing *out, const th_level_map *map) {
    begin(out, th_format("%smaps.%s", out->level, map->name));
    add_whole(out, "width", map->cells.width);
    add_whole(out, "height", map->cells.height);
    if (map->first_cell.x) add_whole(out, "left", map->first_cell.x);
    if (map->first_cell.y) add_whole(out, "top", map->first_cell.y);
    add_number(out, "tile_width", map->tile_size.x);
    add_number(out, "tile_height", map->tile_size.y);
    add_number(out, "x", map->position.x);
    add_number(out, "y", map->position.y);
    if (map->z) add_number(out, "z", map->z);
    if (!map->visible) th_put(fact(out, "", "visible"), "false");
    add_whole(out, "filled", count_filled(&map->cells));
    for (int32_t i = 0; i < map->name_count; i++)
        th_put_integer(fact(out, "names.", map->names[i].name), map->names[i].frame);
    add_text(out, "note", map->no_collision.text);
    for (size_t i = 0; i < map->caveat_count; i++) {
        begin(out, th_format("%smaps.%s.notes", out->level, map->name));
        add_text(out, th_arena_format(&out->importer->scratch, "%zu", i), map->caveats[i].caveat.text);
    }
}

static void list_tile_classes(listing *out) {
    const takt_frame_name *tiles = out->importer->draft.tile_classes;
    size_t count = out->importer->draft.tile_class_count;
    for (size_t i = 0; i < count;) {
        const char *class = tiles[i].name;
        begin(out, th_format("%stile_classes.%s", out->level, class));
        th_text *text = fact(out, "", "tiles");
        for (size_t first = i; i < count && strcmp(tiles[i].name, class) == 0; i++) {
            th_put(text, i > first ? ", " : "[");
            th_put_integer(text, tiles[i].frame);
        }
        th_put(text, "]");
    }
}

static void list_tiles(listing *out) {
    const th_draft *draft = &out->importer->draft;
    for (size_t i = 0; i < draft->tile_count; i++) {
        const th_level_tile *tile = &draft->tiles[i];
        begin(out, th_format("%stiles.%d", out->level, tile->tile));
        add_text(out, "response", takt_field_describe(TAKT_FIELD_RESPONSE).words[tile->response]);
        if (tile->shape_count) add_whole(out, "shapes", tile->shape_count);
        add_clip(out, tile->animation);
    }
    list_tile_classes(out);
}

static void list_object(listing *out, const th_level_object *object) {
    begin(out, th_format("%sactors.%s", out->level, object->name));
    add_text(out, "class", object->class_name);
    add_number(out, "x", object->position.x);
    add_number(out, "y", object->position.y);
    if (object->z) add_number(out, "z", object->z);
    if (object->rotation) add_number(out, "rotation", object->rotation);
    if (object->box.width) add_number(out, "width", object->box.width);
    if (object->box.height) add_number(out, "height", object->box.height);
    if (object->box.x || object->box.y) add_list(out, "offset", (int32_t[]){object->box.x, object->box.y}, 2, 1);
    if (object->radius) add_number(out, "radius", object->radius);
    if (object->shape_count) add_whole(out, "shapes", object->shape_count);
    add_clip(out, object->animation);
    for (size_t i = 0; i < object->var_count; i++) {
        const th_level_var *var = &object->vars[i];
        th_text *text = fact(out, "vars.", var->name);
        if (var->type == TAKT_TEXT) th_put_quoted(text, var->text);
        if (var->type == TAKT_NUMBER) th_put_number(text, var->number);
        if (var->type == TAKT_BOOL) th_put(text, var->number ? "true" : "false");
    }
    add_text(out, "note", object->caveat.text);
}

static void list_level(listing *out, const th_source *source, const th_project_level *chosen) {
    const th_level *level = &out->importer->level;
    th_read_level(out->importer, source, chosen);
    if (!th_import_ok(out->importer)) return;
    if (chosen) {
        out->level = th_arena_format(&out->importer->scratch, "levels.%s.", chosen->name);
        begin(out, th_format("levels.%s", chosen->name));
        if (chosen->world != source->root) add_text(out, "world", th_member_text(chosen->world, "identifier"));
        add_whole(out, "maps", (int64_t)level->map_count);
        add_whole(out, "actors", (int64_t)level->object_count);
    }
    for (size_t i = 0; i < level->map_count; i++) list_map(out, &level->maps[i]);
    list_tiles(out);
    for (size_t i = 0; i < level->object_count; i++) list_object(out, &level->objects[i]);
    for (size_t i = 0; i < level->warning_count; i++) {
        begin(out, th_format("%swarnings", out->level));
        add_text(out, th_arena_format(&out->importer->scratch, "%zu", i), level->warnings[i].text);
    }
    th_clear_level(out->importer);
}

static void list_sheet(listing *out, const th_sheet_file *file) {
    const takt_sheet_def *sheet = &file->sheet;
    begin(out, th_copy_text("sheet"));
    add_whole(out, "frames", sheet->frame_count);
    add_list(out, "frame_size", (int32_t[]){sheet->frame_size.x, sheet->frame_size.y}, 2, 1);
    add_text(out, "image", sheet->image);
    for (int32_t i = 0; i < sheet->name_count; i++) {
        takt_rect rect = sheet->rects[sheet->names[i].frame];
        begin(out, th_format("names.%s", sheet->names[i].name));
        add_whole(out, "frame", sheet->names[i].frame);
        add_list(out, "rect", (int32_t[]){rect.x, rect.y, rect.width, rect.height}, 4, 1);
    }
    for (size_t i = 0; i < file->clip_count; i++) {
        begin(out, th_format("clips.%s", file->clips[i].name));
        add_clip(out, &file->clips[i].clip);
    }
}

static void list_source(listing *out, const th_source *source) {
    if (source->contents == TH_HOLDS_SHEET) {
        th_read_sheet(out->importer, source->root);
        list_sheet(out, &out->importer->sheet);
    } else if (source->contents == TH_HOLDS_TILED_TILESET) {
        th_read_tiled_tileset(out->importer, source->root);
        list_tiles(out);
    } else if (!source->level_count) {
        list_level(out, source, NULL);
    }
    for (size_t i = 0; i < source->level_count; i++) list_level(out, source, &source->levels[i]);
}

bool th_import_show(const char *path, bool json, FILE *out, th_problem *problem) {
    listing list = {.importer = th_importer_make(problem), .json = json, .level = ""};
    th_source source;
    if (th_open_source(list.importer, path, &source)) list_source(&list, &source);
    bool listed = th_import_ok(list.importer);
    if (json) th_put(&list.text, list.text.count ? "\n}" : "{}");
    if (listed) (void)fprintf(out, "%s\n", list.text.count ? th_text_string(&list.text) : "nothing that takt uses");
    th_free(list.text.items);
    th_free(list.thing);
    th_importer_free(list.importer);
    return listed;
}
