/* How kinematic bodies carry, push and cross dynamic ones. They have all moved already, so each dynamic body near one
 * works out, from where the platform was, what that move did to it. */
#include "collision/contacts.h"
#include "collision/mover.h"
#include "collision/piles.h"

typedef struct platform {
    int32_t slot;
    int64_t shift[2];
} platform;

static platform platform_at(const tk_columns *columns, int32_t slot) {
    return (platform){slot, {tk_get(columns, TK_SHIFT_X, slot), tk_get(columns, TK_SHIFT_Y, slot)}};
}

/* Makes collision->near the platform's pieces, and returns the figure as placed relative to them before the platform
 * moved along `axis` and the axes after it. */
static tk_figure look_back(tk_mover *mover, const tk_figure *figure, const platform *moved, int axis) {
    tk_figure relative = *figure;
    tk_mover_forget(mover);
    tk_gather_begin(mover->collision);
    tk_add_body(mover->collision, &mover->seeker, moved->slot);
    for (; axis <= TK_Y; axis++) tk_box_shift(&relative.box, axis, moved->shift[axis]);
    return relative;
}

static bool stood_on(tk_mover *mover, const tk_figure *start, const platform *moved) {
    tk_figure before = look_back(mover, start, moved, TK_X);
    TK_EACH_NEAR (obstacle, mover->collision)
        if (tk_stands_on(&before, obstacle)) return true;
    return false;
}

static bool was_inside(tk_mover *mover, const platform *moved) {
    tk_figure before = look_back(mover, &mover->figure, moved, TK_X);
    TK_EACH_NEAR (piece, mover->collision) {
        if (piece->contact.response == TAKT_SOLID && tk_overlaps(&before, &piece->figure)) return true;
    }
    return false;
}

/* The platform itself is already where it ends, so it is left out of the way. */
static int64_t shove(tk_mover *mover, const platform *moved, int axis, int64_t distance) {
    mover->seeker.ignored = moved->slot;
    tk_mover_forget(mover);
    int64_t covered = tk_sweep(mover, axis, distance);
    mover->seeker.ignored = TK_NO_SLOT;
    tk_mover_forget(mover);
    return covered;
}

/* False if the mover cannot give way. One-way ground only lifts, and passes through a body that cannot rise.
 * One that is carried tries to go the whole way, which is never less than a push. */
static bool give_way(tk_mover *mover, const platform *moved, int axis, bool carried) {
    int64_t shift = moved->shift[axis], push = 0, solid_push = 0;
    tk_figure before = look_back(mover, &mover->figure, moved, axis);
    TK_EACH_NEAR (piece, mover->collision) {
        bool solid = piece->contact.response == TAKT_SOLID,
             lifts = piece->contact.response == TAKT_ONE_WAY && axis == TK_Y && shift < 0;
        tk_span span;
        if (!(solid || lifts) || !tk_find_span(&before, &piece->figure, axis, &span)) continue;
        int64_t gap = shift < 0 ? span.low : -span.high;
        if (gap < 0 || gap >= tk_abs(shift)) continue;
        tk_mover_note(mover, piece, tk_side_toward(axis, -shift), TK_ON_THE_WAY);
        push = tk_max(push, tk_abs(shift) - gap);
        solid_push = solid ? push : solid_push;
    }
    if (carried) push = tk_abs(shift);
    return push == 0 || tk_abs(shove(mover, moved, axis, tk_sign(shift) * push)) >= solid_push;
}

/* The oldest platform born after `serial` that moved by the mover, or TK_NO_SLOT. */
static int32_t next_platform(tk_mover *mover, const tk_figure *start, int32_t serial) {
    tk_collision *collision = mover->collision;
    const tk_columns *columns = &collision->state->columns;
    takt_actor oldest = {TK_NO_SLOT, INT32_MAX};
    tk_meet_fixtures(collision, tk_box_union(start->box, mover->figure.box));
    for (size_t i = 0; i < collision->ids.count; i++) {
        takt_actor fixture = tk_actor_at(columns, collision->ids.items[i]);
        platform moved = platform_at(columns, fixture.slot);
        if ((moved.shift[TK_X] || moved.shift[TK_Y]) && fixture.serial > serial && fixture.serial <= oldest.serial)
            oldest = fixture;
    }
    return oldest.slot;
}

/* The oldest platform that it stood on carries it. A crushed body stays stuck for as long as the platform moves on it.
 */
bool tk_ride_platforms(tk_mover *mover) {
    const tk_columns *columns = &mover->collision->state->columns;
    const tk_figure start = mover->figure;
    bool carried = false, fits = true;
    for (int32_t slot, serial = 0; (slot = next_platform(mover, &start, serial)) != TK_NO_SLOT;) {
        platform moved = platform_at(columns, slot);
        serial = tk_actor_at(columns, slot).serial;
        if (mover->stuck && was_inside(mover, &moved)) return false;
        bool carries = !carried && stood_on(mover, &start, &moved);
        carried |= carries;
        fits &= give_way(mover, &moved, TK_X, carries);
        /* A rising platform lifts it like anything else in its way. */
        fits &= give_way(mover, &moved, TK_Y, carries && moved.shift[TK_Y] > 0);
    }
    tk_mover_forget(mover);
    return fits;
}

static void note_if_crossed(tk_mover *mover, const tk_figure *start, const tk_obstacle *piece) {
    platform moved = platform_at(&mover->collision->state->columns, piece->contact.cell.x);
    tk_figure before = *start;
    int64_t move[2];
    TK_EACH_AXIS (axis) {
        tk_box_shift(&before.box, axis, moved.shift[axis]);
        move[axis] = mover->figure.box.low[axis] - before.box.low[axis];
    }
    if (!tk_passes_through(&before, move, &piece->figure) ||
        (tk_overlaps(&before, &piece->figure) && tk_had_contact(mover->collision, mover->slot, &piece->contact)))
        return;
    tk_mover_note(mover, piece, TAKT_SIDE_NONE, TK_ON_THE_WAY);
    tk_count_looks(mover->collision, TK_LOOKS_PER_CONTACT - 1);
}

void tk_note_crossed_fixtures(tk_mover *mover, const tk_figure *start) {
    tk_box path = tk_box_union(start->box, mover->figure.box);
    if (!tk_box_holds(&mover->gathered, &path)) {
        tk_mover_forget(mover);
        tk_gather_begin(mover->collision);
        tk_gather_fixtures(mover->collision, &mover->seeker, &path);
    }
    TK_EACH_NEAR (piece, mover->collision)
        if (piece->contact.map == TK_BODY_CONTACT && piece->contact.response != TAKT_ONE_WAY)
            note_if_crossed(mover, start, piece);
    tk_foresee_pile(mover->collision);
}
