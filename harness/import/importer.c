/* An import's memory and limits, and the lists of the level that it builds. */
#include "import/importer.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

th_importer *th_importer_make(th_problem *problem) {
    th_importer *importer = th_alloc(1, sizeof *importer);
    importer->problem = problem;
    return importer;
}

static void free_scratch(th_importer *importer) {
    for (size_t i = 0; i < importer->scratch_bytes.count; i++) th_free(importer->scratch_bytes.items[i]->items);
    th_free(importer->scratch_bytes.items);
    memset(&importer->scratch_bytes, 0, sizeof importer->scratch_bytes);
    th_arena_free(&importer->scratch);
    if (importer->judge) takt_world_destroy(importer->judge);
    importer->judge = NULL;
}

th_importer *th_importer_finish(th_importer *importer) {
    if (!th_import_ok(importer)) {
        th_importer_free(importer);
        return NULL;
    }
    free_scratch(importer);
    return importer;
}

void th_importer_free(th_importer *importer) {
    if (!importer) return;
    free_scratch(importer);
    th_clear_level(importer);
    th_free(importer->kept_blocks.items);
    th_arena_free(&importer->kept);
    th_free(importer);
}

bool th_import_grow(th_importer *importer, th_place place, size_t bytes) {
    importer->growth += (int64_t)bytes;
    if (importer->growth <= TH_MAX_GROWTH) return th_import_ok(importer);
    return th_fail(importer->problem, place, "the objects, properties, shapes and clips grow past the limit of %d GiB",
                   (int)(TH_MAX_GROWTH >> 30));
}

FILE *th_import_open(th_importer *importer, const char *path, int64_t limit, size_t *size) {
    th_place place = {.file = path};
    struct stat status;
    FILE *file = NULL;
    bool found = stat(path, &status) == 0;
    if (found && !S_ISREG(status.st_mode))
        th_fail(importer->problem, place, "cannot read the file: it is a folder, a pipe or a device");
    else if (found && status.st_size > limit)
        th_fail(importer->problem, place, "the file is larger than the limit of %d MiB", (int)(limit >> 20));
    else if (!found || !(file = fopen(path, "rb")))
        th_fail(importer->problem, place, "cannot read the file: %s", strerror(errno));
    *size = file ? (size_t)status.st_size : 0;
    return file;
}

th_bytes *th_scratch_bytes(th_importer *importer) {
    th_bytes *bytes = th_arena_alloc(&importer->scratch, 1, sizeof *bytes);
    TH_PUSH(importer->scratch_bytes, bytes);
    return bytes;
}

void *th_keep_block(th_importer *importer, void *block) {
    TH_PUSH(importer->kept_blocks, block);
    return block;
}

takt_num th_within_world(th_importer *importer, th_place place, int64_t number) {
    if (number >= -TAKT_WORLD_LIMIT && number <= TAKT_WORLD_LIMIT) return (takt_num)number;
    th_fail(importer->problem, place, "this lies outside the world, which ends %d units from its origin",
            TAKT_WORLD_LIMIT / TAKT_ONE);
    return 0;
}

static bool has_room(th_importer *importer, th_place place, size_t count, int limit, const char *what) {
    if (count < (size_t)limit) return th_import_ok(importer);
    return th_fail(importer->problem, place, "the level has more than the limit of %d %s", limit, what);
}

th_level_map *th_add_map(th_importer *importer, th_place place, const char *name) {
    th_draft *draft = &importer->draft;
    if (!has_room(importer, place, draft->maps.count, TAKT_MAX_MAPS, "tile layers")) return NULL;
    /* At equal z all maps draw before all actors, so only a layer above objects needs a higher one. */
    if (draft->objects_on_top) draft->z += TAKT_ONE;
    draft->objects_on_top = false;
    name = th_unique_name(importer, place, &draft->map_names, *name ? name : "layer");
    TH_PUSH(draft->maps, (th_level_map){.name = name, .place = place, .z = draft->z, .visible = true});
    return &draft->maps.items[draft->maps.count - 1];
}

th_level_object *th_add_object(th_importer *importer, th_place place, const char *name, const char *id) {
    th_draft *draft = &importer->draft;
    if (!has_room(importer, place, draft->objects.count, TAKT_MAX_ACTORS, "objects")) return NULL;
    draft->objects_on_top = true;
    name = th_unique_name(importer, place, &draft->object_names, name);
    if (*id) th_table_add(&draft->names_by_id, id)->value = (void *)name;
    TH_PUSH(draft->objects, (th_level_object){.name = name, .place = place, .z = draft->z});
    return &draft->objects.items[draft->objects.count - 1];
}

void th_finish_level(th_importer *importer) {
    th_draft *draft = &importer->draft;
    for (size_t i = 0; i < draft->references.count; i++) {
        const char **text = draft->references.items[i];
        const char *name = th_table_get(&draft->names_by_id, *text);
        if (name) *text = name;
    }
    importer->level = (th_level){.maps = draft->maps.items,
                                 .map_count = draft->maps.count,
                                 .objects = draft->objects.items,
                                 .object_count = draft->objects.count,
                                 .warnings = draft->warnings.items,
                                 .warning_count = draft->warnings.count};
}

void th_clear_level(th_importer *importer) {
    th_draft *draft = &importer->draft;
    th_free(draft->maps.items);
    th_free(draft->objects.items);
    th_free(draft->warnings.items);
    th_free(draft->references.items);
    th_table_free(&draft->map_names);
    th_table_free(&draft->object_names);
    th_table_free(&draft->names_by_id);
    *draft = (th_draft){0};
    while (importer->kept_blocks.count) th_free(importer->kept_blocks.items[--importer->kept_blocks.count]);
}
