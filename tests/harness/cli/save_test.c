/* takt save, whose files the core loads without the harness. */
#include "harness/cli/call.h"
#include <sys/stat.h>
#include <takt/takt.h>

static void start(void) {
    enter_scratch();
    put_file("a.yaml", WALK_SCENARIO "script: [{ at: 20, do: [{ set: { actors.hero.vx: -60 } }] }]\n");
}

TestSuite(save, .init = start, .fini = leave_scratch);

static void assert_resumes(const char *path, int32_t tick) {
    struct stat file;
    takt_world *world;
    takt_value x;
    cr_assert_eq(stat(path, &file), 0);
    cr_assert_eq(takt_world_import(NULL, file_text(path), (size_t)file.st_size, &world), TAKT_OK);
    cr_assert_eq(takt_world_tick(world), tick);
    while (takt_world_tick(world) < 25) takt_world_step(world);
    cr_assert(takt_get(world, "actors.hero.x", &x) == TAKT_OK && x.number == 15000);
    takt_world_destroy(world);
}

Test(save, the_file_goes_on_with_its_script) {
    expect_takt(0, "save a.yaml -o start.takt");
    expect_takt(0, "save a.yaml --tick 12 -o saves/later.takt");
    assert_resumes("start.takt", 0);
    assert_resumes("saves/later.takt", 12);
}

Test(save, bad_usage_writes_nothing) {
    expect_takt(0, "trace a.yaml -o a.trace");
    assert_has(expect_takt(2, "save a.yaml").err, "-o FILE");
    assert_has(expect_takt(2, "save a.yaml --tick 51 -o a.takt").err, "there is no tick 51");
    assert_has(expect_takt(2, "save a.trace -o a.takt").err, "is a trace");
    cr_assert_not(file_exists("a.takt"));
}
