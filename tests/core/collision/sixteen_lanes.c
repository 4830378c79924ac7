#include "widths.h"
#include "world/world.h"

#define LANES (TK_GNU ? 16 : 1)
#include "collision/ranges_body.h"

void use_sixteen_lanes(takt_world *world) {
    static tk_passes passes;
    passes = *tk_passes_portable();
    passes.ranges = pass_ranges;
    world->collision.passes = &passes;
}
