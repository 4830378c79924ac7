/* Cutscenes: named lists of steps that run in order. */
#ifndef TAKT_CUTSCENE_H
#define TAKT_CUTSCENE_H

#include "host.h"

TAKT_BEGIN_DECLS

typedef enum takt_step_kind {
    TAKT_STEP_CALL,
    TAKT_STEP_BURST,
    TAKT_STEP_CAMERA_MOVE,
    TAKT_STEP_MOVE,
    TAKT_STEP_SET_FLAG,
    TAKT_STEP_WAIT,
    TAKT_STEP_UNTIL,
    TAKT_STEP_KIND_COUNT
} takt_step_kind;

typedef enum takt_pauses { TAKT_PAUSES_CONTROLS, TAKT_PAUSES_WORLD, TAKT_PAUSES_NOTHING } takt_pauses;

/* Subjects are named, so a cutscene finds them in whichever scene it plays. */
typedef struct takt_step {
    takt_step_kind kind;
    const char *label;
    takt_num seconds;     /* how long it holds; for `until` the timeout, or 0 for none */
    const char *function; /* call, burst: a host's action. until: a host's test */
    takt_expr script;     /* in place of `function`: an action, or a test */
    const char *actor;    /* move */
    const char *map;      /* move, in place of `actor` */
    takt_vec to;          /* camera_move, move */
    const char *ease;     /* a built-in ease or the host's; null is sine_in_out */
    const char *flag;     /* set_flag */
} takt_step;

typedef struct takt_cutscene_def {
    const takt_step *steps;
    int32_t step_count;
    takt_pauses pauses;
    const char *const *except; /* the actors that go on while the world pauses */
    int32_t except_count;
} takt_cutscene_def;

#define TAKT_MAX_WAITING_CUTSCENES 1000000

takt_status takt_cutscene_define(takt_world *world, const char *name, const takt_cutscene_def *def);
/* Starts it at once, or after those that are active or waiting. */
takt_status takt_cutscene_play(takt_world *world, const char *name);
/* Finishes the active cutscene now. With none active it does nothing. */
takt_status takt_cutscene_skip(takt_world *world);
bool takt_cutscene_active(const takt_world *world);

/* The static names of the built-in eases, ending in a null pointer. */
const char *const *takt_ease_names(void);
/* Pure: the point `progress` / TAKT_EASE_ONE of the way from `from` to `to`, by a built-in ease. */
takt_status takt_ease(const char *name, takt_num from, takt_num to, int32_t progress, takt_num *value);

TAKT_END_DECLS

#endif
