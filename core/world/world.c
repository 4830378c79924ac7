/* Making and ending a world, and its options. */
#include "world/world.h"
#include "world/scene.h"

takt_world_def takt_default_world(void) {
    return (takt_world_def){.simd = TAKT_SIMD_AVX512, .allocator = tk_default_allocator()};
}

static takt_status set_up(takt_world *world, const takt_world_def *def) {
    tk_state *state = &world->state;
    const tk_assignment gravity[] = {{TAKT_FIELD_GRAVITY_X, def->gravity.x}, {TAKT_FIELD_GRAVITY_Y, def->gravity.y}};
    takt_status status = tk_assign(&state->columns, 0, gravity, TK_COUNT(gravity));
    if (status != TAKT_OK) return status;
    if (!tk_intern_field_words(&state->atoms) || !tk_reserve(&state->columns, TK_TICK, 1)) return TAKT_ERR_MEMORY;
    if (!tk_script_init(&world->script, state)) return TAKT_ERR_MEMORY;
    status = takt_world_set_tile_search(world, def->tile_search);
    return status == TAKT_OK ? takt_world_set_simd(world, def->simd) : status;
}

takt_status takt_world_create(const takt_world_def *def, takt_world **world) {
    takt_world_def given = def ? *def : takt_default_world();
    if (!world) return TAKT_ERR_ARGUMENT;
    *world = NULL;
    if (given.host.state_size > 0 && !given.host.state) return TAKT_ERR_ARGUMENT;
    tk_memory memory = {.allocator = given.allocator.resize ? given.allocator : tk_default_allocator()};
    takt_world *made = tk_alloc_zeroed(&memory, 1, sizeof *made);
    if (!made) return TAKT_ERR_MEMORY;
    made->host = given.host;
    made->seed = given.seed;
    made->state.memory = memory;
    made->state.atoms.memory = &made->state.memory;
    made->maps.state = made->collision.state = &made->state;
    made->collision.maps = &made->maps;
    made->controls.collision = &made->collision;
    tk_world_set_stage(made);
    tk_columns_init(&made->state.columns, &made->state.memory);
    takt_status status = set_up(made, &given);
    if (status == TAKT_OK)
        *world = made;
    else
        takt_world_destroy(made);
    return status;
}

takt_status takt_world_destroy(takt_world *world) {
    if (!world) return TAKT_OK;
    if (world->busy) return TAKT_ERR_BUSY;
    tk_state *state = &world->state;
    while (world->rings) takt_ring_destroy(world->rings);
    while (world->snapshots) takt_snapshot_destroy(world->snapshots);
    tk_script_free(&world->script);
    TK_RELEASE(&state->memory, &world->controls.pads);
    tk_cutscenes_free(&world->cutscenes);
    tk_fx_free(&state->memory, &world->fx);
    tk_drawing_free(&state->memory, &world->drawing);
    tk_collision_free(&world->collision);
    tk_maps_free(&world->maps);
    tk_arena_free(&state->memory, &world->lists);
    TK_RELEASE(&state->memory, &state->sort_space);
    tk_events_free(&state->memory, &state->events);
    tk_columns_free(&state->columns);
    tk_atoms_free(&state->atoms);
    tk_memory memory = state->memory;
    tk_free(&memory, world, 1, sizeof *world);
    return TAKT_OK;
}

takt_status takt_world_status(const takt_world *world) { return world ? world->status : TAKT_ERR_ARGUMENT; }

int32_t takt_world_tick(const takt_world *world) { return world ? tk_tick(&world->state) : 0; }

size_t takt_world_memory(const takt_world *world) { return world ? world->state.memory.bytes : 0; }

takt_status takt_world_want_stays(takt_world *world, bool wanted) {
    if (!world) return TAKT_ERR_ARGUMENT;
    world->wants_stays = wanted;
    return TAKT_OK;
}

takt_status takt_world_set_simd(takt_world *world, takt_simd best) {
    if (!world || (unsigned)best > TAKT_SIMD_AVX512) return TAKT_ERR_ARGUMENT;
    world->state.simd = tk_best_simd(best);
    world->state.hasher = tk_hasher_for(world->state.simd);
    return TAKT_OK;
}

takt_status takt_world_set_tile_search(takt_world *world, takt_tile_search search) {
    if (!world || (unsigned)search > TAKT_SEARCH_RECTANGLES) return TAKT_ERR_ARGUMENT;
    world->collision.search = search;
    return TAKT_OK;
}

takt_simd takt_world_simd(const takt_world *world) { return world ? world->state.simd : TAKT_SIMD_REFERENCE; }
