/* The actions on clips and tile animations. */
#include "world/scripting.h"

static takt_status actor_arg(tk_scope *scope, takt_expr action, takt_actor *actor) {
    takt_status status = tk_eval_actor(scope, tk_arg(scope->pool, action, 0), actor);
    return status == TAKT_OK ? tk_check_actor(scope->world, *actor) : status;
}

/* The third argument: frames by number, or by their names in the owner's sheet. */
static takt_status frames_arg(tk_scope *scope, takt_expr action, takt_path owner, takt_clip_def *clip) {
    takt_value list;
    takt_status status = tk_eval(scope, tk_arg(scope->pool, action, 2), &list);
    if (status != TAKT_OK || list.type != TAKT_LIST) return status == TAKT_OK ? TAKT_ERR_TYPE : status;
    int32_t *frames = tk_arena_alloc(&scope->world->state.memory, scope->lists, (size_t)list.count, sizeof *frames);
    if (!frames) return TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < list.count && status == TAKT_OK; i++)
        status = tk_tile_number(scope, owner, list.items[i], &frames[i]);
    clip->frames = frames;
    clip->frame_count = list.count;
    return status;
}

takt_status tk_run_animate_tile(tk_scope *scope, takt_expr action) {
    takt_clip_def def = takt_default_clip();
    takt_path map;
    takt_status status = tk_map_and_tile_args(scope, action, &map);
    if (status == TAKT_OK) status = frames_arg(scope, action, map, &def);
    if (status == TAKT_OK) status = tk_eval_number(scope, tk_arg(scope->pool, action, 3), 1, &def.fps);
    if (status != TAKT_OK) return status;
    takt_clip clip = takt_clip_make(scope->world, &def);
    return clip ? takt_map_animate(scope->world, map.map, map.tile, clip) : scope->world->status;
}

takt_status tk_run_play(tk_scope *scope, takt_expr action) {
    takt_actor actor;
    const char *clip;
    takt_value restart;
    takt_status status = actor_arg(scope, action, &actor);
    if (status == TAKT_OK) status = tk_text_arg(scope, action, 1, &clip);
    if (status == TAKT_OK) status = tk_eval(scope, tk_arg(scope->pool, action, 2), &restart);
    if (status != TAKT_OK) return status;
    if (restart.type != TAKT_BOOL && restart.type != TAKT_NULL) return TAKT_ERR_TYPE;
    return takt_animator_play(scope->world, actor, clip, restart.number != 0);
}

takt_status tk_run_show_step(tk_scope *scope, takt_expr action) {
    takt_actor actor;
    int32_t step = 0;
    takt_status status = actor_arg(scope, action, &actor);
    if (status == TAKT_OK) status = tk_eval_number(scope, tk_arg(scope->pool, action, 1), TAKT_ONE, &step);
    return status == TAKT_OK ? takt_animator_show_step(scope->world, actor, step) : status;
}

takt_status tk_run_set_clip_frames(tk_scope *scope, takt_expr action) {
    takt_actor actor;
    const char *name;
    takt_clip_def clip;
    takt_status status = actor_arg(scope, action, &actor);
    if (status == TAKT_OK) status = tk_text_arg(scope, action, 1, &name);
    if (status == TAKT_OK) status = frames_arg(scope, action, takt_actor_path(actor, TAKT_FIELD_FRAME), &clip);
    return status == TAKT_OK ? takt_animator_set_frames(scope->world, actor, name, clip.frames, clip.frame_count)
                             : status;
}
