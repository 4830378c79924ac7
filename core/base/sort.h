/* Stable sorts, so that no order depends on the C library. */
#ifndef TAKT_BASE_SORT_H
#define TAKT_BASE_SORT_H

#include "base/memory.h"

typedef bool (*tk_before)(const void *a, const void *b, const void *context);

typedef TK_ARRAY(unsigned char) tk_bytes;

/* Sorted input costs one pass. `spare` is grown as needed and may be kept for the next call; false if that fails. */
bool tk_sort(tk_memory *memory, tk_bytes *spare, void *items, size_t count, size_t size, tk_before before,
             const void *context);

/* Orders int32_t items, rising. */
static inline bool tk_word_before(const void *a, const void *b, const void *context) {
    (void)context;
    return *(const int32_t *)a < *(const int32_t *)b;
}

/* The index of the first of the sorted items that is not before `wanted`, or `count`. */
static inline size_t tk_lower_bound(const void *items, size_t count, size_t size, const void *wanted, tk_before before,
                                    const void *context) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (before((const unsigned char *)items + middle * size, wanted, context))
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

typedef uint64_t (*tk_key_of)(const void *item);

/* As tk_sort(), but by a number, in linear time. */
bool tk_sort_by_key(tk_memory *memory, tk_bytes *spare, void *items, size_t count, size_t size, tk_key_of key_of);

#endif
