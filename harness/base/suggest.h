/* Finds the name that a misspelt word probably meant. */
#ifndef TAKT_HARNESS_SUGGEST_H
#define TAKT_HARNESS_SUGGEST_H

#include "base/problem.h"
#include "base/table.h"

/* Start as `{.word = misspelt}`, offer every candidate, and read `best`. */
typedef struct th_speller {
    const char *word;
    const char *best; /* the closest candidate so far, not copied; null while none is close enough */
    size_t distance;
} th_speller;

void th_speller_offer(th_speller *speller, const char *candidate);
/* The closest of a list that ends in a null pointer, or null. */
const char *th_closest(const char *word, const char *const *candidates);
const char *th_closest_key(const char *word, const th_table *candidates);

/* Gives a problem its suggestion, unless that is null or the problem has one. Returns false, as th_fail() does. */
bool th_suggest(th_problem *problem, const char *suggestion);

#endif
