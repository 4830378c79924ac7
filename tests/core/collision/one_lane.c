#include "widths.h"
#include "world/world.h"

#include "collision/passes_body.h"

void use_one_lane(takt_world *world) { world->collision.passes = &all_passes; }
