/* Making, sharing and editing grids.
 *
 * A grid's hash is the sum over its cells of XXH3(content) times a weight for the column and one for the row. So an
 * edit updates it in constant time, and a uniform grid is hashed along its two sides. */
#include "tiles/grid.h"
#include "base/hash.h"
#include <string.h>

static uint64_t column_weight(int32_t x) { return tk_mix((uint64_t)x * 2 + 1) | 1; }
static uint64_t row_weight(int32_t y) { return tk_mix((uint64_t)y * 2 + 2) | 1; }

static uint64_t content_hash(const tk_grid *grid, int32_t content) {
    if (content == TAKT_NO_TILE) return 0;
    int32_t word = grid->atoms ? tk_digest(grid->atoms, content) : content;
    return tk_hash_words(tk_hash_bytes, &word, 1);
}

static size_t band_bytes(int32_t width) {
    return sizeof(tk_band) + (size_t)tk_chunks_across(width) * (sizeof(tk_chunk *) + sizeof(uint8_t));
}
static size_t grid_bytes(int32_t height) {
    return sizeof(tk_grid) + (size_t)tk_chunks_across(height) * sizeof(tk_band *);
}

static void put_chunk(const tk_grid *grid, tk_band *band, int32_t column, tk_chunk *chunk) {
    band->chunks[column] = chunk;
    tk_band_bits(grid, band)[column] = (uint8_t)chunk->bits;
}

static void release_band(tk_memory *memory, tk_band *band, int32_t width) {
    if (!band || --band->references > 0) return;
    for (int32_t i = 0; i < tk_chunks_across(width); i++) tk_chunk_release(memory, band->chunks[i]);
    tk_free(memory, band, band_bytes(width), 1);
}

tk_grid *tk_grid_share(tk_grid *grid) {
    if (grid) grid->references++;
    return grid;
}

void tk_grid_release(tk_memory *memory, tk_grid *grid) {
    if (!grid || --grid->references > 0) return;
    for (int32_t i = 0; i < tk_chunks_across(grid->height); i++) release_band(memory, grid->bands[i], grid->width);
    tk_free(memory, grid, grid_bytes(grid->height), 1);
}

static takt_status make_uniform(tk_memory *memory, tk_grid *grid, int32_t content) {
    if (content < TAKT_NO_TILE) return TAKT_ERR_RANGE;
    tk_chunk *chunk = tk_chunk_uniform(memory, content);
    tk_band *band = chunk ? tk_alloc(memory, band_bytes(grid->width), 1) : NULL;
    if (!band) {
        tk_chunk_release(memory, chunk);
        return TAKT_ERR_MEMORY;
    }
    chunk->references = tk_chunks_across(grid->width);
    band->references = tk_chunks_across(grid->height);
    for (int32_t i = 0; i < chunk->references; i++) put_chunk(grid, band, i, chunk);
    for (int32_t i = 0; i < band->references; i++) grid->bands[i] = band;
    uint64_t columns = 0, rows = 0;
    for (int32_t x = 0; x < grid->width; x++) columns += column_weight(x);
    for (int32_t y = 0; y < grid->height; y++) rows += row_weight(y);
    grid->hash = content_hash(grid, content) * columns * rows;
    grid->filled = content == TAKT_NO_TILE ? 0 : grid->width * grid->height;
    grid->highest = tk_tile_of(content);
    return TAKT_OK;
}

enum { KNOWN_CONTENTS = 256 };

/* What some rows of cells add to a grid. */
typedef struct tally {
    const tk_grid *grid;
    const uint64_t *weights; /* of their columns */
    int32_t columns, filled, highest;
    uint64_t hash;
    int32_t contents[KNOWN_CONTENTS]; /* some whose hashes are known, by their last bits */
    uint64_t hashes[KNOWN_CONTENTS];
} tally;

static void begin_tally(tally *sums, const tk_grid *grid, const uint64_t *weights, int32_t columns) {
    *sums = (tally){grid, weights, columns, .highest = grid->highest};
    for (int i = 0; i < KNOWN_CONTENTS; i++) sums->contents[i] = TAKT_NO_TILE;
}

/* False if a cell holds what no cell can. */
static bool tally_row(tally *sums, const int32_t *row, int32_t y) {
    uint64_t sum = 0;
    int32_t filled = 0;
    for (int32_t x = 0; x < sums->columns; x++) {
        int32_t content = row[x];
        uint32_t known = (uint32_t)content % KNOWN_CONTENTS;
        if (TK_UNLIKELY(sums->contents[known] != content)) {
            if (content < TAKT_NO_TILE) return false;
            sums->contents[known] = content;
            sums->hashes[known] = content_hash(sums->grid, content);
            sums->highest = (int32_t)tk_max(sums->highest, tk_tile_of(content));
        }
        sum += sums->hashes[known] * sums->weights[x];
        filled += content != TAKT_NO_TILE;
    }
    sums->hash += sum * row_weight(y);
    sums->filled += filled;
    return true;
}

static void add_tally(tk_grid *grid, const tally *sums) {
    grid->hash += sums->hash;
    grid->filled += sums->filled;
    grid->highest = sums->highest;
}

/* Packs the top-left corner of some cells. Those that it lacks repeat the last one, so that they add no colour.
 * `uniform` holds the last uniform chunk, which the next of its kind shares. */
static tk_chunk *pack_chunk(tk_memory *memory, const int32_t *from, size_t stride, takt_cell size, tk_chunk **uniform) {
    int32_t cells[TK_CHUNK_CELLS];
    for (int32_t y = 0; y < TK_CHUNK; y++) {
        int32_t *row = cells + (size_t)y * TK_CHUNK;
        memcpy(row, from + (size_t)tk_min(y, size.y - 1) * stride, (size_t)size.x * sizeof *row);
        for (int32_t x = size.x; x < TK_CHUNK; x++) row[x] = row[size.x - 1];
    }
    if (memcmp(cells, cells + 1, sizeof cells - sizeof *cells) != 0) return tk_chunk_pack(memory, cells, 0);
    if (*uniform && tk_chunk_get(*uniform, 0) == cells[0])
        (*uniform)->references++;
    else
        *uniform = tk_chunk_uniform(memory, cells[0]);
    return *uniform;
}

typedef struct builder {
    tk_memory *memory;
    tk_grid *grid;
    int32_t *rows; /* the band that is being read */
    tk_chunk *uniform;
    tally sums;
} builder;

static takt_status read_band(builder *build, const takt_matrix *matrix, int32_t top) {
    int32_t rows = (int32_t)tk_min(TK_CHUNK, matrix->height - top);
    size_t width = (size_t)matrix->width;
    for (int32_t y = top; y < top + rows; y++) {
        int32_t *row = build->rows + (size_t)(y - top) * width;
        if (matrix->tiles)
            memcpy(row, matrix->tiles + (size_t)y * width, width * sizeof *row);
        else if (!matrix->read_row(y, row, matrix->user))
            return TAKT_ERR_HOST;
        if (!tally_row(&build->sums, row, y)) return TAKT_ERR_RANGE;
    }
    tk_band *band = build->grid->bands[top >> TK_CHUNK_SHIFT] =
        tk_alloc_zeroed(build->memory, band_bytes(matrix->width), 1);
    if (!band) return TAKT_ERR_MEMORY;
    band->references = 1;
    for (int32_t i = 0; i < tk_chunks_across(matrix->width); i++) {
        takt_cell first = {i * TK_CHUNK, top};
        tk_chunk *chunk = pack_chunk(build->memory, build->rows + first.x, width,
                                     tk_grid_chunk_size(build->grid, first), &build->uniform);
        if (!chunk) return TAKT_ERR_MEMORY;
        put_chunk(build->grid, band, i, chunk);
    }
    return TAKT_OK;
}

static takt_status read_matrix(tk_memory *memory, tk_grid *grid, const takt_matrix *matrix) {
    size_t width = (size_t)grid->width, band_cells = width * (size_t)tk_min(TK_CHUNK, grid->height);
    builder build = {.memory = memory, .grid = grid};
    build.rows = tk_alloc(memory, band_cells, sizeof *build.rows);
    uint64_t *weights = tk_alloc(memory, width, sizeof *weights);
    begin_tally(&build.sums, grid, weights, grid->width);
    takt_status status = build.rows && weights ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t x = 0; status == TAKT_OK && x < grid->width; x++) weights[x] = column_weight(x);
    for (int32_t top = 0; status == TAKT_OK && top < grid->height; top += TK_CHUNK)
        status = read_band(&build, matrix, top);
    add_tally(grid, &build.sums);
    tk_free(memory, build.rows, band_cells, sizeof *build.rows);
    tk_free(memory, weights, width, sizeof *weights);
    return status;
}

static takt_status lay_part(tk_memory *memory, tk_grid *grid, const takt_matrix_part *part) {
    if (!part->contents || part->width < 0 || part->height < 0) return TAKT_ERR_ARGUMENT;
    if (part->first.x < 0 || part->first.x > grid->width - part->width || part->first.y < 0 ||
        part->first.y > grid->height - part->height)
        return TAKT_ERR_NO_CELL;
    const int32_t *content = part->contents;
    for (int32_t y = part->first.y; y < part->first.y + part->height; y++)
        for (int32_t x = part->first.x; x < part->first.x + part->width; x++, content++) {
            if (*content < TAKT_NO_TILE) return TAKT_ERR_RANGE;
            if (!tk_grid_set(memory, &grid, x, y, *content)) return TAKT_ERR_MEMORY;
            grid->highest = (int32_t)tk_max(grid->highest, tk_tile_of(*content));
        }
    return TAKT_OK;
}

takt_status tk_grid_make(tk_memory *memory, const takt_matrix *matrix, const tk_atoms *atoms, tk_grid **grid) {
    if (matrix->width < 1 || matrix->height < 1) return TAKT_ERR_ARGUMENT;
    if (matrix->part_count < 0 || (matrix->part_count > 0 && !matrix->parts)) return TAKT_ERR_ARGUMENT;
    if (matrix->width > TAKT_MAX_MAP_SIDE || matrix->height > TAKT_MAX_MAP_SIDE ||
        (int64_t)matrix->width * matrix->height > TAKT_MAX_MAP_CELLS)
        return TAKT_ERR_LIMIT;
    tk_grid *made = tk_alloc_zeroed(memory, grid_bytes(matrix->height), 1);
    if (!made) return TAKT_ERR_MEMORY;
    *made = (tk_grid){
        1, matrix->width, matrix->height, tk_chunks_across(matrix->width), .highest = TAKT_NO_TILE, .atoms = atoms};
    takt_status status = matrix->tiles || matrix->read_row ? read_matrix(memory, made, matrix)
                                                           : make_uniform(memory, made, matrix->fill);
    for (int32_t i = 0; i < matrix->part_count && status == TAKT_OK; i++)
        status = lay_part(memory, made, &matrix->parts[i]);
    if (status == TAKT_OK)
        *grid = made;
    else
        tk_grid_release(memory, made);
    return status;
}

static bool unshare_grid(tk_memory *memory, tk_grid **grid) {
    tk_grid *shared = *grid, *copy = tk_alloc(memory, grid_bytes(shared->height), 1);
    if (!copy) return false;
    memcpy(copy, shared, grid_bytes(shared->height));
    for (int32_t i = 0; i < tk_chunks_across(copy->height); i++) copy->bands[i]->references++;
    shared->references--;
    copy->references = 1;
    *grid = copy;
    return true;
}

static bool unshare_band(tk_memory *memory, tk_band **band, int32_t width) {
    tk_band *shared = *band, *copy = tk_alloc(memory, band_bytes(width), 1);
    if (!copy) return false;
    memcpy(copy, shared, band_bytes(width));
    for (int32_t i = 0; i < tk_chunks_across(width); i++) copy->chunks[i]->references++;
    shared->references--;
    copy->references = 1;
    *band = copy;
    return true;
}

/* The band of row `y`, once neither it nor the grid is shared. Null when memory runs out. */
TK_INLINE tk_band *own_band(tk_memory *memory, tk_grid **grid, int32_t y) {
    if (TK_UNLIKELY((*grid)->references > 1) && !unshare_grid(memory, grid)) return NULL;
    tk_band **band = &(*grid)->bands[y >> TK_CHUNK_SHIFT];
    if (TK_UNLIKELY((*band)->references > 1) && !unshare_band(memory, band, (*grid)->width)) return NULL;
    return *band;
}

bool tk_grid_set(tk_memory *memory, tk_grid **grid, int32_t x, int32_t y, int32_t content) {
    int32_t old = tk_grid_get(*grid, x, y), column = x >> TK_CHUNK_SHIFT;
    if (old == content) return true;
    tk_band *band = own_band(memory, grid, y);
    if (!band) return false;
    tk_grid *own = *grid;
    tk_chunk *chunk = band->chunks[column];
    if (chunk->references > 1 || !tk_chunk_put(chunk, tk_index_in_chunk(x, y), content)) {
        if (!tk_chunk_set(memory, &chunk, tk_index_in_chunk(x, y), content)) return false;
        put_chunk(own, band, column, chunk);
    }
    own->hash += (content_hash(own, content) - content_hash(own, old)) * column_weight(x) * row_weight(y);
    own->filled += (content != TAKT_NO_TILE) - (old != TAKT_NO_TILE);
    return true;
}

static void subtract_chunk(tk_grid *grid, takt_cell first, const uint64_t *weights) {
    takt_cell size = tk_grid_chunk_size(grid, first);
    int32_t row[TK_CHUNK] = {0};
    tally sums;
    begin_tally(&sums, grid, weights, size.x);
    for (int32_t y = first.y; y < first.y + size.y; y++) {
        for (int32_t x = 0; x < size.x; x++) row[x] = tk_grid_get(grid, first.x + x, y);
        tally_row(&sums, row, y);
    }
    grid->hash -= sums.hash;
    grid->filled -= sums.filled;
}

bool tk_grid_set_chunk(tk_memory *memory, tk_grid **grid, takt_cell first, const int32_t *cells) {
    takt_cell size = tk_grid_chunk_size(*grid, first);
    tk_band *band = own_band(memory, grid, first.y);
    tk_chunk *uniform = NULL, *chunk = band ? pack_chunk(memory, cells, (size_t)size.x, size, &uniform) : NULL;
    if (!chunk) return false;
    uint64_t weights[TK_CHUNK];
    for (int32_t x = 0; x < TK_CHUNK; x++) weights[x] = column_weight(first.x + x);
    subtract_chunk(*grid, first, weights);
    tally sums;
    begin_tally(&sums, *grid, weights, size.x);
    for (int32_t y = 0; y < size.y; y++) tally_row(&sums, cells + (size_t)y * (size_t)size.x, first.y + y);
    add_tally(*grid, &sums);
    tk_chunk_release(memory, band->chunks[first.x >> TK_CHUNK_SHIFT]);
    put_chunk(*grid, band, first.x >> TK_CHUNK_SHIFT, chunk);
    return true;
}
