#include "collision/ramps.h"
#include "collision/range.h"

/* A slanted edge from its upper end, as positions of the body whose corner is on it. `run` has a sign. */
typedef struct ramp {
    int32_t top[2], run, drop;
} ramp;

enum { RAMP_WORDS = sizeof(ramp) / sizeof(int32_t) };

/* `along` is the distance from the upper end toward the lower. It rounds up the screen, as a span does. */
TK_INLINE int64_t drop_at(int64_t along, int64_t run, int64_t drop) {
    return (int64_t)((uint64_t)(tk_abs(along) * drop) / (uint64_t)tk_abs(run));
}

void tk_follow_ramps(tk_collision *collision, int32_t first, int32_t count, const uint32_t *left) {
    tk_columns *columns = &collision->state->columns;
    const ramp *ramps = (const ramp *)columns->of[TK_RAMPS].words;
    const int32_t *x = columns->of[TAKT_FIELD_X].words;
    int32_t *y = columns->of[TAKT_FIELD_Y].words, changes = 0;
    for (int32_t row = first; row < first + count; row += 32) {
        uint32_t walkers = (uint32_t)tk_get(columns, TK_RAMP_BODIES, row / 32) &
                           (uint32_t)columns->of[TK_DYNAMIC_BODIES].words[row / 32];
        tk_put(columns, TK_RAMP_BODIES, row / 32, (int32_t)(walkers &= ~*left++));
        for (; walkers; walkers &= walkers - 1) {
            int32_t slot = row + tk_lowest_bit(walkers);
            const ramp *line = &ramps[slot];
            int32_t level =
                (int32_t)(line->top[TK_Y] + drop_at((int64_t)x[slot] - line->top[TK_X], line->run, line->drop));
            changes |= level ^ y[slot];
            y[slot] = level;
        }
    }
    if (changes) tk_touch(columns, TAKT_FIELD_Y, first);
}

/* The x of the bottom corner that a box has on such an edge. */
static int64_t corner_on(const tk_box *body, tk_edge slope) {
    return tk_edge_run(slope) < 0 ? body->high[TK_X] : body->low[TK_X];
}

static bool rests_on(const tk_box *body, tk_edge slope) {
    int64_t run = tk_edge_run(slope), along = (corner_on(body, slope) - slope.top->at[TK_X]) * tk_sign(run);
    return along > 0 && along < tk_abs(run) && tk_edge_drop(slope) > 0 &&
           slope.top->at[TK_Y] + drop_at(along, run, tk_edge_drop(slope)) == body->high[TK_Y];
}

/* Whether a box on the slope can never meet this other edge, which lies below its foot or behind its top. */
static bool is_out_of_reach(tk_edge other, tk_edge slope) {
    int64_t way = tk_sign(tk_edge_run(slope)), top = slope.top->at[TK_X];
    return other.top->at[TK_Y] >= slope.foot->at[TK_Y] ||
           ((other.top->at[TK_X] - top) * way <= 0 && (other.foot->at[TK_X] - top) * way <= 0);
}

/* The edge under the body's corner, if that is the only one of the polygon that matters along its whole length. */
static bool find_slope(const tk_box *body, const tk_figure *polygon, tk_edge *slope) {
    int32_t under = 0;
    while (under < polygon->point_count && !rests_on(body, tk_edge_before(polygon, under))) under++;
    if (under == polygon->point_count) return false;
    *slope = tk_edge_before(polygon, under);
    for (int32_t i = 0; i < polygon->point_count; i++)
        if (i != under && !is_out_of_reach(tk_edge_before(polygon, i), *slope)) return false;
    return true;
}

static bool find_ground(const tk_mover *mover, tk_edge *slope) {
    TK_EACH_NEAR (obstacle, mover->collision) {
        if (!obstacle->figure.point_count || obstacle->contact.response == TAKT_TRIGGER ||
            !tk_boxes_touch(&mover->figure.box, &obstacle->figure.box))
            continue;
        return find_slope(&mover->figure.box, &obstacle->figure, slope) &&
               tk_is_gentle(mover, tk_edge_drop(*slope), tk_edge_run(*slope));
    }
    return false;
}

/* Narrows the room so that the body keeps off an obstacle, or else stays in a box that is a trigger. */
static bool keep_clear(const tk_box *body, const tk_obstacle *obstacle, tk_span room[2]) {
    tk_box region = tk_region_of(body, room);
    if (!tk_boxes_touch(&region, &obstacle->figure.box)) return true;
    tk_span spans[] = {tk_box_span(body, &obstacle->figure.box, TK_X), tk_box_span(body, &obstacle->figure.box, TK_Y)};
    int64_t gaps[] = {tk_max(spans[TK_X].low, -spans[TK_X].high), tk_max(spans[TK_Y].low, -spans[TK_Y].high)};
    int furthest = gaps[TK_Y] > gaps[TK_X];
    tk_stop_at_span(&room[furthest], spans[furthest]);
    if (gaps[furthest] > 0) return true;
    tk_stop_at_span(&room[!furthest], spans[!furthest]);
    return gaps[furthest] < 0 && obstacle->contact.response == TAKT_TRIGGER && tk_is_box(&obstacle->figure);
}

/* The ground is the only obstacle that the body may touch, but for such triggers. */
static bool keep_clear_of_all(tk_mover *mover, tk_span room[2]) {
    const tk_box *body = &mover->figure.box;
    int touched = 0;
    if (!tk_is_within_a_window(mover->collision, tk_region_of(body, room))) return false;
    tk_mover_look(mover, tk_region_of(body, room));
    TK_EACH_NEAR (obstacle, mover->collision) {
        if (obstacle->figure.point_count && tk_boxes_touch(body, &obstacle->figure.box))
            touched++;
        else if (!keep_clear(body, obstacle, room))
            return false;
    }
    return touched == 1;
}

/* The room along the whole edge, as far as a steady range goes. `leap` is how far a climb may rise above the edge. */
static void measure_edge(const tk_mover *mover, tk_edge slope, int64_t leap, tk_span room[2]) {
    const tk_box *body = &mover->figure.box;
    int64_t reach = tk_steady_reach(mover->collision), corner = corner_on(body, slope),
            y = tk_mover_position(mover, TK_Y);
    room[TK_X] = room[TK_Y] = (tk_span){-reach, reach};
    tk_stop_at_span(&room[TK_X], (tk_span){slope.top->at[TK_X] - corner, slope.foot->at[TK_X] - corner});
    tk_stop_at_span(&room[TK_Y], (tk_span){slope.top->at[TK_Y] - body->high[TK_Y] - 1 - leap,
                                           slope.foot->at[TK_Y] - body->high[TK_Y]});
    tk_stop_at_span(&room[TK_Y], (tk_span){-TAKT_WORLD_LIMIT - y, TAKT_WORLD_LIMIT - y});
}

/* Ends the room along x before the edge would take the body out of that along y. */
static bool fit_to_edge(ramp line, int64_t leap, tk_span room[2]) {
    int64_t up = -room[TK_Y].low - 1 - leap, down = room[TK_Y].high - 1;
    if (up < 0) return false;
    tk_stop_at(&room[TK_X], -tk_sign(line.run) - up * line.run / line.drop);
    tk_stop_at(&room[TK_X], tk_sign(line.run) + down * line.run / line.drop);
    return true;
}

static bool store_ramp(tk_state *state, int32_t slot, ramp line) {
    tk_columns *columns = &state->columns;
    if (!tk_need(state, tk_reserve(columns, TK_RAMPS, ((int64_t)slot + 1) * RAMP_WORDS))) return false;
    memcpy(columns->of[TK_RAMPS].words + (size_t)slot * RAMP_WORDS, &line, sizeof line);
    tk_touch(columns, TK_RAMPS, slot * RAMP_WORDS);
    tk_put_bit(columns, TK_RAMP_BODIES, slot, true);
    return true;
}

bool tk_find_ramp(tk_mover *mover, tk_range *found) {
    const tk_box *body = &mover->figure.box;
    tk_edge slope;
    if (mover->figure.radius || mover->record->on_hit[TK_Y] == TAKT_BOUNCE || tk_may_rise(mover) ||
        !find_ground(mover, &slope))
        return false;
    /* An edge is no longer than the world's limit, so these fit. Its points do not outlast the next gathering. */
    ramp line = {{(int32_t)(tk_mover_position(mover, TK_X) + slope.top->at[TK_X] - corner_on(body, slope)),
                  (int32_t)(tk_mover_position(mover, TK_Y) + slope.top->at[TK_Y] - body->high[TK_Y])},
                 (int32_t)tk_edge_run(slope),
                 (int32_t)tk_edge_drop(slope)};
    int64_t leap = line.drop / tk_abs(line.run) + 3;
    measure_edge(mover, slope, leap, found->room);
    found->pressed = 1 << (TK_PRESSED_FORWARD + TK_Y) | (mover->record->on_hit[TK_Y] == TAKT_KEEP)
                                                            << (TK_PRESSED_KEEPS + TK_Y);
    return keep_clear_of_all(mover, found->room) && fit_to_edge(line, leap, found->room) &&
           store_ramp(mover->collision->state, mover->slot, line);
}
