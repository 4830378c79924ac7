/* The nearest wall along random rays: rays rays MAP RAYS PASSES prints the nanoseconds for each ray. */
#include "support/level.h"

#include <math.h>
#include <stdlib.h>

static takt_num cast(takt_world *world, const level_ray *ray) {
    takt_hits hits;
    bench_try(takt_raycast(world, ray->from, ray->to, NULL, &hits));
    return hits.count ? hits.items[0].distance : -1;
}

int main(int argc, char **argv) {
    bench_job job = bench_read_job(argc, argv);
    level place = level_load(job.map, (takt_vec){0});
    level_ray *rays = level_random_rays(&place, job.count);
    bench_tick(place.world);

    bench_watch watch = {0};
    bench_start(&watch);
    for (int32_t pass = 0; pass < job.ticks; pass++)
        for (int32_t i = 0; i < job.count; i++) cast(place.world, &rays[i]);
    bench_stop(&watch);

    for (level_ray *ray = rays; ray < rays + job.count; ray++) {
        takt_num distance = cast(place.world, ray);
        ray->reach = distance < 0 ? 1 : distance / hypot(ray->to.x - ray->from.x, ray->to.y - ray->from.y);
    }
    level_check_rays(&place, rays, job.count);
    free(rays);
    takt_world_destroy(place.world);
    return bench_report(&job, &watch);
}
