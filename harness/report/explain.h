/* Puts a difference between two traces into words. */
#ifndef TAKT_HARNESS_EXPLAIN_H
#define TAKT_HARNESS_EXPLAIN_H

#include "report/outcome.h"
#include "trace/difference.h"

typedef struct th_explanation {
    const char *sides[2];    /* what to call each trace, such as "golden" and "now" */
    const char *file;        /* to point at when there is no line of the scenario */
    th_place script, inputs; /* the entries in force on the first differing tick; the line is 0 if unknown */
    bool colour;
    bool stands_alone; /* the scenario is known to use no other file */
} th_explanation;

/* Such as "tick 25: actors.hero.x: golden 24, now 25". It is released with th_free(). */
char *th_mismatch_text(const th_mismatch *mismatch, const char *const sides[2]);
/* Fails the outcome with the whole explanation, if there is a difference. */
void th_explain(th_outcome *outcome, const th_difference *difference, const th_explanation *how);
/* Gives the outcome the problem of a comparison that met a damaged trace, and where the two had parted before. */
void th_explain_damage(th_outcome *outcome, const th_difference *difference, const th_explanation *how,
                       th_problem *problem);

#endif
