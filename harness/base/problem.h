/* What went wrong with an input, and where. Code that finds a problem fills one in and returns false; only the command
 * line prints it. */
#ifndef TAKT_HARNESS_PROBLEM_H
#define TAKT_HARNESS_PROBLEM_H

#include <stdbool.h>
#include <stdio.h>

/* Lines and columns count from 1; 0 is unknown. */
typedef struct th_place {
    const char *file;
    int line, column;
} th_place;

/* Starts as all zeros, and owns its texts. */
typedef struct th_problem {
    char *message; /* null while nothing is wrong */
    char *file;
    int line, column;
    bool lacks_memory;           /* the input may be fine: a world could not get memory */
    char *suggestion;            /* the name that was probably meant, or null */
    struct th_problem *referrer; /* the place that led here, such as the line that imports a broken file */
} th_problem;

/* Records a problem, unless one is there already, and returns false. */
bool th_fail(th_problem *problem, th_place place, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* Adds the place that refers to the faulty input, and returns false. */
bool th_fail_from(th_problem *problem, th_place place, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* Prints "file:line:column: error: message", the source line with a caret, the suggestion and the referrers. */
void th_problem_print(const th_problem *problem, FILE *out, bool colour);
/* The same for something that does not stop the command. */
void th_warning_print(const th_problem *warning, FILE *out, bool colour);
void th_problem_clear(th_problem *problem);

#endif
