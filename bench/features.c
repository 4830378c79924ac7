/* A crowd with one feature each: features FEATURE - BODIES TICKS prints the nanoseconds for each body and whole tick.
 * The map is of rooms with doors and pillars, with 100 cells for each body. A run is right if its first ticks give
 * the hashes of the reference path. */
#include "support/bench.h"

#include <stdlib.h>

enum { GROUND, WALL, WATER, LEDGE };
enum { ROOM = 12, CHECKED_TICKS = 20, WALLS = 1, CROWD = 2, THINGS = 4 };

typedef struct run run;

typedef struct feature {
    const char *name;
    void (*shape_body)(run *state, takt_body_def *body);
    void (*furnish)(run *state);
    void (*before_tick)(run *state);
    takt_vec cell;
    bool falls, floods, ledges;
} feature;

struct run {
    const feature *kind;
    takt_world *world;
    takt_random random;
    takt_map map, other_map;
    takt_vec cell;
    int32_t side, count;
    takt_actor *actors;
};

static int32_t between(run *state, int32_t low, int32_t high) {
    return low + (int32_t)takt_random_below(&state->random, (uint32_t)(high - low + 1));
}

static takt_vec any_speed(run *state, int32_t top) {
    takt_num x = between(state, -top * TAKT_ONE, top * TAKT_ONE);
    return (takt_vec){x, between(state, -top * TAKT_ONE, top * TAKT_ONE)};
}

static bool read_rooms(int32_t y, int32_t *tiles, void *user) {
    run *state = user;
    for (int32_t x = 0; x < state->side; x++) {
        bool wall = (x % ROOM == 0 && y % ROOM < ROOM - 3) || (y % ROOM == 0 && x % ROOM > 2);
        int32_t chance = between(state, 0, 99);
        tiles[x] = wall || (chance == 0 && y % ROOM > 6) ? WALL : GROUND;
        if (state->kind->floods && !wall && x % ROOM > 6 && y % ROOM > 5) tiles[x] = WATER;
        if (state->kind->ledges && y % ROOM == 6 && !wall) tiles[x] = LEDGE;
    }
    return true;
}

static bool read_sparse(int32_t y, int32_t *tiles, void *user) {
    run *state = user;
    for (int32_t x = 0; x < state->side; x++) tiles[x] = y % ROOM > 6 && between(state, 0, 199) == 0 ? WALL : GROUND;
    return true;
}

static takt_map add_map(run *state, const char *name, takt_matrix cells, bool collides) {
    takt_map_def def = takt_default_map();
    def.cells = cells;
    def.tile_size = state->cell;
    takt_map map = takt_map_create(state->world, name, &def);
    takt_policy_def policy = takt_default_policy();
    bench_try(collides ? takt_map_set_policy(state->world, map, WALL, &policy) : takt_world_status(state->world));
    return map;
}

static void add_rooms(run *state) {
    takt_policy_def water = takt_default_policy(), ledge = takt_default_policy();
    water.response = TAKT_TRIGGER;
    ledge.response = TAKT_ONE_WAY;
    state->map =
        add_map(state, "rooms", (takt_matrix){state->side, state->side, .read_row = read_rooms, .user = state}, true);
    bench_try(takt_set(state->world, "maps.rooms.outside", takt_text(state->world, "solid")));
    if (state->kind->floods) bench_try(takt_map_set_policy(state->world, state->map, WATER, &water));
    if (state->kind->ledges) bench_try(takt_map_set_policy(state->world, state->map, LEDGE, &ledge));
}

/* In the upper part of a room, which has no pillars. */
static takt_actor add_body(run *state, const takt_body_def *body) {
    takt_num x = between(state, 0, state->side / ROOM - 1) * ROOM + 1,
             y = between(state, 0, state->side / ROOM - 1) * ROOM + 1;
    x = x * state->cell.x + between(state, 0, 6 * state->cell.x);
    y = y * state->cell.y + between(state, 0, state->cell.y);
    takt_actor actor = takt_actor_create(state->world, NULL, (takt_vec){x, y});
    bench_try(takt_body_attach(state->world, actor, body));
    return actor;
}

static takt_actor add_walker(run *state) {
    takt_body_def body = takt_default_body();
    body.size = takt_vec_units(12, 12);
    body.velocity = any_speed(state, 120);
    body.layer = CROWD;
    body.mask = WALLS | THINGS;
    body.on_hit_x = TAKT_BOUNCE;
    body.on_hit_y = state->kind->falls ? TAKT_SLIDE : TAKT_BOUNCE;
    if (state->kind->shape_body) state->kind->shape_body(state, &body);
    return add_body(state, &body);
}

static void mixed_size(run *state, takt_body_def *body) {
    body->size.x = between(state, 2 * TAKT_ONE, 46 * TAKT_ONE);
    body->size.y = between(state, 2 * TAKT_ONE, 46 * TAKT_ONE);
}

static void fast(run *state, takt_body_def *body) { body->velocity = any_speed(state, 1200); }
static void circle(run *state, takt_body_def *body) { (void)state, body->radius = 6 * TAKT_ONE; }
static void pressing(run *state, takt_body_def *body) { (void)state, body->on_hit_x = body->on_hit_y = TAKT_KEEP; }
static void meeting(run *state, takt_body_def *body) { (void)state, body->mask |= CROWD; }
static void meeting_mixed(run *state, takt_body_def *body) { meeting(state, body), mixed_size(state, body); }

static void add_layers(run *state) {
    for (char name[] = "layer_1"; name[6] <= '7'; name[6]++)
        add_map(state, name, (takt_matrix){state->side, state->side, .read_row = read_sparse, .user = state},
                name[6] <= '3');
}

static void add_things(run *state, takt_body_def body, int32_t count) {
    body.layer = THINGS;
    for (int32_t i = 0; i < count; i++) add_body(state, &body);
}

static void add_coins(run *state) {
    takt_body_def coin = takt_default_body();
    coin.kind = TAKT_STATIC;
    coin.response = TAKT_TRIGGER;
    add_things(state, coin, state->count);
}

static void add_lifts(run *state) {
    takt_body_def lift = takt_default_body();
    lift.kind = TAKT_KINEMATIC;
    lift.size = takt_vec_units(48, 8);
    lift.velocity = takt_vec_units(6, 0);
    add_things(state, lift, state->count / 100);
}

static void add_player(run *state) {
    takt_body_def player = takt_default_body();
    player.velocity = any_speed(state, 120);
    add_things(state, player, 1);
}

static void add_raft(run *state) { state->other_map = add_map(state, "raft", (takt_matrix){4, 4, .fill = WALL}, true); }
static void use_rectangles(run *state) { bench_try(takt_world_set_tile_search(state->world, TAKT_SEARCH_RECTANGLES)); }
static void want_stays(run *state) { bench_try(takt_world_want_stays(state->world, true)); }

static void move_raft(run *state) {
    bench_try(takt_add(state->world, takt_map_path(state->other_map, TAKT_FIELD_MAP_X), 500));
}

static void replace_some(run *state) {
    for (int32_t i = 0; i < state->count / 100; i++) {
        takt_actor *actor = &state->actors[between(state, 0, state->count - 1)];
        bench_try(takt_actor_destroy(state->world, *actor));
        *actor = add_walker(state);
    }
}

static void steer_all(run *state) {
    for (int32_t i = 0; i < state->count; i++) {
        takt_vec velocity = {0, 0};
        bench_try(takt_body_velocity(state->world, state->actors[i], &velocity));
        velocity = (takt_vec){velocity.x - velocity.y / 128, velocity.y + velocity.x / 128};
        bench_try(takt_body_set_velocity(state->world, state->actors[i], velocity));
    }
}

static const feature features[] = {
    {.name = "plain"},
    {.name = "cells", .cell = {32 * TAKT_ONE, 24 * TAKT_ONE}},
    {.name = "sizes", .shape_body = mixed_size},
    {.name = "fast", .shape_body = fast},
    {.name = "circles", .shape_body = circle},
    {.name = "pressing", .shape_body = pressing},
    {.name = "triggers", .floods = true},
    {.name = "layers", .furnish = add_layers},
    {.name = "coins", .furnish = add_coins},
    {.name = "lifts", .furnish = add_lifts},
    {.name = "player", .furnish = add_player},
    {.name = "raft", .furnish = add_raft, .before_tick = move_raft},
    {.name = "spawning", .before_tick = replace_some},
    {.name = "steering", .before_tick = steer_all},
    {.name = "rectangles", .furnish = use_rectangles},
    {.name = "stays", .furnish = want_stays},
    {.name = "pairs", .shape_body = meeting},
    {.name = "pair-sizes", .shape_body = meeting_mixed},
    {.name = "falling", .falls = true},
    {.name = "ledges", .falls = true, .ledges = true},
    {.name = "rolling", .shape_body = circle, .falls = true},
};

static run begin(const bench_job *job) {
    run state = {.random = {7}, .count = job->count, .side = ROOM};
    for (size_t i = 0; i < sizeof features / sizeof *features; i++)
        if (bench_job_is(job, features[i].name)) state.kind = &features[i];
    if (!state.kind) bench_fail("there is no such feature");
    while (state.side * state.side < 100 * job->count) state.side += ROOM;
    state.world = bench_world(takt_vec_units(0, state.kind->falls ? 600 : 0));
    state.cell = state.kind->cell.x ? state.kind->cell : takt_vec_units(16, 16);
    add_rooms(&state);
    if (state.kind->furnish) state.kind->furnish(&state);
    state.actors = bench_allocate((size_t)job->count, sizeof *state.actors);
    for (int32_t i = 0; i < job->count; i++) state.actors[i] = add_walker(&state);
    bench_seal(state.world);
    return state;
}

static uint64_t tick(run *state) {
    if (state->kind->before_tick) state->kind->before_tick(state);
    return bench_tick(state->world);
}

static void end(run *state) {
    free(state->actors);
    takt_world_destroy(state->world);
}

int main(int argc, char **argv) {
    bench_job job = bench_read_job(argc, argv);
    run timed = begin(&job), reference = begin(&job);
    bench_watch watch = {0};
    bench_try(takt_world_set_simd(reference.world, TAKT_SIMD_REFERENCE));
    for (int i = 0; i < CHECKED_TICKS; i++)
        if (tick(&timed) != tick(&reference)) bench_fail("a hash differs from the reference path's");
    end(&reference);
    for (int32_t i = 0; i < job.ticks; i++) {
        bench_start(&watch);
        tick(&timed);
        bench_stop(&watch);
    }
    end(&timed);
    return bench_report(&job, &watch);
}
