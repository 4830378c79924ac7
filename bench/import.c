/* import SIDE: times the import of a Tiled map of SIDE by SIDE cells in each encoding, with every row read out, beside
 * its parser and decompressor alone, which keep nothing and decode neither CSV nor base64. `growth` is the time for a
 * cell against that at half the side. The last line has the worst ratio and the worst growth. */
#include "import/level.h"
#include "support/bench.h"
#include <expat.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum { ROUNDS = 5, BUFFER_BYTES = 65536, GZIP_BITS = MAX_WBITS + 16, ANY_BITS = MAX_WBITS + 32 };

typedef struct encoding {
    bool json;
    const char *name, *compression; /* null unless it is base64 */
} encoding;

static const encoding encodings[] = {{false, "elements", NULL}, {false, "csv", NULL},    {false, "base64", ""},
                                     {false, "zlib", "zlib"},   {false, "gzip", "gzip"}, {false, "zstd", "zstd"},
                                     {true, "array", NULL},     {true, "base64", ""},    {true, "zlib", "zlib"},
                                     {true, "gzip", "gzip"},    {true, "zstd", "zstd"}};

typedef struct input {
    const encoding *encoding;
    int32_t side;
    size_t count;
    uint32_t *gids;
    unsigned char *packed;
    size_t packed_size;
    char path[4096];
} input;

/* Stretches of nothing, of one tile and of assorted ones, as levels have them. */
static void draw_level(input *in) {
    takt_random random = {1};
    for (size_t at = 0; at < in->count;) {
        uint32_t kind = takt_random_below(&random, 3), tile = kind ? 1 + takt_random_below(&random, 250) : 0;
        for (uint32_t run = 1 + takt_random_below(&random, 24); run && at < in->count; run--)
            in->gids[at++] = tile + (kind == 2 ? takt_random_below(&random, 6) : 0);
    }
}

static void pack(input *in) {
    const char *method = in->encoding->compression;
    size_t size = in->count * 4, room = ZSTD_compressBound(size) + compressBound(size);
    unsigned char *plain = bench_allocate(size, 1);
    for (size_t i = 0; i < size; i++) plain[i] = (unsigned char)(in->gids[i / 4] >> i % 4 * 8);
    in->packed = bench_allocate(room, 1);
    if (!*method) {
        memcpy(in->packed, plain, in->packed_size = size);
    } else if (strcmp(method, "zstd") == 0) {
        in->packed_size = ZSTD_compress(in->packed, room, plain, size, ZSTD_CLEVEL_DEFAULT);
    } else {
        z_stream stream = {.next_in = plain, .avail_in = (uInt)size, .next_out = in->packed, .avail_out = (uInt)room};
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, *method == 'g' ? GZIP_BITS : MAX_WBITS, 8, 0);
        deflate(&stream, Z_FINISH);
        in->packed_size = stream.total_out;
        deflateEnd(&stream);
    }
    free(plain);
}

static void write_base64(FILE *file, const unsigned char *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++) putc_unlocked(at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=', file);
    }
}

static void write_cells(FILE *file, const input *in, bool elements) {
    if (in->packed) write_base64(file, in->packed, in->packed_size);
    for (size_t i = 0; i < in->count && !in->packed; i++) {
        if (elements && in->gids[i]) fprintf(file, "\n   <tile gid=\"%u\"/>", in->gids[i]);
        if (elements && !in->gids[i]) fputs("\n   <tile/>", file);
        if (!elements) fprintf(file, "%s%s%u", i ? "," : "", i % (size_t)in->side ? "" : "\n", in->gids[i]);
    }
}

static void write_map(const input *in) {
    FILE *file = fopen(in->path, "wb");
    if (!file) bench_fail("cannot write the map");
    const char *compression = in->packed ? in->encoding->compression : "";
    bool elements = strcmp(in->encoding->name, "elements") == 0;
    if (in->encoding->json)
        fprintf(file,
                "{\"type\":\"map\",\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{\"firstgid\":1}],\"layers\":[{"
                "\"type\":\"tilelayer\",\"width\":%d,\"height\":%d,\"compression\":\"%s\",\"data\":%s",
                in->side, in->side, compression, in->packed ? "\"" : "[");
    else
        fprintf(file,
                "<map tilewidth=\"16\" tileheight=\"16\"><tileset firstgid=\"1\"/><layer width=\"%d\" height=\"%d\">"
                "<data encoding=\"%s\" compression=\"%s\">",
                in->side, in->side,
                in->packed ? "base64"
                : elements ? ""
                           : "csv",
                compression);
    write_cells(file, in, elements);
    fputs(!in->encoding->json ? "\n</data></layer></map>\n" : in->packed ? "\"}]}\n" : "]}]}\n", file);
    if (fclose(file) != 0) bench_fail("cannot write the map");
}

static void import(const input *in) {
    th_problem problem = {0};
    th_level *level = th_level_load(in->path, NULL, &problem);
    if (!level) bench_fail(problem.message);
    const takt_matrix *cells = &level->maps[0].cells;
    int32_t *row = bench_allocate((size_t)in->side, sizeof *row);
    for (int32_t y = 0; y < in->side; y++) {
        cells->read_row(y, row, cells->user);
        uint32_t gid = in->gids[(size_t)y * (size_t)in->side + (size_t)y];
        if (row[y] != (gid ? (int32_t)gid : TAKT_NO_TILE)) bench_fail("a cell came out wrong");
    }
    free(row);
    th_level_free(level);
}

static void parse_xml(FILE *file) {
    XML_Parser parser = XML_ParserCreate(NULL);
    for (size_t size = 1; size;) {
        size = fread(XML_GetBuffer(parser, BUFFER_BYTES), 1, BUFFER_BYTES, file);
        if (!XML_ParseBuffer(parser, (int)size, !size)) bench_fail("expat refused the map");
    }
    XML_ParserFree(parser);
}

static size_t read_some(void *buffer, size_t size, void *file) { return fread(buffer, 1, size, file); }

static void parse_json(FILE *file) {
    json_t *root = json_load_callback(read_some, file, 0, NULL);
    if (!root) bench_fail("Jansson refused the map");
    json_decref(root);
}

static void decompress(const input *in) {
    size_t size = in->count * 4;
    unsigned char *plain = malloc(size);
    z_stream stream = {
        .next_in = in->packed, .avail_in = (uInt)in->packed_size, .next_out = plain, .avail_out = (uInt)size};
    if (strcmp(in->encoding->compression, "zstd") == 0) {
        stream.total_out = ZSTD_decompress(plain, size, in->packed, in->packed_size);
    } else if (inflateInit2(&stream, ANY_BITS) == Z_OK) {
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    if (stream.total_out != size) bench_fail("the cells did not decompress");
    free(plain);
}

static void libraries_alone(const input *in) {
    FILE *file = fopen(in->path, "rb");
    if (!file) bench_fail("cannot read the map");
    (in->encoding->json ? parse_json : parse_xml)(file);
    fclose(file);
    if (in->packed && *in->encoding->compression) decompress(in);
}

static void keep_fastest(double *milliseconds, void (*run)(const input *), const input *in) {
    bench_watch watch = {0};
    bench_start(&watch);
    run(in);
    bench_stop(&watch);
    if (*milliseconds == 0 || watch.nanoseconds / 1e6 < *milliseconds) *milliseconds = watch.nanoseconds / 1e6;
}

typedef struct times {
    double takt, libraries;
} times;

static times measure(const encoding *chosen, int32_t side, const char *folder) {
    input in = {.encoding = chosen, .side = side, .count = (size_t)side * (size_t)side};
    snprintf(in.path, sizeof in.path, "%s/map.%s", folder, chosen->json ? "tmj" : "tmx");
    in.gids = bench_allocate(in.count, sizeof *in.gids);
    draw_level(&in);
    if (chosen->compression) pack(&in);
    write_map(&in);
    times best = {0};
    for (int round = 0; round < ROUNDS; round++) {
        keep_fastest(&best.takt, import, &in);
        keep_fastest(&best.libraries, libraries_alone, &in);
    }
    remove(in.path);
    free(in.gids);
    free(in.packed);
    return best;
}

int main(int argc, char **argv) {
    int32_t side = argc > 1 ? bench_read_count(argv[1]) : 2048;
    char folder[2048];
    snprintf(folder, sizeof folder, "%s/takt-import-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (side < 2 || !mkdtemp(folder)) bench_fail("a side of at least 2 and a temporary folder are needed");
    double worst_ratio = 0, worst_growth = 0;
    printf("%-14s %10s %12s %6s %7s\n", "encoding", "import", "libraries", "ratio", "growth");
    for (const encoding *at = encodings; at < encodings + sizeof encodings / sizeof *encodings; at++) {
        times half = measure(at, side / 2, folder), whole = measure(at, side, folder);
        double ratio = whole.takt / whole.libraries, growth = whole.takt / half.takt / 4;
        printf("%-4s %-9s %7.1f ms %9.1f ms %6.2f %7.2f\n", at->json ? "JSON" : "XML", at->name, whole.takt,
               whole.libraries, ratio, growth);
        if (ratio > worst_ratio) worst_ratio = ratio;
        if (growth > worst_growth) worst_growth = growth;
    }
    rmdir(folder);
    printf("%.2f %.2f\n", worst_ratio, worst_growth);
    return 0;
}
