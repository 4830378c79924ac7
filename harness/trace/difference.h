/* Compares two traces in one pass, and gathers what explains their first difference. Side 0 is the golden or older
 * trace, and side 1 the newer. Memory grows with the size of the traced world, never with the number of ticks. */
#ifndef TAKT_HARNESS_DIFFERENCE_H
#define TAKT_HARNESS_DIFFERENCE_H

#include "trace/events.h"
#include "trace/reader.h"

typedef enum th_subject {
    TH_SUBJECT_PATH,
    TH_SUBJECT_EVENT,
    TH_SUBJECT_HASH,  /* of a subsystem, or of the whole tick */
    TH_SUBJECT_LENGTH /* the traces agree for as long as both last */
} th_subject;

typedef struct th_mismatch {
    int32_t tick;
    th_subject subject;
    const char *name; /* a path as traces spell it, "event", "hash of bodies", "hash" or "ticks" */
    const char *kind; /* what like mismatches share: "actors.*.x", "event tile_enter", "hash of bodies" */
    const char *values[2];
} th_mismatch;

enum { TH_MAX_MISMATCHES = 9 };

/* Starts as all zeros. */
typedef struct th_difference {
    /* The first difference, then other things as they begin to differ. There are none if the traces match. */
    th_mismatch mismatches[TH_MAX_MISMATCHES];
    size_t count;
    bool is_edited; /* the scenario's digests differ */
    int32_t last_ticks[2];
    int32_t first_meeting; /* the first later tick on which both agree, or 0 */
    int32_t last_meeting;  /* the tick from which they agree for as long as both last, or 0 */
    int32_t shift;         /* ticks by which side 1 repeats side 0 later; negative for earlier, 0 for no shift */
    int32_t path_shift;    /* the same for the first path alone */
    const char *held[2];   /* the buttons held on the first differing tick, as "jump, right"; null without fields */
    th_nearby_events events;
    th_arena arena;
} th_difference;

/* Whether both are whole and have the same ticks, byte for byte. This is many times faster than a comparison, so try it
 * first on files that can be rewound. */
bool th_traces_identical(th_trace_reader *const traces[2]);
/* Reads both to their ends. False if either is cut off or damaged; `difference` then has what was seen before. */
bool th_trace_compare(th_trace_reader *const traces[2], th_difference *difference, th_problem *problem);
void th_difference_free(th_difference *difference);

#endif
