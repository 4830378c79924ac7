/* The generated map. */
#include "scenario/blocks.h"
#include <criterion/criterion.h>

enum { SIDE = 510 };

static int count_filled(th_blocks blocks, bool in_whole_blocks) {
    takt_matrix matrix = th_blocks_matrix(&blocks);
    int32_t row[SIDE];
    int32_t first[SIDE];
    int filled = 0;
    bool whole = true;
    for (int32_t y = 0; y < SIDE; y++) {
        matrix.read_row(y, row, matrix.user);
        matrix.read_row(y - y % 4, first, matrix.user);
        for (int x = 0; x < SIDE; x++) {
            filled += row[x] == 1;
            whole &= row[x] == first[x - x % 4];
        }
    }
    cr_assert_eq(whole, in_whole_blocks);
    return filled;
}

Test(scenario_blocks, blocks_and_cells_have_their_densities) {
    th_blocks blocks = th_default_blocks(SIDE, SIDE, 7);
    int thousandths = count_filled(blocks, false) * 1000 / (SIDE * SIDE);
    cr_assert(thousandths > 250 && thousandths < 280, "%d", thousandths); /* 0.25 + 0.75 * 0.02 */
    blocks.cell_density = 0;
    thousandths = count_filled(blocks, true) * 1000 / (SIDE * SIDE);
    cr_assert(thousandths > 235 && thousandths < 265, "%d", thousandths);
    blocks.block_density = TAKT_ONE;
    cr_assert_eq(count_filled(blocks, true), SIDE * SIDE);
    blocks.block_density = 0;
    cr_assert_eq(count_filled(blocks, true), 0);
}
