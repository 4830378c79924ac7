/* Plays a portable snapshot on the core alone, so that it runs on every target of the determinism matrix:
 *   replay PATH SNAPSHOT LAST_TICK [OUT]
 * It prints each tick and its hash, on the code path of that name, and writes the middle tick to OUT. */
#include <takt/takt.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_NO_SUCH_PATH = 77 };

static void require(takt_status status, const char *doing) {
    if (status == TAKT_OK) return;
    fprintf(stderr, "replay: %s: %s\n", doing, takt_status_text(status));
    exit(1);
}

static takt_simd path_named(const char *name) {
    static const char *const names[] = {"reference", "scalar", "avx2", "avx512"};
    takt_simd path = TAKT_SIMD_REFERENCE;
    while (path < TAKT_SIMD_AVX512 && strcmp(name, names[path]) != 0) path++;
    require(strcmp(name, names[path]) == 0 ? TAKT_OK : TAKT_ERR_ARGUMENT, name);
    return path;
}

static takt_world *load(const char *name, const takt_world_def *def) {
    FILE *file = fopen(name, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    void *bytes = size > 0 ? malloc((size_t)size) : NULL;
    bool is_read = bytes && fseek(file, 0, SEEK_SET) == 0 && fread(bytes, (size_t)size, 1, file) == 1;
    require(is_read ? TAKT_OK : TAKT_ERR_FILE, name);
    fclose(file);

    takt_world *world = NULL;
    require(takt_world_import(def, bytes, (size_t)size, &world), name);
    free(bytes);
    return world;
}

static bool write_bytes(const void *bytes, size_t size, void *file) { return fwrite(bytes, 1, size, file) == size; }

static void save(takt_world *world, const char *name) {
    FILE *file = fopen(name, "wb");
    require(file ? takt_world_export(world, write_bytes, file) : TAKT_ERR_FILE, name);
    require(fclose(file) == 0 ? TAKT_OK : TAKT_ERR_FILE, name);
}

int main(int argc, char **argv) {
    require(argc == 4 || argc == 5 ? TAKT_OK : TAKT_ERR_ARGUMENT, "PATH SNAPSHOT LAST_TICK [OUT]");
    takt_world_def def = takt_default_world();
    def.simd = path_named(argv[1]);
    takt_world *world = load(argv[2], &def);
    if (takt_world_simd(world) != def.simd) exit(EXIT_NO_SUCH_PATH);

    for (long last = strtol(argv[3], NULL, 10);;) {
        int32_t tick = takt_world_tick(world);
        takt_hash hash;
        require(takt_world_hash(world, &hash), "hash");
        printf("%" PRId32 " %016" PRIx64 "\n", tick, hash.all);
        if (argc == 5 && tick == last / 2) save(world, argv[4]);
        if (tick >= last) break;
        require(takt_world_step(world), "step");
        require(takt_world_commit(world), "commit");
    }
    takt_world_destroy(world);
    return fflush(stdout) != 0;
}
