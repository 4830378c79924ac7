/* The cells and bodies of a world as plain outlines, found by looking at each, for tests to check the core against. */
#ifndef TAKT_TESTS_COLLISION_OUTLINE_H
#define TAKT_TESTS_COLLISION_OUTLINE_H

#include "stage.h"

typedef struct area {
    int64_t low[2], high[2];
} area;

/* A cell or a body. */
typedef struct thing {
    takt_hit hit;
    area box;
    uint32_t layer, mask;
    takt_num radius;
    takt_shapes shapes;
    int32_t flips;
} thing;

/* It starts as all zeros, and its items are freed with free(). */
typedef struct thing_list {
    thing *items;
    size_t count;
} thing_list;

typedef struct map_place {
    takt_map map;
    int64_t position[2], cell[2], first[2], count[2];
    bool outside;
} map_place;

typedef struct map_list {
    map_place items[64];
    int count;
} map_list;

/* The maps that collide, oldest first. */
map_list list_maps(takt_world *world);
/* Appends the cells with a policy that lie within `margin` cells of the box, by map, row and column. */
void list_cells(takt_world *world, const map_list *maps, area box, int64_t margin, thing_list *things);
/* Appends all bodies, oldest first. */
void list_bodies(takt_world *world, thing_list *things);
/* What holds between a dynamic body and a cell or a fixture. */
takt_response response_between(const takt_body_def *body, bool drop_through, const thing *other);

/* A polygon, or with a radius a circle round its one point. */
typedef struct outline {
    int count;
    long double points[64][2], radius;
} outline;

int count_outlines(const takt_world *world, const thing *source);
outline outline_of(const takt_world *world, const thing *source, int index);
/* From a point to the outline; negative inside. */
long double outline_distance(const outline *shape, const long double point[2]);
/* Whether the outline and the box share some area. */
bool outline_meets_box(const outline *shape, area box);

#endif
