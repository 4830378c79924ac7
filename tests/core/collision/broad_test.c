/* The broad phase finds exactly the boxes that comparing all with all finds, each once. */
#include "base/hash.h"
#include "collision/broad.h"
#include "stage.h"
#include <string.h>

enum { MOST_BOXES = 300 };

typedef enum layout { SCATTERED, ROW, COLUMN, PILE, CLUSTERS, MIXED_SIZES, WHOLE_RANGE, LAYOUT_COUNT } layout;

static int64_t below(takt_random *random, uint32_t bound) { return takt_random_below(random, bound); }

static tk_bounds some_bounds(takt_random *random, layout kind, int64_t index) {
    tk_box box;
    for (int axis = TK_X; axis <= TK_Y; axis++) {
        bool in_line = kind == ROW || kind == COLUMN;
        int64_t size = kind >= MIXED_SIZES ? below(random, 1U << below(random, kind == WHOLE_RANGE ? 32 : 20)) : 16000;
        box.low[axis] = (below(random, kind == PILE ? 3 : 50) - 25) * 8000;
        if (in_line) box.low[axis] = (kind == ROW) == (axis == TK_X) ? index * 16000 + below(random, 2) : -1;
        if (kind == CLUSTERS) box.low[axis] += index % 2 * 900000000;
        if (kind == WHOLE_RANGE) box.low[axis] = below(random, UINT32_MAX) + INT32_MIN;
        box.high[axis] = box.low[axis] + size;
    }
    return tk_bounds_of(box);
}

static bool touch(tk_bounds a, tk_bounds b) {
    return !(a.high[0] < b.low[0] || b.high[0] < a.low[0] || a.high[1] < b.low[1] || b.high[1] < a.low[1]);
}

static void check_pairs(tk_memory *memory, const tk_broad *index, const tk_bounds *boxes, int count, uint32_t seed) {
    static uint8_t times[MOST_BOXES][MOST_BOXES];
    tk_id_pairs pairs = {0};
    memset(times, 0, sizeof times);
    CHECK(tk_broad_pairs(memory, index, &pairs), "no memory");
    for (size_t i = 0; i < pairs.count; i++) {
        times[pairs.items[i].a][pairs.items[i].b]++;
        times[pairs.items[i].b][pairs.items[i].a]++;
    }
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            CHECK(times[a][b] == (a != b && touch(boxes[a], boxes[b])), "seed %u: boxes %d and %d", seed, a, b);
    TK_RELEASE(memory, &pairs);
}

static void check_query(tk_memory *memory, const tk_broad *index, const tk_bounds *boxes, int count, tk_bounds asked,
                        uint32_t seed) {
    uint8_t times[MOST_BOXES] = {0};
    tk_ids ids = {0};
    CHECK(tk_broad_query(memory, index, asked, &ids), "no memory");
    for (size_t i = 0; i < ids.count; i++) times[ids.items[i]]++;
    for (int i = 0; i < count; i++) CHECK(times[i] == touch(boxes[i], asked), "seed %u: box %d", seed, i);
    TK_RELEASE(memory, &ids);
}

static void check_new_pairs(tk_memory *memory, const tk_broad *index, const tk_bounds *boxes, int count,
                            uint32_t seed) {
    uint8_t times[MOST_BOXES] = {0};
    tk_id_pairs pairs = {0};
    tk_bounds before = boxes[0], asked = before;
    asked.high[TK_X] = (int32_t)tk_min((int64_t)asked.high[TK_X] + 30000, INT32_MAX);
    CHECK(tk_broad_pair_with(memory, index, -1, asked, &before, &pairs), "no memory");
    for (size_t i = 0; i < pairs.count; i++) times[pairs.items[i].b]++;
    for (int i = 0; i < count; i++)
        CHECK(times[i] == (touch(boxes[i], asked) && !touch(boxes[i], before)), "seed %u: box %d", seed, i);
    TK_RELEASE(memory, &pairs);
}

Test(collision_broad, it_agrees_with_comparing_all_pairs) {
    tk_memory memory = {.allocator = tk_default_allocator()};
    tk_broad index = {0};
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(280); seed++) {
        takt_random random = {seed};
        tk_bounds boxes[MOST_BOXES];
        int count = (int)below(&random, below(&random, 2) ? MOST_BOXES : 12);
        for (int i = 0; i < count; i++) {
            boxes[i] = some_bounds(&random, (layout)(seed % LAYOUT_COUNT), i);
            CHECK(tk_broad_add(&memory, &index, i, boxes[i]), "no memory");
        }
        index.simd = tk_best_simd(seed % 2 ? TAKT_SIMD_AVX2 : TAKT_SIMD_SCALAR);
        CHECK(tk_broad_build(&memory, &index), "no memory");
        check_pairs(&memory, &index, boxes, count, seed);
        if (count > 0) check_new_pairs(&memory, &index, boxes, count, seed);
        for (int i = 0; i < 6 * LAYOUT_COUNT; i++)
            check_query(&memory, &index, boxes, count, some_bounds(&random, (layout)(i % LAYOUT_COUNT), i), seed);
    }
    tk_broad_free(&memory, &index);
    cr_assert_eq(memory.bytes, 0);
}
