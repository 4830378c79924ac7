/* The stage of the pass over cells that stores the bodies that it has settled. Their blocks are stamped already. */
#include "collision/cell_group.h"

TK_INLINE void scatter(int32_t *words, const size_t slots[LANES], const lanes *values, uint32_t chosen) {
    EACH_LANE (lane)
        if (chosen >> lane & 1) words[slots[lane]] = LANE(*values, lane);
}

TK_INLINE void store_group(const cell_work *work, const cell_group *group, const int32_t *visited, uint32_t settled) {
    size_t slots[LANES];
    EACH_LANE (lane) slots[lane] = (uint32_t)visited[lane];
    TK_EACH_AXIS (axis) {
        const body_axis *body = &group->along[axis];
        scatter(words_of(work, TAKT_FIELD_X + axis), slots, &body->position, settled);
        scatter(words_of(work, TAKT_FIELD_VX + axis), slots, &body->speed, settled);
        scatter(words_of(work, TK_CARRY_X + axis), slots, &body->carry, settled);
        scatter(words_of(work, TK_RANGE_LOW_X + axis), slots, &body->range_low, settled);
        scatter(words_of(work, TK_RANGE_HIGH_X + axis), slots, &body->range_high, settled);
    }
    scatter(words_of(work, TAKT_FIELD_GROUNDED), slots, &group->grounded, settled);
}

TK_APART void store_bodies(const cell_work *work) {
    for (size_t i = 0; i < work->count; i++) {
        uint32_t settled = bits_of(work->groups[i].settled);
        if (settled == ALL_LANES)
            store_group(work, &work->groups[i], slots_of(work, i), ALL_LANES);
        else
            store_group(work, &work->groups[i], slots_of(work, i), settled);
    }
}

TK_APART void store_sets(const cell_work *work) {
    uint32_t *touching = tk_set_words(work->columns, TK_TOUCHING_BODIES, 0),
             *lapsing = tk_set_words(work->columns, TK_LAPSING_BODIES, 0);
    for (size_t i = 0; i < work->count; i++) {
        const cell_group *group = &work->groups[i];
        EACH_LANE (lane) {
            size_t word = (uint32_t)slots_of(work, i)[lane] >> 5;
            touching[word] |= (uint32_t)LANE(group->touching, lane);
            lapsing[word] |= (uint32_t)LANE(group->lapsing, lane);
        }
    }
}

static void store_pressed(const cell_work *work) {
    const int32_t *slots = slots_of(work, 0);
    int32_t last = slots[work->visits - 1], all = 0;
    lanes any = all_lanes(0);
    for (size_t i = 0; i < work->count; i++) any |= work->groups[i].pressed;
    EACH_LANE (lane) all |= LANE(any, lane);
    if (!all && !words_of(work, TK_PRESSED)) return;
    tk_note_pressed(work->collision, all);
    if (!tk_need(work->collision->state, tk_reserve(work->columns, TK_PRESSED, last + 1))) return;
    int32_t *pressed = words_of(work, TK_PRESSED);
    for (size_t i = 0; i < work->count; i++)
        EACH_LANE (lane)
            if (LANE(work->groups[i].settled, lane))
                pressed[slots[i * LANES + lane]] = LANE(work->groups[i].pressed, lane);
    for (int32_t row = slots[0] & -TK_BLOCK; row <= last; row += TK_BLOCK) tk_touch(work->columns, TK_PRESSED, row);
}
