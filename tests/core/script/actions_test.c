/* Actions, templates, scenes and a host's functions. */
#include "core/portable/sample.h"
#include "support/scripted.h"
#include <stdlib.h>

TestSuite(actions, .init = open_world, .fini = close_world);

static takt_expr matrix(void) {
    const int32_t tiles[] = {0, 1, TAKT_NO_TILE, 2};
    return must_be_made(takt_expr_matrix(the_world, &(takt_matrix){.width = 2, .height = 2, .tiles = tiles}));
}

Test(actions, later_settings_win) {
    takt_expr of_class = EXPR(SETTINGS, SETTING(X, whole_expr(1)), SETTING(ACTOR_VAR, whole_expr(3), text_expr("hp")));
    set_whole("vars.x", 9);
    ASSERT_OK(RUN(SPAWN, text_expr("mob_4"), EXPR(SETTINGS, of_class, SETTING(X, path_expr("vars.x")))));
    cr_assert(whole_at("actors.mob_4.x") == 9 && whole_at("actors.mob_4.vars.hp") == 3);
    ASSERT_STATUS(RUN(SPAWN, text_expr("mob_4"), of_class), TAKT_ERR_NAME_TAKEN);
    cr_assert_eq(whole_at("actors.mob_4.x"), 9);
    ASSERT_OK(RUN(SPAWN, 0, of_class));
    cr_assert_eq(whole_at("actors.actor_1.x"), 1);
}

Test(actions, what_fails_half_way_is_taken_back) {
    add_actor("mob_2", NULL);
    uint64_t before = sealed_hash().all;
    takt_expr name = text_expr("mob"), good = SETTING(X, whole_expr(1)), bad = SETTING(ALPHA, whole_expr(2));
    ASSERT_STATUS(RUN(SPAWN, name, EXPR(SETTINGS, good, bad)), TAKT_ERR_RANGE);
    cr_assert_eq(takt_script_fault(the_world), bad);
    ASSERT_STATUS(RUN(CROWD, name, whole_expr(5), good), TAKT_ERR_NAME_TAKEN);
    ASSERT_STATUS(RUN(CROWD, name, whole_expr(1), good, 0, whole_expr(5)), TAKT_ERR_NO_BODY);
    ASSERT_STATUS(RUN(CROWD, name, whole_expr(1), good, text_expr("nowhere")), TAKT_ERR_NO_MAP);
    ASSERT_STATUS(RUN(CROWD, name, whole_expr(TAKT_MAX_ACTORS + 1), good), TAKT_ERR_LIMIT);
    ASSERT_STATUS(RUN(CREATE_MAP, name, matrix(), SETTING(MAP_X, name)), TAKT_ERR_TYPE);
    cr_assert_eq(sealed_hash().all, before);
}

Test(actions, a_map_takes_its_fixed_fields_and_shares_no_edits) {
    add_map("first", 1, 1);
    takt_expr cells = matrix();
    ASSERT_OK(RUN(CREATE_MAP, text_expr("a"), cells,
                  EXPR(SETTINGS, SETTING(MAP_COLLISION, text_expr("solid"), text_expr("wall")),
                       SETTING(MAP_SHEET, text_expr("terrain")), SETTING(MAP_LEFT, whole_expr(-1)),
                       SETTING(MAP_TOP, whole_expr(4)), SETTING(MAP_TILE_HEIGHT, whole_expr(24)))));
    cr_assert(whole_at("maps.a.tile.0.5") == 2 && whole_at("maps.a.tile_height") == 24);
    cr_assert_eq(value_at("maps.a.collision.1").type, TAKT_POLICY);
    ASSERT_OK(RUN(FILL, text_expr("a"), text_expr("lava")));
    ASSERT_OK(RUN(CREATE_MAP, text_expr("b"), cells, SETTING(MAP_GEOMETRY, text_expr("triangle"))));
    cr_assert(whole_at("maps.a.tile.0.5") == 3 && whole_at("maps.b.tile.1.1") == 2);
    cr_assert_str_eq(text_at("maps.b.geometry"), "triangle");
}

static uint64_t hash_of_crowd(uint64_t seed, const char *name) {
    takt_world_def def = takt_default_world();
    def.seed = seed;
    open_world_with(&def);
    takt_expr settings = EXPR(SETTINGS, SETTING(KIND, text_expr("dynamic")), SETTING(RANDOM_PHASE, whole_expr(7)));
    ASSERT_OK(RUN(CROWD, text_expr(name), whole_expr(100), settings, 0, value_expr(takt_number(2))));
    return sealed_hash().parts[TAKT_SUBSYSTEM_BODIES];
}

Test(actions, a_crowd_depends_on_the_seed_and_its_name) {
    uint64_t first = hash_of_crowd(1, "ants");
    cr_assert(hash_of_crowd(2, "ants") != first && hash_of_crowd(1, "bees") != first);
    cr_assert_eq(hash_of_crowd(1, "ants"), first);
    cr_assert(whole_at("actors.ants_99.random_phase") == 106 && !truth_at("actors.ants_100.alive"));
    unsigned speeds = 0;
    for (takt_actor ant = {0}; (ant = takt_actor_next(the_world, ant)).serial;) {
        takt_value speed;
        takt_read(the_world, takt_actor_path(ant, TAKT_FIELD_VY), &speed);
        cr_assert(speed.number >= -2 && speed.number <= 2);
        speeds |= 1U << (speed.number + 2);
    }
    cr_assert_eq(speeds, 31);
}

Test(actions, a_scene_loads_afresh_and_variables_stay) {
    DEFINE(SCENE, text_expr("main"),
           EXPR(DO, EXPR(CREATE_MAP, text_expr("m"), matrix(), BARE_EXPR(SETTINGS)),
                EXPR(SPAWN, text_expr("hero"), SETTING(X, whole_expr(5))), count_up("vars.loads")));
    ASSERT_OK(takt_scene_start(the_world, "main"));
    cr_assert_eq(takt_world_events(the_world).count, 0);
    cr_assert_str_eq(text_at("scene"), "main");
    add_actor("stray", NULL);
    set_whole("actors.hero.x", 6);
    set_whole("maps.m.tile.0.0", 9);
    ASSERT_STATUS(takt_scene_enter(the_world, "cellar"), TAKT_ERR_NO_SCENE);
    cr_assert(truth_at("actors.stray.alive"));
    ASSERT_OK(RUN(ENTER_SCENE, text_expr("main")));
    cr_assert(whole_at("actors.hero.x") == 5 && whole_at("maps.m.tile.0.0") == 0 && whole_at("vars.loads") == 2);
    cr_assert(!truth_at("actors.stray.alive") && takt_world_events(the_world).items[0].kind == TAKT_EVENT_SCENE_ENTER);
    ASSERT_STATUS(takt_script_define(the_world, EXPR(SCENE, text_expr("main"), BARE_EXPR(DO))), TAKT_ERR_NAME_TAKEN);
}

Test(actions, scenes_that_enter_each_other_without_end_are_refused) {
    DEFINE(SCENE, text_expr("nested"), EXPR(ENTER_SCENE, text_expr("nested")));
    ASSERT_STATUS(takt_scene_enter(the_world, "nested"), TAKT_ERR_ENDLESS);
    DEFINE(SCENE, text_expr("room"), EXPR(CREATE_MAP, text_expr("m"), matrix(), BARE_EXPR(SETTINGS)));
    DEFINE(RULE, WHEN_ANY(SCENE_ENTER), 0, EXPR(ENTER_SCENE, text_expr("room")));
    ASSERT_STATUS(takt_world_settle(the_world), TAKT_ERR_ENDLESS);
}

static takt_status score(takt_world *world, takt_value points, void *user) {
    *(takt_status *)user = takt_world_step(world);
    return points.type == TAKT_NULL ? TAKT_ERR_HOST : takt_set(world, "vars.score", points);
}

static bool has_scored(takt_world *world, void *user) {
    (void)world, (void)user;
    return whole_at("vars.score") > 0;
}

Test(actions, a_host_has_actions_and_tests_which_cannot_step) {
    static const takt_host_action actions[] = {{"score", score}, {0}};
    static const takt_host_test tests[] = {{"scored", has_scored}, {0}};
    static takt_status stepped;
    takt_world_def def = takt_default_world();
    def.host = (takt_host){.actions = actions, .tests = tests, .user = &stepped};
    open_world_with(&def);
    DEFINE(RULE, WHEN_ANY(TICK), EXPR(HOST_TEST, text_expr("scored")), count_up("vars.n"));
    step_world(1);
    ASSERT_OK(RUN(HOST_ACTION, text_expr("score"), whole_expr(4)));
    step_world(1);
    cr_assert(whole_at("vars.score") == 4 && whole_at("vars.n") == 1 && stepped == TAKT_ERR_BUSY);
    ASSERT_STATUS(RUN(HOST_ACTION, text_expr("score")), TAKT_ERR_HOST);
    ASSERT_STATUS(RUN(HOST_ACTION, text_expr("scroe")), TAKT_ERR_NO_FUNCTION);
}

Test(actions, clips_are_played_paused_and_changed) {
    add_map("ground", 1, 1);
    takt_clip_def walk = {.frames = (int32_t[]){0, 1, 2}, .frame_count = 3, .fps = 60000};
    ASSERT_OK(takt_animator_add(the_world, add_actor("hero", NULL), "walk", &walk));
    set_text("actors.hero.sheet", "terrain");
    takt_expr hero = text_expr("hero"), clip = text_expr("walk");
    takt_expr frames = EXPR(LIST, text_expr("lava"), whole_expr(0), text_expr("wall"));
    ASSERT_OK(RUN(DO, EXPR(PLAY, hero, clip), EXPR(SHOW_STEP, hero, whole_expr(1)), EXPR(RESUME, hero),
                  EXPR(SET_CLIP_FRAMES, hero, clip, frames),
                  EXPR(ANIMATE_TILE, text_expr("ground"), text_expr("water"), frames, whole_expr(60))));
    set_text("maps.ground.tile.0.0", "water");
    step_world(1);
    cr_assert(whole_at("actors.hero.frame") == 1 && whole_at("maps.ground.frame.0.0") == 0);
    ASSERT_OK(RUN(DO, EXPR(PLAY, hero, clip, value_expr(takt_bool(true))), EXPR(PAUSE, hero)));
    step_world(1);
    cr_assert_eq(whole_at("actors.hero.frame"), 3);
    ASSERT_STATUS(RUN(SET_CLIP_FRAMES, hero, clip, EXPR(LIST, value_expr(takt_null()))), TAKT_ERR_RANGE);
}

Test(actions, a_motion_replaces_the_last_unless_it_is_refused) {
    add_actor("bell", NULL);
    takt_expr bell = text_expr("bell");
    ASSERT_OK(RUN(ATTACH_MOTION, bell, SETTING(BOB_PERIOD, whole_expr(2))));
    ASSERT_STATUS(RUN(ATTACH_MOTION, bell, SETTING(BLINK_DUTY, whole_expr(2))), TAKT_ERR_RANGE);
    cr_assert_eq(whole_at("actors.bell.motion.bob.period"), 2);
    ASSERT_OK(RUN(ATTACH_MOTION, bell, SETTING(SWAY_PERIOD, whole_expr(3))));
    cr_assert(whole_at("actors.bell.motion.bob.period") == 0 && whole_at("stats.fx") == 1);
    ASSERT_OK(RUN(DO, BARE_EXPR(CLEAR_FX), EXPR(DETACH_MOTION, bell)));
    cr_assert(!truth_at("actors.bell.motion.attached") && whole_at("stats.fx") == 0);
}

static takt_shapes shapes_after_setting(const char *response) {
    takt_policy_def def;
    ASSERT_OK(RUN(SET, path_expr("maps.m.collision.wall"), text_expr(response)));
    ASSERT_OK(takt_policy_get(the_world, value_at("maps.m.collision.wall").id, &def));
    return def.shapes;
}

Test(actions, a_tiles_shapes_outlast_none_and_a_snapshot_file_but_not_a_call) {
    takt_map map = add_map("m", 1, 1);
    takt_policy_def step = takt_default_policy(), whole = step;
    step.shapes = takt_shapes_make(the_world, &(takt_shape){.box = {0, 0, 4, 4}}, 1);
    ASSERT_OK(takt_map_set_policy(the_world, map, 1, &step));
    cr_assert_eq(shapes_after_setting("none"), 0);
    uint64_t checksum = sealed_checksum();
    saved_file file = export_world(the_world);
    close_world();
    ASSERT_OK(takt_world_import(NULL, file.bytes, file.size, &the_world));
    free(file.bytes);
    cr_assert_eq(sealed_checksum(), checksum);
    cr_assert_eq(takt_shapes_count(the_world, shapes_after_setting("one_way")), 1);
    ASSERT_OK(takt_map_set_policy(the_world, map, 1, &whole));
    cr_assert(shapes_after_setting("none") == 0 && shapes_after_setting("solid") == 0);
}
