/* Spells out what was expected, from its expression, and what the world holds. */
#include "scenario/unmet.h"

#include "trace/format.h"
#include <inttypes.h>

enum { MOST_REPORTS = 10, MOST_EVENTS = 4 };

__attribute__((format(printf, 2, 3))) static void put_format(th_text *text, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *piece = th_vformat(format, args);
    va_end(args);
    th_put(text, piece);
    th_free(piece);
}

static takt_expr argument(takt_expr_info info, int32_t index) { return index < info.count ? info.args[index] : 0; }

static int whole_argument(const takt_world *world, takt_expr_info info, int32_t index) {
    return (int)(th_expr_info(world, argument(info, index)).literal.number / TAKT_ONE);
}

static void put_result(th_text *text, takt_world *world, takt_expr expr) {
    takt_value value;
    takt_status status = takt_script_value(world, expr, &value);
    if (status == TAKT_OK) {
        th_put_value(text, world, value);
    } else {
        put_format(text, "no value (%s)", takt_status_text(status));
    }
}

static void put_range(th_text *text, takt_world *world, takt_expr min, takt_expr max) {
    if (!min || !max) th_put(text, min ? "at least " : "at most ");
    if (min) put_result(text, world, min);
    if (min && max) th_put(text, " to ");
    if (max) put_result(text, world, max);
}

/* Gives the path that the test looks at, or the null id for a host's test. */
static takt_expr put_wanted(th_text *text, takt_world *world, takt_expr test) {
    takt_expr_info info = th_expr_info(world, test);
    switch (info.op) {
    case TAKT_OP_EQUALS: put_result(text, world, argument(info, 1)); return argument(info, 0);
    case TAKT_OP_WITHIN: put_range(text, world, argument(info, 1), argument(info, 2)); return argument(info, 0);
    case TAKT_OP_NOT: th_put(text, "anything but "); return put_wanted(text, world, argument(info, 0));
    case TAKT_OP_ALL:
        put_wanted(text, world, argument(info, 0));
        th_put(text, " and ");
        return put_wanted(text, world, argument(info, 1));
    default: th_put(text, "true"); return 0;
    }
}

static bool has_room(const th_problem *problem) {
    int count = 0;
    for (; problem && problem->message; problem = problem->referrer) count++;
    return count < MOST_REPORTS;
}

static void report(const th_scenario *scenario, takt_expr expr, th_text *text, th_problem *problem) {
    th_fail_from(problem, th_origin_of(scenario, expr).place, "tick %d: %s", takt_world_tick(scenario->world),
                 th_text_string(text));
    th_free(text->items);
}

void th_report_clause(const th_scenario *scenario, takt_expr clause, const char *wanted, th_problem *problem) {
    if (!has_room(problem)) return;
    takt_world *world = scenario->world;
    th_text text = {0};
    put_format(&text, "%s: %s ", th_origin_of(scenario, clause).what, wanted);
    takt_expr path = put_wanted(&text, world, clause);
    th_put(&text, ", got ");
    if (path) {
        put_result(&text, world, path);
    } else {
        th_put(&text, th_expr_info(world, clause).op == TAKT_OP_NOT ? "true" : "false");
    }
    report(scenario, clause, &text, problem);
}

static void put_pattern(th_text *text, takt_world *world, takt_expr pattern) {
    takt_expr_info info = th_expr_info(world, pattern);
    th_put(text, takt_event_kind_name((takt_event_kind)whole_argument(world, info, 0)));
    for (int32_t i = 1; i < info.count; i++) {
        takt_expr_info match = th_expr_info(world, info.args[i]);
        put_format(text, " %s%s=", takt_event_field_name((takt_event_field)whole_argument(world, match, 0)),
                   match.op == TAKT_OP_MATCH_CLASS ? ".class" : "");
        put_result(text, world, argument(match, 1));
    }
}

static void put_events_of_kind(th_text *text, takt_world *world, takt_expr pattern) {
    int kind = whole_argument(world, th_expr_info(world, pattern), 0);
    takt_events events = takt_world_tick_events(world);
    size_t found = 0;
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind != kind || found++ >= MOST_EVENTS) continue;
        th_put(text, found == 1 ? "; this tick has: " : "; ");
        th_put_event(text, world, &events.items[i]);
    }
    if (found > MOST_EVENTS) put_format(text, "; and %zu more", found - MOST_EVENTS);
}

void th_report_event(const th_scenario *scenario, const th_cue *cue, const th_expected_event *expected,
                     const th_expected_event *after, th_problem *problem) {
    if (!has_room(problem)) return;
    th_text text = {0};
    th_put(&text, "expected the event ");
    put_pattern(&text, scenario->world, expected->pattern);
    if (after) th_put(&text, " after ");
    if (after) put_pattern(&text, scenario->world, after->pattern);
    if (expected->count != TH_ANY_COUNT)
        put_format(&text, " %d time%s", expected->count, expected->count == 1 ? "" : "s");
    if (cue->first < cue->last) put_format(&text, " in ticks %d to %d", cue->first, cue->last);
    if (expected->seen) {
        put_format(&text, ", got %" PRId64, expected->seen);
    } else {
        th_put(&text, ", got none");
    }
    if (cue->first == cue->last) put_events_of_kind(&text, scenario->world, expected->pattern);
    report(scenario, expected->pattern, &text, problem);
}
