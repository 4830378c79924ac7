/* takt explore: it must find a planted fault, and write a scenario that shows it. */
#include "harness/cli/call.h"
#include <unistd.h>

TestSuite(explore, .init = enter_scratch, .fini = leave_scratch);

/* The way to the gap in the east wall winds around two inner walls. */
#define ROOM                                                                                                           \
    "maps:\n  m:\n    collision: { 1: solid }\n    rows:\n"                                                            \
    "      - '#########'\n      - '#.#.....#'\n      - '#.#.#.#.#'\n      - '#...#.#..'\n      - '#########'\n"        \
    "actors: { hero: { position: [18, 18], body: { size: 12 }, control: { kind: top_down, speed: 120 } } }\n"          \
    "always: { actors.hero.x: { max: 144 } }\n"

#define RUNNER "actors: { hero: { body: {}, control: { kind: platformer, speed: 60 } } }\n"

Test(explore, a_hole_in_a_wall) {
    put_file("levels/_room.yaml", ROOM);
    put_file("levels/walk.inputs", "{ 0: [down], 590: [wave] }\n");
    put_file("levels/a.yaml", "include: _room.yaml\nticks: 600\ninputs: walk.inputs\nscript:\n"
                              "  - { at: [0, 5], expect: { input.down: true, input.wave: false } }\n"
                              "  - { at: 599, do: { set: { vars.late: 1 } }, expect_events: [{ event: press }] }\n"
                              "rules: [{ when: press, if: { vars.late: 1 }, do: clear_fx }]\n");
    const char *out = expect_takt(1, "explore levels/a.yaml -o found/deep/hole.yaml --runs 500").out;
    assert_has(out, "actors.hero.x: must always be at most 144");
    assert_has(file_text("found/deep/hole.yaml"), "based_on: \"../../levels/a.yaml\"\n");

    cr_assert_eq(chdir("found"), 0);
    out = expect_takt(1, "run deep/hole.yaml").out;
    assert_has(out, "actors.hero.x: must always be at most 144");
    assert_lacks(out, "expected");
    edit_file("../levels/_room.yaml", "#...#.#..", "#...#.#.#");
    expect_takt(0, "run deep/hole.yaml");
    assert_has(expect_takt(0, "explore ../levels/a.yaml -o none.yaml --runs 50").out, "nothing failed");
    cr_assert_not(file_exists("none.yaml"));
}

Test(explore, a_seed_repeats_exactly) {
    put_file("a.yaml", "ticks: 600\n" ROOM);
    const char *first = expect_takt(1, "explore a.yaml -o - --runs 300 --seed 5").out;
    cr_assert_str_eq(expect_takt(1, "explore a.yaml -o - --runs 300 --seed 5 --tile-search rectangles").out, first);
    cr_assert_str_neq(strchr(expect_takt(1, "explore a.yaml -o - --runs 300 --seed 6").out, '\n'), strchr(first, '\n'));
}

Test(explore, shrinks_to_what_is_needed) {
    put_file("a.yaml", "ticks: 900\n" RUNNER "always: { actors.hero.x: { min: -100 } }\n");
    expect_takt(1, "explore a.yaml -o b.yaml --runs 50");
    assert_has(file_text("b.yaml"), "\nticks: 101\ntrace: none\ninputs:\n  0: [left]\n");
    expect_takt(1, "explore b.yaml -o c.yaml --runs 5");
    assert_has(expect_takt(1, "run c.yaml").out, "tick 101: actors.hero.x");
}

Test(explore, goes_back_for_a_key) {
    put_file("a.yaml", "ticks: 3000\n" RUNNER "always: { flags.robbed: false }\nrules:\n"
                       "  - { when: tick, do: { add: { vars.clock: 1 } } }\n"
                       "  - { when: tick, if: { actors.hero.x: { max: -300 } }, do: { set: { vars.keys: 1 } } }\n"
                       "  - when: { event: press, button: 'no' }\n"
                       "    if: { vars.keys: 1, actors.hero.x: { min: 300, max: 310 } }\n"
                       "    do: { set: { flags.robbed: true } }\n"
                       "maps: { m: { size: [40, 1], position: [-320, 0] } }\n");
    assert_has(expect_takt(1, "explore a.yaml -o b.yaml --runs 600").out, "flags.robbed: must always be false");
}

Test(explore, failures_that_need_no_input_or_come_from_an_action) {
    put_file("a.yaml", "ticks: 9\nalways: { tick: { not: 0 } }\n");
    assert_has(expect_takt(1, "explore a.yaml -o b.yaml").out, "tick 0: tick");
    put_file("a.yaml", WALK_SCENARIO "always: { actors.hero.x: { max: 9 } }\n");
    assert_has(expect_takt(1, "explore a.yaml -o b.yaml").out, "tick 10: actors.hero.x");
    put_file("a.yaml", "ticks: 99\nalways: { tick: { min: 0 } }\n"
                       "rules: [{ when: { event: press, button: fire }, do: { spawn: { shot: {} } } }]\n");
    expect_takt(1, "explore a.yaml -o b.yaml --runs 20");
    assert_has(expect_takt(1, "run b.yaml").out, "a.yaml:3:");
}

Test(explore, writes_through_a_linked_folder) {
    put_file("my level/é.yaml", "ticks: 9\nalways: { tick: { max: 3 } }\n");
    put_file("far/away/keep", "%s", "");
    cr_assert(symlink("far/away", "near") == 0 && symlink("my level", "level") == 0);
    expect_takt(1, "explore level/é.yaml -o near/b.yaml");
    assert_has(expect_takt(1, "run near/b.yaml").out, "tick 4: tick");
}

Test(explore, refuses_what_it_cannot_do) {
    put_file("_room.yaml", ROOM);
    put_file("a.yaml", "ticks: 600\ninclude: _room.yaml\n");
    put_file("plain.yaml", WALK_SCENARIO);
    assert_has(expect_takt(2, "explore a.yaml").err, "needs -o FILE");
    assert_has(expect_takt(2, "explore a.yaml -o b.yaml --runs 0").err, "--runs must be");
    assert_has(expect_takt(2, "explore plain.yaml -o b.yaml").err, "'always'");
    assert_has(expect_takt(2, "explore a.yaml -o ./a.yaml").err, "is an input");
    assert_has(expect_takt(2, "explore a.yaml -o _room.yaml").err, "is an input");
    cr_assert_str_eq(file_text("_room.yaml"), ROOM);
}

Test(explore, a_scenario_that_is_based_on_another_has_its_own_expectations) {
    put_file("a.yaml", WALK_SCENARIO "script: [{ at: 2, do: { add: { vars.n: 1 } }, expect: { tick: 0 } }]\n");
    put_file("b.yaml", "based_on: a.yaml\nticks: 5\nscript: [{ at: 5, expect: { vars.n: 1 } }]\n");
    expect_takt(0, "run --no-golden b.yaml");
    edit_file("b.yaml", "vars.n: 1", "vars.n: 2");
    expect_takt(1, "run --no-golden b.yaml");
    edit_file("b.yaml", "at: 5", "at: 6");
    assert_has(expect_takt(2, "run --no-golden b.yaml").err, "never reached");
    put_file("c.yaml", "include: [a.yaml, b.yaml]\n");
    assert_has(expect_takt(2, "run --no-golden c.yaml").err, "'based_on' belongs in the including file");
}
