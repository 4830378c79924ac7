/* Gives the explanation of a difference the lines of the scenario. */
#include "cli/compare.h"

#include "report/explain.h"

void th_compare_run(const th_finished_run *run, th_trace_reader *other, const char *name, th_outcome *outcome) {
    th_problem problem = {0};
    th_difference difference = {0};
    bool is_whole = th_trace_rewind(other, &problem) &&
                    th_trace_compare((th_trace_reader *[]){other, run->actual}, &difference, &problem);
    int32_t tick = difference.mismatches[0].tick;
    const th_scenario_info *info = th_scenario_describe(run->scenario);
    th_explanation how = {.sides = {name, "now"},
                          .file = info->path,
                          .script = th_scenario_script_at(run->scenario, tick),
                          .inputs = th_scenario_inputs_at(run->scenario, tick),
                          .colour = run->call->colour,
                          .stands_alone = !info->files[1]};
    if (!is_whole)
        th_explain_damage(outcome, &difference, &how, &problem);
    else if (run->is_complete || difference.mismatches[0].subject != TH_SUBJECT_LENGTH)
        th_explain(outcome, &difference, &how);
    th_difference_free(&difference);
}
