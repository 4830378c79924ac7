/* A dynamic body while the rules work on it, and those rules. */
#ifndef TAKT_COLLISION_MOVER_H
#define TAKT_COLLISION_MOVER_H

#include "collision/bodies.h"
#include "collision/gather.h"

typedef struct tk_mover {
    tk_collision *collision;
    int32_t slot;
    const tk_record *record;
    tk_figure figure;
    tk_seeker seeker;
    tk_box gathered; /* the region that collision->near covers */
    int32_t velocity[2], carry[2];
    bool stuck, grounded;
    bool overlapping; /* at the end of its tick */
    bool walking;     /* it stands on something, and slopes are near */
} tk_mover;

/* A contact that is found goes to collision->found. Until it is stored, its `tile` says whether it holds at the end. */
enum { TK_ON_THE_WAY, TK_AT_THE_END };

static inline void tk_mover_forget(tk_mover *mover) { mover->gathered = (tk_box){{1, 1}, {0, 0}}; }

/* Makes collision->near cover the region. */
TK_INLINE void tk_mover_look(tk_mover *mover, tk_box region) {
    if (tk_box_holds(&mover->gathered, &region)) return;
    mover->gathered = region;
    tk_gather(mover->collision, &mover->seeker, &mover->gathered);
}

/* A control may also load a body that is not dynamic, to look around it. */
TK_INLINE void tk_mover_load(tk_mover *mover, tk_collision *collision, int32_t slot) {
    const tk_columns *columns = &collision->state->columns;
    const tk_record *record =
        tk_bit(columns, TK_DYNAMIC_BODIES, slot) ? tk_dynamic_record(columns, slot) : tk_record_of(columns, slot);
    int32_t x = columns->of[TAKT_FIELD_X].words[slot], y = columns->of[TAKT_FIELD_Y].words[slot];
    collision->cells_reached = 0;
    mover->collision = collision;
    mover->slot = slot;
    mover->record = record;
    tk_set_figure(&mover->figure, tk_figure_at(record, x, y).box, record->radius);
    mover->seeker = tk_seeker_of(record);
    TK_EACH_AXIS (axis) {
        mover->velocity[axis] = columns->of[TAKT_FIELD_VX + axis].words[slot];
        mover->carry[axis] = columns->of[TK_CARRY_X + axis].words[slot];
    }
    mover->stuck = tk_get(columns, TAKT_FIELD_STUCK, slot);
    mover->grounded = mover->overlapping = mover->walking = false;
    tk_mover_forget(mover);
}

TK_INLINE int64_t tk_mover_position(const tk_mover *mover, int axis) {
    return mover->figure.box.low[axis] - mover->record->offset[axis];
}

TK_INLINE void tk_mover_store(const tk_mover *mover) {
    tk_columns *columns = &mover->collision->state->columns;
    TK_EACH_AXIS (axis) {
        columns->of[TAKT_FIELD_X + axis].words[mover->slot] = (int32_t)tk_mover_position(mover, axis);
        columns->of[TAKT_FIELD_VX + axis].words[mover->slot] = mover->velocity[axis];
        columns->of[TK_CARRY_X + axis].words[mover->slot] = mover->carry[axis];
    }
    tk_put(columns, TAKT_FIELD_STUCK, mover->slot, mover->stuck);
}

TK_INLINE int32_t tk_mover_gain(const tk_mover *mover, int axis) {
    return tk_body_gain(mover->collision, mover->slot, axis);
}

/* Storing a mover or its range stamps nothing; this does, for the whole block. */
void tk_touch_movers(tk_columns *columns, int32_t slot);

TK_INLINE void tk_mover_note(tk_mover *mover, const tk_obstacle *obstacle, takt_side side, int32_t when) {
    tk_collision *collision = mover->collision;
    if (!tk_need(collision->state,
                 TK_RESERVE(&collision->state->memory, &collision->found, collision->found.count + 1)))
        return;
    tk_contact *contact = &collision->found.items[collision->found.count++];
    *contact = obstacle->contact;
    contact->tile = when;
    contact->response = obstacle->contact.response == TAKT_TRIGGER ? TAKT_TRIGGER : TAKT_SOLID;
    contact->side = (uint8_t)side;
}

TK_INLINE takt_side tk_side_toward(int axis, int64_t direction) {
    return (takt_side)(TAKT_SIDE_LEFT + 2 * axis + (direction > 0));
}

/* What `on_hit` makes of a speed. */
TK_INLINE int32_t tk_speed_after_hit(const tk_record *record, int axis, int32_t speed) {
    static const int32_t factors[] = {[TAKT_SLIDE] = 0, [TAKT_KEEP] = 1, [TAKT_BOUNCE] = -1};
    return speed * factors[record->on_hit[axis]];
}

/* sweep.c: moves along an axis until something blocks the way, and returns the distance covered. */
int64_t tk_sweep(tk_mover *mover, int axis, int64_t distance);
/* The same for a whole move, x first and then y, in pieces, over slopes and round corners. Bit `axis` of the result is
 * set if that axis was blocked. */
unsigned tk_sweep_move(tk_mover *mover, const int64_t move[2]);

/* slopes.c: these take a mover that is flush against what blocked it, and return what is left of the move. */
int64_t tk_climb(tk_mover *mover, int64_t left);
int64_t tk_slide_round(tk_mover *mover, int axis, int64_t left);
/* Follows the ground down after a walk of that length. */
void tk_follow_ground(tk_mover *mover, int64_t walked);
bool tk_is_gentle(const tk_mover *mover, int64_t rise, int64_t run);
bool tk_is_walkable(const tk_mover *mover, const tk_obstacle *obstacle, int64_t direction);
bool tk_stands_on(const tk_figure *mover, const tk_obstacle *obstacle);

/* kinematics.c */
void tk_move_kinematics(tk_collision *collision);
/* platforms.c: lets the kinematic bodies that moved carry and push a mover; false if it is crushed. */
bool tk_ride_platforms(tk_mover *mover);
/* Notes the fixtures that it overlapped at some moment, had both gone straight. */
void tk_note_crossed_fixtures(tk_mover *mover, const tk_figure *start);

/* escape.c: places a mover that overlaps solids of collision->near at the nearest free spot; false if it has none. */
bool tk_get_free(tk_mover *mover);

/* move.c: a dynamic body's tick, up to its contacts. */
void tk_move(tk_mover *mover);
/* Stops a body that has reached the edge of the world, and raises world_edge once. */
void tk_mind_world_edge(tk_collision *collision, int32_t slot, const int64_t position[2], int32_t velocity[2],
                        int32_t carry[2]);

/* Loads a body, gives it that tick unless it stands still, and stores it. */
TK_INLINE void tk_mover_run(tk_mover *mover, tk_collision *collision, int32_t slot) {
    tk_mover_load(mover, collision, slot);
    collision->found.count = 0;
    if (!tk_stands_still(collision, slot)) tk_move(mover);
    tk_mover_store(mover);
}

/* touch.c: finds the contacts at the end, raises the events, and leaves the safe range. */
void tk_finish(tk_mover *mover);
/* range.c: `steady` says that all its contacts hold where it is now. */
void tk_leave_range(tk_mover *mover, bool touching, bool steady);

#endif
