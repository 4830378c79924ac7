/* Actors with a clip and a motion each, all out of phase: animation animated - ACTORS TICKS. */
#include "support/bench.h"

#include <string.h>

static const int32_t frames[] = {0, 1, 2, 3};

static takt_motion_def motion_of(int32_t index) {
    takt_motion_def motion = takt_default_motion();
    motion.bob.amplitude = 3000;
    motion.bob.period = 1600;
    motion.sway.amplitude = 60;
    motion.sway.period = 2200;
    motion.seed = index;
    return motion;
}

static takt_vec position_of(int32_t index) { return takt_vec_units(index % 1000 * 16, index / 1000 * 16); }

static void add_actor(takt_world *world, int32_t index) {
    takt_clip_def clip = takt_default_clip();
    clip.frames = frames;
    clip.frame_count = sizeof frames / sizeof *frames;
    takt_motion_def motion = motion_of(index);
    takt_actor actor = takt_actor_create(world, NULL, position_of(index));
    bench_try(takt_animator_add(world, actor, "walk", &clip));
    bench_try(takt_animator_set_random_phase(world, actor, index));
    bench_try(takt_animator_play(world, actor, "walk", false));
    bench_try(takt_motion_attach(world, actor, &motion));
}

static void check_poses(const takt_world *world, const bench_job *job) {
    takt_actor actor = {0};
    for (int32_t i = 0; i < job->count; i++) {
        takt_motion_def motion = motion_of(i);
        takt_pose found, expected = {position_of(i).x, position_of(i).y, 0, TAKT_ONE, TAKT_ONE};
        actor = takt_actor_next(world, actor);
        bench_try(takt_motion_sample(&motion, (int64_t)job->ticks * TAKT_TIME_PER_TICK, &expected));
        bench_try(takt_actor_pose(world, actor, &found));
        if (memcmp(&found, &expected, sizeof found) != 0) bench_fail("a pose is not the sampler's");
    }
}

/* At 8 frames a second, every clip steps exactly twice in 15 ticks. */
static void check_clips(takt_world *world, const bench_job *job) {
    int32_t steps = 0;
    for (int tick = 0; tick < 15; tick++) {
        bench_tick(world);
        takt_events events = takt_world_tick_events(world);
        for (size_t i = 0; i < events.count; i++) steps += events.items[i].kind == TAKT_EVENT_CLIP_FRAME;
    }
    if (steps != 2 * job->count) bench_fail("the clips do not keep their time");
}

int main(int argc, char **argv) {
    bench_job job = bench_read_job(argc, argv);
    takt_world *world = bench_world((takt_vec){0});
    for (int32_t i = 0; i < job.count; i++) add_actor(world, i);
    bench_seal(world);

    bench_watch watch = {0};
    bench_start(&watch);
    for (int32_t tick = 0; tick < job.ticks; tick++) bench_tick(world);
    bench_stop(&watch);

    check_poses(world, &job);
    check_clips(world, &job);
    takt_world_destroy(world);
    return bench_report(&job, &watch);
}
