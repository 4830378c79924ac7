/* Entering scenes. */
#include "world/scripting.h"
#include <string.h>

static takt_status end_everything(takt_world *world) {
    takt_status status = TAKT_OK;
    for (takt_actor actor = {0}; status == TAKT_OK && (actor = takt_actor_next(world, actor)).serial;)
        status = takt_actor_destroy(world, actor);
    for (takt_map map = {0}; status == TAKT_OK && (map = takt_map_next(world, map)).serial;)
        status = takt_map_destroy(world, map);
    tk_fx_destroy_all(&world->state.columns);
    return status;
}

static takt_status load_scene(takt_world *world, const char *text, bool afresh) {
    if (!world || !text) return TAKT_ERR_ARGUMENT;
    tk_state *state = &world->state;
    takt_name name = tk_find_text(&state->atoms, text, strlen(text));
    takt_expr action = tk_script_scene(&world->script, name);
    if (!action) return TAKT_ERR_NO_SCENE;
    if (!tk_reserve(&state->columns, TAKT_FIELD_SCENE, 1) || !tk_reserve_events(state, 1) ||
        (afresh && !tk_need(state, end_everything(world) == TAKT_OK)))
        return TAKT_ERR_MEMORY;
    tk_put(&state->columns, TAKT_FIELD_SCENE, 0, name);
    tk_raise(state, (takt_event){.kind = TAKT_EVENT_SCENE_ENTER, .name = name});
    return takt_script_run(world, action);
}

takt_status takt_scene_enter(takt_world *world, const char *name) { return load_scene(world, name, true); }

takt_status takt_scene_start(takt_world *world, const char *name) {
    if (world && world->busy) return TAKT_ERR_BUSY;
    takt_status status = load_scene(world, name, false);
    if (status == TAKT_OK) tk_events_drop(&world->state.events);
    return status;
}
