/* Where scripts meet the world: what the step calls, and what the files that carry out actions share. */
#ifndef TAKT_WORLD_SCRIPTING_H
#define TAKT_WORLD_SCRIPTING_H

#include "world/world.h"

/* The parts of a step. Each keeps its first failure with tk_world_fail(). */
void tk_world_run_tick_rules(takt_world *world);
/* Hands the events that have not been handled to the rules and the host, oldest first, and those that they raise. */
void tk_world_handle_events(takt_world *world);
/* Runs this tick's next cue and settles. It returns the cue, or the null id when none is left. */
takt_expr tk_world_run_cue(takt_world *world);

/* A scope without an event. */
tk_scope tk_world_scope(takt_world *world);

/* Brackets a public call that runs a script, during which a host's function must not step or restore. */
bool tk_script_enter(takt_world *world);
takt_status tk_script_leave(takt_world *world, bool was_busy, takt_status status);

takt_status tk_run_action(tk_scope *scope, takt_expr action);
takt_status tk_run_spawn(tk_scope *scope, takt_expr action);
takt_status tk_run_crowd(tk_scope *scope, takt_expr action);
takt_status tk_run_create_map(tk_scope *scope, takt_expr action);
takt_status tk_run_attach_motion(tk_scope *scope, takt_expr action);
takt_status tk_run_animate_tile(tk_scope *scope, takt_expr action);
takt_status tk_run_play(tk_scope *scope, takt_expr action);
takt_status tk_run_show_step(tk_scope *scope, takt_expr action);
takt_status tk_run_set_clip_frames(tk_scope *scope, takt_expr action);

/* An action's first two arguments, as the path's `map`, which lives, and its `tile`. */
takt_status tk_map_and_tile_args(tk_scope *scope, takt_expr action, takt_path *path);
/* An action's argument as a text. */
takt_status tk_text_arg(tk_scope *scope, takt_expr action, int32_t index, const char **text);

#endif
