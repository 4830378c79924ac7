/* The loop over a scenario's ticks. */
#include "cli/play.h"

#include "files/kind.h"
#include "report/progress.h"
#include "trace/recorder.h"
#include <string.h>

enum { MOST_FAILURES = 5 };

bool th_output_spares(const th_call *call, const char *path, th_problem *problem) {
    const char *output = call->options[TH_OPTION_OUTPUT];
    return !output || !th_is_same_file(path, output) ||
           th_fail(problem, (th_place){.file = output},
                   "this file is an input, so it is not replaced; give another -o");
}

th_scenario *th_load_quietly(const th_call *call, const char *path, th_problem *problem) {
    th_scenario *scenario = th_scenario_load(path, &call->loading, problem);
    if (!scenario) {
        th_blame_kind(path, TH_KIND_SCENARIO, problem);
        return NULL;
    }
    const char *const *file = th_scenario_describe(scenario)->files;
    while (*file && th_output_spares(call, *file, problem)) file++;
    if (!*file) return scenario;
    th_scenario_free(scenario);
    return NULL;
}

th_scenario *th_load(const th_call *call, const char *path, th_problem *problem) {
    th_scenario *scenario = th_load_quietly(call, path, problem);
    const th_scenario_info *info = scenario ? th_scenario_describe(scenario) : NULL;
    for (size_t i = 0; info && i < info->warning_count; i++) th_warning_print(&info->warnings[i], stderr, false);
    return scenario;
}

th_trace_header th_header_of(const th_scenario *scenario) {
    const th_scenario_info *info = th_scenario_describe(scenario);
    return (th_trace_header){info->digest, info->trace == TH_TRACE_HASHES};
}

bool th_check_core(th_scenario *scenario, takt_status status, th_problem *problem) {
    return status == TAKT_OK ||
           th_fail(problem, (th_place){.file = th_scenario_describe(scenario)->path}, "tick %d: %s",
                   (int)takt_world_tick(th_scenario_world(scenario)), takt_status_text(status));
}

typedef struct player {
    const th_playback *playback;
    th_outcome *outcome;
    th_recorder *recorder;
    th_checks checks;
    th_place unmet[MOST_FAILURES];
    size_t unmet_count;
    th_arena files; /* of those places */
} player;

static bool is_at(const th_problem *problem, th_place place) {
    return problem->line == place.line && problem->column == place.column && strcmp(problem->file, place.file) == 0;
}

/* An `always`, or an entry with a range of ticks, tends to fail on every tick once it has begun to. */
static void note_unmet(player *play, th_problem *problem) {
    for (size_t i = 0; i < play->unmet_count; i++) {
        if (!is_at(problem, play->unmet[i])) continue;
        th_problem_clear(problem);
        return;
    }
    play->unmet[play->unmet_count++] =
        (th_place){th_arena_format(&play->files, "%s", problem->file), problem->line, problem->column};
    if (play->unmet_count == MOST_FAILURES) play->checks = TH_CHECK_NOTHING;
    th_outcome_take(play->outcome, TH_FAILED, problem, play->playback->colour);
}

static bool play_tick(player *play) {
    const th_playback *playback = play->playback;
    th_problem problem = {0};
    th_tick_result result = th_scenario_play_tick(playback->scenario, play->checks, &problem);
    if (result == TH_TICK_FAILED) {
        th_outcome_take(play->outcome, TH_FAILED, &problem, playback->colour);
        return false;
    }
    if (result == TH_TICK_UNMET) note_unmet(play, &problem);
    th_trace_tick tick;
    if (!play->recorder || (th_check_core(playback->scenario, th_record_tick(play->recorder, &tick), &problem) &&
                            playback->take_tick(&tick, playback->user, &problem)))
        return true;
    th_outcome_take(play->outcome, TH_BROKEN, &problem, playback->colour);
    return false;
}

bool th_play(const th_playback *playback, th_outcome *outcome) {
    player play = {.playback = playback, .outcome = outcome, .checks = playback->checks};
    if (playback->take_tick)
        play.recorder = th_recorder_create(th_scenario_world(playback->scenario), playback->hashes_only);
    th_progress progress = playback->shows_progress ? th_progress_start("ticks") : (th_progress){0};
    int32_t tick = 0;
    for (; tick <= playback->last_tick && play_tick(&play); tick++)
        th_progress_show(&progress, tick, playback->last_tick);
    th_progress_clear(&progress);
    th_recorder_free(play.recorder);
    th_arena_free(&play.files);
    return tick > playback->last_tick;
}

th_status th_conclude(th_outcome *outcome) {
    th_status status = th_outcomes_status((th_outcomes){outcome, 1});
    if (outcome->details) fputs(outcome->details, stderr);
    th_outcome_free(outcome);
    return status;
}
