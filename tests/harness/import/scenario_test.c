/* How a scenario's classes and entries meet what it imports. */
#include "harness/scenario/fixture.h"
#include <string.h>

TestSuite(import_scenarios, .init = enter_scratch, .fini = leave_scratch);

/* Tile 1 is an ellipse, 2 a slope and 3 one-way. The slope is flipped, so it falls to the right. */
static void write_level(void) {
    write_file("level.tmx",
               "<map tilewidth='16' tileheight='16'><tileset firstgid='1'>"
               "<tile id='0'><objectgroup><object width='16' height='8'><ellipse/></object></objectgroup></tile>"
               "<tile id='1'><objectgroup><object><polygon points='0,16 16,0 16,16'/></object></objectgroup></tile>"
               "<tile id='2' class='one_way'><animation><frame tileid='2' duration='50'/>"
               "<frame tileid='8' duration='50'/></animation></tile></tileset>"
               "<layer name='Ground' width='3' height='1'><data encoding='csv'>2147483650,1,3</data></layer>"
               "<objectgroup name='Things'><object name='path' y='99'><polyline points='0,0 9,9'/></object>"
               "<object name='ramp' x='100' y='0'><polygon points='0,0 -16,16 0,16'/></object>"
               "<object name='ball' x='200' width='10' height='10'><ellipse/></object>"
               "<object name='torch' gid='3' x='300' y='16'/></objectgroup></map>");
}

static void assert_warns(const char *text, const char *words) {
    th_scenario *scenario = load_scenario(text);
    const th_scenario_info *info = th_scenario_describe(scenario);
    cr_assert_eq(info->warning_count, words ? 1 : 0, "%zu warnings for %s", info->warning_count, text);
    cr_assert(!words || strstr(info->warnings->message, words));
    th_scenario_free(scenario);
}

#define LEVEL "ticks: 60\nimport: level.tmx\n"
#define SMOOTH LEVEL "maps: { Ground: { collision: { 1: none } } }\n"

Test(import_scenarios, a_caveat_is_printed_only_where_it_bears_on_collision) {
    write_level();
    assert_warns(LEVEL, "tile 1 of the layer 'Ground' has an ellipse");
    assert_warns(SMOOTH, NULL);
    assert_warns(LEVEL "maps: { Ground: { collision: { all: none } } }", NULL);
    assert_warns(LEVEL "maps: { Ground: { collision: { 1: { shapes: [{ box: [0, 0, 4, 4] }] } } } }", NULL);
    assert_warns(SMOOTH "actors: { path: { body: { kind: static } } }", "has a line");
    assert_warns(SMOOTH "actors: { path: { body: { size: 4 } }, ball: { body: {} } }", NULL);
    assert_warns(SMOOTH "actors: { ramp: { body: { kind: static } } }", NULL);
    assert_warns(SMOOTH "actors: { ramp: { body: {} } }", "as a dynamic body");
}

Test(import_scenarios, all_overrides_the_editors_responses_and_keeps_its_shapes) {
    write_level();
    assert_passes(
        LEVEL "maps: { Ground: { collision: { all: trigger } } }\n"
              "always:\n"
              "  maps.Ground.collision.2: { response: trigger, shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }] }\n"
              "  maps.Ground.collision.3: trigger\n");
    assert_passes(LEVEL "maps: { Ground: { collision: { all: { layer: 2 } } } }\n"
                        "always: { maps.Ground.collision.3: { response: one_way, layer: 2 } }\n");
}

#define SLOPE "shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }]"
#define SET_SLOPE(tick, policy, result)                                                                                \
    "  - { at: " #tick ", do: [{ set: { maps.Ground.collision.2: " policy                                              \
    " } }], expect: { maps.Ground.collision.2: " result " } }\n"

Test(import_scenarios, a_tile_keeps_its_shapes_through_the_policies_that_actions_set) {
    write_level();
    /* clang-format off */
    assert_passes(LEVEL "script:\n"
                  SET_SLOPE(1, "trigger", "{ response: trigger, " SLOPE " }")
                  SET_SLOPE(2, "none", "none")
                  SET_SLOPE(3, "inherit", "inherit")
                  SET_SLOPE(4, "{ layer: 2 }", "{ layer: 2, " SLOPE " }")
                  SET_SLOPE(5, "{ shapes: [{ box: [0, 0, 4, 4] }] }", "{ shapes: [{ box: [0, 0, 4, 4] }] }"));
    assert_passes(LEVEL "maps: { Ground: { collision: { all: none } } }\nscript:\n"
                  SET_SLOPE(1, "solid", "{ " SLOPE " }"));
    assert_refused("ticks: 1\nmaps: { Ground: { size: 1 } }\nscript:\n"
                   SET_SLOPE(1, "{ shapes: [] }", "solid"), 4, "keeps its shapes", NULL);
    /* clang-format on */
}

Test(import_scenarios, bodies_land_on_flipped_tiles_and_on_polygons) {
    write_level();
    assert_passes(SMOOTH "world: { gravity: [0, 600] }\n"
                         "classes: { Drop: { body: { size: 2 } } }\n"
                         "actors:\n"
                         "  ramp: { body: { kind: static } }\n"
                         "  ball: { body: { gravity_scale: 0 } }\n"
                         "  a: { class: Drop, position: [4, -20] }\n"
                         "  b: { class: Drop, position: [86, -20] }\n"
                         "script:\n"
                         "  - { at: 3, expect: { maps.Ground.frame.2.0: 9, actors.torch.frame: 9 } }\n"
                         "  - { at: 60, expect: { actors.a.y: 2, actors.b.y: 10, actors.ball.radius: 5 } }\n");
}

Test(import_scenarios, a_hexagonal_map_refuses_to_collide) {
    write_file("level.tmx", "<map orientation='hexagonal' tilewidth='16' tileheight='16'>"
                            "<layer name='Ground' width='1' height='1'><data><tile gid='1'/></data></layer></map>");
    assert_warns(LEVEL, NULL);
    assert_refused(LEVEL "maps: { Ground: { collision: { 1: solid } } }", 3, "its map is hexagonal", NULL);
}

Test(import_scenarios, far_chunks_keep_their_cells_and_collide) {
    write_file("level.tmx", "<map tilewidth='16' tileheight='16' infinite='1'><layer name='g'><data encoding='csv'>"
                            "<chunk x='-9000' y='20000' width='2' height='1'>0,2147483651</chunk>"
                            "<chunk x='20000' y='-9000' width='1' height='2'>4,5</chunk></data></layer></map>");
    assert_passes(LEVEL "maps: { g: { collision: { all: solid } } }\n"
                        "actors: { a: { position: [319950, -143984], body: { velocity: [100, 0] } } }\n"
                        "always: { maps.g.filled: 3, maps.g.tile.-8999.20000: 3, maps.g.flip.-8999.20000: 1 }\n"
                        "script: [{ at: 60, expect: { actors.a.x: 319984, maps.g.tile.20000.-8999: 5 } }]\n");
}

#define LDTK_LEVEL(name, value)                                                                                        \
    "{\"identifier\":\"" name "\",\"layerInstances\":[{\"__type\":\"IntGrid\",\"__identifier\":\"g\","                 \
    "\"__gridSize\":8,\"__cWid\":1,\"__cHei\":1,\"intGridCsv\":[" value "]}]}"

Test(import_scenarios, scenes_share_a_project_and_may_repeat_a_level) {
    write_file("p.ldtk", "{\"defs\":{},\"levels\":[" LDTK_LEVEL("One", "1") "," LDTK_LEVEL("Two", "2") "]}");
    assert_passes(
        "ticks: 2\nimport: p.ldtk\n"
        "scenes: { b: { import: { file: p.ldtk, level: Two } }, c: { import: { file: p.ldtk, level: One } } }\n"
        "script: [{ at: 0, expect: { maps.g.tile.0.0: 1 } },\n"
        "         { at: 1, do: { enter_scene: b }, expect: { maps.g.tile.0.0: 2 } },\n"
        "         { at: 2, do: { enter_scene: c }, expect: { maps.g.tile.0.0: 1 } }]\n");
    assert_refused("ticks: 0\nimport: p.ldtk\nscenes: { b: { import: { file: p.ldtk, level: Twoo } } }\n", 0,
                   "no level 'Twoo'", "Two");
}
