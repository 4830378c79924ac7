#include "state/events.h"
#include <string.h>

bool tk_events_grow(tk_memory *memory, tk_events *events, size_t more) {
    size_t wanted = events->all.count + more;
    if (wanted <= events->all.capacity) return true;
    if (!events->all.items) return TK_RESERVE(memory, &events->all, wanted);
    tk_event_array grown = {.count = events->all.count};
    if (!TK_RESERVE(memory, &events->outgrown, events->outgrown.count + 1)) return false;
    grown.items = tk_grow(memory, NULL, &grown.capacity, wanted * 2, sizeof *grown.items);
    if (!grown.items) return false;
    memcpy(grown.items, events->all.items, grown.count * sizeof *grown.items);
    events->outgrown.items[events->outgrown.count++] = events->all;
    events->all = grown;
    return true;
}

static void take_back(tk_memory *memory, tk_events *events) {
    for (size_t i = 0; i < events->outgrown.count; i++) TK_RELEASE(memory, &events->outgrown.items[i]);
    events->outgrown.count = 0;
}

void tk_events_turn(tk_memory *memory, tk_events *events) {
    size_t late = events->all.count - events->seen;
    if (late > 0) memmove(events->all.items, events->all.items + events->seen, late * sizeof(takt_event));
    events->all.count = events->first = events->handled = events->seen = late;
    take_back(memory, events);
}

void tk_events_drop(tk_events *events) { events->all.count = events->first = events->handled = events->seen = 0; }

void tk_events_free(tk_memory *memory, tk_events *events) {
    take_back(memory, events);
    TK_RELEASE(memory, &events->outgrown);
    TK_RELEASE(memory, &events->all);
}
