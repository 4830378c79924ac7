/* The vector passes with sixteen lanes and with one, in plain code, so that any processor tests both widths. */
#ifndef TAKT_TESTS_COLLISION_WIDTHS_H
#define TAKT_TESTS_COLLISION_WIDTHS_H

#include <takt/world.h>

void use_sixteen_lanes(takt_world *world);
void use_one_lane(takt_world *world);

#endif
