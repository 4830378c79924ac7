/* Heaps that know their blocks, and the way out of work that has run out of memory. */
#include "base/heap.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct th_block {
    struct th_block *previous, *next;
    size_t size; /* with this header */
    max_align_t bytes[];
} th_block;

/* One call of th_within(). */
typedef struct visit {
    th_heap *heap;
    th_cleanup *cleanups;
    jmp_buf escape;
} visit;

static _Thread_local visit *current;

bool th_within(th_heap *heap, void (*work)(void *user), void *user) {
    visit own = {.heap = heap}, *outer = current;
    if (setjmp(own.escape)) {
        current = outer;
        return false;
    }
    current = &own;
    work(user);
    current = outer;
    return true;
}

bool th_survives(void (*work)(void *user), void *user) {
    if (current) return th_within(current->heap, work, user);
    work(user);
    return true;
}

_Noreturn void th_out_of_memory(void) {
    if (!current) {
        fputs("takt: error: out of memory\n", stderr);
        _Exit(2);
    }
    while (current->cleanups) th_clean_up(current->cleanups);
    longjmp(current->escape, 1);
}

static void *checked(void *block) {
    if (!block) th_out_of_memory();
    return block;
}

static th_block *resize(const th_heap *heap, th_block *block, size_t size) {
    if (heap->allocator.resize)
        return heap->allocator.resize(block, block ? block->size : 0, size, heap->allocator.user);
    if (size > 0) return realloc(block, size);
    free(block);
    return NULL;
}

static th_block *header_of(void *bytes) {
    return bytes ? (th_block *)((char *)bytes - offsetof(th_block, bytes)) : NULL;
}

static th_block **link_to(th_heap *heap, const th_block *block) {
    return block->previous ? &block->previous->next : &heap->blocks;
}

static void drop(th_heap *heap, th_block *block) {
    *link_to(heap, block) = block->next;
    if (block->next) block->next->previous = block->previous;
    resize(heap, block, 0);
}

void th_heap_release(th_heap *heap) {
    for (th_block *block = heap->blocks, *next; block; block = next) {
        next = block->next;
        resize(heap, block, 0);
    }
    heap->blocks = NULL;
}

void *th_heap_resize(void *block, size_t size) {
    if (!current) return checked(realloc(block, size));
    th_heap *heap = current->heap;
    th_block *moved = checked(resize(heap, header_of(block), sizeof *moved + size));
    if (!block) *moved = (th_block){.next = heap->blocks};
    moved->size = sizeof *moved + size;
    *link_to(heap, moved) = moved;
    if (moved->next) moved->next->previous = moved;
    return moved->bytes;
}

void *th_heap_zeroed(size_t size) {
    return current ? memset(th_heap_resize(NULL, size), 0, size) : checked(calloc(1, size));
}

void th_free(void *block) {
    if (current && block)
        drop(current->heap, header_of(block));
    else
        free(block);
}

static void *resize_for_world(void *block, size_t old_size, size_t size, void *user) {
    (void)old_size, (void)user;
    if (size > 0) return th_heap_resize(block, size);
    th_free(block);
    return NULL;
}

takt_allocator th_heap_allocator(void) { return (takt_allocator){.resize = resize_for_world}; }

void th_on_escape(th_cleanup *cleanup, void (*run)(void *thing), void *thing) {
    *cleanup = (th_cleanup){run, thing, current ? current->cleanups : NULL};
    if (current) current->cleanups = cleanup;
}

void th_cancel_cleanup(const th_cleanup *cleanup) {
    if (current) current->cleanups = cleanup->outer;
}

void th_clean_up(const th_cleanup *cleanup) {
    th_cancel_cleanup(cleanup);
    cleanup->run(cleanup->thing);
}

void th_close_file(void *file) { fclose(file); }
