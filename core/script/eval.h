/* Working out what an expression stands for now: values, paths, tests and patterns. Nothing here changes the world. */
#ifndef TAKT_SCRIPT_EVAL_H
#define TAKT_SCRIPT_EVAL_H

#include "script/pool.h"

typedef struct tk_scope tk_scope;

/* What a script needs of the world. */
typedef struct tk_script_port {
    takt_status (*read)(takt_world *world, takt_path path, takt_value *value);
    takt_status (*normalize)(takt_world *world, takt_path path, takt_value *value);
    takt_status (*host_test)(takt_world *world, takt_name name, bool *holds);
    takt_status (*run)(tk_scope *scope, takt_expr action);
} tk_script_port;

struct tk_scope {
    takt_world *world;
    const tk_script_port *port;
    const tk_pool *pool;
    tk_arena *lists;
    takt_expr *fault;  /* the first expression that failed, or the null id */
    takt_event event;  /* as the pattern matched it; all zeros outside a rule */
    int32_t spawned;   /* by rules, so far in this scope */
    bool met_own_dead; /* an expression has named the event's own actor or map, and that has ended */
};

/* Passes a status on, and notes where a failure came from unless that is known. */
static inline takt_status tk_blame(tk_scope *scope, takt_expr expr, takt_status status) {
    if (status != TAKT_OK && !*scope->fault) *scope->fault = expr;
    return status;
}

/* The null id gives null. Lists are put in the scope's arena. */
takt_status tk_eval(tk_scope *scope, takt_expr expr, takt_value *value);
/* A text, or the name of an actor or a map. */
takt_status tk_eval_name(tk_scope *scope, takt_expr expr, takt_name *name);
/* A number in thousandths, or with a `unit` of TAKT_ONE a whole one. The null id leaves `number` as it is. */
takt_status tk_eval_number(tk_scope *scope, takt_expr expr, int64_t unit, int32_t *number);
/* These give the null id if nothing lives by that name. */
takt_status tk_eval_actor(tk_scope *scope, takt_expr expr, takt_actor *actor);
takt_status tk_eval_map(tk_scope *scope, takt_expr expr, takt_map *map);
takt_status tk_eval_path(tk_scope *scope, takt_expr expr, takt_path *path);

/* A tile or a frame, given by number or by its name in the sheet of the path's owner; null is TAKT_NO_TILE. */
takt_status tk_tile_number(tk_scope *scope, takt_path owner, takt_value value, int32_t *tile);
/* Completes a path whose field and owner are set. A cell is a list of two numbers, or null for none. */
takt_status tk_set_key(tk_scope *scope, takt_path *path, takt_value key);
/* False unless the value is a list of two whole numbers. */
bool tk_cell_of_value(takt_value value, takt_cell *cell);
/* The name that a text, an actor or a map stands for, as a label of that kind; else a label that nothing has. */
tk_label tk_label_of_value(const tk_state *state, takt_owner kind, takt_value value);

static inline bool tk_same_label(tk_label a, tk_label b) { return a.stem && a.stem == b.stem && a.number == b.number; }

takt_status tk_test(tk_scope *scope, takt_expr test, bool *holds);
/* Matches the scope's event, and turns a pair round if it matches only so. */
takt_status tk_match(tk_scope *scope, takt_expr pattern, bool *matches);

#endif
