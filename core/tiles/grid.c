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

typedef struct builder {
    tk_memory *memory;
    tk_grid *grid;
    int32_t *rows;     /* the band that is being read */
    uint64_t *weights; /* of the columns */
    tk_chunk *uniform; /* the last uniform chunk, which the next of its kind shares */
    int32_t contents[KNOWN_CONTENTS];
    uint64_t hashes[KNOWN_CONTENTS];
} builder;

static bool account_row(builder *build, const int32_t *row, int32_t y) {
    tk_grid *grid = build->grid;
    uint64_t sum = 0;
    int32_t filled = 0;
    for (int32_t x = 0; x < grid->width; x++) {
        int32_t content = row[x];
        uint32_t known = (uint32_t)content % KNOWN_CONTENTS;
        if (TK_UNLIKELY(build->contents[known] != content)) {
            if (content < TAKT_NO_TILE) return false;
            build->contents[known] = content;
            build->hashes[known] = content_hash(grid, content);
            grid->highest = (int32_t)tk_max(grid->highest, tk_tile_of(content));
        }
        sum += build->hashes[known] * build->weights[x];
        filled += content != TAKT_NO_TILE;
    }
    grid->hash += sum * row_weight(y);
    grid->filled += filled;
    return true;
}

/* Cells past the grid's edge repeat the last one, so that they add no colour. */
static tk_chunk *pack_chunk(builder *build, int32_t left, int32_t rows) {
    int32_t cells[TK_CHUNK_CELLS], width = build->grid->width, columns = (int32_t)tk_min(TK_CHUNK, width - left);
    for (int32_t y = 0; y < TK_CHUNK; y++) {
        int32_t *row = cells + (size_t)y * TK_CHUNK;
        memcpy(row, build->rows + (size_t)tk_min(y, rows - 1) * (size_t)width + left, (size_t)columns * sizeof *row);
        for (int32_t x = columns; x < TK_CHUNK; x++) row[x] = row[columns - 1];
    }
    if (memcmp(cells, cells + 1, sizeof cells - sizeof *cells) != 0) return tk_chunk_pack(build->memory, cells, 0);
    if (build->uniform && tk_chunk_get(build->uniform, 0) == cells[0])
        build->uniform->references++;
    else
        build->uniform = tk_chunk_uniform(build->memory, cells[0]);
    return build->uniform;
}

static takt_status read_band(builder *build, const takt_matrix *matrix, int32_t top) {
    int32_t rows = (int32_t)tk_min(TK_CHUNK, matrix->height - top);
    size_t width = (size_t)matrix->width;
    for (int32_t y = top; y < top + rows; y++) {
        int32_t *row = build->rows + (size_t)(y - top) * width;
        if (matrix->tiles)
            memcpy(row, matrix->tiles + (size_t)y * width, width * sizeof *row);
        else if (!matrix->read_row(y, row, matrix->user))
            return TAKT_ERR_HOST;
        if (!account_row(build, row, y)) return TAKT_ERR_RANGE;
    }
    tk_band *band = build->grid->bands[top >> TK_CHUNK_SHIFT] =
        tk_alloc_zeroed(build->memory, band_bytes(matrix->width), 1);
    if (!band) return TAKT_ERR_MEMORY;
    band->references = 1;
    for (int32_t i = 0; i < tk_chunks_across(matrix->width); i++) {
        tk_chunk *chunk = pack_chunk(build, i * TK_CHUNK, rows);
        if (!chunk) return TAKT_ERR_MEMORY;
        put_chunk(build->grid, band, i, chunk);
    }
    return TAKT_OK;
}

static takt_status read_matrix(tk_memory *memory, tk_grid *grid, const takt_matrix *matrix) {
    size_t width = (size_t)grid->width, band_cells = width * (size_t)tk_min(TK_CHUNK, grid->height);
    builder build = {.memory = memory, .grid = grid};
    build.rows = tk_alloc(memory, band_cells, sizeof *build.rows);
    build.weights = tk_alloc(memory, width, sizeof *build.weights);
    memset(build.contents, 0xff, sizeof build.contents);
    takt_status status = build.rows && build.weights ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t x = 0; status == TAKT_OK && x < grid->width; x++) build.weights[x] = column_weight(x);
    for (int32_t top = 0; status == TAKT_OK && top < grid->height; top += TK_CHUNK)
        status = read_band(&build, matrix, top);
    tk_free(memory, build.rows, band_cells, sizeof *build.rows);
    tk_free(memory, build.weights, width, sizeof *build.weights);
    return status;
}

static takt_status lay_patch(tk_memory *memory, tk_grid *grid, const takt_patch *patch) {
    if (!patch->contents || patch->width < 0 || patch->height < 0) return TAKT_ERR_ARGUMENT;
    if (patch->first.x < 0 || patch->first.x > grid->width - patch->width || patch->first.y < 0 ||
        patch->first.y > grid->height - patch->height)
        return TAKT_ERR_NO_CELL;
    const int32_t *content = patch->contents;
    for (int32_t y = patch->first.y; y < patch->first.y + patch->height; y++)
        for (int32_t x = patch->first.x; x < patch->first.x + patch->width; x++, content++) {
            if (*content < TAKT_NO_TILE) return TAKT_ERR_RANGE;
            if (!tk_grid_set(memory, &grid, x, y, *content)) return TAKT_ERR_MEMORY;
            grid->highest = (int32_t)tk_max(grid->highest, tk_tile_of(*content));
        }
    return TAKT_OK;
}

takt_status tk_grid_make(tk_memory *memory, const takt_matrix *matrix, const tk_atoms *atoms, tk_grid **grid) {
    if (matrix->width < 1 || matrix->height < 1) return TAKT_ERR_ARGUMENT;
    if (matrix->patch_count < 0 || (matrix->patch_count > 0 && !matrix->patches)) return TAKT_ERR_ARGUMENT;
    if (matrix->width > TAKT_MAX_MAP_SIDE || matrix->height > TAKT_MAX_MAP_SIDE ||
        (int64_t)matrix->width * matrix->height > TAKT_MAX_MAP_CELLS)
        return TAKT_ERR_LIMIT;
    tk_grid *made = tk_alloc_zeroed(memory, grid_bytes(matrix->height), 1);
    if (!made) return TAKT_ERR_MEMORY;
    *made = (tk_grid){
        1, matrix->width, matrix->height, tk_chunks_across(matrix->width), .highest = TAKT_NO_TILE, .atoms = atoms};
    takt_status status = matrix->tiles || matrix->read_row ? read_matrix(memory, made, matrix)
                                                           : make_uniform(memory, made, matrix->fill);
    for (int32_t i = 0; i < matrix->patch_count && status == TAKT_OK; i++)
        status = lay_patch(memory, made, &matrix->patches[i]);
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

/* The old cells and the new are each summed up as if they were a grid of their own, but with this one's weights. */
bool tk_grid_set_chunk(tk_memory *memory, tk_grid **grid, takt_cell first, const int32_t *cells) {
    tk_band *band = own_band(memory, grid, first.y);
    if (!band) return false;
    tk_grid *own = *grid;
    tk_chunk *chunk = band->chunks[first.x >> TK_CHUNK_SHIFT];
    int32_t columns = (int32_t)tk_min(TK_CHUNK, own->width - first.x), old_row[TK_CHUNK];
    int32_t rows = (int32_t)tk_min(TK_CHUNK, own->height - first.y);
    uint64_t weights[TK_CHUNK];
    tk_grid before = {.width = columns, .highest = own->highest, .atoms = own->atoms}, after = before;
    builder old = {memory, &before, .weights = weights}, build = {memory, &after, (int32_t *)cells, .weights = weights};
    memset(old.contents, 0xff, sizeof old.contents);
    memset(build.contents, 0xff, sizeof build.contents);
    for (int32_t x = 0; x < columns; x++) weights[x] = column_weight(first.x + x);
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++) old_row[x] = tk_chunk_get(chunk, tk_index_in_chunk(x, y));
        account_row(&old, old_row, first.y + y);
        account_row(&build, cells + (size_t)y * (size_t)columns, first.y + y);
    }
    tk_chunk *packed = pack_chunk(&build, 0, rows);
    if (!packed) return false;
    tk_chunk_release(memory, chunk);
    put_chunk(own, band, first.x >> TK_CHUNK_SHIFT, packed);
    own->hash += after.hash - before.hash;
    own->filled += after.filled - before.filled;
    own->highest = after.highest;
    return true;
}
