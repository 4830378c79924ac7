/* Paths that are worked out from a map's geometry, and how `add` saturates each type of field. */
#include "core/scene/stage.h"

TestSuite(computed, .init = open_world, .fini = close_world);

static bool is_pair(takt_value pair, int32_t x, int32_t y) {
    return pair.type == TAKT_LIST && pair.count == 2 && pair.items[0].number == takt_units(x) &&
           pair.items[1].number == takt_units(y);
}

Test(computed, an_actor_is_in_the_cell_at_its_centre) {
    add_map("m", 3, 2);
    takt_actor hero = add_walker("hero", 12, 11);
    cr_assert(is_pair(value_at("maps.m.cell_of.hero"), 1, 0));
    ASSERT_OK(takt_body_detach(the_world, hero));
    cr_assert(is_pair(value_at("maps.m.cell_of.hero"), 0, 0));
    set_whole("actors.hero.x", 48);
    cr_assert_eq(value_at("maps.m.cell_of.hero").type, TAKT_NULL);
    cr_assert_eq(value_at("maps.m.cell_of.nobody").type, TAKT_NULL);
}

Test(computed, a_corner_cell_has_two_neighbours) {
    add_map("m", 3, 2);
    takt_value cells = value_at("maps.m.neighbors.2.0");
    cr_assert(cells.count == 2 && is_pair(cells.items[0], 2, 1) && is_pair(cells.items[1], 1, 0));
}

Test(computed, adding_saturates_whole_numbers_at_their_range) {
    takt_actor hero = add_walker("hero", 0, 0);
    takt_path layer = takt_actor_path(hero, TAKT_FIELD_LAYER), tile;
    ASSERT_OK(takt_add(the_world, layer, INT64_MAX));
    cr_assert_eq(whole_at("actors.hero.layer"), UINT32_MAX);
    ASSERT_OK(takt_add(the_world, layer, INT64_MIN));
    cr_assert_eq(whole_at("actors.hero.layer"), 0);
    add_map("m", 1, 1);
    set_whole("maps.m.tile.0.0", 2);
    ASSERT_OK(takt_resolve(the_world, "maps.m.tile.0.0", &tile));
    ASSERT_OK(takt_add(the_world, tile, -5000));
    cr_assert_eq(whole_at("maps.m.tile.0.0"), 0, "a tile stops at the first, short of empty");
}

Test(computed, a_map_is_stored_as_its_name) {
    ASSERT_OK(takt_set(the_world, "vars.where", (takt_value){TAKT_MAP, .map = add_map("cellar", 1, 1)}));
    cr_assert_str_eq(text_at("vars.where"), "cellar");
}
