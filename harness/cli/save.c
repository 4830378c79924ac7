/* takt save: writes a scenario's world as a portable snapshot. */
#include "cli/moment.h"
#include "cli/play.h"
#include "files/output.h"

/* The output's own commit reports a failed write. */
static bool write_bytes(const void *bytes, size_t size, void *file) {
    fwrite(bytes, 1, size, file);
    return true;
}

static bool write_world(th_scenario *scenario, const char *path, th_problem *problem) {
    th_output output;
    if (!th_output_open(&output, path, problem)) return false;
    if (th_check_core(scenario, takt_world_export(th_scenario_world(scenario), write_bytes, output.file), problem))
        return th_output_commit(&output, problem);
    th_output_abandon(&output);
    return false;
}

static th_status save(const th_call *call, th_problem *problem) {
    th_moment moment = {.call = call, .file = call->operands[0]};
    th_status status = th_moment_play(&moment, 0, problem);
    if (status == TH_EXIT_OK && !write_world(moment.scenario, call->options[TH_OPTION_OUTPUT], problem))
        status = TH_EXIT_BAD_INPUT;
    th_moment_free(&moment);
    return status;
}

const th_command th_save_command = {
    .name = "save",
    .operands = "SCENARIO",
    .summary = "Writes a scenario's world at tick 0, or at --tick, as a portable snapshot.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TH_OPTION_OUTPUT, TH_OPTION_TICK, TH_OPTION_TILE_SEARCH},
    .needs_output = true,
    .run = save,
};
