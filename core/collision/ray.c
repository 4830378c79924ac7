#include "collision/ray.h"

/* The part of a ray that lies behind each of a figure's faces so far. */
typedef struct stretch {
    tk_entrance first;
    tk_fraction last;
    bool missed;
} stretch;

/* The ray starts `depth` behind a face, and gets `gain` deeper over its length. */
TK_INLINE void clip(stretch *inside, int64_t depth, int64_t gain, int64_t facing_x, int64_t facing_y) {
    tk_fraction at = {(uint64_t)tk_abs(depth), (uint64_t)tk_abs(gain)};
    inside->missed |= depth < 0 && gain <= 0;
    if (gain < 0 && tk_fraction_less(at, inside->last)) inside->last = at;
    if (gain <= 0 || depth > 0 || tk_fraction_less(at, inside->first.at)) return;
    bool corner = (inside->first.facing[TK_X] | inside->first.facing[TK_Y]) && !tk_fraction_less(inside->first.at, at);
    inside->first = (tk_entrance){at, {facing_x, facing_y}, corner};
}

TK_INLINE tk_passage passage_of(const stretch *inside, tk_entrance *entrance) {
    if (inside->missed || tk_fraction_less(inside->last, inside->first.at)) return TK_RAY_MISSES;
    *entrance = inside->first;
    return inside->last.over == 0 ? TK_RAY_LEAVES : TK_RAY_ENTERS;
}

static const stretch whole_ray = {.first.at = {0, 1}, .last = {1, 1}};

/* At a corner, the top or the bottom counts. */
TK_INLINE tk_passage through_box(const tk_ray *ray, const tk_box *box, tk_entrance *entrance) {
    stretch inside = whole_ray;
    for (int axis = TK_X; axis <= TK_Y; axis++) {
        int64_t way = ray->move[axis] < 0 ? -1 : 1, length = way * ray->move[axis];
        int64_t past_low = ray->from[axis] - box->low[axis], before_high = box->high[axis] - ray->from[axis];
        clip(&inside, way < 0 ? before_high : past_low, length, axis == TK_X ? -way : 0, axis == TK_Y ? -way : 0);
        clip(&inside, way < 0 ? past_low : before_high, -length, 0, 0);
    }
    return passage_of(&inside, entrance);
}

/* Flips may have turned it either way round. */
static int64_t winding_of(const tk_figure *polygon) {
    const int64_t *a = polygon->points[0].at;
    int64_t area = 0;
    for (int32_t i = 2; i < polygon->point_count; i++) {
        const int64_t *b = polygon->points[i - 1].at, *c = polygon->points[i].at;
        area += (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    }
    return tk_sign(area);
}

static tk_passage through_polygon(const tk_ray *ray, const tk_figure *polygon, tk_entrance *entrance) {
    int64_t winding = winding_of(polygon);
    stretch inside = whole_ray;
    if (winding == 0) return TK_RAY_MISSES;
    for (int32_t i = 0, before = polygon->point_count - 1; i < polygon->point_count; before = i++) {
        const int64_t *a = polygon->points[before].at, *b = polygon->points[i].at;
        int64_t x = winding * (b[1] - a[1]), y = winding * (a[0] - b[0]);
        clip(&inside, x * (a[0] - ray->from[0]) + y * (a[1] - ray->from[1]), -x * ray->move[0] - y * ray->move[1], x,
             y);
    }
    return passage_of(&inside, entrance);
}

static uint64_t squared(int64_t x, int64_t y) { return (uint64_t)(x * x) + (uint64_t)(y * y); }

/* Whether it hits is exact. The place is irrational, and is off by less than a thousandth before it is rounded. */
static tk_passage through_circle(const tk_ray *ray, const tk_figure *circle, tk_entrance *entrance) {
    const int64_t *move = ray->move;
    int64_t x = circle->box.low[TK_X] + circle->radius - ray->from[TK_X];
    int64_t y = circle->box.low[TK_Y] + circle->radius - ray->from[TK_Y];
    uint64_t reach = squared(circle->radius, 0), length = squared(move[TK_X], move[TK_Y]);
    *entrance = whole_ray.first;
    if (squared(x, y) < reach) return TK_RAY_ENTERS;
    if (x * move[TK_X] <= -y * move[TK_Y]) return squared(x, y) == reach ? TK_RAY_LEAVES : TK_RAY_MISSES;
    uint64_t along = (uint64_t)(x * move[TK_X]) + (uint64_t)(y * move[TK_Y]);
    uint64_t aside = (uint64_t)tk_abs(x * move[TK_Y] - y * move[TK_X]);
    tk_wide most = tk_wide_product(reach, length), off = tk_wide_product(aside, aside);
    if (tk_wide_less(most, off)) return TK_RAY_MISSES;
    entrance->at = (tk_fraction){along - tk_root_of_difference(most, off), length};
    if (entrance->at.over > length) return TK_RAY_MISSES;
    entrance->facing[TK_X] = tk_ray_progress(ray, TK_X, entrance->at) - x;
    entrance->facing[TK_Y] = tk_ray_progress(ray, TK_Y, entrance->at) - y;
    return TK_RAY_ENTERS;
}

/* Testing the bounds first also keeps the other figures' products within 64 bits. */
tk_passage tk_ray_passage(const tk_ray *ray, const tk_figure *figure, tk_entrance *entrance) {
    tk_passage passage = through_box(ray, &figure->box, entrance);
    if (passage == TK_RAY_MISSES || tk_is_box(figure)) return passage;
    return figure->radius ? through_circle(ray, figure, entrance) : through_polygon(ray, figure, entrance);
}
