/* Following, lag, bounds and the view. */
#include "core/scene/stage.h"

TestSuite(camera, .init = open_world, .fini = close_world);

static takt_camera_def following(const char *name) {
    takt_camera_def camera = takt_default_camera();
    camera.size = takt_vec_units(100, 60);
    camera.follow = name;
    return camera;
}

static void assert_at(int64_t x, int64_t y) {
    cr_assert_eq(amount_at("camera.x"), x);
    cr_assert_eq(amount_at("camera.y"), y);
}

Test(camera, follows_whoever_has_the_name) {
    takt_camera_def camera = following("hero_1");
    ASSERT_OK(takt_camera_set(the_world, &camera));
    takt_actor hero = add_walker("hero_1", 10, 20);
    assert_at(0, 0);
    step_world(1);
    assert_at(14000, 24000);
    ASSERT_OK(takt_actor_destroy(the_world, hero));
    step_world(1);
    assert_at(14000, 24000);
    takt_actor_create(the_world, "hero_1", takt_vec_units(-5, 6));
    step_world(1);
    assert_at(-5000, 6000);
}

Test(camera, lag_covers_a_share_of_the_way_and_arrives) {
    takt_camera_def camera = following("hero");
    camera.lag = 50;
    ASSERT_OK(takt_camera_set(the_world, &camera));
    takt_actor_create(the_world, "hero", takt_vec_units(64, -64));
    step_world(2);
    assert_at(28000, -28000);
    step_world(60);
    assert_at(64000, -64000);
}

Test(camera, bounds_hold_the_zoomed_view_and_centre_it_where_smaller) {
    takt_camera_def camera = following(NULL);
    camera.zoom = 2000;
    camera.position = takt_vec_units(999, 999);
    camera.bounds = (takt_rect){10000, -8000, 200000, 20000};
    ASSERT_OK(takt_camera_set(the_world, &camera));
    step_world(1);
    takt_rect view;
    ASSERT_OK(takt_camera_view(the_world, &view));
    cr_assert(view.x == 160000 && view.y == -13000 && view.width == 50000 && view.height == 30000);
    set_amount("camera.bounds.width", 0);
    set_amount("camera.x", -500000);
    step_world(1);
    assert_at(-500000, 2000);
}

Test(camera, the_centre_of_small_bounds_rounds_away_from_zero) {
    takt_camera_def camera = following(NULL);
    camera.bounds = (takt_rect){0, -3, 3, 3};
    ASSERT_OK(takt_camera_set(the_world, &camera));
    step_world(1);
    assert_at(2, -2);
}

Test(camera, a_view_wider_than_the_world_covers_it) {
    takt_camera_def camera = {
        .position = {TAKT_WORLD_LIMIT, -TAKT_WORLD_LIMIT}, .size = {TAKT_WORLD_LIMIT, 0}, .zoom = 1};
    ASSERT_OK(takt_camera_set(the_world, &camera));
    takt_rect view;
    ASSERT_OK(takt_camera_view(the_world, &view));
    cr_assert(view.x <= -TAKT_WORLD_LIMIT && view.x + view.width >= TAKT_WORLD_LIMIT);
    cr_assert(view.y == -TAKT_WORLD_LIMIT && view.height == 0);
}

Test(camera, a_refused_camera_changes_nothing) {
    takt_camera_def camera = following("a.b");
    cr_assert_eq(takt_camera_set(the_world, &camera), TAKT_ERR_NAME);
    camera = following("hero");
    camera.lag = -1;
    cr_assert_eq(takt_camera_set(the_world, &camera), TAKT_ERR_RANGE);
    cr_assert_eq(amount_at("camera.width"), 0);
}
