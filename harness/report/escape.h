/* Prints users' text so that it stays text: in XML and HTML, in a link, and on a terminal. */
#ifndef TAKT_HARNESS_ESCAPE_H
#define TAKT_HARNESS_ESCAPE_H

#include <stdio.h>

/* Skips a colour code such as "\033[1m", if one is at `text`. */
const char *th_skip_colour(const char *text);
/* For an element or a quoted attribute. Colours are dropped, and what XML cannot hold becomes U+FFFD. */
void th_print_markup(FILE *out, const char *text);
/* A relative path as a link. */
void th_print_link(FILE *out, const char *path);
/* On one line, with '?' for each control character. */
void th_print_line(FILE *out, const char *text);

#endif
