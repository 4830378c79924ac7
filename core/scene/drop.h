/* A control's drop through one-way ground. It sets `drop_through` until that ground can no longer catch the body. */
#ifndef TAKT_SCENE_DROP_H
#define TAKT_SCENE_DROP_H

#include "collision/collision.h"

/* False, with nothing done, unless all that the body stands on is one-way. */
bool tk_drop_begin(tk_collision *collision, int32_t slot);
/* Once a tick: ends the drop if it is over. */
void tk_drop_continue(tk_collision *collision, int32_t slot);
void tk_drop_end(tk_collision *collision, int32_t slot);

/* Someone else has written `drop_through`, which is theirs from now on. */
static inline void tk_drop_disown(tk_columns *columns, int32_t slot) { tk_reset(columns, TK_DROP, slot); }

#endif
