/* Runs crowd, swarm or rays on a peer: PEER WORKLOAD MAP COUNT TICKS. It gets the walls as merged rectangles. */
#include "peers/peer.h"
#include "support/level.h"

#include <stdlib.h>

/* The first steps build the engine's pairs, which belongs to loading. */
enum { WARM_UP_TICKS = 10 };

typedef struct wall_list {
    takt_region *items; /* null while they are only counted */
    uint32_t count;
} wall_list;

static peer_vec in_units(takt_vec point, takt_num shift) {
    return (peer_vec){takt_to_double(point.x + shift), takt_to_double(point.y + shift)};
}

static void collect_wall(const takt_region *region, void *user) {
    wall_list *walls = user;
    if (walls->items) walls->items[walls->count] = *region;
    walls->count++;
}

static void add_wall(int32_t x, int32_t y, int32_t columns, int32_t rows) {
    double cell = takt_to_double(LEVEL_CELL);
    peer_add_wall((peer_vec){(x + columns / 2.0) * cell, (y + rows / 2.0) * cell},
                  (peer_vec){columns * cell, rows * cell});
}

/* In random order, which gives an engine that never rebalances its tree a far better one. */
static void add_walls(const level *place) {
    wall_list walls = {0};
    bench_try(takt_map_regions(place->world, place->map, collect_wall, &walls));
    walls = (wall_list){.items = bench_allocate(walls.count + 1, sizeof *walls.items)};
    bench_try(takt_map_regions(place->world, place->map, collect_wall, &walls));
    takt_random order = {1};
    while (walls.count > 0) {
        takt_region *wall = &walls.items[takt_random_below(&order, walls.count)];
        add_wall(wall->first.x, wall->first.y, wall->columns, wall->rows);
        *wall = walls.items[--walls.count];
    }
    free(walls.items);
    add_wall(-1, -1, place->width + 2, 1);
    add_wall(-1, place->height, place->width + 2, 1);
    add_wall(-1, 0, 1, place->height);
    add_wall(place->width, 0, 1, place->height);
}

/* A solver lets bodies sink in a little, so only a centre in a wall counts, and one body in a hundred is let off. */
static void check_bodies(const level *place, void *const *bodies, int32_t count) {
    int32_t in_walls = 0;
    for (int32_t i = 0; i < count; i++) {
        peer_vec centre = peer_centre(bodies[i]);
        in_walls += level_is_solid_at(place, takt_vec_from_double(centre.x, centre.y));
    }
    if (in_walls > count / 100) bench_fail("the peer's bodies ended in walls");
    if (peer_contacts() == 0) bench_fail("the peer reported no contact");
}

static void time_bodies(level *place, const bench_job *job, bench_watch *watch) {
    void **bodies = bench_allocate((size_t)job->count, sizeof *bodies);
    for (int32_t i = 0; i < job->count; i++) {
        level_start start = level_random_start(place);
        bodies[i] = peer_add_body(in_units(start.position, LEVEL_BODY / 2), takt_to_double(LEVEL_BODY),
                                  in_units(start.velocity, 0), bench_job_is(job, "swarm"));
    }
    for (int32_t tick = -WARM_UP_TICKS; tick < job->ticks; tick++) {
        if (tick == 0) bench_start(watch);
        peer_step(1.0 / TAKT_TICKS_PER_SECOND);
    }
    bench_stop(watch);
    check_bodies(place, bodies, job->count);
    free(bodies);
}

static void time_rays(level *place, const bench_job *job, bench_watch *watch) {
    level_ray *rays = level_random_rays(place, job->count);
    bench_start(watch);
    for (int32_t pass = 0; pass < job->ticks; pass++)
        for (level_ray *ray = rays; ray < rays + job->count; ray++)
            ray->reach = peer_raycast(in_units(ray->from, 0), in_units(ray->to, 0));
    bench_stop(watch);
    level_check_rays(place, rays, job->count);
    free(rays);
}

int main(int argc, char **argv) {
    bench_job job = bench_read_job(argc, argv);
    level place = level_load(job.map, (takt_vec){0});
    bench_watch watch = {0};
    peer_start();
    add_walls(&place);
    if (bench_job_is(&job, "rays"))
        time_rays(&place, &job, &watch);
    else if (bench_job_is(&job, "crowd") || bench_job_is(&job, "swarm"))
        time_bodies(&place, &job, &watch);
    else
        bench_fail("there is no such workload");
    takt_world_destroy(place.world);
    return bench_report(&job, &watch);
}
