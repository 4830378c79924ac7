/* takt explore: looks for inputs that break a scenario's `always`, and writes them as a scenario. */
#include "cli/files.h"
#include "cli/options.h"
#include "cli/play.h"
#include "explore/found.h"
#include "report/console.h"
#include "report/output.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_RUNS = 4000, MOST_RUNS = 1000000000 };
#define LARGEST_SEED INT64_C(999999999999999999)

static bool check_scenario(const th_scenario *scenario, const char *output, th_problem *problem) {
    const th_scenario_info *info = th_scenario_describe(scenario);
    for (const char *const *file = info->files; *file; file++)
        if (th_is_same_file(*file, output))
            return th_fail(problem, (th_place){.file = output},
                           "the explored scenario needs this file; give another -o");
    return th_scenario_invariant(scenario, 0, &(takt_expr){0}) ||
           th_fail(problem, (th_place){.file = info->path},
                   "there is nothing to look for: give it conditions under 'always'");
}

/* Shows the failure as `takt run` will. */
static void replay_found(const th_call *call, const char *path, th_problem *problem) {
    th_scenario *found = th_scenario_load(path, &call->loading, problem);
    if (!found) return;
    th_outcome outcome = {.name = th_copy_text(path)};
    th_play(&(th_playback){found, th_scenario_describe(found)->ticks, TH_CHECK_ALL, .colour = call->colour}, &outcome);
    if (outcome.verdict == TH_PASSED)
        th_outcome_add(&outcome, TH_FAILED, (th_place){0}, NULL,
                       "it failed while exploring, but not when played afresh; 'takt verify' may tell why\n");
    th_print_outcome(&outcome, call->colour);
    th_outcome_free(&outcome);
    th_scenario_free(found);
}

static void write_found(const th_call *call, const th_pad *pad, const th_failure *failure, uint64_t seed,
                        th_problem *problem) {
    const char *path = call->options[TH_OPTION_OUTPUT];
    th_output output;
    if (!th_output_open(&output, path, problem)) return;
    bool is_file = output.path != NULL;
    char *base = th_path_from(is_file ? path : "", pad->path);
    th_print_found(output.file, pad, failure, base, seed);
    free(base);
    if (th_output_commit(&output, problem) && is_file) replay_found(call, path, problem);
}

static th_status explore(const th_call *call, th_problem *problem) {
    int64_t runs = USUAL_RUNS, seed = 0;
    const char *path = call->options[TH_OPTION_OUTPUT];
    if (!path) th_fail(problem, (th_place){0}, "'takt explore' needs -o FILE");
    th_option_number(call, TH_OPTION_RUNS, 1, MOST_RUNS, &runs, problem);
    th_option_number(call, TH_OPTION_SEED, 0, LARGEST_SEED, &seed, problem);
    th_scenario *scenario = problem->message ? NULL : th_load(call, call->operands[0], problem);
    th_pad pad = {.scenario = scenario};
    th_exploration result = {.failure.tick = TH_NO_FAILURE};
    if (scenario && check_scenario(scenario, path, problem) && th_pad_open(&pad, scenario, &call->loading, problem)) {
        result = th_explore(&pad, runs, (uint64_t)seed);
        if (result.failure.tick != TH_NO_FAILURE) write_found(call, &pad, &result.failure, (uint64_t)seed, problem);
        /* As a comment, since it may follow the scenario on standard output. */
        printf("%s%" PRId64 " runs of %" PRId64 " ticks in all reached %zu places%s\n", strcmp(path, "-") ? "" : "# ",
               result.runs, result.ticks, result.places,
               result.failure.tick == TH_NO_FAILURE ? ", and nothing failed" : "");
    }
    free(result.failure.plan.items);
    th_pad_free(&pad);
    return problem->message ? TH_EXIT_BAD_INPUT : result.failure.tick == TH_NO_FAILURE ? TH_EXIT_OK : TH_EXIT_FAILED;
}

const th_command th_explore_command = {
    .name = "explore",
    .operands = "SCENARIO",
    .summary = "Plays random input against a scenario's 'always', and writes the shortest failure to -o FILE.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TH_OPTION_OUTPUT, TH_OPTION_RUNS, TH_OPTION_SEED, TH_OPTION_TILE_SEARCH},
    .run = explore,
};
