/* Visiting the bodies that left their safe range, in order of slots, and raising everyone's tile events on the way. */
#ifndef TAKT_COLLISION_VISIT_H
#define TAKT_COLLISION_VISIT_H

#include "collision/lanes.h"

/* Moves those of collision->visited in a span of slots. Unless it `finishes`, their contacts are kept for later. */
void tk_visit(tk_collision *collision, const tk_lane_passes *passes, int32_t first, int32_t end, bool finishes);
/* Finishes them all, once the pushes are done. */
void tk_finish_visits(tk_collision *collision, int32_t end);

#endif
