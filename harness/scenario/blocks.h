/* The seeded `blocks` map: squares of 4 by 4 cells, and single cells, scattered over an empty ground. */
#ifndef TAKT_HARNESS_BLOCKS_H
#define TAKT_HARNESS_BLOCKS_H

#include <takt/map.h>

typedef struct th_blocks {
    int32_t width, height;
    uint64_t seed;
    takt_num block_density, cell_density; /* the chance of each being filled, from 0 to TAKT_ONE */
    int32_t tile;                         /* what they are filled with */
} th_blocks;

/* A quarter of the blocks and 2% of the cells, filled with tile 1. */
th_blocks th_default_blocks(int32_t width, int32_t height, uint64_t seed);
/* Makes each row as it is read. `blocks` must outlive the matrix. */
takt_matrix th_blocks_matrix(th_blocks *blocks);

#endif
