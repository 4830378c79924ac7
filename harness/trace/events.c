/* Compares and picks lines of events. */
#include "trace/events.h"

enum { SHOWN_PER_SIDE = 4 };

static bool has_line(const char *at, const char *end, takt_span wanted) {
    takt_span line;
    while (th_next_line(&at, end, &line))
        if (th_spans_equal(line, wanted)) return true;
    return false;
}

/* Moves both sides past the events that they begin with alike. */
static void skip_common(const th_trace_tick ticks[2], const char *at[2]) {
    const char *next[] = {at[0] = ticks[0].events, at[1] = ticks[1].events};
    takt_span a, b;
    while (th_next_line(&next[0], ticks[0].end, &a) && th_next_line(&next[1], ticks[1].end, &b) && th_spans_equal(a, b))
        memcpy(at, next, sizeof next);
}

bool th_events_differ(const th_trace_tick ticks[2], takt_span events[2]) {
    const char *at[2];
    takt_span lines[2] = {{"", 0}, {"", 0}};
    skip_common(ticks, at);
    for (int side = 0; side < 2; side++) th_next_line(&at[side], ticks[side].end, &lines[side]);
    bool comes_later[] = {has_line(at[1], ticks[1].end, lines[0]), has_line(at[0], ticks[0].end, lines[1])};
    for (int side = 0; side < 2; side++)
        events[side] = comes_later[side] && !comes_later[!side] ? (takt_span){"", 0} : th_event_of(lines[side]);
    return lines[0].length || lines[1].length;
}

static bool names_actor(takt_span line, takt_span actor) {
    for (size_t i = 0; i + actor.length < line.length; i++) {
        const char *name = line.start + i + 1;
        if (line.start[i] != '=' && line.start[i] != '"') continue;
        if (memcmp(name, actor.start, actor.length) == 0 && strchr(" \"\n", name[actor.length])) return true;
    }
    return false;
}

static bool has_many(const th_trace_tick *tick) {
    takt_span line;
    int count = 0;
    for (const char *at = tick->events; count <= SHOWN_PER_SIDE && th_next_line(&at, tick->end, &line);) count++;
    return count > SHOWN_PER_SIDE;
}

void th_add_nearby_events(th_nearby_events *nearby, const th_trace_tick ticks[2], takt_span actor) {
    bool is_crowded = has_many(&ticks[0]) || has_many(&ticks[1]);
    const char *at[] = {ticks[0].events, ticks[1].events};
    takt_span line, differing[2];
    if (is_crowded && !actor.length && th_events_differ(ticks, differing)) skip_common(ticks, at);
    for (int side = 0; side < 2; side++) {
        for (int seen = 0; seen < SHOWN_PER_SIDE && th_next_line(&at[side], ticks[side].end, &line);) {
            if (is_crowded && actor.length && !names_actor(line, actor)) continue;
            seen++;
            bool is_shared = has_line(ticks[!side].events, ticks[!side].end, line);
            if (is_shared && side == 1) continue;
            takt_span event = th_event_of(line);
            TH_PUSH(*nearby, (th_nearby_event){ticks[side].number,
                                               {side == 0, side == 1 || is_shared},
                                               th_format("%.*s", (int)event.length, event.start)});
        }
    }
}

void th_nearby_events_free(th_nearby_events *nearby) {
    for (size_t i = 0; i < nearby->count; i++) th_free(nearby->items[i].text);
    th_free(nearby->items);
    *nearby = (th_nearby_events){0};
}
