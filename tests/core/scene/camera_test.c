/* Following, lag, bounds and the view. */
#include "core/scene/stage.h"

TestSuite(camera, .init = stage_open_plain, .fini = stage_close);

static takt_camera_def following(const char *name) {
    takt_camera_def camera = takt_default_camera();
    camera.size = takt_vec_units(100, 60);
    camera.follow = name;
    return camera;
}

static void assert_at(int64_t x, int64_t y) {
    cr_assert_eq(stage_number("camera.x"), x);
    cr_assert_eq(stage_number("camera.y"), y);
}

Test(camera, follows_whoever_has_the_name) {
    takt_camera_def camera = following("hero_1");
    OK(takt_camera_set(stage, &camera));
    takt_actor hero = stage_body("hero_1", 10, 20);
    assert_at(0, 0);
    stage_step(1);
    assert_at(14000, 24000);
    OK(takt_actor_destroy(stage, hero));
    stage_step(1);
    assert_at(14000, 24000);
    takt_actor_create(stage, "hero_1", takt_vec_units(-5, 6));
    stage_step(1);
    assert_at(-5000, 6000);
}

Test(camera, lag_covers_a_share_of_the_way_and_arrives) {
    takt_camera_def camera = following("hero");
    camera.lag = 50;
    OK(takt_camera_set(stage, &camera));
    takt_actor_create(stage, "hero", takt_vec_units(64, -64));
    stage_step(2);
    assert_at(28000, -28000);
    stage_step(60);
    assert_at(64000, -64000);
}

Test(camera, bounds_hold_the_zoomed_view_and_centre_it_where_smaller) {
    takt_camera_def camera = following(NULL);
    camera.zoom = 2000;
    camera.position = takt_vec_units(999, 999);
    camera.bounds = (takt_rect){10000, -8000, 200000, 20000};
    OK(takt_camera_set(stage, &camera));
    stage_step(1);
    takt_rect view;
    OK(takt_camera_view(stage, &view));
    cr_assert(view.x == 160000 && view.y == -13000 && view.width == 50000 && view.height == 30000);
    stage_set("camera.bounds.width", 0);
    stage_set("camera.x", -500000);
    stage_step(1);
    assert_at(-500000, 2000);
}

Test(camera, a_view_wider_than_the_world_covers_it) {
    takt_camera_def camera = {
        .position = {TAKT_WORLD_LIMIT, -TAKT_WORLD_LIMIT}, .size = {TAKT_WORLD_LIMIT, 0}, .zoom = 1};
    OK(takt_camera_set(stage, &camera));
    takt_rect view;
    OK(takt_camera_view(stage, &view));
    cr_assert(view.x <= -TAKT_WORLD_LIMIT && view.x + view.width >= TAKT_WORLD_LIMIT);
    cr_assert(view.y == -TAKT_WORLD_LIMIT && view.height == 0);
}

Test(camera, a_refused_camera_changes_nothing) {
    takt_camera_def camera = following("a.b");
    cr_assert_eq(takt_camera_set(stage, &camera), TAKT_ERR_NAME);
    camera = following("hero");
    camera.lag = -1;
    cr_assert_eq(takt_camera_set(stage, &camera), TAKT_ERR_RANGE);
    cr_assert_eq(stage_number("camera.width"), 0);
}
