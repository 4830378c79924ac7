/* Top-down and platformer controls. */
#include "core/scene/stage.h"

TestSuite(control, .init = open_world, .fini = close_world);

#define HOLD(...)                                                                                                      \
    ASSERT_OK(takt_input_hold(the_world, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))))

enum { E = TAKT_NO_TILE, SOLID = 1, LEDGE = 2, JUMP = 120000 };

static void assert_velocity(takt_actor actor, takt_num x, takt_num y) {
    takt_vec velocity;
    ASSERT_OK(takt_body_velocity(the_world, actor, &velocity));
    cr_assert(velocity.x == x && velocity.y == y, "%d, %d", velocity.x, velocity.y);
}

Test(control, top_down_is_as_fast_on_diagonals) {
    takt_actor hero = add_walker("hero", 0, 0);
    ASSERT_OK(takt_control_attach(the_world, hero, &(takt_control_def){TAKT_TOP_DOWN, .speed = 100000}));
    HOLD("left", "down");
    step_world(1);
    assert_velocity(hero, -70711, 70711);
    HOLD("left", "right", "up");
    step_world(1);
    assert_velocity(hero, 0, -100000);
    ASSERT_OK(takt_set(the_world, "actors.hero.control.kind", takt_text(the_world, "none")));
    HOLD("right");
    step_world(1);
    assert_velocity(hero, 0, -100000);
}

Test(control, each_player_reads_their_own_buttons) {
    takt_actor one = add_walker("one", 0, 0), two = add_walker("two", 0, 50);
    ASSERT_OK(takt_control_attach(the_world, one, &(takt_control_def){TAKT_TOP_DOWN, .speed = 1000}));
    ASSERT_OK(takt_control_attach(the_world, two, &(takt_control_def){TAKT_TOP_DOWN, .speed = 2000, .input = "p2"}));
    HOLD("up", "p2.right", "p3.left");
    step_world(1);
    assert_velocity(one, 0, -1000);
    assert_velocity(two, 2000, 0);
    ASSERT_OK(takt_set(the_world, "actors.two.control.input", takt_text(the_world, "p3")));
    step_world(1);
    assert_velocity(two, -2000, 0);
}

Test(control, ends_with_its_actor_and_needs_a_body) {
    takt_actor ghost = takt_actor_create(the_world, "ghost", (takt_vec){0});
    cr_assert_eq(takt_control_attach(the_world, ghost, &(takt_control_def){TAKT_TOP_DOWN, .speed = -1}),
                 TAKT_ERR_RANGE);
    ASSERT_OK(takt_control_attach(the_world, ghost, &(takt_control_def){TAKT_TOP_DOWN, .speed = 1000}));
    HOLD("right");
    step_world(1);
    cr_assert_eq(amount_at("actors.ghost.x"), 0);
    ASSERT_OK(takt_actor_destroy(the_world, ghost));
    step_world(2);
    takt_actor heir = add_walker("heir", 0, 0);
    step_world(1);
    cr_assert_eq(heir.slot, ghost.slot);
    assert_velocity(heir, 0, 0);
}

/* Gravity adds 10 a tick. The hero stands on the upper row, whose top is at y = 16. */
static takt_actor platformer(int32_t x, takt_num coyote, takt_num buffer) {
    static const int32_t tiles[] = {E, E, E, LEDGE, SOLID, E, LEDGE, E, E, SOLID, SOLID, SOLID};
    takt_map_def def = takt_default_map();
    takt_policy_def policy = takt_default_policy();
    def.cells = (takt_matrix){3, 4, .tiles = tiles};
    takt_map map = takt_map_create(the_world, "level", &def);
    ASSERT_OK(takt_map_set_policy(the_world, map, SOLID, &policy));
    policy.response = TAKT_ONE_WAY;
    ASSERT_OK(takt_map_set_policy(the_world, map, LEDGE, &policy));
    set_amount("world.gravity_y", 600000);
    takt_actor hero = add_walker("hero", x, 8);
    ASSERT_OK(
        takt_control_attach(the_world, hero, &(takt_control_def){TAKT_PLATFORMER, 60000, JUMP, coyote, buffer, NULL}));
    step_world(1);
    return hero;
}

static bool has_just_jumped(void) { return amount_at("actors.hero.vy") == -JUMP + 10000; }

Test(control, a_press_jumps_once_and_only_from_the_ground) {
    takt_actor hero = platformer(4, 0, 0);
    HOLD("jump", "right");
    step_world(1);
    assert_velocity(hero, 60000, -110000);
    HOLD("up");
    step_world(1);
    HOLD("jump");
    step_world(1);
    assert_velocity(hero, 0, -90000);
    step_world(40);
    cr_assert(amount_at("actors.hero.grounded") && amount_at("actors.hero.y") == 8000);
}

Test(control, coyote_time_lasts_its_ticks_and_one_jump) {
    for (int late = 0; late < 5; late++) {
        open_world();
        platformer(31, 50, 0);
        HOLD("right");
        step_world(1);
        cr_assert_not(amount_at("actors.hero.grounded"));
        step_world(late);
        HOLD("jump");
        step_world(1);
        cr_assert_eq(has_just_jumped(), late < 3);
        HOLD("up");
        step_world(1);
        HOLD("jump");
        step_world(1);
        cr_assert_not(has_just_jumped());
    }
}

/* A fall of 4 units ends in its 7th tick, so the 8th is the first that can jump. */
Test(control, a_buffered_press_jumps_on_landing) {
    for (int press = 2; press <= 8; press++) {
        open_world();
        platformer(20, 0, 50);
        set_amount("actors.hero.y", 4000);
        step_world(press - 1);
        HOLD("jump");
        step_world(8 - press + 1);
        cr_assert_eq(has_just_jumped(), press >= 5, "pressed for tick %d", press);
    }
}

Test(control, down_and_jump_drops_through_one_ledge) {
    platformer(4, 100, 100);
    HOLD("down", "jump");
    step_world(1);
    cr_assert(amount_at("actors.hero.drop_through") && amount_at("actors.hero.y") > 8000);
    step_world(1);
    cr_assert_not(amount_at("actors.hero.drop_through"));
    step_world(40);
    cr_assert_eq(amount_at("actors.hero.y"), 24000);
}

Test(control, down_and_jump_jumps_where_any_ground_is_solid) {
    platformer(12, 0, 0);
    HOLD("down", "jump");
    step_world(1);
    cr_assert(has_just_jumped() && !amount_at("actors.hero.drop_through"));
}

Test(control, a_script_keeps_its_own_drop_through) {
    platformer(4, 0, 0);
    HOLD("down", "jump");
    step_world(1);
    ASSERT_OK(takt_set(the_world, "actors.hero.drop_through", takt_bool(true)));
    step_world(40);
    cr_assert(amount_at("actors.hero.drop_through") && amount_at("actors.hero.y") == 40000);
}

Test(control, a_refused_write_leaves_the_drop_to_the_control) {
    platformer(4, 0, 0);
    HOLD("down", "jump");
    step_world(1);
    cr_assert_eq(takt_set(the_world, "actors.hero.drop_through", takt_text(the_world, "on")), TAKT_ERR_TYPE);
    cr_assert(amount_at("actors.hero.drop_through"));
    step_world(40);
    cr_assert(!amount_at("actors.hero.drop_through") && amount_at("actors.hero.y") == 24000);
}

Test(control, a_drop_gets_through_a_sinking_platform) {
    platformer(36, 0, 0);
    takt_body_def lift = takt_default_body();
    lift.kind = TAKT_KINEMATIC;
    lift.response = TAKT_ONE_WAY;
    lift.velocity.y = 30000;
    ASSERT_OK(takt_body_attach(the_world, takt_actor_create(the_world, "lift", takt_vec_units(32, 17)), &lift));
    step_world(10);
    cr_assert(amount_at("actors.hero.grounded"));
    HOLD("down", "jump");
    step_world(20);
    cr_assert(amount_at("actors.hero.y") == 40000 && !amount_at("actors.hero.drop_through"));
}

static void play_a_short_cutscene(void) {
    const takt_step wait = {.kind = TAKT_STEP_WAIT, .seconds = 50};
    ASSERT_OK(takt_cutscene_define(the_world, "talk", &(takt_cutscene_def){.steps = &wait, .step_count = 1}));
    ASSERT_OK(takt_cutscene_play(the_world, "talk"));
}

Test(control, a_press_during_a_cutscene_is_lost) {
    platformer(20, 0, 1000);
    play_a_short_cutscene();
    HOLD("jump");
    step_world(5);
    cr_assert_eq(amount_at("actors.hero.y"), 8000);
}

/* The fall ends in its 7th tick, long after the cutscene and well within the buffer's second. */
Test(control, a_cutscene_drops_a_buffered_press) {
    platformer(20, 0, 1000);
    set_amount("actors.hero.y", 4000);
    step_world(1);
    HOLD("jump");
    step_world(1);
    play_a_short_cutscene();
    step_world(8);
    cr_assert(amount_at("actors.hero.grounded") && amount_at("actors.hero.y") == 8000);
}
