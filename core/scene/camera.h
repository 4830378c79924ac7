/* The camera: what it shows, and how it follows and keeps within its bounds. Its state is its fields. */
#ifndef TAKT_SCENE_CAMERA_H
#define TAKT_SCENE_CAMERA_H

#include "state/columns.h"

/* Edges that lie far outside the world are drawn in, so that the rectangle fits its type. */
takt_rect tk_camera_view(const tk_columns *columns);
/* One tick of following. With a null target it only keeps within its bounds. */
void tk_camera_follow(tk_columns *columns, const takt_vec *target);

#endif
