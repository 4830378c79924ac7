/* What the tests of scenes share, beside the world that all scripted tests have. */
#ifndef TAKT_TESTS_SCENE_STAGE_H
#define TAKT_TESTS_SCENE_STAGE_H

#include "support/scripted.h"

/* A number in thousandths, or a bool as 0 or 1. */
int64_t amount_at(const char *path);
void set_amount(const char *path, int64_t thousandths);
/* An actor with a dynamic body of 8 by 8. */
takt_actor add_walker(const char *name, int32_t x, int32_t y);
/* This tick's buttons, emits and cutscene events, such as "+left -up intro:0 !toast intro:done intro:skipped". */
const char *events_in_brief(void);

#endif
