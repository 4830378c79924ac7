/* Old, untidy, missing and hostile files. */
#include "base/text.h"
#include "imports.h"
#include <stdlib.h>
#include <sys/stat.h>

TestSuite(import_files, .init = enter_scratch, .fini = end_imports);

Test(import_files, old_json_keeps_tiles_and_properties_in_records) {
    write_source("old.json",
                 "{'orientation':'orthogonal','tilewidth':8,'tileheight':8,'tilesets':[{'firstgid':5,"
                 "'tileproperties':{'2':{'collides':'true'}},'tiles':{'1':{'type':'trigger'},'3':{"
                 "'animation':[{'tileid':0,'duration':50},{'tileid':1,'duration':0},{'tileid':2,"
                 "'duration':9}]}}}],'layers':[{'type':'tilelayer','x':2,'width':1,'height':1,'data':[7]},"
                 "{'type':'objectgroup','name':'L','objects':[{'x':1e1,'properties':{'hp':3,'big':1e30}}]}]}");
    cr_assert_str_eq(listing_of("old.json", false),
                     "maps.layer: width 1, height 1, tile_width 8, tile_height 8, x 16, y 0, filled 1\n"
                     "tiles.6: response trigger\ntiles.7: response solid\n"
                     "tiles.8: response none, frames [5, 6], durations [0.05, 0.001], mode once\n"
                     "actors.object_1: class L, x 10, y 0, vars.hp 3, vars.big \"1e30\"\n");
}

Test(import_files, names_keep_letters_of_any_script_and_stay_apart) {
    const th_level *level = import_text(
        "a.tmx", TILED_OBJECTS("<object name='a'/><object name='a_2'/><object name='a'/><object name='a_2'/>"
                               "<object name='$дверь—扉 é-1'/>"));
    const char *const names[] = {"a", "a_2", "a_3", "a_2_2", "_дверь_扉_é-1"};
    for (size_t i = 0; i < TH_COUNT(names); i++) cr_assert_str_eq(level->objects[i].name, names[i]);
}

Test(import_files, windows_habits_give_the_clean_result) {
    cr_assert_eq(mkdir("my sets", 0700), 0);
    write_source("my sets/A.TSJ", "\xEF\xBB\xBF{'type':'tileset',\r\n'tiles':[{'id':0,'type':'solid'}]}\r\n");
    const char *text = "<!DOCTYPE map SYSTEM 'map.dtd'>" TILED_MAP(
        "", "<tileset firstgid='1' source='my sets\\A.TSJ'/>\r\n" TILED_ROW("1", "1"));
    const th_level *level = import_text("A.TMX", text);
    cr_assert_eq(level->maps->tiles->response, TAKT_SOLID);
    uint64_t digest = th_level_digest(level);

    FILE *wide = fopen("wide.tmx", "wb");
    fputs("\xFF\xFE", wide);
    for (; *text; text++) fwrite((char[]){*text, 0}, 1, 2, wide);
    fclose(wide);
    cr_assert_eq(th_level_digest(import_file("wide.tmx", NULL)), digest);
    assert_import_refused("wide.json", "\xFF\xFE{", 1, "saved as UTF-8");
}

static void assert_referred(const char *path, const char *text, const char *faulty, int line) {
    write_source(path, text);
    const th_problem *problem = refusal_of(path, NULL);
    cr_assert_str_eq(problem->file, faulty);
    while (problem->referrer) problem = problem->referrer;
    cr_assert_str_eq(problem->file, path);
    cr_assert_eq(problem->line, line);
}

Test(import_files, a_missing_or_broken_file_is_named_with_the_place_that_refers_to_it) {
    assert_referred("a.tmx", TILED_MAP("", "<tileset source='gone.tsx'/>"), "gone.tsx", 2);
    assert_referred("a.tmj",
                    "{'type':'map','note':'{\\'{','tilewidth':1,'tileheight':1,'layers':[{'objects':[\n{},\n"
                    "{'template':'gone.tx'}]}]}",
                    "gone.tx", 3);
    assert_referred("a.ldtk", "{'defs':{},'levels':[\n{'identifier':'A','externalRelPath':'A.ldtkl'}]}", "A.ldtkl", 2);
    assert_referred("a.world", "{'maps':[\n{'fileName':'gone.tmx'}]}", "gone.tmx", 2);
    write_source("bad.tsx", "<tileset><tile id='x'/></tileset>");
    assert_referred("a.tmx", TILED_MAP("", "<tileset source='bad.tsx'/>"), "bad.tsx", 2);
    assert_referred("a.tmx", TILED_OBJECTS("<object template='bad.tsx'/>"), "bad.tsx", 2);
    assert_referred("a.tmx", TILED_MAP("", "<tileset source='.'/>"), ".", 2);
}

Test(import_files, files_that_lead_back_to_themselves_come_to_an_end) {
    write_source("self.tx", "<template><object template='self.tx'/></template>");
    assert_referred("a.tmx", TILED_OBJECTS("<object template='self.tx'/>"), "self.tx", 2);
    write_source("self.tsx", "<tileset source='self.tsx'/>");
    assert_referred("a.tmx", TILED_MAP("", "<tileset source='self.tsx'/>"), "self.tsx", 2);
    write_source("tile.tx",
                 "<template><tileset firstgid='1' source='set.tsx'/><object gid='1' width='2' height='2'/></template>");
    write_source("set.tsx",
                 "<tileset><tile id='0'><objectgroup><object template='tile.tx'/></objectgroup></tile></tileset>");
    assert_outline(import_text("a.tmx", TILED_OBJECTS("<object template='tile.tx'/>"))->objects, "0 -2: 0 0 0.25 0.25");
}

Test(import_files, a_world_places_its_maps) {
    write_source("east.tmx", TILED_MAP("", TILED_ROW("1", "0")));
    write_source("a.world",
                 "{'type':'world','maps':[{'fileName':'gone.tmx'},{'fileName':'./east.tmx','x':320,'y':-8}]}");
    const th_level_map *map = import_file("a.world", "east")->maps;
    cr_assert(map->position.x == 320000 && map->position.y == -8000);
}

Test(import_files, bad_input_is_refused_with_its_cause) {
    assert_import_refused("a.tmx", "<map>\n<layer></map>", 2, "broken XML: mismatched tag");
    assert_import_refused("a.tmx", "", 1, "broken XML");
    assert_import_refused("a.tmj", "{\n'type':'map',}", 2, "broken JSON");
    assert_import_refused("a.tmj", "{'type':'map',\n'type':'map'}", 2, "duplicate");
    assert_import_refused("a.json", "[]", 1, "must hold a JSON object");
    assert_import_refused("a.json", "{}", 1, "no kind that takt knows");
    assert_import_refused("a.png", "", 0, "none of them");
    assert_import_refused("a.ldtk", "{'defs':{},'levels':[]}", 1, "no levels");
    assert_import_refused("a.tmx", "<map/>", 1, "'tilewidth' is missing");
    assert_import_refused("a.tmx", TILED_MAP("orientation='isometrik'", ""), 1, "not 'isometrik'");
    assert_import_refused("a.tmx", TILED_OBJECTS("<object x='1,5'/>"), 2, "'x' must be a number from");
    assert_import_refused("a.tmx", TILED_OBJECTS("<object x='900000' width='900000'/>"), 2, "outside the world");
    assert_import_refused("a.tmx", TILED_OBJECTS("<object gid='4'/>"), 2, "in no tileset");
    assert_import_refused("a.tmx", "<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", 1, "declares entities");
}

static void assert_too_much(const char *path, const char *start, const char *step, int count, const char *close,
                            const char *end, const char *words) {
    th_text text = {0};
    th_put(&text, start);
    for (int i = 0; i < count; i++) th_put(&text, step);
    for (int i = 0; i < count; i++) th_put(&text, close);
    th_put(&text, end);
    assert_import_refused(path, th_text_string(&text), 1, words);
    free(text.items);
}

Test(import_files, input_past_a_limit_is_refused) {
    assert_too_much("a.tmx", "<map>", "<group>", 300, "</group>", "</map>", "nesting is deeper");
    assert_too_much("a.tmx", "<map>", "<unknown>", 300, "</unknown>", "</map>", "nesting is deeper");
    assert_too_much("a.tmj", "{'a':", "[", 300, "]", "}", "nesting is deeper");
    assert_too_much("a.tmx", "<map tilewidth='1' tileheight='1' infinite='1'>", "<layer/>", 4097, "", "</map>",
                    "4096 tile layers");
    assert_too_much("a.tmx", "<map tilewidth='1' tileheight='1'><layer name='", "x", 5000, "", "'/></map>",
                    "a name is longer");
}
