/* A world for each test, reached through paths as text. */
#ifndef TESTS_CORE_SCENE_STAGE_H
#define TESTS_CORE_SCENE_STAGE_H

#include <criterion/criterion.h>
#include <takt/takt.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define OK(call) cr_assert_eq((call), TAKT_OK)

extern takt_world *stage;

/* Ends any world before it. The host may be null. */
void stage_open(const takt_host *host);
void stage_open_plain(void);
void stage_close(void);

void stage_step(int ticks);
/* A number in thousandths, or a bool as 0 or 1. */
int64_t stage_number(const char *path);
const char *stage_text(const char *path);
void stage_set(const char *path, int64_t thousandths);
/* An actor with a dynamic body of 8 by 8. */
takt_actor stage_body(const char *name, int32_t x, int32_t y);
/* This tick's buttons, emits and cutscene events, such as "+left -up intro:0 !toast intro:done intro:skipped". */
const char *stage_events(void);

#endif
