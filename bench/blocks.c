/* Writes the map that `generate` makes in a scenario as a Moving AI file: blocks SIDE > FILE. */
#include "scenario/blocks.h"
#include "support/bench.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) bench_fail("the argument is the number of cells along a side");
    int32_t side = bench_read_count(argv[1]);
    th_blocks blocks = th_default_blocks(side, side, 1);
    takt_matrix matrix = th_blocks_matrix(&blocks);
    int32_t *tiles = bench_allocate((size_t)side, sizeof *tiles);
    char *line = bench_allocate((size_t)side + 1, 1);

    printf("type octile\nheight %d\nwidth %d\nmap\n", side, side);
    for (int32_t y = 0; y < side; y++) {
        matrix.read_row(y, tiles, matrix.user);
        for (int32_t x = 0; x < side; x++) line[x] = tiles[x] == blocks.tile ? '@' : '.';
        puts(line);
    }
    free(tiles);
    free(line);
    return fflush(stdout) != 0 || ferror(stdout);
}
