/* The events of two traces: the first that differs, and those worth showing beside a difference. */
#ifndef TAKT_HARNESS_EVENTS_H
#define TAKT_HARNESS_EVENTS_H

#include "trace/lines.h"

/* Finds the first event in which two ticks differ. A side that only lacks the other's event gets an empty span. */
bool th_events_differ(const th_trace_tick ticks[2], takt_span events[2]);

typedef struct th_nearby_event {
    int32_t tick;
    bool is_in[2];
    char *text;
} th_nearby_event;

typedef TH_ARRAY(th_nearby_event) th_nearby_events;

/* Adds a few of a tick's events. Of many, it picks those that one side lacks, and only those of `actor` if that is not
 * empty. */
void th_add_nearby_events(th_nearby_events *nearby, const th_trace_tick ticks[2], takt_span actor);
void th_nearby_events_free(th_nearby_events *nearby);

#endif
