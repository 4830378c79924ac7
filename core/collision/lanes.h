/* The two vector passes. Both only take short cuts: a body that they cannot settle is left as it was, for the rules.
 *
 * The first goes over a block of bodies, moves those that stay in their safe range, and never reads a map.
 * The second takes the bodies that the first left, and settles those that are boxes among nothing but whole solid
 * cells, which is most of them. */
#ifndef TAKT_COLLISION_LANES_H
#define TAKT_COLLISION_LANES_H

#include "collision/collision.h"

/* The bits of TK_PRESSED; add the axis to each. */
enum { TK_PRESSED_BACK = 0, TK_PRESSED_FORWARD = 2, TK_PRESSED_KEEPS = 4 };
/* What a pass changed; add the axis to each. */
enum { TK_MOVED = 0, TK_SPED = 2, TK_CARRIED = 4 };

/* A value for each body, or with a stride of 0 one row of lanes for all. */
typedef struct tk_lane_values {
    const int32_t *words;
    size_t stride;
} tk_lane_values;

enum { TK_MOST_LANES = 16 };

typedef struct tk_lanes {
    int32_t *position[2], *velocity[2], *carry[2];
    const int32_t *low[2], *high[2];
    tk_lane_values gain[2], max_fall, pressed;
    bool forces[2]; /* whether an axis has any gravity or pressed sides */
    int32_t count;  /* a multiple of 32 */
} tk_lanes;

enum { TK_CELL_BATCH = 128 };

/* The second pass's bodies, and what it found. Sets of cells are bits of a patch: 8 * row + column, four of each. */
typedef struct tk_cell_batch {
    int32_t count;
    int32_t slots[TK_CELL_BATCH];
    int32_t settled[TK_CELL_BATCH], clear[TK_CELL_BATCH]; /* `clear` is of its new range */
    int32_t corner[2][TK_CELL_BATCH];                     /* the patch's first cell in the plane */
    int32_t contacts[TK_CELL_BATCH], blockers[TK_CELL_BATCH];
    int32_t beside[TK_CELL_BATCH], before[TK_CELL_BATCH]; /* left or right of the body; left of it or else above */
} tk_cell_batch;

typedef struct tk_lane_passes {
    /* Sets a bit in `left` for each slot that it did not move, and returns the bits of what it changed. */
    unsigned (*ranges)(const tk_lanes *lanes, uint32_t *left);
    /* Does all for a settled body but what concerns its contacts. The blocks are stamped already. */
    void (*cells)(tk_collision *collision, tk_plane *plane, tk_cell_batch *batch);
} tk_lane_passes;

/* The last two hold null unless their file was compiled for that instruction set. */
tk_lane_passes tk_lanes_portable(void);
tk_lane_passes tk_lanes_avx2(void);
tk_lane_passes tk_lanes_avx512(void);

/* cells.c: the map that the second pass works on in this step, or null if it has none. */
tk_plane *tk_plane_for_cells(const tk_collision *collision);
/* Whether nothing but whole solid cells of that map can matter to the body's tick, given the patch around it. */
bool tk_only_plain_cells(tk_collision *collision, const tk_plane *plane, int32_t slot, takt_cell corner,
                         uint32_t patch);

#endif
