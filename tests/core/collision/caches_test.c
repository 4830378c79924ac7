/* Cases that random stages do not reach, in which something that is kept for speed could change a result. */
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
