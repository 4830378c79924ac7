/* Grids against a plain array, and sheets. */
#include "support/scripted.h"
#include "tiles/grid.h"
#include <string.h>

enum { WIDTH = 131, HEIGHT = 70, CELLS = WIDTH * HEIGHT };

static tk_grid *grid_of(tk_memory *memory, takt_matrix matrix) {
    tk_grid *grid = NULL;
    matrix.width = WIDTH;
    matrix.height = HEIGHT;
    ASSERT_OK(tk_grid_make(memory, &matrix, NULL, &grid));
    return grid;
}

static void assert_holds(tk_memory *memory, const tk_grid *grid, const int32_t *cells) {
    int32_t wrong = 0, filled = 0;
    for (int32_t i = 0; i < CELLS; i++) {
        wrong += tk_grid_get(grid, i % WIDTH, i / WIDTH) != cells[i];
        filled += cells[i] != TAKT_NO_TILE;
    }
    tk_grid *fresh = grid_of(memory, (takt_matrix){.tiles = cells});
    for (int32_t i = 0; i < CELLS; i++) wrong += tk_grid_get(fresh, i % WIDTH, i / WIDTH) != cells[i];
    cr_assert(wrong == 0 && grid->filled == filled && fresh->filled == filled && grid->hash == fresh->hash);
    tk_grid_release(memory, fresh);
}

static void apply_run(const tk_grid_run *run, void *user) {
    int32_t *cell = (int32_t *)user + (ptrdiff_t)run->y * WIDTH + run->x;
    for (int32_t i = 0; i < run->count; i++)
        cell[i] = cell[i] == run->before && cell[i] != run->after ? run->after : -9;
}

Test(grids, edits_keep_a_shared_copy_whole_and_comparing_finds_them) {
    static int32_t cells[CELLS], before[CELLS];
    tk_memory memory = {.allocator = tk_default_allocator()};
    takt_random random = {12};
    for (int32_t i = 0; i < CELLS; i++) cells[i] = 1;
    tk_grid *grid = grid_of(&memory, (takt_matrix){.fill = 1});
    /* More and more colours take the chunks through every packing. */
    for (uint32_t colours = 2; colours < 3000; colours += colours / 2) {
        tk_grid *copy = tk_grid_share(grid);
        memcpy(before, cells, sizeof cells);
        for (uint32_t edits = 0; edits < 2 * colours; edits++) {
            int32_t at = (int32_t)takt_random_below(&random, CELLS);
            cells[at] = (int32_t)takt_random_below(&random, colours) - 1;
            if (!tk_grid_set(&memory, &grid, at % WIDTH, at / WIDTH, cells[at])) cr_assert_fail();
        }
        assert_holds(&memory, grid, cells);
        assert_holds(&memory, copy, before);
        tk_grid_compare(copy, grid, apply_run, before);
        cr_assert_eq(memcmp(before, cells, sizeof cells), 0);
        tk_grid_release(&memory, copy);
    }
    memset(before, 0xff, sizeof before);
    tk_grid_compare(NULL, grid, apply_run, before);
    cr_assert_eq(memcmp(before, cells, sizeof cells), 0);
    tk_grid_release(&memory, grid);
    cr_assert_eq(memory.bytes, 0);
}

static void replace_a_chunk(tk_memory *memory, takt_random *random, tk_grid **grid, int32_t *cells) {
    int32_t fresh[TK_CHUNK_CELLS], count = 0;
    takt_cell first = {(int32_t)takt_random_below(random, WIDTH) & -TK_CHUNK, 0};
    first.y = (int32_t)takt_random_below(random, HEIGHT) & -TK_CHUNK;
    uint32_t colours = 1U << takt_random_below(random, 11);
    for (int32_t y = first.y; y < tk_min(first.y + TK_CHUNK, HEIGHT); y++)
        for (int32_t x = first.x; x < tk_min(first.x + TK_CHUNK, WIDTH); x++)
            cells[y * WIDTH + x] = fresh[count++] = (int32_t)takt_random_below(random, colours) - 1;
    cr_assert(tk_grid_set_chunk(memory, grid, first, fresh));
}

Test(grids, whole_chunks_of_any_packing_replace_each_other_between_edits) {
    static int32_t cells[CELLS];
    tk_memory memory = {.allocator = tk_default_allocator()};
    takt_random random = {13};
    tk_grid *grid = grid_of(&memory, (takt_matrix){.fill = 0});
    for (int round = 0; round < 60; round++) {
        replace_a_chunk(&memory, &random, &grid, cells);
        int32_t at = (int32_t)takt_random_below(&random, CELLS);
        cells[at] = round % 3;
        cr_assert(tk_grid_set(&memory, &grid, at % WIDTH, at / WIDTH, cells[at]));
        assert_holds(&memory, grid, cells);
    }
    tk_grid_release(&memory, grid);
    cr_assert_eq(memory.bytes, 0);
}

static bool give_up_at_the_end(int32_t y, int32_t *tiles, void *user) {
    (void)user;
    memset(tiles, 0, WIDTH * sizeof *tiles);
    return y < HEIGHT - 1;
}

Test(grids, parts_lie_over_the_fill_in_their_order) {
    static int32_t cells[CELLS];
    tk_memory memory = {.allocator = tk_default_allocator()};
    const takt_matrix_part parts[] = {{{63, 63}, 2, 2, (int32_t[]){2, 9, TAKT_NO_TILE, 4}},
                                      {{64, 64}, 1, 1, (int32_t[]){5}}};
    for (int32_t i = 0; i < CELLS; i++) cells[i] = 1;
    memcpy(&cells[63 * WIDTH + 63], (int32_t[]){2, 9}, 2 * sizeof *cells);
    memcpy(&cells[64 * WIDTH + 63], (int32_t[]){TAKT_NO_TILE, 5}, 2 * sizeof *cells);
    tk_grid *grid = grid_of(&memory, (takt_matrix){.fill = 1, .parts = parts, .part_count = 2});
    assert_holds(&memory, grid, cells);
    cr_assert_eq(grid->highest, 9);
    tk_grid_release(&memory, grid);
    cr_assert_eq(memory.bytes, 0);
}

Test(grids, a_bad_matrix_is_refused_and_a_huge_uniform_one_is_small) {
    tk_memory memory = {.allocator = tk_default_allocator()};
    tk_grid *grid = NULL;
    const struct {
        takt_matrix matrix;
        takt_status status;
    } cases[] = {
        {{.width = 0, .height = 1}, TAKT_ERR_ARGUMENT},
        {{.width = 32769, .height = 32768}, TAKT_ERR_LIMIT},
        {{.width = 2, .height = 1, .tiles = (int32_t[]){0, -2}}, TAKT_ERR_RANGE},
        {{.width = WIDTH, .height = HEIGHT, .read_row = give_up_at_the_end}, TAKT_ERR_HOST},
        {{2, 1, .part_count = 1}, TAKT_ERR_ARGUMENT},
        {{2, 1, .parts = &(takt_matrix_part){{1, 0}, 2, 1, (int32_t[]){0, 0}}, .part_count = 1}, TAKT_ERR_NO_CELL},
        {{2, 1, .parts = &(takt_matrix_part){{0, 0}, 2, 1, (int32_t[]){1, -2}}, .part_count = 1}, TAKT_ERR_RANGE},
        {{.width = 32768, .height = 32768}, TAKT_OK}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert_eq(memory.bytes, 0);
        ASSERT_STATUS(tk_grid_make(&memory, &cases[i].matrix, NULL, &grid), cases[i].status);
    }
    cr_assert(memory.bytes < 10000 && grid->filled == TAKT_MAX_MAP_CELLS);
    tk_grid_release(&memory, grid);
}

Test(sheets, a_sheet_is_copied_checked_and_defined_once, .init = open_world, .fini = close_world) {
    char wall[] = "wall";
    takt_frame_name names[] = {{wall, 2}, {"grass", 0}, {"lawn", 0}};
    takt_sheet_def def = {.frame_count = 2, .names = names, .name_count = 3};
    int32_t frame;
    takt_name_make(the_world, "earlier");
    ASSERT_STATUS(takt_sheet_define(the_world, "s", &def), TAKT_ERR_NO_TILE);
    def.frame_count = 3;
    ASSERT_OK(takt_sheet_define(the_world, "s", &def));
    ASSERT_STATUS(takt_sheet_define(the_world, "s", &def), TAKT_ERR_NAME_TAKEN);
    wall[0] = 'b';
    ASSERT_OK(takt_sheet_define(the_world, "earlier", &def));
    ASSERT_OK(takt_sheet_frame(the_world, "s", "wall", &frame));
    cr_assert_eq(frame, 2);
    ASSERT_STATUS(takt_sheet_frame(the_world, "earlier", "wall", &frame), TAKT_ERR_NO_TILE);
    ASSERT_STATUS(takt_sheet_frame(the_world, "none", "wall", &frame), TAKT_ERR_NO_SHEET);
    names[2].name = "grass";
    ASSERT_STATUS(takt_sheet_define(the_world, "twice", &def), TAKT_ERR_NAME_TAKEN);
    takt_map_def map = takt_default_map();
    map.cells = (takt_matrix){.width = 2, .height = 1, .tiles = (int32_t[]){0, 3}};
    map.sheet = "s";
    cr_assert_eq(takt_map_create(the_world, "m", &map).serial, 0);
    ASSERT_STATUS(takt_world_status(the_world), TAKT_ERR_NO_TILE);
}

typedef struct run_list {
    tk_grid_run items[3];
    size_t count;
} run_list;

static void keep_run(const tk_grid_run *run, void *user) {
    run_list *runs = user;
    cr_assert_lt(runs->count, COUNT_OF(runs->items));
    runs->items[runs->count++] = *run;
}

Test(grids, a_sparse_grid_differs_from_nothing_only_in_its_parts) {
    tk_memory memory = {.allocator = tk_default_allocator()};
    const takt_matrix_part parts[] = {
        {{4095, 71}, 2, 1, (int32_t[]){5, 5}}, {{16000, 70}, 1, 1, (int32_t[]){6}}, {{0, 16000}, 1, 1, (int32_t[]){7}}};
    const takt_matrix matrix = {16001, 16001, .fill = TAKT_NO_TILE, .parts = parts, .part_count = 3};
    const tk_grid_run expected[] = {
        {16000, 70, 1, TAKT_NO_TILE, 6}, {4095, 71, 2, TAKT_NO_TILE, 5}, {0, 16000, 1, TAKT_NO_TILE, 7}};
    tk_grid *grid = NULL;
    run_list runs = {0};
    ASSERT_OK(tk_grid_make(&memory, &matrix, NULL, &grid));
    tk_grid_compare(NULL, grid, keep_run, &runs);
    cr_assert_eq(memcmp(runs.items, expected, sizeof expected), 0);
    tk_grid_release(&memory, grid);
}
