/* A world for one test, reached by the text of its paths, and a short way to write expressions for it. */
#ifndef TAKT_TESTS_SCRIPTED_H
#define TAKT_TESTS_SCRIPTED_H

#include "support/check.h"
#include <takt/takt.h>

/* Each test is a process of its own. */
extern takt_world *the_world;

/* A suite's `.init` and `.fini`. Opening again replaces the world. */
void open_world(void);
void open_world_with(const takt_world_def *def);
void close_world(void);

takt_value value_at(const char *path);
/* These assert the value's type. */
int64_t whole_at(const char *path);
bool truth_at(const char *path);
const char *text_at(const char *path);
void set_whole(const char *path, int64_t whole);
void set_text(const char *path, const char *text);

takt_actor add_actor(const char *name, const char *class_name);
/* Empty cells, on the sheet "terrain" with the four tiles grass, wall, water and lava. */
takt_map add_map(const char *name, int32_t width, int32_t height);
void step_world(int ticks);
/* These commit first. */
takt_hash sealed_hash(void);
uint64_t sealed_checksum(void);
takt_snapshot *sealed_snapshot(void);

takt_expr whole_expr(int64_t whole);
takt_expr text_expr(const char *text);
takt_expr path_expr(const char *text);
takt_expr value_expr(takt_value value);
takt_expr must_be_made(takt_expr expr);

#define TRY_EXPR(op, ...)                                                                                              \
    takt_expr_make(the_world, TAKT_OP_##op, (takt_expr[]){__VA_ARGS__},                                                \
                   (int32_t)(sizeof((takt_expr[]){__VA_ARGS__}) / sizeof(takt_expr)))
#define EXPR(op, ...) must_be_made(TRY_EXPR(op, __VA_ARGS__))
#define BARE_EXPR(op) must_be_made(takt_expr_make(the_world, TAKT_OP_##op, NULL, 0))
#define MATCH(field, value) EXPR(MATCH, whole_expr(TAKT_EVENT_FIELD_##field), value)
#define MATCH_CLASS(field, name) EXPR(MATCH_CLASS, whole_expr(TAKT_EVENT_FIELD_##field), text_expr(name))
#define WHEN(kind, ...) EXPR(PATTERN, whole_expr(TAKT_EVENT_##kind), __VA_ARGS__)
#define WHEN_ANY(kind) EXPR(PATTERN, whole_expr(TAKT_EVENT_##kind))
#define SETTING(field, ...) EXPR(SETTING, whole_expr(TAKT_FIELD_##field), __VA_ARGS__)
#define DEFINE(op, ...) ASSERT_OK(takt_script_define(the_world, EXPR(op, __VA_ARGS__)))
#define RUN(op, ...) takt_script_run(the_world, EXPR(op, __VA_ARGS__))

/* The action that adds 1 to a path. */
takt_expr count_up(const char *path);

#endif
