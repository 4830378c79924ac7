/* Scenarios, and the files that they import: whatever loads is played, traced and saved. */
#include "fuzz.h"

#include "base/text.h"
#include "import/level.h"
#include "scenario/scenario.h"
#include "trace/recorder.h"
#include "trace/state.h"
#include <stdlib.h>

enum { MOST_TICKS = 12 };

/* What the recorder writes, the reader must understand. */
static void play(th_scenario *scenario, th_problem *problem) {
    takt_world *world = th_scenario_world(scenario);
    th_recorder *recorder = th_recorder_create(world, false);
    th_state *state = th_state_create();
    bool sealed = true;
    for (int32_t i = 0; sealed && i <= MOST_TICKS && i <= th_scenario_describe(scenario)->ticks; i++) {
        th_trace_tick tick;
        th_problem_clear(problem);
        sealed = th_scenario_play_tick(scenario, TH_CHECK_ALL, problem) != TH_TICK_FAILED &&
                 th_record_tick(recorder, &tick) == TAKT_OK;
        REQUIRE(!sealed || th_state_apply(state, &tick, "trace", problem));
    }
    if (sealed) fuzz_round_trip(world);
    th_state_free(state);
    th_recorder_free(recorder);
}

static void report(th_problem *problem) {
    if (problem->message) th_problem_print(problem, stdout, false);
    th_problem_clear(problem);
}

void fuzz_scenario(fuzz_input input) {
    size_t used = 0;
    th_problem problem = {0};
    th_scenario *scenario =
        th_scenario_load(input.file, &(th_scenario_options){.world = fuzz_small_world(&used)}, &problem);
    REQUIRE(!scenario != !problem.message);
    if (scenario) play(scenario, &problem);
    th_scenario_free(scenario);
    report(&problem);
    REQUIRE(used == 0);
}

/* The file's name goes between the two parts of the scenario. */
static void list_and_play(const char *file, const char *before, const char *after) {
    th_problem problem = {0};
    if (th_import_show(file, true, stdout, &problem)) {
        char *text = th_format("ticks: 3\n%s%s%s", before, file, after);
        fuzz_write("importer.yaml", text, strlen(text));
        fuzz_scenario((fuzz_input){.file = "importer.yaml"});
        free(text);
    }
    report(&problem);
}

void fuzz_level(fuzz_input input) {
    list_and_play(input.file, "import: ", "\nactors: {probe: {body: {size: 12, velocity: [900, 1500]}}}");
}

void fuzz_sheet(fuzz_input input) { list_and_play(input.file, "sheets: {s: {file: ", "}}\nactors: {a: {sheet: s}}"); }
