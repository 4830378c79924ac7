/* A scenario as the loader leaves it for the player. The world holds all that steers the run; this holds what is only
 * expected of it, and where each piece was written. */
#ifndef TAKT_HARNESS_COMPILED_H
#define TAKT_HARNESS_COMPILED_H

#include "base/memory.h"
#include "scenario/names.h"
#include "scenario/scenario.h"

#define TH_ANY_COUNT (-1)

typedef struct th_expected_event {
    takt_expr pattern;
    int32_t count; /* or TH_ANY_COUNT, and then it must occur in its turn */
    int64_t seen;
} th_expected_event;

/* An entry of `script` or `inputs`. */
typedef struct th_cue {
    takt_expr expr; /* its TAKT_OP_CUE; first, as for th_origin */
    th_place place;
    int32_t first, last;
    bool is_input;
    takt_expr action;      /* or the null id */
    takt_expr expectation; /* a TAKT_OP_ALL, or the null id */
    th_expected_event *events;
    size_t event_count;
    int32_t next_tick; /* whose events are to be counted next */
} th_cue;

typedef struct th_invariant {
    takt_expr test;
    takt_expr applies; /* whether the actors that it speaks of are alive */
} th_invariant;

/* Where an expression was written. Literals and the paths in keys have none, since a failure is never blamed on them.
 */
typedef struct th_origin {
    takt_expr expr; /* first, so that one search serves origins and cues */
    th_place place;
    const char *what; /* the key or the path, for messages */
} th_origin;

struct th_scenario {
    th_scenario_info info;
    takt_world *world;
    th_arena arena;
    TH_ARRAY(th_origin) origins; /* these two by rising expressions */
    TH_ARRAY(th_cue) cues;
    TH_ARRAY(th_invariant) invariants;
    TH_ARRAY(th_problem) warnings;
    TH_ARRAY(th_cue *) counting; /* the cues of this tick whose range of events goes on */
    struct th_keys {
        const char *const *names;
        bool is_open;           /* more may arise as it runs */
    } keys[TH_NAME_KIND_COUNT]; /* for the kinds of th_key_kind() */
    bool started;
};

/* All zeros for the null id. */
takt_expr_info th_expr_info(const takt_world *world, takt_expr expr);
th_origin th_origin_of(const th_scenario *scenario, takt_expr expr);
/* Null for a cue that the host has defined. */
th_cue *th_cue_of(const th_scenario *scenario, takt_expr expr);
/* Records that a script failed, at the place of the piece that did. The message starts with `prefix`. */
bool th_fail_in_script(const th_scenario *scenario, takt_status status, const char *prefix, th_problem *problem);

#endif
