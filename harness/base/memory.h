/* Memory for the harness: blocks, growable arrays, arenas and formatted texts. None of these calls returns a
 * failure: when memory runs out, they call th_out_of_memory(). */
#ifndef TAKT_HARNESS_MEMORY_H
#define TAKT_HARNESS_MEMORY_H

#include "base/heap.h"
#include <stdarg.h>
#include <stddef.h>

#define TH_COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* The end of an array that may be a null pointer if it is empty, to which C lets nothing be added. */
#define TH_END(items, count) ((count) ? (items) + (count) : (items))

/* The results of these are released with th_free(). */
void *th_alloc(size_t count, size_t size); /* zeroed */
void *th_resize(void *block, size_t count, size_t size);
char *th_copy_text(const char *text);
char *th_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *th_vformat(const char *format, va_list args) __attribute__((format(printf, 1, 0)));

/* A growable array starts as all zeros, and ends with th_free(array.items). */
#define TH_ARRAY(type)                                                                                                 \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }
/* Makes room for `extra` more items, which may be pointers. NOLINTBEGIN(bugprone-sizeof-expression) */
#define TH_RESERVE(array, extra)                                                                                       \
    ((array).items = th_grow((array).items, &(array).capacity, (array).count + (extra), sizeof *(array).items))
/* NOLINTEND(bugprone-sizeof-expression) */
/* The item must not be an expression that itself changes the array. */
#define TH_PUSH(array, ...) (TH_RESERVE(array, 1), (void)((array).items[(array).count++] = __VA_ARGS__))

void *th_grow(void *items, size_t *capacity, size_t wanted, size_t size);

/* Many small blocks that end together. An arena starts as all zeros. */
typedef struct th_arena {
    struct th_arena_block *blocks;
    char *next;
    size_t left;
} th_arena;

void *th_arena_alloc(th_arena *arena, size_t count, size_t size); /* zeroed */
void *th_arena_copy(th_arena *arena, const void *items, size_t count, size_t size);
char *th_arena_text(th_arena *arena, const char *text, size_t length); /* adds the terminator */
char *th_arena_format(th_arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
void th_arena_free(th_arena *arena);

#endif
