/* Cues: actions that belong to ticks. A range of ticks is filed under the few aligned blocks of 2^n ticks that make it
 * up, so the cues of any tick are found with one look-up for each n in use. */
#ifndef TAKT_SCRIPT_CUES_H
#define TAKT_SCRIPT_CUES_H

#include "script/index.h"
#include "script/pool.h"

typedef struct tk_cues {
    TK_ARRAY(takt_expr) all; /* in the order of definition */
    tk_index index;
    uint32_t levels; /* a bit for each n */
    bool without_inputs;
    tk_walk walk; /* what is left of a tick, valid for this key of (cues defined, tick, cursor) */
    tk_key walk_is_for;
} tk_cues;

takt_status tk_cues_define(tk_cues *cues, const tk_pool *pool, takt_expr cue);
/* Moves the cursor past this tick's next cue, and returns that or the null id. */
takt_expr tk_cues_take(tk_cues *cues, const tk_pool *pool);
void tk_cues_free(tk_memory *memory, tk_cues *cues);

static inline void tk_cues_begin_tick(tk_columns *columns) { tk_reset(columns, TK_CUE_CURSOR, 0); }

#endif
