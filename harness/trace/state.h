/* The state of a world as its trace tells it: stored paths and their values, as text. It takes memory by the size of
 * that world, however many ticks are applied. Paths here have no quotes, and values are spelt as format.h does. */
#ifndef TAKT_HARNESS_STATE_H
#define TAKT_HARNESS_STATE_H

#include "base/problem.h"
#include "trace/row.h"
#include "trace/tick.h"

typedef struct th_state th_state;

th_state *th_state_create(void);
void th_state_free(th_state *state);
/* Applies the next tick's changes. `file` is for the message about a malformed line. */
bool th_state_apply(th_state *state, const th_trace_tick *tick, const char *file, th_problem *problem);

/* The value that the hash sees: the latest written, else the field's default. Without its owner it is null, or false
 * for `alive`. Values are valid until the next tick is applied. */
const char *th_state_stored(th_state *state, const char *path);
/* The value as takt_read() gives it: null for the speed of an actor without a body or a cell outside its map, say. */
const char *th_state_read(th_state *state, const char *path);

typedef void (*th_difference_visitor)(const char *path, const char *a, const char *b, void *user);

/* Reports how two states differ in what a change to `path` can have touched: that path; for a cell, the first that
 * differs from there along its row; for `alive`, all of the owner's paths. An owner that lives in only one of them
 * differs in `alive` alone. */
void th_state_compare(th_state *a, th_state *b, const char *path, th_difference_visitor visit, void *user);

/* A path with its value, or a row of cells. */
typedef struct th_state_item {
    const char *path; /* of a row, without the cell: "maps.ground.tile" */
    const char *value;
    const th_row *row; /* or null */
    int32_t y;
} th_state_item;

typedef void (*th_state_visitor)(const th_state_item *item, void *user);

/* Lists the paths below `group`, such as "actors.hero" or "input", or all if that is empty: the world's, then the maps'
 * and the actors' by slot. Left out are paths at their default, but for positions, speeds and the like. */
void th_state_list(th_state *state, const char *group, th_state_visitor visit, void *user);

/* The length of "actors." or "maps." if the path starts so, else 0. */
size_t th_owner_kind_length(const char *path);
/* Adds the kind of a path, which has `*` for its owner and no cell: "actors.*.x", "maps.*.tile", "vars.coins". */
void th_put_path_kind(th_text *text, const char *path);

#endif
