/* How one scenario, or one pair of traces, fared. Every report is made from these. */
#ifndef TAKT_HARNESS_OUTCOME_H
#define TAKT_HARNESS_OUTCOME_H

#include "base/problem.h"

typedef enum th_status { TH_EXIT_OK, TH_EXIT_FAILED, TH_EXIT_BAD_INPUT } th_status;

/* From best to worst. */
typedef enum th_verdict { TH_PASSED, TH_WRITTEN, TH_SKIPPED, TH_FAILED, TH_BROKEN, TH_VERDICT_COUNT } th_verdict;

enum { TH_OUTCOME_TEXTS = 7 };

/* Starts as all zeros, and owns its texts. Any but `name` may be null. */
typedef struct th_outcome {
    th_verdict verdict;
    double seconds;
    int line, column;
    union {
        struct {
            char *name;
            char *headline; /* the first thing that went wrong */
            char *file;     /* where to look for it, with `line` and `column` */
            char *details;  /* all of it, in whole lines, perhaps with colours */
            char *kind;     /* of the first difference, such as "actors.*.x" */
            char *trace;    /* the actual trace's path within the report folder */
            char *player;   /* and its player's */
        };
        char *texts[TH_OUTCOME_TEXTS];
    };
} th_outcome;

/* Worsens the verdict, and adds to the details. The first headline and place are the ones kept. */
void th_outcome_add(th_outcome *outcome, th_verdict verdict, th_place place, const char *headline, const char *details);
/* Adds a problem, if there is one, and clears it. */
void th_outcome_take(th_outcome *outcome, th_verdict verdict, th_problem *problem, bool colour);
void th_outcome_free(th_outcome *outcome);

typedef struct th_outcomes {
    th_outcome *items;
    size_t count;
} th_outcomes;

void th_outcomes_free(th_outcomes *outcomes);
size_t th_count_verdict(th_outcomes outcomes, th_verdict verdict);
th_status th_outcomes_status(th_outcomes outcomes);
/* Such as "3 passed, 1 failed". It is released with th_free(). */
char *th_tally(th_outcomes outcomes);
/* Such as "ok" or "FAIL". */
const char *th_verdict_word(th_verdict verdict);

#endif
