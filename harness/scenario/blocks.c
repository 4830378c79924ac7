/* Each row is drawn from a generator of its own, so rows need no state and may be read in any order. */
#include "scenario/blocks.h"

enum { BLOCK = 4, DRAW_BITS = 16, DRAWS = 64 / DRAW_BITS };
_Static_assert(BLOCK == DRAWS, "one random number decides the cells of a block's row");

th_blocks th_default_blocks(int32_t width, int32_t height, uint64_t seed) {
    return (th_blocks){width, height, seed, .block_density = 250, .cell_density = 20, .tile = 1};
}

static takt_random stream(uint64_t seed, int32_t index) {
    takt_random random = {seed};
    random.state = takt_random_next(&random) + (uint64_t)index;
    return (takt_random){takt_random_next(&random)};
}

static uint32_t threshold(takt_num density) { return (((uint32_t)density << DRAW_BITS) + TAKT_ONE / 2) / TAKT_ONE; }

static bool read_row(int32_t y, int32_t *tiles, void *user) {
    const th_blocks blocks = *(const th_blocks *)user;
    takt_random block_random = stream(blocks.seed, 2 * (y / BLOCK));
    takt_random cell_random = stream(blocks.seed, 2 * y + 1);
    const uint32_t block_limit = threshold(blocks.block_density);
    const uint32_t cell_limit = threshold(blocks.cell_density);
    uint64_t block_draws = 0;
    for (int32_t x = 0; x < blocks.width; x += BLOCK, block_draws >>= DRAW_BITS) {
        if (x % (BLOCK * DRAWS) == 0) block_draws = takt_random_next(&block_random);
        uint32_t limit = cell_limit | (uint32_t)((uint16_t)block_draws < block_limit) << DRAW_BITS;
        uint64_t draws = takt_random_next(&cell_random);
        int32_t end = x + BLOCK < blocks.width ? x + BLOCK : blocks.width;
        /* No branch, as it could not be predicted: TAKT_NO_TILE has every bit set. */
        for (int32_t at = x; at < end; at++, draws >>= DRAW_BITS)
            tiles[at] = blocks.tile | -(int32_t)((uint16_t)draws >= limit);
    }
    return true;
}

takt_matrix th_blocks_matrix(th_blocks *blocks) {
    return (takt_matrix){.width = blocks->width, .height = blocks->height, .read_row = read_row, .user = blocks};
}
