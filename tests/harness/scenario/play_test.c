/* The player: the order within a tick, expectations, and what a failure says. */
#include "harness/scenario/fixture.h"

TestSuite(scenario_play, .init = enter_scratch, .fini = leave_scratch);

static takt_status add_score(takt_world *world, takt_value points, void *user) {
    (void)user;
    takt_path path;
    takt_status status = takt_resolve(world, "host.score", &path);
    return status == TAKT_OK ? takt_add(world, path, points.type == TAKT_NULL ? TAKT_ONE : points.number) : status;
}

static bool is_late(takt_world *world, void *user) {
    (void)user;
    return takt_world_tick(world) >= 2;
}

Test(scenario_play, inputs_then_actions_then_rules_then_expectations) {
    assert_passes("ticks: 1\n"
                  "script:\n"
                  "  - { at: 1, expect: { input.go: true, vars.n: 0 } }\n"
                  "  - { at: 1, do: { emit: ping }, expect: { vars.n: 1 } }\n"
                  "  - { at: 1, do: { emit: ping }, expect: { vars.n: 1, flags.again: true } }\n"
                  "rules:\n"
                  "  - { when: { event: emit, name: ping }, if: { vars.n: 0 }, else: { set: { flags.again: true } } }\n"
                  "  - { when: emit, do: { add: { vars.n: 1 } }, once: true }\n"
                  "inputs: { 1: go }\n");
}

Test(scenario_play, a_failed_expectation_gives_the_tick_the_path_and_both_values) {
    assert_stops("ticks: 9\n"
                 "actors: { a: { body: { velocity: [60, 0] } } }\n"
                 "script: [{ at: 3, expect: { tick: 3, actors.a.x: 2.5 } }]\n",
                 TH_TICK_UNMET, 3, "tick 3: actors.a.x: expected 2.5, got 3");
    assert_stops("ticks: 9\n"
                 "actors: { a: { body: { velocity: [60, 0] } } }\n"
                 "script: [{ at: [0, 9], expect: { actors.a.x: { min: 0, max: 4 } } }]\n",
                 TH_TICK_UNMET, 3, "tick 5: actors.a.x: expected 0 to 4, got 5");
    assert_stops("ticks: 9\n"
                 "actors: { a: { body: { velocity: [60, 0] } } }\n"
                 "always: { actors.a.x: { not: 2 } }\n",
                 TH_TICK_UNMET, 3, "tick 2: actors.a.x: must always be anything but 2, got 2");
}

Test(scenario_play, always_passes_over_dead_actors_but_for_alive) {
    assert_passes("ticks: 9\n"
                  "actors: { a: { body: { velocity: [60, 0] } } }\n"
                  "script: [{ at: 2, do: { destroy: a } }]\n"
                  "always: { actors.a.x: { max: 1 }, tick: $(actors.a.x) }\n");
    assert_stops("ticks: 9\n"
                 "actors: { a: { body: { velocity: [60, 0] } } }\n"
                 "script: [{ at: 2, do: { destroy: a } }]\n"
                 "always: { actors.a.alive: true }\n",
                 TH_TICK_UNMET, 4, "tick 2: actors.a.alive: must always be true, got false");
}

Test(scenario_play, events_are_expected_in_order_and_counted_over_a_range) {
    assert_passes("ticks: 9\n"
                  "script:\n"
                  "  - { at: [1, 3], do: [{ emit: a }, { emit: b }] }\n"
                  "  - { at: [0, 3], expect_events: [{ event: emit, count: 6 }, { event: emit, name: b }, { event: "
                  "emit, name: a }] }\n");
    assert_stops("ticks: 9\n"
                 "script:\n"
                 "  - { at: [1, 3], do: [{ emit: a }, { emit: b }] }\n"
                 "  - { at: [2, 9], expect_events: [{ event: emit, name: a, count: 3 }] }\n",
                 TH_TICK_UNMET, 4, "tick 9: expected the event emit name=a 3 times in ticks 2 to 9, got 2");
    assert_stops(
        "ticks: 9\n"
        "script:\n"
        "  - { at: [1, 3], do: [{ emit: a }, { emit: b }] }\n"
        "  - { at: 1, expect_events: [{ event: emit, name: b }, { event: emit, name: a }] }\n",
        TH_TICK_UNMET, 4,
        "tick 1: expected the event emit name=a after emit name=b, got none; this tick has: emit name=a; emit name=b");
}

Test(scenario_play, a_range_counts_the_events_of_later_entries) {
    assert_passes("ticks: 2\n"
                  "script:\n"
                  "  - { at: [0, 2], expect_events: [{ event: emit, count: 1 }] }\n"
                  "  - { at: 1, do: { emit: a } }\n");
}

Test(scenario_play, a_failed_action_gives_its_place) {
    assert_stops("ticks: 9\n"
                 "actors: { a: { body: { velocity: [60, 0] } } }\n"
                 "rules:\n"
                 "  - when: tick\n"
                 "    do:\n"
                 "      - destroy: a\n"
                 "      - set: { actors.a.vx: 1 }\n",
                 TH_TICK_FAILED, 7, "tick 1: actors.a.vx: there is no such actor");
}

Test(scenario_play, a_restored_run_goes_on_and_counts_each_event_once) {
    th_scenario *scenario = load_scenario("ticks: 9\n"
                                          "script:\n"
                                          "  - { at: [1, 3], do: [{ emit: a }, { emit: b }] }\n"
                                          "  - { at: [0, 9], expect_events: [{ event: emit, count: 6 }] }\n"
                                          "inputs: { 5: [] }\n");
    takt_world *world = th_scenario_world(scenario);
    th_problem problem = {0};
    takt_snapshot *snapshot = NULL;
    cr_assert_eq(takt_snapshot_create(world, &snapshot), TAKT_OK);
    for (int tick = 0; tick <= 2; tick++) {
        cr_assert_eq(th_scenario_play_tick(scenario, TH_CHECK_ALL, &problem), TH_TICK_OK);
        if (tick == 1) cr_assert_eq(takt_world_save(world, snapshot), TAKT_OK);
    }
    cr_assert_eq(takt_world_restore(world, snapshot), TAKT_OK);
    cr_assert_eq(play_to_end(scenario, &problem), TH_TICK_OK);
    cr_assert_eq(th_scenario_script_at(scenario, 0).line, 0);
    cr_assert_eq(th_scenario_script_at(scenario, 9).line, 3);
    cr_assert_eq(th_scenario_inputs_at(scenario, 5).line, 5);
    th_scenario_free(scenario);
}

Test(scenario_play, a_hosts_actions_tests_and_fields_are_part_of_the_language) {
    static const takt_host_field fields[] = {{"score"}, {0}};
    static const takt_host_action actions[] = {{"reward", add_score}, {0}};
    static const takt_host_test tests[] = {{"is_late", is_late}, {0}};
    fixture_host = (takt_host){.fields = fields, .actions = actions, .tests = tests};
    assert_passes("ticks: 3\n"
                  "rules: [{ when: tick, if: { is_late: true }, do: [reward, { reward: $(tick) }] }]\n"
                  "script: [{ at: 1, expect: { is_late: false } }, { at: 3, expect: { host.score: 7 } }]\n");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [rewrad] }]\n",
                   2, "unknown key", "reward");
}

Test(scenario_play, a_key_that_holds_a_list_is_a_path) {
    assert_passes("ticks: 1\n"
                  "maps: { m: { size: 1, position: [7, 8] } }\n"
                  "actors: { a: { body: { size: [4, 6], offset: [1, 2], on_hit: bounce } }, b: {} }\n"
                  "camera: { size: [32, 18], bounds: [0, 0, 90, 80] }\n"
                  "script:\n"
                  "  - at: 0\n"
                  "    expect: { actors.a.size: [4, 6], actors.a.offset: [1, 2], actors.a.on_hit: bounce,\n"
                  "      actors.b.velocity: null, camera.size: { not: 32 }, camera.bounds: [0, 0, 90, 80] }\n"
                  "  - at: 0\n"
                  "    do: { set: { actors.a.position: $(maps.m.position), actors.a.velocity: [60, $(maps.m.x)],\n"
                  "      actors.a.on_hit: [keep, slide], camera.size: 10, world.gravity: [0, 600] } }\n"
                  "  - at: 1\n"
                  "    expect: { actors.a.x: 8, actors.a.vy: 17, actors.a.on_hit_x: keep, camera.height: 10 }\n");
    assert_refused("ticks: 1\nscript: [{ at: 0, do: { set: { camera.size: [1, -1] } } }]\n", 2, "from 0 to", NULL);
}

Test(scenario_play, what_has_no_more_to_say_may_be_short_or_padded) {
    assert_passes("ticks: 0\n"
                  "actors: { a: { control: none } }\n"
                  "script: [{ at: 0, do: [{ clear_fx: true }, { skip_cutscene: {} }] }]\n");
    assert_refused("ticks: 0\nscript: [{ at: 0, do: { clear_fx: false } }]\n", 2, "no value", NULL);
}

Test(scenario_play, an_event_that_is_ruled_out_may_resemble_an_emitted_one) {
    assert_passes(
        "ticks: 0\n"
        "script: [{ at: 0, do: { emit: locked }, expect_events: { event: emit, name: unlocked, count: 0 } }]\n");
}

Test(scenario_play, a_circle_walks_over_a_hill_as_a_box_does) {
    assert_passes(
        "ticks: 600\n"
        "world: { gravity: [0, 600] }\n"
        "maps:\n"
        "  m:\n"
        "    rows: ['....2##3....23..', '################']\n"
        "    collision:\n"
        "      1: solid\n"
        "      2: { shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }] }\n"
        "      3: { shapes: [{ polygon: [[0, 0], [16, 16], [0, 16]] }] }\n"
        "classes: { Ball: { body: { layer: 2, mask: 1, velocity: [21, 0] } } }\n"
        "actors:\n"
        "  a: { class: Ball, position: [8, 8], body: { radius: 4 } }\n"
        "  b: { class: Ball, position: [8, 2], body: { radius: 7 } }\n"
        "  c: { class: Ball, position: [8, -8], body: { radius: 12 } }\n"
        "script:\n"
        "  - { at: [1, 600], expect: { actors.a.grounded: true, actors.b.grounded: true, actors.c.grounded: true } }\n"
        "  - { at: 600, expect: { actors.a.x: 218, actors.b.x: 218, actors.c.x: 218 } }\n");
}

Test(scenario_play, the_path_of_a_list_stands_for_a_point) {
    assert_passes("ticks: 0\n"
                  "maps: { m: { size: 2 } }\n"
                  "cutscenes: { c: [{ camera_move: { to: $(actors.a.position) } }] }\n"
                  "script:\n"
                  "  - at: 0\n"
                  "    do: [{ spawn: { a: { position: $(maps.m.center.1.0) } } }, { play_cutscene: c }]\n"
                  "    expect: { actors.a.x: 24, actors.a.y: 8, camera.position: [24, 8] }\n");
    assert_refused("ticks: 0\nworld: { gravity: $(camera.position) }\n", 2, "expected a number", NULL);
}

Test(scenario_play, a_step_that_fails_on_a_path_names_its_line) {
#define PLAYS(step)                                                                                                    \
    "ticks: 2\nvars: { far: 5000000 }\nactors: { a: {} }\nscript: [{ at: 1, do: { play_cutscene: c } "                 \
    "}]\ncutscenes:\n  c: [{ wait: 0.01 }, " step "]\n"
    assert_stops(PLAYS("{ move: { actor: a, to: [$(vars.far), 0] } }"), TH_TICK_FAILED, 6,
                 "tick 2: the value is out of range");
    assert_stops(PLAYS("{ move: { actor: $(vars.far), to: [0, 0] } }"), TH_TICK_FAILED, 6,
                 "tick 2: the value is of the wrong kind");
}

Test(scenario_play, axes_may_be_named_and_a_mask_may_be_all) {
    assert_passes(
        "ticks: 0\n"
        "maps: { m: { size: 1, collision: { 1: { mask: all } } } }\n"
        "actors: { a: { body: { on_hit: { y: bounce, x: keep }, layer: all } } }\n"
        "always: { actors.a.on_hit: [keep, bounce], actors.a.layer: 0xffffffff, maps.m.collision.1: solid }\n");
}

Test(scenario_play, a_querys_tile_is_named_by_the_map_that_it_hit) {
    assert_passes("ticks: 0\n"
                  "sheets: { s: { names: { wall: 1 } }, t: { names: { lava: 1 } } }\n"
                  "maps: { m: { sheet: s, rows: ['.#'], collision: { wall: solid } } }\n"
                  "actors: { a: { position: [1, 1] } }\n"
                  "always: { actors.a.ray.tile.50.0: wall, point.tile.20.1: wall, point.tile.21.1: { not: lava } }\n");
}

Test(scenario_play, a_rule_may_await_what_the_game_is_said_to_emit) {
    write_file("_game.yaml", "emits: [bell]\n");
    th_scenario *scenario = load_scenario("ticks: 1\ninclude: _game.yaml\nemits: [gong]\n"
                                          "rules: [{ when: { event: emit, name: bell }, do: { add: { vars.n: 1 } } }]\n"
                                          "always: { vars.n: 1 }\n");
    th_problem problem = {0};
    cr_assert_eq(takt_emit(th_scenario_world(scenario), "bell"), TAKT_OK);
    cr_assert_eq(play_to_end(scenario, &problem), TH_TICK_OK);
    th_scenario_free(scenario);
    assert_refused("ticks: 1\nemits: [bell]\nrules: [{ when: { event: emit, name: bel } }]\n", 3, "under 'emits'",
                   "bell");
}

Test(scenario_play, an_empty_recording_is_refused_and_an_idle_one_is_not) {
    write_file("keys.yaml", "# nothing came\n");
    assert_refused("ticks: 1\ninputs: keys.yaml\n", 1, "holds no inputs", NULL);
    write_file("keys.yaml", "0: []\n");
    assert_passes("ticks: 1\ninputs: keys.yaml\n");
}
