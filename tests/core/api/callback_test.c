/* No callback can pull the world out from under the call that runs it. */
#include "support/scripted.h"

static takt_ring *ring;
static int meddlings;

static void meddle(void) {
    meddlings++;
    ASSERT_STATUS(takt_world_destroy(the_world), TAKT_ERR_BUSY);
    ASSERT_STATUS(takt_ring_restore(ring, 0), TAKT_ERR_BUSY);
    ASSERT_STATUS(takt_ring_save(ring), TAKT_ERR_BUSY);
    ASSERT_STATUS(takt_world_step(the_world), TAKT_ERR_BUSY);
    ASSERT_STATUS(takt_world_advance(the_world, NULL, 0), TAKT_ERR_BUSY);
    ASSERT_STATUS(takt_world_commit(the_world), TAKT_ERR_BUSY);
}

static takt_status in_tick(takt_world *world, void *user) { return (void)world, (void)user, meddle(), TAKT_OK; }
static bool in_test(takt_world *world, void *user) { return in_tick(world, user) == TAKT_OK; }
static takt_status in_event(takt_world *world, const takt_event *event, void *user) {
    return (void)event, in_tick(world, user);
}
static takt_status in_action(takt_world *world, takt_value value, void *user) {
    return (void)value, in_tick(world, user);
}
static int32_t in_ease(int32_t progress, void *user) { return in_tick(NULL, user), progress; }
static void in_phase(takt_phase phase, void *user) { (void)phase, in_tick(NULL, user); }
static void in_change(const takt_change *change, void *user) { (void)change, in_tick(NULL, user); }
static void in_region(const takt_region *region, void *user) { (void)region, in_tick(NULL, user); }
static bool in_write(const void *bytes, size_t size, void *user) {
    return (void)bytes, (void)size, in_test(NULL, user);
}
static bool in_row(int32_t y, int32_t *tiles, void *user) { return *tiles = y, in_test(NULL, user); }

static void open_with(takt_host host) {
    open_world_with(&(takt_world_def){.host = host});
    ASSERT_OK(takt_world_commit(the_world));
    ASSERT_OK(takt_ring_create(the_world, 2, &ring));
    ASSERT_OK(takt_ring_save(ring));
}

#define MEDDLES(call)                                                                                                  \
    do {                                                                                                               \
        meddlings = 0;                                                                                                 \
        ASSERT_OK(call);                                                                                               \
        cr_assert_gt(meddlings, 0);                                                                                    \
    } while (0)

TestSuite(api_callbacks, .fini = close_world);

Test(api_callbacks, in_a_step) {
    open_with((takt_host){.on_tick = in_tick});
    MEDDLES(takt_world_step(the_world));
    open_with((takt_host){.on_event = in_event});
    MEDDLES(takt_world_advance(the_world, (const char *[]){"fire"}, 1));
    open_with((takt_host){0});
    ASSERT_OK(takt_world_watch_phases(the_world, in_phase, NULL));
    MEDDLES(takt_world_step(the_world));
}

Test(api_callbacks, in_a_script_an_effect_or_a_cutscene) {
    static const takt_host_action actions[] = {{"act", in_action}, {0}};
    static const takt_host_test tests[] = {{"test", in_test}, {0}};
    static const takt_host_ease eases[] = {{"ease", in_ease}, {0}};
    open_with((takt_host){.actions = actions, .tests = tests, .eases = eases});
    MEDDLES(RUN(HOST_ACTION, text_expr("act")));
    MEDDLES(takt_script_test(the_world, EXPR(HOST_TEST, text_expr("test")), &(bool){false}));
    takt_fx_add(the_world, 1, takt_host_fx(the_world, "act", (takt_actor){0}, 0));
    MEDDLES(takt_fx_tick(the_world, 1));
    const takt_step steps[] = {{TAKT_STEP_UNTIL, .function = "test"},
                               {TAKT_STEP_CAMERA_MOVE, .seconds = 1000, .ease = "ease"},
                               {TAKT_STEP_CALL, .function = "act"}};
    ASSERT_OK(takt_cutscene_define(the_world, "c", &(takt_cutscene_def){steps, .step_count = 3}));
    MEDDLES(takt_cutscene_play(the_world, "c"));
    MEDDLES(takt_world_step(the_world));
    MEDDLES(takt_cutscene_skip(the_world));
}

Test(api_callbacks, in_a_visitor) {
    open_with((takt_host){0});
    takt_map_def def = takt_default_map();
    def.cells = (takt_matrix){.width = 1, .height = 2, .read_row = in_row};
    takt_map map;
    MEDDLES((map = takt_map_create(the_world, "m", &def)).serial ? TAKT_OK : TAKT_ERR_HOST);
    MEDDLES(takt_expr_matrix(the_world, &def.cells) ? TAKT_OK : TAKT_ERR_HOST);
    takt_policy_def solid = takt_default_policy();
    ASSERT_OK(takt_map_set_policy(the_world, map, 1, &solid));
    MEDDLES(takt_map_regions(the_world, map, in_region, NULL));
    ASSERT_OK(takt_world_commit(the_world));
    MEDDLES(takt_world_changes(the_world, NULL, in_change, NULL));
    MEDDLES(takt_world_export(the_world, in_write, NULL));
}
