/* The pass over safe ranges, compiled once for each width of lanes. */
#include "collision/advance.h"
#include "collision/passes.h"

TK_INLINE lanes has_bit(lanes flags, int bit) { return shifted_left(flags, 31 - bit) >> 31; }
TK_INLINE lanes load_values(tk_lane_values values, size_t at) { return load(values.words + at * values.stride); }

/* One axis of a body. */
typedef struct motion {
    lanes position, speed, carry;
} motion;

TK_INLINE motion load_motion(const tk_range_block *block, size_t at, int axis) {
    return (motion){in_register(load(block->position[axis] + at)), load(block->velocity[axis] + at),
                    in_register(load(block->carry[axis] + at))};
}

TK_INLINE motion after_tick(const tk_range_block *block, size_t at, int axis, bool forces, motion body) {
    if (forces) body.speed = gained(body.speed, load_values(block->gain[axis], at), load_values(block->max_fall, at));
    lanes move = take_move(body.speed, &body.carry);
    if (forces) {
        lanes pressed = load_values(block->pressed, at);
        lanes blocked = (has_bit(pressed, TK_PRESSED_FORWARD + axis) & MASK(move > 0)) |
                        (has_bit(pressed, TK_PRESSED_BACK + axis) & (move >> 31));
        move &= ~blocked;
        body.carry &= ~blocked;
        body.speed &= ~blocked | has_bit(pressed, TK_PRESSED_KEEPS + axis);
    }
    body.position += move;
    return body;
}

TK_INLINE lanes in_range(const tk_range_block *block, size_t at, int axis, lanes position) {
    return MASK(position > load(block->low[axis] + at)) & if_negative(position - load(block->high[axis] + at));
}

TK_INLINE void apply(const tk_range_block *block, size_t at, int axis, bool forces, motion before, motion after,
                     lanes safe, motion *changes) {
    after.position = choose(safe, after.position, before.position);
    after.carry = choose(safe, after.carry, before.carry);
    store(block->position[axis] + at, after.position);
    store(block->carry[axis] + at, after.carry);
    if (!forces) return;
    after.speed = choose(safe, after.speed, before.speed);
    store(block->velocity[axis] + at, after.speed);
    changes->position |= after.position ^ before.position;
    changes->speed |= after.speed ^ before.speed;
    changes->carry |= after.carry ^ before.carry;
}

/* Without forces, any speed is taken to change both the position and the carry, which spares the loop that test. */
TK_INLINE unsigned changed_bits(const tk_range_block *block, int axis, bool forces, const motion *changes) {
    if (forces)
        return (unsigned)any_set(changes->position) << (TK_MOVED + axis) |
               (unsigned)any_set(changes->speed) << (TK_SPED + axis) |
               (unsigned)any_set(changes->carry) << (TK_CARRIED + axis);
    for (int32_t at = 0; at < block->count; at += LANES)
        if (any_set(load(block->velocity[axis] + at))) return 1U << (TK_MOVED + axis) | 1U << (TK_CARRIED + axis);
    return 0;
}

/* The block comes by value, so that the compiler knows that no store changes its pointers. */
TK_INLINE unsigned pass_with(tk_range_block block, uint32_t *left, bool forces_x, bool forces_y) {
    lanes zero = {0};
    motion changes_x = {zero, zero, zero}, changes_y = changes_x;
    for (size_t first = 0; first < (size_t)block.count; first += 32) {
        uint32_t moved = 0;
        TK_UNROLLED
        for (size_t lane = 0; lane < 32; lane += LANES) {
            size_t at = first + lane;
            motion x = load_motion(&block, at, TK_X), next_x = after_tick(&block, at, TK_X, forces_x, x);
            motion y = load_motion(&block, at, TK_Y), next_y = after_tick(&block, at, TK_Y, forces_y, y);
            lanes safe = in_range(&block, at, TK_X, next_x.position) & in_range(&block, at, TK_Y, next_y.position);
            apply(&block, at, TK_X, forces_x, x, next_x, safe, &changes_x);
            apply(&block, at, TK_Y, forces_y, y, next_y, safe, &changes_y);
            moved |= bits_of(safe) << lane;
        }
        *left++ = ~moved;
    }
    return changed_bits(&block, TK_X, forces_x, &changes_x) | changed_bits(&block, TK_Y, forces_y, &changes_y);
}

static unsigned pass_ranges(const tk_range_block *block, uint32_t *left) {
    if (block->forces[TK_X]) return pass_with(*block, left, true, true);
    return block->forces[TK_Y] ? pass_with(*block, left, false, true) : pass_with(*block, left, false, false);
}
