/* Plays a scenario tick by tick, and checks what it expects. Checking only looks, so it never changes a run. */
#include "scenario/unmet.h"

enum { LOST_COUNT = -1, PREFIX_BYTES = 32 };

static bool holds(takt_world *world, takt_expr test) {
    bool result = false;
    return takt_script_test(world, test, &result) == TAKT_OK && result;
}

static bool check_expectation(const th_scenario *scenario, takt_expr expectation, th_problem *problem) {
    if (!expectation || holds(scenario->world, expectation)) return true;
    takt_expr_info all = th_expr_info(scenario->world, expectation);
    for (int32_t i = 0; i < all.count; i++)
        if (!holds(scenario->world, all.args[i])) th_report_clause(scenario, all.args[i], "expected", problem);
    return false;
}

static bool check_invariants(const th_scenario *scenario, th_problem *problem) {
    bool met = true;
    for (size_t i = 0; i < scenario->invariants.count; i++) {
        const th_invariant *invariant = &scenario->invariants.items[i];
        if (holds(scenario->world, invariant->test) || !holds(scenario->world, invariant->applies)) continue;
        th_report_clause(scenario, invariant->test, "must always be", problem);
        met = false;
    }
    return met;
}

/* Offers the event to each counted pattern, and to the first of the others that is still awaited. */
static void count_event(takt_world *world, th_cue *cue, const takt_event *event) {
    bool turn_taken = false;
    for (th_expected_event *expected = cue->events; expected < cue->events + cue->event_count; expected++) {
        if (expected->count == TH_ANY_COUNT && (expected->seen || turn_taken)) continue;
        turn_taken |= expected->count == TH_ANY_COUNT;
        bool matches = false;
        expected->seen += takt_script_match(world, expected->pattern, event, &matches) == TAKT_OK && matches;
    }
}

/* A range that was not played straight through, as after a restore, has lost its count and is not judged. */
static void count_events(takt_world *world, th_cue *cue) {
    int32_t tick = takt_world_tick(world);
    for (size_t i = 0; tick == cue->first && i < cue->event_count; i++) cue->events[i].seen = 0;
    cue->next_tick = tick == cue->first || tick == cue->next_tick ? tick + 1 : LOST_COUNT;
    takt_events events = takt_world_tick_events(world);
    for (size_t i = 0; i < events.count; i++) count_event(world, cue, &events.items[i]);
}

static bool check_events(th_scenario *scenario, th_cue *cue, th_problem *problem) {
    if (!cue->event_count) return true;
    if (takt_world_tick(scenario->world) < cue->last) {
        TH_PUSH(scenario->counting, cue); /* once the tick has all its events */
        return true;
    }
    count_events(scenario->world, cue);
    if (cue->next_tick == LOST_COUNT) return true;
    bool met = true;
    const th_expected_event *before = NULL;
    for (const th_expected_event *expected = cue->events; expected < cue->events + cue->event_count; expected++) {
        bool ordered = expected->count == TH_ANY_COUNT;
        if (ordered ? !expected->seen && (!before || before->seen) : expected->seen != expected->count) {
            th_report_event(scenario, cue, expected, ordered ? before : NULL, problem);
            met = false;
        }
        if (ordered) before = expected;
    }
    return met;
}

static takt_status run_cues(th_scenario *scenario, bool *met, th_problem *problem) {
    takt_expr expr = 0;
    takt_status status = TAKT_OK;
    while ((status = takt_script_next_cue(scenario->world, &expr)) == TAKT_OK && expr) {
        th_cue *cue = th_cue_of(scenario, expr);
        if (!cue) continue; /* a host's own */
        *met &= check_expectation(scenario, cue->expectation, problem);
        *met &= check_events(scenario, cue, problem);
    }
    return status;
}

/* What stops the run comes before any expectation that failed in the same tick. */
static th_tick_result fail(const th_scenario *scenario, takt_status status, th_problem *problem) {
    char prefix[PREFIX_BYTES];
    snprintf(prefix, sizeof prefix, "tick %d: ", takt_world_tick(scenario->world));
    th_problem_clear(problem);
    th_fail_in_script(scenario, status, prefix, problem);
    return TH_TICK_FAILED;
}

th_tick_result th_scenario_play_tick(th_scenario *scenario, th_checks checks, th_problem *problem) {
    return th_scenario_play_held(scenario, NULL, checks, problem);
}

th_tick_result th_scenario_play_held(th_scenario *scenario, const th_held *held, th_checks checks,
                                     th_problem *problem) {
    takt_world *world = scenario->world;
    takt_status status = scenario->started || takt_world_tick(world) > 0 ? takt_world_step(world) : TAKT_OK;
    bool met = true;
    scenario->started = true;
    scenario->counting.count = 0;
    if (status == TAKT_OK && held) status = takt_input_hold(world, held->buttons, held->count);
    if (status == TAKT_OK && checks == TH_CHECK_ALL) status = run_cues(scenario, &met, problem);
    if (status == TAKT_OK) status = takt_world_commit(world);
    if (status != TAKT_OK) return fail(scenario, status, problem);
    for (size_t i = 0; i < scenario->counting.count; i++) count_events(world, scenario->counting.items[i]);
    if (checks != TH_CHECK_NOTHING) met &= check_invariants(scenario, problem);
    return met ? TH_TICK_OK : TH_TICK_UNMET;
}
