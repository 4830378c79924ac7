/* The fx registries, and the host's effects in them. */
#include "support/scripted.h"
#include "world/world.h"

static char ticked[64];
static size_t tick_count;
static takt_fx effects[4];
static void (*meddler)(int32_t argument);

static takt_status note(takt_world *world, takt_value argument, void *user) {
    (void)world, (void)user;
    int32_t number = (int32_t)(argument.number / TAKT_ONE);
    ticked[tick_count++] = (char)('0' + number);
    if (meddler) meddler(number);
    return number == 9 ? TAKT_ERR_HOST : TAKT_OK;
}

static void open_with_host(void) {
    static const takt_host_action actions[] = {{"note", note}, {0}};
    takt_world_def def = takt_default_world();
    def.host.actions = actions;
    open_world_with(&def);
}

TestSuite(fx, .init = open_with_host, .fini = close_world);

static takt_fx add_effect(takt_fx_registry registry, takt_actor actor, int32_t argument) {
    takt_fx fx = takt_fx_add(the_world, registry, takt_host_fx(the_world, "note", actor, argument));
    cr_assert_eq(fx.kind, TAKT_FX_HOST);
    return fx;
}

static void add_four(void) {
    for (int32_t i = 0; i < 4; i++) effects[i] = add_effect(TAKT_WORLD_FX, (takt_actor){0}, i);
}

static const char *ticked_so_far(void) {
    ticked[tick_count] = '\0';
    tick_count = 0;
    return ticked;
}

static const char *ticked_in_a_step(void) {
    step_world(1);
    return ticked_so_far();
}

Test(fx, effects_tick_until_removed_or_destroyed) {
    add_four();
    ASSERT_OK(takt_fx_remove(the_world, effects[0]));
    ASSERT_OK(takt_fx_destroy(the_world, effects[2]));
    cr_assert_str_eq(ticked_in_a_step(), "13");
    cr_assert_eq(takt_fx_add(the_world, TAKT_WORLD_FX, effects[0]).serial, effects[0].serial);
    cr_assert_eq(takt_fx_add(the_world, TAKT_WORLD_FX, effects[2]).kind, TAKT_FX_NONE);
    ASSERT_STATUS(takt_world_status(the_world), TAKT_ERR_NO_EFFECT);
    ASSERT_OK(takt_fx_remove(the_world, effects[2]));
    cr_assert_str_eq(ticked_in_a_step(), "013");
    cr_assert_eq(whole_at("stats.fx"), 3);
    ASSERT_OK(takt_fx_clear(the_world, TAKT_WORLD_FX));
    cr_assert_str_eq(ticked_in_a_step(), "");
}

Test(fx, an_effect_ends_with_its_actor_and_comes_back_with_a_snapshot) {
    takt_actor torch = add_actor("torch", NULL);
    add_effect(TAKT_WORLD_FX, torch, 5);
    takt_snapshot *lit = sealed_snapshot();
    takt_actor_destroy(the_world, torch);
    cr_assert_str_eq(ticked_in_a_step(), "");
    cr_assert_eq(tk_get(&the_world->state.columns, TK_HOST_FX_COUNT, 0), 0);
    ASSERT_OK(takt_world_restore(the_world, lit));
    cr_assert_str_eq(ticked_in_a_step(), "5");
}

static void shuffle(int32_t argument) {
    if (argument != 1) return;
    meddler = NULL;
    takt_fx_destroy(the_world, effects[0]);
    takt_fx_remove(the_world, effects[1]);
    takt_fx_add(the_world, TAKT_WORLD_FX, effects[1]);
    takt_fx_remove(the_world, effects[2]);
    for (int i = 0; i < 100; i++) takt_fx_destroy(the_world, add_effect(TAKT_WORLD_FX, (takt_actor){0}, 7));
    add_effect(TAKT_WORLD_FX, (takt_actor){0}, 4);
    add_effect(1, (takt_actor){0}, 8);
    ASSERT_OK(takt_fx_tick(the_world, 1));
}

Test(fx, a_pass_survives_changes_and_ticks_nothing_twice) {
    add_four();
    meddler = shuffle;
    cr_assert_str_eq(ticked_in_a_step(), "0183");
    cr_assert_str_eq(ticked_in_a_step(), "134");
}

static void reenter(int32_t argument) {
    (void)argument;
    ASSERT_STATUS(takt_fx_tick(the_world, 1), TAKT_ERR_BUSY);
    ASSERT_STATUS(takt_world_step(the_world), TAKT_ERR_BUSY);
}

Test(fx, a_pass_cannot_be_entered_again_and_outlasts_a_failure) {
    add_effect(1, (takt_actor){0}, 9);
    add_effect(1, (takt_actor){0}, 2);
    cr_assert_str_eq(ticked_in_a_step(), "");
    meddler = reenter;
    ASSERT_STATUS(takt_fx_tick(the_world, 1), TAKT_ERR_HOST);
    cr_assert_str_eq(ticked_so_far(), "92");
}

static takt_actor add_wisp(void) {
    takt_actor wisp = add_actor("wisp", NULL);
    ASSERT_OK(takt_motion_attach(the_world, wisp, &(takt_motion_def){.bob = {3000, 1000}, .seed = TAKT_NO_SEED}));
    ASSERT_OK(takt_animator_add(the_world, wisp, "glow", &(takt_clip_def){(int32_t[]){0, 1, 2, 3}, 4, .fps = 4000}));
    ASSERT_OK(takt_animator_play(the_world, wisp, "glow", false));
    return wisp;
}

static void expect_wisp(int64_t y, int64_t step) {
    cr_assert_eq(whole_at("actors.wisp.pose.y"), y);
    cr_assert_eq(whole_at("actors.wisp.step"), step);
}

Test(fx, animators_and_motions_keep_their_time_between_registries) {
    takt_actor wisp = add_wisp();
    step_world(15);
    ASSERT_OK(takt_fx_clear(the_world, TAKT_WORLD_FX));
    step_world(20);
    expect_wisp(3, 1);
    takt_fx_add(the_world, 7, takt_animator_fx(wisp));
    takt_fx_add(the_world, 7, takt_motion_fx(wisp));
    step_world(20);
    cr_assert(takt_fx_count(the_world, 7) == 2 && takt_fx_count(the_world, TAKT_WORLD_FX) == 0);
    for (int i = 0; i < 15; i++) ASSERT_OK(takt_fx_tick(the_world, 7));
    expect_wisp(0, 2);
    takt_fx_add(the_world, TAKT_WORLD_FX, takt_animator_fx(wisp));
    takt_fx_add(the_world, TAKT_WORLD_FX, takt_motion_fx(wisp));
    step_world(15);
    expect_wisp(-3, 3);
}

Test(fx, refuses_what_is_no_effect_or_registry) {
    takt_actor plain = add_actor("plain", NULL);
    takt_fx_add(the_world, 0, takt_animator_fx(plain));
    ASSERT_STATUS(takt_world_status(the_world), TAKT_ERR_NO_CLIP);
    takt_fx_add(the_world, 0, takt_motion_fx(plain));
    ASSERT_STATUS(takt_world_status(the_world), TAKT_ERR_NO_MOTION);
    takt_host_fx(the_world, "missing", plain, 0);
    ASSERT_STATUS(takt_world_status(the_world), TAKT_ERR_NO_FUNCTION);
    takt_host_fx(the_world, "note", (takt_actor){-4, 2}, 0);
    ASSERT_STATUS(takt_world_status(the_world), TAKT_ERR_NO_ACTOR);
    ASSERT_STATUS(takt_fx_tick(the_world, TAKT_WORLD_FX), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_fx_clear(the_world, TAKT_MAX_FX_REGISTRY + 1), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_fx_destroy(the_world, takt_motion_fx(plain)), TAKT_ERR_ARGUMENT);
}

Test(fx, a_loaded_state_that_cannot_run_is_refused) {
    const tk_assignment faults[] = {{TK_CLIP_POSITION, 4}, {TK_CLIP_LEFT, 60001},  {TAKT_FIELD_CLIP, 1},
                                    {TAKT_FIELD_CLIP, 0},  {TK_HOST_FX_SERIAL, 3}, {TK_HOST_FX_COUNT, 5}};
    add_wisp();
    add_four();
    takt_snapshot *sound = sealed_snapshot();
    for (size_t i = 0; i < TK_COUNT(faults); i++) {
        ASSERT_OK(takt_world_restore(the_world, sound));
        ASSERT_OK(tk_fx_recover(&the_world->state));
        tk_put_all(&the_world->state.columns, 0, &faults[i], 1);
        ASSERT_STATUS(tk_fx_recover(&the_world->state), TAKT_ERR_SNAPSHOT);
    }
}
