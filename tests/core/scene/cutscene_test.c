/* The steps of cutscenes, their time, the queue, skips and pauses. */
#include "core/scene/stage.h"

static int calls;
static bool door_open;

static takt_status count_call(takt_world *world, takt_value argument, void *user) {
    (void)argument, (void)user;
    calls++;
    return takt_emit(world, "call");
}

static takt_status play_loop(takt_world *world, takt_value argument, void *user) {
    (void)argument, (void)user;
    return takt_cutscene_play(world, "loop");
}

static takt_status skip(takt_world *world, takt_value argument, void *user) {
    OK(takt_cutscene_skip(world));
    return count_call(world, argument, user);
}

static takt_status take_a_step(takt_world *world, takt_value argument, void *user) {
    (void)argument, (void)user;
    return takt_world_step(world);
}

static bool is_open(takt_world *world, void *user) {
    (void)world, (void)user;
    return door_open;
}

static int32_t halfway(int32_t progress, void *user) {
    (void)progress, (void)user;
    return TAKT_EASE_ONE / 2;
}

static void open_with_host(void) {
    static const takt_host_action actions[] = {
        {"count", count_call}, {"play_loop", play_loop}, {"skip", skip}, {"step", take_a_step}, {0}};
    static const takt_host_test tests[] = {{"open", is_open}, {0}};
    static const takt_host_ease eases[] = {{"halfway", halfway}, {0}};
    stage_open(&(takt_host){.actions = actions, .tests = tests, .eases = eases});
}

TestSuite(cutscene, .init = open_with_host, .fini = stage_close);

#define STEPS(...) .steps = (takt_step[]){__VA_ARGS__}, .step_count = COUNT(((takt_step[]){__VA_ARGS__}))
#define DEFINE(name, ...) takt_cutscene_define(stage, name, &(takt_cutscene_def){STEPS(__VA_ARGS__)})
#define CALL(name) ((takt_step){.kind = TAKT_STEP_CALL, .function = (name)})
#define WAIT(time) ((takt_step){.kind = TAKT_STEP_WAIT, .seconds = (time)})
#define UNTIL_OPEN(timeout) ((takt_step){.kind = TAKT_STEP_UNTIL, .function = "open", .seconds = (timeout)})
#define MOVE(name, x, time, how)                                                                                       \
    ((takt_step){.kind = TAKT_STEP_MOVE, .actor = (name), .to = {x, 0}, .seconds = (time), .ease = (how)})

static int ticks_to_finish(void) {
    int ticks = 0;
    for (; takt_cutscene_active(stage) && ticks < 1000; ticks++) stage_step(1);
    return ticks;
}

Test(cutscene, steps_without_time_run_at_once_and_in_order) {
    OK(DEFINE("a", CALL("count"), {.kind = TAKT_STEP_SET_FLAG, .flag = "seen", .label = "note"},
              {.kind = TAKT_STEP_BURST, .function = "count", .seconds = 500}, CALL("count")));
    OK(takt_cutscene_play(stage, "a"));
    cr_assert_str_eq(stage_events(), "a:0 !call a:1 a:2 !call");
    const takt_event *flagged = &takt_world_tick_events(stage).items[2];
    cr_assert(flagged->detail == TAKT_STEP_SET_FLAG && flagged->label == takt_name_make(stage, "note"));
    cr_assert(stage_number("flags.seen") && stage_number("cutscene.step") == 2000);
    cr_assert_eq(ticks_to_finish(), 30);
    cr_assert_str_eq(stage_events(), "a:3 !call a:done");
    cr_assert_str_eq(stage_text("cutscene.name"), "");
}

Test(cutscene, an_empty_one_completes_at_once) {
    OK(takt_cutscene_define(stage, "a", &(takt_cutscene_def){0}));
    OK(takt_cutscene_play(stage, "a"));
    cr_assert_str_eq(stage_events(), "a:done");
}

Test(cutscene, leftover_time_passes_through_steps_and_the_queue) {
    door_open = true;
    OK(DEFINE("a", WAIT(7), UNTIL_OPEN(0), WAIT(3)));
    for (int i = 0; i < 100; i++) OK(takt_cutscene_play(stage, "a"));
    cr_assert_eq(ticks_to_finish(), 60);
}

Test(cutscene, a_timeout_hands_on_its_remainder) {
    OK(DEFINE("a", UNTIL_OPEN(25), UNTIL_OPEN(25), UNTIL_OPEN(25), UNTIL_OPEN(25)));
    OK(takt_cutscene_play(stage, "a"));
    cr_assert_eq(ticks_to_finish(), 6);
}

Test(cutscene, a_condition_that_was_waited_for_hands_on_no_time) {
    OK(DEFINE("a", WAIT(1), UNTIL_OPEN(9000), WAIT(50)));
    OK(takt_cutscene_play(stage, "a"));
    stage_step(10);
    door_open = true;
    cr_assert_eq(ticks_to_finish(), 1 + 3);
}

Test(cutscene, moves_ease_from_where_their_subject_is) {
    takt_map_def map = takt_default_map();
    map.cells.width = map.cells.height = 1;
    takt_map_create(stage, "lift", &map);
    takt_actor_create(stage, "mila", (takt_vec){0});
    OK(DEFINE("a", {.kind = TAKT_STEP_CAMERA_MOVE, .to = {100000, -40000}, .seconds = 300},
              MOVE("mila", 30000, 100, "halfway"),
              {.kind = TAKT_STEP_MOVE, .map = "lift", .to = {0, 16000}, .seconds = 100, .ease = "quad_in"}));
    OK(takt_cutscene_play(stage, "a"));
    stage_step(6);
    cr_assert(stage_number("camera.x") == 25000 && stage_number("camera.y") == -10000);
    stage_set("actors.mila.x", 10000);
    stage_step(12);
    cr_assert(stage_number("camera.x") == 100000 && stage_number("actors.mila.x") == 10000);
    stage_step(1);
    cr_assert_eq(stage_number("actors.mila.x"), 20000);
    stage_step(8);
    cr_assert(stage_number("actors.mila.x") == 30000 && stage_number("maps.lift.y") == 4000);
}

Test(cutscene, a_move_whose_subject_has_died_only_takes_its_time) {
    takt_actor mila = takt_actor_create(stage, "mila", (takt_vec){0});
    OK(DEFINE("a", MOVE("nobody", 1000, 100, NULL), MOVE("mila", 60000, 1000, NULL)));
    OK(takt_cutscene_play(stage, "a"));
    stage_step(10);
    OK(takt_actor_destroy(stage, mila));
    stage_step(5);
    takt_actor_create(stage, "mila", (takt_vec){0});
    cr_assert_eq(ticks_to_finish(), 51);
    cr_assert_eq(stage_number("actors.mila.x"), 0);
}

Test(cutscene, a_moved_body_sits_out_that_tick_alone) {
    takt_body_set_velocity(stage, stage_body("mila", 0, 0), takt_vec_units(60, 0));
    OK(DEFINE("jump", MOVE("mila", 5000, 0, NULL)));
    OK(DEFINE("glide", MOVE("mila", 12000, 100, "linear")));
    OK(takt_cutscene_play(stage, "jump"));
    stage_step(1);
    cr_assert_eq(stage_number("actors.mila.x"), 6000);
    OK(takt_cutscene_play(stage, "glide"));
    stage_step(6);
    cr_assert_eq(stage_number("actors.mila.x"), 12000);
    stage_step(1);
    cr_assert_eq(stage_number("actors.mila.x"), 13000);
}

Test(cutscene, a_skip_runs_the_rest_and_spares_the_next) {
    OK(DEFINE("a", CALL("count"), WAIT(990), UNTIL_OPEN(0), CALL("count"), WAIT(1000)));
    OK(DEFINE("b", WAIT(50)));
    OK(takt_cutscene_skip(stage));
    OK(takt_cutscene_play(stage, "a"));
    OK(takt_cutscene_play(stage, "b"));
    stage_step(7);
    OK(takt_cutscene_skip(stage));
    cr_assert_str_eq(stage_events(), "a:2 a:3 !call a:4 a:skipped b:0");
    cr_assert_eq(ticks_to_finish(), 3);
    cr_assert_eq(calls, 2);
}

Test(cutscene, a_step_may_skip_its_own_cutscene) {
    OK(DEFINE("a", WAIT(10), CALL("skip"), WAIT(1000), CALL("skip")));
    OK(DEFINE("b", WAIT(50)));
    OK(takt_cutscene_play(stage, "a"));
    OK(takt_cutscene_play(stage, "b"));
    stage_step(1);
    cr_assert_str_eq(stage_events(), "a:1 !call a:2 a:3 !call a:skipped b:0");
}

Test(cutscene, a_loop_that_takes_time_goes_on) {
    OK(DEFINE("loop", CALL("count"), WAIT(100), CALL("play_loop")));
    OK(takt_cutscene_play(stage, "loop"));
    stage_step(60);
    cr_assert_eq(calls, 11);
}

Test(cutscene, a_loop_that_takes_no_time_is_stopped) {
    OK(DEFINE("loop", CALL("play_loop"), CALL("play_loop")));
    cr_assert_eq(takt_cutscene_play(stage, "loop"), TAKT_ERR_ENDLESS);
    cr_assert_not(takt_cutscene_active(stage));
    stage_step(1);
}

Test(cutscene, a_loop_that_skips_itself_is_stopped) {
    OK(DEFINE("loop", CALL("skip"), WAIT(1000), CALL("play_loop")));
    cr_assert_eq(takt_cutscene_play(stage, "loop"), TAKT_ERR_ENDLESS);
}

Test(cutscene, a_failing_step_is_reported_and_passed) {
    OK(DEFINE("a", CALL("step"), WAIT(10), CALL("step"), CALL("count")));
    cr_assert_eq(takt_cutscene_play(stage, "a"), TAKT_ERR_BUSY);
    cr_assert_eq(takt_world_step(stage), TAKT_ERR_BUSY);
    cr_assert(calls == 1 && takt_world_tick(stage) == 1);
}

Test(cutscene, each_kind_of_pause_stops_what_it_names) {
    static const int64_t moved[][2] = {
        [TAKT_PAUSES_CONTROLS] = {0, 5000}, [TAKT_PAUSES_WORLD] = {0, 0}, [TAKT_PAUSES_NOTHING] = {5000, 5000}};
    for (int pauses = 0; pauses < COUNT(moved); pauses++) {
        open_with_host();
        OK(takt_control_attach(stage, stage_body("hero", 0, 0), &(takt_control_def){TAKT_TOP_DOWN, .speed = 60000}));
        OK(takt_body_set_velocity(stage, stage_body("cart", 0, 20), takt_vec_units(60, 0)));
        OK(takt_body_set_velocity(stage, stage_body("walker_2", 0, 40), takt_vec_units(60, 0)));
        OK(takt_set(stage, "camera.follow", takt_text(stage, "walker_2")));
        OK(takt_input_set(stage, "right", true));
        takt_cutscene_def def = {STEPS(WAIT(100)), (takt_pauses)pauses, (const char *[]){"nobody", "walker_2"}, 2};
        OK(takt_cutscene_define(stage, "a", &def));
        OK(takt_cutscene_play(stage, "a"));
        stage_step(5);
        cr_assert_eq(stage_number("actors.hero.x"), moved[pauses][0]);
        cr_assert_eq(stage_number("actors.cart.x"), moved[pauses][1]);
        cr_assert(stage_number("actors.walker_2.x") == 5000 && stage_number("camera.x") == 0);
        stage_step(1);
        cr_assert_eq(stage_number("actors.cart.x"), moved[pauses][1] + 1000);
        cr_assert_eq(stage_number("camera.x"), 10000);
    }
}

Test(cutscene, bad_definitions_are_refused) {
    cr_assert_eq(DEFINE("a", WAIT(-1)), TAKT_ERR_RANGE);
    cr_assert_eq(DEFINE("a", CALL(NULL)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(DEFINE("a", MOVE(NULL, 0, 0, NULL)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(DEFINE("a", MOVE("mila", INT32_MAX, 0, NULL)), TAKT_ERR_RANGE);
    cr_assert_eq(DEFINE("a", MOVE("mila", 0, 0, "wobble")), TAKT_ERR_NO_FUNCTION);
    cr_assert_eq(DEFINE("a", {.kind = TAKT_STEP_KIND_COUNT}), TAKT_ERR_ARGUMENT);
    cr_assert_eq(DEFINE("a.b", WAIT(1)), TAKT_ERR_NAME);
    cr_assert_eq(takt_cutscene_play(stage, "a"), TAKT_ERR_NO_CUTSCENE);
    OK(DEFINE("a", WAIT(1)));
    cr_assert_eq(DEFINE("a", WAIT(2)), TAKT_ERR_NAME_TAKEN);
}
