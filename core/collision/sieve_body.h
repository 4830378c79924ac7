/* The sieve's pass over all slots, compiled once for each width of lanes. */
#include "base/lanes.h"
#include "collision/passes.h"

enum { SIFTED_AT_ONCE = 256 };

/* The mesh comes by value, so that the compiler knows that no store changes it. */
TK_INLINE void catch_in_squares(tk_mesh mesh, const int32_t *x, const int32_t *y, size_t count, uint32_t *caught) {
    int32_t words[SIFTED_AT_ONCE], shifts[SIFTED_AT_ONCE];
    TK_UNROLLED
    for (size_t at = 0; at < count; at += LANES) {
        bit_lanes square =
            TK_MESH_SQUARE(&mesh, (bit_lanes)(load(x + at) >> mesh.shift), (bit_lanes)(load(y + at) >> mesh.shift));
        store(words + at, (lanes)(square >> 5));
        store(shifts + at, (lanes)(~square & 31));
    }
    for (size_t first = 0; first < count; first += 32) {
        TK_UNROLLED
        for (size_t lane = 0; lane < 32; lane += LANES) {
            bit_lanes word = (bit_lanes)gather(mesh.squares, words + first + lane);
            caught[first / 32] |= bits_of((lanes)(word << (bit_lanes)load(shifts + first + lane)) >> 31) << lane;
        }
    }
}

/* With the top bit turned over, a signed comparison is an unsigned one. */
TK_INLINE lanes is_outside(const tk_bounds *area, int axis, lanes at) {
    const uint32_t top_bit = UINT32_C(1) << 31;
    return MASK((lanes)((bit_lanes)at - ((uint32_t)area->low[axis] ^ top_bit)) >
                (int32_t)(tk_bounds_size(area, axis) ^ top_bit));
}

TK_INLINE void catch_in_area(tk_bounds area, const int32_t *x, const int32_t *y, size_t count, uint32_t *caught) {
    for (size_t first = 0; first < count; first += 32) {
        uint32_t outside = 0;
        TK_UNROLLED
        for (size_t lane = 0; lane < 32; lane += LANES)
            outside |= bits_of(is_outside(&area, TK_X, load(x + first + lane)) |
                               is_outside(&area, TK_Y, load(y + first + lane)))
                       << lane;
        caught[first / 32] |= ~outside;
    }
}

static int32_t *pass_sieve(const tk_sieve *sieve, int32_t first, int32_t end, int32_t *slots) {
    const tk_mesh *mesh = &sieve->mesh;
    for (; first < end; first += SIFTED_AT_ONCE) {
        const int32_t *x = sieve->at[TK_X] + first, *y = sieve->at[TK_Y] + first;
        size_t count = (size_t)tk_min(end - first, SIFTED_AT_ONCE);
        uint32_t caught[SIFTED_AT_ONCE / 32] = {0};
        if (mesh->squares) catch_in_squares(*mesh, x, y, count, caught);
        for (int i = 0; i < mesh->direct_count; i++) catch_in_area(mesh->direct[i], x, y, count, caught);
        for (int32_t word = 0; word < SIFTED_AT_ONCE / 32; word += 2)
            slots = tk_list_members(caught[word] | (uint64_t)caught[word + 1] << 32, first + word * 32, slots);
    }
    return slots;
}
