#include "widths.h"
#include "world/world.h"

#define LANES 1
#include "collision/cells_body.h"
#include "collision/lanes_body.h"

void use_one_lane(takt_world *world) {
    static const tk_lane_passes passes = {pass, pass_cells};
    world->collision.passes = &passes;
}
