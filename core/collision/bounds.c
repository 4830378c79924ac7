#include "collision/bounds.h"

enum { ARRAYS = 5, LEAST_CAPACITY = 64 };

bool tk_bounds_grow(tk_memory *memory, tk_bounds_list *list, size_t wanted) {
    size_t capacity = 2 * list->capacity + LEAST_CAPACITY;
    if (capacity < wanted) capacity = (wanted / LEAST_CAPACITY + 1) * LEAST_CAPACITY;
    size_t stride = capacity + TK_BOUNDS_SLACK;
    int32_t *words = tk_alloc_zeroed(memory, stride, ARRAYS * sizeof *words);
    if (!words) return false;
    tk_bounds_list grown = {
        {words, words + stride}, {words + 2 * stride, words + 3 * stride}, words + 4 * stride, list->count, capacity};
    for (size_t i = 0; i < list->count; i++) tk_bounds_put(&grown, i, list->ids[i], tk_bounds_at(list, i));
    tk_bounds_free(memory, list);
    *list = grown;
    return true;
}

void tk_bounds_free(tk_memory *memory, tk_bounds_list *list) {
    if (list->capacity) tk_free(memory, list->low[TK_X], list->capacity + TK_BOUNDS_SLACK, ARRAYS * sizeof(int32_t));
    *list = (tk_bounds_list){0};
}
