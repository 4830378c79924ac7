/* Paths as text, and the conditions that read them. */
#include "support/scripted.h"
#include <string.h>

TestSuite(paths, .init = open_world, .fini = close_world);

static takt_status split(const char *text, takt_path_parts *parts) {
    return takt_path_split((takt_span){text, strlen(text)}, parts);
}

static bool spells(takt_span span, const char *text) {
    return span.length == strlen(text) && strncmp(span.start, text, span.length) == 0;
}

Test(paths, a_text_splits_into_its_parts) {
    takt_path_parts parts;
    ASSERT_OK(split("maps.$(vars.map).tile.-3.$(actors.a.vars.row)", &parts));
    cr_assert(parts.field == TAKT_FIELD_MAP_TILE && spells(parts.owner, "$(vars.map)"));
    cr_assert(spells(parts.key, "-3") && spells(parts.row, "$(actors.a.vars.row)"));
    ASSERT_OK(split("input.p2.left", &parts));
    cr_assert(parts.field == TAKT_FIELD_INPUT && spells(parts.key, "p2.left"));
    ASSERT_OK(split("maps.m.collision.all", &parts));
    cr_assert_eq(parts.field, TAKT_FIELD_MAP_COLLISION_ALL);
    ASSERT_OK(split("actors.勇者 (1).vars.здоровье", &parts));
    cr_assert(parts.field == TAKT_FIELD_ACTOR_VAR && spells(parts.owner, "勇者 (1)"));
    const char *const bad[] = {"",
                               "ticks",
                               "actors.a",
                               "actors..x",
                               "actors.a.x.",
                               "vars.a.b",
                               "vars.$nobody",
                               "vars.$(vars.a",
                               "input.a.",
                               "maps.m.tile.1",
                               "maps.m.tile.1.two",
                               "maps.m.tile.0.99999999999"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        cr_assert_eq(split(bad[i], &parts), TAKT_ERR_NO_PATH, "%s", bad[i]);
}

Test(paths, every_field_resolves_from_the_text_that_it_is_spelt_as) {
    takt_actor actor = add_actor("walker_12", NULL);
    takt_map map = add_map("ground", 2, 2);
    for (takt_field field = 0; field < TAKT_FIELD_LIMIT; field++) {
        takt_field_info info = takt_field_describe(field);
        if (!info.path) continue;
        takt_path path = takt_world_path(field), found;
        if (info.owner == TAKT_OWNER_MAP) path.map = map;
        if (info.owner == TAKT_OWNER_ACTOR) path.actor = actor;
        if (info.key == TAKT_KEY_NAME) path.name = takt_name_make(the_world, "12");
        if (info.key == TAKT_KEY_TILE) path.tile = 3;
        if (info.key == TAKT_KEY_CELL) path.cell = (takt_cell){-105, 7};
        if ((info.flags & TAKT_IS_KEYED_BY_ACTOR) == TAKT_IS_KEYED_BY_ACTOR) path.subject = actor;
        char text[80];
        cr_assert_eq(takt_path_text(the_world, path, text, sizeof text), takt_path_text(the_world, path, NULL, 0));
        ASSERT_OK(takt_resolve(the_world, text, &found));
        cr_assert(found.field == field && found.actor.serial == path.actor.serial, "%s", text);
        cr_assert(found.cell.x == path.cell.x && (info.key != TAKT_KEY_CELL || found.cell.y == 7), "%s", text);
    }
}

Test(paths, a_text_is_cut_as_snprintf_cuts_it) {
    const char *whole = "actors.walker_12.pose.x";
    takt_path path = takt_actor_path(add_actor("walker_12", NULL), TAKT_FIELD_POSE_X);
    for (size_t size = 1; size < 30; size++) {
        char text[32];
        memset(text, '#', sizeof text);
        cr_assert_eq(takt_path_text(the_world, path, text, size), strlen(whole));
        cr_assert(strlen(text) == (size <= strlen(whole) ? size - 1 : strlen(whole)) && text[size] == '#');
        cr_assert_eq(strncmp(text, whole, strlen(text)), 0);
    }
}

Test(paths, a_path_may_stand_inside_another) {
    add_map("ground", 4, 4);
    add_actor("mob_1", NULL);
    set_text("vars.who", "mob_1");
    set_whole("actors.$(vars.who).vars.row", 2);
    set_text("maps.ground.tile.1.$(actors.$(vars.who).vars.row)", "lava");
    cr_assert_eq(whole_at("maps.ground.tile.1.2"), 3);
    cr_assert_eq(whole_at("$(maps.ground.tile.1.2)"), 3);
    cr_assert_eq(value_at("actors.$(vars.unset).x").type, TAKT_NULL);
    cr_assert_eq(value_at("maps.ground.tile.$(actors.nobody.x).0").type, TAKT_NULL);
    ASSERT_STATUS(takt_set(the_world, "maps.ground.tile.$(vars.who)", takt_null()), TAKT_ERR_TYPE);
    ASSERT_STATUS(takt_set(the_world, "maps.ground.collision.mud", takt_null()), TAKT_ERR_NO_TILE);
    ASSERT_STATUS(takt_set(the_world, "actors.$actor.x", takt_integer(1)), TAKT_ERR_NO_PATH);
    ASSERT_STATUS(takt_set(the_world, "actors.nobody.x", takt_integer(1)), TAKT_ERR_NO_ACTOR);
}

Test(paths, a_compiled_path_finds_whoever_has_the_name_now) {
    takt_expr x = path_expr("actors.hero.x");
    takt_path path;
    takt_actor_destroy(the_world, add_actor("hero", NULL));
    ASSERT_OK(takt_script_resolve(the_world, x, &path));
    cr_assert_eq(path.actor.serial, 0);
    takt_actor second = add_actor("hero", NULL);
    ASSERT_OK(takt_script_resolve(the_world, x, &path));
    cr_assert_eq(path.actor.serial, second.serial);
}

static bool holds(takt_expr test) {
    bool result;
    ASSERT_OK(takt_script_test(the_world, test, &result));
    return result;
}

Test(paths, conditions_compare_values_ranges_and_names) {
    add_map("ground", 2, 1);
    set_whole("maps.ground.tile.0.0", 2);
    set_text("maps.ground.override.0.0", "solid");
    takt_expr tile = path_expr("maps.ground.tile.0.0"), empty = path_expr("maps.ground.tile.1.0");
    takt_expr yes = EXPR(EQUALS, tile, text_expr("water")), no = EXPR(EQUALS, empty, whole_expr(0));
    cr_assert(holds(yes) && !holds(no) && holds(EXPR(NOT, no)) && holds(BARE_EXPR(ALL)));
    cr_assert(holds(EXPR(ALL, yes, yes)) && !holds(EXPR(ALL, no, yes)) && !holds(EXPR(ALL, yes, no)));
    cr_assert(holds(EXPR(EQUALS, empty, value_expr(takt_null()))));
    cr_assert(holds(EXPR(EQUALS, path_expr("maps.ground.override.0.0"), text_expr("solid"))));
    cr_assert(holds(EXPR(EQUALS, path_expr("maps.ground.override.1.0"), text_expr("inherit"))));
    cr_assert(holds(EXPR(WITHIN, tile, whole_expr(2), whole_expr(2))) && holds(EXPR(WITHIN, tile, text_expr("wall"))));
    cr_assert(!holds(EXPR(WITHIN, tile, whole_expr(3))) && !holds(EXPR(WITHIN, tile, 0, whole_expr(1))));
    cr_assert(!holds(EXPR(WITHIN, empty, whole_expr(-5))) && !holds(EXPR(WITHIN, tile, empty)));
    cr_assert(!holds(EXPR(EQUALS, EXPR(LIST, tile), EXPR(LIST, tile, tile))));
    cr_assert(holds(EXPR(EQUALS, EXPR(LIST, tile, empty), EXPR(LIST, whole_expr(2), empty))));
    takt_expr misspelt = EXPR(EQUALS, tile, text_expr("watr"));
    ASSERT_STATUS(takt_script_test(the_world, EXPR(NOT, misspelt), &(bool){false}), TAKT_ERR_NO_TILE);
    cr_assert_eq(takt_script_fault(the_world), misspelt);
}

Test(paths, looking_leaves_the_tick_sealed_and_takes_no_memory) {
    add_actor("hero", NULL);
    takt_expr test = EXPR(EQUALS, path_expr("vars.fresh"), EXPR(LIST, path_expr("actors.hero.x")));
    uint64_t before = sealed_checksum(), after;
    size_t memory = 0;
    for (int i = 0; i < 500; i++) {
        if (i == 1) memory = takt_world_memory(the_world);
        holds(test);
        value_at("actors.hero.vars.new");
    }
    ASSERT_OK(takt_world_checksum(the_world, &after));
    cr_assert(before == after && takt_world_memory(the_world) == memory);
}
