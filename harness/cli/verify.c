/* takt verify: checks determinism itself, over a suite of scenarios. */
#include "verify/verify.h"
#include "cli/play.h"
#include "cli/pool.h"
#include "report/console.h"

static void verify_scenario(const th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome) {
    th_problem problem = {0};
    th_scenario *scenario = th_load(job->call, entry->path, &problem);
    th_outcome_take(outcome, TH_BROKEN, &problem, job->call->colour);
    if (scenario) th_verify(scenario, &job->call->loading, job->call->colour, outcome);
    th_scenario_free(scenario);
}

static th_status verify_suite(const th_call *call, th_problem *problem) {
    th_suite suite = {0};
    th_outcomes outcomes = {0};
    if (th_suite_find(&suite, call, problem) && th_suite_shard(&suite, call, problem) &&
        th_pool_run(&(th_pool_job){.call = call, .suite = &suite, .work = verify_scenario}, &outcomes, problem))
        th_print_summary(outcomes, call->colour);
    th_status status = problem->message ? TH_EXIT_BAD_INPUT : th_outcomes_status(outcomes);
    th_outcomes_free(&outcomes);
    th_suite_free(&suite);
    return status;
}

const th_command th_verify_command = {
    .name = "verify",
    .operands = "[PATH...]",
    .summary = "Checks that scenarios repeat: rollback, searches, code paths, snapshots and skipped cutscenes.",
    .most_operands = TH_ANY_NUMBER,
    .options = {TH_OPTION_JOBS, TH_OPTION_SHARD, TH_OPTION_TILE_SEARCH},
    .run = verify_suite,
};
