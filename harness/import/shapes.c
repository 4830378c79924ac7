/* Turns an outline into shapes that the core accepts, and notes what that changes. */
#include "import/outline.h"

#include <stdlib.h>
#include <string.h>

static bool same_point(takt_vec a, takt_vec b) { return a.x == b.x && a.y == b.y; }

/* 1 if the way from a over b to c bends clockwise, -1 if against the clock, 0 if not at all. */
static int bend(takt_vec a, takt_vec b, takt_vec c) {
    int64_t one = ((int64_t)b.x - a.x) * ((int64_t)c.y - a.y), other = ((int64_t)b.y - a.y) * ((int64_t)c.x - a.x);
    return (one > other) - (one < other);
}

static bool between(takt_num a, takt_num middle, takt_num b) {
    return (a <= middle && middle <= b) || (b <= middle && middle <= a);
}

static bool on_edge(takt_vec a, takt_vec point, takt_vec b) {
    return between(a.x, point.x, b.x) && between(a.y, point.y, b.y) && !bend(a, point, b);
}

static bool is_box(const takt_vec *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (points[i].x != points[(i + 1) % count].x && points[i].y != points[(i + 1) % count].y) return false;
    return count == 4;
}

/* The core itself is asked. Its test is quadratic, so that time counts toward the limit too. */
static bool crosses_itself(const th_outline *outline, const takt_vec *points, size_t count) {
    th_importer *importer = outline->importer;
    if (count > TAKT_MAX_SHAPE_POINTS || is_box(points, count)) return false;
    if (!th_import_grow(importer, outline->place, count * count)) return false;
    takt_world_def def = takt_default_world();
    def.allocator = th_heap_allocator();
    if (!importer->judge && takt_world_create(&def, &importer->judge) != TAKT_OK) th_out_of_memory();
    takt_shape polygon = {.points = points, .point_count = (int32_t)count};
    return !takt_shapes_make(importer->judge, &polygon, 1) && takt_world_status(importer->judge) == TAKT_ERR_SHAPE;
}

/* Drops the points that add nothing to a closed ring: repeated ones, and those on the way between their neighbours. */
static size_t drop_needless(takt_vec *points, size_t count) {
    size_t kept = 0, first = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept && same_point(points[kept - 1], points[i])) continue;
        while (kept >= 2 && on_edge(points[kept - 2], points[kept - 1], points[i])) kept--;
        points[kept++] = points[i];
    }
    while (kept >= 3 && on_edge(points[kept - 2], points[kept - 1], points[0])) kept--;
    if (kept >= 3 && on_edge(points[kept - 1], points[0], points[1])) first = 1;
    memmove(points, points + first, (kept - first) * sizeof *points);
    return kept - first;
}

static bool is_flat(const takt_vec *points, size_t count) {
    for (size_t i = 2; i < count; i++)
        if (bend(points[0], points[1], points[i])) return false;
    return true;
}

static void add_polygon(th_outline *outline, const takt_vec *points, size_t count) {
    th_outline_start_ring(outline, false);
    for (size_t i = 0; i < count; i++) th_outline_add_point(outline, points[i]);
}

/* Each piece of a line grows downward, or to the right where it is steep, so that ground stays where it was drawn. */
static void add_strips(th_outline *outline, const takt_vec *points, size_t count) {
    for (size_t i = 0; i + 1 < count; i++) {
        takt_vec a = points[i], b = points[i + 1];
        if (same_point(a, b)) continue;
        takt_vec width = abs(b.x - a.x) >= abs(b.y - a.y) ? (takt_vec){0, TAKT_ONE} : (takt_vec){TAKT_ONE, 0};
        add_polygon(outline, (takt_vec[]){a, b, th_add_points(outline, b, width), th_add_points(outline, a, width)}, 4);
        outline->doubt = "has a line, which collides as a strip one unit thick";
    }
}

static int from_the_left(const void *one, const void *other) {
    const takt_vec *a = one, *b = other;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Andrew's monotone chain: along the top from the left, and back along the bottom. */
static void add_hull(th_outline *outline, takt_vec *points, size_t count) {
    qsort(points, count, sizeof *points, from_the_left);
    takt_vec *hull = th_alloc(2 * count, sizeof *hull);
    size_t size = 0;
    for (int side = 0; side < 2; side++, size--) {
        size_t start = size;
        for (size_t i = 0; i < count; i++) {
            takt_vec point = points[side ? count - 1 - i : i];
            while (size >= start + 2 && bend(hull[size - 2], hull[size - 1], point) <= 0) size--;
            hull[size++] = point;
        }
    }
    add_polygon(outline, hull, size);
    th_free(hull);
    outline->doubt = "has a polygon that crosses or touches itself, which collides as its convex hull";
}

static void add_mended(th_outline *outline, takt_vec *points, size_t count, bool open) {
    if (!open) count = drop_needless(points, count);
    if (open || is_flat(points, count))
        add_strips(outline, points, count);
    else if (crosses_itself(outline, points, count))
        add_hull(outline, points, count);
    else
        add_polygon(outline, points, count);
}

void th_outline_mend(th_outline *outline) {
    th_outline mended = {.importer = outline->importer, .place = outline->place, .doubt = outline->doubt};
    for (size_t i = 0; i < outline->rings.count && th_import_ok(outline->importer); i++) {
        th_ring ring = outline->rings.items[i];
        if (ring.count) add_mended(&mended, outline->points.items + ring.first, ring.count, ring.open);
    }
    if (mended.points.count > TAKT_MAX_SHAPE_POINTS) {
        takt_rect bounds = th_outline_bounds(&mended);
        th_outline_free(&mended);
        th_outline_add_box(&mended, (takt_vec){bounds.width, bounds.height});
        th_outline_move(&mended, (takt_vec){bounds.x, bounds.y});
        mended.doubt = th_arena_format(&outline->importer->scratch,
                                       "has more than the limit of %d points, and collides as the box around them",
                                       TAKT_MAX_SHAPE_POINTS);
    }
    mended.radius = mended.rings.count == 1 ? outline->radius : 0;
    th_outline_free(outline);
    *outline = mended;
}

static takt_shape shape_of(const th_outline *outline, th_ring ring) {
    takt_vec *points = outline->points.items + ring.first;
    for (size_t i = 0; i < ring.count; i++) {
        if (abs(points[i].x) > TAKT_MAX_SHAPE_REACH || abs(points[i].y) > TAKT_MAX_SHAPE_REACH)
            th_fail(outline->importer->problem, outline->place, "a shape reaches past the limit of %d units",
                    TAKT_MAX_SHAPE_REACH / TAKT_ONE);
    }
    if (is_box(points, ring.count))
        return (takt_shape){.box = th_outline_bounds(&(th_outline){.points = {points, ring.count, 0}})};
    return (takt_shape){.points = th_arena_copy(&outline->importer->kept, points, ring.count, sizeof *points),
                        .point_count = (int32_t)ring.count};
}

int32_t th_outline_shapes(const th_outline *outline, takt_rect whole, const takt_shape **shapes) {
    size_t count = th_import_ok(outline->importer) ? outline->rings.count : 0;
    if (!count) return 0;
    takt_shape first = shape_of(outline, outline->rings.items[0]);
    if (count == 1 && !first.point_count && memcmp(&first.box, &whole, sizeof whole) == 0) return 0;
    takt_shape *all = th_arena_alloc(&outline->importer->kept, count, sizeof *all);
    for (size_t i = 0; i < count; i++) all[i] = i ? shape_of(outline, outline->rings.items[i]) : first;
    *shapes = all;
    return (int32_t)count;
}

static th_caveat about(const th_outline *outline, const th_level_object *object, const char *doubt) {
    if (!doubt) return (th_caveat){0};
    return (th_caveat){object->place,
                       th_arena_format(&outline->importer->kept, "the object '%s' %s", object->name, doubt)};
}

void th_give_outline(th_outline *outline, th_level_object *object) {
    th_outline_mend(outline);
    takt_rect box = object->box = th_outline_bounds(outline);
    takt_num radius = object->radius = outline->radius;
    if (radius) {
        object->box =
            (takt_rect){box.x + box.width / 2 - radius, box.y + box.height / 2 - radius, 2 * radius, 2 * radius};
        return;
    }
    th_outline_move(outline, (takt_vec){-box.x, -box.y});
    object->shape_count = th_outline_shapes(outline, (takt_rect){0, 0, box.width, box.height}, &object->shapes);
    object->caveat = object->dynamic_caveat = about(outline, object, outline->doubt);
    if (object->shape_count)
        object->dynamic_caveat = about(outline, object,
                                       "is neither an upright box nor a circle, so as a dynamic body it collides as "
                                       "the box around it");
}
