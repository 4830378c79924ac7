/* The rectangle index: how it merges, and which chunks an edit drops. */
#include "stage.h"

static takt_world *world;
static takt_map map;

/* 40 by 20 cells of tile 2, a trigger, and in each of the first two chunks a body that is made to look every tick. */
static void open_indexed_world(void) {
    takt_world_def def = takt_default_world();
    takt_map_def cells = takt_default_map();
    takt_policy_def trigger = {TAKT_TRIGGER, 1, UINT32_MAX, 0};
    takt_body_def body = takt_default_body();
    def.tile_search = TAKT_SEARCH_RECTANGLES;
    def.simd = TAKT_SIMD_REFERENCE;
    ASSERT_OK(takt_world_create(&def, &world));
    cells.cells = (takt_matrix){40, 20, .fill = 2};
    map = takt_map_create(world, "m", &cells);
    ASSERT_OK(takt_map_set_policy(world, map, 2, &trigger));
    for (int32_t x = 100; x <= 400; x += 300)
        ASSERT_OK(takt_body_attach(world, takt_actor_create(world, NULL, takt_vec_units(x, 100)), &body));
    ASSERT_OK(takt_world_step(world));
}

static void close_indexed_world(void) { takt_world_destroy(world); }

TestSuite(collision_rectangles, .init = open_indexed_world, .fini = close_indexed_world);

static void expect_index(int64_t chunks, int64_t regions, int64_t cells, int64_t builds) {
    const int64_t expected[] = {chunks, regions, cells, builds};
    for (int i = 0; i < 4; i++) {
        takt_field field = (takt_field)(TAKT_FIELD_STATS_INDEX_CHUNKS + i);
        cr_assert_eq(number_at(world, takt_world_path(field)), expected[i] * TAKT_ONE, "%s",
                     takt_field_describe(field).path);
    }
}

Test(collision_rectangles, a_cell_drops_its_chunk_alone) {
    expect_index(2, 2, 512, 2);
    ASSERT_OK(takt_map_set(world, map, (takt_cell){35, 5}, TAKT_NO_TILE));
    expect_index(2, 2, 512, 2);
    ASSERT_OK(takt_map_set(world, map, (takt_cell){5, 5}, TAKT_NO_TILE));
    expect_index(1, 1, 256, 2);
    ASSERT_OK(takt_world_step(world));
    expect_index(2, 5, 511, 3);
}

Test(collision_rectangles, a_policy_drops_the_chunks_that_hold_its_tile_and_a_fill_all) {
    takt_policy_def solid = takt_default_policy();
    ASSERT_OK(takt_map_set(world, map, (takt_cell){16, 0}, 3));
    ASSERT_OK(takt_world_step(world));
    expect_index(2, 3, 511, 3);
    ASSERT_OK(takt_map_set_policy(world, map, 3, &solid));
    expect_index(1, 1, 256, 3);
    ASSERT_OK(takt_world_step(world));
    expect_index(2, 4, 512, 4);
    ASSERT_OK(takt_map_fill(world, map, 2));
    expect_index(0, 0, 0, 4);
}

Test(collision_rectangles, moving_a_map_keeps_its_chunks_and_ending_it_drops_them) {
    ASSERT_OK(takt_add(world, takt_map_path(map, TAKT_FIELD_MAP_X), 1));
    ASSERT_OK(takt_world_step(world));
    expect_index(2, 2, 512, 2);
    ASSERT_OK(takt_map_destroy(world, map));
    expect_index(0, 0, 0, 2);
}

typedef struct region_list {
    takt_region items[16];
    size_t count;
} region_list;

static void keep_region(const takt_region *region, void *user) {
    region_list *list = user;
    cr_assert_lt(list->count, COUNT_OF(list->items));
    list->items[list->count++] = *region;
}

Test(collision_rectangles, regions_grow_downward_only_under_the_same_run) {
    enum { N = TAKT_NO_TILE };
    static const int32_t tiles[] = {1, 1, N, 2, 1, 3, N, 2, 1, 1, 1, N};
    static const int32_t expected[][4] = {{-2, 7, 2, 2}, {1, 7, 1, 2}, {-2, 9, 3, 1}};
    takt_map_def def = takt_default_map();
    takt_policy_def solid = takt_default_policy(), trigger = {TAKT_TRIGGER, 1, 1, 0};
    region_list found = {.count = 0};
    def.cells = (takt_matrix){4, 3, .tiles = tiles};
    def.first_cell = (takt_cell){-2, 7};
    takt_map small = takt_map_create(world, "small", &def);
    ASSERT_OK(takt_map_set_policy(world, small, TAKT_ALL_TILES, &solid));
    ASSERT_OK(takt_map_set_policy(world, small, 2, &trigger));
    ASSERT_OK(takt_map_regions(world, small, keep_region, &found));
    cr_assert_eq(found.count, COUNT_OF(expected));
    for (size_t i = 0; i < found.count; i++) {
        const takt_region *one = &found.items[i];
        const int32_t numbers[] = {one->first.x, one->first.y, one->columns, one->rows};
        cr_assert_arr_eq(numbers, expected[i], sizeof numbers);
        cr_assert_eq(one->policy, takt_policy_make(world, i == 1 ? &trigger : &solid));
    }
}

Test(collision_rectangles, regions_end_at_chunks_and_leave_the_index_alone) {
    region_list found = {.count = 0};
    ASSERT_OK(takt_map_regions(world, map, keep_region, &found));
    cr_assert_eq(found.count, 6);
    cr_assert(found.items[5].first.x == 32 && found.items[5].columns == 8 && found.items[5].rows == 4);
    expect_index(2, 2, 512, 2);
    cr_assert_eq(takt_map_regions(world, map, NULL, NULL), TAKT_ERR_ARGUMENT);
    cr_assert_eq(takt_map_regions(world, (takt_map){0}, keep_region, NULL), TAKT_ERR_NO_MAP);
}
