/* A scenario file, loaded into a world of its own and played tick by tick against its expectations. */
#ifndef TAKT_HARNESS_SCENARIO_H
#define TAKT_HARNESS_SCENARIO_H

#include "base/problem.h"
#include <takt/takt.h>

typedef struct th_scenario th_scenario;

typedef enum th_trace_mode { TH_TRACE_FULL, TH_TRACE_HASHES, TH_TRACE_NONE } th_trace_mode;

/* The words for takt_simd and takt_tile_search, each list ending in a null pointer. */
extern const char *const th_simd_names[], *const th_search_names[];

typedef struct th_scenario_options {
    takt_world_def world;   /* the host, allocator and code path; the file gives the gravity and the seed */
    bool keep_tile_search;  /* use world.tile_search, whatever the file says */
    const void *host_state; /* if set, the host's state is reset to these bytes first */
    bool is_live;           /* the run has no last tick, so the file need not give one */
} th_scenario_options;

typedef struct th_scenario_info {
    const char *path, *name;
    int32_t ticks;
    th_trace_mode trace;
    takt_tile_search tile_search;
    const char *const *files; /* its own first, then includes, inputs, levels and sheets; ends in a null pointer */
    uint64_t digest;          /* of what the file and its includes mean, not their comments or layout */
    /* Where an imported level collides otherwise than its editor shows; for th_warning_print(). */
    const th_problem *warnings;
    size_t warning_count;
} th_scenario_info;

/* Null on bad input. The world stands at tick 0 as loaded: that tick's inputs and script have not run. */
th_scenario *th_scenario_load(const char *path, const th_scenario_options *options, th_problem *problem);
void th_scenario_free(th_scenario *scenario);
const th_scenario_info *th_scenario_describe(const th_scenario *scenario);
takt_world *th_scenario_world(th_scenario *scenario);

typedef enum th_tick_result {
    TH_TICK_OK,
    TH_TICK_UNMET, /* an expectation or an `always` does not hold; the run can go on */
    TH_TICK_FAILED /* an action could not be carried out; the run cannot */
} th_tick_result;

typedef enum th_checks { TH_CHECK_ALL, TH_CHECK_ALWAYS, TH_CHECK_NOTHING } th_checks;

/* Plays and seals the next tick: tick 0 on the first call, else the one after the world's, so it also goes on from a
 * restored snapshot. Unless the result is TH_TICK_OK, `problem` has the tick, the place and the values. */
th_tick_result th_scenario_play_tick(th_scenario *scenario, th_checks checks, th_problem *problem);

/* The buttons held from a tick on. */
typedef struct th_held {
    const char *const *buttons;
    int32_t count;
} th_held;

/* The same, with `held` as the tick's entry of `inputs`, unless it is null. See takt_script_use_inputs(). */
th_tick_result th_scenario_play_held(th_scenario *scenario, const th_held *held, th_checks checks, th_problem *problem);
/* Reports each entry of `inputs`, in the order of the file. */
void th_scenario_visit_inputs(const th_scenario *scenario, void (*visit)(int32_t tick, th_held held, void *user),
                              void *user);
/* The path of each key of `always` in turn: a TAKT_OP_PATH, or the null id for a host's test. False past the last. */
bool th_scenario_invariant(const th_scenario *scenario, size_t index, takt_expr *path);

/* The names that the scenario defines for a field such as TAKT_FIELD_VAR, ending in a null pointer. */
const char *const *th_scenario_keys(const th_scenario *scenario, takt_field field);
/* Fails, with a suggestion, if the scenario has no such flag, variable, button, clip or host field. */
bool th_scenario_check_key(const th_scenario *scenario, takt_field field, const char *name, th_problem *problem);

/* The place of the latest script entry with actions, and of the latest inputs entry, at or before a tick. The line is
 * 0 if there is none. */
th_place th_scenario_script_at(const th_scenario *scenario, int32_t tick);
th_place th_scenario_inputs_at(const th_scenario *scenario, int32_t tick);

#endif
