/* The paths that a cutscene may write, by their text, with who was seen to write each. */
#ifndef TAKT_HARNESS_VERIFY_LEDGER_H
#define TAKT_HARNESS_VERIFY_LEDGER_H

#include "base/table.h"
#include <takt/takt.h>

typedef struct th_skip_result {
    int32_t tick;
    takt_value value;
} th_skip_result;

typedef struct th_account {
    const char *path;
    takt_value watched;    /* as last seen in the run without skips */
    bool is_written_early; /* by a step, before the cutscene's last tick */
    bool is_written_last;
    th_skip_result first, other, latest; /* `other` is the first that differs from `first`, if `varies` */
    bool varies;
} th_account;

/* Set `world`, and leave the rest zero. */
typedef struct th_ledger {
    takt_world *world;
    TH_ARRAY(th_account) accounts;
    th_table known;
    th_arena texts;
} th_ledger;

/* Opens an account for each path that differs from the snapshot, and gives how many do. */
int64_t th_ledger_gather(th_ledger *ledger, const takt_snapshot *since);
/* These three read every account's path: at any time, after the steps have run, and after all else in a tick.
 * The last closes the accounts that have changed. */
void th_ledger_read(th_ledger *ledger);
void th_ledger_note_steps(th_ledger *ledger, bool is_last_tick);
void th_ledger_drop_shared(th_ledger *ledger);
/* Reads what a skip has left. */
void th_ledger_note_skip(th_ledger *ledger, bool is_first);
void th_ledger_free(th_ledger *ledger);

bool th_same_value(takt_value a, takt_value b);

#endif
