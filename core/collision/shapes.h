/* Lists of shapes as atoms: the shapes as they were given, and the boxes and convex pieces that collision works on. */
#ifndef TAKT_COLLISION_SHAPES_H
#define TAKT_COLLISION_SHAPES_H

#include "collision/box.h"
#include "state/state.h"
#include <takt/shape.h>

/* Points follow: a box has none and is its bounds. */
typedef struct tk_piece {
    takt_vec low, high;
    int32_t point_count;
} tk_piece;

typedef struct tk_pieces {
    int32_t count;
    const tk_piece *first;
} tk_pieces;

static inline const takt_vec *tk_piece_points(const tk_piece *piece) { return (const takt_vec *)(piece + 1); }
static inline const tk_piece *tk_next_piece(const tk_piece *piece) {
    return (const tk_piece *)(tk_piece_points(piece) + piece->point_count);
}

takt_status tk_shapes_make(tk_state *state, const takt_shape *shapes, int32_t count, takt_shapes *made);
/* These take a valid id, and an index below the count. */
int32_t tk_shapes_count(const tk_atoms *atoms, takt_shapes shapes);
takt_shape tk_shapes_get(const tk_atoms *atoms, takt_shapes shapes, int32_t index);
tk_pieces tk_shapes_pieces(const tk_atoms *atoms, takt_shapes shapes);
tk_box tk_shapes_bounds(const tk_atoms *atoms, takt_shapes shapes);

#endif
