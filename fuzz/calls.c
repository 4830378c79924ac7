/* Turns bytes into calls. Most numbers are small, so that things meet, and a few are at the ends of their range. */
#include "calls.h"

#include "base/memory.h"

enum { SIDE = 20, TILES = 4, MOST_POINTS = 5, ORDINARY = 250 };

#define ONE_OF(caller, array) ((array)[fuzz_pick(caller, TH_COUNT(array))])

static const char *const names[] = {"a", "b", "c", "d", "left", "right", "jump", "down"};

int32_t fuzz_pick(fuzz_caller *caller, int32_t bound) {
    return caller->next < caller->end ? *caller->next++ % bound : 0;
}

static takt_num number(fuzz_caller *c) {
    static const takt_num edges[] = {1, -1, 100, 999, TAKT_WORLD_LIMIT, -TAKT_WORLD_LIMIT, INT32_MAX, INT32_MIN};
    static const takt_num units[] = {1000, 1000, 4000, 333, -1000, 16000, -8000, 7};
    int32_t kind = fuzz_pick(c, 256);
    return kind < ORDINARY ? fuzz_pick(c, 64) * units[kind % TH_COUNT(units)] : ONE_OF(c, edges);
}

static takt_vec vector(fuzz_caller *c) {
    takt_num x = number(c);
    return (takt_vec){x, number(c)};
}

static takt_rect rectangle(fuzz_caller *c) {
    takt_vec corner = vector(c), size = vector(c);
    return (takt_rect){corner.x, corner.y, size.x, size.y};
}

static takt_cell cell(fuzz_caller *c) {
    int32_t x = fuzz_pick(c, SIDE + 2) - 1;
    return (takt_cell){x, fuzz_pick(c, SIDE + 2) - 1};
}

static takt_actor actor(fuzz_caller *c) { return takt_actor_find(c->world, ONE_OF(c, names)); }
static takt_map map(fuzz_caller *c) { return takt_map_find(c->world, names[fuzz_pick(c, 2)]); }

static takt_shapes shapes(fuzz_caller *c) {
    takt_vec points[MOST_POINTS];
    takt_shape both[] = {{.points = points, .point_count = fuzz_pick(c, MOST_POINTS + 1)}, {.box = {0, 0, 4000, 9000}}};
    if (both[0].point_count == 0) both[0].box = rectangle(c);
    if (both[0].point_count == 1 || both[0].point_count == 2) return 0;
    for (int32_t i = 0; i < both[0].point_count; i++) points[i] = vector(c);
    return takt_shapes_make(c->world, both, 1 + fuzz_pick(c, 2));
}

static takt_policy_def policy(fuzz_caller *c) {
    takt_policy_def def = takt_default_policy();
    def.response = (takt_response)((1 + fuzz_pick(c, 4)) % 4);
    def.layer += (uint32_t)fuzz_pick(c, 3);
    def.shapes = shapes(c);
    return def;
}

static takt_clip clip(fuzz_caller *c) {
    static const int32_t frames[] = {1, 0, 2}, durations[] = {20, 1, 70};
    takt_clip_def def = {.frames = frames, .frame_count = 1 + fuzz_pick(c, TH_COUNT(frames))};
    def.fps = number(c);
    def.durations = fuzz_pick(c, 2) ? durations : NULL;
    def.mode = (takt_clip_mode)fuzz_pick(c, 3);
    def.repeat = fuzz_pick(c, 3);
    return takt_clip_make(c->world, &def);
}

static takt_value value(fuzz_caller *c, const takt_field_info *info) {
    if (fuzz_pick(c, 16) == 1) return takt_null();
    if (info->words) return takt_text(c->world, info->words[fuzz_pick(c, info->max + 1)]);
    takt_policy_def def;
    switch (info->type) {
    case TAKT_AS_NUM:
    case TAKT_AS_ANY: return takt_number(number(c));
    case TAKT_AS_BOOL: return takt_bool(fuzz_pick(c, 2));
    case TAKT_AS_NAME: return takt_text(c->world, ONE_OF(c, names));
    case TAKT_AS_SHAPES: return takt_id_value(TAKT_SHAPES, shapes(c));
    case TAKT_AS_CLIP: return takt_id_value(TAKT_CLIP, clip(c));
    case TAKT_AS_POLICY: def = policy(c); return takt_id_value(TAKT_POLICY, takt_policy_make(c->world, &def));
    default: return takt_integer(fuzz_pick(c, 2 * TILES) - 1);
    }
}

static takt_status read_and_write(fuzz_caller *c) {
    takt_field field = (takt_field)fuzz_pick(c, TAKT_FIELD_LIMIT);
    takt_field_info info = takt_field_describe(field);
    takt_path path = info.owner == TAKT_OWNER_MAP ? takt_map_path(map(c), field) : takt_actor_path(actor(c), field);
    if (info.key == TAKT_KEY_NAME) path.name = takt_name_make(c->world, ONE_OF(c, names));
    if (info.key == TAKT_KEY_TILE) path.tile = fuzz_pick(c, TILES);
    if (info.key == TAKT_KEY_CELL) path.cell = cell(c);
    if ((info.flags & TAKT_IS_KEYED_BY_ACTOR) == TAKT_IS_KEYED_BY_ACTOR) path.subject = actor(c);
    takt_read(c->world, path, &(takt_value){0});
    return takt_write(c->world, path, value(c, &info));
}

static takt_status add_body(fuzz_caller *c) {
    const char *name = ONE_OF(c, names);
    takt_actor_create(c->world, name, vector(c));
    takt_body_def def = takt_default_body();
    int32_t how = fuzz_pick(c, 256);
    def.velocity = vector(c);
    if (how & 1) def.size = vector(c);
    if (how & 2) def.kind = (takt_body_kind)fuzz_pick(c, 4);
    if (how & 4) def.response = (takt_response)fuzz_pick(c, 4);
    if (how & 8) def.on_hit_x = def.on_hit_y = (takt_on_hit)fuzz_pick(c, 3);
    if (how & 16) def.radius = number(c);
    if (how & 32 && def.kind != TAKT_DYNAMIC) def.shapes = shapes(c);
    return takt_body_attach(c->world, takt_actor_find(c->world, name), &def);
}

/* Enough like bodies to fill the lanes of the vector paths. */
static takt_status add_crowd(fuzz_caller *c) {
    takt_body_def def = takt_default_body();
    takt_vec spacing = vector(c);
    def.size = (takt_vec){6000, 6000};
    def.velocity = vector(c);
    def.mask = fuzz_pick(c, 2) ? def.mask : 1;
    def.layer = 1 + (uint32_t)fuzz_pick(c, 2);
    takt_status status = TAKT_OK;
    for (int32_t i = 0; i < SIDE && status == TAKT_OK; i++) {
        takt_vec at = {spacing.x % 30000 * (i % 5), spacing.y % 30000 * (i / 5)};
        takt_actor added = takt_actor_create(c->world, NULL, at);
        status = added.serial ? takt_body_attach(c->world, added, &def) : takt_world_status(c->world);
    }
    return status;
}

static takt_status add_map(fuzz_caller *c) {
    int32_t tiles[SIDE * SIDE], how = fuzz_pick(c, 256);
    takt_random random = {(uint64_t)fuzz_pick(c, 256)};
    for (size_t i = 0; i < TH_COUNT(tiles); i++)
        tiles[i] = takt_random_below(&random, 4) ? TAKT_NO_TILE : (int32_t)takt_random_below(&random, TILES);
    takt_map_def def = takt_default_map();
    def.cells = (takt_matrix){.width = SIDE, .height = SIDE, .tiles = tiles};
    if (how & 1) def.tile_size = (takt_vec){def.tile_size.x + number(c) % 15000, 8000};
    if (how == 1) def.tile_size = vector(c);
    if (how & 2) def.position = vector(c);
    if (how & 4) def.first_cell = cell(c);
    if (how & 8) def.outside = TAKT_SOLID;
    if (how >= ORDINARY) def.geometry = (takt_geometry)fuzz_pick(c, 4);
    takt_map added = takt_map_create(c->world, names[fuzz_pick(c, 2)], &def);
    takt_policy_def solid = takt_default_policy();
    return added.serial ? takt_map_set_policy(c->world, added, TAKT_ALL_TILES, &solid) : takt_world_status(c->world);
}

static takt_status query(fuzz_caller *c) {
    takt_filter filter = takt_default_filter();
    filter.triggers = fuzz_pick(c, 2);
    takt_rect box = rectangle(c);
    takt_vec from = {box.x, box.y}, to = vector(c);
    takt_hits hits = {0};
    takt_status status = TAKT_OK;
    switch (fuzz_pick(c, 4)) {
    case 0: status = takt_raycast(c->world, from, to, &filter, &hits); break;
    case 1: status = takt_raycast_all(c->world, from, to, &filter, &hits); break;
    case 2: status = takt_query_box(c->world, box, &filter, &hits); break;
    default: status = takt_query_point(c->world, from, &filter, &hits);
    }
    for (size_t i = 0; status == TAKT_OK && i < hits.count; i++) {
        const takt_hit *hit = &hits.items[i];
        const int32_t parts[] = {hit->actor.serial, hit->cell.x, hit->cell.y, hit->distance, hit->normal.x};
        for (size_t k = 0; k < TH_COUNT(parts); k++) c->seen = c->seen * 31 + (uint32_t)parts[k];
    }
    return status;
}

static takt_status step(fuzz_caller *c) {
    takt_status status = TAKT_OK;
    for (int32_t ticks = 1 + fuzz_pick(c, 4); ticks && status == TAKT_OK; ticks--) status = takt_world_step(c->world);
    return status;
}

static takt_status fill_map(fuzz_caller *c) {
    takt_map filled = map(c);
    return takt_map_fill(c->world, filled, fuzz_pick(c, TILES + 1) - 1);
}

static takt_status press(fuzz_caller *c) {
    const char *button = ONE_OF(c, names);
    return takt_input_set(c->world, button, fuzz_pick(c, 2));
}

static takt_status add_control(fuzz_caller *c) {
    takt_control_def def = {(takt_control_kind)fuzz_pick(c, 3), 120000, 300000, 100, 100, NULL};
    return takt_control_attach(c->world, actor(c), &def);
}

static takt_status one_of_the_rest(fuzz_caller *c) {
    switch (fuzz_pick(c, 10)) {
    case 0: return takt_actor_destroy(c->world, actor(c));
    case 1: return takt_map_destroy(c->world, map(c));
    case 2: return takt_cutscene_play(c->world, names[fuzz_pick(c, 3)]);
    case 3: return takt_cutscene_skip(c->world);
    case 4: return takt_fx_clear(c->world, TAKT_WORLD_FX);
    case 5: return takt_fx_add(c->world, 1, takt_motion_fx(actor(c))).kind ? takt_fx_tick(c->world, 1) : TAKT_OK;
    case 6: return takt_body_contacts(c->world, actor(c), &(takt_events){0});
    case 7: return takt_world_drawables(c->world, &(takt_drawables){0});
    case 8: return takt_world_view(c->world, &(takt_view){0});
    default: return takt_write(c->world, takt_world_path(TAKT_FIELD_GRAVITY_Y), takt_number(number(c)));
    }
}

takt_status fuzz_call(fuzz_caller *caller) {
    static takt_status (*const calls[])(fuzz_caller *) = {
        step,    step,  read_and_write, read_and_write, read_and_write, add_body,        add_body,
        add_map, query, add_crowd,      fill_map,       press,          one_of_the_rest, add_control};
    return ONE_OF(caller, calls)(caller);
}

void fuzz_define(takt_world *world) {
    static const takt_step steps[] = {{.kind = TAKT_STEP_MOVE, .actor = "a", .to = {90000, 40000}, .seconds = 50},
                                      {.kind = TAKT_STEP_CAMERA_MOVE, .to = {-9000, 100}, .seconds = 30},
                                      {.kind = TAKT_STEP_MOVE, .map = "a", .to = {5000, -7000}, .seconds = 60},
                                      {.kind = TAKT_STEP_SET_FLAG, .flag = "a"}};
    for (int pauses = TAKT_PAUSES_CONTROLS; pauses <= TAKT_PAUSES_NOTHING; pauses++) {
        takt_cutscene_def def = {steps + pauses, (int32_t)TH_COUNT(steps) - pauses, (takt_pauses)pauses, names, 2};
        REQUIRE(takt_cutscene_define(world, names[pauses], &def) == TAKT_OK);
    }
}
