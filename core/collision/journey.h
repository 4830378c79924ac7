/* Where bodies push each other, what a body met on its way is kept until the pushes are done. Journeys are kept, and
 * then taken up again, in the order of their slots. */
#ifndef TAKT_COLLISION_JOURNEY_H
#define TAKT_COLLISION_JOURNEY_H

#include "collision/passes.h"

/* Moves a visit by the rules if the pass over cells has not, and keeps its journey. */
void tk_keep_journey(tk_collision *collision, const tk_queue *queue, int32_t visit);
/* Puts what the pass over cells found back in the queue. A body that has been pushed since is no longer settled. */
void tk_recall_journeys(tk_collision *collision, tk_queue *queue);
/* Finds the contacts of a body that is not settled, as tk_finish() does. */
void tk_finish_journey(tk_collision *collision, int32_t slot);

#endif
