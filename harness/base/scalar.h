/* What the text of a YAML scalar stands for. Nothing here uses floating point or the locale. */
#ifndef TAKT_HARNESS_SCALAR_H
#define TAKT_HARNESS_SCALAR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads 12, -0.5, 1e3, 1_000, 0x10, 0o17 or 0b11 as thousandths, rounding halves away from zero. A number too large
 * saturates. False if the text is no number. */
bool th_scalar_number(const char *text, int64_t *thousandths);
/* Reads true or false, in any case. With `loosely`, also yes, no, on and off. */
bool th_scalar_bool(const char *text, bool loosely, bool *truth);
bool th_scalar_is_null(const char *text);
/* Whether the text is a number but for a comma in place of its point. */
bool th_scalar_has_decimal_comma(const char *text);

#endif
