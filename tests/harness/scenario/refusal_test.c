/* Bad scenarios are refused at load, with their line and what was probably meant. */
#include "harness/scenario/fixture.h"

TestSuite(scenario_refusals, .init = enter_scratch, .fini = leave_scratch);

Test(scenario_refusals, keys_and_values) {
    assert_refused("ticks: 9\n"
                   "actor: {}\n",
                   2, "unknown key 'actor'", "actors");
    assert_refused("ticks: 9\n"
                   "actors: { a: { colour: red } }\n",
                   2, "it takes class, position", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { alpha: 2 } }\n",
                   2, "from 0 to 1", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { body: { mass: } } }\n",
                   2, "found nothing", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { position: 5 } }\n",
                   2, "[x, y]", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { body: { kind: statc } } }\n",
                   2, "kinematic or static", "static");
    assert_refused("ticks: 9\n"
                   "actors: { a.b: {} }\n",
                   2, "no dot", NULL);
    assert_refused("ticks: 9\n"
                   "seed: 1.5\n",
                   2, "whole number", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { control: { speed: 1 } } }\n",
                   2, "needs the key 'kind'", NULL);
    assert_refused("ticks: 9\n"
                   "scenes: { main: {} }\n",
                   2, "'main'", NULL);
    assert_refused("ticks: 9\n"
                   "classes: { A: { class: B } }\n",
                   2, "has no class", NULL);
}

Test(scenario_refusals, maps) {
    assert_refused("ticks: 9\n"
                   "maps: { m: {} }\n",
                   2, "needs tiles, rows or size", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { rows: [\".\"], size: 1 } }\n",
                   2, "cannot also have", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { fill: 1 } }\n",
                   2, "also needs", NULL);
    assert_refused("ticks: 9\n"
                   "maps:\n"
                   "  m:\n"
                   "    rows:\n"
                   "      - \"..\"\n"
                   "      - \".\"\n",
                   6, "differ in length", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { rows: [\".é\"] } }\n",
                   2, "'é'", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { rows: [] } }\n",
                   2, "at least 1", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { size: 40000 } }\n",
                   2, "past the limit", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { size: 1, collision: { 9..4: solid } } }\n",
                   2, "backward", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { size: 1, collision: { 0..99999999: solid } } }\n",
                   2, "limit", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { tiles: [[grass]] } }\n",
                   2, "no sheet", NULL);
    assert_refused("ticks: 9\n"
                   "sheets: { s: { frames: 2, names: { grass: 0 } } }\n"
                   "maps: { m: { sheet: s, rows: [\"2\"] } }\n",
                   3, "frames are 0 to 1", NULL);
    assert_refused("ticks: 9\n"
                   "sheets: { s: { frames: 2, names: { grass: 0 } } }\n"
                   "maps: { m: { sheet: s, size: 1, fill: gras } }\n",
                   3, "no tile", "grass");
    assert_refused("ticks: 9\n"
                   "maps: { m: { size: 1, collision: { 1: { shapes: [{ box: [0, 0, 0, 0] }] } } } }\n",
                   2, "area", NULL);
}

Test(scenario_refusals, clips) {
    assert_refused("ticks: 9\n"
                   "actors: { a: { clips: { c: { fps: 1 } } } }\n",
                   2, "'frames'", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { clips: { c: { frames: [1, 2], durations: [1] } } } }\n",
                   2, "2 frames but 1", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { clips: { c: { frames: [1], durations: [1], fps: 1 } } } }\n",
                   2, "not both", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: { clips: { walk: [1] }, play: wlak } }\n",
                   2, "no clip", "walk");
}

Test(scenario_refusals, paths) {
    assert_refused("ticks: 9\n"
                   "actors: { a: {} }\n"
                   "script: [{ at: 0, expect: { actors.a.widht: 1 } }]\n",
                   3, "unknown path", "actors.a.width");
    assert_refused("ticks: 9\n"
                   "actors: { a: {} }\n"
                   "script: [{ at: 0, expect: { actors.a.body.vx: 1 } }]\n",
                   3, "unknown path", "actors.a.vx");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [{ set: { tick: 1 } }] }]\n",
                   2, "not written", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [{ set: { vars.a: $(stats.fx) } }] }]\n",
                   2, "must not steer", NULL);
    assert_refused("ticks: 9\n"
                   "rules: [{ when: tick, if: { stats.fx: 0 } }]\n",
                   2, "must not steer", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [{ destroy: $actor }] }]\n",
                   2, "only in a rule", NULL);
    assert_refused("ticks: 9\n"
                   "rules: [{ when: tick, do: [{ destroy: $actor }] }]\n",
                   2, "only if", NULL);
    assert_refused("ticks: 9\n"
                   "rules: [{ when: world_edge, do: [{ destroy: $other }] }]\n",
                   2, "has no other", NULL);
    assert_refused("ticks: 9\n"
                   "rules: [{ when: world_edge, do: [{ destroy: $actr }] }]\n",
                   2, "none of", "$actor");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect: { tick: { mni: 1 } } }]\n",
                   2, "unknown key", "min");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect: { tick: { min: 2, max: 1 } } }]\n",
                   2, "min is above max", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect: { scene: { min: 1 } } }]\n",
                   2, "no number", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [{ add: { flags.a: 1 } }] }]\n",
                   2, "no number", NULL);
}

Test(scenario_refusals, scripts) {
    assert_refused("ticks: 9\nrules: [{ when: { event: world_edge, actor: } }]", 2, "expected a name", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [clear_xf] }]\n",
                   2, "unknown key", "clear_fx");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [destroy] }]\n",
                   2, "needs a value", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [{ emit: a, destroy: b }] }]\n",
                   2, "one key", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: tile_entre }] }]\n",
                   2, "expected", "tile_enter");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: emit, cell: [0, 0] }] }]\n",
                   2, "has no cell", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: tick }] }]\n",
                   2, "rules only", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: [5, 10] }]\n",
                   2, "never reached", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: [5, 4] }]\n",
                   2, "backward", NULL);
    assert_refused("ticks: 9\n"
                   "inputs: { 10: [] }\n",
                   2, "never reached", NULL);
    assert_refused("ticks: 9\n"
                   "rules: [{ when: tick, else: [] }]\n",
                   2, "needs 'if'", NULL);
    assert_refused("ticks: 9\n"
                   "cutscenes: { c: [{ move: { to: [0, 0] } }] }\n",
                   2, "'actor' or 'map'", NULL);
}

Test(scenario_refusals, names) {
    assert_refused("ticks: 9\n"
                   "actors: { hero: {} }\n"
                   "script: [{ at: 0, do: [{ destroy: hreo }] }]\n",
                   3, "unknown actor", "hero");
    assert_refused("ticks: 9\n"
                   "crowds: { bees: { count: 3 } }\n"
                   "script: [{ at: 0, expect: { actors.bees_3.x: 0 } }]\n",
                   3, "the crowd has 3", NULL);
    assert_refused("ticks: 9\n"
                   "crowds: { bees: { count: 3 } }\n"
                   "script: [{ at: 0, expect: { actors.bee_2.x: 0 } }]\n",
                   3, "unknown actor", "bees_2");
    assert_refused("ticks: 9\n"
                   "vars: { coins: 0 }\n"
                   "script: [{ at: 0, do: [{ set: { vars.b: $(vars.coin) } }] }]\n",
                   3, "unknown variable", "coins");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect: { maps.m.x: 0 } }]\n",
                   2, "unknown map", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [{ enter_scene: mian }] }]\n",
                   2, "unknown scene", "main");
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, do: [{ play_cutscene: c }] }]\n",
                   2, "unknown cutscene", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: emit, name: died, count: 1 }] }]\n",
                   2, "nothing emits", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: press, button: fire }] }]\n",
                   2, "unknown button", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: clip_loop, clip: c }] }]\n",
                   2, "unknown clip", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: world_edge, actor: { class: Mob } }] }]\n",
                   2, "unknown class", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect_events: [{ event: tile_enter, tile: lava }] }]\n",
                   2, "unknown tile", NULL);
    assert_refused("ticks: 9\n"
                   "script: [{ at: 0, expect: { host.score: 0 } }]\n",
                   2, "unknown host field", NULL);
    assert_refused("ticks: 9\n"
                   "actors: { a: {} }\n"
                   "script: [{ at: 0, expect: { actors.a.vars.hp: 0 } }]\n",
                   3, "unknown actor variable", NULL);
    assert_refused("ticks: 9\n"
                   "camera: { follow: nobody }\n",
                   2, "unknown actor", NULL);
    assert_refused("ticks: 9\n"
                   "cutscenes: { c: [{ camera_move: { to: [0, 0], ease: linaer } }] }\n",
                   2, "unknown ease", "linear");
    assert_refused("ticks: 9\n"
                   "sheets: { s: { frames: 2, names: { grass: 0 } } }\n"
                   "maps: { m: { sheet: s, size: 1 } }\n"
                   "script: [{ at: 0, expect: { maps.m.tile.0.0: gras } }]\n",
                   4, "no tile", "grass");
    assert_refused("ticks: 9\n"
                   "sheets: { s: { frames: 2, names: { grass: 0 } } }\n"
                   "maps: { m: { sheet: s, size: 1 } }\n"
                   "script: [{ at: 0, do: [{ fill: { map: m, tile: 2 } }] }]\n",
                   4, "frames are 0 to 1", NULL);
}

Test(scenario_refusals, near_misses_of_open_names) {
    assert_refused("ticks: 9\n"
                   "actors: { a: { body: {}, control: { kind: top_down } } }\n"
                   "inputs: { 0: [rigth] }\n",
                   3, "nothing reads it", "right");
    assert_refused("ticks: 9\n"
                   "classes: { Guard: {} }\n"
                   "actors: { a: { class: Gaurd } }\n",
                   3, "not listed", "Guard");
    assert_passes("ticks: 0\n"
                  "classes: { Cat: {} }\n"
                  "actors: { a: { class: Bat } }\n"
                  "rules: [{ when: { event: press, button: p1.fire } }]\n"
                  "inputs: { 0: [p2.fire, pause] }\n");
}

Test(scenario_refusals, what_fails_in_the_first_scene) {
    assert_refused("ticks: 9\n"
                   "maps: { m: { rows: [\"#\"], collision: { 1: solid } } }\n"
                   "crowds: { c: { count: 1, map: m, body: {} } }\n",
                   3, "fits nowhere", NULL);
    assert_refused("ticks: 9\n"
                   "actors:\n"
                   "  a:\n"
                   "    body:\n"
                   "      shapes: [{ box: [0, 0, 1, 1] }]\n",
                   5, "dynamic body", NULL);
    assert_refused("ticks: 9\n"
                   "maps: { m: { size: 1, overrides: [{ cell: [1, 0], collision: solid }] } }\n",
                   2, "outside the map", NULL);
}
