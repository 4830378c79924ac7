/* Buttons as bits, and plans played through the scenario's own player. */
#include "explore/pad.h"

#include <stdlib.h>
#include <string.h>

static th_buttons button_named(const th_pad *pad, const char *name) {
    for (int i = 0; i < pad->count; i++)
        if (strcmp(pad->names[i], name) == 0) return (th_buttons)1 << i;
    return 0;
}

th_buttons th_pad_opposite(const th_pad *pad, int button) {
    static const char *const pairs[] = {"left", "right", "up", "down"};
    const char *name = pad->names[button], *dot = strrchr(name, '.'), *word = dot ? dot + 1 : name;
    for (size_t i = 0; i < TH_COUNT(pairs); i++) {
        if (strcmp(word, pairs[i]) != 0) continue;
        char *other = th_format("%.*s%s", (int)(word - name), name, pairs[i ^ 1]);
        th_buttons opposite = button_named(pad, other);
        th_free(other);
        return opposite;
    }
    return 0;
}

static void add_own(int32_t tick, th_held held, void *user) {
    th_pad *pad = user;
    th_press press = {tick, 0};
    for (int32_t i = 0; i < held.count; i++) press.held |= button_named(pad, held.buttons[i]);
    TH_PUSH(pad->own, press);
}

static int by_tick(const void *a, const void *b) { return ((const th_press *)a)->tick - ((const th_press *)b)->tick; }

th_buttons th_opening_of(const th_plan *plan) { return plan->count && !plan->items[0].tick ? plan->items[0].held : 0; }

bool th_pad_tick(th_pad *pad, const th_press *press) {
    const char *names[TH_MOST_BUTTONS];
    th_held held = {names, 0};
    for (int i = 0; press && i < pad->count; i++)
        if (press->held >> i & 1) names[held.count++] = pad->names[i];
    th_problem problem = {0};
    th_tick_result result = th_scenario_play_held(pad->scenario, press ? &held : NULL, TH_CHECK_ALWAYS, &problem);
    th_problem_clear(&problem);
    return result == TH_TICK_OK;
}

static void begin(th_pad *pad, th_scenario *scenario, th_buttons opening) {
    pad->scenario = scenario;
    pad->world = th_scenario_world(scenario);
    pad->opening = opening;
    pad->start = NULL;
    th_require(takt_script_use_inputs(pad->world, false));
    if (!th_pad_tick(pad, &(th_press){0, opening})) return;
    th_require(takt_snapshot_create(pad->world, &pad->start));
    th_require(takt_world_save(pad->world, pad->start));
}

bool th_pad_open(th_pad *pad, th_scenario *scenario, const th_scenario_options *options, th_problem *problem) {
    *pad = (th_pad){.options = options, .scenario = scenario};
    pad->path = th_arena_format(&pad->texts, "%s", th_scenario_describe(scenario)->path);
    for (const char *const *name = th_scenario_keys(scenario, TAKT_FIELD_INPUT); *name; name++) {
        if (pad->count == TH_MOST_BUTTONS)
            return th_fail(problem, (th_place){.file = pad->path}, "it has more buttons than explore's limit of %d",
                           TH_MOST_BUTTONS);
        pad->names[pad->count++] = th_arena_format(&pad->texts, "%s", *name);
    }
    th_scenario_visit_inputs(scenario, add_own, pad);
    if (pad->own.count) qsort(pad->own.items, pad->own.count, sizeof *pad->own.items, by_tick);
    begin(pad, scenario, th_opening_of(&pad->own));
    return true;
}

void th_pad_free(th_pad *pad) {
    th_scenario_free(pad->scenario);
    th_free(pad->own.items);
    th_arena_free(&pad->texts);
}

bool th_pad_play(th_pad *pad, const th_press *presses, size_t count, int32_t last_tick) {
    size_t next = 0;
    for (int32_t tick = takt_world_tick(pad->world) + 1; tick <= last_tick; tick++) {
        while (next < count && presses[next].tick < tick) next++;
        if (!th_pad_tick(pad, next < count && presses[next].tick == tick ? &presses[next] : NULL)) return false;
    }
    return true;
}

int32_t th_pad_try(th_pad *pad, const th_plan *plan, int32_t last_tick) {
    if (th_opening_of(plan) != pad->opening) {
        th_problem problem = {0};
        th_scenario *fresh = th_scenario_load(pad->path, pad->options, &problem);
        th_problem_clear(&problem);
        if (!fresh) return TH_NO_FAILURE;
        th_scenario_free(pad->scenario);
        begin(pad, fresh, th_opening_of(plan));
    }
    if (!pad->start) return 0;
    th_require(takt_world_restore(pad->world, pad->start));
    return th_pad_play(pad, plan->items, plan->count, last_tick) ? TH_NO_FAILURE : takt_world_tick(pad->world);
}
