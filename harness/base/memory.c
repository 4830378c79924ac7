/* Allocation that never returns empty-handed. */
#include "base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_BYTES = 32768, FIRST_CAPACITY = 8 };

struct th_arena_block {
    struct th_arena_block *older;
    max_align_t bytes[];
};

/* Never 0, and small enough to round up. */
static size_t bytes_of(size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) th_out_of_memory();
    return count && size ? count * size : 1;
}

void *th_alloc(size_t count, size_t size) { return th_heap_zeroed(bytes_of(count, size)); }

void *th_resize(void *block, size_t count, size_t size) { return th_heap_resize(block, bytes_of(count, size)); }

char *th_copy_text(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(th_resize(NULL, size, 1), text, size);
}

char *th_vformat(const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0) th_out_of_memory();
    char *text = th_alloc((size_t)length + 1, 1);
    vsnprintf(text, (size_t)length + 1, format, args);
    return text;
}

char *th_format(const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = th_vformat(format, args);
    va_end(args);
    return text;
}

void *th_grow(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (items && wanted <= *capacity) return items;
    size_t doubled = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    *capacity = wanted > doubled ? wanted : doubled;
    return th_resize(items, *capacity, size);
}

static char *add_block(th_arena *arena, size_t bytes) {
    struct th_arena_block *block = th_alloc(1, sizeof *block + bytes);
    block->older = arena->blocks;
    arena->blocks = block;
    return (char *)block->bytes;
}

void *th_arena_alloc(th_arena *arena, size_t count, size_t size) {
    size_t bytes = (bytes_of(count, size) + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (bytes > BLOCK_BYTES / 4) return add_block(arena, bytes);
    if (bytes > arena->left || !arena->next) {
        arena->next = add_block(arena, BLOCK_BYTES);
        arena->left = BLOCK_BYTES;
    }
    char *block = arena->next;
    arena->next += bytes;
    arena->left -= bytes;
    return block;
}

void *th_arena_copy(th_arena *arena, const void *items, size_t count, size_t size) {
    void *copy = th_arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *th_arena_text(th_arena *arena, const char *text, size_t length) {
    char *copy = th_arena_alloc(arena, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *th_arena_format(th_arena *arena, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = th_vformat(format, args);
    va_end(args);
    char *copy = th_arena_text(arena, text, strlen(text));
    th_free(text);
    return copy;
}

void th_arena_free(th_arena *arena) {
    while (arena->blocks) {
        struct th_arena_block *block = arena->blocks;
        arena->blocks = block->older;
        th_free(block);
    }
    *arena = (th_arena){0};
}
