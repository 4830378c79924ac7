/* Holds each text once, so that equal texts are equal pointers. */
#ifndef TAKT_HARNESS_WORDS_H
#define TAKT_HARNESS_WORDS_H

#include "base/table.h"
#include "base/text.h"

/* Starts as all zeros. */
typedef struct th_words {
    th_table table;
    th_arena arena;
    th_text scratch;
} th_words;

const char *th_word(th_words *words, const char *start, size_t length);
void th_words_free(th_words *words);

#endif
