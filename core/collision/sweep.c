/* Moving a body until something blocks it. */
#include "collision/mover.h"

/* A move along one axis is looked at this much at a time, so that a fast body gathers only as far as it gets. */
enum { STRETCH = 64 * TAKT_ONE };

/* One-way ground stops a fall, and a walker meets its slopes in order to climb them. */
TK_INLINE bool blocks(const tk_mover *mover, const tk_obstacle *obstacle, int axis, int64_t distance) {
    if (!TK_UNLIKELY(obstacle->contact.response == TAKT_ONE_WAY)) return obstacle->contact.response == TAKT_SOLID;
    return axis == TK_Y ? distance > 0 : mover->walking && tk_is_walkable(mover, obstacle, distance);
}

static void note_met(tk_mover *mover, int axis, int64_t distance, int64_t covered) {
    bool blocked = covered < tk_abs(distance);
    TK_EACH_NEAR (obstacle, mover->collision) {
        if (obstacle->contact.response == TAKT_TRIGGER) {
            if (obstacle->gap >= 0 && obstacle->gap < covered)
                tk_mover_note(mover, obstacle, TAKT_SIDE_NONE, TK_ON_THE_WAY);
        } else if (blocked && obstacle->gap == covered && blocks(mover, obstacle, axis, distance)) {
            tk_mover_note(mover, obstacle, tk_side_toward(axis, distance), TK_ON_THE_WAY);
        }
    }
}

/* Returns the distance covered. The edge of the world ends a move without blocking it. */
TK_INLINE int64_t sweep(tk_mover *mover, int axis, int64_t distance, bool *blocked) {
    int64_t position = tk_mover_position(mover, axis);
    distance = tk_saturate(position + distance) - position;
    tk_mover_look(mover, tk_box_swept(mover->figure.box, axis == TK_X ? distance : 0, axis == TK_Y ? distance : 0));
    tk_collision *collision = mover->collision;
    int64_t length = tk_abs(distance), covered = length;
    bool met = false;
    for (size_t i = 0, count = collision->near.count; i < count; i++) {
        tk_obstacle *obstacle = &collision->near.items[i];
        obstacle->gap = tk_find_gap(&mover->figure, &obstacle->figure, axis, distance, length);
        if ((uint64_t)obstacle->gap >= (uint64_t)length) continue;
        met = true;
        if (blocks(mover, obstacle, axis, distance)) covered = tk_min(covered, obstacle->gap);
    }
    if (met) note_met(mover, axis, distance, covered);
    *blocked = covered < length;
    covered = distance < 0 ? -covered : covered;
    tk_box_shift(&mover->figure.box, axis, covered);
    return covered;
}

int64_t tk_sweep(tk_mover *mover, int axis, int64_t distance) {
    int64_t covered = 0;
    for (int64_t piece, got = 1; covered != distance && got != 0; covered += got) {
        bool blocked;
        piece = tk_clamp(distance - covered, -STRETCH, STRETCH);
        got = sweep(mover, axis, piece, &blocked);
        if (blocked) return covered + got;
    }
    return covered;
}

/* Says whether the piece was blocked. */
TK_INLINE bool sweep_piece(tk_mover *mover, int axis, int64_t distance, bool rising) {
    bool blocked;
    int64_t from = mover->figure.box.low[axis], left = distance - sweep(mover, axis, distance, &blocked);
    if (!TK_UNLIKELY(mover->walking | (mover->figure.radius != 0))) return blocked;
    if (blocked && axis == TK_X && mover->walking) blocked = (left = tk_climb(mover, left)) != 0;
    if (blocked && mover->figure.radius) blocked = tk_slide_round(mover, axis, left) != 0;
    if (axis == TK_X && mover->walking && !rising) tk_follow_ground(mover, mover->figure.box.low[axis] - from);
    return blocked;
}

TK_INLINE int64_t count_pieces(const tk_mover *mover, const int64_t move[2]) {
    bool diagonal = move[TK_X] != 0 && move[TK_Y] != 0;
    int64_t pieces = 1;
    TK_EACH_AXIS (axis) {
        int64_t longest = tk_max(mover->record->size[axis], diagonal ? TAKT_ONE : STRETCH);
        if (tk_abs(move[axis]) > longest) pieces = tk_max(pieces, tk_div_ceil(tk_abs(move[axis]), longest));
    }
    return pieces;
}

unsigned tk_sweep_move(tk_mover *mover, const int64_t move[2]) {
    unsigned blocked = 0, moving = (move[TK_X] != 0) | (unsigned)(move[TK_Y] != 0) << TK_Y;
    int64_t done[2] = {0, 0};
    for (int64_t piece = 1, pieces = count_pieces(mover, move); piece <= pieces && blocked != moving; piece++)
        TK_EACH_AXIS (axis) {
            int64_t distance = (piece == pieces ? move[axis] : move[axis] * piece / pieces) - done[axis];
            done[axis] += distance;
            if (distance != 0 && !(blocked >> axis & 1))
                blocked |= (unsigned)sweep_piece(mover, axis, distance, move[TK_Y] < 0) << axis;
        }
    return blocked;
}
