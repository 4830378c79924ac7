/* Finds out what a file holds, and hands it to its reader. */
#include "import/formats.h"

#include "base/suggest.h"
#include <string.h>
#include <strings.h>

static const struct {
    const char *extension;
    th_syntax syntax;
} syntaxes[] = {{".tmx", TH_SYNTAX_XML},    {".tsx", TH_SYNTAX_XML},   {".tx", TH_SYNTAX_XML},
                {".xml", TH_SYNTAX_XML},    {".tmj", TH_SYNTAX_JSON},  {".tsj", TH_SYNTAX_JSON},
                {".tj", TH_SYNTAX_JSON},    {".json", TH_SYNTAX_JSON}, {".world", TH_SYNTAX_JSON},
                {".ldtkl", TH_SYNTAX_JSON}, {".ldtk", TH_SYNTAX_JSON}, {".map", TH_SYNTAX_GRID}};

/* A document is known by its `type`, or else, as old ones have none, by a member that only its kind has. */
static const struct {
    const char *description, *type, *members[2];
} kinds[] = {
    [TH_HOLDS_NOTHING_KNOWN] = {"a file of no kind that takt knows", NULL, {NULL}},
    [TH_HOLDS_MOVINGAI_MAP] = {"a Moving AI map", NULL, {NULL}},
    [TH_HOLDS_TILED_MAP] = {"a Tiled map", "map", {"orientation"}},
    [TH_HOLDS_TILED_WORLD] = {"a Tiled world", "world", {"maps"}},
    [TH_HOLDS_TILED_TILESET] = {"a Tiled tileset", "tileset", {"tilewidth"}},
    [TH_HOLDS_TILED_TEMPLATE] = {"a Tiled template", "template", {"object"}},
    [TH_HOLDS_LDTK_PROJECT] = {"an LDtk project", NULL, {"defs"}},
    [TH_HOLDS_LDTK_LEVEL] = {"one level of an LDtk project", NULL, {"layerInstances"}},
    [TH_HOLDS_SHEET] = {"an Aseprite or TexturePacker sheet", NULL, {"frames", "textures"}},
};

th_syntax th_syntax_of(const char *path) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < TH_COUNT(syntaxes); i++)
        if (strcasecmp(extension, syntaxes[i].extension) == 0) return syntaxes[i].syntax;
    return TH_SYNTAX_UNKNOWN;
}

bool th_import_handles(const char *path) { return th_syntax_of(path) != TH_SYNTAX_UNKNOWN; }

size_t th_byte_order_mark(const char *text) { return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; }

th_contents th_contents_of(const th_part *root) {
    for (size_t i = 0; i < TH_COUNT(kinds); i++)
        if (kinds[i].type && th_member_is(root, "type", kinds[i].type)) return (th_contents)i;
    for (size_t i = 0; i < TH_COUNT(kinds); i++)
        for (size_t k = 0; k < TH_COUNT(kinds[i].members); k++)
            if (kinds[i].members[k] && th_member(root, kinds[i].members[k])) return (th_contents)i;
    return TH_HOLDS_NOTHING_KNOWN;
}

bool th_need_contents(th_importer *importer, const th_part *root, th_contents wanted) {
    if (!root) return false;
    th_contents contents = th_contents_of(root);
    return contents == wanted || th_fail(importer->problem, root->place, "this is %s, where %s is needed",
                                         kinds[contents].description, kinds[wanted].description);
}

/* A Tiled world's map goes by its file's name, without the folder and the extension. */
static const char *stem_of(th_importer *importer, const char *path) {
    const char *slash = strrchr(path, '/');
    if (slash) path = slash + 1;
    const char *dot = strrchr(path, '.');
    return th_arena_text(&importer->scratch, path, dot ? (size_t)(dot - path) : strlen(path));
}

static void list_levels(th_importer *importer, th_source *source) {
    bool tiled = source->contents == TH_HOLDS_TILED_WORLD;
    const th_part *first_world = th_first_part(th_member(source->root, "worlds"));
    TH_ARRAY(th_project_level) levels = {0};
    th_table taken = {0};
    for (const th_part *world = first_world ? first_world : source->root; world; world = world->next) {
        TH_EACH(level, th_member(world, tiled ? "maps" : "levels")) {
            const char *name = th_part_text(th_need_member(importer, level, tiled ? "fileName" : "identifier"));
            name = th_unique_name(importer, level->place, &taken, tiled ? stem_of(importer, name) : name);
            TH_PUSH(levels, (th_project_level){name, level, world});
        }
    }
    if (!levels.count) th_fail(importer->problem, (th_place){source->path, 1, 1}, "the file lists no levels");
    source->levels = th_arena_copy(&importer->scratch, levels.items, levels.count, sizeof *levels.items);
    source->level_count = levels.count;
    th_free(levels.items);
    th_table_free(&taken);
}

bool th_open_source(th_importer *importer, const char *path, th_source *source) {
    *source = (th_source){th_arena_text(&importer->kept, path, strlen(path)), .contents = TH_HOLDS_MOVINGAI_MAP};
    if (!th_import_handles(path))
        return th_fail(importer->problem, (th_place){.file = path},
                       "takt imports .tmx, .tmj, .json, .xml, .world, .ldtk and .map files, and this is none of them");
    if (th_syntax_of(path) == TH_SYNTAX_GRID) return true;
    source->root = th_read_document(importer, source->path);
    source->contents = th_contents_of(source->root);
    if (source->contents == TH_HOLDS_TILED_WORLD || source->contents == TH_HOLDS_LDTK_PROJECT)
        list_levels(importer, source);
    return th_import_ok(importer);
}

void th_read_level(th_importer *importer, const th_source *source, const th_project_level *level) {
    if (level && source->contents == TH_HOLDS_LDTK_PROJECT)
        th_read_ldtk_level(importer, source->root, level);
    else if (level)
        th_read_tiled_world_map(importer, level->level);
    else if (source->contents == TH_HOLDS_MOVINGAI_MAP)
        th_read_movingai(importer, source->path);
    else if (source->contents == TH_HOLDS_TILED_MAP)
        th_read_tiled_map(importer, source->root, (takt_vec){0});
    else
        th_fail(importer->problem, source->root->place, "this is %s, where a map or a project is needed",
                kinds[source->contents].description);
    th_finish_level(importer);
}

static const th_project_level *find_level(th_importer *importer, const th_source *source, const char *name) {
    th_place place = {.file = source->path};
    th_speller speller = {.word = name};
    for (size_t i = 0; i < source->level_count; i++) {
        const th_project_level *level = &source->levels[i];
        const char *in_world = th_arena_format(&importer->scratch, "%s/%s", th_member_text(level->world, "identifier"),
                                               th_member_text(level->level, "identifier"));
        if (strcmp(name, level->name) == 0 || strcmp(name, in_world) == 0) return level;
        th_speller_offer(&speller, level->name);
    }
    if (source->level_count)
        th_fail(importer->problem, place, "there is no level '%s'", name);
    else
        th_fail(importer->problem, place, "this is %s, which has no levels to choose '%s' from",
                kinds[source->contents].description, name);
    th_suggest(importer->problem, speller.best);
    return NULL;
}

th_level *th_level_load(const char *path, const char *level_name, th_problem *problem) {
    th_importer *importer = th_importer_make(problem);
    th_source source;
    if (th_open_source(importer, path, &source)) {
        const th_project_level *level = level_name ? find_level(importer, &source, level_name) : source.levels;
        if (th_import_ok(importer)) th_read_level(importer, &source, level);
    }
    return (th_level *)th_importer_finish(importer);
}

void th_level_free(th_level *level) { th_importer_free((th_importer *)level); }

th_sheet_file *th_sheet_file_load(const char *path, th_problem *problem) {
    th_importer *importer = th_importer_make(problem);
    const th_part *root = th_read_document(importer, path);
    if (th_need_contents(importer, root, TH_HOLDS_SHEET)) th_read_sheet(importer, root);
    return (th_sheet_file *)th_importer_finish(importer);
}

void th_sheet_file_free(th_sheet_file *sheet) { th_importer_free((th_importer *)sheet); }
