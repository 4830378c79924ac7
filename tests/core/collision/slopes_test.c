/* Walking and standing on shapes. A box rests on a slope by its corner. */
#include "example.h"

TestSuite(collision_slopes, .init = open_world, .fini = close_world);

static takt_actor put_walker(int32_t x, int32_t y, int32_t vx, takt_num max_slope) {
    takt_body_def body = moving(box_of(TAKT_DYNAMIC, 8, 8), vx, 0);
    body.max_slope = max_slope;
    body.layer = 4;
    body.mask = 3;
    add_gravity();
    return put_body(NULL, x, y, body);
}

static void walk_grounded(takt_actor walker, int ticks) {
    while (ticks-- > 0) {
        step_world(1);
        CHECK(field_of(walker, TAKT_FIELD_GROUNDED), "in the air at tick %d", takt_world_tick(the_world));
    }
}

Test(collision_slopes, a_slope_past_max_slope_is_a_wall) {
    draw_map("../#\n####\n");
    takt_actor able = put_walker(0, 8, 120, 1000), unable = put_walker(0, 8, 120, 999);
    step_world(16);
    ASSERT_PLACE(able, 32, 0);
    ASSERT_PLACE(unable, 24, 8);
    cr_assert(field_of(able, TAKT_FIELD_VX) == 120000 && field_of(unable, TAKT_FIELD_VX) == 0);
}

Test(collision_slopes, a_steep_slope_is_walked_both_ways_with_a_higher_max_slope) {
    give_shapes(draw_map("../\\....\n########\n"), 1, TAKT_SOLID, POLYGON(0, 16, 16, -32, 16, 16));
    takt_actor walker = put_walker(0, 8, 120, 3000);
    walk_grounded(walker, 16);
    ASSERT_PLACE(walker, 32, -16);
    walk_grounded(walker, 12);
    ASSERT_PLACE(walker, 56, -16);
    walk_grounded(walker, 8);
    ASSERT_PLACE(walker, 72, 8);
}

/* The shape is the bottom-left corner, 8 wide and 4 high. */
Test(collision_slopes, flips_turn_a_shape_with_the_diagonal_first) {
    static const int32_t corners[8][2] = {{7, 13}, {8, 13}, {7, 2}, {8, 2}, {13, 7}, {2, 7}, {13, 8}, {2, 8}};
    takt_map map = draw_map("/\n");
    give_shapes(map, 1, TAKT_SOLID, POLYGON(0, 12, 8, 12, 8, 16, 0, 16));
    for (int32_t flips = 0; flips < 8; flips++) {
        ASSERT_OK(takt_map_set(the_world, map, (takt_cell){0, 0}, 1 | flips << TAKT_FLIP_SHIFT));
        for (int32_t i = 0; i < 8; i++) {
            takt_hits hits;
            ASSERT_OK(takt_query_point(the_world, takt_vec_units(corners[i][0], corners[i][1]), NULL, &hits));
            cr_assert_eq(hits.count, i == flips, "flips %d, point %d", flips, i);
        }
    }
}

Test(collision_slopes, a_body_settles_in_a_concave_shape_and_walks_out_of_it) {
    give_shapes(draw_map("/##\n"), 1, TAKT_SOLID, POLYGON(0, 0, 8, 8, 16, 0, 16, 16, 0, 16));
    takt_actor walker = put_walker(4, -30, 0, 1000);
    step_world(30);
    ASSERT_PLACE(walker, 4, -4);
    cr_assert_eq(field_of(walker, TAKT_FIELD_CONTACTS), 1000);
    ASSERT_OK(takt_body_set_velocity(the_world, walker, takt_vec_units(180, 0)));
    walk_grounded(walker, 6);
    ASSERT_PLACE(walker, 22, -8);
}

Test(collision_slopes, a_one_way_slope_is_climbed_from_its_foot_and_passed_from_behind_and_below) {
    give_shapes(draw_map("../-....\n########\n"), 1, TAKT_ONE_WAY, POLYGON(0, 16, 16, 0, 16, 16));
    takt_actor climber = put_walker(0, 8, 120, 1000), passer = put_walker(64, 8, -120, 1000);
    takt_actor jumper = put_walker(36, 8, 0, 1000);
    ASSERT_OK(takt_body_set_velocity(the_world, jumper, takt_vec_units(0, -150)));
    walk_grounded(climber, 28);
    ASSERT_PLACE(climber, 56, -8);
    ASSERT_PLACE(passer, 8, 8);
    ASSERT_PLACE(jumper, 36, -4);
}

Test(collision_slopes, a_ceiling_stops_a_climb_where_the_body_just_fits) {
    draw_map("####\n../#\n####\n");
    takt_actor walker = put_walker(0, 24, 180, 1000);
    walk_grounded(walker, 20);
    ASSERT_PLACE(walker, 32, 16);
    cr_assert_eq(field_of(walker, TAKT_FIELD_VX), 0);
}

Test(collision_slopes, a_slanted_ceiling_blocks_a_walk_and_a_jump) {
    draw_map("..F#\n####\n");
    takt_actor walker = put_walker(0, 8, 180, 1000), jumper = put_walker(28, 8, 0, 1000);
    ASSERT_OK(takt_body_set_velocity(the_world, jumper, takt_vec_units(0, -600)));
    step_world(1);
    ASSERT_PLACE(jumper, 28, 4);
    walk_grounded(walker, 20);
    ASSERT_PLACE(walker, 32, 8);
}

Test(collision_slopes, a_fast_walker_keeps_to_the_ground_at_full_speed) {
    static const int32_t speeds[] = {60, 420, 1260, 4200, 12600};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        open_world();
        draw_map("..../\\..........\n./\\/##\\./#\\.....\n################\n");
        takt_actor walker = put_walker(0, 24, speeds[i], 1000);
        walk_grounded(walker, 12600 / speeds[i]);
        ASSERT_PLACE(walker, 210, 24);
    }
}

Test(collision_slopes, standing_does_not_creep_and_raises_nothing) {
    give_shapes(draw_map("/\n"), 1, TAKT_SOLID, POLYGON(0, 16, 16, 5, 16, 16));
    takt_actor box = put_walker(-1, -20, 0, 1000);
    takt_body_def round = circle_of(4);
    round.layer = 8;
    takt_actor ball = put_body(NULL, 3, -20, round);
    step_world(30);
    takt_hash settled = sealed_hash();
    walk_grounded(ball, 300);
    cr_assert_eq(sealed_hash().all, settled.all);
    /* At x = 7 the surface is at 16 - 7 * 11 / 16 = 11.1875. */
    cr_assert(field_of(box, TAKT_FIELD_X) == -1000 && field_of(box, TAKT_FIELD_Y) == 3187);
    cr_assert_eq(field_of(ball, TAKT_FIELD_X), 3000);
}

Test(collision_slopes, a_jump_leaves_a_slope_and_a_step_down_is_a_fall) {
    draw_map("\\..#.\n#####\n");
    takt_actor jumper = put_walker(4, -4, 60, 1000), stepper = put_walker(63, -8, 120, 100000);
    ASSERT_OK(takt_body_set_velocity(the_world, jumper, takt_vec_units(60, -70)));
    step_world(1);
    ASSERT_PLACE(jumper, 5, -5);
    cr_assert(!field_of(jumper, TAKT_FIELD_GROUNDED) && !field_of(stepper, TAKT_FIELD_GROUNDED));
}
