/* Calls into the core, spelt by a fuzzer's bytes. */
#ifndef TAKT_FUZZ_CALLS_H
#define TAKT_FUZZ_CALLS_H

#include "fuzz.h"

typedef struct fuzz_caller {
    takt_world *world;
    const uint8_t *next, *end;
    uint64_t seen; /* a digest of what queries have answered */
} fuzz_caller;

/* A number below `bound`, which is at most 256. It is 0 once the bytes have run out. */
int32_t fuzz_pick(fuzz_caller *caller, int32_t bound);
/* Defines the cutscenes that calls may play. A restore does not undo definitions, so no call makes one. */
void fuzz_define(takt_world *world);
takt_status fuzz_call(fuzz_caller *caller);

#endif
