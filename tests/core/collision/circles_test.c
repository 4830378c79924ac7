/* Bodies with a radius. */
#include "example.h"

TestSuite(collision_circles, .init = open_world, .fini = close_world);

Test(collision_circles, it_rolls_over_seams_and_stops_flush_at_a_wall) {
    add_gravity();
    draw_map(".....#\n######\n");
    takt_actor ball = put_body("ball", 0, 6, moving(circle_of(5), 420, 0));
    for (int64_t tick = 1; tick <= 10; tick++) {
        step_world(1);
        ASSERT_PLACE(ball, 7 * tick, 6);
        cr_assert(field_of(ball, TAKT_FIELD_GROUNDED));
    }
    step_world(1);
    ASSERT_PLACE(ball, 70, 6);
    cr_assert_eq(field_of(ball, TAKT_FIELD_VX), 0);
}

Test(collision_circles, it_slides_round_a_corner_that_stops_a_box) {
    draw_map("..#\n...\n...\n...\n..#\n");
    takt_actor ball = put_body("ball", 0, 13, moving(circle_of(5), 60, 0));
    takt_actor box = put_body("box", 0, 77, moving(box_of(TAKT_DYNAMIC, 10, 10), 60, 0));
    step_world(60);
    ASSERT_PLACE(box, 22, 77);
    cr_assert_gt(field_of(ball, TAKT_FIELD_X), 55000);
    cr_assert_eq(field_of(ball, TAKT_FIELD_Y), 16000);
    cr_assert_eq(field_of(ball, TAKT_FIELD_VX), 60000);
}

Test(collision_circles, it_finds_a_gap_of_its_own_size_and_rests_on_a_narrower_one) {
    add_gravity();
    draw_map("#.#..#.#\n#.#..#.#\n########\n");
    takt_actor fitting = put_body("fitting", 18, -30, circle_of(8)), large = put_body("large", 94, -30, circle_of(10));
    step_world(120);
    ASSERT_PLACE(fitting, 16, 16);
    /* Its centre is 8 from each corner across, and so 6 above them. */
    ASSERT_PLACE(large, 94, -16);
    cr_assert(field_of(large, TAKT_FIELD_GROUNDED));
}

/* Its centre is 3 and 4 from the trigger's corner, and then a thousandth nearer. */
Test(collision_circles, the_corners_of_its_box_touch_nothing) {
    draw_map("~\n");
    takt_actor ball = put_body("ball", 14, 15, circle_of(5));
    step_world(1);
    cr_assert_eq(field_of(ball, TAKT_FIELD_CONTACTS), 0);
    ASSERT_OK(takt_add(the_world, takt_actor_path(ball, TAKT_FIELD_X), -1));
    step_world(1);
    cr_assert_eq(count_events(TAKT_EVENT_TILE_ENTER), 1);
}

Test(collision_circles, two_meet_at_the_sum_of_their_radii) {
    takt_body_def post = circle_of(6);
    post.kind = TAKT_STATIC;
    put_body("post", 40, 0, post);
    takt_body_def body = moving(circle_of(4), 60000, 0);
    body.on_hit_x = TAKT_BOUNCE;
    takt_actor ball = put_body("ball", 0, 8, body);
    step_world(1);
    /* The centres are 6 apart in y, and so 8 in x. */
    ASSERT_PLACE(ball, 34, 8);
    cr_assert(field_of(ball, TAKT_FIELD_VX) == -60000000 && count_events(TAKT_EVENT_CONTACT_ENTER) == 1);
}
