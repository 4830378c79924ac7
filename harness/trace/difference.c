/* Follows two traces side by side: up to their first difference, and from there to their ends. */
#include "trace/difference.h"

#include "trace/mismatch.h"
#include "trace/shift.h"
#include <xxhash.h>

typedef struct comparison {
    th_trace_reader *const *traces;
    th_difference *difference;
    th_trace_tick ticks[2];
    th_state *states[2];    /* null if either trace has only hashes */
    th_text earlier_events; /* of the last tick that had any, before the first difference */
    int32_t earlier_tick;
    int32_t unexplained_tick; /* the first whose hashes differ while its lines do not, or -1 */
    bool has_later_events;
    th_text path; /* the first that differs, if it is a path */
    th_shift *shift, *path_shift;
} comparison;

static bool has_events(const th_trace_tick *tick) { return tick->events != tick->end; }

static void remember_events(comparison *both) {
    const th_trace_tick *tick = &both->ticks[0];
    if (!has_events(tick)) return;
    both->earlier_events.count = 0;
    th_put_bytes(&both->earlier_events, tick->events, (size_t)(tick->end - tick->events));
    both->earlier_tick = tick->number;
}

/* The actor whose path differs first, or an empty span. */
static takt_span first_actor(const comparison *both) {
    static const char prefix[] = "actors.";
    if (!both->path.count || !th_starts_with(both->path.items, prefix)) return (takt_span){"", 0};
    const char *name = both->path.items + strlen(prefix);
    return (takt_span){name, strcspn(name, ".")};
}

static void add_button(const th_state_item *item, void *user) {
    th_text *held = user;
    const char *dot = strchr(item->path, '.');
    if (!dot) return;
    if (held->count) th_put(held, ", ");
    size_t start = held->count;
    th_put(held, dot + 1);
    th_quote_from(held, start);
}

static void note_buttons(comparison *both, int side) {
    th_text held = {0};
    th_state_list(both->states[side], "input", add_button, &held);
    both->difference->held[side] = th_arena_text(&both->difference->arena, held.items, held.count);
    th_free(held.items);
}

static void note_surroundings(comparison *both) {
    const th_mismatch *first = &both->difference->mismatches[0];
    both->shift = th_shift_create();
    if (!both->states[0]) return;
    if (first->subject == TH_SUBJECT_PATH) {
        both->path_shift = th_shift_create();
        th_put_unquoted(&both->path, first->name);
        th_text_string(&both->path);
    }
    for (int side = 0; side < 2; side++) note_buttons(both, side);
    const char *events = th_text_string(&both->earlier_events);
    th_trace_tick earlier = {
        .number = both->earlier_tick, .events = events, .end = events + both->earlier_events.count};
    th_add_nearby_events(&both->difference->events, (th_trace_tick[]){earlier, earlier}, first_actor(both));
    th_add_nearby_events(&both->difference->events, both->ticks, first_actor(both));
}

static uint64_t hash_of_first_path(comparison *both, int side) {
    const char *value = th_state_stored(both->states[side], both->path.items);
    return XXH3_64bits(value, strlen(value));
}

static void feed_shifts(comparison *both) {
    th_shift_add(both->shift, both->ticks[0].hash.all, both->ticks[1].hash.all);
    if (both->path_shift) th_shift_add(both->path_shift, hash_of_first_path(both, 0), hash_of_first_path(both, 1));
}

static void seek_difference(comparison *both) {
    const th_trace_tick *ticks = both->ticks;
    if (!th_trace_ticks_equal(&ticks[0], &ticks[1])) th_find_mismatches(both->difference, ticks, both->states);
    if (both->difference->count) {
        note_surroundings(both);
        feed_shifts(both);
        return;
    }
    if (ticks[0].hash.all != ticks[1].hash.all && both->unexplained_tick < 0) both->unexplained_tick = ticks[0].number;
    remember_events(both);
}

static void follow_difference(comparison *both) {
    th_difference *difference = both->difference;
    const th_trace_tick *ticks = both->ticks;
    if (ticks[0].hash.all != ticks[1].hash.all) {
        difference->last_meeting = 0;
        th_find_mismatches(difference, ticks, both->states);
    } else if (!difference->last_meeting) {
        difference->last_meeting = ticks[0].number;
        if (!difference->first_meeting) difference->first_meeting = ticks[0].number;
    }
    if (both->states[0] && !both->has_later_events) {
        size_t before = difference->events.count;
        th_add_nearby_events(&difference->events, ticks, first_actor(both));
        both->has_later_events = difference->events.count > before;
    }
    feed_shifts(both);
}

static bool compare_ticks(comparison *both, th_problem *problem) {
    for (int side = 0; side < 2 && both->states[0]; side++)
        if (!th_state_apply(both->states[side], &both->ticks[side], both->traces[side]->name, problem)) return false;
    if (both->difference->count)
        follow_difference(both);
    else
        seek_difference(both);
    return true;
}

static bool read_both(comparison *both, th_problem *problem) {
    th_read reads[] = {TH_READ_TICK, TH_READ_TICK};
    while (reads[0] == TH_READ_TICK || reads[1] == TH_READ_TICK) {
        for (int side = 0; side < 2; side++) {
            if (reads[side] == TH_READ_TICK)
                reads[side] = th_trace_next(both->traces[side], &both->ticks[side], problem);
            if (reads[side] == TH_READ_BAD) return false;
        }
        if (reads[0] == TH_READ_TICK && reads[1] == TH_READ_TICK && !compare_ticks(both, problem)) return false;
    }
    if (both->unexplained_tick < 0) return true;
    return th_fail(problem, (th_place){.file = both->traces[0]->name},
                   "this trace or %s is damaged: their hashes differ at tick %d, but none of their lines do",
                   both->traces[1]->name, (int)both->unexplained_tick);
}

static void conclude(const comparison *both) {
    th_difference *difference = both->difference;
    int32_t *last = difference->last_ticks;
    for (int side = 0; side < 2; side++) last[side] = both->traces[side]->next_tick - 1;
    if (both->shift) difference->shift = th_shift_result(both->shift);
    if (both->path_shift) difference->path_shift = th_shift_result(both->path_shift);
    if (difference->count || last[0] == last[1]) return;
    th_mismatch *length = &difference->mismatches[difference->count++];
    *length = (th_mismatch){last[last[1] < last[0]] + 1, TH_SUBJECT_LENGTH, "ticks", "ticks", {NULL, NULL}};
    for (int side = 0; side < 2; side++)
        length->values[side] = th_arena_format(&difference->arena, "%d", (int)last[side]);
}

bool th_traces_identical(th_trace_reader *const traces[2]) {
    th_problem ignored = {0};
    th_trace_tick ticks[2];
    th_read reads[2];
    do {
        for (int side = 0; side < 2; side++) reads[side] = th_trace_next(traces[side], &ticks[side], &ignored);
    } while (reads[0] == TH_READ_TICK && reads[1] == TH_READ_TICK && th_trace_ticks_equal(&ticks[0], &ticks[1]));
    th_problem_clear(&ignored);
    return reads[0] == TH_READ_END && reads[1] == TH_READ_END;
}

bool th_trace_compare(th_trace_reader *const traces[2], th_difference *difference, th_problem *problem) {
    comparison both = {.traces = traces, .difference = difference, .unexplained_tick = -1};
    difference->is_edited = traces[0]->header.digest != traces[1]->header.digest;
    if (!traces[0]->header.hashes_only && !traces[1]->header.hashes_only)
        for (int side = 0; side < 2; side++) both.states[side] = th_state_create();
    bool are_whole = read_both(&both, problem);
    if (are_whole) conclude(&both);
    for (int side = 0; side < 2; side++) th_state_free(both.states[side]);
    th_free(both.earlier_events.items);
    th_free(both.path.items);
    th_free(both.shift);
    th_free(both.path_shift);
    return are_whole;
}

void th_difference_free(th_difference *difference) {
    th_nearby_events_free(&difference->events);
    th_arena_free(&difference->arena);
    *difference = (th_difference){0};
}
