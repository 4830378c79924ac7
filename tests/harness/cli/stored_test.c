/* Goldens and snapshots as users have stored them, from tests/fixtures/format-1, which is never recorded again. */
#include "core/portable/sample.h"
#include "harness/cli/call.h"
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#define STORED "tests/fixtures/format-1"
#define SCENARIO STORED "/harbour.yaml"
#define GOLDEN STORED "/golden/harbour.trace"
#define HASHES STORED "/golden/hashes.trace"
#define SNAPSHOT STORED "/harbour-30.takt"

enum { SAVED_TICK = 30, LAST_TICK = 80, VERSION_AT = 8 };

static saved_file stored_snapshot(void) {
    struct stat file;
    cr_assert_eq(stat(SNAPSHOT, &file), 0);
    return (saved_file){(unsigned char *)file_text(SNAPSHOT), (size_t)file.st_size};
}

static void open_stored_world(takt_simd simd) {
    saved_file file = stored_snapshot();
    takt_world_def def = takt_default_world();
    def.simd = simd;
    close_world();
    ASSERT_OK(takt_world_import(&def, file.bytes, file.size, &the_world));
}

TestSuite(stored, .fini = close_world);

Test(stored, the_goldens_match_their_scenario_and_each_other) {
    expect_takt(0, "run " STORED);
    expect_takt(0, "run --tile-search cells " STORED);
    expect_takt(0, "diff " GOLDEN " " HASHES);
}

Test(stored, the_golden_opens_whole) {
    static const char *const lines[][2] = {{"show " GOLDEN " --tick 0", "show " SCENARIO " --tick 0"},
                                           {"show " GOLDEN " --tick 30", "show " SCENARIO " --tick 30"},
                                           {"show " GOLDEN " --tick 71", "show " SCENARIO " --tick 71"},
                                           {"show " GOLDEN, "show " SCENARIO}};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        cr_assert_str_eq(expect_takt(0, lines[i][0]).out, expect_takt(0, lines[i][1]).out, "%s", lines[i][0]);
}

Test(stored, the_snapshot_has_the_recorded_hash_and_goes_on_as_recorded) {
    const char *golden = file_text(GOLDEN);
    for (takt_simd simd = TAKT_SIMD_REFERENCE; simd <= TAKT_SIMD_AVX512; simd++) {
        open_stored_world(simd);
        for (int tick = SAVED_TICK; tick <= LAST_TICK; tick++) {
            char line[40];
            snprintf(line, sizeof line, "\ntick %d %016" PRIx64 "\n", tick, sealed_hash().all);
            CHECK(takt_world_tick(the_world) == tick && strstr(golden, line), "the golden lacks%s", line);
            step_world(1);
        }
    }
}

Test(stored, the_snapshot_keeps_what_no_hash_covers) {
    takt_sheet_def sheet;
    open_stored_world(TAKT_SIMD_SCALAR);
    ASSERT_OK(takt_sheet_get(the_world, "quay", &sheet));
    cr_assert(sheet.frame_count == 8 && sheet.frame_size.y == 16000 && sheet.name_count == 4);
    cr_assert_str_eq(sheet.image, "quay.png");
    ASSERT_OK(takt_sheet_get(the_world, "folk", &sheet));
    cr_assert(sheet.rects[2].y == 8000 && sheet.rects[2].height == 12000);
    cr_assert_eq(whole_at("maps.ground.frame.4.2"), 3, "three steps of a loop of three, at 7 fps in half a second");
    cr_assert_eq(whole_at("maps.nets.frame.0.0"), 2, "three steps of a loop of two, at 11 fps in 18 ticks");
}

Test(stored, a_newer_snapshot_is_refused_by_name) {
    saved_file file = stored_snapshot();
    file.bytes[VERSION_AT] = TAKT_SNAPSHOT_FORMAT + 1;
    ASSERT_STATUS(takt_world_import(NULL, file.bytes, file.size, &the_world), TAKT_ERR_VERSION);
    reseal(file);
    ASSERT_STATUS(takt_world_import(NULL, file.bytes, file.size, &the_world), TAKT_ERR_VERSION);
    cr_assert_null(the_world);
    assert_has(takt_status_text(TAKT_ERR_VERSION), "newer version");
}

Test(stored, a_newer_trace_is_refused_by_name, .fini = leave_scratch) {
    const char *golden = file_text(GOLDEN);
    enter_scratch();
    write_file("old.trace", golden);
    put_file("new.trace", "takt trace 12%s", strchr(golden, '\n'));
    assert_has(expect_takt(2, "show new.trace").err, "the trace has format version 12");
    assert_has(expect_takt(2, "diff old.trace new.trace").err, "the trace has format version 12");
    assert_has(expect_takt(2, "diff new.trace old.trace").err, "the trace has format version 12");
}
