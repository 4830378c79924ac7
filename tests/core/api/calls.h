/* Every public function of the core, called with seeded arguments of which any may be null, stale or garbage. */
#ifndef TAKT_TESTS_API_CALLS_H
#define TAKT_TESTS_API_CALLS_H

#include "support/scripted.h"

/* Calls each function once on `the_world`, which is the sample of portable/sample.h. */
void call_everything(void);

/* The test's side: each call stands between these two, and is made again while the second returns true. A call that
 * `runs_scripts` may fail halfway; any other that fails must have changed nothing. */
void before_call(void);
bool after_call(takt_status status, bool runs_scripts, const char *text);

/* What the arguments are drawn from, and whether the last call got a null world. */
extern takt_random dice;
extern bool gave_null_world;

bool rarely(void);
takt_world *any_world(void);
/* Mostly `good`. A count is never larger than that, as no function could know. */
int32_t any_int(int32_t good);
int32_t any_count(int32_t good);
/* Mostly from 0 to `limit` - 1. */
int32_t any_below(int32_t limit);
const char *any_text(const char *good);
takt_vec any_vec(void);
takt_rect any_rect(void);
takt_cell any_cell(void);
takt_actor any_actor(void);
takt_map any_map(void);
takt_value any_value(void);
takt_path any_path(void);
takt_fx any_fx(void);
takt_event any_event(void);

/* A pointer, or now and then a null one. */
#define OR_NULL(...) (rarely() ? NULL : (__VA_ARGS__))

#endif
