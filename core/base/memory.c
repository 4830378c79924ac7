#include "base/memory.h"
#include <stdlib.h>
#include <string.h>

static void *resize_with_libc(void *block, size_t old_size, size_t size, void *user) {
    (void)old_size, (void)user;
    if (size > 0) return realloc(block, size);
    free(block);
    return NULL;
}

takt_allocator tk_default_allocator(void) { return (takt_allocator){.resize = resize_with_libc}; }

/* An empty block takes a byte, so that null always means failure. */
static size_t byte_count(size_t count, size_t size) { return count > 0 ? count * size : 1; }

void *tk_resize(tk_memory *memory, void *block, size_t old_count, size_t count, size_t size) {
    if (count > SIZE_MAX / 2 / size) return NULL;
    size_t old_bytes = block ? byte_count(old_count, size) : 0, bytes = byte_count(count, size);
    void *moved = memory->allocator.resize(block, old_bytes, bytes, memory->allocator.user);
    if (moved) memory->bytes = memory->bytes - old_bytes + bytes;
    return moved;
}

void *tk_alloc(tk_memory *memory, size_t count, size_t size) { return tk_resize(memory, NULL, 0, count, size); }

void *tk_alloc_zeroed(tk_memory *memory, size_t count, size_t size) {
    void *block = tk_alloc(memory, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void tk_free(tk_memory *memory, void *block, size_t count, size_t size) {
    if (!block) return;
    memory->bytes -= byte_count(count, size);
    memory->allocator.resize(block, byte_count(count, size), 0, memory->allocator.user);
}

void *tk_grow(tk_memory *memory, void *items, size_t *capacity, size_t wanted, size_t size) {
    size_t doubled = *capacity < 4 ? 8 : *capacity * 2, count = doubled > wanted ? doubled : wanted;
    void *moved = tk_resize(memory, items, *capacity, count, size);
    if (!moved) return items;
    *capacity = count;
    return moved;
}

struct tk_arena_page {
    struct tk_arena_page *next;
    size_t capacity;
    uint64_t units[];
};

enum { PAGE_UNITS = 512 };

static size_t page_bytes(size_t units) { return sizeof(struct tk_arena_page) + units * sizeof(uint64_t); }

/* Pages that were taken back are used again, so a warm arena allocates nothing. */
static bool turn_page(tk_memory *memory, tk_arena *arena, size_t units) {
    struct tk_arena_page **link = arena->top.page ? &arena->top.page->next : &arena->first;
    if (!*link || (*link)->capacity < units) {
        size_t capacity = units > PAGE_UNITS ? units : PAGE_UNITS;
        struct tk_arena_page *page = tk_alloc(memory, page_bytes(capacity), 1);
        if (!page) return false;
        page->next = *link;
        page->capacity = capacity;
        *link = page;
    }
    arena->top = (tk_arena_mark){.page = *link};
    return true;
}

void *tk_arena_alloc(tk_memory *memory, tk_arena *arena, size_t count, size_t size) {
    if (count > SIZE_MAX / 4 / size) return NULL;
    size_t units = (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    bool fits = arena->top.page && arena->top.page->capacity - arena->top.used >= units;
    if (!fits && !turn_page(memory, arena, units)) return NULL;
    arena->top.used += units;
    return arena->top.page->units + arena->top.used - units;
}

void tk_arena_free(tk_memory *memory, tk_arena *arena) {
    for (struct tk_arena_page *page = arena->first, *next; page; page = next) {
        next = page->next;
        tk_free(memory, page, page_bytes(page->capacity), 1);
    }
    *arena = (tk_arena){0};
}
