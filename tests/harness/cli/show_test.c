/* takt show, which must say the same of a scenario and of its trace. */
#include "harness/cli/call.h"
#include <jansson.h>

static void start(void) {
    enter_scratch();
    put_file("a.yaml", "ticks: 20\n"
                       "maps: { m: { rows: ['11.2', '....'], first_cell: [-1, 0], collision: { 2: { layer: 4 } } } }\n"
                       "actors: { hero: { position: [0, 40], body: { velocity: [90, 0] } }, coin: {} }\n"
                       "vars: { title: \"say \\\"hi\\\"\\n\" }\n"
                       "script:\n"
                       "  - { at: 5, do: [{ destroy: coin }, { spawn: { старик у моря: { z: 2 } } }] }\n"
                       "  - { at: 6, expect: { actors.hero.x: -1 } }\n");
    expect_takt(1, "trace a.yaml -o a.trace");
}

TestSuite(show, .init = start, .fini = leave_scratch);

static command_result show_both(int status, const char *arguments) {
    char line[200];
    snprintf(line, sizeof line, "show a.trace %s", arguments);
    command_result of_trace = expect_takt(status, line);
    snprintf(line, sizeof line, "show a.yaml %s", arguments);
    cr_assert_str_eq(expect_takt(status, line).out, of_trace.out);
    return of_trace;
}

Test(show, paths_at_a_tick) {
    cr_assert_str_eq(show_both(0, "actors.hero.x tick").out, "actors.hero.x = 30\ntick = 20\n");
    cr_assert_str_eq(show_both(0, "--tick 3 actors.hero.x actors.hero.mass actors.coin.vx maps.m.tile.-1.0").out,
                     "actors.hero.x = 4.5\nactors.hero.mass = 1\nactors.coin.vx = null\nmaps.m.tile.-1.0 = 1\n");
    cr_assert_str_eq(show_both(0, "actors.coin.alive actors.coin.x").out,
                     "actors.coin.alive = false\nactors.coin.x = null\n");
}

Test(show, the_whole_state_and_groups) {
    const char *out = show_both(0, "").out;
    assert_has(out, "maps.m.tile.-1.0 = 1*2 . 2\n");
    assert_has(out, "actors.hero.vy = 0\n");
    assert_has(out, "\"actors.старик у моря.z\" = 2\n");
    assert_lacks(out, "coin");
    cr_assert_str_eq(show_both(0, "--tick 0 actors.coin").out,
                     "actors.coin.alive = true\nactors.coin.slot = 1\nactors.coin.x = 0\nactors.coin.y = 0\n");
    cr_assert_str_eq(show_both(0, "flags --json").out, "{}\n");
}

Test(show, json_is_one_flat_object) {
    json_t *state = json_loads(show_both(0, "--json").out, JSON_REJECT_DUPLICATES, NULL);
    cr_assert_eq(json_integer_value(json_object_get(state, "actors.hero.x")), 30);
    cr_assert_eq(json_integer_value(json_object_get(state, "maps.m.tile.0.0")), 1);
    cr_assert_eq(json_integer_value(json_object_get(json_object_get(state, "maps.m.collision.2"), "layer")), 4);
    cr_assert_str_eq(json_string_value(json_object_get(state, "vars.title")), "say \"hi\"\n");
    cr_assert_str_eq(json_string_value(json_object_get(state, "actors.hero.kind")), "dynamic");
    cr_assert(json_is_true(json_object_get(state, "actors.старик у моря.alive")));
    json_decref(state);
}

Test(show, computed_paths_need_the_scenario) {
    cr_assert_str_eq(expect_takt(0, "show a.yaml maps.m.center.0.0").out, "maps.m.center.0.0 = [8, 8]\n");
    assert_has(expect_takt(2, "show a.trace maps.m.center.0.0").err, "a trace has no computed paths");
    expect_takt(1, "trace a.yaml --trace hashes -o hashes.trace");
    assert_has(expect_takt(2, "show hashes.trace").err, "only hashes");
}

Test(show, slips_are_errors) {
    assert_has(show_both(2, "tick actors.hreo.x").err, "did you mean 'hero'?");
    assert_has(show_both(2, "actors.hero.rotaton").err, "did you mean 'actors.hero.rotation'?");
    assert_has(show_both(2, "--tick 21").err, "there is no tick 21: the last is 20");
}

Test(show, a_name_that_the_scenario_lacks_is_an_error) {
    put_file("b.yaml", "ticks: 1\nvars: { coins: 0 }\nflags: { open: false }\n"
                       "actors: { hero: { vars: { lives: 0 }, control: { kind: top_down } } }\n");
    expect_takt(0, "show b.yaml vars.coins flags.open actors.hero.vars.lives input.left");
    assert_has(expect_takt(2, "show b.yaml vars.conis").err, "did you mean 'coins'?");
    assert_has(expect_takt(2, "show b.yaml flags.opne").err, "did you mean 'open'?");
    assert_has(expect_takt(2, "show b.yaml actors.hero.vars.livs").err, "did you mean 'lives'?");
    assert_has(expect_takt(2, "show b.yaml input.lfet").err, "did you mean 'left'?");
    assert_has(expect_takt(2, "show b.yaml vars.typo").err, "there is no variable named 'typo'");
}
