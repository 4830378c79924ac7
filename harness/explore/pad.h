/* Plays a scenario with other inputs than its own, against its `always` conditions. */
#ifndef TAKT_HARNESS_EXPLORE_PAD_H
#define TAKT_HARNESS_EXPLORE_PAD_H

#include "base/require.h"
#include "scenario/scenario.h"

enum { TH_MOST_BUTTONS = 64, TH_NO_FAILURE = -1 };

typedef uint64_t th_buttons; /* a bit for each of the pad's names */

/* An entry of `inputs`. */
typedef struct th_press {
    int32_t tick;
    th_buttons held;
} th_press;

typedef TH_ARRAY(th_press) th_plan; /* by rising tick */

typedef struct th_pad {
    const th_scenario_options *options;
    const char *path;
    th_scenario *scenario;
    takt_world *world;
    const char *names[TH_MOST_BUTTONS];
    int count;
    th_plan own; /* the scenario's inputs */
    /* Tick 0 comes before the first snapshot, so another opening takes another load. */
    th_buttons opening;
    takt_snapshot *start; /* null if tick 0 fails */
    th_arena texts;
} th_pad;

/* Takes a scenario that was just loaded with `options`, and plays its tick 0. Call th_pad_free() either way. */
bool th_pad_open(th_pad *pad, th_scenario *scenario, const th_scenario_options *options, th_problem *problem);
void th_pad_free(th_pad *pad);

/* Plays the next tick, with a new set of buttons if `press` is not null. False if the tick fails. */
bool th_pad_tick(th_pad *pad, const th_press *press);
/* Plays on to `last_tick`, with those of the presses that are still to come. False if a tick fails. */
bool th_pad_play(th_pad *pad, const th_press *presses, size_t count, int32_t last_tick);
/* Plays from the start, and gives the tick that fails, or TH_NO_FAILURE. Another opening ends all snapshots. */
int32_t th_pad_try(th_pad *pad, const th_plan *plan, int32_t last_tick);

th_buttons th_opening_of(const th_plan *plan);
/* The button that cancels this one, as `p2.right` does `p2.left`, or none. */
th_buttons th_pad_opposite(const th_pad *pad, int button);

#endif
