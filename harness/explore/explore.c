/* The search: go back to something that few runs have reached, play on from there at random, and note what is new. */
#include "explore/explore.h"

#include "explore/survey.h"
#include "explore/tree.h"
#include "report/progress.h"

enum { RUN_TICKS = 5 * TAKT_TICKS_PER_SECOND, SURVEY_TICKS = 3, HOLD_DOUBLINGS = 7, FRESH_START_ODDS = 32 };

typedef struct search {
    th_pad *pad;
    th_tree tree;
    th_atlas atlas;
    th_survey survey;
    takt_random random;
    th_buttons opposites[TH_MOST_BUTTONS];
    int32_t last_tick; /* of the scenario, or the last before the earliest failure so far */
    th_exploration result;
} search;

static bool one_in(search *state, uint32_t odds) { return takt_random_below(&state->random, odds) == 0; }

/* A player mostly keeps a direction while tapping other buttons, and seldom pushes both ways. */
static th_buttons next_buttons(search *state, th_buttons held, bool starts) {
    for (int i = 0; i < state->pad->count; i++) {
        th_buttons button = (th_buttons)1 << i, opposite = state->opposites[i];
        if (!opposite) {
            held = one_in(state, held & button ? 4 : 2) ? held | button : held & ~button;
        } else if (button < opposite && (starts || one_in(state, 3))) {
            const th_buttons ways[] = {0, button, opposite};
            held &= ~(button | opposite);
            held |= one_in(state, 64) ? button | opposite : ways[takt_random_below(&state->random, TH_COUNT(ways))];
        }
    }
    return held;
}

/* Holds last from one tick to two seconds. Each run has its own pace, so some feel their way and some cross a room. */
static void invent_presses(search *state, int32_t after, int32_t last) {
    uint32_t longest = 2U << takt_random_below(&state->random, HOLD_DOUBLINGS);
    th_buttons held = 0;
    for (int32_t tick = after + 1; tick <= last; tick += 1 + (int32_t)takt_random_below(&state->random, longest)) {
        th_buttons next = next_buttons(state, held, tick == after + 1);
        if (next != held || tick == after + 1) TH_PUSH(state->tree.presses, (th_press){tick, next});
        held = next;
    }
}

static int32_t end_of_run(const search *state, th_spot from) {
    return state->last_tick - from.tick < RUN_TICKS ? state->last_tick : from.tick + RUN_TICKS;
}

/* Plays the newest run's presses. False if it fails, which is then the earliest failure. */
static bool play_run(search *state, int32_t run, int32_t last) {
    const th_plan *presses = &state->tree.presses;
    size_t next = state->tree.runs.items[run].first_press;
    state->atlas.visitor++;
    th_survey_look_around(&state->survey);
    for (int32_t tick = takt_world_tick(state->pad->world) + 1; tick <= last; tick++) {
        bool is_due = next < presses->count && presses->items[next].tick == tick;
        state->atlas.now = (th_spot){run, tick};
        state->result.ticks++;
        if (!th_pad_tick(state->pad, is_due ? &presses->items[next++] : NULL)) {
            th_free(state->result.failure.plan.items);
            state->result.failure = (th_failure){tick, th_tree_plan(&state->tree, state->atlas.now)};
            state->last_tick = tick - 1;
            return false;
        }
        if (tick % SURVEY_TICKS == 0 || last - tick < SURVEY_TICKS) th_survey_note(&state->survey, &state->atlas);
    }
    return true;
}

/* Plays known inputs, so that later runs can branch off them. */
static void follow(search *state, const th_plan *plan) {
    size_t next = 0;
    for (th_spot at = TH_ROOT; at.tick < state->last_tick;) {
        int32_t run = th_tree_branch(&state->tree, at), last = end_of_run(state, at);
        for (; next < plan->count && plan->items[next].tick <= last; next++)
            if (plan->items[next].tick > 0) TH_PUSH(state->tree.presses, plan->items[next]);
        if (!play_run(state, run, last)) return;
        at = (th_spot){run, last};
    }
}

static void wander(search *state) {
    th_spot from = TH_ROOT;
    if (!one_in(state, FRESH_START_ODDS)) th_atlas_pick(&state->atlas, &state->random, state->last_tick, &from);
    int32_t run = th_tree_branch(&state->tree, from), last = end_of_run(state, from);
    invent_presses(state, from.tick, last);
    state->atlas.has_news = false;
    play_run(state, run, last);
    if (!state->atlas.has_news) th_tree_prune(&state->tree);
    state->result.runs++;
}

/* The first failure is shrunk at once, and the runs that are left look for an earlier one around it. */
static void run_search(search *state, int64_t runs) {
    th_progress progress = th_progress_start("runs");
    th_failure *failure = &state->result.failure;
    bool is_shrunk = false;
    follow(state, &state->pad->own);
    while (state->result.runs < runs && state->last_tick > 0 && state->pad->count) {
        if (failure->tick != TH_NO_FAILURE && !is_shrunk) {
            th_shrink(state->pad, failure, true);
            state->last_tick = failure->tick - 1;
            follow(state, &failure->plan);
            is_shrunk = true;
        }
        wander(state);
        th_progress_show(&progress, state->result.runs, runs);
    }
    th_progress_clear(&progress);
}

th_exploration th_explore(th_pad *pad, int64_t runs, uint64_t seed) {
    search state = {.pad = pad,
                    .tree.pad = pad,
                    .survey = th_survey_create(pad->scenario),
                    .random = {seed},
                    .last_tick = th_scenario_describe(pad->scenario)->ticks,
                    .result.failure.tick = pad->start ? TH_NO_FAILURE : 0};
    for (int i = 0; i < pad->count; i++) state.opposites[i] = th_pad_opposite(pad, i);
    if (pad->start)
        run_search(&state, runs);
    else
        state.result.failure.plan = th_tree_plan(&state.tree, TH_ROOT);
    state.result.places = state.atlas.layers[TH_LAYER_PLACE].count;
    th_tree_free(&state.tree);
    th_atlas_free(&state.atlas);
    th_survey_free(&state.survey);
    if (state.result.failure.tick != TH_NO_FAILURE) th_shrink(pad, &state.result.failure, false);
    return state.result;
}
