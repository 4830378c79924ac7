/* Snapshots: in memory for rollback, and portable for files. */
#ifndef TAKT_SNAPSHOT_H
#define TAKT_SNAPSHOT_H

#include "world.h"

TAKT_BEGIN_DECLS

/* A snapshot belongs to its world and ends with it. Saving into it again copies only what has changed since. */
typedef struct takt_snapshot takt_snapshot;

takt_status takt_snapshot_create(takt_world *world, takt_snapshot **snapshot);
void takt_snapshot_destroy(takt_snapshot *snapshot);
/* The tick must be sealed. */
takt_status takt_world_save(takt_world *world, takt_snapshot *snapshot);
/* Brings back the saved tick, sealed, with its events. Sheets, names and scripts defined since then stay. */
takt_status takt_world_restore(takt_world *world, const takt_snapshot *snapshot);

/* One stored path that differs. Cells come in runs: `count` cells of one value, rightward from the path's. */
typedef struct takt_change {
    takt_path path;
    takt_value value;
    int32_t count;
    bool is_default; /* the path is back at the value that adds nothing to a hash */
} takt_change;

typedef void (*takt_change_visitor)(const takt_change *change, void *user);

/* Reports the stored paths that differ from the snapshot; if that is null or empty, all that are not at their default.
 * The tick must be sealed, and the snapshot no older than the last tick, so that what has ended still has its name.
 *
 * First come the maps and actors that have ended, each as `alive` false alone, which takes all their paths with it.
 * Then come the world's paths, each map's and each actor's, by slot; within each by field, then key (names by their
 * bytes) or row. One that is new starts with `alive` true and has only its paths that are not at their default. */
takt_status takt_world_changes(takt_world *world, const takt_snapshot *since, takt_change_visitor visit, void *user);

TAKT_END_DECLS

#endif
