/* takt verify: faults are planted in a host or a cutscene, and must be named. */
#include "harness/cli/call.h"

TestSuite(verify, .init = enter_scratch, .fini = leave_scratch);

static command_result verify_with(int status, const takt_host *host) {
    command_result result = call_takt("verify a.yaml", host, -1);
    cr_assert_eq(result.status, status, "%s%s", result.out, result.err);
    return result;
}

static const takt_host_field FIELDS[] = {{"n"}, {0}};
static int32_t counter;

static takt_status count(takt_world *world, void *user) {
    (void)user;
    return takt_set(world, "host.n", takt_integer(++counter));
}

Test(verify, heeds_neither_goldens_nor_expectations) {
    put_file("scenarios/a.yaml", WALK_SCENARIO "script: [{ at: 3, expect: { tick: 4 } }]\nalways: { tick: 0 }\n");
    put_file("scenarios/b.yaml", "ticks: 0\n");
    put_file("golden/a.trace", "damaged");
    assert_has(expect_takt(0, "verify").out, "2 passed");
    assert_has(expect_takt(0, "verify --shard 2/2 --tile-search rectangles").out, "1 passed");
}

Test(verify, bad_input_and_failed_actions) {
    put_file("a.yaml", "tiks: 1\n");
    assert_has(expect_takt(2, "verify a.yaml").err, "did you mean 'ticks'?");
    put_file("a.yaml", "ticks: 9\nactors: { a: {} }\nscript: [{ at: 4, do: { spawn: { a: {} } } }]\n");
    assert_has(expect_takt(1, "verify a.yaml").out, "tick 4");
    expect_takt(2, "verify nowhere");
}

Test(verify, host_state_that_escapes_the_snapshot) {
    put_file("a.yaml", WALK_SCENARIO);
    takt_host host = {.fields = FIELDS, .on_tick = count};
    const char *out = verify_with(1, &host).out;
    assert_has(out, "rollback: tick 1: host.n: first 1, replayed 2\n");
    assert_has(out, "the host may keep state outside");

    host.state = &counter;
    host.state_size = sizeof counter;
    verify_with(0, &host);
}

static int32_t threshold;

static takt_status latch(takt_world *world, void *user) {
    (void)user;
    return takt_set(world, "host.n", takt_bool(++counter >= threshold));
}

Test(verify, escaped_state_is_caught_whenever_it_first_acts) {
    put_file("a.yaml", WALK_SCENARIO);
    for (threshold = 2; threshold <= 30; threshold++)
        assert_has(verify_with(1, &(takt_host){.fields = FIELDS, .on_tick = latch}).out, "rollback: tick ");
}

static unsigned char block[4];

static takt_status leak_into_block(takt_world *world, void *user) {
    (void)user;
    if (takt_world_tick(world) == 20) block[2] = (unsigned char)++counter;
    return TAKT_OK;
}

Test(verify, a_difference_that_no_path_shows) {
    put_file("a.yaml", WALK_SCENARIO);
    assert_has(verify_with(1, &(takt_host){.on_tick = leak_into_block, .state = block, .state_size = sizeof block}).out,
               "rollback: tick 20: byte 2 of the host's state: first 1, replayed 2\n");
}

static takt_status count_action(takt_world *world, takt_value argument, void *user) {
    (void)argument;
    return count(world, user);
}

Test(verify, state_that_escapes_before_the_first_snapshot) {
    put_file("a.yaml", WALK_SCENARIO "script: [{ at: 0, do: count }]\n");
    takt_host host = {.fields = FIELDS, .actions = (takt_host_action[]){{"count", count_action}, {0}}};
    assert_has(verify_with(1, &host).out, "second run: tick 0: host.n: first 1, second 2\n");
}

static takt_status mind_the_path(takt_world *world, void *user) {
    (void)user;
    return takt_world_tick(world) == 7 && takt_world_simd(world) == TAKT_SIMD_REFERENCE ? takt_emit(world, "slow")
                                                                                        : TAKT_OK;
}

Test(verify, a_code_path_that_differs) {
    put_file("a.yaml", WALK_SCENARIO);
    const char *out = verify_with(1, &(takt_host){.on_tick = mind_the_path}).out;
    assert_has(out, "code path: tick 7: event: ");
    assert_has(out, " none, reference emit name=slow\n");
}

static takt_status mind_the_index(takt_world *world, void *user) {
    (void)user;
    takt_value builds;
    takt_status status = takt_get(world, "stats.index.builds", &builds);
    return status == TAKT_OK && takt_world_tick(world) == 45 ? takt_set(world, "host.n", takt_bool(builds.number > 0))
                                                             : status;
}

Test(verify, a_search_that_differs) {
    put_file("a.yaml", WALK_SCENARIO);
    assert_has(verify_with(1, &(takt_host){.fields = FIELDS, .on_tick = mind_the_index}).out,
               "tile search: tick 45: host.n: cells false, rectangles true\n");
}

/* A watcher belongs to the world that it was set on, so what it does is lost in an export. */
static void count_phases(takt_phase phase, void *user) {
    (void)user;
    block[0] = (unsigned char)(block[0] + (phase == TAKT_PHASE_VIEW));
}

static takt_status start_watching(takt_world *world, takt_value argument, void *user) {
    (void)argument;
    return takt_world_watch_phases(world, count_phases, user);
}

Test(verify, state_that_a_portable_snapshot_loses) {
    put_file("a.yaml", WALK_SCENARIO "script: [{ at: 0, do: watch }]\n");
    takt_host host = {
        .actions = (takt_host_action[]){{"watch", start_watching}, {0}}, .state = block, .state_size = sizeof block};
    assert_has(verify_with(1, &host).out,
               "portable snapshot: tick 1: byte 0 of the host's state: first 1, imported 0\n");
}

Test(verify, a_skip_that_leaves_something_else) {
    put_file("a.yaml", "ticks: 100\nactors: { cart: { body: { velocity: [60, 0] } } }\n"
                       "cutscenes: { intro: [{ wait: 1 }, { camera_move: { to: [$(actors.cart.x), 0] } }] }\n"
                       "script: [{ at: 10, do: { play_cutscene: intro } }]\n");
    assert_has(expect_takt(1, "verify a.yaml").out, "skipping intro: tick 10: camera.x: watched 69, skipped 10\n");
    edit_file("a.yaml", "ticks: 100", "ticks: 40");
    assert_has(expect_takt(1, "verify a.yaml").out, "tick 10: camera.x: latest skip 40, skipped 10\n");
}

Test(verify, a_skip_that_is_wrong_on_one_tick_alone) {
    put_file("a.yaml",
             "ticks: 70\ncutscenes: { c: [{ wait: 1 }, { call: [{ set: { vars.seen: $(vars.blip) } }] }] }\n"
             "script:\n  - { at: 0, do: { play_cutscene: c } }\n"
             "  - { at: 33, do: { set: { vars.blip: 1 } } }\n  - { at: 34, do: { set: { vars.blip: 0 } } }\n");
    assert_has(expect_takt(1, "verify a.yaml").out, "skipping c: tick 33: vars.seen: watched 0, skipped 1\n");
}

Test(verify, what_others_also_write_may_differ_after_a_skip) {
    put_file(
        "a.yaml",
        "ticks: 200\nworld: { gravity: [0, 100] }\ncamera: { follow: hero }\n"
        "actors: { hero: { body: {}, clips: { walk: [0, 1, 2] }, motion: { bob: { amplitude: 2, period: 1 } } },"
        " prop: {} }\n"
        "cutscenes:\n  a:\n"
        "    - call: [{ play: { actor: hero, clip: walk } }, { emit: ring }, { add: { vars.both: 1 } }]\n"
        "    - move: { actor: hero, to: [50, 0], seconds: 0.51 }\n"
        "    - call: { do: { spawn: { rock: { body: {} }, ~: { z: 3 } } }, seconds: 0.3 }\n"
        "    - until: { condition: { flags.open: true } }\n"
        "    - call: { seconds: 0.11, do: { spawn: { ~: { z: 4 } } } }\n"
        "  b: [{ call: [{ set: { vars.began: $(tick) } }] }, { move: { actor: prop, to: [9, 9], seconds: 0.2 } }]\n"
        "rules:\n  - { when: tick, do: { add: { vars.both: 1 } } }\n"
        "  - { when: { event: cutscene_complete, skipped: true }, do: { set: { flags.hasty: true } } }\n"
        "script:\n  - { at: 0, do: [{ play_cutscene: a }, { play_cutscene: b }] }\n"
        "  - { at: 60, do: [{ spawn: { ~: {} } }] }\n  - { at: 70, do: { set: { flags.open: true } } }\n");
    expect_takt(0, "verify a.yaml");
}
