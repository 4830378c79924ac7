/* Whole files of each editor, from tests/fixtures. */
#include "imports.h"

#define CAVE FIXTURES "tiled/cave.tmx"
#define TOWER FIXTURES "ldtk/tower.ldtk"

TestSuite(import_fixtures, .fini = forget_imports);

Test(import_fixtures, a_tiled_map_lists_its_layers_tiles_and_objects) {
    cr_assert_str_eq(
        listing_of(CAVE, false),
        "maps.Rock_face: width 3, height 2, tile_width 16, tile_height 16, x 101.25, y -14, visible false, filled 5, "
        "names.Light 5\n"
        "maps.Rock_face_2: width 3, height 2, tile_width 16, tile_height 16, x 0, y 0, z 1, filled 2, names.Light 5\n"
        "tiles.1: response solid\n"
        "tiles.2: response solid, shapes 1\n"
        "tiles.3: response one_way, shapes 1\n"
        "tiles.4: response solid\n"
        "tiles.5: response none, frames [5, 6], durations [0.1, 0.25], mode loop\n"
        "tile_classes.Light: tiles [5]\n"
        "actors.door_1: class Exit, x 110, y 10.001, width 16, height 32, vars.key \"lamp\", vars.lock_open false, "
        "vars.lock_pins 4, vars.route_0 1.5, vars.route_1 \"7\", vars.route_count 2, vars.sign_text \"Keep\\nout "
        "<!>\"\n"
        "actors.object_2: class Things, x 146, y 24, width 8, height 12\n"
        "actors.lamp: class Light, x 100, y 28, width 32, height 16, frames [5, 6], durations [0.1, 0.25], mode loop, "
        "vars.fuel 9, vars.lit true, vars.colour \"#ffffcc00\"\n"
        "actors.lamp_2: class Things, x 112, y 0, width 16, height 6, shapes 1\n");
}

Test(import_fixtures, gids_lose_their_flips_to_takts_bits) {
    const th_level_map *map = &import_file(CAVE, NULL)->maps[0];
    ASSERT_ROW(map, 1, 3 | TAKT_FLIP_Y, 4 | TAKT_FLIP_DIAGONAL, 108);
    ASSERT_ROW(map, 0, TAKT_NO_TILE, 1, 2 | TAKT_FLIP_X);
    assert_shapes(map->tiles[1].shapes, map->tiles[1].shape_count, "0,16 16,0 16,16");
    assert_shapes(map->tiles[2].shapes, map->tiles[2].shape_count, "0 0 16 4");
}

Test(import_fixtures, xml_and_json_twins_agree) {
    uint64_t digest = th_level_digest(import_file(CAVE, NULL));
    cr_assert_eq(th_level_digest(import_file(FIXTURES "tiled/cave.tmj", NULL)), digest);
    cr_assert_neq(th_level_digest(import_file(TOWER, NULL)), digest);
}

Test(import_fixtures, a_listing_in_json_is_one_flat_object) {
    const char *listing = listing_of(FIXTURES "tiled/parts/rock.tsj", true);
    assert_has(listing, "{\n  \"tiles.1.response\": \"solid\",\n  \"tiles.2.response\"");
    assert_has(
        listing,
        "\"tiles.5.durations\": [0.1, 0.25],\n  \"tiles.5.mode\": \"loop\",\n  \"tile_classes.Light.tiles\": [5]\n}\n");
}

Test(import_fixtures, an_ldtk_level_lies_at_its_world_position) {
    const th_level *level = import_file(TOWER, NULL);
    ASSERT_ROW(&level->maps[0], 0, 1, TAKT_NO_TILE, 2, 4, TAKT_NO_TILE, 1);
    ASSERT_ROW(&level->maps[1], 0, 0 | TAKT_FLIP_X | TAKT_FLIP_Y, TAKT_NO_TILE, TAKT_NO_TILE);
    ASSERT_ROW(&level->maps[1], 1, TAKT_NO_TILE, TAKT_NO_TILE, 5 | TAKT_FLIP_Y);
    assert_has(
        listing_of(TOWER, false),
        "levels.Hall: world Above, maps 2, actors 2\n"
        "levels.Hall.maps.Walls: width 6, height 1, tile_width 8, tile_height 8, x 160, y -320, filled 4, "
        "names.stone 1, names.moss 2\n"
        "levels.Hall.maps.Ivy: width 3, height 2, tile_width 16, tile_height 16, x 160, y -336, visible false, "
        "filled 2\n"
        "levels.Hall.maps.Ivy.notes: 0 \"tile 5 of the layer 'Ivy' is drawn off the grid, and collides in the nearest "
        "cell\"\n"
        "levels.Hall.actors.Guard: class Guard, x 179.5, y -306, width 11, height 20, vars.hp 2.5, vars.asleep true, "
        "vars.relief \"Guard_2\", vars.home \"far-away\", vars.round_0_cx 2, vars.round_0_cy 1, vars.round_count 1\n"
        "levels.Hall.actors.Guard_2: class Guard, x 161, y -318, width 16, height 16, radius 8\n"
        "levels.Hall_2: world Below, maps 1, actors 0\n");
}

Test(import_fixtures, an_ldtk_level_may_be_in_another_world_and_file) {
    const char *names[] = {"Hall_2", "Below/Hall"};
    for (size_t i = 0; i < TH_COUNT(names); i++) {
        const th_level_map *floor = &import_file(TOWER, names[i])->maps[0];
        ASSERT_ROW(floor, 0, TAKT_NO_TILE, 3 | TAKT_FLIP_X);
        cr_assert(floor->position.x == 0 && floor->position.y == 0, "a linear layout has no positions");
    }
    cr_assert_str_eq(refusal_of(TOWER, "Hal")->suggestion, "Hall");
    assert_has(refusal_of(CAVE, "Hall")->message, "has no levels");
}
