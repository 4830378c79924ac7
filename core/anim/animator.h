/* An actor's named clips, and the one that it plays. An actor is a slot here, which the caller has checked.
 * A call that fails has changed nothing. */
#ifndef TAKT_ANIM_ANIMATOR_H
#define TAKT_ANIM_ANIMATOR_H

#include "anim/clip.h"
#include "state/state.h"

/* What stands in for the registry of an effect that was removed, and of an animator that is not there. */
enum { TK_NO_REGISTRY = -1, TK_NO_EFFECT = -2 };

takt_clip tk_animator_clip(const tk_columns *columns, int32_t slot, takt_name name);
/* The first clip makes the animator. Replacing the current clip keeps its time, and the null clip takes one away. */
takt_status tk_animator_set_clip(tk_state *state, int32_t slot, takt_name name, takt_clip clip);
/* The null name leaves it without a current clip. */
takt_status tk_animator_play(tk_state *state, int32_t slot, takt_name name, bool restart);
takt_status tk_animator_set_playing(tk_state *state, int32_t slot, bool playing);
takt_status tk_animator_show_step(tk_state *state, int32_t slot, int32_t step);
void tk_animator_register(tk_state *state, int32_t slot, takt_fx_registry registry);
/* Checks an animator that was loaded, and works out its cache columns. */
takt_status tk_animator_recover(tk_state *state, int32_t slot);

/* Advances the registry's animators by a tick, and raises their events, oldest actor first. */
void tk_animators_tick(tk_state *state, takt_fx_registry registry);

#endif
