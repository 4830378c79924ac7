/* The canonical hash of columns, entries and events. docs/hash.md defines it, and it never changes. */
#ifndef TAKT_STATE_DIGEST_H
#define TAKT_STATE_DIGEST_H

#include "state/state.h"

/* Adds the stored columns, the entries and the tick's events to their subsystems' parts. */
void tk_digest_state(tk_state *state, takt_hash *hash);
/* If the last tick was hashed, hashes these rows now, while they are in the cache. A later write is still noticed. */
void tk_digest_ahead(tk_state *state, int column, int32_t first, int32_t end);
/* The sum over what steers the run without being a stored path. */
uint64_t tk_digest_internals(tk_state *state);

#endif
