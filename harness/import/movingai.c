/* Reads a Moving AI benchmark map: a header, and a character for each cell. Cells are kept two to a byte. */
#include "base/text.h"
#include "import/cells.h"
#include "import/formats.h"
#include <stdlib.h>
#include <string.h>

enum { GROUND, WALL, TREE, SWAMP, WATER, TILE_COUNT, KNOWN = 16 };

static const takt_frame_name names[TILE_COUNT] = {
    {"ground", GROUND}, {"wall", WALL}, {"tree", TREE}, {"swamp", SWAMP}, {"water", WATER}};
static const th_level_tile solids[] = {{.tile = WALL, .response = TAKT_SOLID}, {.tile = TREE, .response = TAKT_SOLID}};
static const unsigned char tile_of[256] = {
    ['.'] = KNOWN | GROUND, ['G'] = KNOWN | GROUND, ['@'] = KNOWN | WALL, ['O'] = KNOWN | WALL,
    ['T'] = KNOWN | TREE,   ['S'] = KNOWN | SWAMP,  ['W'] = KNOWN | WATER};

typedef struct grid {
    int32_t width, height;
    unsigned char *pairs;
} grid;

typedef struct reader {
    th_importer *importer;
    FILE *file;
    th_place place;
    char *line;
    size_t length, capacity;
} reader;

static unsigned char *row_of(const grid *cells, int32_t y) {
    return cells->pairs + (size_t)y * (size_t)((cells->width + 1) / 2);
}

static bool read_row(int32_t y, int32_t *tiles, void *user) {
    const grid *cells = user;
    const unsigned char *pairs = row_of(cells, y);
    const int32_t *last = tiles + cells->width - 1;
    for (; tiles < last; tiles += 2, pairs++) {
        tiles[0] = *pairs & 15;
        tiles[1] = *pairs >> 4;
    }
    if (tiles == last) *tiles = *pairs & 15;
    return true;
}

/* Moves to the next line that is not blank, and trims its end. */
static bool next_line(reader *in) {
    for (ssize_t length; (length = getline(&in->line, &in->capacity, in->file)) >= 0;) {
        in->place.line++;
        while (length && strchr(" \t\r\n", in->line[length - 1])) length--;
        in->line[length] = '\0';
        in->length = (size_t)length;
        if (length) return true;
    }
    return false;
}

static bool read_side(reader *in, const char *text, int32_t *side) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (*end || value < 1 || value > TAKT_MAX_MAP_SIDE)
        return th_fail(in->importer->problem, in->place, "a side must be from 1 to %d cells", TAKT_MAX_MAP_SIDE);
    *side = (int32_t)value;
    return true;
}

static bool read_header(reader *in, grid *cells) {
    while (th_import_ok(in->importer) && next_line(in)) {
        const char *line = th_skip_byte_order_mark(in->line);
        if (strcmp(line, "map") == 0 && cells->width && cells->height) return true;
        if (strncmp(line, "width", 5) == 0)
            read_side(in, line + 5, &cells->width);
        else if (strncmp(line, "height", 6) == 0)
            read_side(in, line + 6, &cells->height);
        else if (strncmp(line, "type", 4) != 0)
            break;
    }
    return th_fail(in->importer->problem, in->place,
                   "a Moving AI map is ASCII text that starts with the lines 'type octile', 'height N', 'width N' and "
                   "'map'");
}

static bool pack_row(reader *in, const grid *cells, int32_t y) {
    const unsigned char *text = (const unsigned char *)in->line;
    size_t length = in->length;
    if (length != (size_t)cells->width)
        return th_fail(in->importer->problem, in->place, "this row has %zu cells, but the width is %d", length,
                       cells->width);
    unsigned char *pairs = row_of(cells, y);
    unsigned known = KNOWN;
    for (size_t x = 0; x < length; x += 2) {
        unsigned left = tile_of[text[x]], right = x + 1 < length ? tile_of[text[x + 1]] : KNOWN;
        known &= left & right;
        *pairs++ = (unsigned char)((left & 15) | right << 4);
    }
    if (known) return true;
    while (tile_of[text[in->place.column - 1]]) in->place.column++;
    return th_fail(in->importer->problem, in->place, "a cell must be one of . G @ O T S W");
}

static bool read_rows(reader *in, grid *cells) {
    th_problem *problem = in->importer->problem;
    cells->pairs = th_keep_block(in->importer, th_alloc((size_t)cells->height, (size_t)(cells->width + 1) / 2));
    for (int32_t y = 0; y < cells->height; y++) {
        if (!next_line(in))
            return th_fail(problem, in->place, "the map ends after %d of its %d rows", y, cells->height);
        if (!pack_row(in, cells, y)) return false;
    }
    return !next_line(in) || th_fail(problem, in->place, "the map has more rows than its height of %d", cells->height);
}

static void close_reader(void *user) {
    reader *in = user;
    (free)(in->line); /* getline()'s own */
    (void)fclose(in->file);
}

void th_read_movingai(th_importer *importer, const char *path) {
    size_t size = 0;
    reader in = {importer, th_import_open(importer, path, TH_MAX_FILE_BYTES, &size), .place = {path, 0, 1}};
    if (!in.file) return;
    th_cleanup closing;
    th_on_escape(&closing, close_reader, &in);
    grid *cells = th_arena_alloc(&importer->kept, 1, sizeof *cells);
    if (read_header(&in, cells) && th_reserve_cells(importer, in.place, cells->width, cells->height))
        read_rows(&in, cells);
    th_clean_up(&closing);

    th_level_map *map = th_add_map(importer, (th_place){path, 1, 1}, "grid");
    if (!map) return;
    map->cells = (takt_matrix){.width = cells->width, .height = cells->height, .read_row = read_row, .user = cells};
    map->tile_size = (takt_vec){16 * TAKT_ONE, 16 * TAKT_ONE};
    map->names = names;
    map->name_count = map->tile_count = TILE_COUNT;
    map->tiles = importer->draft.tiles = solids;
    map->listed_tile_count = importer->draft.tile_count = TH_COUNT(solids);
}
