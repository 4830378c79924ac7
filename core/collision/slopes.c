/* Walking up and down slopes, and sliding round corners. Each is made of plain sweeps, so none can enter a solid. */
#include "collision/mover.h"

/* A climb takes one turn for each edge that it meets, and more under a low ceiling. */
enum { MOST_TURNS = 64 };
/* Thousandths: more than a circle may reach into a slanted edge, along either axis. */
enum { CIRCLE_SLACK = 8 };

static int64_t max_slope(const tk_mover *mover) {
    return tk_get(&mover->collision->state->columns, TAKT_FIELD_MAX_SLOPE, mover->slot);
}

bool tk_is_gentle(const tk_mover *mover, int64_t rise, int64_t run) {
    return tk_abs(rise) * TAKT_ONE <= max_slope(mover) * tk_abs(run);
}

/* A circle reaches a little into a slope, and so meets the corner at its top where that is still somewhat steeper. */
static int64_t rise_of(tk_lean lean, int64_t rise) { return lean.corner ? rise - rise / 8 : rise; }

bool tk_is_walkable(const tk_mover *mover, const tk_obstacle *obstacle, int64_t direction) {
    tk_lean lean = tk_find_lean(&mover->figure, &obstacle->figure, TK_X, direction);
    return lean.across < 0 && tk_is_gentle(mover, rise_of(lean, lean.along), lean.across);
}

/* The gap to an obstacle in the way, or a negative number. It is exact up to `furthest`. */
TK_INLINE int64_t gap_to(const tk_figure *mover, const tk_obstacle *obstacle, int axis, int64_t direction,
                         int64_t furthest) {
    if (obstacle->contact.response == TAKT_TRIGGER) return -1;
    return tk_find_gap(mover, &obstacle->figure, axis, direction, furthest + 1);
}

bool tk_stands_on(const tk_figure *mover, const tk_obstacle *obstacle) {
    return gap_to(mover, obstacle, TK_Y, 1, 0) == 0;
}

/* How far to rise to get `left` further along the slopes that block the way, but no higher than they go. */
static int64_t rise_needed(tk_mover *mover, int64_t left) {
    int64_t rise = 0;
    tk_mover_look(mover, mover->figure.box);
    TK_EACH_NEAR (obstacle, mover->collision) {
        if (gap_to(&mover->figure, obstacle, TK_X, left, 0) != 0 || !tk_is_walkable(mover, obstacle, left)) continue;
        tk_lean lean = tk_find_lean(&mover->figure, &obstacle->figure, TK_X, left);
        int64_t to_top = mover->figure.box.high[TK_Y] - obstacle->figure.box.low[TK_Y];
        rise = tk_max(rise, tk_min(tk_div_ceil(tk_abs(left) * lean.along, -lean.across), to_top));
    }
    return rise;
}

/* What only turned the body aside has not blocked it. The triggers that it entered meanwhile stay. */
static void forget_blockers(tk_mover *mover, takt_side side) {
    tk_contacts *found = &mover->collision->found;
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++)
        if (found->items[i].side != side) found->items[kept++] = found->items[i];
    found->count = kept;
}

int64_t tk_climb(tk_mover *mover, int64_t left) {
    int64_t risen = 0;
    for (int turn = 0; turn < MOST_TURNS && left != 0; turn++) {
        int64_t lifted = -tk_sweep(mover, TK_Y, -rise_needed(mover, left));
        if (lifted == 0) break;
        risen += lifted;
        forget_blockers(mover, tk_side_toward(TK_X, left));
        left -= tk_sweep(mover, TK_X, left);
    }
    tk_sweep(mover, TK_Y, risen);
    return left;
}

/* A step down between boxes is a fall, however small. Only a drop past a slanted or round surface is followed. */
void tk_follow_ground(tk_mover *mover, int64_t walked) {
    int64_t slack = mover->figure.radius ? CIRCLE_SLACK : 1;
    int64_t furthest = tk_div_ceil(tk_abs(walked) * max_slope(mover), TAKT_ONE) + slack, drop = INT64_MAX;
    tk_mover_look(mover, tk_box_swept(mover->figure.box, -walked, furthest));
    TK_EACH_NEAR (obstacle, mover->collision) {
        int64_t gap = gap_to(&mover->figure, obstacle, TK_Y, 1, tk_min(furthest, drop - 1));
        if (gap >= 0) drop = tk_min(drop, gap);
    }
    mover->walking = drop == 0;
    if (drop == 0 || drop > furthest) return;
    tk_box passed = tk_box_swept(mover->figure.box, -walked, drop);
    passed.low[TK_Y] = mover->figure.box.high[TK_Y] - mover->figure.radius;
    TK_EACH_NEAR (obstacle, mover->collision)
        mover->walking |= obstacle->contact.response != TAKT_TRIGGER && !tk_is_box(&obstacle->figure) &&
                          tk_boxes_touch(&passed, &obstacle->figure.box);
    if (mover->walking) tk_sweep(mover, TK_Y, drop);
}

/* Scaled down so that products of three fit. */
static tk_lean shortened(tk_lean lean) {
    int64_t divisor = tk_max(lean.along, tk_abs(lean.across)) / 65536 + 1;
    if (divisor == 1) return lean;
    return (tk_lean){lean.along / divisor, tk_sign(lean.across) * tk_max(tk_abs(lean.across) / divisor, 1),
                     lean.corner};
}

/* Whether a walker has a slope or its crest underfoot, give or take how far a circle may reach into one. */
static bool walks_over(const tk_mover *mover, const tk_obstacle *obstacle) {
    if (!mover->walking || !obstacle->figure.point_count) return false;
    int64_t gap = gap_to(&mover->figure, obstacle, TK_Y, 1, CIRCLE_SLACK);
    if (gap < 0 || gap > CIRCLE_SLACK) return false;
    tk_lean lean = shortened(tk_find_lean(&mover->figure, &obstacle->figure, TK_Y, 1));
    return tk_is_gentle(mover, rise_of(lean, lean.across), lean.along);
}

/* The surface to slide along: the one that faces the mover most squarely. Flat if they disagree or one is ground.
 * `clearance` is how far aside the mover passes them all. */
static tk_lean lean_ahead(tk_mover *mover, int axis, int64_t left, int64_t *clearance) {
    const tk_lean flat = {1, 0, false};
    tk_lean chosen = flat;
    tk_mover_look(mover, mover->figure.box);
    TK_EACH_NEAR (obstacle, mover->collision) {
        bool falling = axis == TK_Y && left > 0;
        if (falling && walks_over(mover, obstacle)) return flat;
        if (gap_to(&mover->figure, obstacle, axis, left, 0) != 0 ||
            (obstacle->contact.response == TAKT_ONE_WAY && !falling))
            continue;
        tk_lean lean = shortened(tk_find_lean(&mover->figure, &obstacle->figure, axis, left));
        if (lean.across == 0 || lean.across * chosen.across < 0 ||
            (falling && !lean.corner && tk_is_gentle(mover, lean.across, lean.along)))
            return flat;
        tk_span beside = tk_box_span(&mover->figure.box, &obstacle->figure.box, !axis);
        *clearance = tk_max(*clearance, lean.across > 0 ? beside.high : -beside.low);
        int64_t squarer = lean.along * tk_abs(chosen.across) - chosen.along * tk_abs(lean.across);
        if (chosen.across == 0 || squarer > 0) chosen = lean;
    }
    return chosen;
}

/* The rest of the move is projected onto the surface. It goes aside no further than it must, so that it finds a gap of
 * just its size. */
int64_t tk_slide_round(tk_mover *mover, int axis, int64_t left) {
    int64_t clearance = 0;
    if (mover->record->on_hit[axis] == TAKT_BOUNCE) return left;
    tk_lean lean = lean_ahead(mover, axis, left, &clearance);
    if (lean.across == 0) return left;
    int64_t square = lean.along * lean.along + lean.across * lean.across;
    int64_t aside =
        tk_sign(lean.across) * tk_min(tk_div_ceil(tk_abs(left * lean.across) * lean.along, square), clearance);
    bool slid = tk_sweep(mover, !axis, aside) == aside;
    tk_sweep(mover, axis, left * lean.across * lean.across / square);
    return slid ? 0 : left;
}
