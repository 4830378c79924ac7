/* Carrying out actions: a table from each op to the calls that it stands for. */
#include "world/scripting.h"
#include <string.h>

/* Scenes, cutscenes and a host's actions may run further actions. */
enum { MOST_NESTING = 4 * TAKT_MAX_EXPR_DEPTH };

static takt_expr arg(const tk_scope *scope, takt_expr action, int32_t index) {
    return tk_arg(scope->pool, action, index);
}

takt_status tk_text_arg(tk_scope *scope, takt_expr action, int32_t index, const char **text) {
    takt_name name = 0;
    takt_status status = tk_eval_name(scope, arg(scope, action, index), &name);
    *text = takt_name_text(scope->world, name);
    return status;
}

takt_status tk_map_and_tile_args(tk_scope *scope, takt_expr action, takt_path *path) {
    takt_value tile;
    *path = takt_world_path(TAKT_FIELD_MAP_ANIMATION);
    takt_status status = tk_eval_map(scope, arg(scope, action, 0), &path->map);
    if (status == TAKT_OK) status = tk_check_map(scope->world, path->map);
    if (status == TAKT_OK) status = tk_eval(scope, arg(scope, action, 1), &tile);
    return status == TAKT_OK ? tk_set_key(scope, path, tile) : status;
}

static takt_status run_all(tk_scope *scope, takt_expr action) {
    takt_status status = TAKT_OK;
    for (int32_t i = 0; i < tk_arg_count(scope->pool, action) && status == TAKT_OK; i++)
        status = tk_run_action(scope, arg(scope, action, i));
    return status;
}

/* In a script, a tile's policy without shapes leaves the tile the shapes that it has, as it does when a level is
 * loaded. */
static takt_status set_tile_policy(takt_world *world, takt_path path, takt_value value) {
    takt_policy_def def;
    takt_status status = tk_check_map(world, path.map);
    if (status == TAKT_OK) status = tk_world_normalize(world, path, &value);
    if (status != TAKT_OK) return status;
    if (value.type != TAKT_POLICY || takt_policy_get(world, value.id, &def) != TAKT_OK)
        return takt_write(world, path, value);
    if (!def.shapes) def.shapes = tk_map_tile_shapes(&world->maps, path.map.slot, path.tile);
    return takt_map_set_policy(world, path.map, path.tile, &def);
}

static takt_status run_write(tk_scope *scope, takt_expr action) {
    takt_path path;
    takt_value value;
    takt_status status = tk_eval_path(scope, arg(scope, action, 0), &path);
    if (status == TAKT_OK) status = tk_eval(scope, arg(scope, action, 1), &value);
    if (status != TAKT_OK) return status;
    if (tk_op(scope->pool, action) == TAKT_OP_SET)
        return (path.field == TAKT_FIELD_MAP_COLLISION ? set_tile_policy : takt_write)(scope->world, path, value);
    return value.type == TAKT_NUMBER ? takt_add(scope->world, path, value.number) : TAKT_ERR_TYPE;
}

static takt_status run_fill(tk_scope *scope, takt_expr action) {
    takt_path map;
    takt_status status = tk_map_and_tile_args(scope, action, &map);
    return status == TAKT_OK ? takt_map_fill(scope->world, map.map, map.tile) : status;
}

static takt_status run_destroy_map(tk_scope *scope, takt_expr action) {
    takt_map map;
    takt_status status = tk_eval_map(scope, arg(scope, action, 0), &map);
    return status == TAKT_OK ? takt_map_destroy(scope->world, map) : status;
}

static takt_status run_skip(tk_scope *scope, takt_expr action) {
    (void)action;
    return takt_cutscene_skip(scope->world);
}

static takt_status run_hold(tk_scope *scope, takt_expr action) {
    int32_t count = tk_arg_count(scope->pool, action);
    const char **buttons = tk_arena_alloc(&scope->world->state.memory, scope->lists, (size_t)count, sizeof *buttons);
    takt_status status = buttons ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count && status == TAKT_OK; i++) status = tk_text_arg(scope, action, i, &buttons[i]);
    return status == TAKT_OK ? takt_input_hold(scope->world, buttons, count) : status;
}

static takt_status run_clear_fx(tk_scope *scope, takt_expr action) {
    (void)action;
    return takt_fx_clear(scope->world, TAKT_WORLD_FX);
}

const takt_host_action *tk_world_host_action(const takt_world *world, const char *name) {
    for (const takt_host_action *action = world->host.actions; action && action->name; action++)
        if (action->run && strcmp(action->name, name) == 0) return action;
    return NULL;
}

static takt_status run_host_action(tk_scope *scope, takt_expr action) {
    takt_world *world = scope->world;
    const char *name;
    takt_value argument;
    takt_status status = tk_text_arg(scope, action, 0, &name);
    if (status == TAKT_OK) status = tk_eval(scope, arg(scope, action, 1), &argument);
    if (status != TAKT_OK) return status;
    const takt_host_action *own = tk_world_host_action(world, name);
    return own ? own->run(world, argument, world->host.user) : TAKT_ERR_NO_FUNCTION;
}

/* One member is set: most actions are a public call on their first argument. */
typedef struct action_row {
    takt_status (*run)(tk_scope *scope, takt_expr action);
    takt_status (*on_actor)(takt_world *world, takt_actor actor);
    takt_status (*on_name)(takt_world *world, const char *name);
} action_row;

static const action_row actions[TAKT_OP_HOST_ACTION + 1] = {
    [TAKT_OP_DO] = {.run = run_all},
    [TAKT_OP_SET] = {.run = run_write},
    [TAKT_OP_ADD] = {.run = run_write},
    [TAKT_OP_FILL] = {.run = run_fill},
    [TAKT_OP_SPAWN] = {.run = tk_run_spawn},
    [TAKT_OP_DESTROY] = {.on_actor = takt_actor_destroy},
    [TAKT_OP_CREATE_MAP] = {.run = tk_run_create_map},
    [TAKT_OP_DESTROY_MAP] = {.run = run_destroy_map},
    [TAKT_OP_CROWD] = {.run = tk_run_crowd},
    [TAKT_OP_ENTER_SCENE] = {.on_name = takt_scene_enter},
    [TAKT_OP_ANIMATE_TILE] = {.run = tk_run_animate_tile},
    [TAKT_OP_EMIT] = {.on_name = takt_emit},
    [TAKT_OP_PLAY] = {.run = tk_run_play},
    [TAKT_OP_PAUSE] = {.on_actor = takt_animator_pause},
    [TAKT_OP_RESUME] = {.on_actor = takt_animator_resume},
    [TAKT_OP_SHOW_STEP] = {.run = tk_run_show_step},
    [TAKT_OP_SET_CLIP_FRAMES] = {.run = tk_run_set_clip_frames},
    [TAKT_OP_ATTACH_MOTION] = {.run = tk_run_attach_motion},
    [TAKT_OP_DETACH_MOTION] = {.on_actor = takt_motion_detach},
    [TAKT_OP_CLEAR_FX] = {.run = run_clear_fx},
    [TAKT_OP_PLAY_CUTSCENE] = {.on_name = takt_cutscene_play},
    [TAKT_OP_SKIP_CUTSCENE] = {.run = run_skip},
    [TAKT_OP_HOLD] = {.run = run_hold},
    [TAKT_OP_HOST_ACTION] = {.run = run_host_action},
};

static takt_status dispatch(tk_scope *scope, takt_expr action) {
    const action_row *row = &actions[tk_op(scope->pool, action)];
    if (row->run) return row->run(scope, action);
    if (row->on_actor) {
        takt_actor actor;
        takt_status status = tk_eval_actor(scope, arg(scope, action, 0), &actor);
        return status == TAKT_OK ? row->on_actor(scope->world, actor) : status;
    }
    const char *name;
    takt_status status = tk_text_arg(scope, action, 0, &name);
    return status == TAKT_OK ? row->on_name(scope->world, name) : status;
}

/* An action that fails because the event's own actor or map has ended has done nothing, and that is no failure. */
takt_status tk_run_action(tk_scope *scope, takt_expr action) {
    tk_script *script = &scope->world->script;
    if (script->nesting == MOST_NESTING) return tk_blame(scope, action, TAKT_ERR_ENDLESS);
    tk_arena_mark mark = scope->lists->top;
    takt_expr fault = script->fault;
    scope->met_own_dead = false;
    script->nesting++;
    takt_status status = dispatch(scope, action);
    script->nesting--;
    scope->lists->top = mark;
    bool for_want_of_it = status == TAKT_ERR_NO_ACTOR || status == TAKT_ERR_NO_MAP || status == TAKT_ERR_NO_CELL ||
                          status == TAKT_ERR_TYPE || status == TAKT_ERR_NAME;
    if (!for_want_of_it || !scope->met_own_dead) return tk_blame(scope, action, status);
    script->fault = fault;
    return TAKT_OK;
}
