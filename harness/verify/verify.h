/* Checks that a scenario's run repeats: after rollbacks, with either search, on every code path, and through portable
 * snapshots; and that skipping a cutscene does what watching it does. */
#ifndef TAKT_HARNESS_VERIFY_H
#define TAKT_HARNESS_VERIFY_H

#include "report/outcome.h"
#include "scenario/scenario.h"

/* `scenario` is as it was loaded with `options`. Findings and failed actions are added to `outcome`. */
void th_verify(th_scenario *scenario, const th_scenario_options *options, bool colour, th_outcome *outcome);

#endif
