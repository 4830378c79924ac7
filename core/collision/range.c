/* A body's safe range: the open intervals of x and y within which a move needs no rules. There are two kinds.
 *
 * A clear range lies in a box that holds no obstacle, so a body that ends in it has no contacts. It reaches ahead along
 * the body's line, and may begin just ahead of a body that is leaving a wall; that body's contacts then lapse.
 *
 * A steady range is for a body that overlaps something or stays against it. It ends wherever an edge of the body meets
 * an edge of a cell or an obstacle, so the contacts in it are the same. Its pressed sides stop a move as a wall would.
 */
#include "collision/fixtures.h"
#include "collision/lanes.h"
#include "collision/mover.h"

TK_INLINE uint64_t mirror_columns(uint64_t cells) {
    cells = (cells >> 4 & TK_EVERY_ROW * 0x0f) | (cells & TK_EVERY_ROW * 0x0f) << 4;
    cells = (cells >> 2 & TK_EVERY_ROW * 0x33) | (cells & TK_EVERY_ROW * 0x33) << 2;
    return (cells >> 1 & TK_EVERY_ROW * 0x55) | (cells & TK_EVERY_ROW * 0x55) << 1;
}

TK_INLINE uint64_t mirror_rows(uint64_t cells) {
    cells = cells >> 32 | cells << 32;
    cells = (cells >> 16 & UINT64_C(0x0000ffff0000ffff)) | (cells & UINT64_C(0x0000ffff0000ffff)) << 16;
    return (cells >> 8 & UINT64_C(0x00ff00ff00ff00ff)) | (cells & UINT64_C(0x00ff00ff00ff00ff)) << 8;
}

/* The cells that are the far corner of an empty rectangle from the window's first cell. */
TK_INLINE uint64_t open_corners(uint64_t cells) {
    cells |= cells << 8, cells |= cells << 16, cells |= cells << 32;
    cells |= cells << 1 & TK_EVERY_ROW * 0xfe, cells |= cells << 2 & TK_EVERY_ROW * 0xfc,
        cells |= cells << 4 & TK_EVERY_ROW * 0xf0;
    return ~cells;
}

/* Paths of cells from a window's first, from along the top row to down the first column. */
TK_INLINE uint64_t path_toward(int64_t x, int64_t y) {
    static const uint64_t paths[] = {UINT64_C(0x00000000000000ff), UINT64_C(0x000000000080fc07),
                                     UINT64_C(0x00000080e0380e03), UINT64_C(0x0080e030180c0603),
                                     UINT64_C(0x602030180c060301), UINT64_C(0x18080c0406020301),
                                     UINT64_C(0x0602020202030101), UINT64_C(0x0101010101010101)};
    return paths[(8 * y > x) + (3 * y > x) + (3 * y > 2 * x) + (y > x) + (2 * y > 3 * x) + (y > 3 * x) + (y > 8 * x)];
}

/* Shrinks `clear` to a box of empty cells that holds `seed`; false if there is none. The window is turned so that the
 * body goes right and down in it, and the rectangle is the one that follows its line the furthest. */
TK_INLINE bool clear_of_cells(tk_plane *plane, const tk_box *seed, const int64_t heading[2], tk_box *clear) {
    int64_t first[2], last[2], corner[2];
    TK_EACH_AXIS (axis) {
        first[axis] = tk_plane_cell(plane, axis, seed->low[axis]) - plane->overhang;
        last[axis] = tk_plane_cell(plane, axis, seed->high[axis] - 1) + plane->overhang;
        corner[axis] = heading[axis] < 0 ? last[axis] - (TK_WINDOW - 1) : first[axis];
    }
    int64_t column = last[TK_X] - first[TK_X], row = last[TK_Y] - first[TK_Y];
    if (TK_UNLIKELY((column | row) >= TK_WINDOW)) return false;
    uint64_t cells = tk_plane_window(plane, corner[TK_X], corner[TK_Y]);
    cells ^= (cells ^ mirror_columns(cells)) & (0 - (uint64_t)(heading[TK_X] < 0));
    cells ^= (cells ^ mirror_rows(cells)) & (0 - (uint64_t)(heading[TK_Y] < 0));
    uint64_t open = open_corners(cells), path = path_toward(tk_abs(heading[TK_X]) * plane->cell[TK_Y] >> 8,
                                                            tk_abs(heading[TK_Y]) * plane->cell[TK_X] >> 8);
    uint64_t reached = (path & tk_first_columns(TK_WINDOW - column)) << (8 * row + column) & open;
    if (!reached) return false;
    row = tk_highest_bit(reached) >> 3;
    column = tk_highest_bit(open >> 8 * row & 0xff);
    const int64_t lengths[2] = {column + 1, (tk_highest_bit(open & TK_EVERY_ROW << column) >> 3) + 1};
    TK_EACH_AXIS (axis) {
        int64_t from = heading[axis] < 0 ? last[axis] + 1 - lengths[axis] : first[axis];
        clear->low[axis] = tk_max(clear->low[axis], tk_plane_edge(plane, axis, from + plane->overhang));
        clear->high[axis] =
            tk_min(clear->high[axis], tk_plane_edge(plane, axis, from + lengths[axis] - plane->overhang));
    }
    return true;
}

/* Cuts an obstacle's bounds off `clear`, on the side that the body would reach last. */
static bool clear_of_box(const tk_box *obstacle, const tk_box *seed, const int64_t heading[2], tk_box *clear) {
    int64_t gaps[2], closing[2];
    TK_EACH_AXIS (axis) {
        tk_span span = tk_box_span(seed, obstacle, axis);
        if (!tk_span_holds(tk_box_span(clear, obstacle, axis), 0)) return true;
        gaps[axis] = tk_min(tk_max(span.low, -span.high), INT32_MAX);
        closing[axis] = tk_max(span.low >= 0 ? heading[axis] : -heading[axis], 0);
    }
    if (gaps[TK_X] < 0 && gaps[TK_Y] < 0) return false;
    int axis = gaps[TK_X] < 0 || (gaps[TK_Y] >= 0 && gaps[TK_Y] * closing[TK_X] > gaps[TK_X] * closing[TK_Y]);
    if (obstacle->low[axis] >= seed->high[axis])
        clear->high[axis] = obstacle->low[axis];
    else
        clear->low[axis] = obstacle->high[axis];
    return true;
}

static bool clear_of_fixtures(tk_mover *mover, const tk_box *seed, const int64_t heading[2], tk_box *clear) {
    tk_collision *collision = mover->collision;
    tk_find_fixtures(collision, *clear);
    for (size_t i = 0; i < collision->ids.count; i++) {
        const tk_record *record = tk_record_of(&collision->state->columns, collision->ids.items[i]);
        if (!tk_meets(&mover->seeker, record->layer, record->mask)) continue;
        tk_box bounds = tk_body_bounds(collision->state, collision->ids.items[i]);
        if (!clear_of_box(&bounds, seed, heading, clear)) return false;
    }
    return true;
}

/* A range is held as the distances that the body may go, each way, from where it is. */
typedef struct range {
    tk_span room[2];
    int32_t pressed;
} range;

/* Maps other than `known`, and fixtures. */
TK_INLINE bool find_clear_range(tk_mover *mover, const tk_plane *known, range *found) {
    tk_collision *collision = mover->collision;
    tk_box seed = mover->figure.box, clear;
    int64_t heading[2];
    TK_EACH_AXIS (axis) {
        heading[axis] = (int64_t)mover->velocity[axis] + (collision->gravity ? tk_mover_gain(mover, axis) : 0);
        /* It may touch what it is leaving, but not what it stays by or heads for. */
        seed.low[axis] -= heading[axis] <= 0;
        seed.high[axis] += heading[axis] >= 0;
        int64_t behind = collision->reach / TK_WINDOW, ahead = collision->reach - behind;
        clear.low[axis] = mover->figure.box.low[axis] - (heading[axis] < 0 ? ahead : behind);
        clear.high[axis] = mover->figure.box.high[axis] + (heading[axis] < 0 ? behind : ahead);
    }
    for (size_t i = 0; i < collision->colliding.count; i++) {
        tk_plane *plane = collision->colliding.items[i];
        if (plane != known && tk_meets(&mover->seeker, plane->policy.layer, plane->policy.mask) &&
            !clear_of_cells(plane, &seed, heading, &clear))
            return false;
    }
    if (collision->any_fixtures && !clear_of_fixtures(mover, &seed, heading, &clear)) return false;
    TK_EACH_AXIS (axis)
        found->room[axis] =
            (tk_span){clear.low[axis] - mover->figure.box.low[axis], clear.high[axis] - mover->figure.box.high[axis]};
    return true;
}

/* Keeps the body on its side of a distance at which something changes; or, if that is 0, just where it is. */
TK_INLINE void stop_at(tk_span *room, int64_t distance) {
    room->low = distance > 0 ? room->low : tk_max(room->low, tk_min(distance, -1));
    room->high = distance < 0 ? room->high : tk_min(room->high, tk_max(distance, 1));
}

TK_INLINE void stop_at_box(range *found, const tk_box *body, const tk_box *obstacle) {
    TK_EACH_AXIS (axis) {
        tk_span span = tk_box_span(body, obstacle, axis);
        stop_at(&found->room[axis], span.low);
        stop_at(&found->room[axis], span.high);
    }
}

/* Within this, the body touches no cell that it does not touch now. */
TK_INLINE void stop_at_cells(range *found, const tk_box *body, const tk_plane *plane) {
    TK_EACH_AXIS (axis) {
        stop_at(&found->room[axis],
                tk_plane_edge(plane, axis, tk_plane_cell(plane, axis, body->low[axis] - 1)) - body->low[axis]);
        stop_at(&found->room[axis],
                tk_plane_edge(plane, axis, tk_plane_cell(plane, axis, body->high[axis]) + 1) - body->high[axis]);
    }
}

static void stop_at_fixtures(tk_mover *mover, range *found) {
    tk_collision *collision = mover->collision;
    const tk_box *body = &mover->figure.box;
    tk_find_fixtures(collision, tk_box_grown(*body, collision->reach / TK_WINDOW, collision->reach / TK_WINDOW));
    for (size_t i = 0; i < collision->ids.count; i++) {
        const tk_record *record = tk_record_of(&collision->state->columns, collision->ids.items[i]);
        tk_box bounds = tk_body_bounds(collision->state, collision->ids.items[i]);
        if (tk_meets(&mover->seeker, record->layer, record->mask)) stop_at_box(found, body, &bounds);
    }
}

/* The sides at which a flat, solid face is flush against it. A bounce changes too much to be left to the vector pass.
 */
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

static int32_t both_sides(int axis) { return 1 << (TK_PRESSED_BACK + axis) | 1 << (TK_PRESSED_FORWARD + axis); }

/* Of the pressed sides, those where being blocked is all that happens. */
static int32_t simply_blocked(const tk_mover *mover, int32_t pressed, bool by_shapes) {
    TK_EACH_AXIS (axis) {
        int32_t both = both_sides(axis);
        bool turns_aside = by_shapes && (axis == TK_X || mover->figure.radius);
        if (mover->record->on_hit[axis] == TAKT_BOUNCE || turns_aside) pressed &= ~both;
        if (mover->record->on_hit[axis] == TAKT_KEEP && pressed & both) pressed |= 1 << (TK_PRESSED_KEEPS + axis);
    }
    return pressed;
}

void tk_note_pressed(tk_collision *collision, int32_t pressed) {
    TK_EACH_AXIS (axis)
        if (pressed & both_sides(axis)) tk_set_body_count(collision, TK_EVER_PRESSED_X + axis, true);
}

/* A range in which the body comes to no cell or fixture that it does not touch now. */
static void stay_in_place(tk_mover *mover, range *found) {
    tk_collision *collision = mover->collision;
    const tk_box *body = &mover->figure.box;
    int64_t cell = collision->reach / TK_WINDOW;
    *found = (range){{{-cell, cell}, {-cell, cell}}, 0};
    for (size_t i = 0; i < collision->colliding.count; i++) {
        const tk_plane *plane = collision->colliding.items[i];
        if (tk_meets(&mover->seeker, plane->policy.layer, plane->policy.mask)) stop_at_cells(found, body, plane);
    }
    if (collision->any_fixtures) stop_at_fixtures(mover, found);
}

/* A circle on a floor of boxes, and clear of all else, touches those within a short way of its centre. */
static bool rolls_on_floor(const tk_mover *mover, range *found) {
    const tk_collision *collision = mover->collision;
    const tk_box *body = &mover->figure.box;
    int64_t centre = body->low[TK_X] + mover->figure.radius, fringe = tk_sqrt(2 * (uint64_t)mover->figure.radius - 2);
    bool upheld = false;
    for (size_t i = 0; i < collision->near.count; i++) {
        const tk_obstacle *floor = &collision->near.items[i];
        const tk_box *box = &floor->figure.box;
        if (!tk_boxes_touch(body, box)) continue;
        if (!tk_is_box(&floor->figure) || box->low[TK_Y] != body->high[TK_Y]) return false;
        upheld |= floor->contact.response != TAKT_TRIGGER && box->low[TK_X] <= centre && centre <= box->high[TK_X];
        for (int64_t beyond = 0; beyond <= fringe; beyond += tk_max(fringe, 1)) {
            stop_at(&found->room[TK_X], box->low[TK_X] - beyond - centre);
            stop_at(&found->room[TK_X], box->high[TK_X] + beyond - centre);
        }
    }
    return upheld;
}

static bool find_steady_range(tk_mover *mover, range *found) {
    tk_collision *collision = mover->collision;
    const tk_box *body = &mover->figure.box;
    bool by_shapes = false;
    stay_in_place(mover, found);
    TK_EACH_NEAR (obstacle, collision) {
        int32_t pressed = pressed_sides(mover, obstacle);
        /* Whether one-way ground is a contact depends on the speed, which must not be about to turn upward. */
        if (pressed && obstacle->contact.response == TAKT_ONE_WAY &&
            (mover->velocity[TK_Y] < 0 || tk_mover_gain(mover, TK_Y) < 0))
            return false;
        /* A body that was made to stand still may be inside a solid, and has yet to get free. */
        if (obstacle->contact.response == TAKT_SOLID && tk_overlaps(&mover->figure, &obstacle->figure)) return false;
        found->pressed |= pressed;
        stop_at_box(found, body, &obstacle->figure.box);
        by_shapes |=
            (mover->figure.radius || !tk_is_box(&obstacle->figure)) && tk_boxes_touch(body, &obstacle->figure.box);
    }
    if (by_shapes && mover->figure.radius) by_shapes = !rolls_on_floor(mover, found);
    if (by_shapes) stop_at(&found->room[TK_X], 0), stop_at(&found->room[TK_Y], 0);
    found->pressed = simply_blocked(mover, found->pressed, by_shapes);
    tk_note_pressed(collision, found->pressed);
    return true;
}

void tk_leave_range(tk_mover *mover, bool touching, bool steady) {
    tk_collision *collision = mover->collision;
    tk_columns *columns = &collision->state->columns;
    range found = {.pressed = 0};
    bool wanted = !mover->stuck && collision->state->simd != TAKT_SIMD_REFERENCE &&
                  !tk_get(columns, TK_AT_WORLD_EDGE, mover->slot);
    bool clear = wanted && find_clear_range(mover, NULL, &found);
    if (!clear && !(wanted && steady && find_steady_range(mover, &found))) found = (range){.pressed = 0};
    TK_EACH_AXIS (axis) {
        int64_t position = tk_mover_position(mover, axis);
        columns->of[TK_RANGE_LOW_X + axis].words[mover->slot] = tk_saturate(position + found.room[axis].low);
        columns->of[TK_RANGE_HIGH_X + axis].words[mover->slot] = tk_saturate(position + found.room[axis].high);
        if (collision->own_gains) tk_put(columns, TK_GAIN_X + axis, mover->slot, tk_mover_gain(mover, axis));
    }
    tk_put(columns, TK_PRESSED, mover->slot, found.pressed);
    tk_put_bit(columns, TK_LAPSING_BODIES, mover->slot, clear & touching);
}

void tk_complete_range(tk_collision *collision, int32_t slot, bool clear) {
    tk_columns *columns = &collision->state->columns;
    TK_EACH_AXIS (axis)
        if (collision->own_gains) tk_put(columns, TK_GAIN_X + axis, slot, tk_body_gain(collision, slot, axis));
    if (collision->colliding.count == 1 && !collision->any_fixtures) return;
    tk_mover mover;
    range found = {.pressed = 0};
    tk_mover_load(&mover, collision, slot);
    if (!clear || !find_clear_range(&mover, collision->cell_plane, &found)) stay_in_place(&mover, &found);
    TK_EACH_AXIS (axis) {
        int64_t position = tk_mover_position(&mover, axis);
        int32_t *low = &columns->of[TK_RANGE_LOW_X + axis].words[slot],
                *high = &columns->of[TK_RANGE_HIGH_X + axis].words[slot];
        *low = (int32_t)tk_max(*low, position + found.room[axis].low);
        *high = (int32_t)tk_min(*high, position + found.room[axis].high);
    }
}
