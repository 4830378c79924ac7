/* The public calls for the fx registries, and the phase that ticks the world's own. */
#include "world/animation.h"

static takt_status run_effect(void *user, takt_name name, int32_t argument) {
    takt_world *world = user;
    const takt_host_action *action = tk_world_host_action(world, takt_name_text(world, name));
    return action ? action->run(world, takt_integer(argument), world->host.user) : TAKT_ERR_NO_FUNCTION;
}

static takt_status tick_registry(takt_world *world, takt_fx_registry registry) {
    return tk_fx_tick(&world->state, &world->fx, registry, run_effect, world);
}

void tk_world_tick_fx(takt_world *world) { tk_world_fail(world, tick_registry(world, TAKT_WORLD_FX)); }

static takt_status check_registry(const takt_world *world, takt_fx_registry registry) {
    if (!world) return TAKT_ERR_ARGUMENT;
    return registry >= TAKT_WORLD_FX && registry <= TAKT_MAX_FX_REGISTRY ? TAKT_OK : TAKT_ERR_RANGE;
}

takt_fx takt_animator_fx(takt_actor actor) { return (takt_fx){TAKT_FX_ANIMATOR, actor, 0}; }

takt_fx takt_motion_fx(takt_actor actor) { return (takt_fx){TAKT_FX_MOTION, actor, 0}; }

takt_fx takt_host_fx(takt_world *world, const char *action, takt_actor actor, int32_t argument) {
    takt_fx fx = {0};
    if (!world) return fx;
    takt_status status = !action                               ? TAKT_ERR_ARGUMENT
                         : tk_world_host_action(world, action) ? TAKT_OK
                                                               : TAKT_ERR_NO_FUNCTION;
    if (status == TAKT_OK && (actor.slot || actor.serial)) status = tk_check_actor(world, actor);
    takt_name name = tk_succeeded(world, status) ? takt_name_make(world, action) : 0;
    if (name) tk_succeeded(world, tk_fx_make(&world->state.columns, name, actor, argument, &fx));
    return fx;
}

takt_fx takt_fx_add(takt_world *world, takt_fx_registry registry, takt_fx fx) {
    takt_status status = check_registry(world, registry);
    if (status == TAKT_OK) status = tk_fx_register(&world->state, fx, registry);
    return world && tk_succeeded(world, status) ? fx : (takt_fx){0};
}

takt_status takt_fx_remove(takt_world *world, takt_fx fx) {
    takt_status status = world ? tk_fx_register(&world->state, fx, TK_NO_REGISTRY) : TAKT_ERR_ARGUMENT;
    return status == TAKT_ERR_ARGUMENT || status == TAKT_ERR_MEMORY ? status : TAKT_OK;
}

takt_status takt_fx_destroy(takt_world *world, takt_fx fx) {
    return world ? tk_fx_destroy(&world->state.columns, fx) : TAKT_ERR_ARGUMENT;
}

takt_status takt_fx_clear(takt_world *world, takt_fx_registry registry) {
    takt_status status = check_registry(world, registry);
    return status == TAKT_OK ? tk_fx_clear(&world->state, registry) : status;
}

takt_status takt_fx_tick(takt_world *world, takt_fx_registry registry) {
    takt_status status = check_registry(world, registry == TAKT_WORLD_FX ? TK_NO_REGISTRY : registry);
    if (status == TAKT_OK) status = tk_world_health(world);
    if (status != TAKT_OK) return status;
    bool was_busy = tk_make_busy(world);
    status = tick_registry(world, registry);
    world->busy = was_busy;
    return status == TAKT_OK ? tk_world_health(world) : status;
}

int32_t takt_fx_count(const takt_world *world, takt_fx_registry registry) {
    return check_registry(world, registry) == TAKT_OK ? tk_fx_count(&world->state.columns, registry) : 0;
}
