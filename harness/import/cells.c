/* Makes a matrix of parts: one that is read row by row, or where that would be mostly gaps, a sparse one. */
#include "import/cells.h"

#include <stdlib.h>
#include <string.h>

/* A cell of a part takes the core about this many times as long as one of a row. */
enum { PART_COST = 16, SMALLEST_SPARSE_SPAN = 1 << 20 };

typedef struct numbered_part {
    takt_matrix_part part;
    size_t number; /* in the file, which settles the order where parts overlap */
} numbered_part;

typedef struct layer {
    takt_cell first;
    int32_t width, tallest;
    size_t count;
    numbered_part parts[]; /* by their top rows */
} layer;

static bool fits_a_map(th_importer *importer, th_place place, int64_t width, int64_t height) {
    if (width <= TAKT_MAX_MAP_SIDE && height <= TAKT_MAX_MAP_SIDE && width * height <= TAKT_MAX_MAP_CELLS) return true;
    return th_fail(importer->problem, place, "%lld by %lld cells exceed the limit of %d on a side and %d in a map",
                   (long long)width, (long long)height, TAKT_MAX_MAP_SIDE, TAKT_MAX_MAP_CELLS);
}

static bool count_cells(th_importer *importer, th_place place, int64_t *total, int64_t cells, int64_t limit) {
    *total += cells;
    if (*total <= limit) return th_import_ok(importer);
    return th_fail(importer->problem, place, "the layers together have more than the limit of %lld cells",
                   (long long)limit);
}

bool th_reserve_cells(th_importer *importer, th_place place, int32_t width, int32_t height) {
    return fits_a_map(importer, place, width, height) &&
           count_cells(importer, place, &importer->draft.stored_cells, (int64_t)width * height, TH_MAX_STORED_CELLS);
}

static int by_top_row(const void *one, const void *other) {
    const numbered_part *a = one, *b = other;
    if (a->part.first.y != b->part.first.y) return a->part.first.y < b->part.first.y ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* The first part that could reach down to a row. */
static size_t first_near(const layer *cells, int32_t row) {
    size_t low = 0, high = cells->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (cells->parts[middle].part.first.y + cells->tallest <= row)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool read_row(int32_t y, int32_t *tiles, void *user) {
    const layer *cells = user;
    int32_t row = cells->first.y + y;
    if (cells->count != 1) memset(tiles, TAKT_NO_TILE, (size_t)cells->width * sizeof *tiles);
    for (size_t i = first_near(cells, row); i < cells->count && cells->parts[i].part.first.y <= row; i++) {
        const takt_matrix_part *part = &cells->parts[i].part;
        if (row >= part->first.y + part->height) continue;
        memcpy(tiles + (part->first.x - cells->first.x),
               part->contents + (size_t)(row - part->first.y) * (size_t)part->width,
               (size_t)part->width * sizeof *tiles);
    }
    return true;
}

static void make_sparse(th_importer *importer, const layer *cells, takt_matrix *matrix) {
    takt_matrix_part *parts = th_arena_alloc(&importer->kept, cells->count, sizeof *parts);
    for (size_t i = 0; i < cells->count; i++) {
        parts[i] = cells->parts[i].part;
        parts[i].first.x -= cells->first.x;
        parts[i].first.y -= cells->first.y;
    }
    *matrix = (takt_matrix){matrix->width, matrix->height, .fill = TAKT_NO_TILE, .parts = parts,
                            .part_count = (int32_t)cells->count};
}

void th_set_cells(th_importer *importer, th_level_map *map, const takt_matrix_part *parts, size_t count,
                  takt_cell empty) {
    layer *cells = th_arena_alloc(&importer->kept, 1, sizeof *cells + count * sizeof *cells->parts);
    takt_cell first = count ? parts->first : (takt_cell){0};
    takt_cell end = count ? first : empty;
    int64_t stored = 0;
    for (size_t i = 0; i < count; i++) {
        const takt_matrix_part *part = &parts[i];
        cells->parts[i] = (numbered_part){*part, i};
        if (part->first.x < first.x) first.x = part->first.x;
        if (part->first.y < first.y) first.y = part->first.y;
        if (part->first.x + part->width > end.x) end.x = part->first.x + part->width;
        if (part->first.y + part->height > end.y) end.y = part->first.y + part->height;
        if (part->height > cells->tallest) cells->tallest = part->height;
        stored += (int64_t)part->width * part->height;
    }
    qsort(cells->parts, count, sizeof *cells->parts, by_top_row);
    cells->first = map->first_cell = first;
    cells->width = end.x - first.x;
    cells->count = count;
    map->cells = (takt_matrix){.width = cells->width, .height = end.y - first.y, .read_row = read_row, .user = cells};
    int64_t span = (int64_t)cells->width * map->cells.height;
    if (span >= SMALLEST_SPARSE_SPAN && span / PART_COST > stored) make_sparse(importer, cells, &map->cells);
    if (fits_a_map(importer, map->place, cells->width, map->cells.height))
        count_cells(importer, map->place, &importer->draft.spanned_cells, span, TH_MAX_SPANNED_CELLS);
}

void th_visit_rows(const takt_matrix *matrix, th_row_visitor *visit, void *user) {
    int32_t *row = th_alloc((size_t)matrix->width, sizeof *row);
    for (int32_t y = 0; matrix->read_row && y < matrix->height; y++) {
        matrix->read_row(y, row, matrix->user);
        visit(row, (size_t)matrix->width, user);
    }
    for (int32_t i = 0; i < matrix->part_count; i++) {
        const takt_matrix_part *part = &matrix->parts[i];
        size_t width = (size_t)part->width;
        for (int32_t y = 0; y < part->height; y++) {
            memcpy(row, part->contents + (size_t)y * width, width * sizeof *row);
            visit(row, width, user);
        }
    }
    th_free(row);
}
