/* Writes, loads and plays the tests' scenarios. */
#include "harness/scenario/fixture.h"

#include <string.h>

takt_host fixture_host;

th_scenario *try_scenario(const char *text, th_problem *problem) {
    th_scenario_options options = {.world = takt_default_world()};
    options.world.host = fixture_host;
    write_file("main.yaml", text);
    return th_scenario_load("main.yaml", &options, problem);
}

th_scenario *load_scenario(const char *text) {
    th_problem problem = {0};
    th_scenario *scenario = try_scenario(text, &problem);
    cr_assert_not_null(scenario, "line %d: %s", problem.line, problem.message);
    return scenario;
}

th_tick_result play_to_end(th_scenario *scenario, th_problem *problem) {
    th_tick_result result = TH_TICK_OK;
    do {
        result = th_scenario_play_tick(scenario, TH_CHECK_ALL, problem);
    } while (result == TH_TICK_OK &&
             takt_world_tick(th_scenario_world(scenario)) < th_scenario_describe(scenario)->ticks);
    return result;
}

void assert_passes(const char *text) {
    th_problem problem = {0};
    th_scenario *scenario = load_scenario(text);
    th_tick_result result = play_to_end(scenario, &problem);
    cr_assert_eq(result, TH_TICK_OK, "line %d: %s", problem.line, problem.message);
    th_scenario_free(scenario);
}

void assert_refused(const char *text, int line, const char *part_of_message, const char *suggestion) {
    th_problem problem = {0};
    cr_assert_null(try_scenario(text, &problem), "loaded: %.300s", text);
    cr_expect(strstr(problem.message, part_of_message), "'%s' lacks '%s'", problem.message, part_of_message);
    cr_expect_eq(problem.line, line, "line %d: %s", problem.line, problem.message);
    cr_expect_str_eq(problem.suggestion ? problem.suggestion : "", suggestion ? suggestion : "", "'%s' for: %s",
                     problem.suggestion, problem.message);
    th_problem_clear(&problem);
}

void assert_stops(const char *text, th_tick_result result, int line, const char *message) {
    th_problem problem = {0};
    th_scenario *scenario = load_scenario(text);
    cr_assert_eq(play_to_end(scenario, &problem), result, "%s", message);
    cr_expect_str_eq(problem.message, message, "got: %s", problem.message);
    cr_expect_eq(problem.line, line, "line %d: %s", problem.line, problem.message);
    th_problem_clear(&problem);
    th_scenario_free(scenario);
}
