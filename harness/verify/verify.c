/* The order of the checks. */
#include "verify/checks.h"

void th_verify(th_scenario *scenario, const th_scenario_options *options, bool colour, th_outcome *outcome) {
    th_verifier verifier = {.scenario = scenario,
                            .world = th_scenario_world(scenario),
                            .options = options,
                            .outcome = outcome,
                            .colour = colour,
                            .last_tick = th_scenario_describe(scenario)->ticks};
    const takt_host *host = &options->world.host;
    th_require(takt_snapshot_create(verifier.world, &verifier.start));
    if (th_verify_rollback(&verifier) && th_verify_second_run(&verifier)) {
        th_verify_variants(&verifier);
        th_verify_portable(&verifier);
        if (verifier.has_cutscenes) th_verify_skips(&verifier);
    } else if (outcome->kind && (host->actions || host->tests || host->eases || host->on_tick || host->on_event)) {
        th_outcome_add(outcome, TH_FAILED, (th_place){0}, NULL,
                       "the host may keep state outside the world, its host.* fields and its `state` block\n");
    }
    takt_snapshot_destroy(verifier.start);
    th_free(verifier.checksums.items);
}
