/* Names tiles by their classes. */
#include "import/tiled/tiled.h"

#include "base/scalar.h"
#include <stdlib.h>
#include <string.h>

typedef TH_ARRAY(takt_frame_name) class_list;

/* A class that is a response says how the tile collides, and not what it is. */
static void add_classes(th_importer *importer, const th_tileset *tileset, int32_t end, class_list *classes) {
    for (size_t i = 0; i < tileset->tiles.entries.count; i++) {
        const th_tile *tile = tileset->tiles.entries.items[i].value;
        const char *class = th_class_of(tile->source);
        takt_response response;
        int32_t gid = tileset->first_gid + tile->id;
        if (*class && gid < end && !th_response_named(class, &response))
            TH_PUSH(*classes, (takt_frame_name){th_clean_name(importer, tile->outline.place, class), gid});
    }
}

static int by_class(const void *one, const void *other) {
    const takt_frame_name *a = one, *b = other;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->frame > b->frame) - (a->frame < b->frame);
}

/* A name is one tile. Given to one of several, it would silently leave the others out of a rule. */
static bool can_name(class_list classes, size_t index) {
    const char *class = classes.items[index].name;
    int64_t number = 0;
    if (index > 0 && strcmp(class, classes.items[index - 1].name) == 0) return false;
    if (index + 1 < classes.count && strcmp(class, classes.items[index + 1].name) == 0) return false;
    return !th_scalar_number(class, &number);
}

void th_name_tiles(th_tiled *in) {
    th_importer *importer = in->importer;
    class_list classes = {0};
    for (size_t i = 0; i < in->own_tileset_count && th_import_ok(importer); i++) {
        const th_tileset *next = i + 1 < in->own_tileset_count ? in->tilesets.items[i + 1] : NULL;
        add_classes(importer, in->tilesets.items[i], next ? next->first_gid : INT32_MAX, &classes);
    }
    if (!classes.count) return;
    qsort(classes.items, classes.count, sizeof *classes.items, by_class);
    takt_frame_name *names = th_arena_alloc(&importer->kept, classes.count, sizeof *names);
    for (size_t i = 0; i < classes.count; i++)
        if (can_name(classes, i)) names[in->name_count++] = classes.items[i];
    in->names = names;
    importer->draft.tile_classes = th_keep_block(importer, classes.items);
    importer->draft.tile_class_count = classes.count;
}
