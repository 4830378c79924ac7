/* Dynamic bodies among each other. */
#include "example.h"

TestSuite(collision_pushes, .init = open_world, .fini = close_world);

static takt_body_def weighing(int32_t mass) {
    takt_body_def body = box_of(TAKT_DYNAMIC, 10, 10);
    body.mass = takt_units(mass);
    return body;
}

Test(collision_pushes, each_gives_way_along_the_shallower_axis_in_inverse_proportion_to_its_mass) {
    takt_actor heavy = put_body(NULL, 0, 0, weighing(3)), light = put_body(NULL, 6, 1, weighing(1));
    takt_actor upper = put_body(NULL, 101, 0, weighing(1)), lower = put_body(NULL, 100, 6, weighing(1));
    step_world(1);
    ASSERT_PLACE(heavy, -1, 0);
    ASSERT_PLACE(light, 9, 1);
    ASSERT_PLACE(upper, 101, -2);
    ASSERT_PLACE(lower, 100, 8);
    cr_assert(count_events(TAKT_EVENT_CONTACT_ENTER) == 2 && field_of(upper, TAKT_FIELD_GROUNDED));
}

Test(collision_pushes, a_share_is_rounded_to_the_nearest) {
    takt_actor light = put_body(NULL, 0, 0, weighing(1)), heavy = put_body(NULL, 9, 0, weighing(2));
    step_world(1);
    cr_assert(field_of(light, TAKT_FIELD_X) == -667 && field_of(heavy, TAKT_FIELD_X) == 9333);
}

/* At 0.05 units a second, it takes two ticks to gather a thousandth. */
Test(collision_pushes, a_push_clears_the_carry) {
    takt_body_def creeping = weighing(1);
    creeping.velocity.x = -50;
    takt_actor pushed = put_body(NULL, 0, 0, creeping);
    put_body(NULL, 6, 0, weighing(1));
    step_world(2);
    ASSERT_PLACE(pushed, -2, 0);
    step_world(1);
    cr_assert_eq(field_of(pushed, TAKT_FIELD_X), -2001);
}

Test(collision_pushes, what_a_wall_refuses_one_goes_to_the_other) {
    draw_map("#....#\n");
    takt_actor older = put_body(NULL, 17, 0, weighing(1)), beside_older = put_body(NULL, 21, 0, weighing(1));
    takt_actor beside_younger = put_body(NULL, 65, 0, weighing(1)), younger = put_body(NULL, 69, 0, weighing(1));
    step_world(1);
    ASSERT_PLACE(older, 16, 0);
    ASSERT_PLACE(beside_older, 26, 0);
    ASSERT_PLACE(beside_younger, 60, 0);
    ASSERT_PLACE(younger, 70, 0);
}

Test(collision_pushes, in_a_crush_they_overlap_rather_than_enter_a_wall) {
    draw_map("###\n#.#\n###\n");
    takt_actor left = put_body(NULL, 17, 16, weighing(1)), right = put_body(NULL, 21, 16, weighing(1));
    step_world(5);
    ASSERT_PLACE(left, 16, 16);
    ASSERT_PLACE(right, 22, 16);
    cr_assert(!field_of(left, TAKT_FIELD_STUCK) && !field_of(right, TAKT_FIELD_STUCK));
}

Test(collision_pushes, on_hit_acts_on_the_speed_toward_the_other_alone) {
    takt_body_def bouncer = moving(weighing(1), 300, 0);
    bouncer.on_hit_x = TAKT_BOUNCE;
    takt_actor chaser = put_body(NULL, 0, 0, bouncer), chased = put_body(NULL, 12, 0, moving(weighing(1), 60, 0));
    step_world(1);
    ASSERT_PLACE(chaser, 4, 0);
    ASSERT_PLACE(chased, 14, 0);
    cr_assert(field_of(chaser, TAKT_FIELD_VX) == -300000 && field_of(chased, TAKT_FIELD_VX) == 60000);
}

Test(collision_pushes, fast_bodies_make_a_contact_only_if_they_are_there_at_the_same_moment) {
    put_body(NULL, 0, 100, moving(weighing(1), 12000, 0));
    put_body(NULL, 100, 0, moving(weighing(1), 0, 12000));
    put_body(NULL, 160, 80, moving(weighing(1), 0, 12000));
    step_world(1);
    takt_events events = takt_world_tick_events(the_world);
    cr_assert(events.count == 1 && events.items->actor.slot == 0 && events.items->other.slot == 1);
    step_world(1);
    cr_assert_eq(count_events(TAKT_EVENT_CONTACT_EXIT), 1);
}

/* Whichever is oldest: from the bottom up, from the top down, and mixed. */
Test(collision_pushes, a_stack_of_ten_comes_to_rest) {
    static const int32_t strides[] = {1, 9, 3};
    for (size_t order = 0; order < COUNT_OF(strides); order++) {
        takt_actor stack[10];
        open_world();
        add_gravity();
        draw_map("#\n");
        for (int32_t i = 1; i <= 10; i++) {
            int32_t level = (i * strides[order] + 9) % 10;
            stack[level] = put_body(NULL, level % 3, -12 * (level + 1), weighing(1 + level % 4));
        }
        step_world(60);
        for (int tick = 0; tick < 10; tick++) {
            step_world(1);
            cr_assert_eq(takt_world_tick_events(the_world).count, 0);
            for (int32_t level = 0; level < 10; level++) {
                ASSERT_PLACE(stack[level], level % 3, -10 * (int64_t)(level + 1));
                CHECK(field_of(stack[level], TAKT_FIELD_GROUNDED) && field_of(stack[level], TAKT_FIELD_VY) == 0,
                      "level %d is not at rest", level);
            }
        }
    }
}

Test(collision_pushes, a_stack_rides_a_rising_platform) {
    add_gravity();
    put_body("lift", 0, 0, moving(box_of(TAKT_KINEMATIC, 32, 8), 0, -60));
    takt_actor lower = put_body(NULL, 0, -10, weighing(1)), upper = put_body(NULL, 0, -20, weighing(1));
    step_world(30);
    ASSERT_PLACE(lower, 0, -40);
    ASSERT_PLACE(upper, 0, -50);
}
