/* Controls turn buttons into velocities. An actor is a slot here, which the caller has checked. */
#ifndef TAKT_SCENE_CONTROL_H
#define TAKT_SCENE_CONTROL_H

#include "collision/collision.h"
#include <takt/scene.h>

enum { TK_LEFT, TK_RIGHT, TK_UP, TK_DOWN, TK_JUMP, TK_PAD_BUTTONS };

/* The buttons that a control with some `input` reads; all 0 until one does. */
typedef struct tk_pad {
    takt_name buttons[TK_PAD_BUTTONS];
} tk_pad;

/* Names never change, so neither does a pad, and a restore does not concern them. */
typedef struct tk_controls {
    tk_collision *collision;
    TK_ARRAY(tk_pad) pads; /* by the name in `input` */
} tk_controls;

/* Writes fields of an actor's control. On failure nothing has changed. */
takt_status tk_control_write(tk_controls *controls, int32_t slot, const tk_assignment *fields, size_t count);
/* For a state loaded from outside: finds the controlled actors and their pads. */
takt_status tk_controls_recover(tk_controls *controls);
/* While paused, they act as if no button were held. */
void tk_controls_tick(tk_controls *controls, bool paused);

#endif
