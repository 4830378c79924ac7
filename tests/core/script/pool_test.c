/* Making expressions: what is kept, and what is refused. */
#include "support/scripted.h"

TestSuite(pool, .init = open_world, .fini = close_world);

static takt_status refusal(takt_expr expr) { return expr ? TAKT_OK : takt_world_status(the_world); }

Test(pool, an_expression_describes_itself) {
    const takt_value items[] = {takt_integer(3), takt_text(the_world, "three"), takt_null()};
    takt_expr_info list, item;
    ASSERT_OK(takt_expr_describe(the_world, value_expr(takt_list(items, 3)), &list));
    cr_assert(list.op == TAKT_OP_LIST && list.count == 3);
    ASSERT_OK(takt_expr_describe(the_world, list.args[0], &item));
    cr_assert(item.op == TAKT_OP_LITERAL && item.count == 0 && item.literal.number == 3000);
    ASSERT_OK(takt_expr_describe(the_world, list.args[1], &item));
    cr_assert_str_eq(takt_name_text(the_world, item.literal.id), "three");
    takt_expr first = whole_expr(1);
    cr_assert_neq(whole_expr(1), first);
    ASSERT_STATUS(takt_expr_describe(the_world, 9999, &item), TAKT_ERR_ARGUMENT);
}

Test(pool, the_arguments_of_one_expression_can_make_another) {
    takt_expr one = whole_expr(1), two = whole_expr(2), list = EXPR(LIST, one, two);
    takt_expr_info info;
    for (int i = 0; i < 300; i++) {
        takt_expr_describe(the_world, list, &info);
        list = takt_expr_make(the_world, TAKT_OP_LIST, info.args, info.count);
    }
    ASSERT_OK(takt_expr_describe(the_world, list, &info));
    cr_assert(info.count == 2 && info.args[0] == one && info.args[1] == two);
}

Test(pool, arguments_must_be_of_their_sort) {
    takt_expr one = whole_expr(1), action = count_up("vars.n"), x = path_expr("vars.x");
    cr_assert_eq(refusal(TRY_EXPR(DO, one)), TAKT_ERR_TYPE);
    cr_assert_eq(refusal(TRY_EXPR(DO, action, 0)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(DO, 9999)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(SET, one, one)), TAKT_ERR_TYPE);
    cr_assert_eq(refusal(TRY_EXPR(SET, x)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(SET, x, one, one)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(SET, path_expr("tick"), one)), TAKT_ERR_READ_ONLY);
    cr_assert_eq(refusal(TRY_EXPR(LITERAL, one)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(takt_expr_make(the_world, (takt_op)7, NULL, 0)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(PATH, whole_expr(TAKT_FIELD_X))), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(PATH, whole_expr(255))), TAKT_ERR_NO_PATH);
    cr_assert_eq(refusal(TRY_EXPR(CUE, whole_expr(2), one)), TAKT_ERR_RANGE);
    cr_assert_eq(refusal(TRY_EXPR(CUE, x, one)), TAKT_ERR_TYPE);
    cr_assert_eq(refusal(TRY_EXPR(STEP_WAIT, 0, whole_expr(-1))), TAKT_ERR_RANGE);
    cr_assert_eq(refusal(TRY_EXPR(SCENE, text_expr("a.b"), action)), TAKT_ERR_NAME);
    cr_assert_eq(refusal(takt_expr_literal(the_world, takt_id_value(TAKT_CLIP, 1))), TAKT_ERR_TYPE);
    cr_assert_eq(refusal(takt_expr_literal(the_world, takt_number(INT64_MIN))), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_script_run(the_world, one), TAKT_ERR_TYPE);
    ASSERT_STATUS(takt_script_define(the_world, action), TAKT_ERR_TYPE);
}

Test(pool, settings_must_suit_what_is_made) {
    takt_expr name = text_expr("a"), one = whole_expr(1);
    cr_assert_eq(refusal(TRY_EXPR(SPAWN, name, EXPR(SETTINGS, SETTING(MAP_X, one)))), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(ATTACH_MOTION, name, SETTING(X, one))), TAKT_ERR_ARGUMENT);
    cr_assert_eq(refusal(TRY_EXPR(SETTING, whole_expr(TAKT_FIELD_SLOT), one)), TAKT_ERR_READ_ONLY);
    cr_assert_eq(refusal(TRY_EXPR(SETTING, whole_expr(TAKT_FIELD_ACTOR_VAR), one)), TAKT_ERR_ARGUMENT);
}

Test(pool, only_a_rule_reads_its_event_and_only_fields_that_it_has) {
    takt_expr destroy = EXPR(DESTROY, path_expr("$other")), zero = whole_expr(0);
    cr_assert_eq(refusal(TRY_EXPR(RULE, WHEN_ANY(CONTACT_EXIT), 0, destroy)), TAKT_OK);
    cr_assert_eq(refusal(TRY_EXPR(RULE, WHEN_ANY(TILE_EXIT), 0, destroy)), TAKT_ERR_NO_PATH);
    cr_assert_eq(refusal(TRY_EXPR(CUE, zero, zero, destroy)), TAKT_ERR_NO_PATH);
    cr_assert_eq(refusal(TRY_EXPR(PATTERN, whole_expr(TAKT_EVENT_EMIT), MATCH(TILE, zero))), TAKT_ERR_ARGUMENT);
}

Test(pool, a_statistic_never_steers_a_run) {
    takt_expr stat = path_expr("stats.fx"), test = EXPR(NOT, EXPR(EQUALS, stat, whole_expr(0)));
    cr_assert_eq(refusal(TRY_EXPR(SET, path_expr("vars.n"), stat)), TAKT_ERR_STATISTIC);
    cr_assert_eq(refusal(TRY_EXPR(ADD, path_expr("maps.m.flip.$(stats.fx).0"), whole_expr(1))), TAKT_ERR_STATISTIC);
    cr_assert_eq(refusal(TRY_EXPR(RULE, WHEN_ANY(TICK), test)), TAKT_ERR_STATISTIC);
    cr_assert_eq(refusal(TRY_EXPR(STEP_UNTIL, 0, 0, test)), TAKT_ERR_STATISTIC);
}

Test(pool, depth_and_size_are_limited) {
    takt_expr deep = BARE_EXPR(DO), wide = deep;
    for (int depth = 2; depth <= TAKT_MAX_EXPR_DEPTH; depth++) deep = EXPR(DO, deep);
    ASSERT_OK(takt_script_run(the_world, deep));
    cr_assert_eq(refusal(TRY_EXPR(DO, deep)), TAKT_ERR_LIMIT);
    for (int doublings = 0; doublings < 27; doublings++) wide = EXPR(DO, wide, wide);
    cr_assert_eq(refusal(TRY_EXPR(DO, wide, wide)), TAKT_ERR_LIMIT);
    takt_value loop;
    loop = takt_list(&loop, 1);
    cr_assert_eq(refusal(takt_expr_literal(the_world, loop)), TAKT_ERR_LIMIT);
}
