/* takt schema: writes the JSON Schema of scenarios. */
#include "cli/command.h"
#include "files/output.h"
#include "scenario/json_schema.h"

static th_status write_schema(const th_call *call, th_problem *problem) {
    th_output output;
    if (!th_output_open(&output, call->options[TH_OPTION_OUTPUT], problem)) return TH_EXIT_BAD_INPUT;
    th_print_json_schema(output.file, &call->loading.world.host);
    return th_output_commit(&output, problem) ? TH_EXIT_OK : TH_EXIT_BAD_INPUT;
}

const th_command th_schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "Writes the JSON Schema of scenarios, for editors.",
    .options = {TH_OPTION_OUTPUT},
    .run = write_schema,
};
