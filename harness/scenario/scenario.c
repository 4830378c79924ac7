/* A loaded scenario's parts, and the places in its files that they came from. */
#include "scenario/compiled.h"

#include <stdlib.h>

void th_scenario_free(th_scenario *scenario) {
    if (!scenario) return;
    takt_world_destroy(scenario->world);
    for (size_t i = 0; i < scenario->warnings.count; i++) th_problem_clear(&scenario->warnings.items[i]);
    free(scenario->warnings.items);
    free(scenario->origins.items);
    free(scenario->invariants.items);
    free(scenario->counting.items);
    th_arena_free(&scenario->arena);
    free(scenario);
}

const th_scenario_info *th_scenario_describe(const th_scenario *scenario) { return &scenario->info; }

takt_world *th_scenario_world(th_scenario *scenario) { return scenario->world; }

th_origin th_origin_of(const th_scenario *scenario, takt_expr expr) {
    bool known = expr > 0 && (size_t)expr < scenario->origins.count;
    return known ? scenario->origins.items[expr] : (th_origin){.place = {.file = scenario->info.path}};
}

bool th_fail_in_script(const th_scenario *scenario, takt_status status, const char *prefix, th_problem *problem) {
    th_origin origin = th_origin_of(scenario, takt_script_fault(scenario->world));
    return th_fail(problem, origin.place, "%s%s%s%s", prefix, origin.what ? origin.what : "", origin.what ? ": " : "",
                   takt_status_text(status));
}

static th_place latest_cue(const th_scenario *scenario, int32_t tick, bool is_input) {
    th_place place = {.file = scenario->info.path};
    int32_t latest = 0;
    for (size_t i = 0; i < scenario->origins.count; i++) {
        const th_cue *cue = scenario->origins.items[i].cue;
        if (!cue || cue->is_input != is_input || !cue->acts || cue->first > tick) continue;
        int32_t ran = cue->last < tick ? cue->last : tick;
        if (ran < latest) continue;
        latest = ran;
        place = cue->place;
    }
    return place;
}

th_place th_scenario_script_at(const th_scenario *scenario, int32_t tick) { return latest_cue(scenario, tick, false); }

th_place th_scenario_inputs_at(const th_scenario *scenario, int32_t tick) { return latest_cue(scenario, tick, true); }
