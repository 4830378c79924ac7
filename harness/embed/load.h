/* Loading a scenario on behalf of a game, which must get a status back whatever happens. */
#ifndef TAKT_HARNESS_EMBED_LOAD_H
#define TAKT_HARNESS_EMBED_LOAD_H

#include "scenario/scenario.h"
#include <takt/harness.h>

typedef enum th_purpose {
    TH_FOR_LIVE_INPUTS = TAKT_LIVE_INPUTS,
    TH_FOR_SCENARIO_INPUTS = TAKT_SCENARIO_INPUTS,
    TH_FOR_DIGEST /* loaded as the command would, and not played, so that the host's code does not run */
} th_purpose;

typedef struct th_loaded {
    takt_world *world; /* the caller's; null on failure */
    uint64_t digest;
    th_trace_mode trace;
} th_loaded;

takt_status th_load_for_game(const char *path, const takt_world_def *def, th_purpose purpose, th_loaded *loaded,
                             takt_message *message);

/* Sets a message, which may be null, to "FILE: error: ...", and returns the status. It allocates nothing. */
takt_status th_say(takt_message *message, takt_status status, const char *file, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* The same with the status's own text. TAKT_OK empties the message. */
takt_status th_say_status(takt_message *message, takt_status status, const char *file);

#endif
