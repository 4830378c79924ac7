/* The cells of Tiled and Moving AI maps, in every encoding. */
#include "base/text.h"
#include "import/encoding.h"
#include "imports.h"
#include <stdlib.h>

#define PACKED(attributes, text)                                                                                       \
    TILED_MAP("", "<layer width='3' height='1'><data encoding='base64' " attributes ">" text "</data></layer>")
#define CHUNK(x, y, cells) "<chunk x='" x "' y='" y "' width='2' height='2'>" cells "</chunk>"
#define INFINITE(chunks)                                                                                               \
    TILED_MAP("infinite='1' width='5' height='4'", "<layer><data encoding='csv'>" chunks "</data></layer>")

/* The gids 1, 0 and 300 flipped from left to right. */
#define PLAIN "AQAAAAAAAAAsAQCA"
#define ZLIB "eJxjZIAAHUaGBgABSwCv"
#define GZIP "H4sIAAAAAAACA2NkgAAdRoYGAJFz7uYMAAAA"
#define ZSTD "KLUv/SAMYQAAAQAAAAAAAAAsAQCA"

TestSuite(import_cells, .init = enter_scratch, .fini = end_imports);

Test(import_cells, every_encoding_gives_the_same_cells) {
    const char *const maps[] = {TILED_MAP("", TILED_ROW("3", "\r\n 1 , 0,\r\n2147483948,\r\n")),
                                PACKED("", "\n   " PLAIN "\n"), PACKED("compression='zlib'", ZLIB),
                                PACKED("compression='gzip'", GZIP), PACKED("compression='zstd'", ZSTD)};
    for (size_t i = 0; i < TH_COUNT(maps); i++)
        ASSERT_ROW(import_text("a.tmx", maps[i])->maps, 0, 1, TAKT_NO_TILE, 300 | TAKT_FLIP_X);
    const char *json = "{'type':'map','tilewidth':8,'tileheight':8,'layers':[{'type':'tilelayer','chunks':[{'x':0,"
                       "'y':0,'width':3,'height':1,'data':'" ZSTD "'}],'compression':'zstd'}]}";
    ASSERT_ROW(import_text("a.json", json)->maps, 0, 1, TAKT_NO_TILE, 300 | TAKT_FLIP_X);
}

Test(import_cells, broken_cells_are_refused_at_their_line) {
    const char *const cases[][2] = {
        {TILED_MAP("", TILED_ROW("3", "1,2")), "2 cells where the size calls for 3"},
        {TILED_MAP("", TILED_ROW("1", "1,2")), "more than the 1 cells"},
        {TILED_MAP("", TILED_ROW("2", "1 2")), "commas between"},
        {TILED_MAP("", TILED_ROW("3", "1,,2")), "commas between"},
        {TILED_MAP("", TILED_ROW("1", "4294967296")), "commas between"},
        {TILED_MAP("", TILED_ROW("1", "134217728")), "limit of 134217727"},
        {TILED_MAP("", "<layer width='1' height='1'/>"), "'data' is missing"},
        {PACKED("", "AAAA*"), "not valid base64"},
        {PACKED("compression='zlib'", PLAIN), "zlib data is damaged"},
        {PACKED("compression='zstd'", ZLIB), "zstd data is damaged"},
        {PACKED("compression='lzma'", ZLIB), "none, zlib, gzip or zstd, not 'lzma'"},
        {PACKED("compression='zlib'", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"), "more than the 3 cells"},
        {PACKED("compression='zstd'", "KLUv/aCAGgYAVAAAEAAAAQD7/znAAgIAEAACABAAA9QAAA=="), "more than the 3 cells"}};
    for (size_t i = 0; i < TH_COUNT(cases); i++) assert_import_refused("a.tmx", cases[i][0], 2, cases[i][1]);
}

Test(import_cells, chunks_keep_their_coordinates) {
    const th_level_map *map =
        import_text("a.tmx", INFINITE(CHUNK("1", "0", "5,6,7,8") CHUNK("-2", "-3", "1,2,3,4")))->maps;
    cr_assert(map->first_cell.x == -2 && map->first_cell.y == -3 && map->cells.height == 5);
    ASSERT_ROW(map, 4, -1, -1, -1, 7, 8);
    ASSERT_ROW(map, 2, -1, -1, -1, -1, -1);
    ASSERT_ROW(map, 1, 3, 4, -1, -1, -1);
    ASSERT_ROW(import_text("a.tmx", INFINITE("\n"))->maps, 3, -1, -1, -1, -1, -1);
}

Test(import_cells, far_chunks_cost_nothing_until_no_map_can_hold_them) {
    const th_level *level =
        import_text("a.tmx", INFINITE(CHUNK("0", "0", "1,1,1,1") CHUNK("32000", "32000", "1,1,1,1")));
    cr_assert(level->maps->cells.width == 32002 && level->maps->cells.part_count == 2);
    uint64_t digest = th_level_digest(level);
    cr_assert(strstr(listing_of("a.tmx", false), "filled 8"));
    cr_assert_neq(digest, th_level_digest(import_text(
                              "a.tmx", INFINITE(CHUNK("0", "0", "1,1,1,1") CHUNK("32000", "31000", "1,1,1,1")))));
    cr_assert_neq(digest, th_level_digest(import_text(
                              "a.tmx", INFINITE(CHUNK("0", "0", "1,1,1,1") CHUNK("32000", "32000", "1,1,1,2")))));
    assert_import_refused("a.tmx", INFINITE(CHUNK("0", "0", "1,1,1,1") CHUNK("40000", "40000", "1,1,1,1")), 2, "limit");
    assert_import_refused("a.tmx", TILED_MAP("", "<layer width='32768' height='32768'/>"), 2,
                          "limit of 536870912 cells");
}

static bool decode_in_pieces(bool (*decode)(th_decoder *, const char *, size_t), th_decoder *decoder,
                             const th_text *text, takt_random *random) {
    for (size_t at = 0, length; at < text->count; at += length) {
        length = 1 + takt_random_below(random, 300);
        if (length > text->count - at) length = text->count - at;
        if (!decode(decoder, text->items + at, length)) return false;
    }
    return true;
}

Test(import_cells, csv_reads_back_any_numbers_however_it_is_cut) {
    takt_random random = {7};
    for (int round = 0; round < 200; round++) {
        uint32_t numbers[200];
        th_text text = {0};
        for (size_t i = 0; i < TH_COUNT(numbers); i++) {
            numbers[i] = (uint32_t)takt_random_next(&random) >> takt_random_below(&random, 32);
            if (i) th_put(&text, takt_random_below(&random, 30) ? "," : ",\n");
            th_put_integer(&text, numbers[i]);
        }
        th_bytes bytes = {0};
        th_decoder decoder = {.out = &bytes};
        cr_assert(decode_in_pieces(th_decode_csv, &decoder, &text, &random));
        th_finish_csv(&decoder);
        cr_assert(bytes.count == sizeof numbers && memcmp(bytes.items, numbers, sizeof numbers) == 0);
        text.items[takt_random_below(&random, (uint32_t)text.count)] = "/:-x\xC3\xB0"[round % 6];
        cr_assert_not(decode_in_pieces(th_decode_csv, &(th_decoder){.out = &bytes}, &text, &random));
        free(text.items);
        free(bytes.items);
    }
}

Test(import_cells, base64_reads_back_any_bytes_however_it_is_cut) {
    takt_random random = {8};
    for (size_t count = 1; count < 300; count++) {
        unsigned char plain[301] = {0};
        for (size_t i = 0; i < count; i++) plain[i] = (unsigned char)takt_random_next(&random);
        th_text text = {0};
        for (size_t bit = 0; bit < 8 * count; bit += 6) {
            unsigned digit = ((unsigned)plain[bit / 8] << 8 | plain[bit / 8 + 1]) >> (10 - bit % 8) & 63;
            th_put_bytes(&text, &"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[digit], 1);
            if (!takt_random_below(&random, 40)) th_put(&text, "\r\n");
        }
        th_put_bytes(&text, "==", (3 - count % 3) % 3);
        th_bytes bytes = {0};
        cr_assert(decode_in_pieces(th_decode_base64, &(th_decoder){.out = &bytes}, &text, &random));
        cr_assert(bytes.count == count && memcmp(bytes.items, plain, count) == 0);
        free(text.items);
        free(bytes.items);
    }
}

Test(import_cells, a_moving_ai_map_has_five_named_tiles) {
    const th_level_map *map =
        import_text("A.MAP", "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 5\r\nmap\r\n.G@OT\r\nSW..@")->maps;
    ASSERT_ROW(map, 0, 0, 0, 1, 1, 2);
    ASSERT_ROW(map, 1, 3, 4, 0, 0, 1);
    assert_has(listing_of("A.MAP", false), "filled 10, names.ground 0, names.wall 1, names.tree 2, names.swamp 3, "
                                           "names.water 4\ntiles.1: response solid\ntiles.2: response solid\n");
}

Test(import_cells, a_broken_moving_ai_map_is_refused) {
    assert_import_refused("a.map", "height 1\nwidth 3\nmap\n..?\n", 4, "one of . G @ O T S W");
    cr_assert_eq(refusal_of("a.map", NULL)->column, 3);
    assert_import_refused("a.map", "height 2\nwidth 3\nmap\n...\n..\n", 5, "2 cells, but the width is 3");
    assert_import_refused("a.map", "height 2\nwidth 3\nmap\n...\n", 4, "after 1 of its 2 rows");
    assert_import_refused("a.map", "height 1\nwidth 1\nmap\n.\n.\n", 5, "more rows");
    assert_import_refused("a.map", "height 0\n", 1, "a side must be");
    assert_import_refused("a.map", "height 1000000\nwidth 1000000\nmap\n", 3, "limit");
    assert_import_refused("a.map", "", 0, "starts with the lines");
}
