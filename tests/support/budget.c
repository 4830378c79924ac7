#include "support/budget.h"

static void *resize_within(void *block, size_t old_size, size_t size, void *user) {
    budget *left = user;
    if (size > 0 && left->allocations >= 0 && left->allocations-- == 0) return NULL;
    left->bytes += size - old_size;
    return takt_default_world().allocator.resize(block, old_size, size, NULL);
}

takt_allocator allocator_within(budget *left) { return (takt_allocator){resize_within, left}; }
