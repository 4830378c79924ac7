#include "stage.h"
#include <stdio.h>
#include <stdlib.h>

#define ONE_OF(self, ...)                                                                                              \
    ((const int32_t[]){__VA_ARGS__})[stage_between(self, 0, (int32_t)COUNT_OF(((const int32_t[]){__VA_ARGS__})) - 1)]

enum { TILES = 5, MOST_SIDE = 150, CROWD = 2200 };

static uint32_t setting(const char *name, uint32_t usual) {
    const char *text = getenv(name);
    return text ? (uint32_t)strtoul(text, NULL, 10) : usual;
}

uint32_t first_stage_seed(void) { return setting("TAKT_TEST_FIRST_SEED", 0); }
uint32_t end_stage_seed(uint32_t usual) { return first_stage_seed() + setting("TAKT_TEST_SEEDS", usual); }

int64_t number_at(takt_world *world, takt_path path) {
    takt_value value;
    ASSERT_OK(takt_read(world, path, &value));
    return value.number;
}

int32_t stage_between(stage *self, int32_t low, int32_t high) {
    return low + (int32_t)takt_random_below(&self->random, (uint32_t)(high - low + 1));
}

static bool one_in(stage *self, uint32_t count) { return takt_random_below(&self->random, count) == 0; }

static takt_num in_world(int64_t at) {
    return (takt_num)(at > TAKT_WORLD_LIMIT ? TAKT_WORLD_LIMIT : at < -TAKT_WORLD_LIMIT ? -TAKT_WORLD_LIMIT : at);
}

static takt_num some_offset(stage *self, takt_num extent, takt_num cell) {
    takt_num grain = ONE_OF(self, 1, 1000, cell / 2, cell, cell);
    return stage_between(self, -cell, extent + cell) / grain * grain;
}

takt_vec stage_point(stage *self) {
    takt_num x = in_world((int64_t)self->corner.x + some_offset(self, self->extent.x, self->cell.x));
    return (takt_vec){x, in_world((int64_t)self->corner.y + some_offset(self, self->extent.y, self->cell.y))};
}

static takt_num some_speed(stage *self) {
    takt_num most = one_in(self, 40) ? ONE_OF(self, 9000000, 9000000, 90000000, TAKT_WORLD_LIMIT)
                                     : ONE_OF(self, 0, 50, 2000, 60000, 120000, 120000, 300000, 1500000);
    takt_num grain = most < 60000 ? 1 : ONE_OF(self, 1, 60000);
    return stage_between(self, -most, most) / grain * grain;
}

static takt_num some_size(stage *self, takt_num cell) {
    if (one_in(self, 30)) return ONE_OF(self, 1, 300, 3 * cell, 9 * cell);
    takt_num odd = stage_between(self, 1000, 2 * cell);
    return ONE_OF(self, cell / 4, cell / 2, cell / 4 * 3, cell / 4 * 3, cell, odd);
}

/* Outlines in quarters of the size: slopes, a diamond, two that are concave, and one that reaches past its cell. */
static takt_shape some_shape(stage *self, takt_vec size, takt_vec *points) {
    static const struct {
        int32_t count;
        takt_vec points[6];
    } outlines[] = {{3, {{0, 4}, {4, 0}, {4, 4}}},
                    {3, {{0, 4}, {4, 2}, {4, 4}}},
                    {4, {{0, 2}, {4, 0}, {4, 4}, {0, 4}}},
                    {4, {{2, 0}, {0, 2}, {2, 4}, {4, 2}}},
                    {5, {{0, 0}, {2, 2}, {4, 0}, {4, 4}, {0, 4}}},
                    {6, {{0, 0}, {0, 4}, {4, 4}, {4, 3}, {1, 3}, {1, 0}}},
                    {3, {{-3, 4}, {6, -1}, {5, 4}}}};
    if (one_in(self, self->features & STAGE_HILLS ? 20 : 4))
        return (takt_shape){.box = {0, size.y / 2, size.x + 1, size.y / 2 + 1}};
    int32_t pick = stage_between(self, 0, COUNT_OF(outlines) - 1);
    if (self->features & STAGE_HILLS && !one_in(self, 4)) pick %= 3;
    for (int32_t i = 0; i < outlines[pick].count; i++)
        points[i] = (takt_vec){outlines[pick].points[i].x * (size.x / 4), outlines[pick].points[i].y * (size.y / 4)};
    return (takt_shape){.points = points, .point_count = outlines[pick].count};
}

static takt_shapes some_shapes(stage *self, takt_vec size) {
    takt_vec points[2][6];
    takt_shape shapes[2];
    if (!(self->features & STAGE_SHAPES) || one_in(self, 2) || size.x < 4 || size.y < 4) return 0;
    for (int i = 0; i < 2; i++) shapes[i] = some_shape(self, size, points[i]);
    takt_shapes made = takt_shapes_make(self->world, shapes, 1 + one_in(self, 5));
    CHECK(made, "no shapes");
    return made;
}

static takt_response some_response(stage *self) {
    return (takt_response)ONE_OF(self, TAKT_SOLID, TAKT_SOLID, TAKT_SOLID, TAKT_TRIGGER, TAKT_TRIGGER, TAKT_ONE_WAY,
                                 TAKT_ONE_WAY, TAKT_RESPONSE_NONE);
}

/* Cells are on layers 1 and 8, and dynamic bodies on 2 and 4. */
static takt_policy_def some_policy(stage *self) {
    takt_policy_def policy = {.response = some_response(self)};
    policy.layer = (uint32_t)ONE_OF(self, 1, 1, 1, 8, 9);
    policy.mask = (uint32_t)ONE_OF(self, -1, -1, -1, -1, 2, 4, 0);
    policy.shapes = some_shapes(self, self->cell);
    return policy;
}

static uint32_t some_mask(stage *self) {
    uint32_t bodies = self->features & STAGE_PAIRS ? (uint32_t)ONE_OF(self, 6, 6, 6, 2, 0) : 0;
    return bodies | (uint32_t)ONE_OF(self, 9, 9, 9, 9, 1, 8);
}

static int32_t some_tile(stage *self) {
    int32_t flips = self->features & STAGE_SHAPES ? stage_between(self, 0, 7) : 0;
    int32_t tile = stage_between(self, 0, TILES - 1);
    /* Around the highest that a patch of contacts can name. */
    if (tile == TILES - 1 && self->seed % 5 == 0) tile = stage_between(self, UINT16_MAX - 3, UINT16_MAX + 1);
    return tile | flips << TAKT_FLIP_SHIFT;
}

/* Tiles come in runs along rows and columns, which makes floors, walls and seams. */
static void draw_tiles(stage *self, int32_t *tiles, int32_t width, int32_t height) {
    int32_t runs = width * height / ONE_OF(self, 8, 16, 16, 40, 200) + 1;
    for (int32_t i = 0; i < width * height; i++) tiles[i] = TAKT_NO_TILE;
    while (runs-- > 0) {
        int32_t at = stage_between(self, 0, width * height - 1), stride = ONE_OF(self, 1, 1, width);
        int32_t tile = some_tile(self);
        for (int32_t left = stage_between(self, 1, 7); left > 0 && at < width * height; left--, at += stride)
            tiles[at] = tile;
    }
}

/* Tile 0 makes the floors, and those up to the last but one the shapes. */
static void draw_hills(stage *self, int32_t *tiles, int32_t width, int32_t height) {
    for (int32_t i = 0; i < width * height; i++) {
        int32_t row = i / width % 5;
        if (row == 4 || !one_in(self, 6)) tiles[i] = row == 4 ? 0 : TAKT_NO_TILE;
        if (row == 3 && i % 3 != 0)
            tiles[i] = stage_between(self, 1, TILES - 2) | (i % 3 == 2 || one_in(self, 9) ? TAKT_FLIP_X : 0);
    }
}

static void give_hill_policies(stage *self, takt_map map) {
    for (int32_t tile = 0; tile < TILES; tile++) {
        takt_policy_def policy = takt_default_policy();
        if (tile >= TILES - 2) policy.response = (takt_response)ONE_OF(self, TAKT_SOLID, TAKT_ONE_WAY, TAKT_TRIGGER);
        while (tile > 0 && tile < TILES - 1 && !policy.shapes) policy.shapes = some_shapes(self, self->cell);
        ASSERT_OK(takt_map_set_policy(self->world, map, tile, &policy));
    }
}

static void give_policies(stage *self, takt_map map) {
    takt_policy_def policy = one_in(self, 4) ? some_policy(self) : takt_default_policy();
    if (self->plain || one_in(self, 2))
        ASSERT_OK(takt_map_set_policy(self->world, map, self->plain && self->alike ? 1 : TAKT_ALL_TILES, &policy));
    for (int32_t tile = 0; !self->plain && tile < TILES - 1; tile++) {
        policy = some_policy(self);
        ASSERT_OK(takt_map_set_policy(self->world, map, tile, &policy));
    }
}

static int32_t cells_across(takt_num extent, takt_num cell) {
    return extent / cell < 1 ? 1 : extent / cell > MOST_SIDE ? MOST_SIDE : extent / cell;
}

static void add_map(stage *self) {
    static int32_t tiles[MOST_SIDE * MOST_SIDE];
    char name[32];
    takt_map_def def = takt_default_map();
    def.tile_size = self->cell;
    if (one_in(self, 4)) def.tile_size.x = ONE_OF(self, 8000, 12345, 32000);
    if (one_in(self, 4)) def.tile_size.y = ONE_OF(self, 8000, 9001, 24000);
    def.cells = (takt_matrix){cells_across(self->extent.x, def.tile_size.x),
                              cells_across(self->extent.y, def.tile_size.y), .tiles = tiles};
    draw_tiles(self, tiles, def.cells.width, def.cells.height);
    if (self->features & STAGE_HILLS) draw_hills(self, tiles, def.cells.width, def.cells.height);
    def.first_cell.x = ONE_OF(self, 0, 0, -3, -70, 5);
    def.first_cell.y = ONE_OF(self, 0, 0, -17, 2);
    takt_num shift = ONE_OF(self, 0, 0, 0, 4000, -777);
    def.position = (takt_vec){in_world((int64_t)self->corner.x - (int64_t)def.first_cell.x * def.tile_size.x + shift),
                              in_world((int64_t)self->corner.y - (int64_t)def.first_cell.y * def.tile_size.y - shift)};
    def.outside = one_in(self, 2) || self->features & STAGE_HILLS ? TAKT_SOLID : TAKT_RESPONSE_NONE;
    snprintf(name, sizeof name, "map%d", stage_between(self, 0, 1 << 30));
    takt_map map = takt_map_create(self->world, name, &def);
    CHECK(map.serial, "no map: %s", takt_status_text(takt_world_status(self->world)));
    (self->features & STAGE_HILLS ? give_hill_policies : give_policies)(self, map);
}

static void make_fixture(stage *self, takt_body_def *body) {
    body->kind = one_in(self, 2) ? TAKT_STATIC : TAKT_KINEMATIC;
    body->layer = (uint32_t)ONE_OF(self, 1, 1, 8);
    body->mask = (uint32_t)ONE_OF(self, -1, -1, -1, 2);
    body->response = some_response(self);
    body->size.x *= ONE_OF(self, 1, 2, 4);
    body->velocity.x /= 2;
    body->velocity.y /= 2;
    body->shapes = some_shapes(self, body->size);
}

static void make_walker(stage *self, takt_body_def *body) {
    body->size.x = body->size.x / ONE_OF(self, 1, 2, 5) + 2;
    body->size.y = body->size.y / 2 + 1;
    body->velocity.y /= 100;
    body->offset.y /= 10;
    body->mask |= 1;
    body->max_fall += body->max_fall < 30000 ? 50000 : 0;
    body->velocity.x = stage_between(self, -1000, 1000) * ONE_OF(self, 1, 20, 50, 50, 120, 700);
    body->on_hit_x = (takt_on_hit)ONE_OF(self, TAKT_KEEP, TAKT_BOUNCE, TAKT_BOUNCE);
    body->on_hit_y = (takt_on_hit)ONE_OF(self, TAKT_KEEP, TAKT_SLIDE, TAKT_SLIDE);
    body->gravity_scale = ONE_OF(self, 1000, 1000, 1000, 1000, 300, 0);
    body->max_slope = ONE_OF(self, 1000, 3000, 9000);
}

static void make_alike(const stage *self, takt_body_def *body) {
    takt_body_def like = takt_default_body();
    like.size = (takt_vec){self->cell.x * 3 / 4, self->cell.y * (self->seed % 2 ? 3 : 6) / 4};
    like.offset.y = self->seed % 4 ? 0 : -2000;
    like.velocity = body->velocity;
    like.layer = 2;
    like.mask = self->features & STAGE_PAIRS ? 15 : 9;
    like.on_hit_x = TAKT_BOUNCE;
    like.on_hit_y = (takt_on_hit)(self->seed / 7 % 3);
    *body = like;
}

static void attach_body(stage *self, takt_actor actor) {
    takt_body_def body = takt_default_body();
    body.size.x = some_size(self, self->cell.x);
    body.size.y = some_size(self, self->cell.y);
    body.velocity.x = some_speed(self);
    body.velocity.y = some_speed(self);
    if (one_in(self, 3)) body.offset.x = ONE_OF(self, -4000, 2000, 33333);
    if (one_in(self, 3)) body.offset.y = ONE_OF(self, -40000, 2000, 1);
    if (one_in(self, 6)) body.response = some_response(self);
    body.layer = (uint32_t)ONE_OF(self, 2, 2, 4, 6);
    body.mask = some_mask(self);
    body.on_hit_x = (takt_on_hit)stage_between(self, TAKT_SLIDE, TAKT_BOUNCE);
    body.on_hit_y = (takt_on_hit)stage_between(self, TAKT_SLIDE, TAKT_BOUNCE);
    if (!self->plain) body.gravity_scale = ONE_OF(self, 1000, 1000, 1000, 0, -1000, 333, 2500);
    if (one_in(self, 3)) body.max_fall = ONE_OF(self, 0, 30000, 200000);
    body.mass = ONE_OF(self, 1000, 1000, 1, 3000);
    body.max_slope = ONE_OF(self, 1000, 1000, 0, 500, 3000);
    if (self->features & STAGE_HILLS && !one_in(self, 8)) make_walker(self, &body);
    if (self->features & STAGE_CIRCLES && one_in(self, 2)) body.radius = body.size.x / 2;
    if (self->alike && (takt_world_tick(self->world) == 0 || !one_in(self, 4))) make_alike(self, &body);
    if (self->features & STAGE_FIXTURES && one_in(self, 3)) make_fixture(self, &body);
    ASSERT_OK(takt_body_attach(self->world, actor, &body));
    self->attached[actor.slot] = true;
}

static void add_body(stage *self) { attach_body(self, takt_actor_create(self->world, NULL, stage_point(self))); }

/* Each gives the null id if it finds none. */
static takt_map some_map(stage *self) {
    takt_map map = takt_map_next(self->world, (takt_map){0});
    while (one_in(self, 2) && takt_map_next(self->world, map).serial) map = takt_map_next(self->world, map);
    return map;
}

static takt_actor some_actor(stage *self) {
    takt_actor actor = takt_actor_next(self->world, (takt_actor){0});
    for (int32_t skip = stage_between(self, 0, self->features & STAGE_CROWD ? CROWD : 15); skip > 0; skip--)
        actor = takt_actor_next(self->world, actor);
    return actor;
}

static void write_number(stage *self, takt_path path, int64_t number) {
    ASSERT_OK(takt_write(self->world, path, takt_number(number)));
}

static void toggle(stage *self, takt_path path) {
    ASSERT_OK(takt_write(self->world, path, takt_bool(!number_at(self->world, path))));
}

/* Mostly beside a body, where it matters. */
static void edit_cell(stage *self, takt_map map) {
    takt_vec point = stage_point(self);
    takt_cell cell;
    takt_actor_position(self->world, some_actor(self), &point);
    point.x = in_world((int64_t)point.x + stage_between(self, -2 * self->cell.x, 3 * self->cell.x));
    point.y = in_world((int64_t)point.y + stage_between(self, -2 * self->cell.y, 3 * self->cell.y));
    if (takt_map_cell_at(self->world, map, point, &cell) != TAKT_OK) return;
    takt_policy_def policy = some_policy(self);
    if (self->plain || !one_in(self, 3))
        ASSERT_OK(takt_map_set(self->world, map, cell, one_in(self, 2) ? TAKT_NO_TILE : some_tile(self)));
    else
        ASSERT_OK(takt_map_set_override(self->world, map, cell, one_in(self, 3) ? NULL : &policy));
}

static void change_map(stage *self, takt_map map) {
    takt_world *world = self->world;
    switch (stage_between(self, 0, 23)) {
    case 0: toggle(self, takt_map_path(map, TAKT_FIELD_MAP_ENABLED)); break;
    case 1: toggle(self, takt_map_path(map, TAKT_FIELD_MAP_COLLISION_ENABLED)); break;
    case 2: toggle(self, takt_map_path(map, TAKT_FIELD_MAP_VISIBLE)); break;
    case 3: ASSERT_OK(takt_add(world, takt_map_path(map, TAKT_FIELD_MAP_X), ONE_OF(self, 1, -8000))); break;
    case 4: ASSERT_OK(takt_add(world, takt_map_path(map, TAKT_FIELD_MAP_Y), ONE_OF(self, -1, 3000))); break;
    case 5: ASSERT_OK(takt_map_fill(world, map, one_in(self, 2) ? TAKT_NO_TILE : some_tile(self))); break;
    case 6: give_policies(self, map); break;
    case 7: ASSERT_OK(takt_map_set_policy(world, map, stage_between(self, 0, TILES - 1), NULL)); break;
    case 8: ASSERT_OK(takt_map_destroy(world, map)); break;
    case 9:
        ASSERT_OK(takt_write(world, takt_map_path(map, TAKT_FIELD_MAP_OUTSIDE),
                             takt_text(world, one_in(self, 2) ? "solid" : "none")));
        break;
    default:
        for (int32_t edits = ONE_OF(self, 1, 1, 2, 9); edits > 0; edits--) edit_cell(self, map);
    }
}

static void place(stage *self, takt_actor actor, int axis) {
    takt_vec point = stage_point(self);
    write_number(self, takt_actor_path(actor, axis ? TAKT_FIELD_Y : TAKT_FIELD_X), axis ? point.y : point.x);
    self->placed[actor.slot][axis] = true;
}

static void change_kind(stage *self, takt_actor actor, const takt_body_def *body) {
    static const char *const kinds[] = {"static", "kinematic", "dynamic"};
    if (!(self->features & STAGE_FIXTURES)) return;
    takt_value kind = takt_text(self->world, kinds[stage_between(self, 0, body->shapes ? 1 : 2)]);
    ASSERT_OK(takt_write(self->world, takt_actor_path(actor, TAKT_FIELD_KIND), kind));
}

static void change_body(stage *self, takt_actor actor) {
    takt_body_def body;
    bool has_body = takt_body_get(self->world, actor, &body) == TAKT_OK;
    switch (has_body ? stage_between(self, 0, 19) : 0) {
    case 0: attach_body(self, actor); break;
    case 1: ASSERT_OK(takt_body_detach(self->world, actor)); break;
    case 2: ASSERT_OK(takt_actor_destroy(self->world, actor)); break;
    case 3: place(self, actor, 0); break;
    case 4: place(self, actor, 1); break;
    case 5: toggle(self, takt_actor_path(actor, TAKT_FIELD_DROP_THROUGH)); break;
    case 6: write_number(self, takt_actor_path(actor, TAKT_FIELD_WIDTH), some_size(self, self->cell.x)); break;
    case 7: write_number(self, takt_actor_path(actor, TAKT_FIELD_OFFSET_Y), ONE_OF(self, 0, 500)); break;
    case 8: write_number(self, takt_actor_path(actor, TAKT_FIELD_MASK), (int64_t)some_mask(self) * TAKT_ONE); break;
    case 9: write_number(self, takt_actor_path(actor, TAKT_FIELD_GRAVITY_SCALE), ONE_OF(self, 1000, -500)); break;
    case 10: write_number(self, takt_actor_path(actor, TAKT_FIELD_MAX_FALL), ONE_OF(self, 10, 90000)); break;
    case 11: change_kind(self, actor, &body); break;
    default: write_number(self, takt_actor_path(actor, ONE_OF(self, TAKT_FIELD_VX, TAKT_FIELD_VY)), some_speed(self));
    }
}

static void change_gravity(stage *self) {
    write_number(self, takt_world_path(TAKT_FIELD_GRAVITY_X), ONE_OF(self, 0, 0, 0, 0, 0, 600000, -90001));
    write_number(self, takt_world_path(TAKT_FIELD_GRAVITY_Y), ONE_OF(self, 0, 0, 900000, 900000, 100, -600000));
}

/* As a control does: every tick, and mostly to the speed of the last. */
static void steer(stage *self) {
    int32_t phase = takt_world_tick(self->world) / 16;
    for (takt_actor actor = {0}; (actor = takt_actor_next(self->world, actor)).serial;) {
        takt_vec velocity;
        if (actor.serial % 3 == 0 || takt_body_velocity(self->world, actor, &velocity) != TAKT_OK) continue;
        velocity.x = ((phase + actor.serial) % 5 - 2) * 70000;
        if (one_in(self, 30)) velocity.y = ONE_OF(self, -250000, -10, 0);
        ASSERT_OK(takt_body_set_velocity(self->world, actor, velocity));
    }
}

static void define_cutscenes(stage *self) {
    static const char *const except[] = {"actor_2", "actor_5"};
    const takt_step steps[] = {{TAKT_STEP_MOVE, .seconds = 100, .actor = "actor_3", .to = stage_point(self)},
                               {TAKT_STEP_WAIT, .seconds = 50}};
    ASSERT_OK(
        takt_cutscene_define(self->world, "frozen", &(takt_cutscene_def){steps, 2, TAKT_PAUSES_WORLD, except, 2}));
    ASSERT_OK(takt_cutscene_define(self->world, "live", &(takt_cutscene_def){steps, 1, .pauses = TAKT_PAUSES_NOTHING}));
}

static void change_once(stage *self) {
    int32_t pick = stage_between(self, 0, 39);
    takt_map map = some_map(self);
    takt_actor actor = some_actor(self);
    if (pick == 0)
        change_gravity(self);
    else if (pick == 1 && (!map.serial || one_in(self, 3)))
        add_map(self);
    else if (pick == 2 && self->features & STAGE_CUTSCENES && takt_actor_find(self->world, "actor_3").serial)
        ASSERT_OK(takt_cutscene_play(self->world, one_in(self, 3) ? "live" : "frozen"));
    else if (pick < 6)
        add_body(self);
    else if (pick < 20 && map.serial)
        change_map(self, map);
    else if (actor.serial)
        change_body(self, actor);
}

void stage_change(stage *self, uint32_t variant) {
    self->random.state = (uint64_t)self->seed << 32 | variant << 24 | (uint32_t)(takt_world_tick(self->world) + 1);
    self->random.state = takt_random_next(&self->random);
    if (self->features & STAGE_STEERING) steer(self);
    if (!one_in(self, self->calm)) return;
    for (int32_t changes = ONE_OF(self, 1, 1, 2, 6); changes > 0; changes--) change_once(self);
}

static void lay_out(stage *self) {
    int32_t side = self->features & STAGE_CROWD ? MOST_SIDE : ONE_OF(self, 6, 12, 12, 20, 70);
    self->cell.x = ONE_OF(self, 16000, 16000, 32000, 8000, 10500);
    self->cell.y = one_in(self, 2) ? self->cell.x : ONE_OF(self, 24000, 8000, 7001);
    self->extent = (takt_vec){side * self->cell.x, side * self->cell.y};
    self->corner.x = ONE_OF(self, 0, 0, -96000, 123456, -5000000, TAKT_WORLD_LIMIT - self->extent.x / 2);
    self->corner.y = ONE_OF(self, 0, 0, -96000, 48000, 777, 7000000, -TAKT_WORLD_LIMIT);
    self->alike = self->seed % 7 == 3 && !(self->features & STAGE_HILLS);
    self->calm = (uint32_t)ONE_OF(self, 1, 3, 10, 50);
    if (self->features & STAGE_HILLS) self->calm *= 4;
    if (self->features & STAGE_HILLS && !one_in(self, 8)) self->corner = (takt_vec){-96000, 777};
    self->plain = one_in(self, 3);
}

stage *stage_open(uint32_t seed, unsigned features, takt_simd simd, takt_tile_search search) {
    stage *self = calloc(1, sizeof *self);
    takt_world_def def = takt_default_world();
    CHECK(self, "no memory");
    self->random.state = self->seed = seed;
    self->features = features;
    def.simd = simd;
    def.tile_search = search;
    ASSERT_OK(takt_world_create(&def, &self->world));
    lay_out(self);
    if (features & STAGE_HILLS)
        write_number(self, takt_world_path(TAKT_FIELD_GRAVITY_Y), 900000);
    else
        change_gravity(self);
    for (int32_t maps = features & STAGE_HILLS ? 1 : ONE_OF(self, 1, 1, 1, 2, 3); maps > 0; maps--) add_map(self);
    for (int32_t bodies = features & STAGE_CROWD ? CROWD : ONE_OF(self, 3, 12, 40); bodies > 0; bodies--)
        add_body(self);
    if (features & STAGE_CUTSCENES) define_cutscenes(self);
    return self;
}

void stage_close(stage *self) {
    takt_world_destroy(self->world);
    free(self);
}
