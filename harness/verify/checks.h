/* The checks of `takt verify`, and what they share. */
#ifndef TAKT_HARNESS_VERIFY_CHECKS_H
#define TAKT_HARNESS_VERIFY_CHECKS_H

#include "base/require.h"
#include "trace/difference.h"
#include "verify/verify.h"

typedef struct th_verifier {
    th_scenario *scenario;
    takt_world *world;
    const th_scenario_options *options;
    th_outcome *outcome;
    bool colour;
    int32_t last_tick;
    takt_snapshot *start;         /* of tick 0 */
    TH_ARRAY(uint64_t) checksums; /* by tick, as each was first played */
    bool has_cutscenes;
} th_verifier;

/* rollback.c: plays the scenario for the first time, and fills in the verifier. False if the run does not repeat, or
 * cannot be played. */
bool th_verify_rollback(th_verifier *verifier);
/* twins.c. The first is false if a plain second run differs, after which no comparison means anything. */
bool th_verify_second_run(th_verifier *verifier);
void th_verify_variants(th_verifier *verifier);
void th_verify_portable(th_verifier *verifier);
/* skip.c */
void th_verify_skips(th_verifier *verifier);

/* finding.c */

/* Steps and commits. */
takt_status th_advance(takt_world *world);
/* For ticks that are known to play without failing. */
void th_advance_to(takt_world *world, int32_t tick);
/* Of a sealed tick. */
uint64_t th_checksum_of(takt_world *world);

/* A copy of what a tick holds, which outlasts its world. */
typedef struct th_picture {
    takt_status status; /* of playing the tick; unless it is TAKT_OK, there is nothing more */
    char *text;
    th_trace_tick tick;
    uint64_t checksum;
    unsigned char *host_state;
} th_picture;

th_picture th_take_picture(const th_verifier *verifier, takt_world *world, takt_status status);

typedef struct th_check_name {
    const char *name;     /* such as "rollback" */
    const char *sides[2]; /* what to call the first run's value, and the other */
} th_check_name;

/* Fails the outcome with one line, such as "rollback: tick 9: vars.n: first 9, replayed 10". */
void th_report_mismatch(th_verifier *verifier, const th_check_name *check, const th_mismatch *mismatch);
/* Reports how the verifier's world, which stands at the tick in question, differs from `other`, and frees that. */
void th_report_difference(th_verifier *verifier, const th_check_name *check, th_picture other);

#endif
