/* The rules for dynamic boxes among whole cells, written as plainly as they are told, with no caches or shortcuts.
 * It reads a stage's maps and bodies before each step, and says what the step must make of them. */
#ifndef TAKT_TESTS_COLLISION_NAIVE_H
#define TAKT_TESTS_COLLISION_NAIVE_H

#include "stage.h"

typedef struct naive_events {
    takt_event *items;
    size_t count;
} naive_events;

typedef struct naive_body {
    takt_actor actor;
    takt_body_def def; /* of kind none once the body has gone */
    int64_t position[2], velocity[2], carry[2];
    bool at_edge[2], drop_through, grounded, stuck;
    naive_events contacts;
} naive_body;

enum { NAIVE_MOST_BIRTHS = 1024 };

/* It starts as all zeros. */
typedef struct naive_world {
    naive_body bodies[NAIVE_MOST_BIRTHS]; /* by serial */
    naive_events events;
} naive_world;

void naive_step(naive_world *model, stage *source);
void naive_free(naive_world *model);

#endif
