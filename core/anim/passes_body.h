/* The code of passes.h, over as many lanes as the including file has chosen: a pack of slots. It works on groups of
 * slots, and passes over a group that has nothing to do. */
#ifndef TAKT_ANIM_PASSES_BODY_H
#define TAKT_ANIM_PASSES_BODY_H

#include "anim/motion.h"
#include "anim/passes.h"
#include "anim/wave.h"

enum { GROUP = TK_ROW_STEP, PACKS = GROUP / LANES };

TK_INLINE bit_lanes pack_at(const int32_t *words, ptrdiff_t pack) { return (bit_lanes)load(words + pack * LANES); }

TK_INLINE void put_pack(int32_t *words, ptrdiff_t pack, bit_lanes value) { store(words + pack * LANES, (lanes)value); }

TK_INLINE bool any_in_group(const int32_t *words) {
    bit_lanes any = all_words(0);
    for (int i = 0; i < PACKS; i++) any |= pack_at(words, i);
    return any_word(any);
}

/* A bit for each slot where nothing is left. */
TK_INLINE uint32_t count_down_group(int32_t *left, const int32_t *rates) {
    uint32_t due = 0;
    for (int i = PACKS - 1; i >= 0; i--) {
        bit_lanes rest = pack_at(left, i) - pack_at(rates, i);
        put_pack(left, i, rest);
        due = due << LANES | top_bits(rest - 1);
    }
    return due;
}

static int32_t count_down(int32_t *left, const int32_t *rates, int32_t rows, uint16_t *due) {
    int32_t count = 0;
    bool running = false;
    for (int32_t row = 0; row < rows; row += GROUP) {
        if (!any_in_group(rates + row)) continue;
        running = true;
        for (uint32_t bits = count_down_group(left + row, rates + row); bits; bits &= bits - 1)
            due[count++] = (uint16_t)(row + tk_lowest_bit(bits));
    }
    return running ? count : -1;
}

/* The slots from `row` on, and the defaults that stand in for columns that end before them. */
typedef struct group {
    bit_lanes ticks[PACKS];
    int32_t zeros[GROUP], halves[GROUP], ones[GROUP];
    tk_columns *columns;
    const int32_t *attached;
    int32_t row;
} group;

/* How far a part is through its period. `on` has all bits set where the part is there. */
typedef struct wave {
    bit_lanes turn[PACKS], on[PACKS];
} wave;

TK_INLINE const int32_t *words_of(const group *at, int column) {
    const tk_column *from = &at->columns->of[column];
    if (at->row < from->capacity) return from->words + at->row;
    return from->initial == 0 ? at->zeros : from->initial == TAKT_ONE ? at->ones : at->halves;
}

TK_INLINE void find_ticks(group *at) {
    const int32_t *offsets = words_of(at, TK_MOTION_OFFSET), *registries = words_of(at, TK_MOTION_REGISTRY);
    bit_lanes clock = all_words((uint32_t)tk_get(at->columns, TK_FX_CLOCK, 0));
    for (int i = 0; i < PACKS; i++) at->ticks[i] = pack_at(offsets, i) + (clock & ~nonzero(pack_at(registries, i)));
}

/* Says whether any slot has the part. */
TK_INLINE bool find_wave(const group *at, tk_motion_part part, wave *found) {
    const int32_t *high = words_of(at, tk_rate_column(part)), *low = words_of(at, tk_rate_column(part) + 1);
    const int32_t *phase = words_of(at, TK_MOTION_PHASE);
    bit_lanes any = all_words(0);
    for (int i = 0; i < PACKS; i++) {
        found->turn[i] = tk_wave_turn(at->ticks[i], pack_at(high, i), pack_at(low, i), pack_at(phase, i));
        found->on[i] = nonzero(pack_at(high, i) | pack_at(low, i));
        any |= found->on[i];
    }
    return any_word(any);
}

/* Slots without a motion get the default. */
TK_INLINE void store_pose(const group *at, takt_field field, const int32_t *values) {
    tk_column *to = &at->columns->of[field];
    int32_t *pose = to->words + at->row;
    const int32_t *attached = at->attached;
    bit_lanes initial = all_words((uint32_t)to->initial);
    for (int i = 0; i < PACKS; i++)
        put_pack(pose, i, initial ^ ((initial ^ pack_at(values, i)) & (0U - pack_at(attached, i))));
}

TK_INLINE void pose_swung(const group *at, takt_field field, tk_motion_part part, takt_field amplitude_field) {
    const int32_t *own = words_of(at, TAKT_FIELD_X + (int)(field - TAKT_FIELD_POSE_X));
    const int32_t *amplitudes = words_of(at, amplitude_field);
    int32_t swung[GROUP];
    wave swing;
    bool any = find_wave(at, part, &swing);
    for (int i = 0; i < PACKS && any; i++) {
        bit_lanes base = pack_at(own, i), amplitude = pack_at(amplitudes, i) & swing.on[i];
        put_pack(swung, i,
                 part == TK_PULSE ? tk_wave_scale(base, amplitude, swing.turn[i])
                                  : tk_wave_shift(base, amplitude, swing.turn[i]));
    }
    store_pose(at, field, any ? swung : own);
}

TK_INLINE void pose_alpha(const group *at) {
    const int32_t *own = words_of(at, TAKT_FIELD_ALPHA), *fade = words_of(at, TAKT_FIELD_PULSE_FADE);
    const int32_t *duty = words_of(at, TAKT_FIELD_BLINK_DUTY), *low = words_of(at, TAKT_FIELD_BLINK_LOW);
    int32_t dips[GROUP], dimmed[GROUP];
    wave pulse, blink;
    bool fades = any_in_group(fade) && find_wave(at, TK_PULSE, &pulse);
    for (int i = 0; i < PACKS && fades; i++)
        put_pack(dips, i, tk_wave_dip(pack_at(fade, i) & pulse.on[i], pulse.turn[i]));
    bool any = find_wave(at, TK_BLINK, &blink) || fades;
    for (int i = 0; i < PACKS && any; i++) {
        bit_lanes never = ~blink.on[i] >> 1; /* a duty that no turn reaches */
        bit_lanes factor = tk_wave_blink(pack_at(duty, i) | never, pack_at(low, i), blink.turn[i]);
        put_pack(dimmed, i, tk_wave_alpha(pack_at(own, i) * factor, pack_at(fades ? dips : at->zeros, i)));
    }
    store_pose(at, TAKT_FIELD_POSE_ALPHA, any ? dimmed : own);
}

TK_INLINE bool wants(unsigned fields, takt_field field) { return fields >> (field - TAKT_FIELD_POSE_X) & 1; }

TK_INLINE void pose_group(group *at, unsigned fields) {
    find_ticks(at);
    if (wants(fields, TAKT_FIELD_POSE_X)) store_pose(at, TAKT_FIELD_POSE_X, words_of(at, TAKT_FIELD_X));
    if (wants(fields, TAKT_FIELD_POSE_Y)) pose_swung(at, TAKT_FIELD_POSE_Y, TK_BOB, TAKT_FIELD_BOB_AMPLITUDE);
    if (wants(fields, TAKT_FIELD_POSE_ROTATION))
        pose_swung(at, TAKT_FIELD_POSE_ROTATION, TK_SWAY, TAKT_FIELD_SWAY_AMPLITUDE);
    if (wants(fields, TAKT_FIELD_POSE_SCALE))
        pose_swung(at, TAKT_FIELD_POSE_SCALE, TK_PULSE, TAKT_FIELD_PULSE_AMPLITUDE);
    if (wants(fields, TAKT_FIELD_POSE_ALPHA)) pose_alpha(at);
}

static bool pose_block(tk_columns *columns, int32_t first, unsigned fields) {
    group at = {.columns = columns};
    for (int i = 0; i < GROUP; i++) {
        at.halves[i] = TAKT_ONE / 2;
        at.ones[i] = TAKT_ONE;
    }
    bool any = false;
    int32_t end = (int32_t)tk_min(first + TK_BLOCK, columns->of[TAKT_FIELD_MOTION].capacity);
    for (at.row = first; at.row < end; at.row += GROUP) {
        at.attached = words_of(&at, TAKT_FIELD_MOTION);
        if (!any_in_group(at.attached)) continue;
        any = true;
        pose_group(&at, fields);
    }
    return any;
}

static const tk_anim_passes passes = {count_down, pose_block};

#endif
