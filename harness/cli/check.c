/* One scenario against its expectations and its golden. */
#include "cli/check.h"

#include "base/memo.h"
#include "base/path.h"
#include "cli/compare.h"
#include "cli/draft.h"
#include "cli/play.h"
#include "cli/player.h"
#include "files/output.h"
#include "report/escape.h"

typedef struct check {
    const th_call *call;
    const th_suite_entry *entry;
    th_outcome *outcome;
    th_scenario *scenario;
    bool uses_golden, updates;
    th_trace_reader golden, actual;
    th_problem unreadable; /* why the golden, which is there, cannot be opened */
    th_draft draft;
    bool is_complete; /* the run reached its last tick */
} check;

static void take_error(check *run, th_problem *problem) {
    th_outcome_take(run->outcome, TH_BROKEN, problem, run->call->colour);
}

static void add_line(check *run, th_verdict verdict, char *line) {
    th_memo memo;
    th_print_line(th_memo_open(&memo), line);
    fputc('\n', memo.file);
    char *details = th_memo_close(&memo);
    th_outcome_add(run->outcome, verdict, (th_place){.file = run->entry->path}, line, details);
    th_free(details);
    th_free(line);
}

/* Makes the actual trace readable, the first time that it is needed. */
static bool open_actual(check *run) {
    if (run->actual.file) return true;
    th_problem problem = {0};
    FILE *file = th_draft_finish(&run->draft, &problem);
    bool is_open = file && th_trace_begin(&run->actual, file, "the actual trace", &problem);
    take_error(run, &problem);
    return is_open;
}

static bool save_actual(check *run, const char *path) {
    th_problem problem = {0};
    bool is_saved = open_actual(run) && th_output_copy(run->actual.file, path, &problem);
    take_error(run, &problem);
    return is_saved;
}

static void compare(check *run) {
    th_finished_run finished = {run->call, run->scenario, &run->actual, run->is_complete};
    if (open_actual(run)) th_compare_run(&finished, &run->golden, "golden", run->outcome);
}

static void update(check *run, bool matches) {
    if (matches && run->golden.header.digest == run->draft.header.digest) return;
    if (save_actual(run, run->entry->golden))
        add_line(run, TH_WRITTEN,
                 th_format("%s %s", run->draft.golden || run->unreadable.message ? "updated" : "created",
                           run->entry->golden));
}

static void judge(check *run) {
    bool matches = th_draft_matches(&run->draft);
    if (run->updates && run->outcome->verdict == TH_PASSED && !run->golden.is_newer) {
        update(run, matches);
        return;
    }
    if (run->unreadable.message)
        take_error(run, &run->unreadable);
    else if (run->draft.golden && !matches && (run->draft.shared_ticks || run->draft.scratch.file))
        compare(run);
    else if (!run->draft.golden && !run->updates)
        add_line(run, TH_FAILED,
                 th_format("the golden %s is missing; 'takt run --update' records it", run->entry->golden));
    if (run->updates) add_line(run, TH_FAILED, th_format("%s was not written", run->entry->golden));
}

/* A file's path within the report folder, which mirrors the scenario's own path, so that no two share a file. */
static char *report_file(const check *run, const char *folder, const char *extension) {
    char *absolute = th_absolute(run->entry->path), *shown = th_shown(absolute);
    const char *within = shown + (*shown == '/');
    char *file = th_format("%s/%.*s%s", folder, (int)th_stem_length(within), within, extension);
    th_free(shown);
    th_free(absolute);
    return file;
}

static void report_trace(check *run, const char *folder) {
    char *file = report_file(run, "actual", TH_TRACE_EXTENSION), *path = th_join(folder, file);
    if (save_actual(run, path)) run->outcome->trace = th_copy_text(file);
    th_free(path);
    th_free(file);
}

static void report_player(check *run, const char *folder, bool has_ghost) {
    char *file = report_file(run, "players", ".html"), *path = th_join(folder, file);
    th_showing showing = {run->scenario, run->actual.file ? &run->actual : NULL, has_ghost ? &run->golden : NULL,
                          "golden", run->outcome->details};
    th_problem problem = {0};
    if (th_write_player(run->call, &showing, path, &problem)) run->outcome->player = th_copy_text(file);
    take_error(run, &problem);
    th_free(path);
    th_free(file);
}

static void report_failure(check *run, const char *folder) {
    bool has_ghost = run->draft.golden && run->outcome->verdict != TH_BROKEN;
    bool has_trace = run->draft.shared_ticks || run->draft.scratch.file || run->actual.file;
    if (has_trace) report_trace(run, folder);
    if (run->is_complete || takt_world_tick(th_scenario_world(run->scenario)) > 0)
        report_player(run, folder, has_ghost);
}

static void play_and_judge(check *run, bool is_alone) {
    const th_scenario_info *info = th_scenario_describe(run->scenario);
    const char *report = run->call->options[TH_OPTION_REPORT];
    bool reports_trace = report && info->trace != TH_TRACE_NONE;
    run->uses_golden = info->trace != TH_TRACE_NONE && !run->call->options[TH_OPTION_NO_GOLDEN];
    run->updates = run->uses_golden && run->call->options[TH_OPTION_UPDATE];
    run->draft.header = th_header_of(run->scenario);
    if (run->uses_golden && !th_is_missing(run->entry->golden) &&
        th_trace_open(&run->golden, run->entry->golden, &run->unreadable))
        run->draft.golden = &run->golden;
    th_playback playback = {.scenario = run->scenario,
                            .last_tick = info->ticks,
                            .checks = TH_CHECK_ALL,
                            .take_tick = run->draft.golden || run->updates || reports_trace ? th_draft_add : NULL,
                            .user = &run->draft,
                            .hashes_only = run->draft.header.hashes_only,
                            .shows_progress = is_alone,
                            .colour = run->call->colour};
    run->is_complete = th_play(&playback, run->outcome);
    if (run->outcome->verdict == TH_BROKEN) return;
    if (run->uses_golden) judge(run);
    if (report && run->outcome->verdict >= TH_FAILED) report_failure(run, report);
}

void th_check_scenario(const th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome) {
    check run = {.call = job->call, .entry = entry, .outcome = outcome};
    th_problem problem = {0};
    run.scenario = th_load(job->call, entry->path, &problem);
    take_error(&run, &problem);
    if (!run.scenario) return;
    play_and_judge(&run, job->suite->entries.count == 1);
    th_draft_free(&run.draft);
    th_trace_close(&run.golden);
    th_trace_close(&run.actual);
    th_problem_clear(&run.unreadable);
    th_scenario_free(run.scenario);
}

void th_check_loading(const th_pool_job *job, const th_suite_entry *entry, th_outcome *outcome) {
    th_problem problem = {0};
    th_scenario *scenario = th_load_quietly(job->call, entry->path, &problem);
    th_outcome_take(outcome, TH_BROKEN, &problem, job->call->colour);
    if (!scenario) return;
    outcome->verdict = TH_SKIPPED;
    th_scenario_free(scenario);
}
