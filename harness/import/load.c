/* Loads one level or sheet from a file, and keeps projects open for their other levels. */
#include "import/formats.h"

#include "base/suggest.h"
#include <string.h>

typedef struct project {
    th_importer *importer; /* owns the document */
    th_source source;
    bool *is_spent; /* by level: its cells have left the document */
} project;

static bool is_called(const th_project_level *level, const char *name) {
    const char *world = th_member_text(level->world, "identifier");
    size_t length = strlen(world);
    if (strcmp(name, level->name) == 0) return true;
    return strncmp(name, world, length) == 0 && name[length] == '/' &&
           th_member_is(level->level, "identifier", name + length + 1);
}

/* Null if the source has no levels, and on failure. */
static const th_project_level *find_level(const th_source *source, const char *name, th_problem *problem) {
    if (!name) return source->levels;
    for (size_t i = 0; i < source->level_count; i++)
        if (is_called(&source->levels[i], name)) return &source->levels[i];
    th_place place = {.file = source->path};
    if (source->level_count)
        th_fail(problem, place, "there is no level '%s'", name);
    else
        th_fail(problem, place, "this is %s, which has no levels to choose '%s' from",
                th_describe_contents(source->contents), name);
    th_speller speller = {.word = name};
    for (size_t i = 0; i < source->level_count; i++) th_speller_offer(&speller, source->levels[i].name);
    th_suggest(problem, speller.best);
    return NULL;
}

static th_level *finish_level(th_importer *importer, const th_source *source, const char *name) {
    const th_project_level *level = th_import_ok(importer) ? find_level(source, name, importer->problem) : NULL;
    if (th_import_ok(importer)) th_read_level(importer, source, level);
    return (th_level *)th_importer_finish(importer);
}

th_level *th_level_load(const char *path, const char *level_name, th_problem *problem) {
    th_importer *importer = th_importer_make(problem);
    th_source source;
    th_open_source(importer, path, &source);
    return finish_level(importer, &source, level_name);
}

void th_level_free(th_level *level) { th_importer_free((th_importer *)level); }

static project *keep_open(th_projects *projects, th_importer *importer, th_source source) {
    project kept = {importer, source, th_arena_alloc(&importer->scratch, source.level_count, sizeof(bool))};
    return th_table_add(&projects->by_path, source.path)->value =
               th_arena_copy(&importer->scratch, &kept, 1, sizeof kept);
}

th_level *th_projects_load(th_projects *projects, const char *path, const char *level_name, th_problem *problem) {
    project *open = th_table_get(&projects->by_path, path);
    if (!open) {
        th_importer *importer = th_importer_make(problem);
        th_source source;
        if (!th_open_source(importer, path, &source) || source.level_count < 2)
            return finish_level(importer, &source, level_name);
        open = keep_open(projects, importer, source);
    }
    const th_project_level *level = find_level(&open->source, level_name, problem);
    if (!level) return NULL;
    bool *is_spent = &open->is_spent[level - open->source.levels];
    if (*is_spent) return th_level_load(path, level_name, problem);
    *is_spent = true;
    return finish_level(th_importer_make(problem), &open->source, level_name);
}

void th_projects_free(th_projects *projects) {
    for (size_t i = 0; i < projects->by_path.entries.count; i++)
        th_importer_free(((project *)projects->by_path.entries.items[i].value)->importer);
    th_table_free(&projects->by_path);
}

th_sheet_file *th_sheet_file_load(const char *path, th_problem *problem) {
    th_importer *importer = th_importer_make(problem);
    const th_part *root = th_read_document(importer, path);
    if (th_need_contents(importer, root, TH_HOLDS_SHEET)) th_read_sheet(importer, root);
    return (th_sheet_file *)th_importer_finish(importer);
}

void th_sheet_file_free(th_sheet_file *sheet) { th_importer_free((th_importer *)sheet); }
