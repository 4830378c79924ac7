/* Top-down and platformer controls. */
#include "core/scene/stage.h"

TestSuite(control, .init = stage_open_plain, .fini = stage_close);

#define HOLD(...) OK(takt_input_hold(stage, (const char *[]){__VA_ARGS__}, COUNT(((const char *[]){__VA_ARGS__}))))

enum { E = TAKT_NO_TILE, SOLID = 1, LEDGE = 2, JUMP = 120000 };

static void assert_velocity(takt_actor actor, takt_num x, takt_num y) {
    takt_vec velocity;
    OK(takt_body_velocity(stage, actor, &velocity));
    cr_assert(velocity.x == x && velocity.y == y, "%d, %d", velocity.x, velocity.y);
}

Test(control, top_down_is_as_fast_on_diagonals) {
    takt_actor hero = stage_body("hero", 0, 0);
    OK(takt_control_attach(stage, hero, &(takt_control_def){TAKT_TOP_DOWN, .speed = 100000}));
    HOLD("left", "down");
    stage_step(1);
    assert_velocity(hero, -70711, 70711);
    HOLD("left", "right", "up");
    stage_step(1);
    assert_velocity(hero, 0, -100000);
    OK(takt_set(stage, "actors.hero.control.kind", takt_text(stage, "none")));
    HOLD("right");
    stage_step(1);
    assert_velocity(hero, 0, -100000);
}

Test(control, each_player_reads_their_own_buttons) {
    takt_actor one = stage_body("one", 0, 0), two = stage_body("two", 0, 50);
    OK(takt_control_attach(stage, one, &(takt_control_def){TAKT_TOP_DOWN, .speed = 1000}));
    OK(takt_control_attach(stage, two, &(takt_control_def){TAKT_TOP_DOWN, .speed = 2000, .input = "p2"}));
    HOLD("up", "p2.right", "p3.left");
    stage_step(1);
    assert_velocity(one, 0, -1000);
    assert_velocity(two, 2000, 0);
    OK(takt_set(stage, "actors.two.control.input", takt_text(stage, "p3")));
    stage_step(1);
    assert_velocity(two, -2000, 0);
}

Test(control, ends_with_its_actor_and_needs_a_body) {
    takt_actor ghost = takt_actor_create(stage, "ghost", (takt_vec){0});
    cr_assert_eq(takt_control_attach(stage, ghost, &(takt_control_def){TAKT_TOP_DOWN, .speed = -1}), TAKT_ERR_RANGE);
    OK(takt_control_attach(stage, ghost, &(takt_control_def){TAKT_TOP_DOWN, .speed = 1000}));
    HOLD("right");
    stage_step(1);
    cr_assert_eq(stage_number("actors.ghost.x"), 0);
    OK(takt_actor_destroy(stage, ghost));
    stage_step(2);
    takt_actor heir = stage_body("heir", 0, 0);
    stage_step(1);
    cr_assert_eq(heir.slot, ghost.slot);
    assert_velocity(heir, 0, 0);
}

/* Gravity adds 10 a tick. The hero stands on the upper row, whose top is at y = 16. */
static takt_actor platformer(int32_t x, takt_num coyote, takt_num buffer) {
    static const int32_t tiles[] = {E, E, E, LEDGE, SOLID, E, LEDGE, E, E, SOLID, SOLID, SOLID};
    takt_map_def def = takt_default_map();
    takt_policy_def policy = takt_default_policy();
    def.cells = (takt_matrix){3, 4, .tiles = tiles};
    takt_map map = takt_map_create(stage, "level", &def);
    OK(takt_map_set_policy(stage, map, SOLID, &policy));
    policy.response = TAKT_ONE_WAY;
    OK(takt_map_set_policy(stage, map, LEDGE, &policy));
    stage_set("world.gravity_y", 600000);
    takt_actor hero = stage_body("hero", x, 8);
    OK(takt_control_attach(stage, hero, &(takt_control_def){TAKT_PLATFORMER, 60000, JUMP, coyote, buffer, NULL}));
    stage_step(1);
    return hero;
}

static bool has_just_jumped(void) { return stage_number("actors.hero.vy") == -JUMP + 10000; }

Test(control, a_press_jumps_once_and_only_from_the_ground) {
    takt_actor hero = platformer(4, 0, 0);
    HOLD("jump", "right");
    stage_step(1);
    assert_velocity(hero, 60000, -110000);
    HOLD("up");
    stage_step(1);
    HOLD("jump");
    stage_step(1);
    assert_velocity(hero, 0, -90000);
    stage_step(40);
    cr_assert(stage_number("actors.hero.grounded") && stage_number("actors.hero.y") == 8000);
}

Test(control, coyote_time_lasts_its_ticks_and_one_jump) {
    for (int late = 0; late < 5; late++) {
        stage_open(NULL);
        platformer(31, 50, 0);
        HOLD("right");
        stage_step(1);
        cr_assert_not(stage_number("actors.hero.grounded"));
        stage_step(late);
        HOLD("jump");
        stage_step(1);
        cr_assert_eq(has_just_jumped(), late < 3);
        HOLD("up");
        stage_step(1);
        HOLD("jump");
        stage_step(1);
        cr_assert_not(has_just_jumped());
    }
}

/* A fall of 4 units ends in its 7th tick, so the 8th is the first that can jump. */
Test(control, a_buffered_press_jumps_on_landing) {
    for (int press = 2; press <= 8; press++) {
        stage_open(NULL);
        platformer(20, 0, 50);
        stage_set("actors.hero.y", 4000);
        stage_step(press - 1);
        HOLD("jump");
        stage_step(8 - press + 1);
        cr_assert_eq(has_just_jumped(), press >= 5, "pressed for tick %d", press);
    }
}

Test(control, down_and_jump_drops_through_one_ledge) {
    platformer(4, 100, 100);
    HOLD("down", "jump");
    stage_step(1);
    cr_assert(stage_number("actors.hero.drop_through") && stage_number("actors.hero.y") > 8000);
    stage_step(1);
    cr_assert_not(stage_number("actors.hero.drop_through"));
    stage_step(40);
    cr_assert_eq(stage_number("actors.hero.y"), 24000);
}

Test(control, down_and_jump_jumps_where_any_ground_is_solid) {
    platformer(12, 0, 0);
    HOLD("down", "jump");
    stage_step(1);
    cr_assert(has_just_jumped() && !stage_number("actors.hero.drop_through"));
}

Test(control, a_script_keeps_its_own_drop_through) {
    platformer(4, 0, 0);
    HOLD("down", "jump");
    stage_step(1);
    OK(takt_set(stage, "actors.hero.drop_through", takt_bool(true)));
    stage_step(40);
    cr_assert(stage_number("actors.hero.drop_through") && stage_number("actors.hero.y") == 40000);
}

Test(control, a_drop_gets_through_a_sinking_platform) {
    platformer(36, 0, 0);
    takt_body_def lift = takt_default_body();
    lift.kind = TAKT_KINEMATIC;
    lift.response = TAKT_ONE_WAY;
    lift.velocity.y = 30000;
    OK(takt_body_attach(stage, takt_actor_create(stage, "lift", takt_vec_units(32, 17)), &lift));
    stage_step(10);
    cr_assert(stage_number("actors.hero.grounded"));
    HOLD("down", "jump");
    stage_step(20);
    cr_assert(stage_number("actors.hero.y") == 40000 && !stage_number("actors.hero.drop_through"));
}

Test(control, a_press_during_a_cutscene_is_lost) {
    platformer(20, 0, 1000);
    const takt_step wait = {.kind = TAKT_STEP_WAIT, .seconds = 50};
    OK(takt_cutscene_define(stage, "talk", &(takt_cutscene_def){.steps = &wait, .step_count = 1}));
    OK(takt_cutscene_play(stage, "talk"));
    HOLD("jump");
    stage_step(5);
    cr_assert_eq(stage_number("actors.hero.y"), 8000);
}
