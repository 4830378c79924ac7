/* The fx registries. An effect carries the number of its registry, so a registry is no more than that number.
 * The host's effects are rows of a table, in the order in which they were made. */
#ifndef TAKT_ANIM_FX_H
#define TAKT_ANIM_FX_H

#include "anim/animator.h"
#include "anim/motion.h"

#define TK_MAX_NESTED_PASSES 32

/* What is kept beside the state. It starts as all zeros, and a restore does not concern it. */
typedef struct tk_fx {
    uint64_t posed; /* for tk_poses_update() */
    int depth;
    takt_fx_registry passes[TK_MAX_NESTED_PASSES]; /* the registries that are being ticked, outermost first */
    TK_ARRAY(int32_t) waiting;                     /* the serials of the host's effects in those passes */
} tk_fx;

static inline void tk_fx_free(tk_memory *memory, tk_fx *fx) { TK_RELEASE(memory, &fx->waiting); }

/* Runs one of the host's effects, which may do anything to the world but step or restore it. */
typedef takt_status (*tk_fx_runner)(void *user, takt_name action, int32_t argument);

/* Each of these checks its effect. TK_NO_REGISTRY removes it, and only the host's effects can be destroyed. */
takt_status tk_fx_register(tk_state *state, takt_fx fx, takt_fx_registry registry);
takt_status tk_fx_destroy(tk_columns *columns, takt_fx fx);

/* `actor` is alive or null. */
takt_status tk_fx_make(tk_columns *columns, takt_name action, takt_actor actor, int32_t argument, takt_fx *fx);
/* Destroys the host's effects, in whatever registry. */
void tk_fx_destroy_all(tk_columns *columns);
takt_status tk_fx_clear(tk_state *state, takt_fx_registry registry);
int32_t tk_fx_count(const tk_columns *columns, takt_fx_registry registry);
/* Ticks animators, motions and then the host's effects, all of them even if one fails. Gives the first failure. */
takt_status tk_fx_tick(tk_state *state, tk_fx *fx, takt_fx_registry registry, tk_fx_runner run, void *user);

/* For a state loaded from outside, once each column is within its range and the rosters and entries stand: checks what
 * ranges cannot, and works out the cache columns. Gives TAKT_ERR_SNAPSHOT if the state cannot be run. */
takt_status tk_fx_recover(tk_state *state);

#endif
