/* A body at rest: the list of its contacts, and what sets it moving. */
#include "example.h"

TestSuite(collision_rest, .init = open_world, .fini = close_world);

Test(collision_rest, a_body_lists_its_own_pairs_and_then_its_cells) {
    takt_body_def zone = box_of(TAKT_STATIC, 4, 4);
    zone.response = TAKT_TRIGGER;
    draw_map("~...\n#...\n");
    takt_actor older = put_body("older", 2, 8, zone);
    put_body("elsewhere", 100, 0, zone);
    put_body("stranger", 100, 0, box_of(TAKT_DYNAMIC, 8, 8));
    takt_actor hero = put_body("hero", 4, 8, box_of(TAKT_DYNAMIC, 8, 8)), younger = put_body("younger", 10, 8, zone);
    step_world(1);
    takt_events contacts;
    ASSERT_OK(takt_body_contacts(the_world, hero, &contacts));
    cr_assert_eq(contacts.count, 4);
    const takt_event *at = contacts.items;
    cr_assert(at[0].kind == TAKT_EVENT_CONTACT_STAY && at[0].actor.slot == older.slot && at[0].other.slot == hero.slot);
    cr_assert(at[1].actor.slot == hero.slot && at[1].other.slot == younger.slot && at[1].response == TAKT_TRIGGER);
    cr_assert(at[2].kind == TAKT_EVENT_TILE_STAY && at[2].cell.y == 0 && at[2].response == TAKT_TRIGGER);
    cr_assert(at[3].cell.y == 1 && at[3].response == TAKT_SOLID && at[3].side == TAKT_SIDE_BOTTOM);
    cr_assert(whole_at("actors.hero.contacts") == 4 && whole_at("actors.younger.contacts") == 1);
}

/* Gravity of 3600 adds 60 a tick, which is a unit's move. */
Test(collision_rest, a_body_at_rest_feels_new_gravity_on_either_axis) {
    for (int axis = 0; axis < 2; axis++) {
        open_world();
        draw_map("........\n........\n........\n");
        takt_actor body = put_body(NULL, 20, 20, box_of(TAKT_DYNAMIC, 8, 8));
        step_world(5);
        set_whole(axis ? "world.gravity_y" : "world.gravity_x", 3600);
        step_world(2);
        ASSERT_PLACE(body, axis ? 20 : 23, axis ? 23 : 20);
    }
}
