/* Animated tiles, the redraw lists and the order of drawing. The camera shows cells (0, 0) to (3, 2). */
#include "support/scripted.h"

enum { GRASS, WALL, WATER, LAVA };

static takt_map ground;

static void open_with_camera(void) {
    open_world();
    ground = add_map("ground", 20, 20);
    takt_camera_def camera = takt_default_camera();
    camera.position = takt_vec_units(32, 24);
    camera.size = takt_vec_units(64, 48);
    ASSERT_OK(takt_camera_set(the_world, &camera));
}

TestSuite(view, .init = open_with_camera, .fini = close_world);

static takt_view view_after(int ticks) {
    takt_view view;
    step_world(ticks);
    ASSERT_OK(takt_world_view(the_world, &view));
    return view;
}

static int64_t cells_in_a_step(void) {
    step_world(1);
    return whole_at("stats.view_cells");
}

static void set(takt_map map, int32_t x, int32_t y, int32_t tile) {
    ASSERT_OK(takt_map_set(the_world, map, (takt_cell){x, y}, tile));
}

static takt_clip ripple(int32_t second_frame) {
    return takt_clip_make(the_world, &(takt_clip_def){(int32_t[]){WATER, second_frame}, 2, .fps = 6000});
}

Test(view, lists_each_edited_cell_in_view_once_by_map) {
    takt_map below = add_map("below", 2, 2);
    set_whole("maps.below.z", -1);
    cr_assert_eq(cells_in_a_step(), 16);
    set(ground, 3, 2, WALL);
    set(below, 1, 1, WALL);
    set(ground, 4, 2, WALL);
    set(ground, 0, 1, WALL);
    set(ground, 3, 2, LAVA);
    takt_view view = view_after(1);
    cr_assert(view.map_count == 2 && view.maps[0].map.serial == below.serial);
    cr_assert(view.maps[0].cell_count == 1 && view.maps[0].cells[0].x == 1 && view.maps[0].columns == 2);
    cr_assert(view.maps[1].cell_count == 2 && !view.maps[1].redraw_all);
    cr_assert_arr_eq(view.maps[1].cells, ((takt_cell[]){{0, 1}, {3, 2}}), 2 * sizeof(takt_cell));
    cr_assert_eq(whole_at("stats.view_cells"), 3);
    cr_assert_eq(cells_in_a_step(), 0);
}

Test(view, redraws_all_after_a_fill_a_move_a_switch_or_a_restore) {
    step_world(1);
    takt_snapshot *first = sealed_snapshot();
    set(ground, 1, 1, WALL);
    ASSERT_OK(takt_map_fill(the_world, ground, GRASS));
    cr_assert_eq(cells_in_a_step(), 12);
    set_whole("maps.ground.x", -1);
    cr_assert_eq(cells_in_a_step(), 15);
    for (int i = 0; i < 2; i++) {
        const char *path = i ? "maps.ground.visible" : "maps.ground.enabled";
        ASSERT_OK(takt_set(the_world, path, takt_bool(false)));
        cr_assert_eq(view_after(1).map_count, 0);
        ASSERT_OK(takt_set(the_world, path, takt_bool(true)));
        cr_assert_eq(cells_in_a_step(), 15);
    }
    set_whole("maps.ground.x", 0);
    step_world(1);
    ASSERT_OK(takt_world_restore(the_world, first));
    cr_assert(view_after(1).maps[0].redraw_all);
}

Test(view, shows_nothing_without_a_size_or_off_the_map) {
    set_whole("camera.x", -32);
    cr_assert_eq(view_after(1).map_count, 0);
    set_whole("camera.x", 32);
    set_whole("camera.width", 0);
    cr_assert_eq(view_after(1).map_count, 0);
}

Test(view, an_animation_reports_its_tile_and_no_cells) {
    ASSERT_OK(takt_map_fill(the_world, ground, WATER));
    step_world(3);
    ASSERT_OK(takt_map_animate(the_world, ground, WATER, ripple(LAVA)));
    cr_assert_eq(view_after(1).maps[0].animated_count, 1);
    cr_assert_eq(view_after(8).maps[0].animated_count, 0);
    cr_assert_eq(whole_at("maps.ground.frame.9.9"), WATER);
    takt_map_view changed = view_after(1).maps[0];
    cr_assert(changed.animated_count == 1 && changed.animated[0] == WATER && changed.cell_count == 0);
    cr_assert(whole_at("maps.ground.frame.9.9") == LAVA && whole_at("maps.ground.tile.9.9") == WATER);
    ASSERT_OK(takt_set(the_world, "maps.ground.animation.water", takt_null()));
    cr_assert_eq(view_after(1).maps[0].animated_count, 1);
    cr_assert_eq(whole_at("maps.ground.frame.9.9"), WATER);
}

Test(view, a_timeline_is_saved_and_its_frames_are_checked) {
    int32_t frame;
    ASSERT_STATUS(takt_map_animate(the_world, ground, WATER, ripple(4)), TAKT_ERR_NO_TILE);
    ASSERT_STATUS(takt_map_animate(the_world, ground, 4, ripple(LAVA)), TAKT_ERR_NO_TILE);
    ASSERT_STATUS(takt_map_frame(the_world, ground, 4, &frame), TAKT_ERR_NO_TILE);
    cr_assert_eq(value_at("maps.ground.frame.0.0").type, TAKT_NULL);
    ASSERT_OK(takt_map_animate(the_world, ground, WATER, ripple(LAVA)));
    step_world(12);
    takt_snapshot *saved = sealed_snapshot();
    ASSERT_OK(takt_map_animate(the_world, ground, WATER, ripple(LAVA)));
    ASSERT_OK(takt_map_frame(the_world, ground, WATER | TAKT_FLIP_X, &frame));
    cr_assert_eq(frame, WATER);
    ASSERT_OK(takt_world_restore(the_world, saved));
    ASSERT_OK(takt_map_frame(the_world, ground, WATER, &frame));
    cr_assert_eq(frame, LAVA);
}

Test(view, draws_by_z_and_then_by_age_with_current_poses) {
    takt_actor gone = add_actor("gone", NULL), elder = add_actor("elder", "Mob");
    takt_map roof = add_map("roof", 1, 1);
    takt_actor_destroy(the_world, gone);
    step_world(2);
    takt_actor wisp = add_actor("wisp", NULL);
    set_whole("maps.ground.z", 1);
    ASSERT_OK(takt_motion_attach(the_world, wisp, &(takt_motion_def){.bob = {3000, 1000}, .seed = TAKT_NO_SEED}));
    step_world(15);
    takt_drawables all;
    ASSERT_OK(takt_world_drawables(the_world, &all));
    cr_assert_eq(all.count, 4);
    cr_assert(all.items[0].actor.serial == elder.serial && all.items[0].frame == -1 && all.items[0].class_name);
    cr_assert(all.items[1].map.serial == roof.serial && all.items[3].map.serial == ground.serial);
    cr_assert(all.items[2].pose.y == 3000 && all.items[2].pose.scale == TAKT_ONE);
    cr_assert_eq(value_at("draw_order").items[2].actor.serial, wisp.serial);
}

Test(view, lists_each_tile_that_moved_once_and_in_order) {
    view_after(1);
    ASSERT_OK(takt_map_animate(the_world, ground, GRASS, ripple(LAVA)));
    ASSERT_OK(takt_map_animate(the_world, ground, WATER, ripple(WALL)));
    view_after(9);
    ASSERT_OK(takt_map_animate(the_world, ground, WALL, ripple(GRASS)));
    takt_map_view view = view_after(1).maps[0];
    cr_assert_eq(view.animated_count, 3);
    cr_assert_arr_eq(view.animated, ((int32_t[]){GRASS, WALL, WATER}), 3 * sizeof(int32_t));
}
