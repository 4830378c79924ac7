/* Finding a steady range, for a body that overlaps something or stays against it. */
#include "collision/fixtures.h"
#include "collision/range.h"

TK_INLINE void pin(tk_range *found) {
    TK_EACH_AXIS (axis) tk_stop_at(&found->room[axis], 0);
}

TK_INLINE void stop_at_box(tk_range *found, const tk_box *body, const tk_box *obstacle) {
    TK_EACH_AXIS (axis) tk_stop_at_span(&found->room[axis], tk_box_span(body, obstacle, axis));
}

/* Within this, the body touches no cell that it does not touch now. */
TK_INLINE void stop_at_cells(tk_range *found, const tk_box *body, const tk_plane *plane) {
    TK_EACH_AXIS (axis) {
        tk_stop_at(&found->room[axis],
                   tk_plane_edge(plane, axis, tk_plane_cell(plane, axis, body->low[axis] - 1)) - body->low[axis]);
        tk_stop_at(&found->room[axis],
                   tk_plane_edge(plane, axis, tk_plane_cell(plane, axis, body->high[axis]) + 1) - body->high[axis]);
    }
}

static void stop_at_fixtures(tk_mover *mover, tk_range *found) {
    tk_collision *collision = mover->collision;
    const tk_box *body = &mover->figure.box;
    if (!tk_find_few_fixtures(collision, tk_box_union(*body, tk_region_of(body, found->room)))) {
        pin(found);
        return;
    }
    for (size_t i = 0; i < collision->ids.count; i++) {
        tk_box bounds;
        if (tk_bounds_to_mind(mover, collision->ids.items[i], &bounds)) stop_at_box(found, body, &bounds);
    }
}

/* The sides at which a flat, solid face is flush against it. */
TK_INLINE int32_t pressed_sides(const tk_mover *mover, const tk_obstacle *obstacle) {
    int32_t pressed = 0;
    if (obstacle->contact.response == TAKT_TRIGGER) return 0;
    TK_EACH_AXIS (axis) {
        tk_span span;
        if (!tk_find_span(&mover->figure, &obstacle->figure, axis, &span)) continue;
        pressed |= (span.high == 0) << (TK_PRESSED_BACK + axis) | (span.low == 0) << (TK_PRESSED_FORWARD + axis);
    }
    return obstacle->contact.response == TAKT_ONE_WAY ? pressed & 1 << (TK_PRESSED_FORWARD + TK_Y) : pressed;
}

/* Of the pressed sides, those where being blocked is all that happens. A bounce changes too much. */
static int32_t simply_blocked(const tk_mover *mover, int32_t pressed, bool pinned) {
    TK_EACH_AXIS (axis) {
        int32_t both = tk_both_sides(axis);
        bool turns_aside = pinned && (axis == TK_X || mover->figure.radius);
        if (mover->record->on_hit[axis] == TAKT_BOUNCE || turns_aside) pressed &= ~both;
        if (mover->record->on_hit[axis] == TAKT_KEEP && pressed & both) pressed |= 1 << (TK_PRESSED_KEEPS + axis);
    }
    return pressed;
}

void tk_keep_in_place(tk_mover *mover, const tk_plane *known, tk_range *found) {
    tk_collision *collision = mover->collision;
    int64_t reach = tk_steady_reach(collision);
    TK_EACH_AXIS (axis) tk_stop_at_span(&found->room[axis], (tk_span){-reach, reach});
    for (size_t i = 0; i < collision->colliding.count; i++) {
        const tk_plane *plane = collision->colliding.items[i];
        if (plane != known && tk_meets(&mover->seeker, plane->policy.layer, plane->policy.mask))
            stop_at_cells(found, &mover->figure.box, plane);
    }
    if (collision->any_fixtures) stop_at_fixtures(mover, found);
}

/* Whether one-way ground is a contact depends on the speed, which must not be about to turn upward. */
static bool may_let_go(const tk_mover *mover, const tk_obstacle *ground) {
    return ground->contact.response == TAKT_ONE_WAY && tk_may_rise(mover);
}

/* A circle on a floor of boxes, and clear of all else, touches those within a short way of its centre. */
static bool find_rolling_range(tk_mover *mover, tk_range *found) {
    const tk_box *body = &mover->figure.box;
    int64_t reach = tk_steady_reach(mover->collision), centre = body->low[TK_X] + mover->figure.radius;
    int64_t fringe = tk_sqrt(2 * (uint64_t)mover->figure.radius - 2);
    tk_box region = tk_box_swept(*body, mover->velocity[TK_X] < 0 ? -reach : reach, 0);
    bool upheld = false;
    if (!tk_is_within_a_window(mover->collision, region)) return false;
    tk_mover_look(mover, region);
    *found = (tk_range){{{region.low[TK_X] - body->low[TK_X] - 1, region.high[TK_X] - body->high[TK_X] + 1}, {-1, 1}},
                        simply_blocked(mover, 1 << (TK_PRESSED_FORWARD + TK_Y), false)};
    TK_EACH_NEAR (obstacle, mover->collision) {
        const tk_box *box = &obstacle->figure.box;
        if (!tk_boxes_touch(&region, box)) continue;
        if (!tk_is_box(&obstacle->figure) || box->low[TK_Y] != body->high[TK_Y]) {
            if (tk_boxes_touch(body, box)) return false;
            tk_stop_at_span(&found->room[TK_X], tk_box_span(body, box, TK_X));
            continue;
        }
        if (may_let_go(mover, obstacle)) return false;
        tk_span face = {box->low[TK_X] - centre, box->high[TK_X] - centre};
        upheld |= obstacle->contact.response != TAKT_TRIGGER && face.low <= 0 && face.high >= 0;
        tk_stop_at_span(&found->room[TK_X], face);
        tk_stop_at_span(&found->room[TK_X], (tk_span){face.low - fringe, face.high + fringe});
    }
    return upheld;
}

/* A box that is level with the top of a polygon touches its highest points, and each edge from one of those for as long
 * as that has dropped by less than a thousandth. */
static void stop_at_crest(tk_span *room, const tk_box *body, const tk_figure *polygon) {
    for (int32_t i = 0; i < polygon->point_count; i++) {
        tk_edge edge = tk_edge_before(polygon, i);
        if (edge.top->at[TK_Y] != body->high[TK_Y]) continue;
        int64_t run = tk_edge_run(edge), drop = tk_edge_drop(edge), top = edge.top->at[TK_X];
        int64_t end = top + (drop ? tk_sign(run) * tk_div_ceil(tk_abs(run), drop) : run);
        tk_stop_at_span(room, (tk_span){top - body->high[TK_X], top - body->low[TK_X]});
        tk_stop_at_span(room, (tk_span){end - body->high[TK_X], end - body->low[TK_X]});
    }
}

/* Minds an obstacle whose bounds the body touches. `pinned` is set if the range can be no more than a point. */
TK_INLINE bool stay_by(const tk_mover *mover, const tk_obstacle *obstacle, tk_range *found, bool *pinned) {
    const tk_figure *figure = &obstacle->figure;
    int32_t pressed = pressed_sides(mover, obstacle);
    found->pressed |= pressed;
    if (!mover->figure.radius && figure->point_count && figure->box.low[TK_Y] == mover->figure.box.high[TK_Y])
        stop_at_crest(&found->room[TK_X], &mover->figure.box, figure);
    else
        *pinned |= !tk_are_boxes(&mover->figure, figure);
    /* A body that was made to stand still may be inside a solid, and has yet to get free. */
    return !(pressed && may_let_go(mover, obstacle)) &&
           !(obstacle->contact.response == TAKT_SOLID && tk_overlaps(&mover->figure, figure));
}

bool tk_find_steady_range(tk_mover *mover, tk_range *found) {
    const tk_box *body = &mover->figure.box;
    bool pinned = false;
    if (mover->figure.radius && mover->grounded && find_rolling_range(mover, found)) return true;
    *found = tk_unbounded_range();
    tk_keep_in_place(mover, NULL, found);
    tk_mover_look(mover, *body);
    TK_EACH_NEAR (obstacle, mover->collision) {
        stop_at_box(found, body, &obstacle->figure.box);
        if (tk_boxes_touch(body, &obstacle->figure.box) && !stay_by(mover, obstacle, found, &pinned)) return false;
    }
    if (pinned) pin(found);
    found->pressed = simply_blocked(mover, found->pressed, pinned);
    return true;
}
