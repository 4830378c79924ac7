#include "widths.h"
#include "world/world.h"

#define LANES (TK_GNU ? 16 : 1)
#include "collision/passes_body.h"

void use_sixteen_lanes(takt_world *world) { world->collision.passes = &all_passes; }
