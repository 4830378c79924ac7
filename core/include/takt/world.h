/* The world and its tick. A world owns everything that is made in it. */
#ifndef TAKT_WORLD_H
#define TAKT_WORLD_H

#include "field.h"
#include "host.h"

TAKT_BEGIN_DECLS

/* `resize` acts as realloc, frees when `size` is 0, and is told the block's old size. Blocks need malloc's alignment.
 * It must not call takt, and `user` must outlive the world. */
typedef struct takt_allocator {
    void *(*resize)(void *block, size_t old_size, size_t size, void *user);
    void *user;
} takt_allocator;

/* Code paths and searches differ in speed alone: all give the same hashes. */
typedef enum takt_simd {
    TAKT_SIMD_REFERENCE, /* no shortcuts: every body goes through the rules on every tick */
    TAKT_SIMD_SCALAR,    /* the portable path */
    TAKT_SIMD_AVX2,
    TAKT_SIMD_AVX512
} takt_simd;

typedef enum takt_tile_search { TAKT_SEARCH_CELLS, TAKT_SEARCH_RECTANGLES } takt_tile_search;

typedef struct takt_world_def {
    takt_vec gravity;
    uint64_t seed; /* places crowds */
    takt_tile_search tile_search;
    takt_simd simd; /* the best path that may be used; the default allows all */
    takt_host host;
    takt_allocator allocator; /* the default is the C library's */
} takt_world_def;

/* Start from this: a def of zeros would choose TAKT_SIMD_REFERENCE, the slowest path. */
takt_world_def takt_default_world(void);
/* A null `def` means the default one. */
takt_status takt_world_create(const takt_world_def *def, takt_world **world);
/* Also ends its snapshots and rings. A null world is fine. From a callback it gives TAKT_ERR_BUSY, and does nothing. */
takt_status takt_world_destroy(takt_world *world);

/* Why the last call that returned a null id failed. */
takt_status takt_world_status(const takt_world *world);

/* Commits the tick if that is still to do, then advances by 1/60 s. If an action fails, the step is still finished and
 * the first failure returned. After TAKT_ERR_MEMORY, _REACH or _PILE the tick may be incomplete, so the world refuses
 * to step or commit until a snapshot is restored; it can still be read and destroyed. */
takt_status takt_world_step(takt_world *world);
/* Hands the events raised since the step to the rules and the host. A commit does so too. */
takt_status takt_world_settle(takt_world *world);
/* Runs the tick's remaining cues, settles, and seals the tick. Only a sealed tick is hashed or saved; a later write
 * still belongs to the same tick, and needs another commit. */
takt_status takt_world_commit(takt_world *world);
/* A live game's whole tick: steps, makes `buttons` the only ones held, and commits, as a scenario's `inputs` do.
 * Buttons that are refused leave the world at the tick where it was. */
takt_status takt_world_advance(takt_world *world, const char *const *buttons, int32_t count);
int32_t takt_world_tick(const takt_world *world);

typedef struct takt_hash {
    uint64_t all;
    uint64_t parts[TAKT_SUBSYSTEM_COUNT]; /* these add up to `all`; a part that is all defaults is 0 */
} takt_hash;

/* Covers the stored paths and the tick's events. It is the same on every machine and in every release. */
takt_status takt_world_hash(takt_world *world, takt_hash *hash);
/* Also covers carries, timers, contacts and the host's bytes, for lockstep. It is stable only within a release. */
takt_status takt_world_checksum(takt_world *world, uint64_t *checksum);

/* Asks for tile_stay and contact_stay in the event array. Rules that match them get them regardless. */
takt_status takt_world_want_stays(takt_world *world, bool wanted);
takt_status takt_world_set_tile_search(takt_world *world, takt_tile_search search);
takt_status takt_world_set_simd(takt_world *world, takt_simd best);
/* The path in use: the best that is allowed, compiled in and supported by this processor. */
takt_simd takt_world_simd(const takt_world *world);
/* Bytes now allocated, snapshots included. */
size_t takt_world_memory(const takt_world *world);

typedef enum takt_phase {
    TAKT_PHASE_CUTSCENES,
    TAKT_PHASE_FX,
    TAKT_PHASE_LOGIC,
    TAKT_PHASE_BODIES,
    TAKT_PHASE_CONTACTS,
    TAKT_PHASE_RULES,
    TAKT_PHASE_VIEW,
    TAKT_PHASE_COUNT
} takt_phase;

/* A static word such as "bodies". */
const char *takt_phase_name(takt_phase phase);
/* For profilers: `ended` is called as each phase of a step ends, and must not change the world. Null stops that.
 * `user` is kept until then. */
takt_status takt_world_watch_phases(takt_world *world, void (*ended)(takt_phase phase, void *user), void *user);

TAKT_END_DECLS

#endif
