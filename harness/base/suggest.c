/* Edit distance over bytes, blind to ASCII case, in which swapping two neighbours is one edit. */
#include "base/suggest.h"

#include "base/text.h"
#include <string.h>

enum { LONGEST_WORD = 96 };

static bool same(char a, char b) { return th_lower(a) == th_lower(b); }

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static size_t distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void th_speller_offer(th_speller *speller, const char *candidate) {
    size_t length = strlen(speller->word);
    size_t other = strlen(candidate);
    size_t allowed = (length + 1) / 3;
    if (length > LONGEST_WORD || other > LONGEST_WORD || other > length + allowed || length > other + allowed) return;
    size_t edits = distance(speller->word, length, candidate, other);
    if (edits > allowed || (speller->best && edits >= speller->distance)) return;
    speller->best = candidate;
    speller->distance = edits;
}

const char *th_closest(const char *word, const char *const *candidates) {
    th_speller speller = {.word = word};
    for (; *candidates; candidates++) th_speller_offer(&speller, *candidates);
    return speller.best;
}

const char *th_closest_key(const char *word, const th_table *candidates) {
    th_speller speller = {.word = word};
    for (size_t i = 0; i < candidates->entries.count; i++) th_speller_offer(&speller, candidates->entries.items[i].key);
    return speller.best;
}

bool th_suggest(th_problem *problem, const char *suggestion) {
    if (suggestion && !problem->suggestion) problem->suggestion = th_copy_text(suggestion);
    return false;
}
