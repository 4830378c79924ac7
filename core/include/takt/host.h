/* A game's own logic, registered by name so that scenarios can call it and snapshots can refer to it.
 * Logic that keeps all its state in `host.*` fields or in `state` is rolled back with the world. */
#ifndef TAKT_HOST_H
#define TAKT_HOST_H

#include "event.h"
#include "value.h"

TAKT_BEGIN_DECLS

typedef struct takt_host_field {
    const char *name; /* read and written as host.NAME; it starts as 0 */
} takt_host_field;

typedef struct takt_host_action {
    const char *name;
    takt_status (*run)(takt_world *world, takt_value argument, void *user);
} takt_host_action;

/* A condition, such as what a cutscene waits for. It must not change the world. */
typedef struct takt_host_test {
    const char *name;
    bool (*holds)(takt_world *world, void *user);
} takt_host_test;

#define TAKT_EASE_ONE 1073741824

/* Maps progress to distance covered, both scaled so that TAKT_EASE_ONE is the end. */
typedef struct takt_host_ease {
    const char *name;
    int32_t (*ease)(int32_t progress, void *user);
} takt_host_ease;

/* Each array ends with an entry whose name is null. The arrays, their names, `state` and `user` must outlive the world.
 * An event, and a list that an action gets, are valid during that call. */
typedef struct takt_host {
    const takt_host_field *fields;
    const takt_host_action *actions;
    const takt_host_test *tests;
    const takt_host_ease *eases;
    takt_status (*on_tick)(takt_world *world, void *user);
    takt_status (*on_event)(takt_world *world, const takt_event *event, void *user);
    bool wants_stays; /* whether on_event gets tile_stay and contact_stay */
    void *state;      /* bytes without pointers that snapshots save and the checksum covers */
    size_t state_size;
    void *user;
} takt_host;

TAKT_END_DECLS

#endif
