/* The tick: a step through its phases, the commit that seals it, and its events. */
#include "world/animation.h"
#include "world/scene.h"
#include "world/scripting.h"

static void run_host_logic(takt_world *world) {
    if (world->host.on_tick) tk_world_fail(world, world->host.on_tick(world, world->host.user));
}

static void end_phase(takt_world *world, takt_phase phase) {
    if (world->phase_ended) world->phase_ended(phase, world->phase_user);
}

static void run_phases(takt_world *world) {
    tk_world_run_cutscenes(world);
    end_phase(world, TAKT_PHASE_CUTSCENES);

    tk_world_tick_fx(world);
    end_phase(world, TAKT_PHASE_FX);

    tk_world_run_controls(world);
    tk_world_run_tick_rules(world);
    run_host_logic(world);
    end_phase(world, TAKT_PHASE_LOGIC);

    tk_world_pause_bodies(world);
    tk_bodies_move(&world->collision, tk_world_needs_stays(world));
    end_phase(world, TAKT_PHASE_BODIES);

    tk_bodies_report(&world->collision);
    end_phase(world, TAKT_PHASE_CONTACTS);

    tk_world_handle_events(world);
    end_phase(world, TAKT_PHASE_RULES);

    tk_world_move_camera(world);
    tk_world_collect_view(world);
    end_phase(world, TAKT_PHASE_VIEW);
}

static takt_status begin_work(takt_world *world) {
    if (!world) return TAKT_ERR_ARGUMENT;
    if (world->busy) return TAKT_ERR_BUSY;
    if (world->state.columns.spoiled) return world->state.columns.spoiled;
    world->busy = true;
    world->failure = TAKT_OK;
    world->script.fault = 0;
    return TAKT_OK;
}

static takt_status end_work(takt_world *world) {
    world->busy = false;
    return world->state.columns.spoiled ? world->state.columns.spoiled : world->failure;
}

static void finish_tick(takt_world *world) {
    while (tk_world_run_cue(world)) continue;
}

static void begin_tick(takt_world *world) {
    tk_state *state = &world->state;
    tk_put(&state->columns, TK_TICK, 0, tk_tick(state) + 1);
    tk_cues_begin_tick(&state->columns);
    tk_events_turn(&state->memory, &state->events);
    tk_roster_sweep(state, TAKT_OWNER_ACTOR);
    tk_roster_sweep(state, TAKT_OWNER_MAP);
    world->lists.top = (tk_arena_mark){0};
}

takt_status takt_world_step(takt_world *world) {
    if (takt_world_tick(world) == TAKT_MAX_TICKS) return TAKT_ERR_LIMIT;
    takt_status status = begin_work(world);
    if (status != TAKT_OK) return status;
    finish_tick(world);
    begin_tick(world);
    run_phases(world);
    world->state.events.seen = world->state.events.all.count;
    return end_work(world);
}

takt_status takt_world_settle(takt_world *world) {
    takt_status status = begin_work(world);
    if (status != TAKT_OK) return status;
    tk_world_handle_events(world);
    return end_work(world);
}

takt_status takt_script_next_cue(takt_world *world, takt_expr *cue) {
    if (!cue) return TAKT_ERR_ARGUMENT;
    *cue = 0;
    takt_status status = begin_work(world);
    if (status != TAKT_OK) return status;
    *cue = tk_world_run_cue(world);
    return end_work(world);
}

takt_status takt_world_commit(takt_world *world) {
    takt_status status = begin_work(world);
    if (status != TAKT_OK) return status;
    finish_tick(world);
    tk_world_update_poses(world);
    tk_collision_catch_up(&world->collision);
    world->state.columns.written = false;
    return end_work(world);
}

takt_status tk_check_sealed(const takt_world *world) {
    if (!world) return TAKT_ERR_ARGUMENT;
    if (world->busy) return TAKT_ERR_BUSY;
    if (world->state.columns.spoiled) return world->state.columns.spoiled;
    return world->state.columns.written ? TAKT_ERR_UNSEALED : TAKT_OK;
}

const char *takt_phase_name(takt_phase phase) {
    static const char *const names[TAKT_PHASE_COUNT] = {"cutscenes", "fx",    "logic", "bodies",
                                                        "contacts",  "rules", "view"};
    return (unsigned)phase < TAKT_PHASE_COUNT ? names[phase] : NULL;
}

takt_status takt_world_watch_phases(takt_world *world, void (*ended)(takt_phase phase, void *user), void *user) {
    if (!world) return TAKT_ERR_ARGUMENT;
    world->phase_ended = ended;
    world->phase_user = user;
    return TAKT_OK;
}

takt_events takt_world_events(takt_world *world) {
    if (!world) return (takt_events){0};
    tk_events *events = &world->state.events;
    events->seen = events->all.count;
    return (takt_events){events->all.items, events->all.count};
}

takt_events takt_world_tick_events(const takt_world *world) {
    const tk_events *events = world ? &world->state.events : NULL;
    if (!events || !events->all.items) return (takt_events){0};
    return (takt_events){events->all.items + events->first, events->all.count - events->first};
}
