/* Code paths, searches, stay events, rollback and files differ in speed alone. Each is run beside the reference. */
#include "core/portable/sample.h"
#include "stage.h"
#include "widths.h"
#include "world/world.h"
#include <stdlib.h>

typedef struct variant {
    const char *name;
    takt_simd simd;
    takt_tile_search search;
    bool stays, rolls_back, reloads;
    void (*choose_lanes)(takt_world *world);
} variant;

static const variant variants[] = {
    {"scalar", .simd = TAKT_SIMD_SCALAR},
    {"avx2 with stays", TAKT_SIMD_AVX2, .stays = true},
    {"rectangles", TAKT_SIMD_AVX512, .search = TAKT_SEARCH_RECTANGLES},
    {"rollback", TAKT_SIMD_AVX512, .rolls_back = true},
    {"rollback of rectangles", TAKT_SIMD_SCALAR, TAKT_SEARCH_RECTANGLES, .stays = true, .rolls_back = true},
    {"files", TAKT_SIMD_AVX2, .reloads = true},
    {"sixteen lanes", TAKT_SIMD_SCALAR, .choose_lanes = use_sixteen_lanes},
    {"one lane", TAKT_SIMD_SCALAR, .choose_lanes = use_one_lane}};

static void advance(stage *run, uint32_t changes) {
    ASSERT_OK(takt_world_step(run->world));
    stage_change(run, changes);
    ASSERT_OK(takt_world_commit(run->world));
}

/* Now and then it strays into another future, comes back to a tick that it saved, and plays on from there. */
static void advance_with_rollback(stage *run, takt_snapshot *snapshot, takt_random *random) {
    int32_t target = takt_world_tick(run->world) + 1;
    if (target == 1 || takt_random_below(random, 4) == 0) ASSERT_OK(takt_world_save(run->world, snapshot));
    if (takt_random_below(random, 8) == 0) {
        for (uint32_t strays = takt_random_below(random, 5); strays > 0; strays--) advance(run, 1);
        if (takt_random_below(random, 2) == 0) stage_change(run, 2);
        ASSERT_OK(takt_world_restore(run->world, snapshot));
    }
    while (takt_world_tick(run->world) < target) advance(run, 0);
}

static void reload(stage *run, takt_simd simd) {
    saved_file file = export_world(run->world);
    takt_world_def def = takt_default_world();
    def.simd = simd;
    takt_world_destroy(run->world);
    ASSERT_OK(takt_world_import(&def, file.bytes, file.size, &run->world));
    free(file.bytes);
}

static void name_first_difference(stage *reference, stage *other, const char *name) {
    static const takt_field fields[] = {TAKT_FIELD_X,        TAKT_FIELD_Y,     TAKT_FIELD_VX,      TAKT_FIELD_VY,
                                        TAKT_FIELD_GROUNDED, TAKT_FIELD_STUCK, TAKT_FIELD_CONTACTS};
    int32_t tick = takt_world_tick(other->world);
    for (takt_actor actor = {0}; (actor = takt_actor_next(reference->world, actor)).serial;)
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            long long expected = number_at(reference->world, takt_actor_path(actor, fields[i]));
            long long actual = number_at(other->world, takt_actor_path(actor, fields[i]));
            CHECK(actual == expected, "seed %u, tick %d, %s, slot %d: %s is %lld, not %lld", other->seed, tick, name,
                  actor.slot, takt_field_describe(fields[i]).path, actual, expected);
        }
    cr_assert_fail("seed %u, tick %d, %s: an event, a contact or a carry differs", other->seed, tick, name);
}

static void compare(stage *reference, stage *other, const char *name) {
    takt_hash hashes[2];
    uint64_t checksums[2];
    for (int i = 0; i < 2; i++) {
        ASSERT_OK(takt_world_hash((i ? other : reference)->world, &hashes[i]));
        ASSERT_OK(takt_world_checksum((i ? other : reference)->world, &checksums[i]));
    }
    if (hashes[0].all != hashes[1].all || checksums[0] != checksums[1]) name_first_difference(reference, other, name);
}

/* How often, so far, a body has walked without the rules: up or down a ramp, and as a circle along a floor. */
static int ramp_walks, rolls;

static void count_walks(const takt_world *world) {
    const tk_columns *columns = &world->state.columns;
    for (int32_t slot = 0; (slot = tk_next_bit(columns, TK_DYNAMIC_BODIES, slot)) >= 0; slot++) {
        if (tk_set_has(&world->collision.visited, slot) || !tk_get(columns, TAKT_FIELD_VX, slot)) continue;
        ramp_walks += tk_bit(columns, TK_RAMP_BODIES, slot);
        rolls += tk_get(columns, TAKT_FIELD_RADIUS, slot) && tk_get(columns, TAKT_FIELD_GROUNDED, slot);
    }
}

static void run_side_by_side(uint32_t seed, unsigned features, int ticks) {
    stage *reference = stage_open(seed, features, TAKT_SIMD_REFERENCE, TAKT_SEARCH_CELLS), *runs[COUNT_OF(variants)];
    takt_snapshot *snapshots[COUNT_OF(variants)];
    takt_random random = {seed};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        runs[i] = stage_open(seed, features, variants[i].simd, variants[i].search);
        if (variants[i].choose_lanes) variants[i].choose_lanes(runs[i]->world);
        ASSERT_OK(takt_world_want_stays(runs[i]->world, variants[i].stays));
        ASSERT_OK(takt_world_commit(runs[i]->world));
        ASSERT_OK(takt_snapshot_create(runs[i]->world, &snapshots[i]));
    }
    while (ticks-- > 0) {
        advance(reference, 0);
        for (size_t i = 0; i < COUNT_OF(variants); i++) {
            if (variants[i].reloads && ticks % 16 == 1) reload(runs[i], variants[i].simd);
            if (variants[i].rolls_back)
                advance_with_rollback(runs[i], snapshots[i], &random);
            else
                advance(runs[i], 0);
            compare(reference, runs[i], variants[i].name);
        }
        count_walks(runs[0]->world);
    }
    for (size_t i = 0; i < COUNT_OF(variants); i++) stage_close(runs[i]);
    stage_close(reference);
}

Test(collision_agreement, boxes_among_cells) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(30); seed++)
        run_side_by_side(seed, seed % 3 ? 0 : STAGE_STEERING, 120);
}

Test(collision_agreement, every_mix_of_features) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(64); seed++)
        run_side_by_side(seed, seed & STAGE_ANY_MIX, 80);
}

Test(collision_agreement, walkers_on_hills) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(32); seed++)
        run_side_by_side(seed, STAGE_HILLS | STAGE_SHAPES | (seed * 2 & STAGE_ANY_MIX), 150);
    if (first_stage_seed() == 0 && end_stage_seed(32) >= 32)
        cr_assert(ramp_walks > 1000 && rolls > 1000, "%d walks on ramps, %d rolls", ramp_walks, rolls);
}

/* A crowd takes as long as some forty small worlds, so only one seed in that many is run. */
Test(collision_agreement, crowds_of_several_blocks) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(80); seed += 41)
        run_side_by_side(seed, STAGE_CROWD | (seed & STAGE_ANY_MIX), 30);
}
