/* portable FILE: prints the milliseconds that a portable snapshot takes to load. Saved again, it must be the same. */
#include "support/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct bytes {
    const char *next;
    size_t left;
} bytes;

static bool compare(const void *piece, size_t size, void *user) {
    bytes *wanted = user;
    if (size > wanted->left || memcmp(piece, wanted->next, size) != 0) return false;
    *wanted = (bytes){wanted->next + size, wanted->left - size};
    return true;
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    if (length <= 0 || fseek(file, 0, SEEK_SET) != 0) bench_fail("the argument is a snapshot");
    char *saved = bench_allocate((size_t)length, 1);
    bytes wanted = {saved, fread(saved, 1, (size_t)length, file)};
    fclose(file);

    takt_world_def def = takt_default_world();
    takt_world *world = NULL;
    bench_watch watch = {0};
    bench_start(&watch);
    bench_try(takt_world_import(&def, saved, wanted.left, &world));
    bench_stop(&watch);
    if (takt_world_export(world, compare, &wanted) != TAKT_OK || wanted.left)
        bench_fail("the world came out otherwise");
    takt_world_destroy(world);
    free(saved);
    return printf("%.3f\n", watch.nanoseconds / 1e6) < 0;
}
