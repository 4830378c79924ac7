/* Portable snapshots, as they come and with their checksum made right: whatever loads must run and save again. */
#include "fuzz.h"

#include "base/text.h"
#include <stdlib.h>
#include <xxhash.h>

enum { CHECKSUM_BYTES = 8, TICKS = 6 };

static bool append(const void *bytes, size_t size, void *user) {
    th_put_bytes(user, bytes, size);
    return true;
}

void fuzz_round_trip(takt_world *world) {
    th_text file = {0};
    takt_world *copy = NULL;
    uint64_t before = 0, after = 0;
    if (takt_world_export(world, append, &file) == TAKT_OK && takt_world_checksum(world, &before) == TAKT_OK) {
        REQUIRE(takt_world_import(NULL, file.items, file.count, &copy) == TAKT_OK);
        REQUIRE(takt_world_checksum(copy, &after) == TAKT_OK && after == before);
    }
    takt_world_destroy(copy);
    free(file.items);
}

static void ignore_change(const takt_change *change, void *user) { (void)change, (void)user; }

static void import_and_run(const void *bytes, size_t size) {
    size_t used = 0;
    takt_world_def def = fuzz_small_world(&used);
    takt_world *world = NULL;
    if (takt_world_import(&def, bytes, size, &world) == TAKT_OK) {
        takt_world_changes(world, NULL, ignore_change, NULL);
        for (int tick = 0; tick < TICKS; tick++) takt_world_step(world);
        takt_world_drawables(world, &(takt_drawables){0});
        takt_cutscene_skip(world);
        if (takt_world_commit(world) == TAKT_OK) fuzz_round_trip(world);
    }
    takt_world_destroy(world);
    REQUIRE(used == 0);
}

void fuzz_snapshot(fuzz_input input) {
    import_and_run(input.bytes, input.size);
    if (input.size < CHECKSUM_BYTES) return;
    size_t body = input.size - CHECKSUM_BYTES;
    uint8_t *repaired = memcpy(th_alloc(input.size, 1), input.bytes, body);
    uint64_t checksum = XXH3_64bits(repaired, body);
    for (size_t i = 0; i < CHECKSUM_BYTES; i++) repaired[body + i] = (uint8_t)(checksum >> 8 * i);
    import_and_run(repaired, input.size);
    free(repaired);
}
