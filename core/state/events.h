/* The tick's events. An array that a host may be reading is kept until the next step, even when it is outgrown. */
#ifndef TAKT_STATE_EVENTS_H
#define TAKT_STATE_EVENTS_H

#include "base/memory.h"

typedef TK_ARRAY(takt_event) tk_event_array;

typedef struct tk_events {
    tk_event_array all;
    size_t first;   /* of this tick; those before it came too late for the last tick's reader */
    size_t seen;    /* how many a host that reads once a step has had the chance to see */
    size_t handled; /* how many the rules have had */
    TK_ARRAY(tk_event_array) outgrown;
} tk_events;

/* Makes room for `more` events. */
bool tk_events_grow(tk_memory *memory, tk_events *events, size_t more);
/* Starts a tick with the events that nobody has seen yet. */
void tk_events_turn(tk_memory *memory, tk_events *events);
/* Forgets every event. */
void tk_events_drop(tk_events *events);
void tk_events_free(tk_memory *memory, tk_events *events);

static inline bool tk_is_stay(const takt_event *event) {
    return event->kind == TAKT_EVENT_TILE_STAY || event->kind == TAKT_EVENT_CONTACT_STAY;
}

#endif
