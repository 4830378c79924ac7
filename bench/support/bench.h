/* What every benchmark program shares. Each prints one figure, and exits 1 if its run gave a wrong result. */
#ifndef TAKT_BENCH_H
#define TAKT_BENCH_H

#include <takt/takt.h>

/* The command line: WORKLOAD MAP COUNT TICKS. */
typedef struct bench_job {
    const char *workload, *map;
    int32_t count, ticks;
} bench_job;

/* Measures the spans between its starts and its stops. All zeros is stopped, with nothing measured. */
typedef struct bench_watch {
    double nanoseconds, started;
} bench_watch;

_Noreturn void bench_fail(const char *why);
void bench_try(takt_status status);
/* Zeroed, and never null. */
void *bench_allocate(size_t count, size_t size);

int32_t bench_read_count(const char *text);
bench_job bench_read_job(int argc, char **argv);
bool bench_job_is(const bench_job *job, const char *workload);
/* Prints the nanoseconds for each item and tick, and returns the exit status. */
int bench_report(const bench_job *job, const bench_watch *watch);

void bench_start(bench_watch *watch);
void bench_stop(bench_watch *watch);

/* A world on the best code path that TAKT_SIMD allows. */
takt_world *bench_world(takt_vec gravity);
/* Commits the tick and returns its hash. */
uint64_t bench_seal(takt_world *world);
/* A whole tick: step, commit and hash. */
uint64_t bench_tick(takt_world *world);

#endif
