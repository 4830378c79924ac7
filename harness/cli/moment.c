/* Reaches a tick by playing or by reading. */
#include "cli/moment.h"

#include "cli/options.h"
#include "cli/play.h"
#include "trace/format.h"
#include "trace/reader.h"
#include "trace/recorder.h"

static bool has_tick(const th_moment *moment, int64_t tick, int32_t last, th_problem *problem) {
    return tick <= last || th_fail(problem, (th_place){.file = moment->file}, "there is no tick %d: the last is %d",
                                   (int)tick, (int)last);
}

static bool read_tick_option(const th_moment *moment, int64_t *tick, th_problem *problem) {
    return th_option_number(moment->call, TH_OPTION_TICK, 0, TAKT_MAX_TICKS, tick, problem);
}

th_status th_moment_play(th_moment *moment, int64_t tick, th_problem *problem) {
    if (!read_tick_option(moment, &tick, problem)) return TH_EXIT_BAD_INPUT;
    moment->scenario = th_load(moment->call, moment->file, problem);
    if (!moment->scenario) return TH_EXIT_BAD_INPUT;
    int32_t last = th_scenario_describe(moment->scenario)->ticks;
    if (!has_tick(moment, tick, last, problem)) return TH_EXIT_BAD_INPUT;
    moment->tick = tick == TH_LAST_TICK ? last : (int32_t)tick;
    th_outcome outcome = {0};
    th_play(&(th_playback){moment->scenario, moment->tick, TH_CHECK_NOTHING, .shows_progress = true,
                           .colour = moment->call->colour},
            &outcome);
    return th_conclude(&outcome);
}

static bool is_true(th_state *state, const char *path) { return strcmp(th_state_stored(state, path), "true") == 0; }

/* Applies the ticks up to `tick`, or until the path `wanted` is true. The rest are read only to check them. */
static bool read_to(th_moment *moment, int64_t tick, const char *wanted, th_problem *problem) {
    th_trace_reader reader;
    th_trace_tick next;
    th_read read = TH_READ_BAD;
    moment->state = th_state_create();
    if (th_trace_open(&reader, moment->file, problem) && reader.header.hashes_only)
        th_fail(problem, (th_place){.file = moment->file}, "the trace has only hashes; show its scenario instead");
    while (!problem->message && (read = th_trace_next(&reader, &next, problem)) == TH_READ_TICK) {
        if ((tick != TH_LAST_TICK && next.number > tick) || (wanted && is_true(moment->state, wanted))) continue;
        th_state_apply(moment->state, &next, moment->file, problem);
        moment->tick = next.number;
    }
    th_trace_close(&reader);
    return read == TH_READ_END && has_tick(moment, tick, moment->tick, problem);
}

th_status th_moment_replay(th_moment *moment, int64_t tick, th_problem *problem) {
    return read_tick_option(moment, &tick, problem) && read_to(moment, tick, NULL, problem) ? TH_EXIT_OK
                                                                                            : TH_EXIT_BAD_INPUT;
}

th_state *th_moment_state(th_moment *moment, th_problem *problem) {
    if (moment->state) return moment->state;
    moment->state = th_state_create();
    th_recorder *recorder = th_recorder_create(th_scenario_world(moment->scenario), false);
    th_trace_tick whole;
    bool is_read = th_check_core(moment->scenario, th_record_tick(recorder, &whole), problem) &&
                   th_state_apply(moment->state, &whole, moment->file, problem);
    th_recorder_free(recorder);
    return is_read ? moment->state : NULL;
}

/* A name that was never written reads as null, false or 0. */
static bool check_key(const th_moment *moment, const takt_path_parts *parts, takt_value value, th_problem *problem) {
    bool is_blank = value.type == TAKT_NULL || (value.type <= TAKT_NUMBER && value.number == 0);
    return !is_blank || th_scenario_check_key(moment->scenario, parts->field, parts->key.start, problem);
}

static char *read_from_world(th_moment *moment, const char *path, const takt_path_parts *parts, th_problem *problem) {
    takt_field field = parts->field;
    takt_world *world = th_scenario_world(moment->scenario);
    takt_value value = takt_null();
    takt_status status = takt_get(world, path, &value);
    if (!check_key(moment, parts, value, problem)) return NULL;
    if (status == TAKT_OK) return th_value_text(world, value);
    if (status == TAKT_ERR_NO_ACTOR || status == TAKT_ERR_NO_MAP)
        return th_copy_text(field == TAKT_FIELD_ALIVE || field == TAKT_FIELD_MAP_ALIVE ? "false" : "null");
    th_fail(problem, (th_place){.file = moment->file}, "%s: %s", path, takt_status_text(status));
    return NULL;
}

static bool is_number(takt_span span) { return span.length && strspn(span.start, "-0123456789") >= span.length; }

char *th_moment_read(th_moment *moment, const char *path, th_problem *problem) {
    takt_path_parts parts = {0};
    (void)takt_path_split((takt_span){path, strlen(path)}, &parts);
    if (moment->scenario) return read_from_world(moment, path, &parts, problem);
    if (parts.field == TAKT_FIELD_TICK) return th_format("%d", (int)moment->tick);
    takt_field_info info = takt_field_describe(parts.field);
    bool has_numbers = info.key == TAKT_KEY_CELL ? is_number(parts.key) && is_number(parts.row)
                                                 : info.key != TAKT_KEY_TILE || is_number(parts.key);
    if (has_numbers && (info.flags & TAKT_IS_COMPUTED) != TAKT_IS_COMPUTED)
        return th_copy_text(th_state_read(moment->state, path));
    th_fail(problem, (th_place){.file = moment->file}, "%s: a trace has %s; show its scenario instead", path,
            has_numbers ? "no computed paths" : "tiles and cells only as numbers");
    return NULL;
}

static bool is_true_now(th_moment *moment, const char *path) {
    if (!moment->scenario) return is_true(moment->state, path);
    takt_value value;
    return takt_get(th_scenario_world(moment->scenario), path, &value) == TAKT_OK && value.number;
}

static bool play_until(th_moment *moment, const char *wanted, th_problem *problem) {
    moment->scenario = th_load_quietly(moment->call, moment->file, problem);
    if (!moment->scenario) return false;
    for (int32_t tick = 0; !is_true_now(moment, wanted); tick++)
        if (tick > th_scenario_describe(moment->scenario)->ticks ||
            th_scenario_play_tick(moment->scenario, TH_CHECK_NOTHING, problem) != TH_TICK_OK)
            return false;
    return true;
}

bool th_moment_ever(th_moment *moment, const char *alive) {
    if (is_true_now(moment, alive)) return true;
    th_moment again = {.call = moment->call, .file = moment->file};
    th_problem ignored = {0};
    bool lives = moment->scenario ? play_until(&again, alive, &ignored)
                                  : read_to(&again, TH_LAST_TICK, alive, &ignored) && is_true_now(&again, alive);
    th_problem_clear(&ignored);
    th_moment_free(&again);
    return lives;
}

void th_moment_free(th_moment *moment) {
    th_scenario_free(moment->scenario);
    th_state_free(moment->state);
}
