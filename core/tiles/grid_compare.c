/* Where two grids differ. What they share is passed over. */
#include "tiles/grid.h"

static const tk_band *band_at(const tk_grid *grid, int32_t y) { return grid ? grid->bands[y >> TK_CHUNK_SHIFT] : NULL; }
static const tk_chunk *chunk_at(const tk_grid *grid, int32_t x, int32_t y) {
    return grid ? tk_grid_chunk(grid, x, y) : NULL;
}
static int32_t cell_at(const tk_chunk *chunk, uint32_t index) {
    return chunk ? tk_chunk_get(chunk, index) : TAKT_NO_TILE;
}
static bool is_uniform(const tk_chunk *chunk) { return !chunk || chunk->bits == 0; }

void tk_grid_compare_chunks(const tk_grid *before, const tk_grid *after, void (*visit)(takt_cell first, void *user),
                            void *user) {
    if (before == after) return;
    const tk_grid *either = before ? before : after;
    for (int32_t y = 0; y < either->height; y += TK_CHUNK) {
        if (band_at(before, y) == band_at(after, y)) continue;
        for (int32_t x = 0; x < either->width; x += TK_CHUNK)
            if (chunk_at(before, x, y) != chunk_at(after, x, y)) visit((takt_cell){x, y}, user);
    }
}

typedef struct run_joiner {
    tk_grid_run run;
    void (*visit)(const tk_grid_run *run, void *user);
    void *user;
} run_joiner;

static void add_run(run_joiner *joiner, tk_grid_run next) {
    tk_grid_run *run = &joiner->run;
    if (next.before == next.after) return;
    if (run->y == next.y && run->x + run->count == next.x && run->before == next.before && run->after == next.after) {
        run->count += next.count;
        return;
    }
    if (run->count > 0) joiner->visit(run, joiner->user);
    *run = next;
}

typedef struct grid_pair {
    const tk_grid *before, *after;
    int32_t width, height;
} grid_pair;

static void compare_chunk_row(run_joiner *joiner, const grid_pair *grids, int32_t left, int32_t y) {
    const tk_chunk *old = chunk_at(grids->before, left, y), *now = chunk_at(grids->after, left, y);
    if (old && now && tk_chunk_rows_match(old, now, y & (TK_CHUNK - 1))) return;
    int32_t columns = (int32_t)tk_min(TK_CHUNK, grids->width - left),
            stride = is_uniform(old) && is_uniform(now) ? columns : 1;
    for (int32_t x = left; x < left + columns; x += stride) {
        uint32_t index = tk_index_in_chunk(x, y);
        add_run(joiner, (tk_grid_run){x, y, stride, cell_at(old, index), cell_at(now, index)});
    }
}

static bool may_differ(const tk_chunk *old, const tk_chunk *now) {
    return old != now && !(is_uniform(old) && is_uniform(now) && cell_at(old, 0) == cell_at(now, 0));
}

/* Runs come row by row, so the chunks that may differ are picked once for all the rows of the band. */
static void compare_band(run_joiner *joiner, const grid_pair *grids, int32_t top) {
    uint64_t picked[TAKT_MAX_MAP_SIDE / TK_CHUNK / 64 + 1] = {0};
    int32_t words = 0;
    for (int32_t i = 0; i < tk_chunks_across(grids->width); i++) {
        if (!may_differ(chunk_at(grids->before, i * TK_CHUNK, top), chunk_at(grids->after, i * TK_CHUNK, top)))
            continue;
        picked[i / 64] |= UINT64_C(1) << i % 64;
        words = i / 64 + 1;
    }
    for (int32_t y = top; y < tk_min(top + TK_CHUNK, grids->height); y++)
        for (int32_t word = 0; word < words; word++)
            for (uint64_t bits = picked[word]; bits; bits &= bits - 1)
                compare_chunk_row(joiner, grids, (word * 64 + tk_lowest_bit(bits)) * TK_CHUNK, y);
}

void tk_grid_compare(const tk_grid *before, const tk_grid *after, void (*visit)(const tk_grid_run *run, void *user),
                     void *user) {
    if (before == after) return;
    const tk_grid *either = before ? before : after;
    const grid_pair grids = {before, after, either->width, either->height};
    run_joiner joiner = {.visit = visit, .user = user};
    for (int32_t top = 0; top < grids.height; top += TK_CHUNK)
        if (band_at(before, top) != band_at(after, top)) compare_band(&joiner, &grids, top);
    if (joiner.run.count > 0) visit(&joiner.run, user);
}
