/* A script under an allocator that fails: each allocation in turn, and none at all once the world is warm. */
#include "support/budget.h"
#include "support/scripted.h"

static takt_expr whole(int64_t number) { return takt_expr_literal(the_world, takt_integer(number)); }
static takt_expr path(const char *text) { return takt_expr_path(the_world, text); }

static takt_expr text(const char *name) {
    takt_value value = takt_text(the_world, name);
    return value.type == TAKT_TEXT ? takt_expr_literal(the_world, value) : 0;
}

/* False as soon as a call fails. */
static bool play(budget *left) {
    takt_world_def def = takt_default_world();
    def.allocator = allocator_within(left);
    if (takt_world_create(&def, &the_world) != TAKT_OK) return false;
    takt_expr of_mob = TRY_EXPR(SETTING, whole(TAKT_FIELD_CLASS), text("Mob"));
    takt_expr cells = takt_expr_matrix(the_world, &(takt_matrix){.width = 3, .height = 3});
    takt_expr each = TRY_EXPR(MATCH_CLASS, whole(TAKT_EVENT_FIELD_ACTOR), text("Mob"));
    takt_expr beat = TRY_EXPR(EMIT, text("beat")), count = TRY_EXPR(ADD, path("vars.n"), whole(1));
    const takt_expr definitions[] = {
        TRY_EXPR(SCENE, text("main"),
                 TRY_EXPR(DO,
                          TRY_EXPR(CREATE_MAP, text("m"), cells, TRY_EXPR(SETTING, whole(TAKT_FIELD_MAP_Z), whole(1))),
                          TRY_EXPR(CROWD, text("mob"), whole(40), of_mob))),
        TRY_EXPR(RULE, TRY_EXPR(PATTERN, whole(TAKT_EVENT_TICK), each), 0, beat),
        TRY_EXPR(RULE, TRY_EXPR(PATTERN, whole(TAKT_EVENT_EMIT)), 0, count), TRY_EXPR(CUE, whole(1), whole(99), count)};
    for (size_t i = 0; i < sizeof definitions / sizeof *definitions; i++)
        if (takt_script_define(the_world, definitions[i]) != TAKT_OK) return false;
    return beat && count && takt_scene_start(the_world, "main") == TAKT_OK && takt_world_step(the_world) == TAKT_OK &&
           takt_world_step(the_world) == TAKT_OK;
}

Test(script_memory, any_allocation_may_fail_and_a_warm_step_makes_none) {
    budget left = {0};
    for (int failing = 1; !play(&left); left.allocations = failing++) {
        cr_assert_lt(left.allocations, 0);
        close_world();
        cr_assert_eq(left.bytes, 0);
    }
    cr_assert_eq(left.allocations, 0, "a failure went unreported");
    step_world(8);
    cr_assert(left.allocations == 0 && whole_at("vars.n") == 10 * 40 + 9);
    close_world();
}
