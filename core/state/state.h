/* What every subsystem works on: memory, atoms, columns and events. */
#ifndef TAKT_STATE_STATE_H
#define TAKT_STATE_STATE_H

#include "base/hash.h"
#include "base/sort.h"
#include "state/columns.h"
#include "state/events.h"

typedef struct tk_state {
    tk_memory memory;
    tk_atoms atoms;
    tk_events events;
    takt_simd simd;
    const tk_hasher *hasher;
    int32_t next_tick_to_hash; /* a guess, which steers speed alone */
    tk_bytes sort_space;
    tk_columns columns;
} tk_state;

static inline int32_t tk_tick(const tk_state *state) { return tk_get(&state->columns, TK_TICK, 0); }

/* Passes on whether an allocation worked, and spoils the world if not. For work that cannot be refused any more. */
static inline bool tk_need(tk_state *state, bool allocated) {
    if (!allocated) state->columns.spoiled = TAKT_ERR_MEMORY;
    return allocated;
}

/* Makes room, so that raising `more` events cannot fail. */
static inline bool tk_reserve_events(tk_state *state, size_t more) {
    return state->events.all.capacity - state->events.all.count >= more ||
           tk_events_grow(&state->memory, &state->events, more);
}

static inline void tk_raise(tk_state *state, takt_event event) {
    if (!tk_need(state, tk_reserve_events(state, 1))) return;
    state->events.all.items[state->events.all.count++] = event;
    state->columns.written = true;
}

static inline bool tk_state_sort(tk_state *state, void *items, size_t count, size_t size, tk_before before,
                                 const void *context) {
    return tk_sort(&state->memory, &state->sort_space, items, count, size, before, context);
}

/* For work that cannot be refused: a failure spoils the world. */
static inline void tk_sort_or_spoil(tk_state *state, void *items, size_t count, size_t size, tk_key_of key_of) {
    tk_need(state, tk_sort_by_key(&state->memory, &state->sort_space, items, count, size, key_of));
}

#endif
