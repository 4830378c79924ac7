/* Static bodies that lie thick, where safe ranges are not sought and a step's work has a limit. */
#include "example.h"
#include "world/world.h"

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

/* Nothing in the pile meets, so no contacts are made: the looking alone is too much. A drop looks before bodies move.
 */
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

static void put_loners(int count, int32_t x) {
    takt_body_def loner = box_of(TAKT_DYNAMIC, 8, 8);
    loner.layer = 2;
    loner.mask = 1;
    put_pile(count, x, loner);
}

static void put_coins(int count, uint32_t layer) {
    takt_body_def coin = box_of(TAKT_STATIC, 8, 8);
    coin.response = TAKT_TRIGGER;
    coin.layer = layer;
    put_pile(count, 0, coin);
}

Test(collision_piles, too_many_overlaps_are_refused_before_their_contacts_are_made) {
    put_coins(5000, 1);
    put_loners(5000, 0);
    cr_assert_eq(takt_world_step(the_world), TAKT_ERR_PILE);
    cr_assert_lt(the_world->collision.pairs.count, TAKT_MAX_BODY_PAIRS / 16);
}

Test(collision_piles, overlaps_that_are_no_contacts_do_not_count) {
    put_coins(4200, 4);
    put_coins(1, 1);
    put_loners(4200, 0);
    step_world(1);
    cr_assert_eq(count_events(TAKT_EVENT_CONTACT_ENTER), 4200);
}

/* Bodies that stand flush enter nothing, so their looks stay within that limit. */
Test(collision_piles, too_many_contacts_with_static_bodies_end_the_step) {
    put_pile(4100, 0, box_of(TAKT_STATIC, 8, 8));
    put_loners(4100, 8);
    cr_assert_eq(takt_world_step(the_world), TAKT_ERR_PILE);
    cr_assert_gt(the_world->collision.pairs.count, TAKT_MAX_BODY_PAIRS);
}
