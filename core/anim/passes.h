/* The two loops that visit every animated actor in every tick, a block of slots at a time. Their code, in
 * passes_body.h, is compiled once for each instruction set. */
#ifndef TAKT_ANIM_PASSES_H
#define TAKT_ANIM_PASSES_H

#include "state/state.h"

typedef struct tk_anim_passes {
    /* Takes each rate from what is `left`, lists the rows where that ran out, and returns their count, or -1 if no row
     * runs. `rows` is a multiple of TK_ROW_STEP. */
    int32_t (*count_down)(int32_t *left, const int32_t *rates, int32_t rows, uint16_t *due);
    /* Writes the pose columns whose bits are in `fields`, pose.x being bit 0. False if the block has no motion. */
    bool (*pose_block)(tk_columns *columns, int32_t first, unsigned fields);
} tk_anim_passes;

/* Null unless its file was compiled for AVX2. Processors with AVX-512 use it too. */
const tk_anim_passes *tk_anim_passes_avx2(void);
const tk_anim_passes *tk_anim_passes_for(takt_simd simd);

/* Brings the stored poses up to date. `since` starts as 0, and remembers when that was last done. */
void tk_poses_update(tk_state *state, uint64_t *since);

#endif
