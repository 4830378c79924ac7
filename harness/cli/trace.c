/* takt trace: writes a scenario's trace. */
#include "cli/options.h"
#include "cli/play.h"
#include "files/output.h"
#include "trace/writer.h"
#include <unistd.h>

/* The output's own commit reports a failed write. */
static bool write_tick(const th_trace_tick *tick, void *user, th_problem *problem) {
    (void)problem;
    th_trace_writer *writer = user;
    th_trace_write_tick(writer, tick);
    return !ferror(writer->file);
}

static th_status write_trace(const th_call *call, th_scenario *scenario, th_trace_header header, th_problem *problem) {
    th_output output;
    if (!th_output_open(&output, call->options[TH_OPTION_OUTPUT], problem)) return TH_EXIT_BAD_INPUT;
    th_trace_writer writer = th_trace_write_header(output.file, header);
    th_playback playback = {.scenario = scenario,
                            .last_tick = th_scenario_describe(scenario)->ticks,
                            .checks = TH_CHECK_ALL,
                            .take_tick = write_tick,
                            .user = &writer,
                            .hashes_only = header.hashes_only,
                            .shows_progress = !isatty(fileno(output.file)),
                            .colour = call->colour};
    th_outcome outcome = {0};
    bool is_whole = th_play(&playback, &outcome);
    if (is_whole) th_trace_write_end(&writer);
    if (is_whole || ferror(output.file))
        th_output_commit(&output, problem);
    else
        th_output_abandon(&output);
    th_status status = th_conclude(&outcome);
    return problem->message ? TH_EXIT_BAD_INPUT : status;
}

static th_status trace(const th_call *call, th_problem *problem) {
    static const char *const modes[] = {[TH_TRACE_FULL] = "full", [TH_TRACE_HASHES] = "hashes", NULL};
    int mode = -1;
    if (!th_option_word(call, TH_OPTION_TRACE, modes, &mode, problem)) return TH_EXIT_BAD_INPUT;
    th_scenario *scenario = th_load(call, call->operands[0], problem);
    if (!scenario) return TH_EXIT_BAD_INPUT;
    th_trace_header header = th_header_of(scenario);
    if (mode >= 0) header.hashes_only = mode == TH_TRACE_HASHES;
    th_status status = write_trace(call, scenario, header, problem);
    th_scenario_free(scenario);
    return status;
}

const th_command th_trace_command = {
    .name = "trace",
    .operands = "SCENARIO",
    .summary = "Writes a scenario's trace to standard output, or to a file.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TH_OPTION_OUTPUT, TH_OPTION_TRACE, TH_OPTION_TILE_SEARCH},
    .run = trace,
};
