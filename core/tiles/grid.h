/* A matrix of cells as a tree that is shared until written: the grid, its bands of chunks, and the chunks. Sharing a
 * grid costs nothing, so a snapshot or a scene holds one as it was, and two grids are compared by walking only where
 * they differ. Cells count from (0, 0) here. */
#ifndef TAKT_TILES_GRID_H
#define TAKT_TILES_GRID_H

#include "state/atoms.h"
#include "tiles/chunk.h"
#include <takt/map.h>

/* After the chunks comes a byte for each with its `bits`. On a large map a read is mostly a wait for memory, and with
 * these it asks for the cell and the palette at once. */
typedef struct tk_band {
    int32_t references;
    tk_chunk *chunks[];
} tk_band;

typedef struct tk_grid {
    int32_t references;
    int32_t width, height;
    int32_t band_length;   /* in chunks */
    int32_t filled;        /* cells that are not TAKT_NO_TILE */
    int32_t highest;       /* the highest tile that it was made with */
    const tk_atoms *atoms; /* set if the cells hold atoms, which are hashed by their digests */
    uint64_t hash;         /* 0 if it is empty */
    tk_band *bands[];
} tk_grid;

static inline uint8_t *tk_band_bits(const tk_grid *grid, tk_band *band) {
    return (uint8_t *)(band->chunks + grid->band_length);
}

static inline const tk_chunk *tk_grid_chunk(const tk_grid *grid, int32_t x, int32_t y) {
    return grid->bands[y >> TK_CHUNK_SHIFT]->chunks[x >> TK_CHUNK_SHIFT];
}

/* The columns and rows of the chunk that starts at `first`, which are fewer at the grid's edges. */
static inline takt_cell tk_grid_chunk_size(const tk_grid *grid, takt_cell first) {
    return (takt_cell){(int32_t)tk_min(TK_CHUNK, grid->width - first.x),
                       (int32_t)tk_min(TK_CHUNK, grid->height - first.y)};
}

static inline int32_t tk_grid_get(const tk_grid *grid, int32_t x, int32_t y) {
    tk_band *band = grid->bands[(uint32_t)y >> TK_CHUNK_SHIFT];
    uint32_t column = (uint32_t)x >> TK_CHUNK_SHIFT;
    TK_PREFETCH(band->chunks[column]);
    return tk_chunk_get_as(band->chunks[column], tk_band_bits(grid, band)[column], tk_index_in_chunk(x, y));
}

/* The tile in a cell's content, without its flips. */
static inline int32_t tk_tile_of(int32_t content) { return content < 0 ? TAKT_NO_TILE : content & TAKT_MAX_TILE; }

takt_status tk_grid_make(tk_memory *memory, const takt_matrix *matrix, const tk_atoms *atoms, tk_grid **grid);
/* Both take null. */
tk_grid *tk_grid_share(tk_grid *grid);
void tk_grid_release(tk_memory *memory, tk_grid *grid);
/* Points `grid` at a copy first, if it is shared. On failure no cell has changed. */
bool tk_grid_set(tk_memory *memory, tk_grid **grid, int32_t x, int32_t y, int32_t content);
/* The same for all the cells of the chunk that starts at `first`, row by row. None is below TAKT_NO_TILE. */
bool tk_grid_set_chunk(tk_memory *memory, tk_grid **grid, takt_cell first, const int32_t *cells);

/* Cells side by side that all went from `before` to `after`. */
typedef struct tk_grid_run {
    int32_t x, y, count, before, after;
} tk_grid_run;

/* The grids are of one size; null stands for an empty one. Runs come row by row, and chunks as their top-left cell. */
void tk_grid_compare(const tk_grid *before, const tk_grid *after, void (*visit)(const tk_grid_run *run, void *user),
                     void *user);
void tk_grid_compare_chunks(const tk_grid *before, const tk_grid *after, void (*visit)(takt_cell first, void *user),
                            void *user);

#endif
