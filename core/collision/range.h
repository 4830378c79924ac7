/* A body's safe range: the open intervals of x and y within which a move needs no rules. There are three kinds.
 *
 * A clear range lies in a box that holds no obstacle, so a body that ends in it has no contacts. It reaches ahead along
 * the body's line, and may begin just ahead of a body that is leaving a wall; that body's contacts then lapse.
 *
 * A steady range is for a body that overlaps something or stays against it. It ends wherever an edge of the body meets
 * an edge of a cell or an obstacle, so the contacts in it are the same. Its pressed sides stop a move as a wall would.
 *
 * A ramp is a steady range along one slanted edge, on which the body's y follows from its x. */
#ifndef TAKT_COLLISION_RANGE_H
#define TAKT_COLLISION_RANGE_H

#include "collision/mover.h"
#include "collision/passes.h"

/* It is held as the distances that the body may go, each way, from where it is. */
typedef struct tk_range {
    tk_span room[2];
    int32_t pressed;
} tk_range;

TK_INLINE tk_range tk_unbounded_range(void) { return (tk_range){{{INT32_MIN, INT32_MAX}, {INT32_MIN, INT32_MAX}}, 0}; }

/* Keeps the body on its side of a distance at which something changes; or, if that is 0, just where it is. */
TK_INLINE void tk_stop_at(tk_span *room, int64_t distance) {
    room->low = distance > 0 ? room->low : tk_max(room->low, tk_min(distance, -1));
    room->high = distance < 0 ? room->high : tk_min(room->high, tk_max(distance, 1));
}

TK_INLINE void tk_stop_at_span(tk_span *room, tk_span span) {
    tk_stop_at(room, span.low);
    tk_stop_at(room, span.high);
}

/* All that the body covers anywhere in that room. */
TK_INLINE tk_box tk_region_of(const tk_box *body, const tk_span room[2]) {
    return (tk_box){{body->low[TK_X] + room[TK_X].low + 1, body->low[TK_Y] + room[TK_Y].low + 1},
                    {body->high[TK_X] + room[TK_X].high - 1, body->high[TK_Y] + room[TK_Y].high - 1}};
}

TK_INLINE int32_t tk_both_sides(int axis) { return 1 << (TK_PRESSED_BACK + axis) | 1 << (TK_PRESSED_FORWARD + axis); }

TK_INLINE bool tk_may_rise(const tk_mover *mover) {
    return mover->velocity[TK_Y] < 0 || tk_mover_gain(mover, TK_Y) < 0;
}

/* The size of the smallest cells that collide, which is as far as a steady range goes. */
TK_INLINE int64_t tk_steady_reach(const tk_collision *collision) { return collision->reach / TK_WINDOW; }

/* False if the body does not meet that fixture. */
TK_INLINE bool tk_bounds_to_mind(const tk_mover *mover, int32_t fixture, tk_box *bounds) {
    const tk_record *record = tk_record_of(&mover->collision->state->columns, fixture);
    if (!tk_meets(&mover->seeker, record->layer, record->mask)) return false;
    *bounds = tk_body_bounds(mover->collision->state, fixture);
    return true;
}

/* clear_range.c: narrows a range to a clear one, of fixtures and of maps other than `known`; false if there is none. */
bool tk_find_clear_range(tk_mover *mover, const tk_plane *known, tk_range *found);
/* steady_range.c: narrows it so that the body comes to no such cell or fixture that it does not touch now. */
void tk_keep_in_place(tk_mover *mover, const tk_plane *known, tk_range *found);
/* steady_range.c and ramps.c: collision->near holds what the body touches, and all its contacts hold where it is.
 * Each is false if the body has no such range. */
bool tk_find_steady_range(tk_mover *mover, tk_range *found);
bool tk_find_ramp(tk_mover *mover, tk_range *found);

#endif
