/* Cues: which run in a tick, in what order, and from where after a restore. */
#include "support/scripted.h"

TestSuite(cues, .init = open_world, .fini = close_world);

static takt_expr next_cue(void) {
    takt_expr cue;
    takt_status status = takt_script_next_cue(the_world, &cue);
    return status == TAKT_OK ? cue : -1;
}

Test(cues, a_tick_has_the_cues_whose_range_holds_it_in_their_order) {
    enum { CUES = 60, TICKS = 140 };
    takt_random random = {3};
    takt_expr cues[CUES];
    uint32_t first[CUES], last[CUES];
    for (int i = 0; i < CUES; i++) {
        first[i] = takt_random_below(&random, TICKS);
        last[i] = i == 7 ? TAKT_MAX_TICKS : first[i] + takt_random_below(&random, i % 2 ? 1 : 90);
        cues[i] = EXPR(CUE, whole_expr(first[i]), whole_expr(last[i]));
        ASSERT_OK(takt_script_define(the_world, cues[i]));
    }
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < CUES; i++)
            if (first[i] <= tick && tick <= last[i]) cr_assert_eq(next_cue(), cues[i]);
        cr_assert_eq(next_cue(), 0);
        step_world(1);
    }
}

Test(cues, each_runs_once_a_tick_whoever_runs_it) {
    DEFINE(CUE, whole_expr(0), whole_expr(4), count_up("vars.a"));
    DEFINE(CUE, whole_expr(0), whole_expr(0), count_up("vars.b"));
    next_cue();
    cr_assert(whole_at("vars.a") == 1 && whole_at("vars.b") == 0);
    takt_snapshot *start = sealed_snapshot();
    for (int round = 0; round < 2; round++) {
        cr_assert(next_cue() == 0 && whole_at("vars.a") == 1 && whole_at("vars.b") == 1);
        step_world(2);
        cr_assert_eq(whole_at("vars.a"), 2);
        step_world(9);
        cr_assert_eq(whole_at("vars.a"), 5);
        ASSERT_OK(takt_world_restore(the_world, start));
    }
}

Test(cues, the_rules_that_a_cue_sets_off_run_before_the_next_cue) {
    takt_expr zero = whole_expr(0);
    DEFINE(RULE, WHEN_ANY(PRESS), 0, count_up("vars.presses"));
    DEFINE(CUE, zero, zero, EXPR(HOLD, text_expr("left"), text_expr("p2.up")));
    DEFINE(CUE, zero, zero, EXPR(SET, path_expr("vars.seen"), path_expr("vars.presses")));
    ASSERT_OK(takt_world_commit(the_world));
    cr_assert(whole_at("vars.seen") == 2 && truth_at("input.p2.up"));
}

Test(cues, inputs_can_be_turned_off) {
    DEFINE(CUE, whole_expr(0), whole_expr(1), EXPR(DO, EXPR(HOLD, text_expr("left"))));
    DEFINE(CUE, whole_expr(0), whole_expr(0), count_up("vars.n"));
    ASSERT_OK(takt_script_use_inputs(the_world, false));
    step_world(1);
    cr_assert(!truth_at("input.left") && whole_at("vars.n") == 1);
    ASSERT_OK(takt_script_use_inputs(the_world, true));
    step_world(1);
    cr_assert(truth_at("input.left"));
}
