/* Snapshots in memory, the sealing of ticks, and events that come late. */
#include "support/churn.h"

TestSuite(snapshots, .init = open_world, .fini = close_world);

static uint64_t play_tick(int32_t tick) {
    takt_random random = {(uint64_t)tick};
    step_world(1);
    churn(&random, 50);
    return sealed_checksum();
}

Test(snapshots, replaying_from_any_saved_tick_repeats_the_run) {
    enum { TICKS = 60, KEPT = 4 };
    uint64_t checksums[TICKS + 1];
    takt_snapshot *snapshots[KEPT];
    int32_t saved[KEPT] = {0}, reached = 0;
    takt_random random = {9};
    open_busy_world();
    checksums[0] = sealed_checksum();
    for (int i = 0; i < KEPT; i++) snapshots[i] = sealed_snapshot();
    for (int round = 0; reached < TICKS; round++) {
        uint32_t which = takt_random_below(&random, KEPT);
        if (round % 6 == 5) {
            ASSERT_OK(takt_world_restore(the_world, snapshots[which]));
            cr_assert(takt_world_tick(the_world) == saved[which] && sealed_checksum() == checksums[saved[which]]);
        }
        int32_t tick = takt_world_tick(the_world) + 1;
        uint64_t checksum = play_tick(tick);
        if (tick > reached) checksums[reached = tick] = checksum;
        cr_assert_eq(checksum, checksums[tick], "tick %d", tick);
        ASSERT_OK(takt_world_save(the_world, snapshots[which]));
        saved[which] = tick;
    }
}

Test(snapshots, only_a_sealed_tick_of_the_same_world_is_saved_or_restored) {
    takt_world *other;
    takt_snapshot *empty, *filled = sealed_snapshot();
    ASSERT_OK(takt_snapshot_create(the_world, &empty));
    ASSERT_STATUS(takt_world_restore(the_world, empty), TAKT_ERR_SNAPSHOT);
    set_whole("vars.n", 1);
    ASSERT_STATUS(takt_world_save(the_world, empty), TAKT_ERR_UNSEALED);
    ASSERT_STATUS(takt_world_hash(the_world, &(takt_hash){0}), TAKT_ERR_UNSEALED);
    ASSERT_OK(takt_world_create(NULL, &other));
    ASSERT_STATUS(takt_world_restore(other, filled), TAKT_ERR_SNAPSHOT);
    takt_world_destroy(other);
}

Test(snapshots, the_hosts_bytes_and_the_ticks_events_come_back) {
    static int32_t score = 1;
    takt_world_def def = takt_default_world();
    def.host = (takt_host){.state = &score, .state_size = sizeof score};
    open_world_with(&def);
    takt_emit(the_world, "saved");
    takt_snapshot *snapshot = sealed_snapshot();
    uint64_t checksum = sealed_checksum();
    score = 2;
    cr_assert_neq(sealed_checksum(), checksum);
    step_world(2);
    ASSERT_OK(takt_world_restore(the_world, snapshot));
    cr_assert(score == 1 && sealed_checksum() == checksum && takt_world_tick_events(the_world).count == 1);
}

Test(snapshots, a_late_event_is_read_once_and_hashed_in_its_own_tick) {
    step_world(1);
    cr_assert_eq(takt_world_events(the_world).count, 0);
    takt_emit(the_world, "late");
    cr_assert_neq(sealed_hash().all, 0);
    step_world(1);
    cr_assert(takt_world_events(the_world).count == 1 && takt_world_tick_events(the_world).count == 0);
    cr_assert_eq(sealed_hash().all, 0);
    step_world(1);
    cr_assert_eq(takt_world_events(the_world).count, 0);
}

Test(snapshots, events_stay_readable_while_more_are_raised) {
    takt_emit(the_world, "first");
    takt_events events = takt_world_events(the_world);
    for (int i = 0; i < 1000; i++) takt_emit(the_world, "more");
    cr_assert_str_eq(takt_name_text(the_world, events.items[0].name), "first");
    step_world(1);
    cr_assert_eq(takt_world_events(the_world).count, 1000);
}
