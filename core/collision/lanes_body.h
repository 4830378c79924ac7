/* The pass over safe ranges, compiled once for each width of lanes. */
#include "collision/lane_types.h"
#include "collision/lanes.h"

TK_INLINE lanes has_bit(lanes flags, int bit) { return MASK((flags & 1 << bit) != 0); }
TK_INLINE lanes load_values(tk_lane_values values, size_t at) { return load(values.words + at * values.stride); }

/* What a tick would make of one axis, and where that is in range. */
typedef struct outcome {
    lanes move, speed_change, carry_change, safe;
} outcome;

TK_INLINE outcome try_axis(const tk_lanes *block, size_t at, int axis, bool forces) {
    lanes old_speed = load(block->velocity[axis] + at), old_carry = load(block->carry[axis] + at), speed = old_speed;
    if (forces) speed = gained(speed, load_values(block->gain[axis], at), load_values(block->max_fall, at));
    lanes carry = old_carry, move = take_move(speed, &carry);
    if (forces) {
        lanes pressed = load_values(block->pressed, at);
        lanes blocked = (has_bit(pressed, TK_PRESSED_FORWARD + axis) & MASK(move > 0)) |
                        (has_bit(pressed, TK_PRESSED_BACK + axis) & MASK(move < 0));
        move &= ~blocked;
        carry &= ~blocked;
        speed &= ~blocked | has_bit(pressed, TK_PRESSED_KEEPS + axis);
    }
    lanes position = load(block->position[axis] + at) + move;
    return (outcome){move, speed - old_speed, carry - old_carry,
                     MASK(position > load(block->low[axis] + at)) & MASK(position < load(block->high[axis] + at))};
}

TK_INLINE void add_to(int32_t *words, lanes change, lanes *changes) {
    store(words, load(words) + change);
    *changes |= change;
}

TK_INLINE void apply(const tk_lanes *block, size_t at, int axis, bool forces, outcome result, lanes safe,
                     lanes changes[3]) {
    add_to(block->position[axis] + at, result.move & safe, &changes[0]);
    if (forces) add_to(block->velocity[axis] + at, result.speed_change & safe, &changes[1]);
    add_to(block->carry[axis] + at, result.carry_change & safe, &changes[2]);
}

TK_INLINE unsigned changed_bits(const lanes changes[3], int axis) {
    return (unsigned)(bits_of(MASK(changes[0] != 0)) != 0) << (TK_MOVED + axis) |
           (unsigned)(bits_of(MASK(changes[1] != 0)) != 0) << (TK_SPED + axis) |
           (unsigned)(bits_of(MASK(changes[2] != 0)) != 0) << (TK_CARRIED + axis);
}

/* The block comes by value, so that the compiler knows that no store changes its pointers. */
TK_INLINE unsigned pass_with(tk_lanes block, uint32_t *left, bool forces_x, bool forces_y) {
    lanes zero = {0}, changes_x[3] = {zero, zero, zero}, changes_y[3] = {zero, zero, zero};
    for (size_t first = 0; first < (size_t)block.count; first += 32) {
        uint32_t moved = 0;
        for (size_t lane = 0; lane < 32; lane += LANES) {
            size_t at = first + lane;
            outcome x = try_axis(&block, at, 0, forces_x), y = try_axis(&block, at, 1, forces_y);
            lanes safe = x.safe & y.safe;
            apply(&block, at, 0, forces_x, x, safe, changes_x);
            apply(&block, at, 1, forces_y, y, safe, changes_y);
            moved |= bits_of(safe) << lane;
        }
        *left++ = ~moved;
    }
    return changed_bits(changes_x, 0) | changed_bits(changes_y, 1);
}

static unsigned pass(const tk_lanes *block, uint32_t *left) {
    if (block->forces[0]) return pass_with(*block, left, true, true);
    return block->forces[1] ? pass_with(*block, left, false, true) : pass_with(*block, left, false, false);
}
