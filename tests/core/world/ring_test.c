/* The ring of snapshots. */
#include "support/scripted.h"

static takt_ring *ring;

static void play_and_save(int ticks, int64_t offset) {
    for (int i = 0; i < ticks; i++) {
        step_world(1);
        set_whole("vars.mark", takt_world_tick(the_world) + offset);
        ASSERT_OK(takt_world_commit(the_world));
        ASSERT_OK(takt_ring_save(ring));
    }
}

static void fill_ring(void) {
    open_world();
    ASSERT_OK(takt_ring_create(the_world, 4, &ring));
    play_and_save(10, 0);
}

TestSuite(ring, .init = fill_ring, .fini = close_world);

Test(ring, holds_the_last_ticks_in_any_order) {
    for (int32_t tick = -1; tick < 12; tick++) {
        bool held = tick >= 7 && tick <= 10;
        ASSERT_STATUS(takt_ring_restore(ring, tick), held ? TAKT_OK : TAKT_ERR_SNAPSHOT);
        cr_assert(!held || whole_at("vars.mark") == tick);
    }
}

Test(ring, a_save_after_a_rollback_forgets_the_old_future) {
    ASSERT_OK(takt_ring_restore(ring, 7));
    play_and_save(1, 100);
    cr_assert(takt_ring_find(ring, 7) && !takt_ring_find(ring, 9) && !takt_ring_find(ring, 10));
    ASSERT_OK(takt_ring_restore(ring, 8));
    cr_assert_eq(whole_at("vars.mark"), 108);
}

Test(ring, a_full_ring_takes_no_more_memory_and_gives_all_back) {
    size_t full = takt_world_memory(the_world);
    play_and_save(20, 0);
    takt_ring *other;
    ASSERT_OK(takt_ring_create(the_world, 2, &other));
    ASSERT_OK(takt_ring_save(other));
    takt_ring_destroy(other);
    cr_assert_eq(takt_world_memory(the_world), full);
}

Test(ring, a_refused_save_keeps_what_was_there) {
    takt_ring *other;
    ASSERT_STATUS(takt_ring_create(the_world, 0, &other), TAKT_ERR_RANGE);
    step_world(1);
    ASSERT_STATUS(takt_ring_save(ring), TAKT_ERR_UNSEALED);
    ASSERT_OK(takt_ring_restore(ring, 7));
}
