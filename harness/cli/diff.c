/* takt diff: compares two traces, or two folders of them. */
#include "base/path.h"
#include "cli/command.h"
#include "files/folder.h"
#include "files/kind.h"
#include "report/console.h"
#include "report/explain.h"

static bool open_trace(th_trace_reader *trace, const char *path, th_problem *problem) {
    return th_trace_open(trace, path, problem) || th_blame_kind(path, TH_KIND_TRACE, problem);
}

static bool compare(th_trace_reader *const traces[2], th_difference *difference, th_problem *problem) {
    if (th_trace_can_rewind(traces[0]) && th_trace_can_rewind(traces[1])) {
        if (th_traces_identical(traces)) return true;
        if (!th_trace_rewind(traces[0], problem) || !th_trace_rewind(traces[1], problem)) return false;
    }
    return th_trace_compare(traces, difference, problem);
}

static void compare_files(const th_call *call, char *const paths[2], th_outcome *outcome) {
    th_trace_reader old = {0}, new = {0};
    th_problem problem = {0};
    th_difference difference = {0};
    th_explanation how = {.sides = {"old", "new"}, .file = paths[1], .colour = call->colour};
    if (open_trace(&old, paths[0], &problem) && open_trace(&new, paths[1], &problem) &&
        compare((th_trace_reader *[]){&old, &new}, &difference, &problem))
        th_explain(outcome, &difference, &how);
    else
        th_explain_damage(outcome, &difference, &how, &problem);
    th_difference_free(&difference);
    th_trace_close(&old);
    th_trace_close(&new);
}

static th_status diff_files(const th_call *call) {
    th_outcome outcome = {.name = th_copy_text(call->operands[1])};
    compare_files(call, call->operands, &outcome);
    th_status status = th_outcomes_status((th_outcomes){&outcome, 1});
    if (status == TH_EXIT_OK) puts("the traces match");
    th_print_details(&outcome, "");
    th_outcome_free(&outcome);
    return status;
}

static void compare_in_folders(const th_call *call, th_outcome *outcome) {
    char *paths[] = {th_join(call->operands[0], outcome->name), th_join(call->operands[1], outcome->name)};
    if (th_is_missing(paths[0]) || th_is_missing(paths[1])) {
        int side = th_is_missing(paths[0]);
        char *line = th_format("only in %s\n", call->operands[side]);
        th_outcome_add(outcome, TH_FAILED, (th_place){.file = paths[side]}, "only one folder has this trace", line);
        th_free(line);
    } else {
        compare_files(call, paths, outcome);
    }
    th_free(paths[0]);
    th_free(paths[1]);
}

static th_status diff_folders(const th_call *call, th_problem *problem) {
    th_paths names = {0};
    if (!th_find_files(call->operands[0], th_trace_filter, &names, NULL, problem) ||
        !th_find_files(call->operands[1], th_trace_filter, &names, NULL, problem) || !names.count) {
        th_fail(problem, (th_place){0}, "neither folder has a " TH_TRACE_EXTENSION " file");
        th_paths_free(&names);
        return TH_EXIT_BAD_INPUT;
    }
    th_outcomes outcomes = {th_alloc(names.count, sizeof(th_outcome)), names.count};
    for (size_t i = 0; i < names.count; i++) {
        outcomes.items[i].name = th_copy_text(names.items[i]);
        compare_in_folders(call, &outcomes.items[i]);
        th_print_outcome(&outcomes.items[i], call->colour);
    }
    th_print_summary(outcomes, call->colour);
    th_status status = th_outcomes_status(outcomes);
    th_outcomes_free(&outcomes);
    th_paths_free(&names);
    return status;
}

static th_status diff(const th_call *call, th_problem *problem) {
    bool is_folder[] = {th_is_folder(call->operands[0]), th_is_folder(call->operands[1])};
    if (is_folder[0] == is_folder[1]) return is_folder[0] ? diff_folders(call, problem) : diff_files(call);
    th_fail(problem, (th_place){0}, "%s is a folder and %s is not; give two traces or two folders",
            call->operands[is_folder[1]], call->operands[is_folder[0]]);
    return TH_EXIT_BAD_INPUT;
}

const th_command th_diff_command = {
    .name = "diff",
    .operands = "OLD NEW",
    .summary = "Compares two traces, or two folders of them.",
    .least_operands = 2,
    .most_operands = 2,
    .run = diff,
};
