/* Looks for differing paths, events and hashes, most telling first. */
#include "trace/mismatch.h"

enum { MOST_OF_A_KIND = 2, LINES_AHEAD = 8 };

typedef struct search {
    th_difference *difference;
    int32_t tick;
    bool wants_slots;
    th_text name, kind;
} search;

static const char *keep(search *found, takt_span text) {
    return th_arena_text(&found->difference->arena, text.start, text.length);
}

static takt_span span_of(const char *text) { return (takt_span){text, strlen(text)}; }

static bool is_full(const search *found) { return found->difference->count == TH_MAX_MISMATCHES; }

/* Lists the mismatch whose name and kind stand in `found`, and empties those. */
static void add(search *found, th_subject subject, takt_span a, takt_span b) {
    th_difference *difference = found->difference;
    const char *name = th_text_string(&found->name), *kind = th_text_string(&found->kind);
    found->name.count = found->kind.count = 0;
    int alike = 0;
    for (size_t i = 0; i < difference->count; i++) {
        if (strcmp(difference->mismatches[i].kind, kind) != 0) continue;
        if (++alike == MOST_OF_A_KIND || strcmp(difference->mismatches[i].name, name) == 0) return;
    }
    if (is_full(found)) return;
    difference->mismatches[difference->count++] = (th_mismatch){
        found->tick, subject, keep(found, span_of(name)), keep(found, span_of(kind)), {keep(found, a), keep(found, b)}};
}

static void add_path(const char *path, const char *a, const char *b, void *user) {
    search *found = user;
    th_put_path_kind(&found->kind, path);
    const char *field = strstr(th_text_string(&found->kind), ".*.");
    if ((field && strcmp(field, ".*.slot") == 0) != found->wants_slots) {
        found->kind.count = 0;
        return;
    }
    th_put(&found->name, path);
    th_quote_from(&found->name, 0);
    add(found, TH_SUBJECT_PATH, span_of(a), span_of(b));
}

/* Moves `*at` past the line if it is among the next few. Both sides list their changes in one order. */
static bool skip_past(takt_span wanted, const char **at, const char *end) {
    takt_span line;
    const char *next = *at;
    for (int i = 0; i < LINES_AHEAD && th_next_line(&next, end, &line); i++) {
        if (!th_spans_equal(line, wanted)) continue;
        *at = next;
        return true;
    }
    return false;
}

/* Whatever differs now and did not a tick ago has a line on one side that the other lacks. */
static void find_paths(search *found, const th_trace_tick ticks[2], th_state *const states[2]) {
    th_change_line change = {0};
    takt_span line;
    for (int side = 0; side < 2; side++) {
        const char *other = ticks[!side].changes;
        for (const char *at = ticks[side].changes; !is_full(found) && th_next_line(&at, ticks[side].events, &line);)
            if (!skip_past(line, &other, ticks[!side].events) && th_read_change(line, &change))
                th_state_compare(states[0], states[1], change.path, add_path, found);
    }
    th_free(change.text.items);
}

static void find_event(search *found, const th_trace_tick ticks[2]) {
    takt_span events[2];
    if (!th_events_differ(ticks, events)) return;
    const char *event = events[events[0].length == 0].start;
    th_put(&found->name, "event");
    th_put(&found->kind, "event ");
    th_put_bytes(&found->kind, event, strcspn(event, " \n"));
    for (int side = 0; side < 2; side++)
        if (!events[side].length) events[side] = span_of("none");
    add(found, TH_SUBJECT_EVENT, events[0], events[1]);
}

static void add_hash(search *found, const char *subsystem, uint64_t a, uint64_t b) {
    if (a == b) return;
    th_put(&found->name, subsystem ? "hash of " : "hash");
    if (subsystem) th_put(&found->name, subsystem);
    th_put(&found->kind, th_text_string(&found->name));
    th_text digits = {0};
    th_put_hash(&digits, a);
    th_put_hash(&digits, b);
    add(found, TH_SUBJECT_HASH, (takt_span){digits.items, TH_HASH_DIGITS},
        (takt_span){digits.items + TH_HASH_DIGITS, TH_HASH_DIGITS});
    th_free(digits.items);
}

static bool has_parts(const takt_hash *hash) {
    uint64_t sum = 0;
    for (size_t part = 0; part < TAKT_SUBSYSTEM_COUNT; part++) sum += hash->parts[part];
    return sum == hash->all;
}

static void find_hashes(search *found, const takt_hash *a, const takt_hash *b) {
    if (!has_parts(a) || !has_parts(b)) {
        add_hash(found, NULL, a->all, b->all);
        return;
    }
    for (takt_subsystem part = 0; part < TAKT_SUBSYSTEM_COUNT; part++)
        add_hash(found, takt_subsystem_name(part), a->parts[part], b->parts[part]);
}

void th_find_mismatches(th_difference *difference, const th_trace_tick ticks[2], th_state *const states[2]) {
    search found = {.difference = difference, .tick = ticks[0].number};
    if (states[0]) {
        find_paths(&found, ticks, states);
        find_event(&found, ticks);
    } else {
        find_hashes(&found, &ticks[0].hash, &ticks[1].hash);
    }
    /* One actor more or less moves the slots of all after it, which says little while anything else differs. */
    found.wants_slots = true;
    if (states[0] && difference->count == 0) find_paths(&found, ticks, states);
    th_free(found.name.items);
    th_free(found.kind.items);
}
