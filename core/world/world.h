/* The world joins the subsystems. Files in world/ check what a caller passes, and hand each subsystem its own data. */
#ifndef TAKT_WORLD_WORLD_H
#define TAKT_WORLD_WORLD_H

#include "anim/fx.h"
#include "collision/collision.h"
#include "scene/control.h"
#include "scene/cutscene.h"
#include "script/script.h"
#include "state/entries.h"
#include "tiles/maps.h"
#include "world/drawing.h"
#include <takt/takt.h>

struct takt_snapshot {
    takt_world *world;
    takt_snapshot *previous, *next;
    bool filled;
    tk_grid_table grids;
    tk_event_array events;
    void *host_state;
    tk_columns columns;
};

struct takt_world {
    takt_host host;
    uint64_t seed;
    takt_status status;  /* why a call gave a null id */
    takt_status failure; /* the first in this step or commit */
    bool busy;           /* in a call that may run the host's code, which must not step, restore or destroy */
    bool wants_stays;
    void (*phase_ended)(takt_phase phase, void *user);
    void *phase_user;
    tk_arena lists; /* the items of list values; taken back by each public read that is made while not busy */
    takt_snapshot *snapshots;
    takt_ring *rings;
    tk_controls controls;
    tk_cutscenes cutscenes;
    tk_fx fx;
    tk_drawing drawing;
    tk_maps maps;
    tk_collision collision;
    tk_script script;
    tk_state state;
};

/* Keeps a failure for takt_world_status(), and says whether there was none. */
static inline bool tk_succeeded(takt_world *world, takt_status status) {
    if (status != TAKT_OK) world->status = status;
    return status == TAKT_OK;
}

/* Keeps the first failure of a step or a commit, which goes on regardless. */
static inline void tk_world_fail(takt_world *world, takt_status status) {
    if (world->failure == TAKT_OK) world->failure = status;
}

/* Makes the world busy, and returns what to set `busy` back to. */
static inline bool tk_make_busy(takt_world *world) {
    bool was_busy = world->busy;
    world->busy = true;
    return was_busy;
}

/* What a call returns after writes that it did not reserve for. */
static inline takt_status tk_world_health(const takt_world *world) { return world->state.columns.spoiled; }

static inline takt_status tk_check_actor(const takt_world *world, takt_actor actor) {
    if (!world) return TAKT_ERR_ARGUMENT;
    return tk_actor_lives(&world->state.columns, actor) ? TAKT_OK : TAKT_ERR_NO_ACTOR;
}

static inline takt_status tk_check_map(const takt_world *world, takt_map map) {
    if (!world) return TAKT_ERR_ARGUMENT;
    return tk_map_lives(&world->state.columns, map) ? TAKT_OK : TAKT_ERR_NO_MAP;
}

/* Whether the tick can be hashed or saved now. */
takt_status tk_check_sealed(const takt_world *world);

/* The host's action of that name, or null. */
const takt_host_action *tk_world_host_action(const takt_world *world, const char *name);
/* Whether a rule or the host asks for tile_stay and contact_stay. */
bool tk_world_needs_stays(const takt_world *world);

/* Interns a text that must be fit for a name. */
takt_status tk_world_name(takt_world *world, const char *text, takt_name *name);
/* Room for the items of a list value, or null. */
takt_value *tk_world_list(takt_world *world, int32_t count);
/* The points' numbers in a row: [x, y, x, y, ...]. */
takt_status tk_world_points(takt_world *world, const tk_far_point *points, int32_t count, takt_value *value);

/* Copies a caller's matrix, whose `read_row` is a callback like any other. */
takt_status tk_world_grid(takt_world *world, const takt_matrix *matrix, tk_grid **grid);

/* `name` may be null. */
takt_status tk_actor_label(takt_world *world, const char *name, tk_label *label);
takt_status tk_actor_create(takt_world *world, tk_label label, takt_vec position, takt_actor *actor);
/* The position, moved to the middle of the body if there is one. */
takt_vec tk_actor_center(const tk_columns *columns, int32_t slot);

/* Puts the actor at a random place in the map where its body overlaps no solid cell. */
takt_status tk_world_scatter(takt_world *world, takt_actor actor, takt_map map, takt_random *random);

/* As takt_read(), but it leaves earlier lists alone. */
takt_status tk_world_read(takt_world *world, takt_path path, takt_value *value);
/* The same for a path that asks about a map's geometry or asks a query, and whose owner lives. */
takt_status tk_world_read_geometry(takt_world *world, takt_path path, takt_value *value);
takt_status tk_world_read_query(takt_world *world, takt_path path, takt_value *value);
/* Puts a value in the form in which the path reads: a tile's name becomes its number, a response's word its policy, and
 * an actor or a map its name. */
takt_status tk_world_normalize(takt_world *world, takt_path path, takt_value *value);

#endif
