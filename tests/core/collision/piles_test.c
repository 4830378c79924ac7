/* Static bodies that lie thick, where safe ranges are not sought and a step's work has a limit. */
#include "example.h"

TestSuite(collision_piles, .init = open_world, .fini = close_world);

static void put_pile(int count, int32_t x, takt_body_def body) {
    while (count-- > 0) put_body(NULL, x, 0, body);
}

Test(collision_piles, a_body_enters_and_leaves_each_coin_of_a_heap_once) {
    enum { COINS = 300 };
    takt_body_def coin = box_of(TAKT_STATIC, 4, 4);
    int enters = 0, exits = 0;
    coin.response = TAKT_TRIGGER;
    draw_map("........\n........\n########\n");
    put_pile(COINS, 60, coin);
    put_body(NULL, 0, 1, moving(box_of(TAKT_DYNAMIC, 8, 8), 60, 0));
    for (int tick = 1; tick <= 100; tick++) {
        step_world(1);
        enters += count_events(TAKT_EVENT_CONTACT_ENTER);
        exits += count_events(TAKT_EVENT_CONTACT_EXIT);
        CHECK(enters == (tick > 52 ? COINS : 0) && exits == (tick >= 64 ? COINS : 0), "tick %d", tick);
    }
}

/* Nothing in the pile meets, so no contacts are made: the looking alone is too much. A drop looks before bodies move. */
Test(collision_piles, too_many_looks_at_static_bodies_end_that_step_alone) {
    takt_body_def aloof = box_of(TAKT_DYNAMIC, 8, 8);
    takt_actor hero = put_hero();
    aloof.mask = 0;
    put_ledge();
    step_world(2);
    takt_snapshot *before = sealed_snapshot();
    put_pile(12000, 100, box_of(TAKT_STATIC, 8, 8));
    put_pile(12000, 100, aloof);
    cr_assert_eq(takt_world_step(the_world), TAKT_ERR_PILE);
    ASSERT_OK(takt_world_restore(the_world, before));
    begin_drop(hero);
}

static void put_bodies_on_triggers(int count, int32_t x) {
    takt_body_def coin = box_of(TAKT_STATIC, 8, 8), loner = box_of(TAKT_DYNAMIC, 8, 8);
    coin.response = TAKT_TRIGGER;
    loner.layer = 2;
    loner.mask = 1;
    put_pile(count, x, coin);
    put_pile(count, x, loner);
}

Test(collision_piles, too_many_contacts_with_static_bodies_end_the_step) {
    put_bodies_on_triggers(5000, 0);
    cr_assert_eq(takt_world_step(the_world), TAKT_ERR_PILE);
}
