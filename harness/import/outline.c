/* Draws outlines and transforms them. */
#include "import/outline.h"

#include <stdlib.h>

enum { UNIT = 1 << 30, FULL_TURN = 360 * TAKT_ONE, CORNER_EDGES = 8 };

/* To the nearest, halves away from zero. */
static int64_t divide(int64_t number, int64_t divisor) {
    return (number + (number < 0 ? -divisor : divisor) / 2) / divisor;
}

th_linear th_turn(takt_num degrees) {
    int64_t positive = (degrees % FULL_TURN + FULL_TURN) % FULL_TURN;
    uint32_t turn = (uint32_t)divide(positive << 32, FULL_TURN);
    int64_t sine = takt_sine(turn), cosine = takt_sine(turn + UNIT);
    return (th_linear){cosine, -sine, UNIT, sine, cosine, UNIT};
}

static takt_vec checked(const th_outline *outline, int64_t x, int64_t y) {
    return (takt_vec){th_within_world(outline->importer, outline->place, x),
                      th_within_world(outline->importer, outline->place, y)};
}

takt_vec th_map_point(const th_outline *outline, th_linear linear, takt_vec point) {
    return checked(outline, divide(linear.xx * point.x + linear.xy * point.y, linear.x_divisor),
                   divide(linear.yx * point.x + linear.yy * point.y, linear.y_divisor));
}

takt_vec th_add_points(const th_outline *outline, takt_vec one, takt_vec other) {
    return checked(outline, (int64_t)one.x + other.x, (int64_t)one.y + other.y);
}

void th_outline_start_ring(th_outline *outline, bool open) {
    TH_PUSH(outline->rings, (th_ring){outline->points.count, 0, open});
    outline->radius = 0;
}

void th_outline_add_point(th_outline *outline, takt_vec point) {
    if (!th_import_grow(outline->importer, outline->place, sizeof point)) return;
    TH_PUSH(outline->points, point);
    outline->rings.items[outline->rings.count - 1].count++;
}

void th_outline_add_box(th_outline *outline, takt_vec size) {
    const takt_vec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    th_outline_start_ring(outline, false);
    for (size_t i = 0; i < TH_COUNT(corners); i++) th_outline_add_point(outline, corners[i]);
}

/* A box whose corners are quarters of an ellipse, which is `corner` wide and high. */
static void add_rounded(th_outline *outline, takt_vec size, takt_vec corner, const char *doubt) {
    th_outline_start_ring(outline, false);
    for (uint32_t quarter = 0; quarter < 4; quarter++) {
        bool right = quarter == 0 || quarter == 3, low = quarter < 2;
        for (uint32_t i = 0; i <= CORNER_EDGES; i++) {
            uint32_t turn = quarter * UNIT + i * (UNIT / CORNER_EDGES);
            int64_t x = divide(corner.x * ((int64_t)UNIT + takt_sine(turn + UNIT)), INT64_C(2) * UNIT);
            int64_t y = divide(corner.y * ((int64_t)UNIT + takt_sine(turn)), INT64_C(2) * UNIT);
            th_outline_add_point(
                outline, checked(outline, x + (right ? size.x - corner.x : 0), y + (low ? size.y - corner.y : 0)));
        }
    }
    outline->radius = outline->rings.count == 1 && size.x == size.y ? size.x / 2 : 0;
    outline->doubt = doubt;
}

void th_outline_add_ellipse(th_outline *outline, takt_vec size) {
    add_rounded(outline, size, size, "has an ellipse, which collides as a polygon of 32 sides");
}

void th_outline_add_capsule(th_outline *outline, takt_vec size) {
    takt_num width = size.x < size.y ? size.x : size.y;
    add_rounded(outline, size, (takt_vec){width, width}, "has a capsule, whose ends collide as 16 straight sides each");
}

void th_outline_append(th_outline *outline, const th_outline *other) {
    for (size_t i = 0; i < other->rings.count && th_import_ok(outline->importer); i++) {
        th_ring ring = other->rings.items[i];
        th_outline_start_ring(outline, ring.open);
        for (size_t k = 0; k < ring.count; k++) th_outline_add_point(outline, other->points.items[ring.first + k]);
    }
    if (outline->rings.count == other->rings.count) outline->radius = other->radius;
    if (other->doubt) outline->doubt = other->doubt;
}

/* A circle stays one if its two axes stay equally long and at right angles. */
static takt_num mapped_radius(const th_outline *outline, th_linear linear) {
    takt_vec across = th_map_point(outline, linear, (takt_vec){outline->radius, 0});
    takt_vec down = th_map_point(outline, linear, (takt_vec){0, outline->radius});
    if (!across.y && !down.x) return abs(across.x) == abs(down.y) ? abs(across.x) : 0;
    return linear.x_divisor == UNIT ? outline->radius : 0;
}

void th_outline_map(th_outline *outline, th_linear linear) {
    if (outline->radius) outline->radius = mapped_radius(outline, linear);
    for (size_t i = 0; i < outline->points.count; i++)
        outline->points.items[i] = th_map_point(outline, linear, outline->points.items[i]);
}

void th_outline_move(th_outline *outline, takt_vec offset) {
    for (size_t i = 0; i < outline->points.count; i++)
        outline->points.items[i] = th_add_points(outline, outline->points.items[i], offset);
}

takt_rect th_outline_bounds(const th_outline *outline) {
    if (!outline->points.count) return (takt_rect){0};
    takt_vec low = outline->points.items[0], high = low;
    for (size_t i = 1; i < outline->points.count; i++) {
        takt_vec point = outline->points.items[i];
        if (point.x < low.x) low.x = point.x;
        if (point.y < low.y) low.y = point.y;
        if (point.x > high.x) high.x = point.x;
        if (point.y > high.y) high.y = point.y;
    }
    return (takt_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

void th_outline_free(th_outline *outline) {
    th_free(outline->points.items);
    th_free(outline->rings.items);
    *outline = (th_outline){.importer = outline->importer, .place = outline->place};
}
