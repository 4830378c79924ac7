#include "support/churn.h"
#include <stdio.h>

enum { KEYS = 3, TILES = 4, FEW = 6, CROWD = 1028, WIDTH = 66, HEIGHT = 3 };

static const char *const names[KEYS] = {"b", "a", "terrain"};

void open_busy_world(void) {
    static const takt_host_field fields[] = {{"a"}, {"b"}, {0}};
    takt_world_def def = takt_default_world();
    def.host.fields = fields;
    open_world_with(&def);
    add_map("map_0", WIDTH, HEIGHT);
    ASSERT_OK(RUN(CROWD, text_expr("mob"), whole_expr(CROWD), BARE_EXPR(SETTINGS)));
    /* Only the two ends of the crowd stay, which keeps the naive reading quick. */
    for (takt_actor mob = {0}; (mob = takt_actor_next(the_world, mob)).serial;)
        if (mob.slot >= FEW && mob.slot < CROWD - FEW) takt_actor_destroy(the_world, mob);
}

static int32_t pick(takt_random *random, int32_t bound) { return (int32_t)takt_random_below(random, (uint32_t)bound); }

static takt_value random_atom(takt_random *random, takt_field_type type) {
    const takt_vec triangle[] = {{0, 0}, {16000, 16000}, {0, 16000}};
    const takt_shape shapes[] = {{.box = {0, 1, 2000 + pick(random, 2), 3000}}, {.points = triangle, .point_count = 3}};
    takt_shapes made = takt_shapes_make(the_world, shapes, 1 + pick(random, 2));
    if (type == TAKT_AS_SHAPES) return takt_id_value(TAKT_SHAPES, made);
    takt_policy_def policy = {(takt_response)pick(random, 4), 1, 3, 0};
    policy.shapes = pick(random, 2) ? made : 0;
    if (type == TAKT_AS_POLICY) return takt_id_value(TAKT_POLICY, takt_policy_make(the_world, &policy));
    const int32_t frames[] = {pick(random, TILES), 2}, durations[] = {20, 50};
    takt_clip_def clip = {frames, 2, 30000, pick(random, 2) ? durations : NULL, TAKT_LOOP, 0};
    clip.mode = (takt_clip_mode)pick(random, 3);
    return takt_id_value(TAKT_CLIP, takt_clip_make(the_world, &clip));
}

static takt_value random_value(takt_random *random, const takt_field_info *info) {
    takt_field_type type = info->type;
    if (pick(random, 8) == 0) return takt_null();
    if (type == TAKT_AS_ANY) type = (takt_field_type[]){TAKT_AS_INT, TAKT_AS_BOOL, TAKT_AS_NAME}[pick(random, 3)];
    if (info->words) return takt_text(the_world, info->words[pick(random, info->max + 1)]);
    switch (type) {
    case TAKT_AS_NUM:
        return takt_number(pick(random, 3) ? pick(random, info->max > 20000 ? 20000 : 1200) - 100 : info->initial);
    case TAKT_AS_BOOL: return takt_bool(pick(random, 3));
    case TAKT_AS_NAME: return takt_text(the_world, names[pick(random, KEYS)]);
    case TAKT_AS_POLICY:
    case TAKT_AS_SHAPES:
    case TAKT_AS_CLIP: return random_atom(random, type);
    default: return takt_integer(pick(random, TILES + 1) - 1);
    }
}

static void write_any(takt_random *random, takt_field field, takt_actor actor, takt_map map) {
    takt_field_info info = takt_field_describe(field);
    takt_path path = info.owner == TAKT_OWNER_MAP ? takt_map_path(map, field) : takt_actor_path(actor, field);
    if (info.key == TAKT_KEY_NAME) path.name = takt_name_make(the_world, names[pick(random, KEYS)]);
    if (info.key == TAKT_KEY_TILE) path.tile = pick(random, TILES);
    if (info.key == TAKT_KEY_CELL) {
        path.cell.x = WIDTH - 1 - pick(random, 4);
        path.cell.y = pick(random, HEIGHT);
    }
    if (info.path) takt_write(the_world, path, random_value(random, &info));
}

static void add_shifted_map(const char *name, int32_t shift) {
    takt_map_def def = takt_default_map();
    def.cells = (takt_matrix){.width = WIDTH, .height = HEIGHT, .fill = shift - 1};
    def.first_cell = (takt_cell){shift, -shift};
    def.tile_size.y += shift;
    cr_assert(takt_map_create(the_world, name, &def).serial);
}

takt_cell first_cell_of(takt_map map) {
    takt_value left, top;
    takt_read(the_world, takt_map_path(map, TAKT_FIELD_MAP_LEFT), &left);
    takt_read(the_world, takt_map_path(map, TAKT_FIELD_MAP_TOP), &top);
    return (takt_cell){(int32_t)(left.number / TAKT_ONE), (int32_t)(top.number / TAKT_ONE)};
}

static void edit(takt_random *random) {
    static const takt_field often[] = {TAKT_FIELD_KIND,     TAKT_FIELD_CLIPS,        TAKT_FIELD_CLIP,
                                       TAKT_FIELD_MOTION,   TAKT_FIELD_ACTOR_VAR,    TAKT_FIELD_MAP_TILE,
                                       TAKT_FIELD_MAP_FLIP, TAKT_FIELD_MAP_OVERRIDE, TAKT_FIELD_VAR};
    char actor_name[24], map_name[24];
    int32_t number = pick(random, FEW), kind = pick(random, 200);
    snprintf(actor_name, sizeof actor_name, "mob_%d", pick(random, 2) ? number : CROWD - 1 - number);
    snprintf(map_name, sizeof map_name, "map_%d", pick(random, 2));
    takt_actor actor = takt_actor_find(the_world, actor_name);
    takt_map map = takt_map_find(the_world, map_name);
    if (!actor.serial && kind % 2) add_actor(actor_name, NULL);
    if (!map.serial && kind % 2) add_shifted_map(map_name, number % 2);
    if (kind == 0) takt_map_destroy(the_world, map);
    if (kind == 2) takt_map_fill(the_world, map, pick(random, 3) - 1);
    if (kind == 4 || kind == 6) takt_actor_destroy(the_world, actor);
    if (kind == 8) takt_emit(the_world, actor_name);
    takt_field field = kind % 3 ? (takt_field)pick(random, TAKT_FIELD_CUTSCENE_ACTIVE)
                                : often[pick(random, sizeof often / sizeof *often)];
    write_any(random, field, actor, map);
}

void churn(takt_random *random, int edits) {
    while (edits-- > 0) edit(random);
}

/* What a field reads as when nothing has written it. */
static bool is_default(const takt_field_info *info, takt_value value) {
    if (info->type == TAKT_AS_ANY) return value.type == TAKT_NUMBER && value.number == 0;
    if (info->words)
        return value.type == TAKT_NULL || value.id == takt_name_make(the_world, info->words[info->initial]);
    if (info->type == TAKT_AS_POLICY) return value.type != TAKT_POLICY;
    if (value.type == TAKT_BOOL || info->type == TAKT_AS_NUM)
        return value.type == TAKT_NULL || value.number == info->initial;
    if (value.type == TAKT_NUMBER) return (uint32_t)(value.number / TAKT_ONE) == (uint32_t)info->initial;
    return value.type == TAKT_NULL;
}

typedef struct visitor {
    void (*visit)(const stored_path *stored, void *user);
    void *user;
} visitor;

static void visit_field(visitor by, takt_path path, const takt_field_info *info) {
    const int32_t key_counts[] = {1, KEYS, TILES, WIDTH * HEIGHT};
    takt_cell first = info->key == TAKT_KEY_CELL ? first_cell_of(path.map) : (takt_cell){0};
    takt_value has_motion = takt_bool(true);
    if (path.field >= TAKT_FIELD_POSE_X && path.field <= TAKT_FIELD_POSE_ALPHA)
        takt_read(the_world, takt_actor_path(path.actor, TAKT_FIELD_MOTION), &has_motion);
    for (int32_t key = 0; key < key_counts[info->key] && has_motion.number; key++) {
        if (info->key == TAKT_KEY_NAME) path.name = takt_name_make(the_world, names[key]);
        if (info->key == TAKT_KEY_TILE) path.tile = key;
        if (info->key == TAKT_KEY_CELL) path.cell = (takt_cell){first.x + key % WIDTH, first.y + key / WIDTH};
        stored_path stored = {.path = path};
        ASSERT_OK(takt_read(the_world, path, &stored.value));
        stored.is_default = is_default(info, stored.value);
        by.visit(&stored, by.user);
    }
}

static void visit_owner(visitor by, takt_owner kind, takt_path path) {
    for (path.field = 0; path.field < TAKT_FIELD_LIMIT; path.field++) {
        takt_field_info info = takt_field_describe(path.field);
        if (info.path && info.owner == kind && (info.flags & TAKT_IS_COMPUTED) != TAKT_IS_COMPUTED)
            visit_field(by, path, &info);
    }
}

void visit_stored_paths(void (*visit)(const stored_path *stored, void *user), void *user) {
    visitor by = {visit, user};
    visit_owner(by, TAKT_OWNER_WORLD, (takt_path){0});
    for (takt_map map = {0}; (map = takt_map_next(the_world, map)).serial;)
        visit_owner(by, TAKT_OWNER_MAP, (takt_path){.map = map});
    for (takt_actor actor = {0}; (actor = takt_actor_next(the_world, actor)).serial;)
        visit_owner(by, TAKT_OWNER_ACTOR, (takt_path){.actor = actor});
}
