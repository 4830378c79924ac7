#include "widths.h"
#include "world/world.h"

#define LANES (TK_GNU ? 16 : 1)
#include "collision/cells_body.h"
#include "collision/lanes_body.h"

void use_sixteen_lanes(takt_world *world) {
    static const tk_lane_passes passes = {pass, pass_cells};
    world->collision.passes = &passes;
}
