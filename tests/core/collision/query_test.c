/* Worked examples of queries, and of the paths that ask them. */
#include "example.h"
#include "support/budget.h"
#include <stdlib.h>

TestSuite(collision_query, .init = open_world, .fini = close_world);

static takt_hits ray(int32_t x, int32_t y, int32_t to_x, int32_t to_y) {
    takt_hits hits;
    ASSERT_OK(takt_raycast(the_world, takt_vec_units(x, y), takt_vec_units(to_x, to_y), NULL, &hits));
    return hits;
}

/* The point and the distance are in units. */
static bool is_hit(takt_hits hits, int32_t x, int32_t y, takt_vec normal, int32_t distance) {
    const takt_hit *hit = hits.items;
    return hits.count == 1 && hit->point.x == takt_units(x) && hit->point.y == takt_units(y) &&
           hit->normal.x == normal.x && hit->normal.y == normal.y && hit->distance == takt_units(distance);
}

static const takt_vec up = {0, -1000}, left = {-1000, 0}, inside = {0, 0};

Test(collision_query, a_ray_gives_the_cell_the_point_the_normal_and_the_distance) {
    takt_map map = draw_map("...#\n./.#\n####\n");
    takt_hits hits = ray(40, 2, 80, 32);
    cr_assert(is_hit(hits, 48, 8, left, 10));
    cr_assert(hits.items->map.serial == map.serial && hits.items->cell.x == 3 && hits.items->cell.y == 0 &&
              hits.items->tile == 0 && hits.items->response == TAKT_SOLID && hits.items->actor.serial == 0);
    cr_assert(is_hit(ray(20, 0, 20, 100), 20, 28, (takt_vec){-707, -707}, 28));
    cr_assert_eq(ray(0, 8, 47, 8).count, 0);
}

Test(collision_query, touching_is_a_hit_unless_the_ray_only_starts_there) {
    draw_map(".#..\n#...\n####\n");
    cr_assert(is_hit(ray(40, 20, 40, 32), 40, 32, up, 12));
    cr_assert(is_hit(ray(40, 32, 40, 40), 40, 32, up, 0));
    cr_assert_eq(ray(40, 32, 45, 0).count, 0);
    cr_assert(is_hit(ray(40, 40, 40, 0), 40, 40, inside, 0));
    cr_assert(is_hit(ray(40, 40, 40, 40), 40, 40, inside, 0));
    cr_assert(is_hit(ray(48, 0, 48, 90), 48, 32, up, 32), "down a seam");
    cr_assert_eq(ray(8, 8, 24, 24).count, 1, "between two corners");
}

Test(collision_query, at_a_seam_the_normal_is_that_of_the_surface) {
    draw_map("....#\n....#\n#####\n");
    cr_assert(is_hit(ray(20, 16, 44, 48), 32, 32, up, 20) && is_hit(ray(44, 16, 20, 48), 32, 32, up, 20));
    cr_assert(is_hit(ray(48, 4, 80, 28), 64, 16, left, 20) && is_hit(ray(48, 28, 80, 4), 64, 16, left, 20));
}

Test(collision_query, rays_stay_exact_across_the_whole_world) {
    takt_body_def wedge = box_of(TAKT_STATIC, 1, 1);
    wedge.shapes = POLYGON(-500000, 500000, 500000, -500000, 500000, 500000);
    takt_actor actor = put_body("wedge", 0, 0, wedge);
    cr_assert(is_hit(ray(-600000, -800000, 750000, 1000000), 0, 0, (takt_vec){-707, -707}, 1000000));
    ASSERT_OK(takt_actor_destroy(the_world, actor));
    put_body("planet", -500000, -500000, circle_of(500000));
    cr_assert(is_hit(ray(-750000, -1000000, 750000, 1000000), -300000, -400000, (takt_vec){-600, -800}, 750000));
    cr_assert(is_hit(ray(-1000000, -500000, 1000000, -500000), 0, -500000, up, 1000000));
    cr_assert_eq(ray(-1000000, -500001, 1000000, -500000).count, 0);
    draw_map("#\n");
    cr_assert_eq(ray(1000000, 1000000, 1000000, -1000000).count, 0);
}

Test(collision_query, a_filter_chooses_layers_and_triggers_and_ignores_one_actor) {
    draw_map(".~-#\n");
    takt_filter filter = {UINT32_MAX, true, put_body("eye", 0, 0, box_of(TAKT_DYNAMIC, 8, 8))};
    takt_hits hits;
    ASSERT_OK(takt_raycast_all(the_world, takt_vec_units(4, 4), takt_vec_units(90, 4), NULL, &hits));
    cr_assert(hits.count == 3 && hits.items[0].actor.serial && hits.items[1].response == TAKT_ONE_WAY);
    ASSERT_OK(takt_raycast_all(the_world, takt_vec_units(4, 4), takt_vec_units(90, 4), &filter, &hits));
    cr_assert(hits.count == 3 && hits.items[0].response == TAKT_TRIGGER && hits.items[2].distance == 44000);
    filter.mask = 2;
    ASSERT_OK(takt_query_box(the_world, (takt_rect){0, 0, 64000, 16000}, &filter, &hits));
    cr_assert(hits.count == 1 && hits.items->cell.x == 1);
}

Test(collision_query, bad_arguments_are_refused_and_leave_no_hits) {
    takt_hits hits = {.count = 1};
    takt_vec origin = {0, 0};
    ASSERT_STATUS(takt_raycast(NULL, origin, origin, NULL, &hits), TAKT_ERR_ARGUMENT);
    cr_assert_eq(hits.count, 0);
    ASSERT_STATUS(takt_query_point(the_world, origin, NULL, NULL), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_raycast_all(the_world, origin, (takt_vec){INT32_MAX, 0}, NULL, &hits), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_query_box(the_world, (takt_rect){0, 0, -1, 1}, NULL, &hits), TAKT_ERR_RANGE);
}

/* Enough bodies for several blocks, and enough queries for the index to be built. */
Test(collision_query, the_index_of_bodies_follows_every_write) {
    takt_actor last = {0};
    for (int32_t i = 0; i < 3000; i++) last = put_body(NULL, 20 * i, 0, box_of(TAKT_DYNAMIC, 8, 8));
    for (int32_t i = 0; i < 40; i++) {
        ASSERT_OK(takt_actor_set_position(the_world, last, takt_vec_units(4, 100 + i)));
        cr_assert(is_hit(ray(6, 50, 6, 500), 6, 100 + i, up, 50 + i) && is_hit(ray(26, -9, 26, 9), 26, 0, up, 9));
        cr_assert_eq(ray(20 * 2999, -9, 20 * 2999, 9).count, 0);
    }
}

/* Each field takes the box of 8 from (0, 0) over its point. Many queries come first, so that bodies are indexed. */
Test(collision_query, a_query_sees_a_write_to_any_field_that_places_a_body) {
    static const struct {
        const char *path;
        int32_t value, x, y;
    } writes[] = {{"actors.a.x", 90, 94, 4},      {"actors.a.y", 90, 4, 94},        {"actors.a.width", 99, 94, 4},
                  {"actors.a.height", 99, 4, 94}, {"actors.a.offset_x", 90, 94, 4}, {"actors.a.offset_y", 90, 4, 94},
                  {"actors.a.radius", 50, 50, 50}};
    for (size_t i = 0; i < COUNT_OF(writes); i++) {
        takt_vec point = takt_vec_units(writes[i].x, writes[i].y);
        takt_filter filter = takt_default_filter();
        takt_hits hits;
        open_world();
        put_body("a", 0, 0, box_of(TAKT_DYNAMIC, 8, 8));
        for (int query = 0; query < 20; query++) ASSERT_OK(takt_query_point(the_world, point, &filter, &hits));
        cr_assert_eq(hits.count, 0);
        set_whole(writes[i].path, writes[i].value);
        ASSERT_OK(takt_query_point(the_world, point, &filter, &hits));
        cr_assert_eq(hits.count, 1, "%s", writes[i].path);
    }
}

Test(collision_query, running_out_of_memory_leaves_the_world_as_it_was) {
    takt_status status = TAKT_ERR_MEMORY;
    for (int allowed = 0; status == TAKT_ERR_MEMORY; allowed++) {
        static budget rest = {-1, 0};
        takt_world_def def = takt_default_world();
        takt_hits hits;
        def.allocator = allocator_within(&rest);
        open_world_with(&def);
        draw_map("....../#\n");
        for (int kind = TAKT_DYNAMIC; kind <= TAKT_STATIC; kind++)
            put_body(NULL, 20 * kind, 0, box_of((takt_body_kind)kind, 8, 8));
        uint64_t checksum = sealed_checksum(), after;
        rest.allocations = allowed;
        status = takt_raycast_all(the_world, takt_vec_units(0, 4), takt_vec_units(200, 4), NULL, &hits);
        rest.allocations = -1;
        ASSERT_OK(takt_world_checksum(the_world, &after));
        ASSERT_OK(takt_raycast_all(the_world, takt_vec_units(0, 4), takt_vec_units(200, 4), NULL, &hits));
        cr_assert(after == checksum && hits.count == 5, "with %d allocations", allowed);
    }
    ASSERT_OK(status);
}

static bool pair_is(const char *path, int32_t x, int32_t y) {
    takt_value pair = value_at(path);
    return pair.type == TAKT_LIST && pair.items[0].number == takt_units(x) && pair.items[1].number == takt_units(y);
}

Test(collision_query, paths_ask_from_an_actor_or_at_a_point) {
    draw_map("~..#..\n######\n");
    put_body("hero", 4, 4, box_of(TAKT_DYNAMIC, 8, 8));
    takt_actor guard = put_body("guard", 30, 4, box_of(TAKT_DYNAMIC, 8, 8));
    put_body("thief", 70, 4, box_of(TAKT_DYNAMIC, 8, 8));
    cr_assert(whole_at("actors.hero.ray.distance.0.50") == 8 && pair_is("actors.hero.ray.cell.0.50", 0, 1));
    cr_assert(pair_is("actors.hero.ray.point.0.50", 8, 16) && pair_is("actors.hero.ray.normal.0.50", 0, -1));
    cr_assert(value_at("actors.hero.ray.actor.0.50").type == TAKT_NULL && whole_at("actors.hero.ray.count.99.0") == 3);
    cr_assert(value_at("actors.hero.ray.distance.-9.-9").type == TAKT_NULL);
    cr_assert_eq(value_at("actors.hero.ray_to.actor.thief").actor.serial, guard.serial);
    cr_assert_eq(value_at("actors.hero.ray_to.cell.thief").type, TAKT_NULL);
    cr_assert(truth_at("actors.hero.sees.guard") && !truth_at("actors.guard.sees.thief"));
    cr_assert(whole_at("actors.hero.overlap.count") == 1 && whole_at("actors.hero.overlap.tile") == 2);
    cr_assert(whole_at("point.count.8.8") == 2 && pair_is("point.cell.8.8", 0, 0));
    cr_assert(value_at("point.actor.8.8").type == TAKT_ACTOR && value_at("point.map.16.8").type == TAKT_NULL);
    ASSERT_STATUS(takt_set(the_world, "point.count.8.8", takt_integer(0)), TAKT_ERR_READ_ONLY);
}
