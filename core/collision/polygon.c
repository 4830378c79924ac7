#include "collision/polygon.h"
#include "base/maths.h"
#include <string.h>

/* Which way the path from a over b to c bends: 1, -1, or 0 if it is straight. */
static int64_t turn(takt_vec a, takt_vec b, takt_vec c) {
    return tk_sign(((int64_t)b.x - a.x) * ((int64_t)c.y - a.y) - ((int64_t)b.y - a.y) * ((int64_t)c.x - a.x));
}

static int64_t turn_at(const takt_vec *points, int32_t count, int32_t i) {
    return turn(points[(i + count - 1) % count], points[i], points[(i + 1) % count]);
}

static int32_t without(takt_vec *points, int32_t count, int32_t i) {
    memmove(points + i, points + i + 1, (size_t)(count - i - 1) * sizeof *points);
    return count - 1;
}

int32_t tk_polygon_tidy(takt_vec *points, int32_t count) {
    for (int32_t i = 0, bends = 0; count >= 3 && bends < count; i %= count) {
        if (turn_at(points, count, i) != 0) {
            bends++, i++;
            continue;
        }
        count = without(points, count, i);
        bends = 0;
        i += count - 1;
    }
    return count;
}

static bool spans_meet(takt_num a, takt_num b, takt_num c, takt_num d) {
    return tk_min(a, b) <= tk_max(c, d) && tk_min(c, d) <= tk_max(a, b);
}

static bool edges_meet(takt_vec a, takt_vec b, takt_vec c, takt_vec d) {
    return spans_meet(a.x, b.x, c.x, d.x) && spans_meet(a.y, b.y, c.y, d.y) && turn(a, b, c) * turn(a, b, d) <= 0 &&
           turn(c, d, a) * turn(c, d, b) <= 0;
}

bool tk_polygon_is_simple(const takt_vec *points, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t j = i + 2; j < count - (i == 0); j++)
            if (edges_meet(points[i], points[i + 1], points[j], points[(j + 1) % count])) return false;
    return count >= 3;
}

bool tk_polygon_is_convex(const takt_vec *points, int32_t count) {
    for (int32_t i = 1; i < count; i++)
        if (turn_at(points, count, i) != turn_at(points, count, 0)) return false;
    return true;
}

/* The polygon bends its own way at an extreme point. */
static int64_t winding(const takt_vec *points, int32_t count) {
    int32_t first = 0;
    for (int32_t i = 1; i < count; i++)
        if (points[i].x < points[first].x || (points[i].x == points[first].x && points[i].y < points[first].y))
            first = i;
    return turn_at(points, count, first);
}

static bool is_ear(const takt_vec *points, int32_t count, int32_t i, int64_t way) {
    takt_vec a = points[(i + count - 1) % count], b = points[i], c = points[(i + 1) % count];
    if (turn(a, b, c) != way) return false;
    for (int32_t j = i + 2; j < i + count - 1; j++) {
        takt_vec other = points[j % count];
        if (turn(a, b, other) != -way && turn(b, c, other) != -way && turn(c, a, other) != -way) return false;
    }
    return true;
}

int32_t tk_polygon_cut_ear(takt_vec *points, int32_t count, takt_vec ear[3]) {
    int64_t way = winding(points, count);
    int32_t i = 0;
    while (i < count - 1 && !is_ear(points, count, i, way)) i++;
    for (int32_t corner = 0; corner < 3; corner++) ear[corner] = points[(i + count - 1 + corner) % count];
    return tk_polygon_tidy(points, without(points, count, i));
}
