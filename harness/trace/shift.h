/* Finds out whether one sequence is another one delayed, in a fixed amount of memory. */
#ifndef TAKT_HARNESS_SHIFT_H
#define TAKT_HARNESS_SHIFT_H

#include <stdint.h>

enum { TH_MAX_SHIFT = 600 };

typedef struct th_shift th_shift;

/* It ends with th_free(). */
th_shift *th_shift_create(void);
/* Takes the next item of each sequence, starting with the first pair that differs. */
void th_shift_add(th_shift *shift, uint64_t a, uint64_t b);
/* The least number of items by which the second lags behind the first; negative if it leads, and 0 if neither. */
int32_t th_shift_result(const th_shift *shift);

#endif
