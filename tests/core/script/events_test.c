/* Rules and tests on the rarer fields of events, and the definitions that are refused. */
#include "support/scripted.h"

TestSuite(script_events, .init = open_world, .fini = close_world);

Test(script_events, a_rule_tells_a_skipped_cutscene_from_a_watched_one) {
    DEFINE(CUTSCENE, text_expr("intro"), 0, 0, EXPR(STEP_WAIT, 0, whole_expr(1)));
    DEFINE(RULE, WHEN(CUTSCENE_COMPLETE, MATCH(SKIPPED, value_expr(takt_bool(true)))), 0, count_up("vars.skipped"));
    DEFINE(RULE, WHEN(CUTSCENE_COMPLETE, MATCH(SKIPPED, value_expr(takt_bool(false)))), 0, count_up("vars.watched"));
    DEFINE(RULE, WHEN(CUTSCENE_STEP, MATCH(STEP_KIND, text_expr("wait"))), 0, count_up("vars.waits"));
    for (int i = 0; i < 3; i++) ASSERT_OK(takt_cutscene_play(the_world, "intro"));
    ASSERT_OK(takt_cutscene_skip(the_world));
    step_world(120);
    cr_assert(whole_at("vars.skipped") == 1 && whole_at("vars.watched") == 2 && whole_at("vars.waits") == 3);
}

Test(script_events, a_name_equals_its_actor_on_either_side) {
    takt_actor hero = add_actor("hero", NULL), mob = add_actor("mob_1", NULL);
    set_text("vars.target", "mob_1");
    takt_expr is_target = EXPR(EQUALS, path_expr("vars.target"), path_expr("$actor"));
    DEFINE(RULE, WHEN(TICK, MATCH(ACTOR, text_expr("hero"))), is_target, EXPR(DESTROY, path_expr("$actor")));
    DEFINE(RULE, WHEN(TICK, MATCH(ACTOR, text_expr("mob_1"))), is_target,
           EXPR(DO, count_up("vars.$actor"), EXPR(DESTROY, path_expr("$actor"))));
    step_world(1);
    cr_assert(takt_actor_alive(the_world, hero) && !takt_actor_alive(the_world, mob));
    cr_assert_eq(whole_at("vars.mob_1"), 1);
}

Test(script_events, a_tick_rule_may_read_its_class_from_a_path) {
    add_actor("bat", "Bat");
    add_actor("rat_1", "Rat");
    add_actor("rat_2", "Rat");
    DEFINE(RULE, WHEN(TICK, EXPR(MATCH_CLASS, whole_expr(TAKT_EVENT_FIELD_ACTOR), path_expr("vars.awake"))), 0,
           count_up("actors.$actor.vars.turns"));
    set_text("vars.awake", "Rat");
    step_world(2);
    set_text("vars.awake", "Bat");
    step_world(1);
    cr_assert_eq(whole_at("actors.bat.vars.turns"), 1);
    cr_assert(whole_at("actors.rat_1.vars.turns") == 2 && whole_at("actors.rat_2.vars.turns") == 2);
}

Test(script_events, what_is_no_definition_or_names_nothing_is_refused) {
    bool holds = true;
    ASSERT_STATUS(takt_script_define(the_world, count_up("vars.n")), TAKT_ERR_TYPE);
    cr_assert_eq(TRY_EXPR(CUTSCENE, text_expr("intro"), whole_expr(TAKT_PAUSES_NOTHING + 1)), 0);
    ASSERT_STATUS(takt_world_status(the_world), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_script_test(the_world, EXPR(HOST_TEST, text_expr("unknown")), &holds), TAKT_ERR_NO_FUNCTION);
    cr_assert_not(holds);
}
