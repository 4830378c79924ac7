/* Polygons are cut into convex pieces that cover just what they did. */
#include "collision/shapes.h"
#include "stage.h"
#include "support/scripted.h"
#include "world/world.h"

TestSuite(collision_polygons, .init = open_world, .fini = close_world);

enum { MOST_POINTS = 14 };

static int64_t cross(takt_vec a, takt_vec b, takt_vec c) {
    return ((int64_t)b.x - a.x) * ((int64_t)c.y - a.y) - ((int64_t)b.y - a.y) * ((int64_t)c.x - a.x);
}

static int64_t twice_area(const takt_vec *points, int32_t count) {
    int64_t sum = 0;
    for (int32_t i = 2; i < count; i++) sum += cross(points[0], points[i - 1], points[i]);
    return tk_abs(sum);
}

static int64_t twice_area_of_pieces(takt_shapes shapes, uint32_t seed) {
    tk_pieces pieces = tk_shapes_pieces(&the_world->state.atoms, shapes);
    const tk_piece *piece = pieces.first;
    int64_t sum = 0;
    for (int32_t i = 0; i < pieces.count; i++, piece = tk_next_piece(piece)) {
        const takt_vec *points = tk_piece_points(piece);
        int32_t count = piece->point_count;
        for (int32_t j = 0; j < count; j++)
            CHECK(tk_sign(cross(points[j], points[(j + 1) % count], points[(j + 2) % count])) ==
                      tk_sign(cross(points[0], points[1], points[2])),
                  "seed %u: a piece is not convex", seed);
        sum += count ? twice_area(points, count)
                     : 2 * (int64_t)(piece->high.x - piece->low.x) * (piece->high.y - piece->low.y);
    }
    return sum;
}

/* It grows a polygon on a coarse grid, where points often line up, and keeps each new point that leaves it simple. */
Test(collision_polygons, pieces_are_convex_and_keep_the_area) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(200); seed++) {
        takt_random random = {seed};
        takt_vec points[MOST_POINTS] = {{0}}, tried[MOST_POINTS];
        takt_num grid = seed % 2 ? 1000 : TAKT_MAX_SHAPE_REACH / 8;
        for (int32_t count = 2, tries = 0; count < MOST_POINTS && tries < 200; tries++) {
            int32_t place = (int32_t)takt_random_below(&random, (uint32_t)count + 1);
            for (int32_t i = 0; i <= count; i++) {
                takt_num x = (takt_num)takt_random_below(&random, 8), y = (takt_num)takt_random_below(&random, 8);
                tried[i] = i == place || count == 2 ? (takt_vec){x * grid, -y * grid} : points[i - (i > place)];
            }
            takt_shapes made = takt_shapes_make(the_world, &(takt_shape){.points = tried, .point_count = count + 1}, 1);
            if (!made) continue;
            memcpy(points, tried, (size_t)++count * sizeof *points);
            CHECK(twice_area_of_pieces(made, seed) == twice_area(points, count), "seed %u: %d points", seed, count);
        }
    }
}

Test(collision_polygons, one_that_crosses_itself_or_has_no_area_is_refused) {
    static const takt_vec bow[] = {{0, 0}, {8, 8}, {8, 0}, {0, 8}}, line[] = {{0, 0}, {4, 4}, {8, 8}, {2, 2}};
    for (int i = 0; i < 2; i++) {
        cr_assert_eq(takt_shapes_make(the_world, &(takt_shape){.points = i ? bow : line, .point_count = 4}, 1), 0);
        cr_assert_eq(takt_world_status(the_world), TAKT_ERR_SHAPE);
    }
}
