/* Cutscenes: their definitions, which never change, and the runner, whose state is columns.
 * Expressions mean nothing here: the runner hands them to a stage that the world supplies. */
#ifndef TAKT_SCENE_CUTSCENE_H
#define TAKT_SCENE_CUTSCENE_H

#include "state/roster.h"
#include <takt/cutscene.h>

#define TK_NO_TIMEOUT (-1)
/* Steps may play cutscenes. More such plays and steps than this, with no wait between them, count as endless. */
#define TK_MOST_OFFSPRING 250000

typedef struct tk_step {
    takt_step_kind kind;
    takt_name label;
    takt_num seconds;                /* or TK_NO_TIMEOUT */
    takt_expr operand;               /* an action, a flag's name, a test, or the subject of a move */
    takt_owner subject;              /* of a move; the world stands for the camera */
    takt_expr x, y;                  /* its target */
    int ease;                        /* a built-in one, unless there is `host_ease` */
    const takt_host_ease *host_ease; /* or null */
} tk_step;

static inline bool tk_step_moves(const tk_step *step) {
    return step->kind == TAKT_STEP_CAMERA_MOVE || step->kind == TAKT_STEP_MOVE;
}

typedef struct tk_cutscene {
    takt_expr definition;
    takt_pauses pauses;
    int32_t step_count, except_count;
    const tk_step *steps;
    const tk_label *except;
} tk_cutscene;

/* The subject is an actor or a map by its slot and serial, or the camera by any serial; null if there is none. */
typedef struct tk_step_move {
    takt_actor subject;
    takt_vec from, to;
} tk_step_move;

typedef struct tk_stage {
    takt_world *world;
    void *host_user;
    takt_status (*perform)(takt_world *world, const tk_step *step);
    takt_status (*test)(takt_world *world, const tk_step *step, bool *holds);
    /* Finds the subject and reads the target. */
    takt_status (*aim)(takt_world *world, const tk_step *step, tk_step_move *move);
    takt_status (*place)(takt_world *world, takt_owner kind, takt_actor subject, takt_vec position);
} tk_stage;

typedef struct tk_cutscene_place {
    const tk_cutscene *cutscene; /* or null */
} tk_cutscene_place;

typedef struct tk_cutscenes {
    tk_state *state;
    tk_stage stage;
    TK_ARRAY(tk_cutscene_place) by_name;
    tk_arena storage;   /* of the definitions */
    struct tk_run *run; /* set while steps are running, whose actions may call back */
} tk_cutscenes;

/* The definition and what it points at must lie in `storage`. */
takt_status tk_cutscene_add(tk_cutscenes *cutscenes, takt_name name, const tk_cutscene *cutscene);
void tk_cutscenes_free(tk_cutscenes *cutscenes);

/* Null if there is none. */
static inline const tk_cutscene *tk_cutscene_find(const tk_cutscenes *cutscenes, takt_name name) {
    return (size_t)name < cutscenes->by_name.count ? cutscenes->by_name.items[name].cutscene : NULL;
}

static inline const tk_cutscene *tk_active_cutscene(const tk_cutscenes *cutscenes) {
    return tk_cutscene_find(cutscenes, tk_get(&cutscenes->state->columns, TAKT_FIELD_CUTSCENE_NAME, 0));
}

/* Each goes on past a step that fails, and returns the first failure. */
takt_status tk_cutscene_play(tk_cutscenes *cutscenes, takt_name name);
takt_status tk_cutscene_skip(tk_cutscenes *cutscenes);
takt_status tk_cutscenes_tick(tk_cutscenes *cutscenes);

/* For a state loaded from outside, whose columns are within their ranges: whether they fit the definitions. */
bool tk_cutscenes_can_run(const tk_cutscenes *cutscenes);

#endif
