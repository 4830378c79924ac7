/* Matrices of cells. Each is a base, which is one content everywhere or a script's matrix, and the blocks that differ
 * from it. So a map costs what is in it, or what was edited since its scene made it. */
#include "portable/parts.h"
#include <string.h>

enum { BLOCK_SIDE = 64, BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE, TABLE_SIZE = 2 * BLOCK_CELLS };
_Static_assert((int)BLOCK_SIDE == (int)TK_CHUNK, "a block of the file is read and written as one chunk");

typedef struct block {
    takt_cell first;
    int32_t columns, rows;
} block;

static int32_t block_count(const tk_grid *grid) {
    return tk_chunks_across(grid->width) * tk_chunks_across(grid->height);
}

static block block_at(const tk_grid *grid, int32_t index) {
    takt_cell first = {index % grid->band_length * BLOCK_SIDE, index / grid->band_length * BLOCK_SIDE};
    takt_cell size = tk_grid_chunk_size(grid, first);
    return (block){first, size.x, size.y};
}

static const tk_chunk *chunk_at(const tk_grid *grid, int32_t index) {
    takt_cell first = block_at(grid, index).first;
    return tk_grid_chunk(grid, first.x, first.y);
}

static int bits_for(int32_t colours) { return colours > 1 ? tk_highest_bit((uint64_t)colours - 1) + 1 : 0; }

static size_t packed_size(block part, int bits) { return ((size_t)(part.columns * part.rows * bits) + 7) / 8; }

/* Numbers the block's contents in order of appearance, and returns how many there are. */
static int32_t find_colours(const tk_chunk *chunk, block part, int32_t *palette, uint16_t *indices) {
    uint16_t table[TABLE_SIZE] = {0};
    int32_t colours = 0;
    for (int32_t y = 0; y < part.rows; y++) {
        for (int32_t x = 0; x < part.columns; x++) {
            int32_t content = tk_chunk_get(chunk, tk_index_in_chunk(x, y));
            uint32_t at = (uint32_t)content * UINT32_C(0x9e3779b1) >> 19;
            while (table[at] && palette[table[at] - 1] != content) at = (at + 1) % TABLE_SIZE;
            if (!table[at]) {
                palette[colours++] = content;
                table[at] = (uint16_t)colours;
            }
            *indices++ = (uint16_t)(table[at] - 1);
        }
    }
    return colours;
}

static void write_block(tk_writer *out, const tk_chunk *chunk, block part) {
    int32_t palette[BLOCK_CELLS];
    uint16_t indices[BLOCK_CELLS] = {0};
    int32_t colours = find_colours(chunk, part, palette, indices);
    int bits = bits_for(colours), held = 0;
    tk_write_number(out, colours);
    for (int32_t i = 0; i < colours; i++) tk_write_number(out, palette[i]);
    unsigned char *bytes = tk_write_space(out, packed_size(part, bits));
    uint32_t pending = 0;
    for (int32_t i = 0; bytes && i < part.columns * part.rows; i++) {
        pending |= (uint32_t)indices[i] << held;
        for (held += bits; held >= 8; held -= 8, pending >>= 8) *bytes++ = (unsigned char)pending;
    }
    if (held > 0) *bytes = (unsigned char)pending;
}

static int32_t read_content(tk_reader *in, bool of_policies) {
    int32_t content = tk_read_int(in, TAKT_NO_TILE, INT32_MAX);
    if (!of_policies || content == TAKT_NO_TILE) return content;
    return tk_require(in, content != 0) ? tk_import_atom(in, TAKT_POLICY, content) : 0;
}

static void read_block(tk_reader *in, tk_grid **grid, block part) {
    int32_t palette[BLOCK_CELLS] = {0}, cells[BLOCK_CELLS], colours = tk_read_int(in, 1, BLOCK_CELLS);
    for (int32_t i = 0; i < colours; i++) palette[i] = read_content(in, (*grid)->atoms != NULL);
    int bits = bits_for(colours), held = 0;
    const unsigned char *bytes = tk_read_bytes(in, packed_size(part, bits));
    uint32_t pending = 0, highest = 0;
    for (int32_t i = 0; bytes && i < part.columns * part.rows; i++, held -= bits, pending >>= bits) {
        for (; held < bits; held += 8) pending |= (uint32_t)*bytes++ << held;
        uint32_t index = pending & ((1U << bits) - 1);
        highest = index > highest ? index : highest;
        cells[i] = palette[index];
    }
    if (tk_require(in, highest < (uint32_t)colours))
        tk_require_memory(in, tk_grid_set_chunk(&in->world->state.memory, grid, part.first, cells));
}

/* The content that most of the uniform chunks hold, if any does: a majority vote. */
static int32_t usual_content(const tk_grid *grid) {
    int32_t content = TAKT_NO_TILE, lead = 0;
    for (int32_t i = 0; i < block_count(grid); i++) {
        const tk_chunk *chunk = chunk_at(grid, i);
        if (chunk->bits != 0) continue;
        if (lead == 0) content = tk_chunk_get(chunk, 0);
        lead += tk_chunk_get(chunk, 0) == content ? 1 : -1;
    }
    return content;
}

/* Without a base, the blocks are those that differ from `fill`. */
static void write_blocks(tk_writer *out, const tk_grid *grid, const tk_grid *base, int32_t fill) {
    for (int32_t i = 0, last = -1; i < block_count(grid); i++) {
        const tk_chunk *chunk = chunk_at(grid, i);
        if (base ? chunk == chunk_at(base, i) : chunk->bits == 0 && tk_chunk_get(chunk, 0) == fill) continue;
        tk_write_number(out, i - last);
        write_block(out, chunk, block_at(grid, i));
        last = i;
    }
    tk_write_number(out, 0);
}

/* Takes over the grid, which may be null. */
static tk_grid *read_blocks(tk_reader *in, tk_grid *grid) {
    for (int32_t i = -1, gap; grid && (gap = tk_read_int(in, 0, block_count(grid) - 1 - i)); i += gap)
        read_block(in, &grid, block_at(grid, i + gap));
    if (tk_reading(in)) return grid;
    tk_grid_release(&in->world->state.memory, grid);
    return NULL;
}

static void write_filled(tk_writer *out, const tk_grid *grid) {
    int32_t fill = usual_content(grid);
    tk_write_number(out, fill);
    write_blocks(out, grid, NULL, fill);
}

static tk_grid *read_filled(tk_reader *in, int32_t width, int32_t height, bool of_policies) {
    tk_state *state = &in->world->state;
    takt_matrix matrix = {width, height, .fill = read_content(in, of_policies)};
    tk_grid *grid = NULL;
    if (tk_reading(in)) tk_accept(in, tk_grid_make(&state->memory, &matrix, of_policies ? &state->atoms : NULL, &grid));
    return read_blocks(in, grid);
}

void tk_write_matrix(tk_writer *out, const tk_grid *grid) {
    tk_write_number(out, grid->width);
    tk_write_number(out, grid->height);
    write_filled(out, grid);
}

tk_grid *tk_read_matrix(tk_reader *in) {
    int32_t width = tk_read_word(in);
    return read_filled(in, width, tk_read_word(in), false);
}

/* The script's matrix that the grid still shares a chunk with, counted from 1; or 0. */
static int32_t find_base(const tk_pool *pool, const tk_grid *grid) {
    for (size_t index = 0; index < pool->grids.count; index++) {
        const tk_grid *matrix = pool->grids.items[index];
        if (matrix->width != grid->width || matrix->height != grid->height) continue;
        for (int32_t i = 0; i < block_count(grid); i++)
            if (chunk_at(matrix, i) == chunk_at(grid, i)) return (int32_t)index + 1;
    }
    return 0;
}

void tk_write_cells(tk_writer *out) {
    const tk_pool *pool = &out->world->script.pool;
    for (takt_map map = {0}; (map = takt_map_next(out->world, map)).serial;) {
        tk_map_grids grids = out->world->maps.grids.items[map.slot];
        int32_t base = find_base(pool, grids.cells);
        tk_write_number(out, base);
        if (base)
            write_blocks(out, grids.cells, pool->grids.items[base - 1], 0);
        else
            write_filled(out, grids.cells);
        tk_write_number(out, grids.overrides != NULL);
        if (grids.overrides) write_filled(out, grids.overrides);
    }
}

static void read_map(tk_reader *in, int32_t slot, tk_map_grids *grids) {
    const tk_pool *pool = &in->world->script.pool;
    const tk_columns *columns = &in->world->state.columns;
    int32_t width = tk_get(columns, TAKT_FIELD_MAP_WIDTH, slot), height = tk_get(columns, TAKT_FIELD_MAP_HEIGHT, slot);
    int32_t base = tk_read_int(in, 0, (int64_t)pool->grids.count);
    grids->cells =
        base ? read_blocks(in, tk_grid_share(pool->grids.items[base - 1])) : read_filled(in, width, height, false);
    if (!grids->cells) return;
    const tk_sheet *sheet = tk_map_sheet(&in->world->maps, slot);
    tk_require(in, grids->cells->width == width && grids->cells->height == height);
    tk_require(in,
               !sheet == !tk_get(columns, TAKT_FIELD_MAP_SHEET, slot) && tk_sheet_has(sheet, grids->cells->highest));
    if (tk_read_int(in, 0, 1)) grids->overrides = read_filled(in, width, height, true);
}

void tk_read_cells(tk_reader *in) {
    tk_maps *maps = &in->world->maps;
    for (takt_map map = {0}; tk_reading(in) && (map = takt_map_next(in->world, map)).serial;) {
        if (tk_require_memory(in, tk_map_recover(maps, map.slot))) read_map(in, map.slot, &maps->grids.items[map.slot]);
    }
}
