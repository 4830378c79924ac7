#include "base/sort.h"
#include <string.h>

typedef struct sorter {
    unsigned char *spare;
    size_t size;
    tk_before before;
    const void *context;
} sorter;

static void merge(const sorter *by, unsigned char *first, unsigned char *middle, const unsigned char *end) {
    if (!by->before(middle, middle - by->size, by->context)) return;
    size_t left_bytes = (size_t)(middle - first);
    const unsigned char *left = memcpy(by->spare, first, left_bytes), *left_end = left + left_bytes, *right = middle;
    for (; left < left_end && right < end; first += by->size) {
        const unsigned char **next = by->before(right, left, by->context) ? &right : &left;
        memcpy(first, *next, by->size);
        *next += by->size;
    }
    memcpy(first, left, (size_t)(left_end - left));
}

bool tk_sort(tk_memory *memory, tk_bytes *spare, void *items, size_t count, size_t size, tk_before before,
             const void *context) {
    if (count < 2) return true;
    size_t bytes = count * size;
    if (!TK_RESERVE(memory, spare, bytes)) return false;
    sorter by = {spare->items, size, before, context};
    unsigned char *base = items;
    for (size_t run = size; run < bytes; run *= 2)
        for (size_t at = 0; at + run < bytes; at += 2 * run)
            merge(&by, base + at, base + at + run, base + (bytes - at < 2 * run ? bytes : at + 2 * run));
    return true;
}
