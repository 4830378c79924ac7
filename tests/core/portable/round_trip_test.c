/* An imported world is the exported one, and has its future. */
#include "core/portable/sample.h"
#include <stdlib.h>

Test(portable, a_world_saved_at_any_tick_goes_on_the_same) {
    int32_t counter = 0, own_counter = -1;
    uint64_t checksums[SAMPLE_TICKS];
    saved_file files[SAMPLE_TICKS];
    takt_world *original = load_sample(&counter), *copy;
    for (int tick = 0; tick < SAMPLE_TICKS; tick++) {
        files[tick] = export_world(original);
        checksums[tick] = checksum_of(original);
        ASSERT_OK(takt_world_step(original));
    }
    takt_world_def def = sample_def(&own_counter);
    for (int start = 0; start < SAMPLE_TICKS; start++) {
        def.simd = (takt_simd)(start % 4);
        ASSERT_OK(takt_world_import(&def, files[start].bytes, files[start].size, &copy));
        cr_assert(own_counter == start && takt_world_tick(copy) == start);
        for (int tick = start; tick < SAMPLE_TICKS; tick++) {
            cr_assert_eq(checksum_of(copy), checksums[tick], "saved at %d, differs at %d", start, tick);
            ASSERT_OK(takt_world_step(copy));
        }
        takt_world_destroy(copy);
        free(files[start].bytes);
    }
}

static takt_world *copy_of_the_world(size_t most_bytes) {
    takt_world *copy;
    saved_file file = export_world(the_world);
    cr_assert_leq(file.size, most_bytes, "%zu bytes", file.size);
    ASSERT_OK(takt_world_import(NULL, file.bytes, file.size, &copy));
    cr_assert_eq(checksum_of(copy), checksum_of(the_world));
    free(file.bytes);
    return copy;
}

TestSuite(portable_size, .init = open_world, .fini = close_world);

typedef struct noise {
    takt_random random;
    uint32_t tiles;
} noise;

enum { WIDTH = 197, HEIGHT = 130 };

static bool read_noise(int32_t y, int32_t *tiles, void *user) {
    noise *source = user;
    (void)y;
    for (int x = 0; x < WIDTH; x++) tiles[x] = (int32_t)takt_random_below(&source->random, source->tiles) * 3 - 1;
    return true;
}

Test(portable_size, cells_take_the_bits_that_their_variety_needs) {
    for (uint32_t bits = 1; bits <= 13; bits += 2) {
        noise source = {{bits}, 1U << bits};
        takt_map_def def = takt_default_map();
        def.cells = (takt_matrix){WIDTH, HEIGHT, .read_row = read_noise, .user = &source};
        open_world();
        takt_map_create(the_world, "noise", &def);
        takt_world *copy = copy_of_the_world(WIDTH * HEIGHT * bits / 8 + 12 * (4U << bits) + 500);
        int32_t row[WIDTH], copied[WIDTH];
        for (takt_cell first = {0, 0}; first.y < HEIGHT; first.y++) {
            ASSERT_OK(takt_map_get_row(the_world, takt_map_find(the_world, "noise"), first, WIDTH, row));
            ASSERT_OK(takt_map_get_row(copy, takt_map_find(copy, "noise"), first, WIDTH, copied));
            cr_assert_arr_eq(row, copied, sizeof row);
        }
        takt_world_destroy(copy);
    }
}

Test(portable_size, a_vast_map_costs_only_its_edits) {
    takt_map map = add_map("vast", 16384, 16384);
    ASSERT_OK(takt_map_fill(the_world, map, 1));
    set_whole("maps.vast.tile.16383.9000", 2);
    set_text("maps.vast.override.5.5", "trigger");
    takt_world_destroy(copy_of_the_world(2000));
}

Test(portable_size, a_map_is_not_written_again_beside_its_scene) {
    noise source = {{1}, 2};
    takt_expr cells =
        takt_expr_matrix(the_world, &(takt_matrix){WIDTH, HEIGHT, .read_row = read_noise, .user = &source});
    ASSERT_OK(RUN(CREATE_MAP, text_expr("noise"), cells, BARE_EXPR(SETTINGS)));
    set_whole("maps.noise.tile.196.129", 9);
    takt_world_destroy(copy_of_the_world(WIDTH * HEIGHT / 8 + 600));
}

Test(portable_size, a_crowd_of_one_kind_costs_no_more_than_one) {
    ASSERT_OK(RUN(CROWD, text_expr("ants"), whole_expr(20000), EXPR(SETTINGS, SETTING(Z, whole_expr(3)))));
    takt_world *copy = copy_of_the_world(600);
    cr_assert_eq(takt_actor_find(copy, "ants_19999").slot, 19999);
    cr_assert_eq(takt_actor_create(copy, "queen", (takt_vec){0}).slot, 20000);
    takt_world_destroy(copy);
}
