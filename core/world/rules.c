/* Scripts in the tick: `tick` rules, handing out events, and cues. */
#include "world/scripting.h"
#include <string.h>

static takt_status run_host_test(takt_world *world, takt_name name, bool *holds) {
    for (const takt_host_test *test = world->host.tests; test && test->name; test++) {
        if (strcmp(test->name, takt_name_text(world, name)) != 0 || !test->holds) continue;
        *holds = test->holds(world, world->host.user);
        return TAKT_OK;
    }
    return TAKT_ERR_NO_FUNCTION;
}

tk_scope tk_world_scope(takt_world *world) {
    static const tk_script_port port = {tk_world_read, tk_world_normalize, run_host_test, tk_run_action};
    return (tk_scope){world, &port, &world->script.pool, &world->lists, .fault = &world->script.fault};
}

bool tk_world_needs_stays(const takt_world *world) {
    const tk_rules *rules = &world->script.rules;
    return world->wants_stays || (world->host.on_event && world->host.wants_stays) ||
           tk_rules_want(rules, TAKT_EVENT_TILE_STAY) || tk_rules_want(rules, TAKT_EVENT_CONTACT_STAY);
}

void tk_world_run_tick_rules(takt_world *world) {
    if (!tk_rules_want(&world->script.rules, TAKT_EVENT_TICK)) return;
    tk_scope scope = tk_world_scope(world);
    tk_world_fail(world, tk_rules_tick(&world->script.rules, &scope));
}

static void handle_next_event(takt_world *world, tk_scope *scope) {
    tk_events *events = &world->state.events;
    const takt_event *event = &events->all.items[events->handled++]; /* an outgrown array is kept */
    if (tk_rules_want(&world->script.rules, (takt_event_kind)event->kind))
        tk_world_fail(world, tk_rules_handle(&world->script.rules, scope, event));
    if (world->host.on_event && (!tk_is_stay(event) || world->host.wants_stays))
        tk_world_fail(world, world->host.on_event(world, event, world->host.user));
}

/* The events that were waiting, and those that they set off at first hand, are finite. What follows from those is
 * limited in proportion to them. Entering a scene counts for more, because it costs more. */
enum { CHAIN_ALLOWANCE = 250000, CHAIN_EVENTS_EACH = 4, SCENE_WEIGHT = 2500 };

static void handle_chains(takt_world *world, tk_scope *scope) {
    tk_events *events = &world->state.events;
    size_t start = events->all.count, scenes = 0;
    uint64_t allowed = CHAIN_ALLOWANCE + (uint64_t)CHAIN_EVENTS_EACH * (start - events->handled);
    while (events->handled < events->all.count) {
        scenes += events->handled >= start && events->all.items[events->handled].kind == TAKT_EVENT_SCENE_ENTER;
        if (events->all.count - start + scenes * SCENE_WEIGHT > allowed) {
            tk_world_fail(world, tk_blame(scope, world->script.rules.last_action, TAKT_ERR_ENDLESS));
            return;
        }
        handle_next_event(world, scope);
    }
}

void tk_world_handle_events(takt_world *world) {
    tk_events *events = &world->state.events;
    if (events->handled < events->all.count && (world->host.on_event || world->script.rules.all.count > 0)) {
        tk_scope scope = tk_world_scope(world);
        world->script.rules.last_action = 0;
        for (size_t waiting = events->all.count; events->handled < waiting;) handle_next_event(world, &scope);
        handle_chains(world, &scope);
    }
    events->handled = events->all.count;
}

takt_expr tk_world_run_cue(takt_world *world) {
    tk_world_handle_events(world);
    takt_expr cue = tk_cues_take(&world->script.cues, &world->script.pool);
    takt_expr action = cue ? tk_arg(&world->script.pool, cue, 2) : 0;
    if (!action) return cue;
    tk_scope scope = tk_world_scope(world);
    tk_world_fail(world, tk_run_action(&scope, action));
    tk_world_handle_events(world);
    return cue;
}

takt_status takt_emit(takt_world *world, const char *name) {
    if (!world || !name) return TAKT_ERR_ARGUMENT;
    takt_name id = takt_name_make(world, name);
    if (!id) return world->status;
    if (!tk_reserve_events(&world->state, 1)) return TAKT_ERR_MEMORY;
    tk_raise(&world->state, (takt_event){.kind = TAKT_EVENT_EMIT, .name = id});
    return TAKT_OK;
}
