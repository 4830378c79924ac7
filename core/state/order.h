/* Putting events that were raised in the order of slots into the order of their actors' births. */
#ifndef TAKT_STATE_ORDER_H
#define TAKT_STATE_ORDER_H

#include "state/state.h"

/* Stable and linear. Until a slot is used again the two orders agree, and it only looks. False if memory runs out. */
bool tk_order_by_actor(tk_state *state, takt_event *events, size_t count);

#endif
