/* What the limits promise fits, and what lies past them is refused, under a cap on memory and processor time. */
#include "base/text.h"
#include "harness/cli/call.h"
#include <stdlib.h>
#include <sys/resource.h>
#include <zlib.h>

enum { CAP_MEGABYTES = 512, CAP_SECONDS = 30 };

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define RESERVES_TERABYTES
#endif
#endif

/* Each test has a process of its own, and AddressSanitizer cannot live under a cap on its address space. */
static void enter_capped(void) {
    enter_scratch();
    cr_assert_eq(setrlimit(RLIMIT_CPU, &(struct rlimit){CAP_SECONDS, CAP_SECONDS}), 0);
#if !defined(RESERVES_TERABYTES) && !defined(__SANITIZE_ADDRESS__)
    const rlim_t bytes = (rlim_t)CAP_MEGABYTES << 20;
    cr_assert_eq(setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes}), 0);
#endif
}

TestSuite(limits, .init = enter_capped, .fini = leave_scratch);

static void assert_ends(int status, const char *scenario, const char *words) {
    put_file("a.yaml", "%s", scenario);
    command_result result = expect_takt(status, "run a.yaml --no-golden");
    cr_assert(strstr(result.out, words) || strstr(result.err, words), "'%s' is not in:\n%s%s", words, result.out,
              result.err);
}

Test(limits, large_worlds_fit) {
    assert_ends(0,
                "{ticks: 1, maps: {m: {size: [16384, 16384], fill: 1}},"
                " always: {maps.m.filled: 268435456, maps.m.tile.16383.16383: 1}}",
                "1 passed");
    assert_ends(0, "{ticks: 1, crowds: {c: {count: 1000000}}, always: {actors.c_999999.slot: 999999}}", "1 passed");
}

Test(limits, sizes_past_them_are_refused_at_load) {
    assert_ends(2, "ticks: 2000000001", "2000000000");
    assert_ends(2, "{ticks: 1, maps: {m: {size: [32769, 32768], fill: 1}}}", "1073741824");
    assert_ends(2, "{ticks: 1, maps: {m: {size: [1048577, 1]}}}", "1048576");
    assert_ends(2, "{ticks: 1, crowds: {c: {count: 16000001}}}", "16000000");
    assert_ends(2, "{ticks: 1, maps: {m: {size: [1, 1], collision: {0..100000000: solid}}}}", "1000000");
}

Test(limits, what_adds_up_past_one_names_it_too) {
    assert_ends(2, "{ticks: 1, crowds: {a: {count: 9000000}, b: {count: 9000000}}}", "limit of 16000000");
    th_text text = {0};
    th_put(&text, "ticks: 1\nmaps:\n");
    for (int i = 0; i <= TAKT_MAX_MAPS; i++) th_put(&text, th_arena_format(&call_texts, "  m%d: {size: 1}\n", i));
    assert_ends(2, th_text_string(&text), "m4096: there are more maps than the limit of 4096");
    free(text.items);
    assert_ends(2, th_arena_format(&call_texts, "{ticks: 1, vars: {a: x%0*d}}", TAKT_MAX_TEXT, 0), "limit of 1048576");
}

Test(limits, shapes_have_only_so_many_points_and_so_far_out) {
    th_text text = {0};
    th_put(&text, "{ticks: 1, actors: {a: {body: {kind: static, shapes: [");
    for (int points = 0; points <= TAKT_MAX_SHAPE_POINTS; points += 4) th_put(&text, "{box: [0, 0, 1, 1]}, ");
    th_put(&text, "]}}}}");
    assert_ends(2, th_text_string(&text), "limit of 4096");
    free(text.items);
    assert_ends(2, "{ticks: 1, actors: {a: {body: {kind: static, shapes: [{box: [500000, 0, 1, 1]}]}}}}",
                "limit of 500000");
}

Test(limits, includes_cannot_multiply) {
    for (int i = 0; i <= 1000; i++)
        put_file(th_arena_format(&call_texts, "_%d.yaml", i), "include: [_%d.yaml, _%d.yaml]", i + 1, i + 1);
    assert_ends(2, "{ticks: 1, include: _0.yaml}", "limit of 1000");
    put_file("_999.yaml", "script: [{at: 0, do: [{add: {vars.n: 1}}]}]");
    assert_ends(0, "{ticks: 1, include: _0.yaml, always: {vars.n: 1}}", "1 passed");
}

Test(limits, aliases_and_nesting_cannot_either) {
    th_text text = {0};
    th_put(&text, "a: [&a [0, 0]");
    for (int name = 'b'; name <= 'z'; name++)
        th_put(&text, th_arena_format(&call_texts, ", &%c [*%c, *%c, *%c]", name, name - 1, name - 1, name - 1));
    assert_ends(2, th_text_string(&text), "limit of 4000000");
    text.count = 0;
    for (int i = 0; i < 1000000; i++) th_put(&text, "[\n");
    assert_ends(2, th_text_string(&text), "limit of 64");
    free(text.items);
}

/* Once the history is all zeros, each flushed block stands for a further megabyte of them. */
static void put_gigabyte_of_zeros(th_text *packed) {
    enum { MEGABYTE = 1 << 20, ROOM = 4096 };
    unsigned char *zeros = th_alloc(MEGABYTE, 1), block[ROOM];
    z_stream stream = {0};
    cr_assert_eq(deflateInit(&stream, Z_BEST_COMPRESSION), Z_OK);
    for (int i = 0; i < 1024; i++) {
        if (i < 2) {
            stream.next_in = zeros, stream.avail_in = MEGABYTE, stream.next_out = block, stream.avail_out = ROOM;
            cr_assert_eq(deflate(&stream, Z_SYNC_FLUSH), Z_OK);
        }
        th_put_bytes(packed, (const char *)block, ROOM - stream.avail_out);
    }
    deflateEnd(&stream);
    free(zeros);
}

Test(limits, compressed_cells_unpack_only_to_their_layers_size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    th_text packed = {0}, text = {0};
    put_gigabyte_of_zeros(&packed);
    for (size_t at = 0; at + 3 <= packed.count; at += 3) {
        const unsigned char *three = (const unsigned char *)packed.items + at;
        for (int shift = 18; shift >= 0; shift -= 6)
            TH_PUSH(text, digits[(three[0] << 16 | three[1] << 8 | three[2]) >> shift & 63]);
    }
    put_file("a.tmx",
             "<map tilewidth='1' tileheight='1'><layer width='2' height='2'>"
             "<data encoding='base64' compression='zlib'>%s</data></layer></map>",
             th_text_string(&text));
    assert_ends(2, "{ticks: 1, import: a.tmx}", "more");
    free(packed.items);
    free(text.items);
}

Test(limits, endless_rules_and_cutscenes_stop) {
    assert_ends(1,
                "{ticks: 1, script: [{at: 1, do: [{emit: a}]}],"
                " rules: [{when: {event: emit}, do: [{emit: a}, {emit: a}]}]}",
                "without end");
    assert_ends(1,
                "{ticks: 1, script: [{at: 1, do: [{play_cutscene: a}]}],"
                " cutscenes: {a: [{call: {do: [{play_cutscene: a}]}}]}}",
                "without end");
}

static void assert_body_ends(int status, const char *tile_size, const char *body, const char *words) {
    for (int search = 0; search < 2; search++)
        assert_ends(status,
                    th_arena_format(&call_texts,
                                    "{ticks: 1, world: {tile_search: %s}, actors: {a: {body: {%s}}},"
                                    " maps: {m: {size: [600, 600], tile_size: %s, outside: solid}}}",
                                    search ? "rectangles" : "cells", body, tile_size),
                    words);
}

Test(limits, a_body_reaches_only_so_many_cells) {
    assert_body_ends(0, "16", "size: 8000, velocity: [600, 600]", "1 passed");
    assert_body_ends(1, "16", "size: 1000000", "limit of 1048576 cells");
    assert_body_ends(1, "[16, 0.1]", "size: 3000", "limit of 1048576 cells");
    assert_body_ends(1, "0.1", "response: trigger, velocity: [1000000, 1000000]", "limit of 1048576 cells");
}

/* A crowd without a map stands on one spot. */
Test(limits, a_pile_of_bodies_is_refused) {
    assert_ends(1, "{ticks: 1, crowds: {c: {count: 100000, body: {}}}}", "limit of 16777216");
}

Test(limits, actors_that_double_on_each_tick_are_stopped) {
    assert_ends(1,
                "{ticks: 60, trace: none, actors: {a: {class: C}},"
                " rules: [{when: {event: tick, actor: {class: C}}, do: {spawn: {~: {class: C}}}}]}",
                "tick 21: spawn: rules spawn more than the limit of 1000000");
}

Test(limits, a_crowd_that_fits_nowhere_in_a_large_map_is_refused) {
    assert_ends(2,
                "{ticks: 1, maps: {m: {size: 16384, fill: 1, collision: {1: solid}}},"
                " crowds: {c: {count: 9, map: m, body: {size: 100}}}}",
                "fits nowhere");
}
