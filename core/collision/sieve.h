/* Picks out, in one quick pass over all slots, those whose point may lie near some boxes. It is for a few boxes and
 * many points, where filing the points would cost far more than looking at them. */
#ifndef TAKT_COLLISION_SIEVE_H
#define TAKT_COLLISION_SIEVE_H

#include "collision/collision.h"

enum { TK_DIRECT_AREAS = 4, TK_MESH_ROW = 1056 };

/* A coarse map of the areas, a bit for each square, folded to fit the cache; and the few that are tested directly. */
typedef struct tk_mesh {
    int32_t *squares; /* or null */
    uint32_t last_square;
    int shift;
    int direct_count;
    tk_bounds direct[TK_DIRECT_AREAS];
} tk_mesh;

/* The square in a column and a row, which are unsigned; or in those of each lane. */
#define TK_MESH_SQUARE(mesh, column, row) (((row)*TK_MESH_ROW + (column)) & (mesh)->last_square)

typedef struct tk_sieve {
    const tk_broad *boxes;
    int64_t before, after; /* how far the boxes are grown, up and left, and down and right */
    const int32_t *at[2];
    int32_t rows; /* a multiple of TK_ROW_STEP */
    tk_mesh mesh; /* starts as all zeros */
} tk_sieve;

/* Leaves the slots in collision->suspects, in order, with some that are not near. False when memory runs out. */
bool tk_sift(tk_collision *collision, tk_sieve *sieve);

/* After that: false only if the point is near no box. */
static inline bool tk_sieve_may_catch(const tk_sieve *sieve, int32_t x, int32_t y) {
    const tk_mesh *mesh = &sieve->mesh;
    uint32_t square = TK_MESH_SQUARE(mesh, (uint32_t)(x >> mesh->shift), (uint32_t)(y >> mesh->shift));
    return mesh->direct_count > 0 || (mesh->squares && mesh->squares[square >> 5] >> (square & 31) & 1);
}

#endif
