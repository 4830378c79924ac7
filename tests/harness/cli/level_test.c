/* What the command makes of a level's classes and numbers, and of actors that lack a part. */
#include "harness/cli/call.h"

TestSuite(level_files, .init = enter_scratch, .fini = leave_scratch);

static void put_pond(void) {
    put_file("pond.tmx", "<map tilewidth='16' tileheight='16'><tileset firstgid='1'>"
                         "<tile id='0' class='deep water'/><tile id='1' type='reed'/><tile id='2' class='reed'/>"
                         "<tile id='3' class='solid'/><tile id='4' class='7'/></tileset>"
                         "<layer name='Ground' width='3' height='1'><data encoding='csv'>0,1,9</data></layer></map>");
}

Test(level_files, a_tiled_class_names_its_tile) {
    put_pond();
    put_file("a.yaml", "ticks: 30\nimport: pond.tmx\n"
                       "maps: { Ground: { collision: { deep_water: trigger } } }\n"
                       "actors: { a: { body: { size: 8, velocity: [60, 0] } } }\n"
                       "rules: [{ when: { event: tile_enter, tile: deep_water },"
                       " do: [{ set: { maps.Ground.tile.0.0: deep_water } }] }]\n"
                       "script: [{ at: 30, expect: { maps.Ground.tile.0.0: 1, maps.Ground.tile.2.0: 9 } }]\n");
    expect_takt(0, "run a.yaml --no-golden");
    const char *listing = expect_takt(0, "show pond.tmx").out;
    assert_has(listing, "filled 2, names.deep_water 1\n");
    assert_has(listing, "tile_classes.deep_water: tiles [1]\ntile_classes.reed: tiles [2, 3]\n");
}

Test(level_files, a_class_of_several_tiles_names_none) {
    put_pond();
    put_file("a.yaml", "ticks: 1\nimport: pond.tmx\nmaps: { Ground: { collision: { reed: solid } } }");
    assert_has(expect_takt(2, "run a.yaml --no-golden").err, "no tile or frame 'reed'");
}

/* Each # is `fraction`. */
static void put_with_fraction(const char *path, const char *text, const char *fraction) {
    FILE *file = fopen(path, "w");
    for (; *text; text++)
        if (*text == '#')
            fputs(fraction, file);
        else
            fputc(*text == '\'' ? '"' : *text, file);
    fclose(file);
}

Test(level_files, whole_numbers_in_json_may_have_a_point) {
    static const char *const files[][2] = {
        {"a.tmj", "{'type':'map','tilewidth':16#,'tileheight':16#,'tilesets':[{'firstgid':1#}],'layers':["
                  "{'type':'tilelayer','name':'g','width':2#,'height':1#,'data':[12#,2147483649#]},"
                  "{'type':'objectgroup','name':'o','objects':[{'id':3#,'x':4#}]}]}"},
        {"a.ldtk", "{'jsonVersion':'1.5.3','defs':{'layers':[]},'levels':[{'identifier':'L','layerInstances':["
                   "{'__identifier':'g','__type':'IntGrid','__gridSize':8#,'__cWid':2#,'__cHei':1#,"
                   "'intGridCsv':[1#,12#]}]}]}"}};
    for (size_t i = 0; i < TH_COUNT(files); i++) {
        const char *show = th_arena_format(&call_texts, "show %s", files[i][0]);
        put_with_fraction(files[i][0], files[i][1], "");
        const char *plain = expect_takt(0, show).out;
        assert_has(plain, "filled 2");
        put_with_fraction(files[i][0], files[i][1], ".0");
        cr_assert_str_eq(expect_takt(0, show).out, plain);
        edit_file(files[i][0], i ? "[1.0" : "[12.0", "[1.5");
        assert_has(expect_takt(2, show).err, "item 1 of");
    }
}

static bool warns_of_control(const char *scenario) {
    put_file("a.yaml", "ticks: 1\n%s", scenario);
    return strstr(expect_takt(0, "trace a.yaml").err, "warning: this control does nothing") != NULL;
}

Test(level_files, a_control_without_a_body_gets_a_warning) {
    cr_assert(warns_of_control("actors: { a: { control: { kind: top_down } } }"));
    cr_assert(warns_of_control("classes: { C: { control: { kind: platformer } } }\nactors: { a: { class: C } }"));
    cr_assert(warns_of_control("script: [{ at: 1, do: [{ spawn: { a: { control: { kind: top_down } } } }] }]"));
    cr_assert_not(warns_of_control("actors: { a: { control: { kind: none } } }"));
    cr_assert_not(warns_of_control("classes: { C: { control: { kind: top_down } } }\n"
                                   "actors: { a: { class: C, body: { size: 8 } } }"));
}
