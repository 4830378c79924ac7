/* The golden workflow: where goldens lie, and when they are written and deleted. */
#include "harness/cli/call.h"
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(golden, .init = enter_scratch, .fini = leave_scratch);

static ino_t identity_of(const char *path) {
    struct stat status;
    cr_assert_eq(stat(path, &status), 0);
    return status.st_ino;
}

Test(golden, is_written_only_on_request_and_only_if_it_changes) {
    put_file("scenarios/a/b.yaml", WALK_SCENARIO);
    assert_has(expect_takt(1, "run").out, "the golden golden/a/b.trace is missing");
    cr_assert_not(file_exists("golden"));
    expect_takt(0, "run --no-golden");
    assert_has(expect_takt(0, "run --update").out, "created golden/a/b.trace");
    cr_assert_str_eq(file_text("golden/a/b.trace"), expect_takt(0, "trace scenarios/a/b.yaml").out);
    cr_assert_str_eq(expect_takt(0, "run").out, "ok    scenarios/a/b.yaml\n\n1 passed\n");
    ino_t first = identity_of("golden/a/b.trace");
    put_file("scenarios/a/b.yaml", "# a comment\n" WALK_SCENARIO);
    expect_takt(0, "run --update");
    cr_assert_eq(identity_of("golden/a/b.trace"), first);
}

Test(golden, an_update_gives_what_trace_gives_wherever_the_runs_part) {
    static const char *const edits[] = {"script: [{ at: 0, do: [{ emit: a }] }]",
                                        "script: [{ at: 30, do: [{ emit: a }] }]",
                                        "script: [{ at: 50, do: [{ emit: a }] }]", "name: same", "trace: hashes"};
    for (size_t i = 0; i < TH_COUNT(edits); i++) {
        put_file("a.yaml", WALK_SCENARIO);
        expect_takt(0, "run a.yaml --update");
        put_file("a.yaml", WALK_SCENARIO "%s", edits[i]);
        expect_takt(i < 3, "run a.yaml");
        expect_takt(0, "run a.yaml --update");
        cr_assert_str_eq(file_text("golden/a.trace"), expect_takt(0, "trace a.yaml").out);
    }
}

Test(golden, lies_by_the_nearest_scenarios_folder_or_beside_the_file) {
    put_file("scenarios/x/scenarios/deep.YML", "ticks: 1");
    put_file("scenarios/my_scenarios/top.yaml", "ticks: 1");
    put_file("scenarios/free.yaml", "ticks: 1\ntrace: none");
    put_file("scenarios/_parts/broken.yaml", "[");
    put_file("levels/sub/b.yaml", "ticks: 1");
    cr_assert_eq(symlink("..", "scenarios/x/loop"), 0);
    assert_has(expect_takt(0, "run scenarios levels/ ./levels/sub/b.yaml --update").out, "1 passed, 3 written");
    cr_assert(file_exists("scenarios/x/golden/deep.trace") && file_exists("golden/my_scenarios/top.trace"));
    cr_assert(file_exists("levels/sub/golden/b.trace") && !file_exists("golden/free.trace"));
    expect_takt(0, "run levels scenarios/my_scenarios --update --golden G");
    cr_assert(file_exists("G/sub/b.trace") && file_exists("G/my_scenarios/top.trace"));
    cr_assert_eq(chdir("scenarios/my_scenarios"), 0);
    expect_takt(0, "run top.yaml");
}

Test(golden, cannot_be_shared) {
    put_file("scenarios/a.yaml", "ticks: 1");
    put_file("scenarios/a.yml", "ticks: 2");
    assert_has(expect_takt(2, "run --update").err, "golden/a.trace, is also that of scenarios/a.yaml");
    cr_assert_not(file_exists("golden"));
}

Test(golden, is_not_written_for_a_failing_scenario) {
    put_file("scenarios/good.yaml", WALK_SCENARIO);
    put_file("scenarios/unmet.yaml", WALK_SCENARIO "always: { actors.hero.x: { max: 5 } }");
    put_file("scenarios/stops.yaml",
             WALK_SCENARIO "script: [{ at: 3, do: [{ set: { maps.ground.tile.$(tick).$(tick): 1 } }] }]");
    assert_has(expect_takt(1, "run --update").out, "1 written, 2 failed");
    cr_assert(file_exists("golden/good.trace") && !file_exists("golden/unmet.trace") &&
              !file_exists("golden/stops.trace"));
    assert_has(expect_takt(1, "trace scenarios/unmet.yaml").out, "\nend 50 ");
    assert_lacks(expect_takt(1, "trace scenarios/stops.yaml").out, "\nend ");
    expect_takt(1, "trace scenarios/stops.yaml -o stops.trace");
    cr_assert_not(file_exists("stops.trace"));
}

Test(golden, bad_input_touches_none) {
    put_file("scenarios/a.yaml", WALK_SCENARIO);
    put_file("scenarios/b.yaml", "ticks: 1\nactros: {}");
    put_file("golden/gone.trace", "old");
    assert_has(expect_takt(2, "run --update --prune").err, "scenarios/b.yaml:2:1: error:");
    cr_assert(!file_exists("golden/a.trace") && file_exists("golden/gone.trace"));
}

Test(golden, stays_whole_when_the_disk_is_full) {
    put_file("a.yaml", "ticks: 1");
    expect_takt(0, "run a.yaml --update");
    const char *old = file_text("golden/a.trace");
    put_file("a.yaml", "ticks: 1000");
    struct rlimit before, full;
    getrlimit(RLIMIT_FSIZE, &before);
    full = (struct rlimit){8192, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    command_result results[] = {call_takt("run a.yaml --update", NULL, -1),
                                call_takt("trace a.yaml -o golden/a.trace", NULL, -1)};
    setrlimit(RLIMIT_FSIZE, &before);
    for (size_t i = 0; i < TH_COUNT(results); i++) {
        cr_assert_eq(results[i].status, 2);
        assert_has(results[i].err, "cannot write");
    }
    cr_assert_str_eq(file_text("golden/a.trace"), old);
    cr_assert_eq(count_files("golden"), 1);
}

Test(golden, keeps_its_mode_and_its_link) {
    put_file("a.yaml", "ticks: 1");
    put_file("store/a.trace", "damaged");
    cr_assert(chmod("store/a.trace", 0640) == 0 && mkdir("golden", 0777) == 0);
    cr_assert_eq(symlink("../store/a.trace", "golden/a.trace"), 0);
    expect_takt(2, "run a.yaml");
    expect_takt(0, "run a.yaml --update");
    assert_has(file_text("store/a.trace"), "\nend 1 ");
    struct stat status;
    cr_assert(stat("store/a.trace", &status) == 0 && (status.st_mode & 0777) == 0640);
}

Test(golden, pruning_takes_only_what_is_really_gone) {
    static const char *const kept[] = {"golden/a.trace",     "golden/b.trace",      "golden/sub/c.trace",
                                       "golden/_part.trace", "golden/beside.trace", "golden/notes.txt"};
    static const char *const scenarios[] = {"scenarios/a.yaml", "scenarios/b.yml", "scenarios/sub/c.yaml",
                                            "scenarios/_part.yaml", "beside.yaml"};
    for (size_t i = 0; i < TH_COUNT(scenarios); i++) put_file(scenarios[i], "ticks: 1");
    expect_takt(0, "run scenarios scenarios/_part.yaml beside.yaml --update");
    put_file("golden/notes.txt", "mine");
    put_file("golden/gone.trace", "old");
    put_file("golden/sub/gone.trace", "old");
    put_file("golden/old/er/gone.trace", "old");
    assert_has(expect_takt(0, "run").out,
               "  golden/gone.trace\n  golden/old/er/gone.trace\n  golden/sub/gone.trace\n\n");
    expect_takt(0, "run scenarios/a.yaml --prune");
    cr_assert(file_exists("golden/sub/gone.trace"));
    expect_takt(0, "run scenarios/sub --prune");
    cr_assert(!file_exists("golden/sub/gone.trace") && file_exists("golden/gone.trace"));
    expect_takt(0, "run --shard 2/3 --prune");
    cr_assert(!file_exists("golden/gone.trace") && !file_exists("golden/old/er/gone.trace"));
    expect_takt(0, "run . --prune");
    for (size_t i = 0; i < TH_COUNT(kept); i++) cr_assert(file_exists(kept[i]), "%s", kept[i]);
}

Test(golden, pruning_spares_a_scenario_of_any_name) {
    static const char *const names[] = {"a.yaml",     "b.YAML", "_c.yml",  "d.json",
                                        "e.scenario", "f",      "g.1.txt", "_h/i.map"};
    for (size_t i = 0; i < TH_COUNT(names); i++) {
        put_file(th_arena_format(&call_texts, "scenarios/%s", names[i]), "{ \"ticks\": 1 }");
        expect_takt(0, th_arena_format(&call_texts, "run scenarios/%s --update", names[i]));
    }
    put_file("scenarios/e.scenario", "include: [a.yaml, broken");
    put_file("scenarios/d.json", "{ \"based_on\": \"a.yaml\" }");
    size_t recorded = count_files("golden");
    cr_assert_null(strstr(expect_takt(0, "run --prune").out, "without a scenario"));
    cr_assert(count_files("golden") == recorded && file_exists("golden/f.trace") && file_exists("golden/_h/i.trace"));
}

Test(golden, files_that_only_share_its_name_do_not_keep_a_golden) {
    put_file("scenarios/a.yaml", "ticks: 1");
    put_file("scenarios/cave.yaml", "ticks: 1");
    put_file("scenarios/cave.tmx", "<map tilewidth='16' tileheight='16'/>");
    put_file("scenarios/cave/notes.txt", "ticks");
    expect_takt(0, "run --update");
    expect_takt(0, "view scenarios/cave.yaml -o scenarios/cave.html");
    expect_takt(0, "trace scenarios/cave.yaml -o scenarios/cave.trace");
    remove("scenarios/cave.yaml");
    expect_takt(0, "run --prune");
    cr_assert(!file_exists("golden/cave.trace") && file_exists("golden/a.trace"));
}

Test(golden, pruning_a_part_of_a_chosen_folder_spares_the_rest) {
    put_file("levels/a.yaml", "ticks: 1");
    put_file("levels/sub/b.yaml", "ticks: 1");
    put_file("more/c.yaml", "ticks: 1");
    expect_takt(0, "run levels more --golden G --update");
    expect_takt(0, "run levels more --golden G --prune --shard 1/2");
    cr_assert(file_exists("G/c.trace"));
    expect_takt(1, "run levels/sub --golden G --prune");
    cr_assert(file_exists("G/a.trace") && file_exists("G/sub/b.trace"));
}
