/* Kinematic bodies carry, push, crush and lift. */
#include "example.h"

TestSuite(collision_platforms, .init = open_world, .fini = close_world);

static takt_body_def crate(void) { return box_of(TAKT_DYNAMIC, 8, 8); }

static takt_body_def platform(takt_response response, int32_t vx, int32_t vy) {
    takt_body_def body = moving(box_of(TAKT_KINEMATIC, 32, 8), vx, vy);
    body.response = response;
    return body;
}

Test(collision_platforms, a_walking_rider_adds_its_own_speed) {
    add_gravity();
    put_body("deck", 0, 8, platform(TAKT_SOLID, 120, 0));
    takt_actor rider = put_body("rider", 0, 0, moving(crate(), 60, 0));
    step_world(10);
    ASSERT_PLACE(rider, 30, 0);
    cr_assert(field_of(rider, TAKT_FIELD_GROUNDED));
    cr_assert_eq(field_of(rider, TAKT_FIELD_VX), 60000);
}

Test(collision_platforms, a_wall_wipes_a_rider_off) {
    add_gravity();
    draw_map("..#\n");
    put_body("deck", 0, 16, platform(TAKT_SOLID, 120, 0));
    takt_actor rider = put_body("rider", 20, 8, crate());
    step_world(15);
    ASSERT_PLACE(rider, 24, 8);
    cr_assert(field_of(rider, TAKT_FIELD_GROUNDED) && !field_of(rider, TAKT_FIELD_STUCK));
    step_world(1);
    cr_assert_not(field_of(rider, TAKT_FIELD_GROUNDED));
}

Test(collision_platforms, a_rider_keeps_one_contact_however_fast_it_sinks_or_rises) {
    add_gravity();
    takt_actor rider = put_body("rider", 4, 0, crate()), deck = put_body("deck", 0, 8, platform(TAKT_SOLID, 0, 0));
    step_world(1);
    cr_assert_eq(count_events(TAKT_EVENT_CONTACT_ENTER), 1);
    for (int32_t tick = 1; tick <= 8; tick++) {
        ASSERT_OK(takt_body_set_velocity(the_world, deck, takt_vec_units(600, tick % 2 ? 6000 : -6000)));
        step_world(1);
        ASSERT_PLACE(rider, 4 + 10 * tick, tick % 2 ? 100 : 0);
        cr_assert(field_of(rider, TAKT_FIELD_GROUNDED) && takt_world_tick_events(the_world).count == 0);
    }
}

Test(collision_platforms, two_platforms_carry_a_rider_once) {
    add_gravity();
    put_body("first", 0, 8, platform(TAKT_SOLID, 60, 0));
    put_body("second", 32, 8, platform(TAKT_SOLID, 60, 0));
    takt_actor rider = put_body("rider", 28, 0, crate());
    step_world(10);
    ASSERT_PLACE(rider, 38, 0);
}

Test(collision_platforms, a_solid_one_pushes_at_any_speed_and_the_others_do_not) {
    static const takt_response responses[] = {TAKT_SOLID, TAKT_ONE_WAY, TAKT_TRIGGER};
    for (size_t i = 0; i < COUNT_OF(responses); i++) {
        open_world();
        put_body("ram", 0, 0, platform(responses[i], 12000, 0));
        takt_actor pushed = put_body("pushed", 100, 2, crate());
        step_world(1);
        ASSERT_PLACE(pushed, responses[i] == TAKT_SOLID ? 232 : 100, 2);
        cr_assert_eq(count_events(TAKT_EVENT_CONTACT_ENTER), responses[i] != TAKT_ONE_WAY);
    }
}

Test(collision_platforms, a_crushed_body_is_stuck_until_the_platform_stops) {
    draw_map("...#\n");
    takt_actor ram = put_body("ram", 0, 0, platform(TAKT_SOLID, 120, 0)), victim = put_body("victim", 36, 0, crate());
    step_world(4);
    ASSERT_PLACE(victim, 40, 0);
    cr_assert_not(field_of(victim, TAKT_FIELD_STUCK));
    for (int tick = 0; tick < 3; tick++) {
        step_world(1);
        ASSERT_PLACE(victim, 40, 0);
        cr_assert(field_of(victim, TAKT_FIELD_STUCK));
    }
    ASSERT_OK(takt_body_set_velocity(the_world, ram, (takt_vec){0, 0}));
    step_world(1);
    ASSERT_PLACE(victim, 40, -8);
    cr_assert_not(field_of(victim, TAKT_FIELD_STUCK));
}

Test(collision_platforms, a_one_way_lift_takes_what_its_top_passes) {
    put_body("lift", 0, 40, platform(TAKT_ONE_WAY, 0, -1200));
    takt_actor above = put_body("above", 0, 20, crate()), within = put_body("within", 10, 33, crate());
    takt_actor dropping = put_body("dropping", 20, 20, crate());
    ASSERT_OK(takt_set(the_world, "actors.dropping.drop_through", takt_bool(true)));
    step_world(2);
    ASSERT_PLACE(above, 0, -8);
    ASSERT_PLACE(within, 10, 33);
    ASSERT_PLACE(dropping, 20, 20);
}

Test(collision_platforms, under_a_ceiling_a_one_way_lift_passes_and_a_solid_one_crushes) {
    draw_map("######\n");
    put_body("lift", 0, 30, platform(TAKT_ONE_WAY, 0, -240));
    put_body("piston", 50, 30, platform(TAKT_SOLID, 0, -240));
    takt_actor spared = put_body("spared", 4, 22, crate()), crushed = put_body("crushed", 54, 22, crate());
    step_world(2);
    ASSERT_PLACE(spared, 4, 16);
    ASSERT_PLACE(crushed, 54, 16);
    cr_assert(!field_of(spared, TAKT_FIELD_STUCK) && field_of(crushed, TAKT_FIELD_STUCK));
}

Test(collision_platforms, a_sloped_platform_carries_a_rider_without_creep) {
    takt_body_def wedge = platform(TAKT_SOLID, 77, -33);
    wedge.shapes = POLYGON(0, 32, 32, 0, 32, 32);
    add_gravity();
    put_body("wedge", 0, 0, wedge);
    takt_actor rider = put_body("rider", 8, 8, crate());
    step_world(60);
    ASSERT_PLACE(rider, 85, -25);
}

/* The first wall is in the index of settled bodies, and the second among the recent ones. */
Test(collision_platforms, a_restore_brings_back_a_static_body_that_was_new_when_it_ended) {
    takt_actor runner = put_body("runner", 0, 0, moving(crate(), 600, 0));
    put_body("first", 0, 100, box_of(TAKT_STATIC, 8, 8));
    step_world(1);
    takt_actor wall = put_body("second", 25, 0, box_of(TAKT_STATIC, 8, 8));
    takt_snapshot *snapshot = sealed_snapshot();
    ASSERT_OK(takt_actor_destroy(the_world, wall));
    step_world(1);
    ASSERT_OK(takt_world_restore(the_world, snapshot));
    step_world(1);
    ASSERT_PLACE(runner, 17, 0);
}
