/* The code of passes.h. Each loop runs over a fixed group of lanes without branches, for the compiler to vectorize. */
#ifndef TAKT_ANIM_PASSES_BODY_H
#define TAKT_ANIM_PASSES_BODY_H

#include "anim/motion.h"
#include "anim/passes.h"
#include "anim/wave.h"
#include <string.h>

enum { LANES = TK_ROW_STEP };

TK_INLINE bool any_lane(const int32_t *words) {
    int32_t any = 0;
    for (int i = 0; i < LANES; i++) any |= words[i];
    return any != 0;
}

TK_INLINE uint32_t count_down_group(int32_t *restrict left, const int32_t *restrict rates) {
    static const uint32_t lane_bits[LANES] = {
        1U << 0,  1U << 1,  1U << 2,  1U << 3,  1U << 4,  1U << 5,  1U << 6,  1U << 7,  1U << 8,  1U << 9,  1U << 10,
        1U << 11, 1U << 12, 1U << 13, 1U << 14, 1U << 15, 1U << 16, 1U << 17, 1U << 18, 1U << 19, 1U << 20, 1U << 21,
        1U << 22, 1U << 23, 1U << 24, 1U << 25, 1U << 26, 1U << 27, 1U << 28, 1U << 29, 1U << 30, 1U << 31};
    uint32_t due = 0;
    for (int i = 0; i < LANES; i++) {
        left[i] -= rates[i];
        due |= lane_bits[i] & (0U - (left[i] <= 0));
    }
    return due;
}

static int32_t count_down(int32_t *left, const int32_t *rates, int32_t rows, uint16_t *due) {
    int32_t count = 0;
    bool running = false;
    for (int32_t row = 0; row < rows; row += LANES) {
        if (!any_lane(rates + row)) continue;
        running = true;
        for (uint32_t bits = count_down_group(left + row, rates + row); bits; bits &= bits - 1)
            due[count++] = (uint16_t)(row + tk_lowest_bit(bits));
    }
    return running ? count : -1;
}

/* The slots from `row` on, and the defaults that stand in for columns that end before them. */
typedef struct group {
    tk_columns *columns;
    int32_t row;
    const int32_t *attached;
    uint32_t ticks[LANES];
    int32_t zeros[LANES], halves[LANES], ones[LANES];
} group;

/* How far a part is through its period. `on` has all bits set where the part is there, and else none. */
typedef struct wave {
    uint32_t turn[LANES];
    int32_t on[LANES];
} wave;

TK_INLINE const int32_t *lanes_of(const group *at, int column) {
    const tk_column *from = &at->columns->of[column];
    if (at->row < from->capacity) return from->words + at->row;
    return from->initial == 0 ? at->zeros : from->initial == TAKT_ONE ? at->ones : at->halves;
}

TK_INLINE int32_t *pose_lanes(const group *at, takt_field field) { return at->columns->of[field].words + at->row; }

TK_INLINE void find_ticks(uint32_t *restrict ticks, const int32_t *restrict offsets, const int32_t *restrict registries,
                          uint32_t clock) {
    for (int i = 0; i < LANES; i++) ticks[i] = (uint32_t)offsets[i] + (registries[i] == TAKT_WORLD_FX ? clock : 0);
}

/* Says whether any lane has the part. */
TK_INLINE bool find_wave(const group *at, tk_motion_part part, wave *restrict found) {
    const int32_t *high = lanes_of(at, tk_rate_column(part)), *low = lanes_of(at, tk_rate_column(part) + 1);
    const int32_t *phase = lanes_of(at, TK_MOTION_PHASE);
    for (int i = 0; i < LANES; i++) {
        found->turn[i] = tk_wave_turn(at->ticks[i], (uint32_t)high[i], (uint32_t)low[i], (uint32_t)phase[i]);
        found->on[i] = -((high[i] | low[i]) != 0);
    }
    return any_lane(found->on);
}

/* Lanes without a motion get the default. */
TK_INLINE void store_lanes(int32_t *restrict pose, const int32_t *restrict values, const int32_t *restrict attached,
                           int32_t initial) {
    for (int i = 0; i < LANES; i++) pose[i] = initial ^ ((initial ^ values[i]) & -attached[i]);
}

TK_INLINE void pose_shifted(const group *at, takt_field field, tk_motion_part part, takt_field amplitude_field) {
    const int32_t *own = lanes_of(at, TAKT_FIELD_X + (int)(field - TAKT_FIELD_POSE_X));
    const int32_t *amplitude = lanes_of(at, amplitude_field);
    int32_t shifted[LANES];
    wave swing;
    if (find_wave(at, part, &swing)) {
        for (int i = 0; i < LANES; i++) shifted[i] = tk_wave_shift(own[i], amplitude[i] & swing.on[i], swing.turn[i]);
        own = shifted;
    }
    store_lanes(pose_lanes(at, field), own, at->attached, 0);
}

TK_INLINE void pose_scale(const group *at) {
    const int32_t *own = lanes_of(at, TAKT_FIELD_SCALE), *amplitude = lanes_of(at, TAKT_FIELD_PULSE_AMPLITUDE);
    int32_t scaled[LANES];
    wave pulse;
    if (find_wave(at, TK_PULSE, &pulse)) {
        for (int i = 0; i < LANES; i++) scaled[i] = tk_wave_scale(own[i], amplitude[i] & pulse.on[i], pulse.turn[i]);
        own = scaled;
    }
    store_lanes(pose_lanes(at, TAKT_FIELD_POSE_SCALE), own, at->attached, TAKT_ONE);
}

TK_INLINE void pose_alpha(const group *at) {
    const int32_t *own = lanes_of(at, TAKT_FIELD_ALPHA), *fade = lanes_of(at, TAKT_FIELD_PULSE_FADE);
    const int32_t *duty = lanes_of(at, TAKT_FIELD_BLINK_DUTY), *low = lanes_of(at, TAKT_FIELD_BLINK_LOW);
    int32_t dimmed[LANES];
    wave pulse, blink;
    if (find_wave(at, TK_BLINK, &blink) || any_lane(fade)) {
        find_wave(at, TK_PULSE, &pulse);
        for (int i = 0; i < LANES; i++) {
            takt_num factor = tk_wave_blink(duty[i] | (~blink.on[i] & INT32_MAX), low[i], blink.turn[i]);
            dimmed[i] = tk_wave_alpha(own[i], factor, fade[i] & pulse.on[i], pulse.turn[i]);
        }
        own = dimmed;
    }
    store_lanes(pose_lanes(at, TAKT_FIELD_POSE_ALPHA), own, at->attached, TAKT_ONE);
}

TK_INLINE bool wants(unsigned fields, takt_field field) { return fields >> (field - TAKT_FIELD_POSE_X) & 1; }

TK_INLINE void pose_group(group *at, unsigned fields) {
    find_ticks(at->ticks, lanes_of(at, TK_MOTION_OFFSET), lanes_of(at, TK_MOTION_REGISTRY),
               (uint32_t)tk_get(at->columns, TK_FX_CLOCK, 0));
    if (wants(fields, TAKT_FIELD_POSE_X))
        store_lanes(pose_lanes(at, TAKT_FIELD_POSE_X), lanes_of(at, TAKT_FIELD_X), at->attached, 0);
    if (wants(fields, TAKT_FIELD_POSE_Y)) pose_shifted(at, TAKT_FIELD_POSE_Y, TK_BOB, TAKT_FIELD_BOB_AMPLITUDE);
    if (wants(fields, TAKT_FIELD_POSE_ROTATION))
        pose_shifted(at, TAKT_FIELD_POSE_ROTATION, TK_SWAY, TAKT_FIELD_SWAY_AMPLITUDE);
    if (wants(fields, TAKT_FIELD_POSE_SCALE)) pose_scale(at);
    if (wants(fields, TAKT_FIELD_POSE_ALPHA)) pose_alpha(at);
}

static bool pose_block(tk_columns *columns, int32_t first, unsigned fields) {
    group at = {.columns = columns};
    for (int i = 0; i < LANES; i++) {
        at.halves[i] = TAKT_ONE / 2;
        at.ones[i] = TAKT_ONE;
    }
    bool any = false;
    int32_t end = (int32_t)tk_min(first + TK_BLOCK, columns->of[TAKT_FIELD_MOTION].capacity);
    for (at.row = first; at.row < end; at.row += LANES) {
        at.attached = lanes_of(&at, TAKT_FIELD_MOTION);
        if (!any_lane(at.attached)) continue;
        any = true;
        pose_group(&at, fields);
    }
    return any;
}

static const tk_anim_passes passes = {count_down, pose_block};

#endif
