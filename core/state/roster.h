/* The slots, births and names of actors, and likewise of maps.
 *
 * What ends leaves a ghost: its slot keeps its serial, name and tag (an actor's class, a map's sheet) to the end of the
 * next tick, so that the exits of its contacts can still name it. Its other fields are back at their defaults. */
#ifndef TAKT_STATE_ROSTER_H
#define TAKT_STATE_ROSTER_H

#include "state/state.h"

/* An actor's name such as "walker_12" is held as "walker" and 12, so that a crowd needs one text. */
typedef struct tk_label {
    takt_name stem; /* 0 in a label that nothing has */
    int32_t number; /* or -1 */
} tk_label;

#define TK_NO_SLOT (-1)

/* `kind` is TAKT_OWNER_ACTOR or TAKT_OWNER_MAP throughout. */
takt_status tk_label_make(tk_state *state, takt_owner kind, const char *name, size_t length, tk_label *label);
tk_label tk_label_find(const tk_state *state, takt_owner kind, const char *name, size_t length);

/* Takes the lowest free slot. On failure nothing has changed. */
takt_status tk_roster_add(tk_state *state, takt_owner kind, tk_label label, int32_t *slot);
/* The slot that the next add takes. */
int32_t tk_roster_next_slot(const tk_columns *columns, takt_owner kind);
/* Reserves what ending needs. */
bool tk_roster_prepare_end(tk_state *state, takt_owner kind, int32_t slot);
/* Resets the slot's columns and drops its entries. */
void tk_roster_end(tk_state *state, takt_owner kind, int32_t slot);
/* Frees the slots of ghosts whose time is over. Called as a step begins. */
void tk_roster_sweep(tk_state *state, takt_owner kind);
/* For columns that were filled from outside: checks the names, and works out the roster's caches. */
takt_status tk_roster_recover(tk_state *state, takt_owner kind);

int32_t tk_roster_find(const tk_columns *columns, takt_owner kind, tk_label label);
/* One more than the highest slot ever taken. */
int32_t tk_roster_slots(const tk_columns *columns, takt_owner kind);
/* The first living slot from `slot` on, or TK_NO_SLOT. */
int32_t tk_roster_next(const tk_columns *columns, takt_owner kind, int32_t slot);
/* These answer for ghosts too. */
tk_label tk_roster_label(const tk_columns *columns, takt_owner kind, int32_t slot);
takt_name tk_roster_tag(const tk_columns *columns, takt_owner kind, int32_t slot);
/* As snprintf. */
size_t tk_label_text(const tk_atoms *atoms, tk_label label, char *buffer, size_t size);

static inline takt_field tk_alive_field(takt_owner kind) {
    return kind == TAKT_OWNER_MAP ? TAKT_FIELD_MAP_ALIVE : TAKT_FIELD_ALIVE;
}

static inline int tk_serial_column(takt_owner kind) { return kind == TAKT_OWNER_MAP ? TK_MAP_SERIAL : TK_ACTOR_SERIAL; }

static inline takt_actor tk_actor_at(const tk_columns *columns, int32_t slot) {
    return slot < 0 ? (takt_actor){0, 0} : (takt_actor){slot, tk_get(columns, TK_ACTOR_SERIAL, slot)};
}

static inline takt_map tk_map_at(const tk_columns *columns, int32_t slot) {
    return slot < 0 ? (takt_map){0, 0} : (takt_map){slot, tk_get(columns, TK_MAP_SERIAL, slot)};
}

/* Whether it lives or is a ghost. Any id is safe to ask about. */
static inline bool tk_actor_known(const tk_columns *columns, takt_actor actor) {
    return actor.slot >= 0 && actor.serial > 0 && tk_get(columns, TK_ACTOR_SERIAL, actor.slot) == actor.serial;
}

static inline bool tk_map_known(const tk_columns *columns, takt_map map) {
    return map.slot >= 0 && map.serial > 0 && tk_get(columns, TK_MAP_SERIAL, map.slot) == map.serial;
}

static inline bool tk_actor_lives(const tk_columns *columns, takt_actor actor) {
    return tk_actor_known(columns, actor) && tk_get(columns, TAKT_FIELD_ALIVE, actor.slot);
}

static inline bool tk_map_lives(const tk_columns *columns, takt_map map) {
    return tk_map_known(columns, map) && tk_get(columns, TAKT_FIELD_MAP_ALIVE, map.slot);
}

#endif
