/* An allocator that fails when it is told to, and counts what is still out. */
#ifndef TAKT_TESTS_BUDGET_H
#define TAKT_TESTS_BUDGET_H

#include <takt/takt.h>

typedef struct budget {
    int allocations; /* that succeed before one fails; below 0, none is to fail, or one has */
    size_t bytes;
} budget;

takt_allocator allocator_within(budget *left);

#endif
