/* The portable passes, the choice among them, and which poses need one. */
#ifdef __wasm_simd128__
#define LANES TK_PORTABLE_LANES
#endif
#include "anim/passes_body.h"

/* Without the shortcuts, for the others to be checked against. */
static bool pose_block_by_actor(tk_columns *columns, int32_t first, unsigned fields) {
    (void)fields;
    for (int32_t slot = first; slot < first + TK_BLOCK; slot++) {
        if (!tk_get(columns, TAKT_FIELD_MOTION, slot)) continue;
        takt_pose pose = tk_pose_of(columns, slot);
        for (int i = 0; i < TK_POSE_FIELDS; i++) tk_put(columns, TAKT_FIELD_POSE_X + i, slot, tk_pose_field(&pose, i));
    }
    return false;
}

const tk_anim_passes *tk_anim_passes_for(takt_simd simd) {
    static const tk_anim_passes reference = {count_down, pose_block_by_actor};
    if (simd >= TAKT_SIMD_AVX2 && tk_anim_passes_avx2()) return tk_anim_passes_avx2();
    return simd == TAKT_SIMD_REFERENCE ? &reference : &passes;
}

static bool written_since(const tk_columns *columns, int first, int last, int32_t row, uint64_t since) {
    for (int column = first; column <= last; column++)
        if (tk_block_stamp(columns, column, row) > since) return true;
    return false;
}

/* The pose fields that a block's motions may move as time passes: those whose parameters were ever set there. */
static unsigned moving_fields(const tk_columns *columns, int32_t row) {
    static const struct {
        takt_field parameter, pose;
    } effects[] = {{TAKT_FIELD_BOB_PERIOD, TAKT_FIELD_POSE_Y},
                   {TAKT_FIELD_SWAY_PERIOD, TAKT_FIELD_POSE_ROTATION},
                   {TAKT_FIELD_PULSE_PERIOD, TAKT_FIELD_POSE_SCALE},
                   {TAKT_FIELD_PULSE_FADE, TAKT_FIELD_POSE_ALPHA},
                   {TAKT_FIELD_BLINK_PERIOD, TAKT_FIELD_POSE_ALPHA}};
    unsigned fields = 0;
    for (size_t i = 0; i < TK_COUNT(effects); i++)
        if (tk_block_stamp(columns, effects[i].parameter, row)) fields |= 1U << (effects[i].pose - TAKT_FIELD_POSE_X);
    return fields;
}

static unsigned stale_fields(const tk_columns *columns, int32_t row, uint64_t since) {
    if (written_since(columns, TAKT_FIELD_MOTION, TAKT_FIELD_BLINK_LOW, row, since)) return (1U << TK_POSE_FIELDS) - 1;
    bool time_moved = tk_block_stamp(columns, TK_FX_CLOCK, 0) > since ||
                      written_since(columns, TK_MOTION_REGISTRY, TK_MOTION_OFFSET, row, since);
    unsigned fields = time_moved ? moving_fields(columns, row) : 0;
    for (int i = 0; i < TK_POSE_FIELDS; i++)
        if (tk_block_stamp(columns, TAKT_FIELD_X + i, row) > since) fields |= 1U << i;
    return fields;
}

/* A restore needs no care: it brings back sealed poses, and every later write has a stamp above `since`. */
void tk_poses_update(tk_state *state, uint64_t *since) {
    tk_columns *columns = &state->columns;
    const tk_anim_passes *run = tk_anim_passes_for(state->simd);
    if (!columns->written) return;
    for (int32_t row = 0; row < columns->of[TAKT_FIELD_MOTION].capacity; row += TK_BLOCK) {
        if (!tk_block_stamp(columns, TAKT_FIELD_MOTION, row)) continue;
        unsigned fields = stale_fields(columns, row, state->simd == TAKT_SIMD_REFERENCE ? 0 : *since);
        if (!fields || !run->pose_block(columns, row, fields)) continue;
        for (int i = 0; i < TK_POSE_FIELDS; i++)
            if (fields >> i & 1) tk_touch(columns, TAKT_FIELD_POSE_X + i, row);
    }
    *since = tk_columns_mark(columns);
}
