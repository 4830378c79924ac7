/* A row of cells as runs of one value, and its spelling in a trace: `1*4 .*2 null` is four cells of tile 1, two that
 * stay as they are, and one that is now empty. */
#ifndef TAKT_HARNESS_ROW_H
#define TAKT_HARNESS_ROW_H

#include "trace/words.h"

typedef struct th_run {
    int32_t x, count;
    const char *value; /* a word */
} th_run;

/* Its runs go from left to right. A cell that is in none has no value. */
typedef TH_ARRAY(th_run) th_row;

/* What follows a run's value: nothing, or `*4`. */
void th_put_run_length(th_text *text, int32_t count);
/* What stands between two runs that are `gap` cells apart. */
void th_put_run_gap(th_text *text, int32_t gap);
void th_put_row(th_text *text, const th_row *row);

/* Writes the runs that `spelt` lists over the row, from column `x` on. A cell that gets the word `blank` loses its
 * value. False, with the row unchanged, if the text is malformed. */
bool th_row_apply(th_row *row, int32_t x, const char *spelt, const char *blank, th_words *words);
/* Null if the cell has no value. */
const char *th_row_value(const th_row *row, int32_t x);
/* Finds the first column from `*x` on in which the rows differ. They may have different tables of words. */
bool th_rows_differ(const th_row *a, const th_row *b, int32_t *x);

#endif
