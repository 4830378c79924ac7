/* All the vector passes, for a file that has defined its lanes. */
#include "collision/cells_body.h"
#include "collision/events_body.h"
#include "collision/queue_body.h"
#include "collision/ranges_body.h"
#include "collision/sieve_body.h"

static const tk_passes all_passes = {pass_ranges, fill_queue, pass_cells, pass_events, pass_sieve};
