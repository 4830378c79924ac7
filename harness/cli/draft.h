/* The trace of a run in progress. For as long as it repeats the golden, it is only compared and nothing is written.
 * From the first tick that does not, it goes to a scratch file, which starts with the ticks that the two share. */
#ifndef TAKT_HARNESS_DRAFT_H
#define TAKT_HARNESS_DRAFT_H

#include "trace/reader.h"
#include "trace/writer.h"

/* Set `header` and `golden`, and leave the rest zero. */
typedef struct th_draft {
    th_trace_header header;
    th_trace_reader *golden; /* just opened, or null */
    int32_t shared_ticks;
    th_trace_writer scratch;
} th_draft;

/* Takes the next tick; `draft` is a th_draft. */
bool th_draft_add(const th_trace_tick *tick, void *draft, th_problem *problem);
/* After the last tick: whether the golden is whole, and has exactly these ticks. */
bool th_draft_matches(th_draft *draft);
/* Ends the trace and hands it over as a file at its start, which the caller closes. Null on failure. */
FILE *th_draft_finish(th_draft *draft, th_problem *problem);
void th_draft_free(th_draft *draft);

#endif
