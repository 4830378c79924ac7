/* Reads one level of an LDtk project. */
#include "import/cells.h"
#include "import/encoding.h"
#include "import/formats.h"
#include "import/outline.h"
#include "import/vars.h"
#include <string.h>

typedef struct reader {
    th_importer *importer;
    th_table layer_defs, entity_defs; /* by uid */
    takt_vec position;
} reader;

static void index_defs(th_table *table, const th_part *defs) {
    TH_EACH(def, defs) th_table_add(table, th_member_text(def, "uid"))->value = (void *)def;
}

static takt_vec read_pair(th_importer *importer, const th_part *parent, const char *key) {
    const th_part *x = th_first_part(th_need_member(importer, parent, key));
    if (!x || !x->next) th_fail(importer->problem, parent->place, "'%s' must be a list of two numbers", key);
    if (!x) return (takt_vec){0};
    takt_num first = th_part_number(importer, x, 0);
    return (takt_vec){first, th_part_number(importer, x->next, 0)};
}

static takt_vec layer_position(const reader *in, const th_part *layer) {
    takt_vec offset = th_member_vec(in->importer, layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
    return th_add_points(&(th_outline){.importer = in->importer, .place = layer->place}, in->position, offset);
}

static void name_values(const reader *in, const th_part *layer, th_level_map *map) {
    th_importer *importer = in->importer;
    const th_part *def = th_table_get(&in->layer_defs, th_member_text(layer, "layerDefUid"));
    const th_part *values = th_member(def, "intGridValues");
    takt_frame_name *names = th_arena_alloc(&importer->kept, th_count_parts(values), sizeof *names);
    th_table taken = {0};
    int64_t number = 0;
    TH_EACH(value, values) {
        number = th_part_whole(importer, th_member(value, "value"), 1, TAKT_MAX_TILE, number + 1);
        const char *name = th_member_text(value, "identifier");
        if (!*name) continue;
        name = th_unique_name(importer, value->place, &taken, name);
        names[map->name_count++] = (takt_frame_name){name, (int32_t)number};
    }
    map->names = names;
    th_table_free(&taken);
}

static const int32_t *read_int_grid(th_importer *importer, const th_part *layer, size_t count) {
    uint32_t *cells = th_take_cells(importer, th_need_member(importer, layer, "intGridCsv"), NULL, count);
    for (size_t i = 0; cells && i < count; i++) {
        if (cells[i] > TAKT_MAX_TILE)
            th_fail(importer->problem, layer->place, "a value is larger than the limit of %d", TAKT_MAX_TILE);
        if (!cells[i]) cells[i] = (uint32_t)TAKT_NO_TILE;
    }
    return (const int32_t *)cells;
}

/* The cell that holds most of a tile, or -1. */
static int32_t nearest_cell(takt_num position, takt_num grid, int32_t cells) {
    int32_t middle = position + grid / 2;
    return middle >= 0 && middle / grid < cells ? middle / grid : -1;
}

/* Later tiles lie on top of earlier ones. */
static const int32_t *read_tiles(th_importer *importer, const th_part *tiles, const takt_matrix_part *size,
                                 th_level_map *map) {
    size_t count = (size_t)size->width * (size_t)size->height;
    int32_t *cells = th_keep_block(importer, th_resize(NULL, count, sizeof *cells));
    for (size_t i = 0; i < count; i++) cells[i] = TAKT_NO_TILE;
    TH_ARRAY(th_tile_caveat) caveats = {0};
    th_table noted = {0};
    TH_EACH(tile, tiles) {
        takt_vec at = read_pair(importer, tile, "px");
        int32_t id = th_need_whole(importer, tile, "t", 0, TAKT_MAX_TILE);
        int32_t flips = (int32_t)th_part_whole(importer, th_member(tile, "f"), 0, 3, 0);
        takt_num grid = map->tile_size.x;
        int32_t x = nearest_cell(at.x, grid, size->width), y = nearest_cell(at.y, grid, size->height);
        if (x < 0 || y < 0) continue;
        cells[(size_t)y * (size_t)size->width + (size_t)x] = id | flips * TAKT_FLIP_X;
        if ((!(at.x % grid) && !(at.y % grid)) || th_table_find(&noted, th_member_text(tile, "t"))) continue;
        th_table_add(&noted, th_member_text(tile, "t"));
        const char *text = th_arena_format(
            &importer->kept, "tile %d of the layer '%s' is drawn off the grid, and collides in the nearest cell", id,
            map->name);
        TH_PUSH(caveats, (th_tile_caveat){id, {tile->place, text}});
    }
    th_table_free(&noted);
    map->caveats = th_keep_block(importer, caveats.items);
    map->caveat_count = caveats.count;
    return cells;
}

static void read_grid_layer(const reader *in, const th_part *layer, const char *tiles_key) {
    th_importer *importer = in->importer;
    th_level_map *map = th_add_map(importer, layer->place, th_member_text(layer, "__identifier"));
    if (!map) return;
    takt_num grid = th_need_whole(importer, layer, "__gridSize", 1, TAKT_WORLD_LIMIT / TAKT_ONE) * TAKT_ONE;
    map->tile_size = (takt_vec){grid, grid};
    map->position = layer_position(in, layer);
    map->visible = th_part_bool(importer, th_member(layer, "visible"), true);
    takt_matrix_part part = {.width = th_need_whole(importer, layer, "__cWid", 1, TAKT_MAX_MAP_SIDE)};
    part.height = th_need_whole(importer, layer, "__cHei", 1, TAKT_MAX_MAP_SIDE);
    if (!th_reserve_cells(importer, layer->place, part.width, part.height)) return;
    if (tiles_key) {
        part.contents = read_tiles(importer, th_member(layer, tiles_key), &part, map);
    } else {
        part.contents = read_int_grid(importer, layer, (size_t)part.width * (size_t)part.height);
        name_values(in, layer, map);
    }
    th_set_cells(importer, map, &part, 1, (takt_cell){0});
}

static void set_field(th_vars *vars, const char *name, const th_part *value) {
    const char *entity = th_member_text(value, "entityIid");
    if (*entity)
        th_set_reference(vars, name, th_arena_text(&vars->importer->kept, entity, strlen(entity)));
    else if (value->kind == TH_PART_LIST || value->kind == TH_PART_RECORD)
        th_set_parts(vars, name, value, set_field);
    else
        th_set_var(vars, name, value, value->kind);
}

static void read_entity(const reader *in, const th_part *entity, takt_vec origin) {
    th_importer *importer = in->importer;
    const char *identifier = th_part_text(th_need_member(importer, entity, "__identifier"));
    th_level_object *object = th_add_object(importer, entity->place, identifier, th_member_text(entity, "iid"));
    if (!object) return;
    object->class_name = th_clean_name(importer, entity->place, identifier);

    th_outline outline = {.importer = importer, .place = entity->place};
    takt_vec size = th_member_vec(importer, entity, "width", "height"), pivot = read_pair(importer, entity, "__pivot");
    takt_vec to_corner = th_map_point(&outline, (th_linear){-pivot.x, 0, TAKT_ONE, 0, -pivot.y, TAKT_ONE}, size);
    origin = th_add_points(&outline, origin, read_pair(importer, entity, "px"));
    object->position = th_add_points(&outline, origin, to_corner);
    if (th_member_is(th_table_get(&in->entity_defs, th_member_text(entity, "defUid")), "renderMode", "Ellipse"))
        th_outline_add_ellipse(&outline, size);
    else
        th_outline_add_box(&outline, size);
    th_give_outline(&outline, object);
    th_outline_free(&outline);

    th_vars vars = {.importer = importer};
    TH_EACH(field, th_member(entity, "fieldInstances")) {
        const th_part *value = th_member(field, "__value");
        if (value) set_field(&vars, th_member_text(field, "__identifier"), value);
    }
    th_give_vars(&vars, object);
}

static void read_layer(const reader *in, const th_part *layer) {
    static const char *const types[] = {"Entities", "IntGrid", "Tiles", "AutoLayer", NULL};
    static const char *const tiles_keys[] = {NULL, NULL, "gridTiles", "autoLayerTiles"};
    int type = th_part_choice(in->importer, th_need_member(in->importer, layer, "__type"), types);
    if (type) {
        read_grid_layer(in, layer, tiles_keys[type]);
        return;
    }
    takt_vec origin = layer_position(in, layer);
    TH_EACH(entity, th_member(layer, "entityInstances")) read_entity(in, entity, origin);
}

static void read_layers(const reader *in, const th_part *level) {
    TH_ARRAY(const void *) layers = {0};
    TH_EACH(layer, th_need_member(in->importer, level, "layerInstances")) TH_PUSH(layers, layer);
    /* The file lists the topmost first. */
    while (layers.count) read_layer(in, layers.items[--layers.count]);
    th_free(layers.items);
}

void th_read_ldtk_level(th_importer *importer, const th_part *root, const th_project_level *level) {
    reader in = {.importer = importer};
    index_defs(&in.layer_defs, th_member(th_member(root, "defs"), "layers"));
    index_defs(&in.entity_defs, th_member(th_member(root, "defs"), "entities"));
    /* A level in a linear layout has no position, and its file says -1. */
    if (strncmp(th_member_text(level->world, "worldLayout"), "Linear", strlen("Linear")) != 0)
        in.position = th_member_vec(importer, level->level, "worldX", "worldY");

    const char *file = th_member_text(level->level, "externalRelPath");
    if (!*file || th_member(level->level, "layerInstances")) {
        read_layers(&in, level->level);
    } else if (th_import_ok(importer)) {
        const th_part *external = th_read_document(importer, th_referred_path(importer, level->level, file));
        if (th_need_contents(importer, external, TH_HOLDS_LDTK_LEVEL)) read_layers(&in, external);
        if (!th_import_ok(importer))
            th_fail_from(importer->problem, level->level->place, "the level '%s' is kept in that file", level->name);
    }
    th_table_free(&in.layer_defs);
    th_table_free(&in.entity_defs);
}
