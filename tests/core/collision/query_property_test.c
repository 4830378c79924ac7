/* On random worlds, queries find what looking at every cell and body finds, and change nothing. */
#include "outline.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHAPES_REACH = 6, QUERIES_A_TICK = 6 };

/* In thousandths: the rounding of a hit's point and distance. */
static const long double slack = 2;

static takt_filter some_filter(stage *run) {
    static const uint32_t masks[] = {UINT32_MAX, UINT32_MAX, UINT32_MAX, 1, 8, 6, 3};
    takt_filter filter = {.mask = masks[stage_between(run, 0, COUNT_OF(masks) - 1)]};
    filter.triggers = stage_between(run, 0, 1);
    if (stage_between(run, 0, 1)) filter.ignore = takt_actor_next(run->world, (takt_actor){0});
    return filter;
}

/* Bodies, oldest first, then cells by map, row and column. */
static thing_list candidates(stage *run, area box, const takt_filter *filter) {
    map_list maps = list_maps(run->world);
    thing_list things = {0};
    size_t kept = 0;
    list_bodies(run->world, &things);
    list_cells(run->world, &maps, box, SHAPES_REACH, &things);
    for (size_t i = 0; i < things.count; i++) {
        const thing *one = &things.items[i];
        bool ignored = one->hit.actor.serial && one->hit.actor.serial == filter->ignore.serial;
        if (one->layer & filter->mask && !ignored && (filter->triggers || one->hit.response != TAKT_TRIGGER))
            things.items[kept++] = *one;
    }
    things.count = kept;
    return things;
}

static bool is_hit_on(const takt_hit *hit, const thing *one) {
    return memcmp(hit, &one->hit, offsetof(takt_hit, point)) == 0;
}

static void check_overlaps(stage *run, area box, const takt_filter *filter, takt_hits hits) {
    thing_list things = candidates(run, box, filter);
    size_t next = 0;
    for (const thing *one = things.items; one < things.items + things.count; one++) {
        bool meets = false;
        for (int i = 0; i < count_outlines(run->world, one); i++) {
            outline shape = outline_of(run->world, one, i);
            meets |= outline_meets_box(&shape, box);
        }
        CHECK(meets == (next < hits.count && is_hit_on(&hits.items[next], one)),
              "seed %u: the box is wrong about cell (%d, %d) or slot %d", run->seed, one->hit.cell.x, one->hit.cell.y,
              one->hit.actor.slot);
        next += meets;
    }
    CHECK(next == hits.count, "seed %u: the box has too many hits", run->seed);
    free(things.items);
}

static void try_overlaps(stage *run) {
    takt_filter filter = some_filter(run);
    takt_vec at = stage_point(run);
    takt_num width = stage_between(run, 1, 24) * run->cell.x / 2, height = stage_between(run, 1, 40000);
    takt_hits hits;
    ASSERT_OK(takt_query_box(run->world, (takt_rect){at.x, at.y, width, height}, &filter, &hits));
    check_overlaps(run, (area){{at.x, at.y}, {(int64_t)at.x + width, (int64_t)at.y + height}}, &filter, hits);
    ASSERT_OK(takt_query_point(run->world, at, &filter, &hits));
    check_overlaps(run, (area){{at.x, at.y}, {at.x + 1, at.y + 1}}, &filter, hits);
}

typedef struct segment {
    long double from[2], move[2], length;
} segment;

static long double distance_at(const outline *shape, const segment *ray, long double share) {
    const long double point[2] = {ray->from[0] + share * ray->move[0], ray->from[1] + share * ray->move[1]};
    return outline_distance(shape, point);
}

/* The share of the ray at which its line meets an edge's, or a circle; not finite if there is none. */
static long double crossing(const outline *shape, int edge, const segment *ray) {
    const long double *a = shape->points[edge], *b = shape->points[(edge + 1) % shape->count], *move = ray->move;
    long double x = a[0] - ray->from[0], y = a[1] - ray->from[1], square = move[0] * move[0] + move[1] * move[1];
    long double aside = x * move[1] - y * move[0];
    if (shape->radius > 0)
        return (x * move[0] + y * move[1] - sqrtl(shape->radius * shape->radius * square - aside * aside)) / square;
    return (x * (b[1] - a[1]) - y * (b[0] - a[0])) / (move[0] * (b[1] - a[1]) - move[1] * (b[0] - a[0]));
}

/* Where the ray first touches the outline, as a share of its length, or infinity. A ray that starts on the border and
 * leaves at once may go either way, if it comes back: then `doubtful` is set. */
static long double first_touch(const outline *shape, const segment *ray, bool *doubtful) {
    const long double touching = 1e-7L;
    long double first = HUGE_VALL, start = distance_at(shape, ray, 0);
    if (start < -touching) return 0;
    if (start <= touching) {
        *doubtful |= shape->radius > 0;
        if (distance_at(shape, ray, 0.25L / ray->length) <= touching) return 0;
    }
    for (int edge = 0; edge < shape->count; edge++) {
        long double share = crossing(shape, edge, ray);
        if (share > 0 && share <= 1 && distance_at(shape, ray, share) <= touching) first = fminl(first, share);
    }
    return first;
}

static void check_hit(stage *run, const takt_hit *hit, const segment *ray, long double share) {
    long double x = ray->from[0] + share * ray->move[0], y = ray->from[1] + share * ray->move[1];
    long double normal = hypotl(hit->normal.x, hit->normal.y);
    CHECK(hypotl(hit->point.x - x, hit->point.y - y) <= slack && fabsl(hit->distance - share * ray->length) <= slack,
          "seed %u: a hit is at %d, not %Lf", run->seed, hit->distance, share * ray->length);
    CHECK((share == 0 && normal == 0) || fabsl(normal - TAKT_ONE) <= 1, "seed %u: a normal is no unit", run->seed);
    CHECK(hit->actor.serial || hit->normal.x * ray->move[0] + hit->normal.y * ray->move[1] <= ray->length,
          "seed %u: a normal faces away", run->seed);
}

static void check_ray(stage *run, const segment *ray, const thing_list *things, takt_hits hits) {
    size_t matched = 0;
    for (const thing *one = things->items; one < things->items + things->count; one++) {
        long double first = HUGE_VALL;
        bool doubtful = false;
        for (int i = 0; i < count_outlines(run->world, one); i++) {
            outline shape = outline_of(run->world, one, i);
            first = fminl(first, first_touch(&shape, ray, &doubtful));
        }
        const takt_hit *hit = NULL;
        for (size_t i = 0; i < hits.count && !hit; i++) hit = is_hit_on(&hits.items[i], one) ? &hits.items[i] : NULL;
        matched += hit != NULL;
        CHECK(doubtful || (hit != NULL) == (first <= 1), "seed %u: the ray is wrong about cell (%d, %d) or slot %d",
              run->seed, one->hit.cell.x, one->hit.cell.y, one->hit.actor.slot);
        if (hit && !doubtful) check_hit(run, hit, ray, first);
    }
    CHECK(matched == hits.count, "seed %u: the ray has too many hits", run->seed);
    for (size_t i = 1; i < hits.count; i++)
        CHECK(hits.items[i - 1].distance <= hits.items[i].distance, "seed %u: hits are out of order", run->seed);
}

/* Many rays run along borders, or through corners. */
static takt_vec some_end(stage *run, takt_vec from) {
    takt_vec to = stage_point(run);
    int32_t cells = stage_between(run, -9, 9), pick = stage_between(run, 0, 5);
    takt_vec diagonal = {from.x + cells * run->cell.x, from.y + abs(cells) * run->cell.y};
    if (pick == 0 && diagonal.x <= TAKT_WORLD_LIMIT) return diagonal;
    return (takt_vec){pick == 1 ? from.x : to.x, pick == 2 ? from.y : to.y};
}

static void try_ray(stage *run) {
    takt_filter filter = some_filter(run);
    takt_vec from = stage_point(run), to = some_end(run, from);
    segment ray = {{from.x, from.y}, {to.x - from.x, to.y - from.y}, hypotl(to.x - from.x, to.y - from.y)};
    area box = {{from.x < to.x ? from.x : to.x, from.y < to.y ? from.y : to.y},
                {from.x < to.x ? to.x : from.x, from.y < to.y ? to.y : from.y}};
    takt_hits hits;
    if (ray.length == 0) return;
    ASSERT_OK(takt_raycast(run->world, from, to, &filter, &hits));
    takt_hit nearest = hits.count ? hits.items[0] : (takt_hit){0};
    size_t count = hits.count;
    ASSERT_OK(takt_raycast_all(run->world, from, to, &filter, &hits));
    CHECK(count == (hits.count > 0) && (!count || memcmp(&nearest, hits.items, sizeof nearest) == 0),
          "seed %u: the nearest hit is not the first of all", run->seed);
    thing_list things = candidates(run, box, &filter);
    check_ray(run, &ray, &things, hits);
    free(things.items);
}

/* Queries come after steps, after changes and after restores, and often enough to have the index built. */
static void run_with_queries(uint32_t seed, unsigned features, void (*try_query)(stage *run)) {
    stage *run = stage_open(seed, features, TAKT_SIMD_AVX512, (takt_tile_search)(seed % 2));
    stage *unwatched = stage_open(seed, features, TAKT_SIMD_AVX512, TAKT_SEARCH_CELLS);
    takt_snapshot *snapshot;
    uint64_t checksums[2];
    ASSERT_OK(takt_snapshot_create(run->world, &snapshot));
    for (int tick = 0; tick < 6; tick++) {
        stage_change(unwatched, 0);
        stage_change(run, 0);
        for (int i = 0; i < QUERIES_A_TICK; i++) try_query(run);
        for (int i = 0; i < 2; i++) {
            ASSERT_OK(takt_world_step((i ? unwatched : run)->world));
            ASSERT_OK(takt_world_commit((i ? unwatched : run)->world));
        }
        if (tick % 3 == 2) {
            ASSERT_OK(takt_world_save(run->world, snapshot));
            stage_change(run, 1);
            ASSERT_OK(takt_world_step(run->world));
            for (int i = 0; i < QUERIES_A_TICK; i++) try_query(run);
            ASSERT_OK(takt_world_restore(run->world, snapshot));
        }
        try_query(run);
        for (int i = 0; i < 2; i++) ASSERT_OK(takt_world_checksum((i ? unwatched : run)->world, &checksums[i]));
        CHECK(checksums[0] == checksums[1], "seed %u, tick %d: looking changed the run", seed, tick);
    }
    stage_close(run);
    stage_close(unwatched);
}

static unsigned features_of(uint32_t seed) { return (seed & STAGE_ANY_MIX) | (seed % 100 == 15 ? STAGE_CROWD : 0); }

Test(collision_queries, boxes_and_points_agree_with_looking_at_everything) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(32); seed++)
        run_with_queries(seed, features_of(seed), try_overlaps);
}

Test(collision_queries, rays_agree_with_looking_at_everything) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(16); seed++)
        run_with_queries(seed, features_of(seed), try_ray);
}
