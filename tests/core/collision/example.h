/* Small worlds for worked examples, in whole units. A suite opens `the_world` with open_world(). */
#ifndef TAKT_TESTS_COLLISION_EXAMPLE_H
#define TAKT_TESTS_COLLISION_EXAMPLE_H

#include "stage.h"
#include "support/scripted.h"

/* The gain is then 10 a tick. */
void add_gravity(void);
takt_body_def box_of(takt_body_kind kind, int32_t width, int32_t height);
takt_body_def moving(takt_body_def body, int32_t vx, int32_t vy);
takt_body_def circle_of(int32_t radius);
takt_actor put_body(const char *name, int32_t x, int32_t y, takt_body_def body);
/* `numbers` are its points, x and y in turn. */
takt_shapes polygon_of(const int32_t *numbers, size_t count);
#define POLYGON(...) polygon_of((const int32_t[]){__VA_ARGS__}, COUNT_OF(((const int32_t[]){__VA_ARGS__})) / 2)

/* The map "m", of cells of 16, from rows that each end in a line break. Tile 0, '#', is solid. Tile 1 is a slope that
 * rises to the right as '/', and is flipped as '\', 'F' (upside down) and '7' (both). Tile 2, '~', is a trigger on
 * layer 2, and tile 3, '-', is one-way. */
takt_map draw_map(const char *rows);
void give_shapes(takt_map map, int32_t tile, takt_response response, takt_shapes shapes);

/* A platformer under gravity with its feet at (0, 16), and a one-way body there. */
takt_actor put_hero(void);
takt_actor put_ledge(void);
/* Steps once with down and jump held, and asserts that the hero drops. */
void begin_drop(takt_actor hero);

int64_t field_of(takt_actor actor, takt_field field);
int count_events(takt_event_kind kind);

void assert_place(takt_actor actor, int64_t x, int64_t y, int line);
#define ASSERT_PLACE(actor, x, y) assert_place(actor, x, y, __LINE__)

#endif
