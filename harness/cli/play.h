/* Loads and plays a scenario for a command. */
#ifndef TAKT_HARNESS_PLAY_H
#define TAKT_HARNESS_PLAY_H

#include "cli/command.h"
#include "trace/tick.h"

/* Fails if the call's -o would replace this file. */
bool th_output_spares(const th_call *call, const char *path, th_problem *problem);
/* Loads with the call's options. Null on bad input, or if -o names one of the scenario's files. */
th_scenario *th_load_quietly(const th_call *call, const char *path, th_problem *problem);
/* The same for the first load of a scenario, which prints its warnings. */
th_scenario *th_load(const th_call *call, const char *path, th_problem *problem);
/* The header of the scenario's trace, as its `trace` key asks for it. */
th_trace_header th_header_of(const th_scenario *scenario);
/* A call into the core that went wrong on the scenario's current tick. True if `status` is TAKT_OK. */
bool th_check_core(th_scenario *scenario, takt_status status, th_problem *problem);

typedef struct th_playback {
    th_scenario *scenario;
    int32_t last_tick;
    th_checks checks;
    /* If set, gets each tick's text in the mode that `hashes_only` gives, and returns false to stop. */
    bool (*take_tick)(const th_trace_tick *tick, void *user, th_problem *problem);
    void *user;
    bool hashes_only;
    bool shows_progress, colour;
} th_playback;

/* Plays from tick 0, and adds the first few failures to `outcome`. False if it could not reach the last tick. */
bool th_play(const th_playback *playback, th_outcome *outcome);
/* Ends a command that played one scenario: prints any failures to standard error, and frees the outcome. */
th_status th_conclude(th_outcome *outcome);

#endif
