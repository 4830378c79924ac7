/* takt view: writes a scenario's player, with its golden or another trace as ghosts. */
#include "cli/compare.h"
#include "cli/draft.h"
#include "cli/options.h"
#include "cli/play.h"
#include "cli/player.h"
#include "cli/suite.h"
#include "files/kind.h"

typedef struct viewing {
    const th_call *call;
    th_scenario *scenario;
    th_suite suite; /* which knows where the golden lies */
    th_trace_reader ghost, actual;
    const char *ghost_name;
    th_outcome outcome;
} viewing;

/* The ghost is read twice, which a pipe does not allow. */
static bool spool(th_trace_reader *trace, th_problem *problem) {
    const char *name = trace->name;
    th_draft copy = {.header = trace->header};
    th_trace_tick tick;
    th_read read;
    do {
        read = th_trace_next(trace, &tick, problem);
    } while (read == TH_READ_TICK && th_draft_add(&tick, &copy, problem));
    FILE *file = read == TH_READ_END ? th_draft_finish(&copy, problem) : NULL;
    th_draft_free(&copy);
    th_trace_close(trace);
    return file && th_trace_begin(trace, file, name, problem);
}

static bool open_ghost(viewing *view, th_problem *problem) {
    const th_call *call = view->call;
    const char *path = call->options[TH_OPTION_AGAINST];
    view->ghost_name = path ? "other" : "golden";
    if (!path) {
        if (call->options[TH_OPTION_NO_GOLDEN] || th_scenario_describe(view->scenario)->trace == TH_TRACE_NONE)
            return true;
        if (!th_suite_find(&view->suite, call, problem)) return false;
        path = view->suite.entries.items[0].golden;
        if (th_is_missing(path)) return true;
    }
    if (!th_trace_open(&view->ghost, path, problem)) return th_blame_kind(path, TH_KIND_TRACE, problem);
    return th_output_spares(call, path, problem) && (th_trace_can_rewind(&view->ghost) || spool(&view->ghost, problem));
}

/* Records as much as the ghost has, so that a difference is named as closely as it can be. False if there is nothing to
 * show. */
static bool play(viewing *view, bool *is_complete, th_problem *problem) {
    const th_scenario_info *info = th_scenario_describe(view->scenario);
    bool hashes_only = view->ghost.file ? view->ghost.header.hashes_only : info->trace != TH_TRACE_FULL;
    th_draft draft = {.header = {info->digest, hashes_only}};
    th_playback playback = {.scenario = view->scenario,
                            .last_tick = info->ticks,
                            .checks = TH_CHECK_ALL,
                            .take_tick = th_draft_add,
                            .user = &draft,
                            .hashes_only = hashes_only,
                            .shows_progress = true,
                            .colour = view->call->colour};
    *is_complete = th_play(&playback, &view->outcome);
    FILE *file = draft.scratch.file && view->outcome.verdict != TH_BROKEN ? th_draft_finish(&draft, problem) : NULL;
    th_draft_free(&draft);
    return file && th_trace_begin(&view->actual, file, "the actual trace", problem);
}

/* Failed expectations and differences are what a player is for, so they do not fail the command. */
static th_status show_run(viewing *view, th_problem *problem) {
    bool is_complete = false, has_ticks = play(view, &is_complete, problem);
    th_trace_reader *ghost = view->ghost.file ? &view->ghost : NULL;
    if (has_ticks && ghost)
        th_compare_run(&(th_finished_run){view->call, view->scenario, &view->actual, is_complete}, ghost,
                       view->ghost_name, &view->outcome);
    th_showing showing = {view->scenario, &view->actual, ghost, view->ghost_name, view->outcome.details};
    bool is_written = has_ticks && view->outcome.verdict != TH_BROKEN &&
                      th_write_player(view->call, &showing, view->call->options[TH_OPTION_OUTPUT], problem);
    th_status status = th_conclude(&view->outcome);
    return problem->message ? TH_EXIT_BAD_INPUT : is_written && is_complete ? TH_EXIT_OK : status;
}

static th_status view_scenario(const th_call *call, th_problem *problem) {
    if (!th_options_exclude(call, TH_OPTION_AGAINST, TH_OPTION_GOLDEN, problem)) return TH_EXIT_BAD_INPUT;
    viewing view = {.call = call, .scenario = th_load(call, call->operands[0], problem)};
    if (!view.scenario) return TH_EXIT_BAD_INPUT;
    th_status status = open_ghost(&view, problem) ? show_run(&view, problem) : TH_EXIT_BAD_INPUT;
    th_trace_close(&view.ghost);
    th_trace_close(&view.actual);
    th_suite_free(&view.suite);
    th_scenario_free(view.scenario);
    return status;
}

const th_command th_view_command = {
    .name = "view",
    .operands = "SCENARIO",
    .summary = "Writes a scenario's player, one HTML file, with its golden run as ghosts.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TH_OPTION_OUTPUT, TH_OPTION_AGAINST, TH_OPTION_NO_GOLDEN, TH_OPTION_GOLDEN, TH_OPTION_TILE_SEARCH},
    .needs_output = true,
    .run = view_scenario,
};
