/* A dynamic body's tick: it rides, gets free, gains speed and moves. */
#include "collision/advance.h"
#include "collision/contacts.h"
#include "collision/mover.h"

/* A bit for each response that the mover overlaps. */
TK_INLINE unsigned overlapped(const tk_mover *mover) {
    const tk_collision *collision = mover->collision;
    unsigned responses = 0;
    TK_EACH_NEAR (obstacle, collision)
        responses |= (unsigned)tk_overlaps(&mover->figure, &obstacle->figure) << obstacle->contact.response;
    return responses;
}

/* A trigger that the move starts in counts as entered, unless it was a contact in the last tick. */
static void note_starting_triggers(tk_mover *mover) {
    tk_mover_look(mover, mover->figure.box);
    TK_EACH_NEAR (obstacle, mover->collision) {
        if (obstacle->contact.response == TAKT_TRIGGER && tk_overlaps(&mover->figure, &obstacle->figure) &&
            !tk_had_contact(mover->collision, mover->slot, &obstacle->contact))
            tk_mover_note(mover, obstacle, TAKT_SIDE_NONE, TK_ON_THE_WAY);
    }
}

static bool stands(tk_mover *mover) {
    tk_mover_look(mover, mover->figure.box);
    TK_EACH_NEAR (obstacle, mover->collision)
        if (tk_stands_on(&mover->figure, obstacle)) return true;
    return false;
}

void tk_mind_world_edge(tk_collision *collision, int32_t slot, const int64_t position[2], int32_t velocity[2],
                        int32_t carry[2]) {
    tk_state *state = collision->state;
    int32_t before = tk_get(&state->columns, TK_AT_WORLD_EDGE, slot), now = 0;
    TK_EACH_AXIS (axis) {
        if (tk_abs(position[axis]) < TAKT_WORLD_LIMIT) continue;
        bool outward = position[axis] * velocity[axis] > 0;
        now |= outward ? 1 << axis : before & 1 << axis;
        if (outward) velocity[axis] = carry[axis] = 0;
    }
    tk_put(&state->columns, TK_AT_WORLD_EDGE, slot, now);
    takt_event event = {.kind = TAKT_EVENT_WORLD_EDGE, .actor = tk_actor_at(&state->columns, slot)};
    if (now & ~before) tk_need(state, TK_PUSH(&state->memory, &collision->early_events, event));
}

/* Gets free, and says whether it can go on. */
TK_INLINE bool set_out(tk_mover *mover, const int64_t move[2]) {
    /* One look mostly serves the whole tick. */
    int64_t ahead[2];
    TK_EACH_AXIS (axis) {
        int64_t most = tk_max(mover->record->size[axis], mover->collision->reach / 4);
        ahead[axis] = tk_clamp(move[axis], -most, most);
    }
    tk_mover_look(mover, tk_box_swept(mover->figure.box, ahead[TK_X], ahead[TK_Y]));
    unsigned responses = overlapped(mover);
    if (!TK_UNLIKELY(responses)) return true;
    if (responses >> TAKT_SOLID & 1 && !tk_get_free(mover)) return false;
    note_starting_triggers(mover);
    return true;
}

void tk_move(tk_mover *mover) {
    tk_collision *collision = mover->collision;
    tk_prefetch_contacts(&collision->state->columns, mover->slot);
    tk_figure start;
    tk_set_figure(&start, mover->figure.box, mover->figure.radius);
    int32_t speed[2] = {mover->velocity[TK_X], mover->velocity[TK_Y]};
    TK_EACH_AXIS (axis)
        if (collision->gravity)
            speed[axis] = gained(speed[axis], tk_mover_gain(mover, axis),
                                 tk_get(&collision->state->columns, TAKT_FIELD_MAX_FALL, mover->slot));
    int64_t move[2] = {speed[TK_X] / TAKT_TICKS_PER_SECOND + tk_sign(speed[TK_X]),
                       speed[TK_Y] / TAKT_TICKS_PER_SECOND + tk_sign(speed[TK_Y])};
    mover->stuck = (collision->fixtures_moved && !tk_ride_platforms(mover)) || !set_out(mover, move);
    if (mover->stuck) return;
    TK_EACH_AXIS (axis) move[axis] = take_move(mover->velocity[axis] = speed[axis], &mover->carry[axis]);
    mover->walking = (collision->any_slopes || mover->figure.radius) && move[TK_X] != 0 && stands(mover);
    unsigned blocked = tk_sweep_move(mover, move);
    TK_EACH_AXIS (axis)
        if (blocked >> axis & 1) {
            mover->velocity[axis] = tk_speed_after_hit(mover->record, axis, speed[axis]);
            mover->carry[axis] = 0;
        }
    if (collision->any_fixtures) tk_note_crossed_fixtures(mover, &start);
    const int64_t position[2] = {tk_mover_position(mover, TK_X), tk_mover_position(mover, TK_Y)};
    if (TK_UNLIKELY(tk_max(tk_abs(position[TK_X]), tk_abs(position[TK_Y])) == TAKT_WORLD_LIMIT ||
                    tk_get(&collision->state->columns, TK_AT_WORLD_EDGE, mover->slot)))
        tk_mind_world_edge(collision, mover->slot, position, mover->velocity, mover->carry);
}
