/* Compiles a map: an imported layer, an entry under `maps`, or the one laid over the other. */
#include "scenario/loader.h"

#include <string.h>

/* What the scenario says of the tiles from `first` to `last`. */
typedef struct tile_rule {
    int32_t first, last;
    const th_node *policy;
} tile_rule;

typedef struct map_source {
    th_loader *loader;
    th_place place;
    const th_node *node;
    const th_level_map *imported;
    const th_sheet *sheet;
    const th_node *all;
    tile_rule *rules; /* a later one wins */
    size_t rule_count;
} map_source;

static void push_setting(const map_source *map, takt_field field, takt_value value) {
    th_push_setting(map->loader, map->place, field, value);
}

static void push_for_tile(th_loader *loader, th_place place, takt_field field, int32_t tile, takt_expr value) {
    th_push(loader, th_setting(loader, place, field, value, th_integer(loader, place, tile)));
}

static void push_layer(const map_source *map) {
    const th_level_map *layer = map->imported;
    if (map->sheet) push_setting(map, TAKT_FIELD_MAP_SHEET, takt_text(map->loader->world, map->sheet->name));
    push_setting(map, TAKT_FIELD_MAP_LEFT, takt_integer(layer->first_cell.x));
    push_setting(map, TAKT_FIELD_MAP_TOP, takt_integer(layer->first_cell.y));
    push_setting(map, TAKT_FIELD_MAP_TILE_WIDTH, takt_number(layer->tile_size.x));
    push_setting(map, TAKT_FIELD_MAP_TILE_HEIGHT, takt_number(layer->tile_size.y));
    push_setting(map, TAKT_FIELD_MAP_X, takt_number(layer->position.x));
    push_setting(map, TAKT_FIELD_MAP_Y, takt_number(layer->position.y));
    push_setting(map, TAKT_FIELD_MAP_Z, takt_number(layer->z));
    push_setting(map, TAKT_FIELD_MAP_VISIBLE, takt_bool(layer->visible));
    for (const th_level_tile *tile = layer->tiles; tile != TH_END(layer->tiles, layer->listed_tile_count); tile++)
        if (tile->animation)
            push_for_tile(map->loader, map->place, TAKT_FIELD_MAP_ANIMATION, tile->tile,
                          th_clip_literal(map->loader, map->place, tile->animation));
}

/* Collision */

static tile_rule read_rule(const map_source *map, const th_node *key) {
    th_loader *loader = map->loader;
    const char *dots = strstr(key->text, "..");
    const char *first = dots ? th_arena_text(&loader->arena, key->text, (size_t)(dots - key->text)) : key->text;
    tile_rule rule = {.first = th_tile_named(loader, map->sheet, first, key->place), .policy = key + 1};
    rule.last = dots ? th_tile_named(loader, map->sheet, dots + 2, key->place) : rule.first;
    if (rule.last < rule.first) th_fail(loader->problem, key->place, "the range '%s' runs backward", key->text);
    loader->range_tiles += rule.last - rule.first;
    if (loader->range_tiles > TH_MAX_RANGE_TILES)
        th_fail(loader->problem, key->place, "the ranges span more than the limit of %d tiles; use 'all' for the rest",
                TH_MAX_RANGE_TILES);
    return rule;
}

/* Ranges come first, so that a single tile beats them wherever it is written. */
static void read_rules(map_source *map) {
    const th_node *collision = th_get(map->node, "collision");
    map->all = th_find(collision, "all");
    map->rules = th_arena_alloc(&map->loader->arena, th_count(collision), sizeof *map->rules);
    for (int singles = 0; singles <= 1; singles++) {
        for (size_t i = 0; i < th_count(collision); i++) {
            const th_node *key = th_key_at(collision, i);
            if (key + 1 != map->all && (strstr(key->text, "..") == NULL) == singles)
                map->rules[map->rule_count++] = read_rule(map, key);
        }
    }
}

/* What the scenario says of a tile by its name or in a range, or null. */
static const th_node *rule_for(const map_source *map, int32_t tile) {
    for (size_t i = map->rule_count; i-- > 0;)
        if (tile >= map->rules[i].first && tile <= map->rules[i].last) return map->rules[i].policy;
    return NULL;
}

/* Gives the node that decides an imported tile's policy, if any does, and lays that over what the level says. */
static const th_node *settle_tile(const map_source *map, const th_level_tile *tile, takt_policy_def *policy) {
    th_loader *loader = map->loader;
    const th_node *node = rule_for(map, tile->tile);
    *policy = takt_default_policy();
    if (tile->shape_count)
        policy->shapes =
            th_accept_id(loader, map->place, takt_shapes_make(loader->world, tile->shapes, tile->shape_count));
    if (tile->response) policy->response = tile->response;
    if (node && th_read_policy(loader, node, policy)) return node;
    if (map->all && th_read_policy(loader, map->all, policy)) return map->all;
    policy->response = tile->response;
    return NULL;
}

/* A tile remembers the shapes by which it last collided, for an action that makes it collide again. */
static void push_idle_shapes(const map_source *map, int32_t tile, takt_shapes shapes) {
    takt_policy_def policy = takt_default_policy();
    policy.shapes = shapes;
    push_for_tile(map->loader, map->place, TAKT_FIELD_MAP_COLLISION, tile,
                  th_policy_literal(map->loader, map->place, &policy));
}

static void push_layer_policies(const map_source *map) {
    const th_level_map *layer = map->imported;
    const th_level_tile *end = TH_END(layer->tiles, layer->listed_tile_count);
    takt_policy_def policy;
    for (const th_level_tile *tile = layer->tiles; tile != end; tile++) {
        if (!tile->response && !tile->shape_count) continue;
        bool settled = settle_tile(map, tile, &policy) || tile->response;
        if (!policy.response && policy.shapes) push_idle_shapes(map, tile->tile, policy.shapes);
        push_for_tile(map->loader, map->place, TAKT_FIELD_MAP_COLLISION, tile->tile,
                      th_policy_literal(map->loader, map->place, settled ? &policy : NULL));
    }
    for (const th_tile_caveat *caveat = layer->caveats; caveat != TH_END(layer->caveats, layer->caveat_count);
         caveat++) {
        const th_level_tile *tile = layer->tiles;
        while (tile != end && tile->tile != caveat->tile) tile++;
        const th_node *node = settle_tile(map, tile != end ? tile : &(th_level_tile){.tile = caveat->tile}, &policy);
        if (policy.response && !th_find(node, "shapes")) th_warn(map->loader, &caveat->caveat);
    }
}

static void push_collision(map_source *map) {
    th_loader *loader = map->loader;
    read_rules(map);
    if (map->all) {
        takt_expr policy = th_compile_value(loader, TAKT_FIELD_MAP_COLLISION, map->all);
        th_push(loader, th_setting(loader, map->all->place, TAKT_FIELD_MAP_COLLISION_ALL, policy, 0));
    }
    for (const tile_rule *rule = map->rules; rule != TH_END(map->rules, map->rule_count) && !th_failed(loader);
         rule++) {
        takt_expr policy = th_compile_value(loader, TAKT_FIELD_MAP_COLLISION, rule->policy);
        for (int32_t tile = rule->first; tile <= rule->last; tile++)
            push_for_tile(loader, rule->policy->place, TAKT_FIELD_MAP_COLLISION, tile, policy);
    }
    if (map->imported) push_layer_policies(map);
}

static void refuse_collision(const map_source *map) {
    static const char *const keys[] = {"collision", "outside", "overrides"};
    const th_caveat *reason = &map->imported->no_collision;
    for (size_t i = 0; i < TH_COUNT(keys) && reason->text; i++) {
        const th_node *value = th_get(map->node, keys[i]);
        if (value) th_fail(map->loader->problem, value[-1].place, "%s", reason->text);
    }
}

/* The whole map */

static void push_animations(const map_source *map) {
    const th_node *animations = th_get(map->node, "animations");
    for (size_t i = 0; i < th_count(animations); i++) {
        const th_node *key = th_key_at(animations, i);
        int32_t tile = th_tile_number(map->loader, map->sheet, key);
        push_for_tile(map->loader, key->place, TAKT_FIELD_MAP_ANIMATION, tile,
                      th_compile_clip(map->loader, map->sheet, takt_default_clip(), key + 1, NULL));
    }
}

static void push_overrides(th_loader *loader, takt_expr name, const th_node *overrides) {
    for (size_t i = 0; i < th_count(overrides); i++) {
        const th_node *cell = th_get(&overrides->items[i], "cell");
        takt_expr field = th_integer(loader, cell->place, TAKT_FIELD_MAP_OVERRIDE);
        takt_expr x = th_compile_value(loader, TAKT_FIELD_NONE, &cell->items[0]);
        takt_expr y = th_compile_value(loader, TAKT_FIELD_NONE, &cell->items[1]);
        takt_expr path = TH_MAKE(loader, cell->place, PATH, field, name, x, y);
        takt_expr policy =
            th_compile_value(loader, TAKT_FIELD_MAP_OVERRIDE, th_find(&overrides->items[i], "collision"));
        th_push(loader, TH_MAKE(loader, cell->place, SET, path, policy));
    }
}

static takt_expr compile_cells(const map_source *map, const th_node *name) {
    th_loader *loader = map->loader;
    takt_expr cells = th_compile_cells(loader, map->sheet, map->node);
    if (cells || th_failed(loader)) return cells;
    if (map->imported) return th_accept_id(loader, map->place, takt_expr_matrix(loader->world, &map->imported->cells));
    th_fail(loader->problem, map->place, "the map '%s' needs tiles, rows or size, as no imported layer has that name",
            name->text);
    return 0;
}

void th_push_map(th_loader *loader, const th_node *name, const th_node *node, const th_level_map *imported) {
    map_source map = {.loader = loader, .place = name->place, .node = node, .imported = imported};
    map.sheet = th_find_sheet(loader, th_get(node, "sheet"));
    if (!map.sheet && imported && imported->name_count) map.sheet = th_define_map_sheet(loader, imported);
    th_note_map_sheet(loader, name->text, map.sheet);
    takt_expr cells = compile_cells(&map, name);

    size_t mark = th_mark(loader);
    if (imported) refuse_collision(&map);
    if (imported) push_layer(&map);
    th_push_record(loader, &TH_MAP_SHAPE, node, th_setting);
    push_collision(&map);
    push_animations(&map);
    takt_expr settings = th_make_from(loader, map.place, TAKT_OP_SETTINGS, mark);

    takt_expr text = th_text(loader, map.place, name->text);
    th_push(loader, th_called(loader, name->text, TH_MAKE(loader, map.place, CREATE_MAP, text, cells, settings)));
    push_overrides(loader, text, th_get(node, "overrides"));
}
