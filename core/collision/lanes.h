/* The vector pass over one block of bodies: it moves those that stay in their safe range, and lists the others.
 * It never reads a map, and leaves a listed body as it was. lanes_body.h is its one source. */
#ifndef TAKT_COLLISION_LANES_H
#define TAKT_COLLISION_LANES_H

#include <takt/world.h>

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

/* Sets a bit in `left` for each slot that it did not move, and returns the bits of what it changed. */
typedef unsigned (*tk_lane_pass)(const tk_lanes *lanes, uint32_t *left);

/* The last two are null unless their file was compiled for that instruction set. */
tk_lane_pass tk_lanes_portable(void);
tk_lane_pass tk_lanes_avx2(void);
tk_lane_pass tk_lanes_avx512(void);

#endif
