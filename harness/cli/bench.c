/* takt bench: times a scenario's load, each phase of its ticks and their hashes. */
#include "base/text.h"
#include "cli/play.h"
#include "report/progress.h"
#include <jansson.h>
#include <locale.h>

/* A tick's time goes to the core's phases, then to the script with the commit, and to the hash. */
enum { SCRIPT = TAKT_PHASE_COUNT, HASH, PART_COUNT };

typedef struct timings {
    double load, parts[PART_COUNT], total; /* seconds, over all ticks */
    double mark;
    int32_t ticks;
    int64_t bodies;
    size_t memory; /* the most that the world held after any tick */
    const char *simd;
    takt_hash hash;
} timings;

static const char *part_name(int part) {
    return part == SCRIPT ? "script" : part == HASH ? "hash" : takt_phase_name((takt_phase)part);
}

static void end_part(timings *times, int part) {
    double now = th_now();
    times->parts[part] += now - times->mark;
    times->mark = now;
}

static void end_phase(takt_phase phase, void *user) { end_part(user, (int)phase); }

static int64_t count_bodies(takt_world *world) {
    int64_t count = 0;
    takt_value width;
    for (takt_actor actor = {0}; (actor = takt_actor_next(world, actor)).serial;)
        count +=
            takt_read(world, takt_actor_path(actor, TAKT_FIELD_WIDTH), &width) == TAKT_OK && width.type != TAKT_NULL;
    return count;
}

static bool time_tick(th_scenario *scenario, timings *times, th_problem *problem) {
    takt_world *world = th_scenario_world(scenario);
    times->mark = th_now();
    if (th_scenario_play_tick(scenario, TH_CHECK_NOTHING, problem) != TH_TICK_OK) return false;
    end_part(times, SCRIPT);
    takt_status status = takt_world_hash(world, &times->hash);
    end_part(times, HASH);
    if (takt_world_memory(world) > times->memory) times->memory = takt_world_memory(world);
    return th_check_core(scenario, status, problem);
}

/* Tick 0 counts as loading: it hashes the whole world, and makes no step. */
static bool measure(th_scenario *scenario, double start, timings *times, th_problem *problem) {
    takt_world *world = th_scenario_world(scenario);
    if (!time_tick(scenario, times, problem)) return false;
    times->load = th_now() - start;
    memset(times->parts, 0, sizeof times->parts);
    times->ticks = th_scenario_describe(scenario)->ticks;
    times->bodies = count_bodies(world);
    times->simd = th_simd_names[takt_world_simd(world)];
    takt_world_watch_phases(world, end_phase, times);
    th_progress progress = th_progress_start("ticks");
    int32_t tick = 0;
    while (tick < times->ticks && time_tick(scenario, times, problem))
        th_progress_show(&progress, ++tick, times->ticks);
    th_progress_clear(&progress);
    for (int part = 0; part < PART_COUNT; part++) times->total += times->parts[part];
    return tick == times->ticks;
}

static double per_tick(const timings *times, double seconds) { return times->ticks ? seconds * 1e9 / times->ticks : 0; }

static double per_body(const timings *times, double seconds) {
    return times->bodies ? per_tick(times, seconds) / (double)times->bodies : 0;
}

static void print_row(const timings *times, const char *name, double seconds) {
    printf("%-10s %14.1f %14.3f %6.1f%%\n", name, per_tick(times, seconds), per_body(times, seconds),
           times->total > 0 ? 100 * seconds / times->total : 0);
}

/* In the C locale, since a host may have set one with a decimal comma. */
static void print_table(const timings *times, const char *hash) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), before = uselocale(plain);
    printf("%d ticks, %lld bodies, code path %s\n\n", (int)times->ticks, (long long)times->bodies, times->simd);
    printf("%-10s %14s %14s %7s\n", "phase", "ns/tick", "ns/body/tick", "share");
    for (int part = 0; part < PART_COUNT; part++) print_row(times, part_name(part), times->parts[part]);
    print_row(times, "whole tick", times->total);
    printf("\nload       %.3f ms\nmemory     %.3f MB\nlast hash  %s\n", times->load * 1e3, (double)times->memory / 1e6,
           hash);
    uselocale(before);
    if (plain) freelocale(plain);
}

static void print_json(const timings *times, const char *hash) {
    json_t *phases = json_object();
    for (int part = 0; part < PART_COUNT; part++)
        if (json_object_set_new(phases, part_name(part), json_real(per_tick(times, times->parts[part]))) != 0)
            th_out_of_memory();
    json_t *all = json_pack("{si sI ss sf sf sf so sI ss}", "ticks", (int)times->ticks, "bodies",
                            (json_int_t)times->bodies, "simd", times->simd, "load_ms", times->load * 1e3, "ns_per_tick",
                            per_tick(times, times->total), "ns_per_body_tick", per_body(times, times->total), "phases",
                            phases, "memory_bytes", (json_int_t)times->memory, "last_hash", hash);
    if (!all) th_out_of_memory();
    json_dumpf(all, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
    putchar('\n');
    json_decref(all);
}

static th_status bench(const th_call *call, th_problem *problem) {
    double start = th_now();
    th_scenario *scenario = th_load(call, call->operands[0], problem);
    if (!scenario) return TH_EXIT_BAD_INPUT;
    timings times = {0};
    bool is_complete = measure(scenario, start, &times, problem);
    th_scenario_free(scenario);
    if (!is_complete) return TH_EXIT_FAILED;
    th_text hash = {0};
    th_put_hash(&hash, times.hash.all);
    (call->options[TH_OPTION_JSON] ? print_json : print_table)(&times, th_text_string(&hash));
    th_free(hash.items);
    return TH_EXIT_OK;
}

const th_command th_bench_command = {
    .name = "bench",
    .operands = "SCENARIO",
    .summary = "Times a scenario: its load, each phase of a tick, and its memory.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {TH_OPTION_JSON, TH_OPTION_TILE_SEARCH},
    .run = bench,
};
