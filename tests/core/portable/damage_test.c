/* What import refuses, and that nothing which it accepts can harm a later step. */
#include "core/portable/sample.h"
#include "support/budget.h"
#include "world/world.h"
#include <stdlib.h>

static int32_t counter;
static takt_world *original;
static saved_file file;

/* A tick with a cutscene under way, another waiting, contacts, and a ghost. */
static void save_sample(void) {
    original = load_sample(&counter);
    while (takt_world_tick(original) < 24) ASSERT_OK(takt_world_step(original));
    file = export_world(original);
}

static void free_file(void) { free(file.bytes); }

TestSuite(portable_damage, .init = save_sample, .fini = free_file);

static takt_status import_with(const takt_world_def *def, saved_file from) {
    takt_world *world;
    takt_status status = takt_world_import(def, from.bytes, from.size, &world);
    cr_assert_eq(world != NULL, status == TAKT_OK);
    for (int tick = 0; world && tick < 4; tick++) takt_world_step(world);
    takt_world_destroy(world);
    return status;
}

static takt_status import(saved_file from) {
    int32_t state = -1;
    takt_world_def def = sample_def(&state);
    takt_status status = import_with(&def, from);
    cr_assert(status == TAKT_OK || state == -1, "a refused file has written the host's state");
    return status;
}

Test(portable_damage, a_cut_or_a_changed_byte_is_refused) {
    for (size_t at = 0; at < file.size; at++) {
        ASSERT_STATUS(import((saved_file){file.bytes, at}), TAKT_ERR_SNAPSHOT);
        file.bytes[at] ^= 2;
        ASSERT_STATUS(import(file), at >= 8 && at < 12 ? TAKT_ERR_VERSION : TAKT_ERR_SNAPSHOT);
        file.bytes[at] ^= 2;
    }
}

Test(portable_damage, damage_behind_a_right_checksum_does_no_harm) {
    takt_random random = {1};
    int accepted = 0;
    for (size_t at = 12; at < file.size - 8; at++) {
        unsigned char kept = file.bytes[at];
        file.bytes[at] = (unsigned char)(kept + 2 * takt_random_below(&random, 5) - 4 + (at % 7 == 0));
        reseal(file);
        accepted += import(file) == TAKT_OK;
        file.bytes[at] = kept;
    }
    cr_assert(accepted > 100 && accepted < (int)file.size - 100);
}

Test(portable_damage, fields_that_contradict_each_other_are_refused) {
    enum { HERO, BALL, LIFT, COIN, DEAD_ANT, ANT };
    static const struct {
        int column;
        int32_t row, word;
    } faults[] = {{TAKT_FIELD_ALPHA, HERO, 1001},
                  {TAKT_FIELD_X, DEAD_ANT, 1},
                  {TAKT_FIELD_WIDTH, BALL, 1},
                  {TAKT_FIELD_KIND, BALL, TAKT_BODY_NONE},
                  {TAKT_FIELD_GROUNDED, LIFT, 1},
                  {TAKT_FIELD_POSE_X, LIFT, 1},
                  {TAKT_FIELD_MAP_WIDTH, 0, 7},
                  {TAKT_FIELD_CUTSCENE_STEP, 0, 3},
                  {TAKT_FIELD_CUTSCENE_ACTIVE, 0, 0},
                  {TK_QUEUE_LENGTH, 0, 9},
                  {TK_CLIP_POSITION, HERO, 4},
                  {TK_ACTOR_NAME, HERO, 0},
                  {TK_ACTOR_NUMBER, ANT, 2},
                  {TK_ACTOR_SERIAL, HERO, 4},
                  {TK_BIRTHS, 0, 3}};
    tk_columns *columns = &original->state.columns;
    for (size_t i = 0; i < TK_COUNT(faults); i++) {
        int32_t kept = tk_get(columns, faults[i].column, faults[i].row);
        tk_put(columns, faults[i].column, faults[i].row, faults[i].word);
        columns->written = false;
        saved_file faulty = export_world(original);
        cr_assert_eq(import(faulty), TAKT_ERR_SNAPSHOT, "fault %zu", i);
        tk_put(columns, faults[i].column, faults[i].row, kept);
        free(faulty.bytes);
    }
}

Test(portable_damage, a_tile_past_the_sheets_last_frame_is_refused) {
    enum { FRAMES = 5 };
    for (int32_t tile = FRAMES - 1; tile <= FRAMES; tile++) {
        cr_assert(tk_grid_set(&original->state.memory, &original->maps.grids.items[0].cells, 3, 0, tile));
        saved_file edited = export_world(original);
        ASSERT_STATUS(import(edited), tile < FRAMES ? TAKT_OK : TAKT_ERR_SNAPSHOT);
        free(edited.bytes);
    }
}

Test(portable_damage, a_host_that_lacks_what_the_file_uses_is_named) {
    int32_t state[2] = {0};
    takt_world_def defs[] = {sample_def(state), sample_def(state), sample_def(state)};
    defs[0].host.fields = NULL;
    defs[1].host.eases = NULL;
    defs[2].host.state_size = sizeof state;
    for (size_t i = 0; i < TK_COUNT(defs); i++) ASSERT_STATUS(import_with(&defs[i], file), TAKT_ERR_NO_FUNCTION);
}

Test(portable_damage, each_allocation_may_fail) {
    int32_t state;
    budget left = {-1, 0};
    takt_world_def def = sample_def(&state);
    def.allocator = allocator_within(&left);
    for (int failing = 0; left.allocations < 0; failing++) {
        takt_world *world;
        left.allocations = failing;
        takt_status status = takt_world_import(&def, file.bytes, file.size, &world);
        if (status == TAKT_OK)
            cr_assert_eq(checksum_of(world), checksum_of(original));
        else
            cr_assert(status == TAKT_ERR_MEMORY && left.allocations < 0, "allocation %d gives %d", failing, status);
        takt_world_destroy(world);
        cr_assert_eq(left.bytes, 0);
    }
}

static bool refuse(const void *bytes, size_t size, void *user) {
    (void)bytes, (void)size, (void)user;
    return false;
}

Test(portable_damage, export_needs_a_sealed_tick_and_a_writer) {
    ASSERT_STATUS(takt_world_export(original, NULL, NULL), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_world_export(original, refuse, NULL), TAKT_ERR_FILE);
    ASSERT_OK(takt_emit(original, "late"));
    ASSERT_STATUS(takt_world_export(original, refuse, NULL), TAKT_ERR_UNSEALED);
}
