/* Taking the bodies that the pass over ranges left through the other passes or the rules, and raising the events of
 * all. Each call takes at most TK_BATCH slots, from the start of a block. */
#ifndef TAKT_COLLISION_VISIT_H
#define TAKT_COLLISION_VISIT_H

#include "collision/passes.h"

void tk_visit(tk_collision *collision, const tk_passes *passes, int32_t first, int32_t end);
/* The same in two parts, with the pushes between bodies in between. */
void tk_begin_visits(tk_collision *collision, const tk_passes *passes, int32_t first, int32_t end);
void tk_finish_visits(tk_collision *collision, const tk_passes *passes, int32_t first, int32_t end);

#endif
