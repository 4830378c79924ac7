/* A stream that collects a text. */
#ifndef TAKT_HARNESS_MEMO_H
#define TAKT_HARNESS_MEMO_H

#include <stdio.h>

/* It must not move while it is open. */
typedef struct th_memo {
    FILE *file;
    char *text;
    size_t length;
} th_memo;

FILE *th_memo_open(th_memo *memo);
/* The text, which is released with th_free(). */
char *th_memo_close(th_memo *memo);

#endif
