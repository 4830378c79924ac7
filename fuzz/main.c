/* libFuzzer's entry points. TAKT_FUZZ_TARGET names the target. */
#include "fuzz.h"

#include "base/memory.h"
#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORLD_BYTES = 16 << 20 };

static const struct target {
    const char *name, *file;
    void (*run)(fuzz_input input);
} targets[] = {{"scenario", "input.yaml", fuzz_scenario},
               {"trace", NULL, fuzz_trace},
               {"snapshot", NULL, fuzz_snapshot},
               {"tiled-xml", "input.tmx", fuzz_level},
               {"tiled-json", "input.tmj", fuzz_level},
               {"ldtk", "input.ldtk", fuzz_level},
               {"movingai", "input.map", fuzz_level},
               {"sheet", "input.json", fuzz_sheet},
               {"api", NULL, fuzz_api}};

static const struct target *chosen;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = chosen ? NULL : getenv("TAKT_FUZZ_TARGET");
    for (size_t i = 0; name && i < TH_COUNT(targets); i++)
        if (strcmp(name, targets[i].name) == 0) chosen = &targets[i];
    REQUIRE(chosen && "TAKT_FUZZ_TARGET names a target");
    if (chosen->file) fuzz_write(chosen->file, bytes, size);
    chosen->run((fuzz_input){bytes, size, chosen->file});
    return 0;
}

/* The product's own output is thrown away, so this goes where the sanitizers' reports do. */
void fuzz_fail(const char *file, int line, const char *condition) {
    __sanitizer_report_error_summary(th_format("%s:%d: this does not hold: %s", file, line, condition));
    abort();
}

/* A new file, because ext4 flushes one that is truncated and written again. */
void fuzz_write(const char *path, const void *bytes, size_t size) {
    remove(path);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void *resize_within(void *block, size_t old_size, size_t size, void *user) {
    size_t *used = user;
    if (size > old_size && size - old_size > WORLD_BYTES - *used) return NULL;
    *used += size - old_size;
    return takt_default_world().allocator.resize(block, old_size, size, NULL);
}

takt_world_def fuzz_small_world(size_t *used) {
    takt_world_def def = takt_default_world();
    def.allocator = (takt_allocator){resize_within, used};
    return def;
}
