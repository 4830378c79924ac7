/* Bodies on a map: bodies WORKLOAD MAP BODIES TICKS prints the nanoseconds for each body and whole tick. */
#include "support/level.h"

#include <stdlib.h>

enum { GRAVITY = 600 * TAKT_ONE, EDITS_PER_TICK = 1000, LANDING_TICKS = 400, RING = 8 };

typedef struct run run;

typedef struct workload {
    const char *name;
    void (*tick)(run *state); /* times what it is there to measure */
    bool falls, rests, meets, saves;
} workload;

struct run {
    const workload *kind;
    bench_job job;
    level place;
    takt_world *world;
    takt_actor *actors;
    takt_vec *starts;
    uint8_t *tiles;
    takt_snapshot *ring[RING];
    bench_watch watch;
};

static void whole_tick(run *state) {
    bench_start(&state->watch);
    bench_tick(state->world);
    bench_stop(&state->watch);
}

/* The edits are worked out on a copy of the map, since reading the world's would bring its cells into the cache. */
static void edit_and_tick(run *state) {
    takt_cell cells[EDITS_PER_TICK];
    int32_t tiles[EDITS_PER_TICK];
    for (int i = 0; i < EDITS_PER_TICK; i++) {
        cells[i] = level_random_cell(&state->place);
        uint8_t *tile = &state->tiles[(size_t)cells[i].y * (size_t)state->place.width + (size_t)cells[i].x];
        tiles[i] = *tile = *tile == LEVEL_WALL ? LEVEL_GROUND : LEVEL_WALL;
    }
    bench_start(&state->watch);
    for (int i = 0; i < EDITS_PER_TICK; i++)
        bench_try(takt_map_set(state->world, state->place.map, cells[i], tiles[i]));
    bench_tick(state->world);
    bench_stop(&state->watch);
}

/* Saves into a ring, plays a tick, restores and plays it again. Only the save and the restore are timed. */
static void save_and_restore(run *state) {
    takt_snapshot *snapshot = state->ring[takt_world_tick(state->world) % RING];
    bench_start(&state->watch);
    bench_try(takt_world_save(state->world, snapshot));
    bench_stop(&state->watch);
    uint64_t first = bench_tick(state->world);

    bench_start(&state->watch);
    bench_try(takt_world_restore(state->world, snapshot));
    bench_stop(&state->watch);
    if (bench_tick(state->world) != first) bench_fail("a tick came out differently after a restore");
}

/* The same with both ticks timed too, which shows any work that a restore leaves to the next tick. */
static void roll_back(run *state) {
    bench_watch whole = state->watch;
    bench_start(&whole);
    save_and_restore(state);
    bench_stop(&whole);
    state->watch = whole;
}

static const workload workloads[] = {
    {.name = "crowd", .tick = whole_tick},
    {.name = "runners", .tick = whole_tick, .falls = true},
    {.name = "rest", .tick = whole_tick, .falls = true, .rests = true},
    {.name = "swarm", .tick = whole_tick, .meets = true},
    {.name = "demolition", .tick = edit_and_tick},
    {.name = "snapshot", .tick = save_and_restore, .saves = true},
    {.name = "rollback", .tick = roll_back, .saves = true},
};

static const workload *find_workload(const bench_job *job) {
    for (size_t i = 0; i < sizeof workloads / sizeof *workloads; i++)
        if (bench_job_is(job, workloads[i].name)) return &workloads[i];
    bench_fail("there is no such workload");
}

static void add_bodies(run *state) {
    takt_body_def body = takt_default_body();
    body.size = (takt_vec){LEVEL_BODY, LEVEL_BODY};
    body.layer = 2;
    body.mask = state->kind->meets ? 3 : 1;
    body.on_hit_x = TAKT_BOUNCE;
    body.on_hit_y = state->kind->falls ? TAKT_SLIDE : TAKT_BOUNCE;
    if (state->kind->falls) body.max_fall = GRAVITY;

    state->actors = bench_allocate((size_t)state->job.count, sizeof *state->actors);
    state->starts = bench_allocate((size_t)state->job.count, sizeof *state->starts);
    for (int32_t i = 0; i < state->job.count; i++) {
        level_start start = level_random_start(&state->place);
        if (!state->kind->rests) body.velocity = start.velocity;
        state->starts[i] = start.position;
        state->actors[i] = takt_actor_create(state->world, NULL, start.position);
        bench_try(takt_body_attach(state->world, state->actors[i], &body));
    }
}

static void copy_tiles(run *state) {
    uint8_t *next = state->tiles = bench_allocate((size_t)state->place.width, (size_t)state->place.height);
    for (takt_cell cell = {0, 0}; cell.y < state->place.height; cell.y++)
        for (cell.x = 0; cell.x < state->place.width; cell.x++) {
            int32_t tile = 0;
            bench_try(takt_map_get(state->world, state->place.map, cell, &tile));
            *next++ = (uint8_t)tile;
        }
}

/* Brings the world to the state in which the timed ticks find it. */
static void prepare(run *state) {
    if (state->kind->tick == edit_and_tick) copy_tiles(state);
    bench_seal(state->world);
    for (int tick = 0; state->kind->rests && tick < LANDING_TICKS; tick++) bench_tick(state->world);
    for (int i = 0; state->kind->saves && i < RING; i++) {
        bench_try(takt_snapshot_create(state->world, &state->ring[i]));
        bench_try(takt_world_save(state->world, state->ring[i]));
    }
}

/* Reading every tick's events would push the bodies out of the cache, so this plays some more ticks for it. */
static void check_events(const run *state) {
    size_t enters = 0, meetings = 0;
    for (int tick = 0; tick < 10; tick++) {
        bench_tick(state->world);
        takt_events events = takt_world_tick_events(state->world);
        for (size_t i = 0; i < events.count; i++) {
            enters += events.items[i].kind == TAKT_EVENT_TILE_ENTER;
            meetings += events.items[i].kind == TAKT_EVENT_CONTACT_ENTER;
        }
    }
    if (state->kind->rests && enters > 0) bench_fail("bodies at rest raised events");
    if (!state->kind->rests && enters == 0) bench_fail("no body met a wall");
    if (state->kind->meets != (meetings > 0)) bench_fail("bodies must meet in a swarm, and only there");
}

static bool reads_true(const run *state, takt_actor actor, takt_field field) {
    takt_value value;
    bench_try(takt_read(state->world, takt_actor_path(actor, field), &value));
    return value.number != 0;
}

static void check_bodies(const run *state) {
    int32_t moved = 0;
    for (int32_t i = 0; i < state->job.count; i++) {
        takt_actor actor = state->actors[i];
        takt_vec position;
        bench_try(takt_actor_position(state->world, actor, &position));
        moved += position.x != state->starts[i].x || position.y != state->starts[i].y;
        bool walled_in = state->kind->tick == edit_and_tick && reads_true(state, actor, TAKT_FIELD_STUCK);
        if (!walled_in && level_corners_in_walls(&state->place, position, LEVEL_BODY) > 0)
            bench_fail("a body ended in a wall");
        if (state->kind->rests && !reads_true(state, actor, TAKT_FIELD_GROUNDED)) bench_fail("a body has not landed");
    }
    if (moved < state->job.count - state->job.count / 100) bench_fail("too many bodies are where they started");
}

int main(int argc, char **argv) {
    run state = {.job = bench_read_job(argc, argv)};
    state.kind = find_workload(&state.job);
    state.place = level_load(state.job.map, (takt_vec){0, state.kind->falls ? GRAVITY : 0});
    state.world = state.place.world;
    add_bodies(&state);
    prepare(&state);

    for (int32_t tick = 0; tick < state.job.ticks; tick++) state.kind->tick(&state);

    check_bodies(&state);
    check_events(&state);
    free(state.actors);
    free(state.starts);
    free(state.tiles);
    takt_world_destroy(state.world);
    return bench_report(&state.job, &state.watch);
}
