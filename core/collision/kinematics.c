/* How kinematic bodies move. They all do so before any dynamic body. */
#include "collision/advance.h"
#include "collision/disturb.h"
#include "collision/fixtures.h"
#include "collision/mover.h"

static void move_kinematic(tk_collision *collision, int32_t slot) {
    tk_columns *columns = &collision->state->columns;
    int64_t position[2], shift[2] = {0, 0};
    int32_t velocity[2], carry[2];
    bool moves = !tk_stands_still(collision, slot),
         moved = tk_get(columns, TK_SHIFT_X, slot) || tk_get(columns, TK_SHIFT_Y, slot);
    TK_EACH_AXIS (axis) {
        int64_t from = tk_get(columns, TAKT_FIELD_X + axis, slot);
        velocity[axis] = tk_get(columns, TAKT_FIELD_VX + axis, slot);
        carry[axis] = tk_get(columns, TK_CARRY_X + axis, slot);
        position[axis] = moves ? tk_saturate(from + take_move(velocity[axis], &carry[axis])) : from;
        shift[axis] = position[axis] - from;
    }
    if (moves) tk_mind_world_edge(collision, slot, position, velocity, carry);
    TK_EACH_AXIS (axis) {
        const tk_assignment fields[] = {{TAKT_FIELD_X + axis, (int32_t)position[axis]},
                                        {TAKT_FIELD_VX + axis, velocity[axis]},
                                        {TK_CARRY_X + axis, carry[axis]},
                                        {TK_SHIFT_X + axis, (int32_t)shift[axis]}};
        tk_put_all(columns, slot, fields, TK_COUNT(fields));
    }
    collision->recent_stale |= moved;
    if (shift[TK_X] == 0 && shift[TK_Y] == 0) return;
    collision->fixtures_moved = collision->recent_stale = true;
    tk_disturb(collision, tk_fixture_path(collision->state, slot));
}

void tk_move_kinematics(tk_collision *collision) {
    collision->fixtures_moved = false;
    if (!collision->any_fixtures) return;
    for (int32_t slot = 0; (slot = tk_next_bit(&collision->state->columns, TK_KINEMATIC_BODIES, slot)) >= 0; slot++)
        move_kinematic(collision, slot);
}
