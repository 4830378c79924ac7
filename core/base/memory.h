/* Allocation through the host's allocator, growable arrays and arenas. A failure changes nothing. */
#ifndef TAKT_BASE_MEMORY_H
#define TAKT_BASE_MEMORY_H

#include <takt/world.h>

typedef struct tk_memory {
    takt_allocator allocator;
    size_t bytes;
} tk_memory;

takt_allocator tk_default_allocator(void);

/* Each gives null on failure, and also if count * size overflows. */
void *tk_alloc(tk_memory *memory, size_t count, size_t size);
void *tk_alloc_zeroed(tk_memory *memory, size_t count, size_t size);
void *tk_resize(tk_memory *memory, void *block, size_t old_count, size_t count, size_t size);
void tk_free(tk_memory *memory, void *block, size_t count, size_t size);

/* An array starts as all zeros. The macros evaluate `array` more than once. */
#define TK_ARRAY(type)                                                                                                 \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

/* Returns the items, moved or not; `capacity` tells whether it worked. */
void *tk_grow(tk_memory *memory, void *items, size_t *capacity, size_t wanted, size_t size);

#define TK_RESERVE(memory, array, wanted)                                                                              \
    ((array)->capacity >= (wanted) ||                                                                                  \
     ((array)->items = tk_grow(memory, (array)->items, &(array)->capacity, wanted, sizeof *(array)->items),            \
      (array)->capacity >= (wanted)))
#define TK_PUSH(memory, array, ...)                                                                                    \
    (TK_RESERVE(memory, array, (array)->count + 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))
#define TK_RELEASE(memory, array)                                                                                      \
    (tk_free(memory, (array)->items, (array)->capacity, sizeof *(array)->items), (array)->items = NULL,                \
     (array)->count = (array)->capacity = 0)

/* Blocks that never move, and are given back together. An arena starts as all zeros. */
typedef struct tk_arena_mark {
    struct tk_arena_page *page;
    size_t used;
} tk_arena_mark;

typedef struct tk_arena {
    struct tk_arena_page *first;
    tk_arena_mark top; /* copy this, and assign it again to take back what came after; all zeros takes back all */
} tk_arena;

void *tk_arena_alloc(tk_memory *memory, tk_arena *arena, size_t count, size_t size);
void tk_arena_free(tk_memory *memory, tk_arena *arena);

#endif
