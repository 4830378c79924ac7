/* Arguments, clocks, failures and whole ticks, for every benchmark program. */
#include "support/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void bench_fail(const char *why) {
    fprintf(stderr, "bench: %s\n", why);
    exit(1);
}

void bench_try(takt_status status) {
    if (status != TAKT_OK) bench_fail(takt_status_text(status));
}

void *bench_allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block) bench_fail("out of memory");
    return block;
}

int32_t bench_read_count(const char *text) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > TAKT_MAX_ACTORS) bench_fail("a count is a whole number from 1");
    return (int32_t)count;
}

bench_job bench_read_job(int argc, char **argv) {
    if (argc != 5) bench_fail("the arguments are WORKLOAD MAP COUNT TICKS");
    return (bench_job){argv[1], argv[2], bench_read_count(argv[3]), bench_read_count(argv[4])};
}

bool bench_job_is(const bench_job *job, const char *workload) { return strcmp(job->workload, workload) == 0; }

int bench_report(const bench_job *job, const bench_watch *watch) {
    return printf("%.4f\n", watch->nanoseconds / job->count / job->ticks) < 0;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

void bench_start(bench_watch *watch) { watch->started = now(); }

void bench_stop(bench_watch *watch) { watch->nanoseconds += now() - watch->started; }

static takt_simd allowed_simd(void) {
    static const char *const names[] = {[TAKT_SIMD_REFERENCE] = "reference",
                                        [TAKT_SIMD_SCALAR] = "scalar",
                                        [TAKT_SIMD_AVX2] = "avx2",
                                        [TAKT_SIMD_AVX512] = "avx512"};
    const char *cap = getenv("TAKT_SIMD");
    if (!cap || !*cap) return takt_default_world().simd;
    for (takt_simd path = TAKT_SIMD_REFERENCE; path <= TAKT_SIMD_AVX512; path++)
        if (strcmp(cap, names[path]) == 0) return path;
    bench_fail("TAKT_SIMD names no code path");
}

takt_world *bench_world(takt_vec gravity) {
    takt_world_def def = takt_default_world();
    def.gravity = gravity;
    def.simd = allowed_simd();
    takt_world *world = NULL;
    bench_try(takt_world_create(&def, &world));
    return world;
}

uint64_t bench_seal(takt_world *world) {
    takt_hash hash;
    bench_try(takt_world_commit(world));
    bench_try(takt_world_hash(world, &hash));
    return hash.all;
}

uint64_t bench_tick(takt_world *world) {
    bench_try(takt_world_step(world));
    return bench_seal(world);
}
