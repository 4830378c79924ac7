/* Animated tiles. A timeline is a clip and the reading of the fx clock at which it started, so ticking it is no work.
 * This is all that tiles/ takes from anim/. A map is a slot here, which the caller has checked. */
#ifndef TAKT_TILES_ANIMATION_H
#define TAKT_TILES_ANIMATION_H

#include "tiles/maps.h"

/* The null clip ends the animation. On failure nothing has changed. */
takt_status tk_map_animate(tk_maps *maps, int32_t slot, int32_t tile, takt_clip clip);
/* The frame that a tile showed that many ticks ago, though not before its animation began. */
int32_t tk_map_frame(const tk_maps *maps, int32_t slot, int32_t tile, int32_t ticks_ago);

#endif
