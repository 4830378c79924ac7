/* The yardstick for bodies at rest: copy copy - BODIES TICKS copies their positions and velocities on every tick. */
#include "support/bench.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    bench_job job = bench_read_job(argc, argv);
    size_t size = (size_t)job.count * 2 * sizeof(takt_vec);
    char *from = memset(bench_allocate(size, 1), 1, size), *to = memset(bench_allocate(size, 1), 2, size);
    /* Through a volatile pointer, so that the compiler keeps every copy. */
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;

    bench_watch watch = {0};
    bench_start(&watch);
    for (int32_t tick = 0; tick < job.ticks; tick++) copy(to, from, size);
    bench_stop(&watch);

    free(from);
    free(to);
    return bench_report(&job, &watch);
}
