/* A map's cells, from `tiles`, `rows`, or `size` with `fill` or `generate`. They stream into the core row by row. */
#include "scenario/loader.h"

#include "scenario/blocks.h"
#include <string.h>

enum { ASCII = 128, UNKNOWN = -2, LONGEST_CHARACTER = 4 };

typedef struct source {
    th_loader *loader;
    const th_sheet *sheet;
    const th_node *rows;
    size_t width;
    int32_t ascii[ASCII]; /* the tile of each character, or UNKNOWN */
    th_table legend;      /* to the tiles of all other characters */
    int32_t y, *tiles;    /* the row being read */
    bool ran_out;
} source;

static bool starts_character(char byte) { return ((unsigned char)byte & 0xC0) != 0x80; }

static size_t length_of(const th_node *row) {
    if (row->kind == TH_NODE_LIST) return row->count;
    size_t length = 0;
    for (const char *at = row->text; *at; at++) length += starts_character(*at);
    return length;
}

static takt_expr make_matrix(th_loader *loader, th_place place, takt_matrix matrix, size_t width, size_t height) {
    if (width > TAKT_MAX_MAP_SIDE || height > TAKT_MAX_MAP_SIDE || (uint64_t)width * height > TAKT_MAX_MAP_CELLS)
        th_fail(loader->problem, place, "a map of %zu by %zu is past the limit of %d cells, or of %d along a side",
                width, height, TAKT_MAX_MAP_CELLS, TAKT_MAX_MAP_SIDE);
    if (th_failed(loader)) return 0;
    matrix.width = (int32_t)width;
    matrix.height = (int32_t)height;
    return th_accept_id(loader, place, takt_expr_matrix(loader->world, &matrix));
}

/* Characters without a legend stand for numbers, which the sheet may lack: only using one is an error. */
static void read_legend(source *from, const th_node *legend) {
    int32_t frames = from->sheet && from->sheet->frame_count ? from->sheet->frame_count : INT32_MAX;
    for (int i = 0; i < ASCII; i++) from->ascii[i] = i >= '0' && i <= '9' && i - '0' < frames ? i - '0' : UNKNOWN;
    from->ascii['.'] = TAKT_NO_TILE;
    from->ascii['#'] = from->ascii['1'];
    for (size_t i = 0; i < th_count(legend); i++) {
        const th_node *key = th_key_at(legend, i);
        int32_t tile = th_tile_number(from->loader, from->sheet, key + 1);
        if (length_of(key) != 1) {
            th_fail(from->loader->problem, key->place, "a legend's key is one character, not '%s'", key->text);
        } else if (!key->text[1]) {
            from->ascii[(unsigned char)key->text[0] % ASCII] = tile;
        } else {
            th_table_add(&from->legend, key->text)->value = th_arena_copy(&from->loader->arena, &tile, 1, sizeof tile);
        }
    }
}

/* Takes the character at `*at` that is not among the known ASCII ones. */
static int32_t rare_tile(const source *from, const th_node *row, const char **at) {
    char character[LONGEST_CHARACTER + 1] = {*(*at)++};
    for (int i = 1; i < LONGEST_CHARACTER && !starts_character(**at); i++) character[i] = *(*at)++;
    const int32_t *tile = th_table_get(&from->legend, character);
    if (tile) return *tile;
    if (strchr("#0123456789", character[0]))
        return th_tile_named(from->loader, from->sheet, character[0] == '#' ? "1" : character, row->place);
    th_fail(from->loader->problem, row->place, "the row holds '%s', which the legend does not list", character);
    return TAKT_NO_TILE;
}

static void fill_row(void *user) {
    const source *from = user;
    const th_node *row = &from->rows->items[from->y];
    int32_t *tiles = from->tiles;
    if (row->kind == TH_NODE_LIST) {
        for (size_t x = 0; x < from->width; x++) tiles[x] = th_tile_number(from->loader, from->sheet, &row->items[x]);
        return;
    }
    const char *at = row->text;
    for (size_t x = 0; x < from->width; x++) {
        bool common = (unsigned char)*at < ASCII && from->ascii[(unsigned char)*at] != UNKNOWN;
        tiles[x] = common ? from->ascii[(unsigned char)*at++] : rare_tile(from, row, &at);
    }
}

static bool read_row(int32_t y, int32_t *tiles, void *user) {
    source *from = user;
    from->y = y;
    from->tiles = tiles;
    from->ran_out = !th_survives(fill_row, from);
    return !from->ran_out && !th_failed(from->loader);
}

static takt_expr compile_rows(th_loader *loader, const th_sheet *sheet, const th_node *rows, const th_node *legend) {
    source from = {.loader = loader, .sheet = sheet, .rows = rows, .width = length_of(&rows->items[0])};
    for (const th_node *row = rows->items; row < rows->items + rows->count && !th_failed(loader); row++)
        if (length_of(row) != from.width)
            th_fail(loader->problem, row->place, "the rows differ in length: this one has %zu, and the first has %zu",
                    length_of(row), from.width);
    read_legend(&from, legend);
    takt_matrix matrix = {.read_row = read_row, .user = &from};
    takt_expr cells = make_matrix(loader, rows->place, matrix, from.width, rows->count);
    if (from.ran_out) th_out_of_memory();
    th_table_free(&from.legend);
    return cells;
}

static takt_expr compile_sized(th_loader *loader, const th_sheet *sheet, const th_node *map) {
    const th_node *size = th_get(map, "size");
    const th_node *generate = th_get(map, "generate");
    th_blocks blocks = th_default_blocks(th_whole(&size->items[0]), th_whole(&size->items[1]), loader->seed);
    takt_matrix matrix = {.fill = th_tile_number(loader, sheet, th_get(map, "fill"))};
    if (generate) {
        const th_node *seed = th_get(generate, "seed");
        const th_node *block_density = th_get(generate, "block_density");
        const th_node *cell_density = th_get(generate, "cell_density");
        const th_node *tile = th_get(generate, "tile");
        if (seed) blocks.seed = (uint64_t)(seed->number / TAKT_ONE);
        if (block_density) blocks.block_density = (takt_num)block_density->number;
        if (cell_density) blocks.cell_density = (takt_num)cell_density->number;
        blocks.tile = th_tile_named(loader, sheet, tile ? tile->text : "1", (tile ? tile : generate)->place);
        matrix = th_blocks_matrix(&blocks);
    }
    return make_matrix(loader, size->place, matrix, (size_t)blocks.width, (size_t)blocks.height);
}

static void check_company(th_loader *loader, const th_node *map) {
    static const struct {
        const char *key, *other;
        bool together;
    } rules[] = {{"rows", "tiles", false}, {"size", "tiles", false},   {"size", "rows", false},
                 {"fill", "size", true},   {"generate", "size", true}, {"fill", "generate", false},
                 {"legend", "rows", true}};
    for (size_t i = 0; i < TH_COUNT(rules); i++) {
        const th_node *value = th_get(map, rules[i].key);
        if (value && (th_get(map, rules[i].other) != NULL) != rules[i].together)
            th_fail(loader->problem, value[-1].place, "a map with '%s' %s '%s'", rules[i].key,
                    rules[i].together ? "also needs" : "cannot also have", rules[i].other);
    }
}

takt_expr th_compile_cells(th_loader *loader, const th_sheet *sheet, const th_node *map) {
    const th_node *rows = th_get(map, "rows") ? th_get(map, "rows") : th_get(map, "tiles");
    check_company(loader, map);
    if (rows) return compile_rows(loader, sheet, rows, th_get(map, "legend"));
    return th_get(map, "size") ? compile_sized(loader, sheet, map) : 0;
}
