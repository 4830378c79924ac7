/* Where the shapes of Tiled's objects and tiles end up, and what is said about those that change. */
#include "base/text.h"
#include "imports.h"
#include <math.h>
#include <stdlib.h>

#define TILESET(attributes, parts, shapes)                                                                             \
    "<tileset firstgid='1' " attributes ">" parts "<tile id='0'><objectgroup>" shapes "</objectgroup></tile></"        \
    "tileset>"
#define CORNER_BOX "<object x='0' y='0' width='4' height='2'/>"
#define TILE_OBJECT(tileset, object)                                                                                   \
    TILED_MAP("",                                                                                                      \
              TILESET("tilewidth='16' tileheight='8' " tileset, "", CORNER_BOX) "<objectgroup><object x='100' "        \
                                                                                "y='100' " object "/></objectgroup>")
#define ISOMETRIC(content) "<map orientation='isometric' tilewidth='64' tileheight='32'>" content "</map>"

TestSuite(import_shapes, .init = enter_scratch, .fini = end_imports);

static const th_level_object *object_of(const char *map) { return import_text("a.tmx", map)->objects; }
static const th_level_map *layer_of(const char *map) { return import_text("a.tmx", map)->maps; }

Test(import_shapes, exact_outlines_need_no_caveat) {
    const char *const cases[][2] = {
        {TILED_OBJECTS("<object x='5' y='6'><point/></object>"), "5 6: 0 0 0 0"},
        {TILED_OBJECTS("<object x='5' y='6' width='8' height='2' rotation='90'/>"), "5 6: -2 0 2 8"},
        {TILED_OBJECTS("<object x='5' y='6' width='8' height='2' rotation='-540'/>"), "5 6: -8 -2 8 2"},
        {TILED_OBJECTS("<object width='10' height='10'><ellipse/></object>"), "0 0: 0 0 10 10; r 5"},
        {TILED_OBJECTS("<object width='10' height='10' rotation='90'><capsule/></object>"), "0 0: -10 0 10 10; r 5"},
        {TILED_OBJECTS("<object x='9'><polygon points='0,0 -2,0 -4,0 -4,3 0,3 0,3 0,0'/></object>"), "5 0: 0 0 4 3"},
        {TILE_OBJECT("", "gid='1'"), "100 92: 0 0 4 2"},
        {TILE_OBJECT("", "gid='2'"), "100 92: 0 0 16 8"},
        {TILE_OBJECT("", "gid='1' width='32' height='24'"), "100 76: 0 0 8 6"},
        {TILE_OBJECT("", "gid='3221225473'"), "100 92: 12 6 4 2"},
        {TILE_OBJECT("", "gid='536870913'"), "100 92: 0 -8 2 4"},
        {TILE_OBJECT("", "gid='1' rotation='90'"), "108 100: -2 0 2 4"},
        {TILE_OBJECT("objectalignment='topright'", "gid='1'"), "84 100: 0 0 4 2"},
        {TILE_OBJECT("fillmode='preserve-aspect-fit'", "gid='1' width='32' height='32'"), "100 68: 0 8 8 4"},
        {ISOMETRIC("<objectgroup offsetx='32' offsety='16'><object x='1' y='2' width='3' height='4'/></objectgroup>"),
         "33 2: 0 0 3 4"}};
    assert_outline(object_of(TILED_MAP(
                       "", TILESET("", "", "<object/><object x='3'/>") "<objectgroup><object gid='1'/></objectgroup>")),
                   "0 -16: 0 0 16 16");
    for (size_t i = 0; i < TH_COUNT(cases); i++) {
        const th_level_object *object = object_of(cases[i][0]);
        assert_outline(object, cases[i][1]);
        cr_assert(!object->caveat.text && !object->dynamic_caveat.text);
    }
}

Test(import_shapes, a_turned_box_is_exact_unless_its_body_is_dynamic) {
    const th_level_object *object = object_of(TILED_OBJECTS("<object width='10' height='4' rotation='30'/>"));
    assert_outline(object, "0 0: -2 0 10.66 8.464; 2,0 10.66,5 8.66,8.464 0,3.464");
    cr_assert_eq(object->rotation, 524);
    cr_assert_null(object->caveat.text);
    assert_has(object->dynamic_caveat.text, "'object_1' is neither an upright box nor a circle");
}

Test(import_shapes, turning_agrees_with_the_c_library) {
    takt_random random = {3};
    for (int round = 0; round < 50; round++) {
        int degrees = (int)takt_random_below(&random, 1440) - 720, size = 1 + (int)takt_random_below(&random, 5000);
        char *map = th_format(TILE_OBJECT("", "gid='2' width='1' height='%d' rotation='%d'"), size, degrees);
        const th_level_object *object = object_of(map);
        cr_assert_float_eq(object->position.x, 1000 * (100 + size * sin(degrees * M_PI / 180)), 1);
        cr_assert_float_eq(object->position.y, 1000 * (100 - size * cos(degrees * M_PI / 180)), 1);
        free(map);
    }
}

Test(import_shapes, what_the_core_lacks_is_replaced_with_a_caveat) {
    const th_level_object *object = object_of(TILED_OBJECTS("<object><polyline points='0,0 8,0 8,-5'/></object>"));
    assert_outline(object, "0 -5: 0 0 9 6; 0 5 8 1; 8 0 1 5");
    assert_has(object->caveat.text, "strip");
    object = object_of(TILED_OBJECTS("<object width='8'/>"));
    assert_outline(object, "0 0: 0 0 8 1");
    assert_has(object->dynamic_caveat.text, "strip");
    object = object_of(TILED_OBJECTS("<object><polygon points='0,0 8,6 8,0 0,8'/></object>"));
    assert_outline(object, "0 0: 0 0 8 8; 0,0 8,0 8,6 0,8");
    assert_has(object->caveat.text, "convex hull");
    object = object_of(TILED_OBJECTS("<object width='20' height='10'><ellipse/></object>"));
    cr_assert(object->box.width == 20000 && object->box.height == 10000 && object->shapes->point_count == 32);
    assert_has(object->caveat.text, "ellipse");
    object = object_of(TILED_OBJECTS("<object width='10' height='30'><capsule/></object>"));
    cr_assert(object->box.width == 10000 && object->box.height == 30000 && object->shapes->point_count == 34);
    assert_has(object->caveat.text, "capsule");
}

Test(import_shapes, too_many_points_become_a_box) {
    th_text map = {0};
    th_put(&map, "<map tilewidth='1' tileheight='1'><objectgroup><object><polyline points='");
    for (int x = 0; x <= 1025; x++) {
        th_put_integer(&map, x);
        th_put(&map, x % 2 ? ",1 " : ",0 ");
    }
    th_put(&map, "'/></object></objectgroup></map>");
    const th_level_object *object = object_of(th_text_string(&map));
    assert_outline(object, "0 0: 0 0 1025 2");
    assert_has(object->caveat.text, "limit of 4096 points");
    free(map.items);
}

Test(import_shapes, the_core_accepts_whatever_is_scribbled) {
    takt_random random = {5};
    takt_world_def def = takt_default_world();
    takt_world *world = NULL;
    cr_assert_eq(takt_world_create(&def, &world), TAKT_OK);
    th_text map = {0};
    th_put(&map, "<map tilewidth='1' tileheight='1'><objectgroup>");
    for (int i = 0; i < 2000; i++) {
        th_put(&map, i % 3 ? "<object><poly" : "<object rotation='33'><poly");
        th_put(&map, i % 5 ? "gon points='" : "line points='");
        for (uint32_t points = takt_random_below(&random, 8); points; points--) {
            th_put_number(&map, takt_random_below(&random, 4));
            th_put(&map, ",");
            th_put_integer(&map, takt_random_below(&random, 4));
            th_put(&map, " ");
        }
        th_put(&map, "'/></object>");
    }
    th_put(&map, "</objectgroup></map>");
    const th_level *level = import_text("a.tmx", th_text_string(&map));
    for (const th_level_object *object = level->objects; object < level->objects + level->object_count; object++) {
        cr_assert_eq(object->box.width > 0, object->box.height > 0, "%s", object->name);
        cr_assert(!object->shape_count || takt_shapes_make(world, object->shapes, object->shape_count), "%s",
                  object->name);
    }
    takt_world_destroy(world);
    free(map.items);
}

#define TALL TILESET("tilewidth='16' tileheight='48'", "<tileoffset x='0' y='2'/>", CORNER_BOX)

Test(import_shapes, a_tall_tile_stands_on_its_cell) {
    const th_level_map *map = layer_of(TILED_MAP("", TALL TILED_ROW("2", "1,2147483649")));
    assert_shapes(map->tiles->shapes, map->tiles->shape_count, "0 -30 4 2");
    cr_assert_eq(map->caveat_count, 0, "from left to right, the image and the cell flip alike");
    assert_has(layer_of(TILED_MAP("", TALL TILED_ROW("1", "1073741825")))->caveats->caveat.text, "is flipped");
    map = layer_of(TILED_MAP("", TILESET("tilewidth='32' tileheight='32' tilerendersize='grid'", "", CORNER_BOX)
                                     TILED_ROW("1", "3758096385")));
    assert_shapes(map->tiles->shapes, map->tiles->shape_count, "0 0 2 1");
    cr_assert_eq(map->caveat_count, 0);
}

Test(import_shapes, only_a_layer_that_has_a_tile_has_its_caveat) {
    const th_level_map *maps =
        layer_of(TILED_MAP("", TILESET("", "", "<object width='16' height='16'><ellipse/></object>")
                                   TILED_ROW("2", "0,2") TILED_ROW("1", "1")));
    cr_assert(maps[0].caveat_count == 0 && maps[1].caveat_count == 1 && maps[1].caveats->tile == 1);
    maps =
        layer_of(TILED_MAP("", TILESET("", "", "<object type='trigger' width='1' height='1'/>") TILED_ROW("1", "1")));
    assert_has(maps->caveats->caveat.text, "another response");
    cr_assert_eq(
        layer_of(TILED_MAP("", TILESET("", "", "<object><point/></object>") TILED_ROW("1", "1")))->listed_tile_count,
        0);
}

Test(import_shapes, an_isometric_map_is_a_grid_of_squares) {
    const th_level_map *map = layer_of(ISOMETRIC(
        TILESET("tilewidth='64' tileheight='64'", "", "<object y='48'><polygon points='0,0 32,-16 32,16'/></object>")
            TILED_ROW("1", "1")));
    cr_assert(map->tile_size.x == 32000 && map->tile_size.y == 32000 && !map->no_collision.text);
    assert_shapes(map->tiles->shapes, map->tiles->shape_count, "0,32 0,0 32,32");
    map = layer_of(
        ISOMETRIC(TILESET("tilewidth='64' tileheight='64'", "<grid orientation='isometric' width='64' height='32'/>",
                          "<object x='8' y='4' width='16' height='20'/>") TILED_ROW("1", "1")));
    assert_shapes(map->tiles->shapes, map->tiles->shape_count, "8 4 16 20");
}

Test(import_shapes, other_orientations_load_and_warn_of_tiles_that_would_collide) {
    const th_level *level = import_text("a.tmx", TILED_MAP("orientation='hexagonal' hexsidelength='8' staggeraxis='x'",
                                                           TALL TILED_ROW("1", "268435458")));
    ASSERT_ROW(level->maps, 0, 2 | TAKT_FLIP_HEX_TURN);
    cr_assert(level->maps->tile_size.x == 12000 && level->warning_count == 0);
    assert_has(level->maps->no_collision.text, "hexagonal");
    level = import_text("a.tmx", TILED_MAP("orientation='oblique' skewx='4'", TALL TILED_ROW("1", "1")));
    cr_assert(level->maps->tiles->response == TAKT_RESPONSE_NONE && level->warning_count == 1);
    assert_has(level->warnings->text, "oblique; its tile 1 would");
    cr_assert_null(layer_of(TILED_MAP("orientation='oblique'", TILED_ROW("1", "1")))->no_collision.text);
}
