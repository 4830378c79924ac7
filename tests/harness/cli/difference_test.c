/* Each test plants a fault, and reads how it is explained. */
#include "harness/cli/call.h"

TestSuite(difference, .init = enter_scratch, .fini = leave_scratch);

static const char *explain(const char *before, const char *after) {
    put_file("a.yaml", "%s", before);
    expect_takt(0, "run a.yaml --update");
    put_file("a.yaml", "%s", after);
    return expect_takt(1, "run a.yaml").out;
}

#define AT(tick, action) "script: [{ at: " #tick ", do: [" action "] }]\n"

Test(difference, a_changed_speed) {
    const char *out = explain(WALK_SCENARIO, WALK_SCENARIO AT(24, "{ set: { actors.hero.vx: 120 } }"));
    assert_has(out, "FAIL  a.yaml\n      tick 24: actors.hero.vx: golden 60, now 120\n");
    assert_has(out, "the scenario was edited");
    assert_has(out, "latest script entry: a.yaml:4\n");
    assert_has(out, "tick 25: actors.hero.x: golden 25, now 26\n");
    assert_has(out,
               "tick 32: tile_enter actor=hero map=ground cell=[3, 0] tile=1 response=solid side=right (now only)");
    /* The slower one arrives on tick 40, and loses its speed when it is blocked on the next. */
    assert_has(out, "the runs meet again at tick 41, and stay together");
    assert_lacks(out, "shifted");
}

#define STEERED                                                                                                        \
    "ticks: 30\n"                                                                                                      \
    "actors: { hero: { body: {}, control: { kind: top_down, speed: 60 } } }\n"

Test(difference, a_delay_of_one_tick) {
    const char *out = explain(STEERED "inputs: { 5: [right], 15: [] }", STEERED "inputs: { 6: [right], 16: [] }");
    assert_has(out, "tick 5: input.right: golden true, now false\n");
    assert_has(out, "input: golden holds right; now holds nothing");
    assert_has(out, "tick 5: press button=right (golden only)");
    assert_has(out, "the run is only shifted in time: now does what golden does, 1 tick later");
}

Test(difference, a_delay_while_something_else_keeps_time) {
    const char *clock = "rules: [{ when: { event: tick }, do: [{ add: { vars.clock: 1 } }] }]\n";
    put_file("_clock.yaml", "%s", clock);
    const char *out = explain(STEERED "include: _clock.yaml\ninputs: { 8: [right], 18: [] }",
                              STEERED "include: _clock.yaml\ninputs: { 5: [right], 15: [] }");
    assert_has(out, "input.right is only shifted in time: now does what golden does, 3 ticks earlier");
    assert_has(out, "now holds right, set at a.yaml:4");
}

Test(difference, an_edited_cell) {
    const char *out = explain("ticks: 2\nmaps: { m: { rows: ['1111', '1111'] } }",
                              "ticks: 2\nmaps: { m: { rows: ['1111', '11.1'] } }");
    assert_has(out, "tick 0: maps.m.tile.2.1: golden 1, now null\n");
    assert_has(out, "the runs never meet again");
}

Test(difference, an_edited_level_is_not_put_down_to_the_scenario_alone) {
    put_file("a.tmx", "<map tilewidth='8' tileheight='8'><objectgroup><object name='a' x='2'/></objectgroup></map>");
    put_file("a.yaml", "ticks: 1\nimport: a.tmx");
    expect_takt(0, "run a.yaml --update");
    edit_file("a.tmx", "x='2'", "x='3'");
    assert_has(expect_takt(1, "run a.yaml").out,
               "golden 2, now 3\n      the scenario or a file that it uses was edited");
}

Test(difference, failures_at_one_line_and_column_of_two_files_are_both_reported) {
    put_file("_b.yaml", "script: [{ at: 1, expect: { tick: 7 } }]\n");
    put_file("a.yaml", "script: [{ at: 2, expect: { tick: 8 } }]\nticks: 2\ninclude: _b.yaml\n");
    const char *out = expect_takt(1, "run a.yaml --no-golden").out;
    assert_has(out, "expected 7, got 1");
    assert_has(out, "expected 8, got 2");
}

Test(difference, a_path_that_one_side_never_wrote_shows_its_default) {
    assert_has(explain(WALK_SCENARIO, WALK_SCENARIO AT(7, "{ set: { actors.hero.scale: 2 } }")),
               "tick 7: actors.hero.scale: golden 1, now 2\n");
    assert_has(explain(WALK_SCENARIO AT(7, "{ set: { vars.two words: a b } }"), WALK_SCENARIO),
               "tick 7: \"vars.two words\": golden \"a b\", now 0\n");
}

Test(difference, an_event_alone) {
    assert_has(explain(WALK_SCENARIO AT(3, "{ emit: b }"), WALK_SCENARIO AT(3, "{ emit: a }, { emit: b }")),
               "tick 3: event: golden none, now emit name=a\n");
}

Test(difference, an_actor_more_is_named_before_the_slots_that_it_moves) {
    const char *out = explain("ticks: 1\nactors: { b: {} }", "ticks: 1\nactors: { a: { position: [1, 1] }, b: {} }");
    assert_has(out, "tick 0: actors.a.alive: golden false, now true\n");
    assert_lacks(out, "slot");
    assert_lacks(out, "actors.a.x");
    assert_has(explain("ticks: 1\nactors: { a: {}, b: {} }", "ticks: 1\nactors: { b: {}, a: {} }"),
               "tick 0: actors.a.slot: golden 0, now 1\n");
}

Test(difference, an_actor_that_is_made_anew) {
    const char *plain = "ticks: 5\nactors: { a: { z: 3 } }\n";
    assert_has(explain(plain, "ticks: 5\nactors: { a: { z: 3 } }\n" AT(2, "{ destroy: a }, { spawn: { a: {} } }")),
               "tick 2: actors.a.z: golden 3, now 0\n");
}

Test(difference, another_length) {
    assert_has(explain("ticks: 5", "ticks: 9"), "tick 6: ticks: golden 5, now 9\n");
    assert_has(explain("ticks: 9", "ticks: 5"), "tick 6: ticks: golden 9, now 5\n");
}

Test(difference, hashes_name_the_subsystem) {
    const char *out = explain(WALK_SCENARIO "trace: hashes\n",
                              WALK_SCENARIO "trace: hashes\n" AT(24, "{ set: { actors.hero.vx: 120 } }"));
    assert_has(out, "tick 24: hash of bodies: golden ");
    assert_has(out, "tick 25: hash of actors: golden ");
    assert_lacks(file_text("golden/a.trace"), "hero");
    expect_takt(0, "trace a.yaml --trace full -o full.trace");
    assert_has(expect_takt(1, "diff golden/a.trace full.trace").out, "tick 24: hash: old ");
}

Test(difference, a_failed_expectation_comes_with_the_difference) {
    const char *out =
        explain(WALK_SCENARIO, WALK_SCENARIO "always: { actors.hero.y: 4 }\n" AT(9, "{ set: { actors.hero.y: 5 } }"));
    const char *unmet = strstr(out, "a.yaml:4:");
    cr_assert(unmet && !strstr(unmet + 1, "a.yaml:4:"), "%s", out);
    assert_has(out, "tick 9: actors.hero.y: golden 4, now 5\n");
}

static takt_status drift(takt_world *world, void *user) {
    return takt_world_tick(world) == *(int *)user ? takt_set(world, "actors.hero.y", takt_integer(6)) : TAKT_OK;
}

Test(difference, changed_code_is_told_from_an_edited_scenario) {
    put_file("a.yaml", WALK_SCENARIO);
    expect_takt(0, "run a.yaml --update");
    command_result result = call_takt("run a.yaml", &(takt_host){.on_tick = drift, .user = &(int){12}}, -1);
    assert_has(result.out, "tick 12: actors.hero.y: golden 4, now 6\n      the scenario is the same in both runs");
}

Test(difference, folders_are_grouped_by_kind) {
    put_file("scenarios/a.yaml", "ticks: 1\nactors: { a: { z: 1 } }");
    put_file("scenarios/b.yaml", "ticks: 1\nactors: { b: { z: 1 } }");
    put_file("scenarios/c.yaml", "ticks: 1\nvars: { v: 1 }");
    put_file("scenarios/d.yaml", "ticks: 1");
    expect_takt(0, "run --update");
    edit_file("scenarios/a.yaml", "z: 1", "z: 2");
    edit_file("scenarios/b.yaml", "z: 1", "z: 3");
    edit_file("scenarios/c.yaml", "v: 1", "v: 2");
    assert_has(expect_takt(1, "run").out,
               "  actors.*.z in 2: scenarios/a.yaml, scenarios/b.yaml\n  vars.v in 1: scenarios/c.yaml\n");
    put_file("scenarios/sub/e.yaml", "ticks: 1");
    expect_takt(0, "run --update --golden new");
    const char *out = expect_takt(1, "diff golden new").out;
    assert_has(out, "tick 0: actors.b.z: old 1, new 3\n");
    assert_has(out, "FAIL  sub/e.trace\n      only in new\n");
    assert_has(out, "  actors.*.z in 2: a.trace, b.trace\n");
    assert_has(out, "1 passed, 4 failed");
    expect_takt(0, "diff new new/");
}
