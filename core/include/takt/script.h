/* Scripts: conditions, actions, rules, templates and scenes, as immutable trees that a world holds and a portable
 * snapshot carries. The harness compiles YAML into these; a C program may build them too. Actors, maps, scenes and
 * cutscenes are named, and found when the script runs.
 *
 * Each call that makes an expression checks it, and returns the null id with the reason in takt_world_status(). Every
 * call gives a new id, so an id can stand for a place in a source file. */
#ifndef TAKT_SCRIPT_H
#define TAKT_SCRIPT_H

#include "event.h"
#include "field.h"
#include "map.h"

TAKT_BEGIN_DECLS

/* The comments give the arguments in order; `?` marks one that may be the null id or left off, `...` any number.
 * An actor, map or name is any value that gives one. The numbers are part of the snapshot format. */
typedef enum takt_op {
    /* Values */
    TAKT_OP_LITERAL = 1,     /* made by takt_expr_literal() */
    TAKT_OP_LIST = 2,        /* value... */
    TAKT_OP_PATH = 3,        /* field (a literal whole number), owner?, key?, row?: as in takt_path_parts */
    TAKT_OP_EVENT_FIELD = 4, /* takt_event_field (a literal whole number): $actor, $other, $map, $cell */
    TAKT_OP_ITEM = 5,        /* index (a literal whole number), list: that item, or null if there is none */

    /* Tests */
    TAKT_OP_ALL = 10,       /* test... */
    TAKT_OP_NOT = 11,       /* test */
    TAKT_OP_EQUALS = 12,    /* path, value */
    TAKT_OP_WITHIN = 13,    /* path, min?, max? */
    TAKT_OP_HOST_TEST = 14, /* name */

    /* Event patterns */
    TAKT_OP_PATTERN = 20,     /* takt_event_kind (a literal whole number), match... */
    TAKT_OP_MATCH = 21,       /* takt_event_field (a literal whole number), value */
    TAKT_OP_MATCH_CLASS = 22, /* takt_event_field (the actor or the other), class */

    /* Templates: what a new actor or map is given, in order */
    TAKT_OP_SETTINGS = 30, /* (setting or settings)... */
    TAKT_OP_SETTING = 31,  /* field (a literal whole number), value, key?: a name or a tile */
    TAKT_OP_MATRIX = 32,   /* made by takt_expr_matrix() */

    /* Actions */
    TAKT_OP_DO = 40,              /* action... */
    TAKT_OP_SET = 41,             /* path, value: a tile's policy without shapes keeps those that the tile has */
    TAKT_OP_ADD = 42,             /* path, value */
    TAKT_OP_FILL = 43,            /* map, tile */
    TAKT_OP_SPAWN = 44,           /* name?, settings: without a name, it gets one such as actor_7 */
    TAKT_OP_DESTROY = 45,         /* actor */
    TAKT_OP_CREATE_MAP = 46,      /* name, matrix, settings: these may include the fixed fields */
    TAKT_OP_DESTROY_MAP = 47,     /* map */
    TAKT_OP_CROWD = 48,           /* name, count, settings, map?, speed?: member i adds i to its seeds */
    TAKT_OP_ENTER_SCENE = 49,     /* name */
    TAKT_OP_ANIMATE_TILE = 50,    /* map, tile, frames (a list), fps? */
    TAKT_OP_EMIT = 51,            /* name */
    TAKT_OP_PLAY = 52,            /* actor, clip, restart? */
    TAKT_OP_PAUSE = 53,           /* actor */
    TAKT_OP_RESUME = 54,          /* actor */
    TAKT_OP_SHOW_STEP = 55,       /* actor, step */
    TAKT_OP_SET_CLIP_FRAMES = 56, /* actor, clip, frames (a list) */
    TAKT_OP_ATTACH_MOTION = 57,   /* actor, settings */
    TAKT_OP_DETACH_MOTION = 58,   /* actor */
    TAKT_OP_CLEAR_FX = 59,        /* nothing */
    TAKT_OP_PLAY_CUTSCENE = 60,   /* name */
    TAKT_OP_SKIP_CUTSCENE = 61,   /* nothing */
    TAKT_OP_HOLD = 62,            /* button...: makes these the only ones held */
    TAKT_OP_HOST_ACTION = 63,     /* name, value? */

    /* Cutscene steps. Seconds and labels are literals; a target is read when its step starts. */
    TAKT_OP_STEP_CALL = 80,        /* label?, seconds?, action */
    TAKT_OP_STEP_BURST = 81,       /* label?, seconds?, action */
    TAKT_OP_STEP_CAMERA_MOVE = 82, /* label?, seconds?, x, y, ease? */
    TAKT_OP_STEP_MOVE = 83,        /* label?, seconds?, x, y, ease?, actor?, map? */
    TAKT_OP_STEP_SET_FLAG = 84,    /* label?, seconds?, name */
    TAKT_OP_STEP_WAIT = 85,        /* label?, seconds? */
    TAKT_OP_STEP_UNTIL = 86,       /* label?, timeout?, test */

    /* Definitions, for takt_script_define(). Names, ticks, `once`, `pauses` and `except` are literals. */
    TAKT_OP_RULE = 100,     /* pattern, test?, action?, else action?, once? */
    TAKT_OP_CUTSCENE = 101, /* name, takt_pauses (a whole number)?, except (a list)?, step... */
    TAKT_OP_SCENE = 102,    /* name, action */
    TAKT_OP_CUE = 103,      /* first tick, last tick, action?: runs after each of those steps */
    TAKT_OP_LIMIT = 128
} takt_op;

#define TAKT_MAX_EXPR_DEPTH 64

/* A list is copied, as a TAKT_OP_LIST of literals. */
takt_expr takt_expr_literal(takt_world *world, takt_value value);
/* Compiles a path, which may hold $actor, $other, $map, $cell and $(PATH); or one of those on its own. */
takt_expr takt_expr_path(takt_world *world, const char *text);
/* Cells that any number of maps can start from, sharing them until they are written. */
takt_expr takt_expr_matrix(takt_world *world, const takt_matrix *matrix);
takt_expr takt_expr_make(takt_world *world, takt_op op, const takt_expr *args, int32_t count);

typedef struct takt_expr_info {
    takt_op op;
    const takt_expr *args; /* valid until the next expression is made */
    int32_t count;
    takt_value literal;
} takt_expr_info;

takt_status takt_expr_describe(const takt_world *world, takt_expr expr, takt_expr_info *info);

/* Rules, and the cues of one tick, run in the order in which they were defined. */
takt_status takt_script_define(takt_world *world, takt_expr definition);
/* Runs an action now. The rules that it sets off run when the world settles. */
takt_status takt_script_run(takt_world *world, takt_expr action);
/* Runs this tick's next cue and settles. `cue` is set to it, or to the null id when none is left. */
takt_status takt_script_next_cue(takt_world *world, takt_expr *cue);
/* Turns cues that hold buttons on or off, such as to play live or explore a world that was saved with its inputs. */
takt_status takt_script_use_inputs(takt_world *world, bool used);

/* These three only look. A list's items are valid until the next read, write or step. */
takt_status takt_script_value(takt_world *world, takt_expr expr, takt_value *value);
takt_status takt_script_test(takt_world *world, takt_expr test, bool *holds);
takt_status takt_script_match(takt_world *world, takt_expr pattern, const takt_event *event, bool *matches);
/* The path that a TAKT_OP_PATH names now. */
takt_status takt_script_resolve(takt_world *world, takt_expr expr, takt_path *path);

/* The innermost action, setting or test that failed in the last call that ran a script, or the null id. */
takt_expr takt_script_fault(const takt_world *world);

TAKT_END_DECLS

#endif
