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

/* The snapshots of a world's last ticks, for rollback. A ring belongs to its world and ends with it. */
typedef struct takt_ring takt_ring;

#define TAKT_MAX_RING 1000000

/* It holds up to `length` ticks in a row. Each takes memory when it is first saved. */
takt_status takt_ring_create(takt_world *world, int32_t length, takt_ring **ring);
void takt_ring_destroy(takt_ring *ring);
/* Saves the sealed tick in place of the one `length` ticks before it, and forgets any later ones. */
takt_status takt_ring_save(takt_ring *ring);
/* TAKT_ERR_SNAPSHOT if the ring does not hold that tick. */
takt_status takt_ring_restore(takt_ring *ring, int32_t tick);
/* That tick's snapshot, valid until the ring's next save; or null. */
const takt_snapshot *takt_ring_find(const takt_ring *ring, int32_t tick);

#define TAKT_SNAPSHOT_FORMAT 1

/* Writes the sealed tick as a portable snapshot, which holds all that the world needs to go on, on any machine and in
 * any later release. `write` gets the bytes in one piece or more, must not touch the world, and returns false to give
 * up with TAKT_ERR_FILE. */
takt_status takt_world_export(takt_world *world, bool (*write)(const void *bytes, size_t size, void *user), void *user);
/* Makes a new world, sealed, from such bytes. `def` may be null; its gravity and seed are not used. It gives
 * TAKT_ERR_SNAPSHOT for damage, TAKT_ERR_VERSION for a newer format, and TAKT_ERR_NO_FUNCTION if the host lacks a field
 * or an ease that the file uses, or if the file holds a host's state of another size. The host's state is written only
 * on success, and is left as it is by a file that holds none. */
takt_status takt_world_import(const takt_world_def *def, const void *bytes, size_t size, takt_world **world);

/* One stored path that differs. Cells come in runs: `count` cells of one value, rightward from the path's. */
typedef struct takt_change {
    takt_path path;
    takt_value value;
    int32_t count;
    bool is_default; /* the path is back at the value that adds nothing to a hash */
} takt_change;

/* `change` is valid during the call, which must not change the world or the snapshot. */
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
