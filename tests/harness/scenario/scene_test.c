/* What maps, actors, classes, crowds, scenes and imports load as. */
#include "harness/scenario/fixture.h"

TestSuite(scenario_scenes, .init = enter_scratch, .fini = leave_scratch);

Test(scenario_scenes, maps_take_cells_from_each_source) {
    assert_passes(
        "ticks: 0\n"
        "sheets: { s: { names: { grass: 0, 水: 7 } } }\n"
        "maps:\n"
        "  a: { sheet: s, rows: [\"#.3\", \"≈~.\"], legend: { ≈: 水, \"~\": grass }, first_cell: [-1, 0] }\n"
        "  b: { sheet: s, tiles: [[水, null, \"2\"]], tile_size: [32, 24] }\n"
        "  c: { size: [3, 2], fill: 4 }\n"
        "  d: { size: 8, generate: { kind: blocks, block_density: 1, tile: 5 } }\n"
        "always:\n"
        "  { maps.a.tile.-1.0: 1, maps.a.tile.0.0: null, maps.a.tile.1.0: 3, maps.a.tile.-1.1: 7, maps.a.tile.0.1: 0,\n"
        "    maps.b.tile.0.0: 水, maps.b.tile.2.0: 2, maps.b.bounds.1.0: [32, 0, 32, 24], maps.c.filled: 6,\n"
        "    maps.d.filled: 64, maps.d.tile.7.7: 5 }\n");
}

Test(scenario_scenes, a_tile_beats_a_range_and_a_range_beats_all) {
    assert_passes(
        "ticks: 0\n"
        "maps:\n"
        "  m:\n"
        "    size: 2\n"
        "    collision: { 5: none, 4..6: trigger, all: solid, 9: { layer: 2 } }\n"
        "    overrides: [{ cell: [1, 0], collision: one_way }]\n"
        "always:\n"
        "  { maps.m.collision.4: trigger, maps.m.collision.5: none, maps.m.collision.6: trigger, maps.m.collision.7: "
        "inherit,\n"
        "    maps.m.collision.all: solid, maps.m.collision.9: { layer: 2 }, maps.m.override.1.0: one_way }\n");
}

Test(scenario_scenes, classes_are_defaults_at_every_depth) {
    assert_passes(
        "ticks: 0\n"
        "classes:\n"
        "  Mob:\n"
        "    body: { kind: static, mass: 2 }\n"
        "    vars: { hp: 3, name: \"007\" }\n"
        "    clips: { walk: { frames: [4, 5], durations: [1, 2] } }\n"
        "    play: walk\n"
        "actors:\n"
        "  plain: { class: Mob }\n"
        "  own: { class: Mob, body: { size: 4 }, vars: { hp: 9 }, clips: { walk: { fps: 2 } } }\n"
        "  ghost: { class: Mob, body: null }\n"
        "crowds: { mobs: { count: 2, class: Mob } }\n"
        "script: [{ at: 0, do: [{ spawn: { late: { class: Mob, position: [$(actors.own.vars.hp), 0] } } }] }]\n"
        "always:\n"
        "  { actors.plain.width: 16, actors.plain.frame: 4, actors.own.kind: static, actors.own.mass: 2, "
        "actors.own.width: 4,\n"
        "    actors.own.vars.name: \"007\", actors.own.clips.walk: { frames: [4, 5], fps: 2 }, actors.ghost.kind: "
        "none,\n"
        "    actors.mobs_1.vars.hp: 3, actors.late.alive: true, actors.late.x: 9, actors.late.mass: 2 }\n");
}

Test(scenario_scenes, a_scene_keeps_the_camera_unless_it_has_one) {
    assert_passes(
        "ticks: 0\n"
        "camera: { position: [5, 6], zoom: 2 }\n"
        "scenes: { bare: , lit: { camera: { size: 90 } } }\n"
        "script:\n"
        "  - { at: 0, do: { enter_scene: bare }, expect: { scene: bare, camera.x: 5, camera.zoom: 2 } }\n"
        "  - { at: 0, do: { enter_scene: lit }, expect: { camera.x: 0, camera.zoom: 1, camera.height: 90 } }\n");
}

Test(scenario_scenes, every_action_compiles_to_its_operation) {
    assert_passes("ticks: 16\n"
                  "sheets: { s: { names: { on: 6, off: 7 } } }\n"
                  "maps: { m: { sheet: s, size: 2 }, gone: { size: 1 } }\n"
                  "actors: { a: { sheet: s, clips: { c: [on, off] } } }\n"
                  "cutscenes: { c: { steps: [{ move: { map: m, to: [3, 4], seconds: 9 } }, { set_flag: done }], "
                  "pauses: world, except: a } }\n"
                  "script:\n"
                  "  - at: 0\n"
                  "    do:\n"
                  "      - fill: { map: m, tile: on }\n"
                  "      - animate_tile: { map: m, tile: on, frames: [off, on], fps: 4 }\n"
                  "      - destroy_map: gone\n"
                  "      - play: { actor: a, clip: c }\n"
                  "      - set_clip_frames: { actor: a, clip: c, frames: [off, on] }\n"
                  "      - show_step: { actor: a, step: 1 }\n"
                  "      - attach_motion: { actor: a, motion: { bob: { amplitude: 2, period: 1 } } }\n"
                  "      - spawn: { ~: { z: 5 } }\n"
                  "      - play_cutscene: c\n"
                  "      - skip_cutscene\n"
                  "    expect: { maps.m.frame.1.1: off, maps.gone.alive: false, actors.a.frame: on, maps.m.y: 4, "
                  "flags.done: true }\n"
                  "  - { at: 15, expect: { actors.a.pose.y: 2, maps.m.frame.0.0: on } }\n"
                  "  - { at: 16, do: [{ detach_motion: a }, { resume: a }], expect: { actors.a.pose.y: 0, "
                  "actors.a.playing: true } }\n");
}

Test(scenario_scenes, an_entry_and_a_class_add_to_an_import) {
    write_file("level.tmx",
               "<map orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>\n"
               "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='4' columns='4'>\n"
               "<tile id='0' type='trigger'/>\n"
               "<tile id='1'><objectgroup><object id='1' x='0' y='8' width='16' height='8'/></objectgroup></tile>\n"
               "</tileset>\n"
               "<layer name='Ground' width='4' height='1'><data encoding='csv'>1,2,3,0</data></layer>\n"
               "<objectgroup name='Things'>\n"
               "<object id='1' name='box' type='Crate' x='1' y='2' width='30' height='20'>\n"
               "<properties><property name='hp' type='int' value='4'/></properties></object>\n"
               "<object id='2' name='small' type='Crate' x='100' y='2' width='30' height='20'/>\n"
               "</objectgroup></map>\n");
    assert_passes("ticks: 0\n"
                  "import: level.tmx\n"
                  "maps: { Ground: { z: 7, collision: { 2: { layer: 2 } } } }\n"
                  "classes: { Crate: { body: { kind: static }, vars: { hp: 1 } } }\n"
                  "actors: { small: { position: [50, 60], body: { size: 5 } } }\n"
                  "always:\n"
                  "  { maps.Ground.z: 7, maps.Ground.filled: 3, maps.Ground.collision.1: trigger,\n"
                  "    maps.Ground.collision.2: { layer: 2, shapes: [{ box: [0, 8, 16, 8] }] },\n"
                  "    actors.box.y: 2, actors.box.width: 30, actors.box.vars.hp: 4,\n"
                  "    actors.small.x: 50, actors.small.height: 5, actors.small.vars.hp: 1 }\n");
    assert_refused("ticks: 9\n"
                   "import: level.tmx\n"
                   "maps: { Gruond: { z: 1 } }\n",
                   3, "no imported layer", "Ground");
}

Test(scenario_scenes, clips_override_those_of_a_sheet_file_key_by_key) {
    write_file(
        "sheet.json",
        "{\"frames\": [{\"filename\": \"a\", \"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}, \"duration\": 100},\n"
        "            {\"filename\": \"b\", \"frame\": {\"x\": 8, \"y\": 0, \"w\": 8, \"h\": 8}, \"duration\": 300}],\n"
        " \"meta\": {\"frameTags\": [{\"name\": \"back\", \"from\": 0, \"to\": 1, \"direction\": \"reverse\"}]}}\n");
    assert_passes("ticks: 1\n"
                  "sheets: { s: { file: sheet.json } }\n"
                  "actors:\n"
                  "  slow: { sheet: s, play: back }\n"
                  "  fast: { sheet: s, play: back, clips: { back: { fps: 60 } } }\n"
                  "script: [{ at: 1, expect: { actors.slow.frame: 1, actors.fast.frame: 0 } }]\n");
}

Test(scenario_scenes, a_spawn_without_a_name_gets_a_free_one) {
    assert_passes("ticks: 1\n"
                  "script:\n"
                  "  - { at: [0, 1], do: { spawn: { ~: { z: $(tick) } } } }\n"
                  "  - { at: 1, expect: { actors.actor_0.z: 0, actors.actor_1.z: 1 } }\n");
}

Test(scenario_scenes, an_actors_own_size_replaces_its_classs_circle) {
    assert_passes("ticks: 0\n"
                  "classes: { Ball: { body: { radius: 5 } } }\n"
                  "actors: { ball: { class: Ball }, box: { class: Ball, body: { size: 4 } } }\n"
                  "always: { actors.ball.width: 10, actors.box.width: 4, actors.box.radius: 0 }\n");
}

/* Chance all but never finds a gap of the body's own size. Each case has one, wherever the search begins. */
Test(scenario_scenes, a_crowd_finds_the_only_gap_that_it_fits) {
    static const struct {
        const char *body, *collision, *more_maps;
        int x, y;
    } cases[] = {{"size: 32", "1: solid", "", 144, 16},
                 {"radius: 16", "1: solid", "", 144, 16},
                 {"size: [48, 16]", "1: solid, 2: trigger", "", 272, 48},
                 {"size: 32, offset: [3, 5]", "1: solid, 2: trigger", "", 141, 11},
                 {"size: [16, 48]", "1: solid",
                  ", lid: { size: 1, fill: 1, tile_size: [40, 8], collision: { 1: solid } }", 64, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases * 8; i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "ticks: 0\nseed: %zu\n"
                 "maps: { m: { collision: { %s }, rows: ['.###.###############',\n"
                 "                                       '.###.##.#..#####.###',\n"
                 "                                       '.###.####..####.####',\n"
                 "                                       '######..#########.2.'] }%s }\n"
                 "crowds: { c: { count: 2, map: m, body: { %s } } }\n"
                 "always: { actors.c_0.x: %d, actors.c_1.y: %d }\n",
                 i % 8, cases[i / 8].collision, cases[i / 8].more_maps, cases[i / 8].body, cases[i / 8].x,
                 cases[i / 8].y);
        assert_passes(text);
    }
}
