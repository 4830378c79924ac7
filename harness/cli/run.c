/* takt run: a suite of scenarios against their expectations and goldens. */
#include "base/path.h"
#include "cli/check.h"
#include "cli/options.h"
#include "cli/orphans.h"
#include "files/kind.h"
#include "files/output.h"
#include "report/console.h"
#include "report/escape.h"
#include "report/junit.h"
#include "report/page.h"
#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct suite_run {
    const th_call *call;
    th_suite suite;
    th_paths orphans;
    th_outcomes outcomes;
} suite_run;

/* In `--junit *.yaml`, where the report's name was forgotten, the first scenario would become the report. */
static bool check_junit(const char *path, th_problem *problem) {
    th_kind kind = path ? th_kind_of(path) : TH_KIND_UNKNOWN;
    return (kind != TH_KIND_SCENARIO && kind != TH_KIND_TRACE) ||
           th_fail(problem, (th_place){.file = path}, "this is a %s's name; --junit needs a file for its XML",
                   kind == TH_KIND_TRACE ? "trace" : "scenario");
}

static bool prepare(suite_run *run, th_problem *problem) {
    static const th_option need_goldens[] = {TH_OPTION_UPDATE, TH_OPTION_PRUNE, TH_OPTION_GOLDEN};
    for (size_t i = 0; i < TH_COUNT(need_goldens); i++)
        if (!th_options_exclude(run->call, need_goldens[i], TH_OPTION_NO_GOLDEN, problem)) return false;
    return check_junit(run->call->options[TH_OPTION_JUNIT], problem) &&
           th_suite_find(&run->suite, run->call, problem) &&
           (run->call->options[TH_OPTION_NO_GOLDEN] ||
            (th_suite_check_goldens(&run->suite, problem) && th_find_orphans(&run->suite, &run->orphans, problem))) &&
           th_suite_shard(&run->suite, run->call, problem);
}

static bool has_errors(const suite_run *run) { return th_count_verdict(run->outcomes, TH_BROKEN) > 0; }

/* Bad input must leave every golden as it is, so an update first loads all that it will run. */
static bool run_scenarios(suite_run *run, th_problem *problem) {
    th_pool_job job = {.call = run->call, .suite = &run->suite, .work = th_check_scenario};
    if (run->call->options[TH_OPTION_UPDATE] && run->suite.entries.count > 1) {
        th_pool_job loading = {.call = run->call, .suite = &run->suite, .work = th_check_loading, .is_quiet = true};
        if (!th_pool_run(&loading, &run->outcomes, problem)) return false;
        if (has_errors(run)) {
            for (size_t i = 0; i < run->outcomes.count; i++)
                if (run->outcomes.items[i].verdict >= TH_FAILED)
                    th_print_outcome(&run->outcomes.items[i], run->call->colour);
            puts("\nno golden was written, since not every scenario loads");
            return true;
        }
        th_outcomes_free(&run->outcomes);
    }
    return th_pool_run(&job, &run->outcomes, problem);
}

static bool handle_orphans(const suite_run *run, th_problem *problem) {
    bool asked = run->call->options[TH_OPTION_PRUNE], prunes = asked && !has_errors(run);
    if (run->orphans.count)
        printf("\ngoldens without a scenario (%s):\n", prunes  ? "deleted"
                                                       : asked ? "kept, because of the errors"
                                                               : "--prune deletes them");
    for (size_t i = 0; i < run->orphans.count; i++) {
        const char *path = run->orphans.items[i];
        if (prunes && unlink(path) != 0 && errno != ENOENT)
            return th_fail(problem, (th_place){.file = path}, "cannot delete the golden: %s", strerror(errno));
        fputs("  ", stdout);
        th_print_line(stdout, path);
        putchar('\n');
    }
    return true;
}

static bool write_report(const char *path, void (*print)(FILE *, th_outcomes), th_outcomes outcomes,
                         th_problem *problem) {
    th_output output;
    if (!th_output_open(&output, path, problem)) return false;
    print(output.file, outcomes);
    return th_output_commit(&output, problem);
}

static void write_reports(const suite_run *run, th_problem *problem) {
    const char *junit = run->call->options[TH_OPTION_JUNIT], *folder = run->call->options[TH_OPTION_REPORT];
    if (junit) write_report(junit, th_print_junit, run->outcomes, problem);
    if (!folder) return;
    char *index = th_join(folder, "index.html");
    if (write_report(index, th_print_page, run->outcomes, problem)) printf("report: %s\n", index);
    th_free(index);
}

static th_status run_suite(const th_call *call, th_problem *problem) {
    suite_run run = {.call = call};
    if (prepare(&run, problem) && run_scenarios(&run, problem)) {
        handle_orphans(&run, problem);
        th_print_summary(run.outcomes, call->colour);
        write_reports(&run, problem);
    }
    th_status status = problem->message ? TH_EXIT_BAD_INPUT : th_outcomes_status(run.outcomes);
    th_outcomes_free(&run.outcomes);
    th_paths_free(&run.orphans);
    th_suite_free(&run.suite);
    return status;
}

const th_command th_run_command = {
    .name = "run",
    .operands = "[PATH...]",
    .summary = "Runs scenarios (default: the folder 'scenarios') against their expectations and goldens.",
    .most_operands = TH_ANY_NUMBER,
    .options = {TH_OPTION_UPDATE, TH_OPTION_PRUNE, TH_OPTION_NO_GOLDEN, TH_OPTION_GOLDEN, TH_OPTION_JOBS,
                TH_OPTION_SHARD, TH_OPTION_JUNIT, TH_OPTION_REPORT, TH_OPTION_TILE_SEARCH},
    .run = run_suite,
};
