/* takt explore: looks for inputs that break a scenario's `always`, and writes them as a scenario. */
#include "base/path.h"
#include "cli/options.h"
#include "cli/play.h"
#include "explore/found.h"
#include "files/output.h"
#include "report/console.h"
#include <inttypes.h>

enum { USUAL_RUNS = 4000, MOST_RUNS = 1000000000 };
#define LARGEST_SEED INT64_C(999999999999999999)

static bool has_invariants(const th_scenario *scenario, th_problem *problem) {
    return th_scenario_invariant(scenario, 0, &(takt_expr){0}) ||
           th_fail(problem, (th_place){.file = th_scenario_describe(scenario)->path},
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

/* Whether it went to a file, and not to a stream. */
static bool write_found(const th_call *call, const th_pad *pad, const th_failure *failure, uint64_t seed,
                        th_problem *problem) {
    const char *path = call->options[TH_OPTION_OUTPUT];
    th_output output;
    if (!th_output_open(&output, path, problem)) return false;
    bool is_file = output.path != NULL;
    char *base = th_path_from(is_file ? path : "", pad->path);
    th_print_found(output.file, pad, failure, base, seed);
    th_free(base);
    if (th_output_commit(&output, problem) && is_file) replay_found(call, path, problem);
    return is_file;
}

static th_status search(const th_call *call, th_pad *pad, int64_t runs, uint64_t seed, th_problem *problem) {
    th_exploration result = th_explore(pad, runs, seed);
    bool has_failed = result.failure.tick != TH_NO_FAILURE;
    bool follows_yaml = has_failed && !write_found(call, pad, &result.failure, seed, problem);
    if (!problem->message)
        printf("%s%" PRId64 " runs of %" PRId64 " ticks in all reached %zu places%s\n", follows_yaml ? "# " : "",
               result.runs, result.ticks, result.places, has_failed ? "" : ", and nothing failed");
    th_free(result.failure.plan.items);
    return problem->message ? TH_EXIT_BAD_INPUT : has_failed ? TH_EXIT_FAILED : TH_EXIT_OK;
}

static th_status explore(const th_call *call, th_problem *problem) {
    int64_t runs = USUAL_RUNS, seed = 0;
    if (!th_option_number(call, TH_OPTION_RUNS, 1, MOST_RUNS, &runs, problem) ||
        !th_option_number(call, TH_OPTION_SEED, 0, LARGEST_SEED, &seed, problem))
        return TH_EXIT_BAD_INPUT;
    th_pad pad = {.scenario = th_load(call, call->operands[0], problem)};
    bool is_ready = pad.scenario && has_invariants(pad.scenario, problem) &&
                    th_pad_open(&pad, pad.scenario, &call->loading, problem);
    th_status status = is_ready ? search(call, &pad, runs, (uint64_t)seed, problem) : TH_EXIT_BAD_INPUT;
    th_pad_free(&pad);
    return status;
}

const th_command th_explore_command = {
    .name = "explore",
    .operands = "SCENARIO",
    .summary = "Plays random input against a scenario's 'always', and writes the shortest failure to -o FILE.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TH_OPTION_OUTPUT, TH_OPTION_RUNS, TH_OPTION_SEED, TH_OPTION_TILE_SEARCH},
    .needs_output = true,
    .run = explore,
};
