/* The pass over safe ranges, compiled once for each width of lanes. */
#include "collision/lane_types.h"
#include "collision/lanes.h"

TK_INLINE lanes has_bit(lanes flags, int bit) { return MASK((flags & 1 << bit) == 1 << bit); }
TK_INLINE lanes load_values(tk_lane_values values, size_t at) { return load(values.words + at * values.stride); }

/* What a tick would make of one axis, and where that is in range. */
typedef struct outcome {
    lanes position, speed, carry;
    lanes move, speed_change, carry_change, safe;
} outcome;

TK_INLINE outcome try_axis(const tk_lanes *block, size_t at, int axis, bool forces) {
    outcome next = {load(block->position[axis] + at), load(block->velocity[axis] + at),
                    .carry = load(block->carry[axis] + at)};
    lanes speed =
        forces ? gained(next.speed, load_values(block->gain[axis], at), load_values(block->max_fall, at)) : next.speed;
    lanes carry = next.carry, move = take_move(speed, &carry);
    if (forces) {
        lanes pressed = load_values(block->pressed, at);
        lanes blocked = (has_bit(pressed, TK_PRESSED_FORWARD + axis) & MASK(move > 0)) |
                        (has_bit(pressed, TK_PRESSED_BACK + axis) & MASK(move < 0));
        move &= ~blocked;
        carry &= ~blocked;
        speed &= ~blocked | has_bit(pressed, TK_PRESSED_KEEPS + axis);
    }
    next.move = move;
    next.speed_change = speed - next.speed;
    next.carry_change = carry - next.carry;
    next.safe = MASK(next.position + move > load(block->low[axis] + at)) &
                MASK(next.position + move < load(block->high[axis] + at));
    return next;
}

/* Without forces, any speed is taken to change both the position and the carry, which spares the test. */
TK_INLINE void apply(const tk_lanes *block, size_t at, int axis, bool forces, outcome next, lanes safe,
                     lanes changes[3]) {
    store(block->position[axis] + at, next.position + (next.move & safe));
    store(block->carry[axis] + at, next.carry + (next.carry_change & safe));
    if (!forces) {
        changes[2] = changes[0] |= next.speed;
        return;
    }
    store(block->velocity[axis] + at, next.speed + (next.speed_change & safe));
    changes[0] |= next.move & safe;
    changes[1] |= next.speed_change & safe;
    changes[2] |= next.carry_change & safe;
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
        TK_UNROLLED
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
