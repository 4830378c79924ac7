/* What the pass over cells asks about one body at a time, in a world that holds more than one kind of solid cell.
 * A corner is a patch's first cell in collision->cell_plane. */
#ifndef TAKT_COLLISION_CELLS_H
#define TAKT_COLLISION_CELLS_H

#include "collision/collision.h"

/* The map that the pass works on in this step, or null if it has none. */
tk_plane *tk_plane_for_cells(const tk_collision *collision);
/* Whether nothing but that map's cells can matter to the body's tick. */
bool tk_only_cells_near(tk_collision *collision, int32_t slot, takt_cell corner);
/* Sorts cells into a set for each response that they have for the body; false if one that it meets has shapes. */
bool tk_sort_cells(const tk_collision *collision, int32_t slot, takt_cell corner, uint32_t cells,
                   uint32_t sets[TAKT_ONE_WAY + 1]);
/* Whether all these triggers were the body's contacts in the last tick. */
bool tk_had_triggers(const tk_collision *collision, int32_t slot, takt_cell corner, uint32_t cells);

#endif
