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
    ASSERT_OK(takt_cutscene_skip(world));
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
    takt_world_def def = takt_default_world();
    def.host = (takt_host){.actions = actions, .tests = tests, .eases = eases};
    open_world_with(&def);
}

TestSuite(cutscene, .init = open_with_host, .fini = close_world);

#define STEPS(...) .steps = (takt_step[]){__VA_ARGS__}, .step_count = COUNT_OF(((takt_step[]){__VA_ARGS__}))
#define CUTSCENE(name, ...) takt_cutscene_define(the_world, name, &(takt_cutscene_def){STEPS(__VA_ARGS__)})
#define CALL(name) ((takt_step){.kind = TAKT_STEP_CALL, .function = (name)})
#define WAIT(time) ((takt_step){.kind = TAKT_STEP_WAIT, .seconds = (time)})
#define UNTIL_OPEN(timeout) ((takt_step){.kind = TAKT_STEP_UNTIL, .function = "open", .seconds = (timeout)})
#define MOVE(name, x, time, how)                                                                                       \
    ((takt_step){.kind = TAKT_STEP_MOVE, .actor = (name), .to = {x, 0}, .seconds = (time), .ease = (how)})

static int ticks_to_finish(void) {
    int ticks = 0;
    for (; takt_cutscene_active(the_world) && ticks < 1000; ticks++) step_world(1);
    return ticks;
}

Test(cutscene, steps_without_time_run_at_once_and_in_order) {
    ASSERT_OK(CUTSCENE("a", CALL("count"), {.kind = TAKT_STEP_SET_FLAG, .flag = "seen", .label = "note"},
                       {.kind = TAKT_STEP_BURST, .function = "count", .seconds = 500}, CALL("count")));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    cr_assert_str_eq(events_in_brief(), "a:0 !call a:1 a:2 !call");
    const takt_event *flagged = &takt_world_tick_events(the_world).items[2];
    cr_assert(flagged->detail == TAKT_STEP_SET_FLAG && flagged->label == takt_name_make(the_world, "note"));
    cr_assert(amount_at("flags.seen") && amount_at("cutscene.step") == 2000);
    cr_assert_eq(ticks_to_finish(), 30);
    cr_assert_str_eq(events_in_brief(), "a:3 !call a:done");
    cr_assert_eq(value_at("cutscene.name").type, TAKT_NULL);
}

Test(cutscene, an_empty_one_completes_at_once) {
    ASSERT_OK(takt_cutscene_define(the_world, "a", &(takt_cutscene_def){0}));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    cr_assert_str_eq(events_in_brief(), "a:done");
}

Test(cutscene, leftover_time_passes_through_steps_and_the_queue) {
    door_open = true;
    ASSERT_OK(CUTSCENE("a", WAIT(7), UNTIL_OPEN(0), WAIT(3)));
    for (int i = 0; i < 100; i++) ASSERT_OK(takt_cutscene_play(the_world, "a"));
    cr_assert_eq(ticks_to_finish(), 60);
}

Test(cutscene, a_timeout_hands_on_its_remainder) {
    ASSERT_OK(CUTSCENE("a", UNTIL_OPEN(25), UNTIL_OPEN(25), UNTIL_OPEN(25), UNTIL_OPEN(25)));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    cr_assert_eq(ticks_to_finish(), 6);
}

Test(cutscene, a_condition_that_was_waited_for_hands_on_no_time) {
    ASSERT_OK(CUTSCENE("a", WAIT(1), UNTIL_OPEN(9000), WAIT(50)));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    step_world(10);
    door_open = true;
    cr_assert_eq(ticks_to_finish(), 1 + 3);
}

Test(cutscene, moves_ease_from_where_their_subject_is) {
    takt_map_def map = takt_default_map();
    map.cells.width = map.cells.height = 1;
    takt_map_create(the_world, "lift", &map);
    takt_actor_create(the_world, "mila", (takt_vec){0});
    ASSERT_OK(CUTSCENE("a", {.kind = TAKT_STEP_CAMERA_MOVE, .to = {100000, -40000}, .seconds = 300},
                       MOVE("mila", 30000, 100, "halfway"),
                       {.kind = TAKT_STEP_MOVE, .map = "lift", .to = {0, 16000}, .seconds = 100, .ease = "quad_in"}));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    step_world(6);
    cr_assert(amount_at("camera.x") == 25000 && amount_at("camera.y") == -10000);
    set_amount("actors.mila.x", 10000);
    step_world(12);
    cr_assert(amount_at("camera.x") == 100000 && amount_at("actors.mila.x") == 10000);
    step_world(1);
    cr_assert_eq(amount_at("actors.mila.x"), 20000);
    step_world(8);
    cr_assert(amount_at("actors.mila.x") == 30000 && amount_at("maps.lift.y") == 4000);
}

Test(cutscene, a_move_whose_subject_has_died_only_takes_its_time) {
    takt_actor mila = takt_actor_create(the_world, "mila", (takt_vec){0});
    ASSERT_OK(CUTSCENE("a", MOVE("nobody", 1000, 100, NULL), MOVE("mila", 60000, 1000, NULL)));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    step_world(10);
    ASSERT_OK(takt_actor_destroy(the_world, mila));
    step_world(5);
    takt_actor_create(the_world, "mila", (takt_vec){0});
    cr_assert_eq(ticks_to_finish(), 51);
    cr_assert_eq(amount_at("actors.mila.x"), 0);
}

Test(cutscene, a_moved_body_sits_out_that_tick_alone) {
    takt_body_set_velocity(the_world, add_walker("mila", 0, 0), takt_vec_units(60, 0));
    ASSERT_OK(CUTSCENE("jump", MOVE("mila", 5000, 0, NULL)));
    ASSERT_OK(CUTSCENE("glide", MOVE("mila", 12000, 100, "linear")));
    ASSERT_OK(takt_cutscene_play(the_world, "jump"));
    step_world(1);
    cr_assert_eq(amount_at("actors.mila.x"), 6000);
    ASSERT_OK(takt_cutscene_play(the_world, "glide"));
    step_world(6);
    cr_assert_eq(amount_at("actors.mila.x"), 12000);
    step_world(1);
    cr_assert_eq(amount_at("actors.mila.x"), 13000);
}

Test(cutscene, a_skip_runs_the_rest_and_spares_the_next) {
    ASSERT_OK(CUTSCENE("a", CALL("count"), WAIT(990), UNTIL_OPEN(0), CALL("count"), WAIT(1000)));
    ASSERT_OK(CUTSCENE("b", WAIT(50)));
    ASSERT_OK(takt_cutscene_skip(the_world));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    ASSERT_OK(takt_cutscene_play(the_world, "b"));
    step_world(7);
    ASSERT_OK(takt_cutscene_skip(the_world));
    cr_assert_str_eq(events_in_brief(), "a:2 a:3 !call a:4 a:skipped b:0");
    cr_assert_eq(ticks_to_finish(), 3);
    cr_assert_eq(calls, 2);
}

Test(cutscene, a_step_may_skip_its_own_cutscene) {
    ASSERT_OK(CUTSCENE("a", WAIT(10), CALL("skip"), WAIT(1000), CALL("skip")));
    ASSERT_OK(CUTSCENE("b", WAIT(50)));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    ASSERT_OK(takt_cutscene_play(the_world, "b"));
    step_world(1);
    cr_assert_str_eq(events_in_brief(), "a:1 !call a:2 a:3 !call a:skipped b:0");
}

Test(cutscene, a_loop_that_takes_time_goes_on) {
    ASSERT_OK(CUTSCENE("loop", CALL("count"), WAIT(100), CALL("play_loop")));
    ASSERT_OK(takt_cutscene_play(the_world, "loop"));
    step_world(60);
    cr_assert_eq(calls, 11);
}

Test(cutscene, a_loop_that_takes_no_time_is_stopped) {
    ASSERT_OK(CUTSCENE("loop", CALL("play_loop"), CALL("play_loop")));
    cr_assert_eq(takt_cutscene_play(the_world, "loop"), TAKT_ERR_ENDLESS);
    cr_assert_not(takt_cutscene_active(the_world));
    step_world(1);
}

Test(cutscene, a_loop_that_skips_itself_is_stopped) {
    ASSERT_OK(CUTSCENE("loop", CALL("skip"), WAIT(1000), CALL("play_loop")));
    cr_assert_eq(takt_cutscene_play(the_world, "loop"), TAKT_ERR_ENDLESS);
}

Test(cutscene, a_failing_step_is_reported_and_passed) {
    ASSERT_OK(CUTSCENE("a", CALL("step"), WAIT(10), CALL("step"), CALL("count")));
    cr_assert_eq(takt_cutscene_play(the_world, "a"), TAKT_ERR_BUSY);
    cr_assert_eq(takt_world_step(the_world), TAKT_ERR_BUSY);
    cr_assert(calls == 1 && takt_world_tick(the_world) == 1);
}

Test(cutscene, each_kind_of_pause_stops_what_it_names) {
    static const int64_t moved[][2] = {
        [TAKT_PAUSES_CONTROLS] = {0, 5000}, [TAKT_PAUSES_WORLD] = {0, 0}, [TAKT_PAUSES_NOTHING] = {5000, 5000}};
    for (int pauses = 0; pauses < (int)COUNT_OF(moved); pauses++) {
        open_with_host();
        ASSERT_OK(takt_control_attach(the_world, add_walker("hero", 0, 0),
                                      &(takt_control_def){TAKT_TOP_DOWN, .speed = 60000}));
        ASSERT_OK(takt_body_set_velocity(the_world, add_walker("cart", 0, 20), takt_vec_units(60, 0)));
        ASSERT_OK(takt_body_set_velocity(the_world, add_walker("walker_2", 0, 40), takt_vec_units(60, 0)));
        ASSERT_OK(takt_set(the_world, "camera.follow", takt_text(the_world, "walker_2")));
        ASSERT_OK(takt_input_set(the_world, "right", true));
        takt_cutscene_def def = {STEPS(WAIT(100)), (takt_pauses)pauses, (const char *[]){"nobody", "walker_2"}, 2};
        ASSERT_OK(takt_cutscene_define(the_world, "a", &def));
        ASSERT_OK(takt_cutscene_play(the_world, "a"));
        step_world(5);
        cr_assert_eq(amount_at("actors.hero.x"), moved[pauses][0]);
        cr_assert_eq(amount_at("actors.cart.x"), moved[pauses][1]);
        cr_assert(amount_at("actors.walker_2.x") == 5000 && amount_at("camera.x") == 0);
        step_world(1);
        cr_assert_eq(amount_at("actors.cart.x"), moved[pauses][1] + 1000);
        cr_assert_eq(amount_at("camera.x"), 10000);
    }
}

Test(cutscene, bad_definitions_are_refused) {
    cr_assert_eq(CUTSCENE("a", WAIT(-1)), TAKT_ERR_RANGE);
    cr_assert_eq(CUTSCENE("a", CALL(NULL)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(CUTSCENE("a", MOVE(NULL, 0, 0, NULL)), TAKT_ERR_ARGUMENT);
    cr_assert_eq(CUTSCENE("a", MOVE("mila", INT32_MAX, 0, NULL)), TAKT_ERR_RANGE);
    cr_assert_eq(CUTSCENE("a", MOVE("mila", 0, 0, "wobble")), TAKT_ERR_NO_FUNCTION);
    cr_assert_eq(CUTSCENE("a", {.kind = TAKT_STEP_KIND_COUNT}), TAKT_ERR_ARGUMENT);
    cr_assert_eq(CUTSCENE("a.b", WAIT(1)), TAKT_ERR_NAME);
    cr_assert_eq(takt_cutscene_play(the_world, "a"), TAKT_ERR_NO_CUTSCENE);
    ASSERT_OK(CUTSCENE("a", WAIT(1)));
    cr_assert_eq(CUTSCENE("a", WAIT(2)), TAKT_ERR_NAME_TAKEN);
}

Test(cutscene, a_step_may_enter_a_scene_and_go_on_there) {
    DEFINE(SCENE, text_expr("cellar"), EXPR(SPAWN, text_expr("mila"), EXPR(SETTINGS, SETTING(X, whole_expr(10)))));
    add_walker("mila", 500, 0);
    ASSERT_OK(CUTSCENE("a", WAIT(50), {.kind = TAKT_STEP_CALL, .script = EXPR(ENTER_SCENE, text_expr("cellar"))},
                       MOVE("mila", 16000, 100, "linear")));
    ASSERT_OK(takt_cutscene_play(the_world, "a"));
    step_world(3 + 2);
    cr_assert_eq(amount_at("actors.mila.x"), 12000);
}

Test(cutscene, a_target_outside_the_world_is_blamed_and_moves_nothing) {
    takt_expr target = path_expr("vars.far");
    set_whole("vars.far", 1000001);
    DEFINE(CUTSCENE, text_expr("a"), 0, 0, EXPR(STEP_CAMERA_MOVE, 0, whole_expr(1), whole_expr(5), target));
    ASSERT_STATUS(takt_cutscene_play(the_world, "a"), TAKT_ERR_RANGE);
    cr_assert_eq(takt_script_fault(the_world), target);
    cr_assert(ticks_to_finish() == 60 && amount_at("camera.x") == 0);
}
