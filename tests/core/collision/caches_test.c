/* Cases that random stages do not reach, in which something that is kept for speed could change a result. */
#include "collision/bodies.h"
#include "core/portable/sample.h"
#include "example.h"
#include <stdlib.h>

TestSuite(collision_caches, .init = open_world, .fini = close_world);

static void go_on_from_a_file(void) {
    ASSERT_OK(takt_world_commit(the_world));
    saved_file file = export_world(the_world);
    close_world();
    ASSERT_OK(takt_world_import(NULL, file.bytes, file.size, &the_world));
    free(file.bytes);
}

Test(collision_caches, a_drop_finds_its_ledge_in_the_first_step_after_an_import) {
    takt_actor hero = put_hero();
    put_ledge();
    step_world(2);
    go_on_from_a_file();
    begin_drop(hero);
}

Test(collision_caches, a_drop_finds_its_ledge_after_a_future_without_fixtures) {
    takt_actor hero = put_hero(), ledge = put_ledge();
    step_world(2);
    takt_snapshot *standing = sealed_snapshot();
    ASSERT_OK(takt_actor_destroy(the_world, ledge));
    step_world(1);
    ASSERT_OK(takt_world_restore(the_world, standing));
    begin_drop(hero);
}

/* After the import, the one dynamic body is all that the batch's shared record is made from. */
Test(collision_caches, a_body_that_turns_static_in_a_drop_keeps_its_own_form) {
    draw_map("...\n-..\n");
    takt_actor hero = put_hero();
    put_body(NULL, 100, 0, box_of(TAKT_DYNAMIC, 8, 30));
    step_world(2);
    begin_drop(hero);
    set_text("actors.hero.kind", "static");
    set_whole("actors.hero.y", 8);
    go_on_from_a_file();
    step_world(1);
    cr_assert(field_of(hero, TAKT_FIELD_DROP_THROUGH));
}

Test(collision_caches, cells_far_outside_a_fine_map_keep_their_numbers) {
    takt_map_def def = takt_default_map();
    def.cells.width = def.cells.height = 1;
    def.tile_size = (takt_vec){100, 100};
    def.outside = TAKT_SOLID;
    cr_assert(takt_map_create(the_world, "m", &def).serial);
    takt_body_def speck = takt_default_body();
    speck.size = (takt_vec){50, 50};
    speck.response = TAKT_TRIGGER;
    speck.velocity.x = 3000;
    put_body(NULL, 500000, 0, speck);
    step_world(2);
    takt_events events = takt_world_tick_events(the_world);
    cr_assert(events.count == 2 && events.items[1].kind == TAKT_EVENT_TILE_ENTER, "%zu events", events.count);
    cr_assert_eq(events.items[1].cell.x, 5000001, "%d", events.items[1].cell.x);
}

/* The first batch is all alike, and the others have one odd body, at their first slot or their last. */
Test(collision_caches, each_batch_of_slots_has_its_own_shared_record) {
    static takt_actor bodies[3 * TK_BATCH];
    static int32_t heights[COUNT_OF(bodies)];
    draw_map(".\n#\n");
    for (int32_t slot = 0; slot < 3 * TK_BATCH; slot++) {
        heights[slot] = slot == TK_BATCH || slot == 3 * TK_BATCH - 1 ? 2 : 4 + (slot >= TK_BATCH);
        takt_body_def body = moving(box_of(TAKT_DYNAMIC, 4, heights[slot]), 0, 120);
        body.layer = 2;
        body.mask = 1;
        bodies[slot] = put_body(NULL, 4, 0, body);
    }
    step_world(10);
    for (int32_t slot = 0; slot < 3 * TK_BATCH; slot++) ASSERT_PLACE(bodies[slot], 4, 16 - heights[slot]);
}

Test(collision_caches, upward_gravity_ends_a_contact_with_one_way_ground_before_the_body_moves) {
    takt_body_def body = box_of(TAKT_DYNAMIC, 8, 8);
    body.velocity.y = 3;
    draw_map("...\n...\n.-.\n");
    ASSERT_OK(takt_write(the_world, takt_world_path(TAKT_FIELD_GRAVITY_Y), takt_number(-60)));
    takt_actor actor = put_body(NULL, 20, 24, body);
    for (int tick = 1; tick <= 5; tick++) {
        step_world(1);
        ASSERT_PLACE(actor, 20, 24);
        cr_assert_eq(field_of(actor, TAKT_FIELD_GROUNDED), tick <= 3, "tick %d", tick);
    }
}

/* At half a thousandth a tick, it is the carry that takes the body into the wall in the second. */
Test(collision_caches, a_wall_that_blocked_a_body_is_a_contact_though_it_is_then_pushed_off) {
    takt_body_def creeper = box_of(TAKT_DYNAMIC, 8, 8), pusher = creeper;
    creeper.velocity.x = 30;
    creeper.on_hit_x = TAKT_KEEP;
    creeper.layer = pusher.mask = 2;
    draw_map(".#\n");
    takt_actor actor = put_body(NULL, 8, 4, creeper);
    step_world(1);
    put_body(NULL, 14, 4, pusher);
    step_world(1);
    ASSERT_PLACE(actor, 7, 4);
    cr_assert_eq(count_events(TAKT_EVENT_TILE_EXIT), 0);
    step_world(1);
    cr_assert_eq(count_events(TAKT_EVENT_TILE_EXIT), 1);
}

/* There are enough edits for the sieve's mesh, and the rows fall on every part of its squares. */
Test(collision_caches, edits_at_the_far_end_of_safe_ranges_are_met) {
    enum { BODIES = 8, EDITS = 6, CELL = 16 };
    for (int32_t row = 1; row <= 17; row++) {
        takt_actor bodies[BODIES];
        open_world();
        takt_map map = add_map("m", BODIES, 32);
        give_shapes(map, 0, TAKT_SOLID, 0);
        for (int32_t i = 0; i < BODIES; i++)
            bodies[i] = put_body(NULL, i * CELL + 4, (row + 7) * CELL + 6, moving(box_of(TAKT_DYNAMIC, 4, 4), 0, -120));
        step_world(1);
        for (int32_t i = 0; i < EDITS; i++) ASSERT_OK(takt_map_set(the_world, map, (takt_cell){i, row}, 0));
        step_world(60);
        for (int32_t i = 0; i < EDITS; i++) ASSERT_PLACE(bodies[i], i * CELL + 4, (row + INT64_C(1)) * CELL);
    }
}

static void add_empty_map(const char *name, int32_t side, takt_num cell) {
    takt_map_def def = takt_default_map();
    def.cells.width = def.cells.height = side;
    def.tile_size = (takt_vec){cell, cell};
    give_shapes(takt_map_create(the_world, name, &def), 0, TAKT_SOLID, 0);
}

/* The move passes over half the limit of fine cells. A look as far behind the body as ahead would pass the limit. */
Test(collision_caches, a_short_cut_does_not_use_up_the_cells_that_a_body_may_reach) {
    add_empty_map("coarse", 8, takt_units(64));
    add_empty_map("fine", 2000, 100);
    takt_actor actor = put_body(NULL, 70, 70, moving(box_of(TAKT_DYNAMIC, 40, 40), 35 * 60, 35 * 60));
    step_world(1);
    ASSERT_PLACE(actor, 105, 105);
}
