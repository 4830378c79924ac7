#include "collision/span.h"

/* Where it is inlined without `leans`, none are worked out. */
typedef struct span_builder {
    int axis;
    tk_span span;
    tk_lean *leans; /* the surfaces at the span's low and high ends, or null */
} span_builder;

static const tk_span no_span = {INT64_MAX, INT64_MIN};

/* Where rounding makes two features tie, the one that leans is kept, so that a slope can be walked to its very end. */
TK_INLINE void widen(span_builder *build, tk_span part, tk_lean low, tk_lean high) {
    tk_span *span = &build->span;
    if (build->leans && (part.low < span->low || (part.low == span->low && low.across))) build->leans[0] = low;
    if (build->leans && (part.high > span->high || (part.high == span->high && high.across))) build->leans[1] = high;
    *span = (tk_span){tk_min(span->low, part.low), tk_max(span->high, part.high)};
}

/* A figure is its core with a radius around it: a box is its own core, and a circle's is its centre. */
TK_INLINE tk_box core_of(const tk_figure *figure) {
    return tk_box_grown(figure->box, -figure->radius, -figure->radius);
}

/* Half the chord of a circle at a distance from its centre, rounded up. Near the centre, where a rolling circle meets
 * the seams of its floor, Newton's method takes only a step or two from the radius. */
static int64_t half_chord(int64_t radius, int64_t aside) {
    int64_t square = radius * radius - aside * aside - 1, root = radius;
    if (aside > radius / 2) return (int64_t)tk_sqrt((uint64_t)square) + 1;
    while (root * root > square) root = (root + square / root) / 2;
    return root + 1;
}

TK_INLINE void add_rounded(span_builder *build, const tk_box *mover, const tk_box *other, int64_t radius) {
    tk_span side = tk_box_span(mover, other, !build->axis), part = tk_box_span(mover, other, build->axis);
    int64_t aside = side.low > 0 ? -side.low : side.high < 0 ? -side.high : 0;
    if (tk_abs(aside) >= radius) return;
    int64_t reach = aside ? half_chord(radius, tk_abs(aside)) : radius;
    tk_lean lean = {reach, aside, true};
    widen(build, (tk_span){part.low - reach, part.high + reach}, lean, lean);
}

/* Adds the part of an edge that lies in the mover's way. An end that the mover's side cuts off meets its corner, and
 * leans; an end within the way meets its face. */
TK_INLINE void add_edge(span_builder *build, const tk_box *mover, const tk_point *a, const tk_point *b) {
    int along = build->axis, across = !along;
    const tk_point *from = a->at[across] < b->at[across] ? a : b, *to = from == a ? b : a;
    int64_t start = from->at[along], run = to->at[along] - start, width = to->at[across] - from->at[across];
    int64_t first = mover->low[across] - from->at[across], last = mover->high[across] - from->at[across];
    bool in_the_way = first == last ? first >= 0 && last <= width : last > 0 && first < width;
    if (width == 0 || !in_the_way) return;
    int64_t at_first = tk_max(first, 0) * run, at_last = tk_min(last, width) * run;
    bool low_is_cut = run < 0 ? last <= width : first >= 0, high_is_cut = run < 0 ? first >= 0 : last <= width;
    tk_span part = {start - mover->high[along], start - mover->low[along]};
    if (run != 0) {
        part.low += tk_div_floor(tk_min(at_first, at_last), width);
        part.high += tk_div_ceil(tk_max(at_first, at_last), width);
    }
    widen(build, part, (tk_lean){width, low_is_cut ? run : 0, false}, (tk_lean){width, high_is_cut ? -run : 0, false});
}

/* The vector of that length at a right angle to an edge, in whole numbers, rounded toward the edge. */
TK_INLINE tk_point normal_of(int64_t x, int64_t y, int64_t length) {
    if (x == 0 || y == 0) return (tk_point){{tk_sign(y) * length, -tk_sign(x) * length}};
    /* A longer vector in the same direction has a more exact length. */
    int64_t scale = tk_max(1, TAKT_WORLD_LIMIT / tk_max(tk_abs(x), tk_abs(y)));
    x *= scale, y *= scale;
    int64_t edge_length = (int64_t)tk_sqrt((uint64_t)(x * x + y * y - 1)) + 1;
    return (tk_point){{y * length / edge_length, -x * length / edge_length}};
}

/* For a circle's centre, an edge is a capsule: the corner at its start, and the edge moved out to either side. */
TK_INLINE void add_capsule(span_builder *build, const tk_box *centre, int64_t radius, const int64_t *a,
                           const int64_t *b) {
    int across = !build->axis;
    if (centre->low[across] < tk_min(a[across], b[across]) - radius ||
        centre->low[across] > tk_max(a[across], b[across]) + radius)
        return;
    add_rounded(build, centre, &(tk_box){{a[TK_X], a[TK_Y]}, {a[TK_X], a[TK_Y]}}, radius);
    tk_point normal = normal_of(b[TK_X] - a[TK_X], b[TK_Y] - a[TK_Y], radius);
    for (int64_t side = -1; side <= 1; side += 2) {
        int64_t x = side * normal.at[TK_X], y = side * normal.at[TK_Y];
        add_edge(build, centre, &(tk_point){{a[TK_X] + x, a[TK_Y] + y}}, &(tk_point){{b[TK_X] + x, b[TK_Y] + y}});
    }
}

TK_INLINE void add_outline(span_builder *build, const tk_box *mover, const tk_figure *polygon) {
    const tk_point *end = polygon->points + polygon->point_count;
    for (const tk_point *point = polygon->points, *before = end - 1; point < end; before = point++)
        add_edge(build, mover, before, point);
}

TK_INLINE void add_round_figures(span_builder *build, const tk_figure *mover, const tk_figure *other) {
    tk_box core = core_of(mover), other_core = core_of(other);
    add_rounded(build, &core, &other_core, (int64_t)mover->radius + other->radius);
}

TK_INLINE void add_capsules(span_builder *build, const tk_figure *circle, const tk_figure *polygon) {
    const tk_point *end = polygon->points + polygon->point_count;
    tk_box centre = core_of(circle);
    for (const tk_point *point = polygon->points, *before = end - 1; point < end; before = point++)
        add_capsule(build, &centre, circle->radius, before->at, point->at);
}

TK_INLINE tk_span shaped_span(const tk_figure *mover, const tk_figure *other, int axis, tk_lean *leans) {
    span_builder build = {axis, no_span, leans};
    if (!other->point_count)
        add_round_figures(&build, mover, other);
    else if (!mover->radius)
        add_outline(&build, &mover->box, other);
    else
        add_capsules(&build, mover, other);
    return build.span;
}

tk_span tk_shaped_span_x(const tk_figure *mover, const tk_figure *other) {
    return shaped_span(mover, other, TK_X, NULL);
}
tk_span tk_shaped_span_y(const tk_figure *mover, const tk_figure *other) {
    return shaped_span(mover, other, TK_Y, NULL);
}

tk_lean tk_find_lean(const tk_figure *mover, const tk_figure *other, int axis, int64_t direction) {
    tk_lean leans[2] = {{1, 0, false}, {1, 0, false}};
    if (!tk_are_boxes(mover, other)) shaped_span(mover, other, axis, leans);
    return leans[direction < 0];
}

static bool boxes_cross(const tk_box *mover, const int64_t move[2], const tk_box *other) {
    uint64_t length[2], enters[2], leaves[2];
    TK_EACH_AXIS (axis) {
        tk_span span = tk_box_span(mover, other, axis);
        if (move[axis] < 0) span = (tk_span){-span.high, -span.low};
        if (span.low >= tk_abs(move[axis]) || span.high <= 0) return false;
        length[axis] = (uint64_t)tk_abs(move[axis]);
        enters[axis] = (uint64_t)tk_max(span.low, 0);
        leaves[axis] = (uint64_t)tk_min(span.high, tk_abs(move[axis]));
    }
    return !length[0] || !length[1] ||
           (enters[0] * length[1] < leaves[1] * length[0] && enters[1] * length[0] < leaves[0] * length[1]);
}

/* Boxes are exact. Other figures are swept along the move's longer axis, in steps of an eighth of the mover across. */
bool tk_passes_through(const tk_figure *mover, const int64_t move[2], const tk_figure *other) {
    enum { STEPS_PER_SIZE = 8, MOST_STEPS = 4096 };
    if (!boxes_cross(&mover->box, move, &other->box)) return false;
    if (tk_are_boxes(mover, other)) return true;
    int along = tk_abs(move[TK_Y]) > tk_abs(move[TK_X]), across = !along;
    int64_t steps = tk_min(tk_abs(move[across]) * STEPS_PER_SIZE / tk_box_size(&mover->box, across) + 1, MOST_STEPS);
    for (int64_t step = 0; step < steps; step++) {
        tk_figure there = *mover;
        tk_span span;
        int64_t from = move[along] * step / steps, to = move[along] * (step + 1) / steps;
        tk_box_shift(&there.box, across, move[across] * (2 * step + 1) / (2 * steps));
        if (tk_find_span(&there, other, along, &span) && span.low < tk_max(from, to) && span.high > tk_min(from, to))
            return true;
    }
    return false;
}
