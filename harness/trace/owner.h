/* The inside of a replayed state, for the files that implement state.h. */
#ifndef TAKT_HARNESS_OWNER_H
#define TAKT_HARNESS_OWNER_H

#include "trace/lines.h"
#include "trace/state.h"

typedef struct th_cell_row {
    takt_field field;
    int32_t y;
    th_row runs;
    char key[32];
} th_cell_row;

/* An actor, a map or the world. */
typedef struct th_owner {
    th_table values; /* from the rest of a path, such as "x", to its value, which lies in the key's block */
    th_table rows;   /* of th_cell_row */
    bool is_alive;
    char prefix[]; /* "actors.hero.", "maps.ground." or "" */
} th_owner;

struct th_state {
    th_table owners; /* by prefix */
    size_t ended;    /* how many of them are not alive */
    th_owner *recent;
    th_words words;
    th_change_line change;
    th_text scratch;
};

/* Where a path leads. */
typedef struct th_address {
    th_owner *owner;  /* null unless it is alive */
    const char *rest; /* the path after the owner's prefix */
    bool is_life;     /* the path is an actor's or a map's `alive` */
    takt_field cells; /* TAKT_FIELD_NONE unless the path names a cell */
    takt_cell cell;
} th_address;

th_address th_state_address(th_state *state, const char *path);
/* An empty row if there is none. */
const th_row *th_owner_row(const th_owner *owner, takt_field field, int32_t y);
/* A word for the field's default. */
const char *th_state_default(th_state *state, takt_field field);
/* TAKT_FIELD_NONE for a path that this version does not know. */
takt_field th_field_of(const char *path);

#endif
