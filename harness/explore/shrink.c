/* Tries small edits of a failing plan, and keeps each that fails sooner, or as soon with less input. */
#include "explore/explore.h"

/* The ticks that one shrinking may play, in a small world; and the loads that other openings may take. */
enum { MOST_TICKS = 4000000, ACTORS_A_TICK = 100, MOST_LOADS = 64 };

typedef struct shrinker {
    th_pad *pad;
    th_failure *best;
    th_plan draft;
    int64_t ticks_left, loads_left;
    bool has_gained;
} shrinker;

/* A press outweighs all the buttons that the others can have. */
static int64_t weight_of(const th_plan *plan) {
    int64_t weight = 0;
    for (size_t i = 0; i < plan->count; i++) {
        weight += INT32_MAX;
        for (th_buttons held = plan->items[i].held; held; held &= held - 1) weight++;
    }
    return weight;
}

/* A later press takes the place of any at its tick or after. */
static void draft_press(shrinker *state, int32_t tick, th_buttons held) {
    while (state->draft.count && state->draft.items[state->draft.count - 1].tick >= tick) state->draft.count--;
    TH_PUSH(state->draft, (th_press){tick, held});
}

static void draft_range(shrinker *state, size_t first, size_t end, int32_t earlier) {
    const th_plan *plan = &state->best->plan;
    for (size_t i = first; i < end && i < plan->count; i++)
        draft_press(state, plan->items[i].tick - earlier, plan->items[i].held);
}

/* Plays the draft and empties it. An edit that changes the opening keeps a load in hand for the way back. */
static bool try_draft(shrinker *state) {
    th_plan *draft = &state->draft;
    th_failure *best = state->best;
    bool reopens = th_opening_of(draft) != th_opening_of(&best->plan), is_better = false;
    if (state->ticks_left > 0 && (!reopens || (state->loads_left -= 2) >= 0)) {
        int32_t tick = th_pad_try(state->pad, draft, best->tick);
        state->ticks_left -= 1 + (tick == TH_NO_FAILURE ? best->tick : tick);
        while (draft->count && draft->items[draft->count - 1].tick > tick) draft->count--;
        is_better = tick != TH_NO_FAILURE && (tick < best->tick || weight_of(draft) < weight_of(&best->plan));
        if (is_better) {
            th_plan old = best->plan;
            *best = (th_failure){tick, *draft};
            *draft = old;
        }
    }
    draft->count = 0;
    state->has_gained |= is_better;
    return is_better;
}

static bool goes_on(const shrinker *state, size_t index) {
    return index < state->best->plan.count && state->ticks_left > 0;
}

/* Leaves out presses, and either the time that they took, or not. */
static bool drop_presses(shrinker *state, size_t first, size_t count, bool with_time) {
    const th_plan *plan = &state->best->plan;
    if (with_time && first + count >= plan->count) return false;
    draft_range(state, 0, first, 0);
    draft_range(state, first + count, SIZE_MAX,
                with_time ? plan->items[first + count].tick - plan->items[first].tick : 0);
    return try_draft(state);
}

static void drop_stretches(shrinker *state) {
    for (size_t count = state->best->plan.count; count > 0; count /= 2)
        for (size_t first = 0; goes_on(state, first);)
            if (!drop_presses(state, first, count, true) && !drop_presses(state, first, count, false)) first += count;
}

/* Moves a press earlier, with or without all that follow it. */
static bool hasten(shrinker *state, size_t index, int32_t ticks, bool with_rest) {
    const th_plan *plan = &state->best->plan;
    if (index >= plan->count || plan->items[index].tick - ticks < (index ? plan->items[index - 1].tick : 0))
        return false;
    draft_range(state, 0, index, 0);
    draft_range(state, index, index + 1, ticks);
    draft_range(state, index + 1, SIZE_MAX, with_rest ? ticks : 0);
    return try_draft(state);
}

static void shorten_holds(shrinker *state) {
    const th_plan *plan = &state->best->plan;
    for (size_t i = 0; goes_on(state, i); i++) {
        int32_t ticks = plan->items[i].tick - (i ? plan->items[i - 1].tick : 0);
        while (ticks > 0)
            if (!hasten(state, i, ticks, true) && !hasten(state, i, ticks, false)) ticks /= 2;
    }
}

/* Lets go of one button, or holds it in place of its opposite. Running straight on is tried too. */
static bool change_button(shrinker *state, size_t index, int button, bool keeps_rest) {
    const th_plan *plan = &state->best->plan;
    th_buttons bit = (th_buttons)1 << button, opposite = th_pad_opposite(state->pad, button);
    if (index >= plan->count || (!(plan->items[index].held & bit) && !opposite)) return false;
    th_press press = plan->items[index];
    draft_range(state, 0, index, 0);
    draft_press(state, press.tick, press.held & bit ? press.held & ~bit : (press.held | bit) & ~opposite);
    if (keeps_rest) draft_range(state, index + 1, SIZE_MAX, 0);
    return try_draft(state);
}

static void change_buttons(shrinker *state) {
    for (size_t i = 0; goes_on(state, i); i++)
        for (int button = 0; button < state->pad->count; button++)
            if (!change_button(state, i, button, true) && i + 1 < state->best->plan.count)
                change_button(state, i, button, false);
}

static int64_t tick_allowance(const takt_world *world) {
    int64_t actors = 0;
    for (takt_actor actor = {0}; (actor = takt_actor_next(world, actor)).serial;) actors++;
    return MOST_TICKS / (1 + actors / ACTORS_A_TICK);
}

void th_shrink(th_pad *pad, th_failure *failure, bool keeps_opening) {
    shrinker state = {pad, failure, .ticks_left = tick_allowance(pad->world), .has_gained = true};
    state.loads_left = keeps_opening ? 0 : MOST_LOADS;
    while (state.has_gained) {
        state.has_gained = false;
        drop_stretches(&state);
        shorten_holds(&state);
        change_buttons(&state);
    }
    th_free(state.draft.items);
}
