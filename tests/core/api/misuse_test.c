/* Bad arguments, and allocations that fail, on every public call. */
#include "core/api/calls.h"
#include "core/portable/sample.h"
#include "support/budget.h"
#include <stdlib.h>

enum { SEEDS = 12, ROUNDS = 4 };

static saved_file sample;
static int32_t counter;
static budget account = {.allocations = -1};

static void export_sample(void) { sample = export_world(load_sample(&counter)); }

static void drop_sample(void) { free(sample.bytes); }

TestSuite(api_misuse, .init = export_sample, .fini = drop_sample);

static void open_sample(void) {
    takt_world_def def = sample_def(&counter);
    def.allocator = allocator_within(&account);
    ASSERT_OK(takt_world_import(&def, sample.bytes, sample.size, &the_world));
}

static void close_sample(void) {
    cr_assert_eq(account.bytes, takt_world_memory(the_world));
    close_world();
    cr_assert_eq(account.bytes, 0);
}

/* The call being made. */
static struct {
    bool starves; /* whether allocations are failed at all */
    int nth;      /* the allocation to fail in this attempt, from 0 */
    bool is_repeat;
    long failures; /* in the whole test */
    takt_snapshot *snapshot, *start;
    takt_random dice;
    uint64_t checksum;
    size_t bytes;
} attempt;

/* Rules may fail on what the calls have done to the world, and the tick is sealed all the same. */
static uint64_t settled_checksum(const char *text) {
    uint64_t checksum = 0;
    takt_world_commit(the_world);
    takt_status status = takt_world_checksum(the_world, &checksum);
    if (status != TAKT_OK) cr_assert_fail("%s leaves the world with: %s", text, takt_status_text(status));
    return checksum;
}

/* A body that has grown past its limit of cells stops the world until a restore. */
static void settle(void) {
    if (takt_world_commit(the_world) == TAKT_ERR_REACH) ASSERT_OK(takt_world_restore(the_world, attempt.start));
}

void before_call(void) {
    settle();
    attempt.checksum = settled_checksum("the last call");
    attempt.dice = dice;
    gave_null_world = false;
    if (!attempt.starves) return;
    if (!attempt.is_repeat) {
        takt_world_save(the_world, attempt.snapshot);
        attempt.bytes = account.bytes;
    }
    account.allocations = attempt.nth;
}

/* What an attempt has kept need not be allocated again, so after one that kept anything the count starts anew. */
bool after_call(takt_status status, bool runs_scripts, const char *text) {
    bool ran_out = attempt.starves && account.allocations < 0 && status == TAKT_ERR_MEMORY;
    account.allocations = -1;
    if (!ran_out && takt_world_commit(the_world) == TAKT_ERR_MEMORY)
        cr_assert_fail("%s runs out of memory, and gives: %s", text, takt_status_text(status));
    if ((unsigned)status >= TAKT_STATUS_COUNT || (gave_null_world && status == TAKT_OK))
        cr_assert_fail("%s gives %d", text, status);
    if (ran_out && runs_scripts) ASSERT_OK(takt_world_restore(the_world, attempt.snapshot));
    if (status != TAKT_OK && (ran_out || !runs_scripts) && settled_checksum(text) != attempt.checksum)
        cr_assert_fail("%s changes the world, and gives: %s", text, takt_status_text(status));
    bool kept_more = account.bytes > attempt.bytes;
    if (kept_more) attempt.bytes = account.bytes;
    attempt.nth = ran_out && !kept_more ? attempt.nth + 1 : 0;
    attempt.failures += attempt.is_repeat = ran_out;
    if (ran_out) dice = attempt.dice;
    return ran_out;
}

static uint64_t hash_after_calls(uint64_t seed, bool starves) {
    open_sample();
    dice.state = seed;
    attempt.starves = starves;
    attempt.nth = 0;
    ASSERT_OK(takt_snapshot_create(the_world, &attempt.snapshot));
    attempt.start = sealed_snapshot();
    for (int round = 0; round < ROUNDS; round++) call_everything();
    takt_hash hash;
    settle();
    ASSERT_OK(takt_world_hash(the_world, &hash));
    close_sample();
    return hash.all;
}

Test(api_misuse, no_call_crashes_and_one_that_is_refused_changes_nothing) {
    const char *more = getenv("TAKT_TEST_SEEDS");
    for (uint64_t seed = 0, seeds = more ? strtoull(more, NULL, 10) : SEEDS; seed < seeds; seed++)
        cr_assert_eq(hash_after_calls(seed, false), hash_after_calls(seed, true), "seed %d", (int)seed);
    cr_assert_gt(attempt.failures, 300);
}

/* Returns the last checksum. A tick that fails is played again from the one before. */
static uint64_t play_sample(takt_tile_search search, int failing, bool *met_failure) {
    open_sample();
    takt_ring *ring;
    ASSERT_OK(takt_world_set_tile_search(the_world, search));
    ASSERT_OK(takt_ring_create(the_world, 2, &ring));
    ASSERT_OK(takt_ring_save(ring));
    account.allocations = failing;
    for (int32_t tick; (tick = takt_world_tick(the_world)) < SAMPLE_TICKS;) {
        takt_status status = takt_world_step(the_world);
        if (status == TAKT_OK) status = takt_world_commit(the_world);
        if (status == TAKT_OK) status = takt_ring_save(ring);
        if (status == TAKT_OK) continue;
        ASSERT_STATUS(status, TAKT_ERR_MEMORY);
        ASSERT_OK(takt_ring_restore(ring, tick));
    }
    *met_failure = account.allocations < 0;
    account.allocations = -1;
    uint64_t checksum = sealed_checksum();
    close_sample();
    return checksum;
}

Test(api_misuse, after_any_failed_step_a_restore_brings_the_run_back) {
    for (takt_tile_search search = TAKT_SEARCH_CELLS; search <= TAKT_SEARCH_RECTANGLES; search++) {
        bool more;
        uint64_t checksum = play_sample(search, -1, &more);
        for (int nth = 0; more; nth++) cr_assert_eq(play_sample(search, nth, &more), checksum, "allocation %d", nth);
    }
}

Test(api_misuse, a_refused_expression_leaves_the_others_whole) {
    open_sample();
    takt_expr one = whole_expr(1);
    saved_file before = export_world(the_world);
    ASSERT_STATUS(TRY_EXPR(MATRIX, one) ? TAKT_OK : takt_world_status(the_world), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(TRY_EXPR(LITERAL, one) ? TAKT_OK : takt_world_status(the_world), TAKT_ERR_ARGUMENT);
    saved_file after = export_world(the_world);
    cr_assert(after.size == before.size && memcmp(after.bytes, before.bytes, before.size) == 0);
    free(before.bytes);
    free(after.bytes);
    close_sample();
}
