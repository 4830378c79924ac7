/* Arrays, arenas and the stable sort. */
#include "base/sort.h"
#include "support/budget.h"
#include <criterion/criterion.h>
#include <string.h>

Test(memory, an_array_that_cannot_grow_stays_as_it_is) {
    tk_memory memory = {.allocator = tk_default_allocator()};
    TK_ARRAY(int) numbers = {0};
    while (numbers.count < 100 || numbers.count < numbers.capacity) (void)TK_PUSH(&memory, &numbers, 7);
    size_t count = numbers.count;
    cr_assert_null(tk_alloc(&memory, SIZE_MAX / 4 + 2, 4));
    budget nothing = {0};
    memory.allocator = allocator_within(&nothing);
    bool pushed = TK_PUSH(&memory, &numbers, 8);
    cr_assert(!pushed && numbers.count == count && numbers.items[count - 1] == 7 &&
              memory.bytes == count * sizeof(int));
    memory.allocator = tk_default_allocator();
    TK_RELEASE(&memory, &numbers);
    cr_assert_eq(memory.bytes, 0);
}

Test(memory, an_arenas_blocks_do_not_overlap_and_are_used_again) {
    enum { BLOCKS = 60 };
    tk_memory memory = {.allocator = tk_default_allocator()};
    tk_arena arena = {0};
    size_t warm = 0;
    for (int round = 0; round < 2; round++) {
        unsigned char *blocks[BLOCKS];
        arena.top = (tk_arena_mark){0};
        warm = memory.bytes;
        for (size_t i = 0; i < BLOCKS; i++)
            blocks[i] = memset(tk_arena_alloc(&memory, &arena, i * i * 3 + 1, 1), (int)i, i * i * 3 + 1);
        for (size_t i = 0; i < BLOCKS; i++)
            cr_assert(blocks[i][0] == i && blocks[i][i * i * 3] == i && (uintptr_t)blocks[i] % 8 == 0);
    }
    cr_assert_eq(memory.bytes, warm);
    tk_arena_free(&memory, &arena);
    cr_assert_eq(memory.bytes, 0);
}

typedef struct ranked {
    uint32_t key, place, padding;
} ranked;

static bool key_before(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const ranked *)a)->key < ((const ranked *)b)->key;
}

Test(memory, the_sort_is_stable_at_every_length) {
    enum { MOST = 130, KEYS = 9 };
    tk_memory memory = {.allocator = tk_default_allocator()};
    tk_bytes spare = {0};
    takt_random random = {4};
    for (uint32_t count = 0; count <= MOST; count++) {
        ranked items[MOST], wanted[MOST], *next = wanted;
        for (uint32_t i = 0; i < count; i++) items[i] = (ranked){takt_random_below(&random, KEYS), i, 0};
        for (uint32_t key = 0; key < KEYS; key++)
            for (uint32_t i = 0; i < count; i++)
                if (items[i].key == key) *next++ = items[i];
        cr_assert(tk_sort(&memory, &spare, items, count, sizeof *items, key_before, NULL));
        cr_assert_eq(memcmp(items, wanted, count * sizeof *items), 0);
    }
    TK_RELEASE(&memory, &spare);
}
