/* Sequences of calls, made on two worlds that must agree after each. One runs straight on the reference path. The
 * other takes a faster path and either search, and makes detours that it undoes with a restore. */
#include "calls.h"

enum { MOST_CALLS = 48, DETOUR_ONE_IN = 8, LONGEST_DETOUR = 4 };

typedef struct side {
    fuzz_caller caller;
    size_t used;
    takt_status status;
    takt_hash hash;
    uint64_t checksum;
} side;

static void open_side(side *opened, fuzz_input input, bool is_reference) {
    fuzz_caller *caller = &opened->caller;
    *caller = (fuzz_caller){.next = input.bytes, .end = input.bytes + input.size};
    takt_world_def def = fuzz_small_world(&opened->used);
    int32_t simd = TAKT_SIMD_AVX512 - fuzz_pick(caller, TAKT_SIMD_AVX512), search = fuzz_pick(caller, 2);
    def.simd = is_reference ? TAKT_SIMD_REFERENCE : (takt_simd)simd;
    def.tile_search = is_reference ? TAKT_SEARCH_CELLS : (takt_tile_search)search;
    REQUIRE(takt_world_create(&def, &caller->world) == TAKT_OK);
    takt_world_want_stays(caller->world, fuzz_pick(caller, 2));
    fuzz_define(caller->world);
}

static bool seal(side *sealed) {
    takt_world *world = sealed->caller.world;
    return takt_world_commit(world) == TAKT_OK && takt_world_hash(world, &sealed->hash) == TAKT_OK &&
           takt_world_checksum(world, &sealed->checksum) == TAKT_OK;
}

/* The detour's calls are spelt by the bytes that follow, read one byte out of step. */
static bool make_detour(fuzz_caller detour, takt_snapshot *snapshot) {
    if (takt_world_commit(detour.world) != TAKT_OK || takt_world_save(detour.world, snapshot) != TAKT_OK) return false;
    for (int32_t calls = 1 + fuzz_pick(&detour, LONGEST_DETOUR); calls; calls--) fuzz_call(&detour);
    return takt_world_restore(detour.world, snapshot) == TAKT_OK;
}

/* False once a world has run out of memory or met a limit, which the two need not do at the same call. */
static bool call(side *called, takt_snapshot *snapshot) {
    bool has_detour = fuzz_pick(&called->caller, DETOUR_ONE_IN) == 1;
    if (has_detour && snapshot && !make_detour(called->caller, snapshot)) return false;
    called->status = fuzz_call(&called->caller);
    return called->status != TAKT_ERR_MEMORY && called->status != TAKT_ERR_LIMIT && seal(called);
}

void fuzz_api(fuzz_input input) {
    side straight = {0}, fast = {0};
    takt_snapshot *snapshot = NULL;
    open_side(&straight, input, true);
    open_side(&fast, input, false);
    bool is_sound = takt_snapshot_create(fast.caller.world, &snapshot) == TAKT_OK;
    for (int i = 0; is_sound && i < MOST_CALLS && fast.caller.next < fast.caller.end; i++) {
        is_sound = call(&straight, NULL) && call(&fast, snapshot);
        if (!is_sound) break;
        REQUIRE(straight.status == fast.status);
        REQUIRE(straight.hash.all == fast.hash.all);
        REQUIRE(straight.checksum == fast.checksum);
        REQUIRE(straight.caller.seen == fast.caller.seen);
    }
    if (is_sound) fuzz_round_trip(fast.caller.world);
    takt_world_destroy(straight.caller.world);
    takt_world_destroy(fast.caller.world);
    REQUIRE(straight.used == 0 && fast.used == 0);
}
