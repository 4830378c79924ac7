/* Placing a crowd in a map that is nearly all wall. */
#include "core/scene/stage.h"
#include "world/world.h"

TestSuite(scatter, .init = open_world, .fini = close_world);

enum { WIDTH = 330, HEIGHT = 400, GAP = 2, MEMBERS = 40 };

/* Gaps at the map's corners and across the borders of chunks. One more is made by overrides. */
static const takt_cell gaps[] = {{0, 64}, {63, 127}, {WIDTH - GAP, 190}, {WIDTH - GAP, HEIGHT - GAP}};
static const takt_cell overridden = {200, 260};

static bool read_walls(int32_t y, int32_t *tiles, void *kinds) {
    for (int32_t x = 0; x < WIDTH; x++) tiles[x] = (x + y) % *(int32_t *)kinds;
    return true;
}

/* With two kinds of wall no chunk is uniform, so none is passed over. */
static takt_map make_rock(int32_t kinds) {
    takt_map_def def = takt_default_map();
    def.cells = (takt_matrix){WIDTH, HEIGHT, .read_row = read_walls, .user = &kinds};
    takt_map map = takt_map_create(the_world, "rock", &def);
    takt_policy_def solid = takt_default_policy(), open = solid;
    open.response = TAKT_TRIGGER;
    ASSERT_OK(takt_map_set_policy(the_world, map, TAKT_ALL_TILES, &solid));
    for (int32_t i = 0; i < GAP * GAP; i++) {
        int32_t x = i % GAP, y = i / GAP;
        for (size_t k = 0; k < COUNT_OF(gaps); k++)
            ASSERT_OK(takt_map_set(the_world, map, (takt_cell){gaps[k].x + x, gaps[k].y + y}, TAKT_NO_TILE));
        ASSERT_OK(takt_map_set_override(the_world, map, (takt_cell){overridden.x + x, overridden.y + y}, &open));
    }
    return map;
}

static void scatter_in_rock(int32_t kinds, takt_num radius, int64_t places[MEMBERS][2]) {
    takt_map map = make_rock(kinds);
    takt_actor actor = takt_actor_create(the_world, "a", (takt_vec){0});
    takt_body_def body = takt_default_body();
    body.size = takt_vec_units(16 * GAP, 16 * GAP);
    body.radius = radius;
    ASSERT_OK(takt_body_attach(the_world, actor, &body));
    takt_random random = {3};
    for (int i = 0; i < MEMBERS; i++) {
        ASSERT_OK(tk_world_scatter(the_world, actor, map, &random));
        places[i][0] = amount_at("actors.a.x");
        places[i][1] = amount_at("actors.a.y");
    }
    ASSERT_OK(takt_actor_destroy(the_world, actor));
    ASSERT_OK(takt_map_destroy(the_world, map));
    step_world(2);
}

Test(scatter, passing_over_chunks_of_wall_misses_no_gap) {
    for (takt_num radius = 0; radius <= 16 * TAKT_ONE; radius += 16 * TAKT_ONE) {
        int64_t quick[MEMBERS][2], plain[MEMBERS][2];
        scatter_in_rock(1, radius, quick);
        scatter_in_rock(2, radius, plain);
        cr_assert_arr_eq(quick, plain, sizeof quick);
    }
}
