/* Scenarios that tests write as text. A suite's `.init` and `.fini` are the scratch folder's. */
#ifndef TAKT_TESTS_SCENARIO_FIXTURE_H
#define TAKT_TESTS_SCENARIO_FIXTURE_H

#include "scenario/scenario.h"
#include "support/scratch.h"
#include <criterion/criterion.h>

/* The host that the next scenarios load with. */
extern takt_host fixture_host;

/* Writes the text to main.yaml and loads it. */
th_scenario *try_scenario(const char *text, th_problem *problem);
/* The same, for one that must load. */
th_scenario *load_scenario(const char *text);
/* Plays until the last tick, or until a tick is not TH_TICK_OK. */
th_tick_result play_to_end(th_scenario *scenario, th_problem *problem);

void assert_passes(const char *text);
/* `suggestion` may be null for none. */
void assert_refused(const char *text, int line, const char *part_of_message, const char *suggestion);
void assert_stops(const char *text, th_tick_result result, int line, const char *message);

#endif
