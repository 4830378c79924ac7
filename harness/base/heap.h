/* Where the harness's memory comes from, and what happens when there is none.
 *
 * The command takes it from the C library. When that fails, it says so and exits with status 2; its files are written
 * atomically, so nothing is left half done. A game must not be exited, so its calls run within a heap, which takes
 * memory from the game's allocator and knows every block. When that fails, the work is abandoned by a long jump, and
 * the heap is released whole. So the harness frees with th_free(), and code that a game can reach registers a cleanup
 * for whatever else it holds while it allocates. */
#ifndef TAKT_HARNESS_HEAP_H
#define TAKT_HARNESS_HEAP_H

#include <takt/world.h>

/* Starts as all zeros but for `allocator`, which may be zeros too. */
typedef struct th_heap {
    takt_allocator allocator;
    struct th_block *blocks;
} th_heap;

/* Runs `work` with this thread's allocations going to the heap. False if memory ran out. Blocks that are left stay in
 * the heap, and may be resized or freed only within it. */
bool th_within(th_heap *heap, void (*work)(void *user), void *user);
/* For a callback of the core, which a jump would leave busy. Within a heap, running out of memory in `work` gives
 * false; call th_out_of_memory() once the core has returned. */
bool th_survives(void (*work)(void *user), void *user);
void th_heap_release(th_heap *heap);

_Noreturn void th_out_of_memory(void);

/* `size` is above 0. memory.h has the calls for everyday use. */
void *th_heap_zeroed(size_t size);
void *th_heap_resize(void *block, size_t size);
void th_free(void *block);
/* For a world that only the harness uses. */
takt_allocator th_heap_allocator(void);

/* Lives on the stack. Cleanups end in the reverse of the order in which they began, and do not allocate. */
typedef struct th_cleanup {
    void (*run)(void *thing);
    void *thing;
    struct th_cleanup *outer;
} th_cleanup;

/* Has `run` called if memory runs out before the cleanup ends. */
void th_on_escape(th_cleanup *cleanup, void (*run)(void *thing), void *thing);
/* These end it, with and without running it. */
void th_clean_up(const th_cleanup *cleanup);
void th_cancel_cleanup(const th_cleanup *cleanup);
/* fclose(), as a cleanup. */
void th_close_file(void *file);

#endif
