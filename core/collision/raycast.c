/* Rays through maps and bodies. A walk over the planes' bits finds the few cells that the ray may touch, and only those
 * are tested exactly. */
#include "collision/bodies.h"
#include "collision/inquiry.h"

typedef struct cast {
    tk_inquiry inquiry;
    tk_ray ray;
    bool all;
    int64_t reach[2]; /* along each axis, no hit that counts lies further than this */
} cast;

/* False if the ray enters none of the pieces in collision->near. */
static bool enter_near(const cast *shot, tk_entrance *nearest) {
    const tk_collision *collision = shot->inquiry.collision;
    bool enters = false, leaves = false;
    TK_EACH_NEAR (obstacle, collision) {
        tk_entrance entrance;
        tk_passage passage = tk_ray_passage(&shot->ray, &obstacle->figure, &entrance);
        leaves |= passage == TK_RAY_LEAVES;
        if (passage != TK_RAY_ENTERS || (enters && tk_fraction_less(nearest->at, entrance.at))) continue;
        if (!enters || nearest->corner || tk_fraction_less(entrance.at, nearest->at)) *nearest = entrance;
        enters = true;
    }
    /* A ray that starts where two pieces meet starts inside. */
    if (enters && leaves && nearest->at.over == 0) *nearest = (tk_entrance){.at = {0, 1}};
    return enters;
}

static void try_near(cast *shot) {
    tk_queries *queries = &shot->inquiry.collision->queries;
    tk_find find;
    if (!tk_is_wanted(&shot->inquiry) || !enter_near(shot, &find.entrance)) return;
    find.hit = tk_hit_of_near(shot->inquiry.collision);
    if (!shot->all && queries->finds.count > 0 && !tk_find_before(&find, queries->finds.items, NULL)) return;
    int64_t x = tk_ray_progress(&shot->ray, TK_X, find.entrance.at);
    int64_t y = tk_ray_progress(&shot->ray, TK_Y, find.entrance.at);
    find.hit.point = (takt_vec){(takt_num)(shot->ray.from[TK_X] + x), (takt_num)(shot->ray.from[TK_Y] + y)};
    if (!shot->all) {
        shot->reach[TK_X] = tk_abs(x), shot->reach[TK_Y] = tk_abs(y);
        queries->finds.count = 0;
    }
    tk_keep_find(&shot->inquiry, &find);
}

static void try_window(cast *shot, const tk_plane *plane, int64_t x, int64_t y, uint64_t cells) {
    for (; cells; cells &= cells - 1) {
        tk_gather_begin(shot->inquiry.collision);
        tk_add_cell(shot->inquiry.collision, &shot->inquiry.seeker, plane, x + (tk_lowest_bit(cells) & 7),
                    y + (tk_lowest_bit(cells) >> 3));
        try_near(shot);
    }
}

/* Tries `count` cells across the walk, from `first` on, in one of its strips. */
TK_INLINE void try_strip(cast *shot, tk_plane *plane, int along, int64_t strip, int64_t first, int64_t count) {
    for (; count > 0; first += TK_WINDOW, count -= TK_WINDOW) {
        int64_t x = along == TK_X ? strip : first, y = along == TK_X ? first : strip, most = tk_min(count, TK_WINDOW);
        uint64_t wanted = along == TK_X ? TK_EVERY_ROW & tk_first_rows(most) : (UINT64_C(1) << most) - 1;
        uint64_t cells = tk_plane_window(plane, x, y) & wanted;
        if (TK_UNLIKELY(cells)) try_window(shot, plane, x, y, cells);
    }
}

/* A ray along one axis of a map, turned so that it goes forward. Cells count from the one that it starts in. */
typedef struct course {
    int64_t way, start, into, cell, length; /* `into` is how far into that cell it starts */
} course;

TK_INLINE course course_of(const tk_ray *ray, const tk_plane *plane, int axis) {
    bool back = ray->move[axis] < 0;
    int64_t start = tk_plane_cell(plane, axis, ray->from[axis] - back);
    return (course){back ? -1 : 1, start, tk_abs(ray->from[axis] - tk_plane_edge(plane, axis, start + back)),
                    plane->cell[axis], tk_abs(ray->move[axis])};
}

/* The walk goes strip by strip along the axis on which the ray passes more cells, so it crosses at most one border in
 * a strip. `height` is how far the ray is into its row, times its length along the walk, and so is exact. */
TK_INLINE void walk(cast *shot, tk_plane *plane, int along) {
    const course ahead = course_of(&shot->ray, plane, along), aside = course_of(&shot->ray, plane, !along);
    const int64_t row_height = aside.cell * ahead.length, rise = ahead.cell * aside.length, beyond = plane->overhang;
    const int64_t margin = beyond ? 2 * beyond + 1 : 0;
    int64_t strip = -beyond - (beyond > 0), last = INT64_MAX, row = 0, height = aside.into * ahead.length;
    if (!tk_sees_outside(&shot->inquiry, plane)) {
        strip = tk_max(strip, ahead.way > 0 ? -ahead.start : ahead.start - plane->size[along] + 1);
        last = ahead.way > 0 ? plane->size[along] - 1 - ahead.start : ahead.start;
    }
    int64_t gone = strip * ahead.cell - ahead.into, step = rise - ahead.into * aside.length;
    if (gone - beyond * ahead.cell > shot->reach[along]) return;
    if (TK_UNLIKELY(strip != 0)) {
        height += gone * aside.length;
        row = tk_div_floor(height, row_height);
        height -= row * row_height;
        step = rise;
    }
    for (; strip <= last && gone - beyond * ahead.cell <= shot->reach[along] && shot->inquiry.status == TAKT_OK;
         strip++, gone += ahead.cell, step = rise) {
        int64_t low = row - (height == 0) - margin, crosses = (height += step) >= row_height;
        row += crosses;
        height -= crosses ? row_height : 0;
        try_strip(shot, plane, along, ahead.start + ahead.way * strip,
                  aside.start + (aside.way > 0 ? low : -row - margin), row + margin - low + 1);
    }
}

static void cast_at_cells(cast *shot, tk_plane *plane) {
    if (!(shot->inquiry.seeker.mask & plane->policy.layer)) return;
    if (tk_abs(shot->ray.move[TK_X]) * plane->cell[TK_Y] >= tk_abs(shot->ray.move[TK_Y]) * plane->cell[TK_X])
        walk(shot, plane, TK_X);
    else
        walk(shot, plane, TK_Y);
}

/* A long ray is looked along in parts, whose boxes hold far fewer bodies than its own. */
static void cast_at_bodies(cast *shot, int64_t bodies) {
    enum { PART = 128 * TAKT_ONE, BODIES_PER_PART = 16, MOST_PARTS = 256 };
    tk_collision *collision = shot->inquiry.collision;
    const int64_t *from = shot->ray.from, *move = shot->ray.move;
    int along = tk_abs(move[TK_Y]) > tk_abs(move[TK_X]);
    int64_t parts = tk_min(tk_min(tk_abs(move[along]) / PART, bodies / BODIES_PER_PART) + 1, MOST_PARTS);
    for (int64_t part = 0; part < parts && tk_abs(move[along]) * part / parts <= shot->reach[along]; part++) {
        tk_box box;
        for (int axis = TK_X; axis <= TK_Y; axis++) {
            int64_t start = move[axis] * part / parts, end = move[axis] * (part + 1) / parts;
            end = tk_clamp(end, -shot->reach[axis], shot->reach[axis]);
            box.low[axis] = from[axis] + tk_min(start, end) - 1;
            box.high[axis] = from[axis] + tk_max(start, end) + 1;
        }
        tk_find_bodies(collision, box);
        for (size_t i = 0; i < collision->ids.count; i++) {
            tk_gather_begin(collision);
            tk_add_body(collision, &shot->inquiry.seeker, collision->ids.items[i]);
            try_near(shot);
        }
    }
}

static int64_t length_of(int64_t x, int64_t y) {
    int64_t square = x * x + y * y, root = tk_sqrt((uint64_t)square);
    return root + (square - root * root > root);
}

static takt_vec unit_vector(int64_t x, int64_t y) {
    if (x == 0 || y == 0) return (takt_vec){(takt_num)tk_sign(x) * TAKT_ONE, (takt_num)tk_sign(y) * TAKT_ONE};
    /* A longer vector in the same direction has a more exact length. */
    int64_t scale = tk_max(1, TAKT_WORLD_LIMIT / tk_max(tk_abs(x), tk_abs(y))),
            length = length_of(x * scale, y * scale);
    return (takt_vec){(takt_num)tk_div_round(x * scale * TAKT_ONE, length),
                      (takt_num)tk_div_round(y * scale * TAKT_ONE, length)};
}

static void measure_finds(const cast *shot) {
    const tk_queries *queries = &shot->inquiry.collision->queries;
    for (size_t i = 0; i < queries->finds.count; i++) {
        tk_find *find = &queries->finds.items[i];
        int64_t length = length_of(find->hit.point.x - shot->ray.from[TK_X], find->hit.point.y - shot->ray.from[TK_Y]);
        find->hit.distance = (takt_num)tk_min(length, INT32_MAX);
        find->hit.normal = unit_vector(find->entrance.facing[TK_X], find->entrance.facing[TK_Y]);
    }
}

/* A ray of no length hits what holds its point. */
static takt_status cast_point(tk_collision *collision, takt_vec point, bool all, const takt_filter *filter,
                              takt_hits *hits) {
    takt_status status = tk_query_point(collision, point, filter, hits);
    if (status != TAKT_OK) return status;
    if (!all && hits->count > 1) hits->count = 1;
    for (size_t i = 0; i < hits->count; i++) collision->queries.hits.items[i].point = point;
    return TAKT_OK;
}

takt_status tk_raycast(tk_collision *collision, takt_vec from, takt_vec to, bool all, const takt_filter *filter,
                       takt_hits *hits) {
    int64_t x = (int64_t)to.x - from.x, y = (int64_t)to.y - from.y;
    if (x == 0 && y == 0) return cast_point(collision, from, all, filter, hits);
    cast shot = {.ray = {{from.x, from.y}, {x, y}}, .all = all, .reach = {tk_abs(x), tk_abs(y)}};
    if (tk_inquiry_begin(&shot.inquiry, collision, filter) != TAKT_OK) return shot.inquiry.status;
    for (size_t i = 0; i < collision->colliding.count; i++) cast_at_cells(&shot, collision->colliding.items[i]);
    int64_t bodies = (int64_t)tk_body_count(collision, TK_DYNAMIC_COUNT) + tk_body_count(collision, TK_FIXTURE_COUNT);
    if (bodies > 0) cast_at_bodies(&shot, bodies);
    if (shot.inquiry.status == TAKT_OK) measure_finds(&shot);
    return tk_inquiry_end(&shot.inquiry, hits);
}
