/* Finds out what a file holds, and hands it to its reader. */
#include "import/formats.h"

#include <string.h>
#include <strings.h>

typedef enum syntax { UNKNOWN, XML, JSON, GRID } syntax;

static const struct {
    const char *extension;
    syntax syntax;
} syntaxes[] = {{".tmx", XML}, {".tsx", XML},   {".tx", XML},     {".xml", XML},    {".tmj", JSON},  {".tsj", JSON},
                {".tj", JSON}, {".json", JSON}, {".world", JSON}, {".ldtkl", JSON}, {".ldtk", JSON}, {".map", GRID}};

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

static syntax syntax_of(const char *path) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < TH_COUNT(syntaxes); i++)
        if (strcasecmp(extension, syntaxes[i].extension) == 0) return syntaxes[i].syntax;
    return UNKNOWN;
}

bool th_import_handles(const char *path) { return syntax_of(path) != UNKNOWN; }

const th_part *th_read_document(th_importer *importer, const char *path) {
    if (!th_import_ok(importer)) return NULL;
    return syntax_of(path) == XML ? th_read_tiled_xml(importer, path) : th_read_json(importer, path);
}

const char *th_describe_contents(th_contents contents) { return kinds[contents].description; }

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
    if (syntax_of(path) == GRID) return true;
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
