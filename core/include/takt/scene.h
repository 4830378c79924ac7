/* Input, controls, the camera and scenes. */
#ifndef TAKT_SCENE_H
#define TAKT_SCENE_H

#include "number.h"
#include "status.h"

TAKT_BEGIN_DECLS

/* Raises press or release if the button changes. */
takt_status takt_input_set(takt_world *world, const char *button, bool held);
/* Makes these the only buttons held. It raises the releases and then the presses, each in order of name. */
takt_status takt_input_hold(takt_world *world, const char *const *buttons, int32_t count);

typedef enum takt_control_kind { TAKT_CONTROL_NONE, TAKT_TOP_DOWN, TAKT_PLATFORMER } takt_control_kind;

typedef struct takt_control_def {
    takt_control_kind kind;
    takt_num speed, jump;
    takt_num coyote, buffer; /* seconds */
    const char *input;       /* "p2" reads the buttons p2.left and so on */
} takt_control_def;

/* Replaces any control that the actor has. A def of zeros takes it away. */
takt_status takt_control_attach(takt_world *world, takt_actor actor, const takt_control_def *def);

typedef struct takt_camera_def {
    takt_vec position; /* the centre of the view */
    takt_vec size;
    takt_num zoom, lag;
    const char *follow; /* an actor's name */
    takt_rect bounds;   /* unbounded along an axis on which its size is 0 */
} takt_camera_def;

takt_camera_def takt_default_camera(void);
takt_status takt_camera_set(takt_world *world, const takt_camera_def *def);
/* The part of the world that the camera shows. */
takt_status takt_camera_view(const takt_world *world, takt_rect *view);

/* Ends all maps, actors and effects, and loads the scene afresh. script.h defines scenes. */
takt_status takt_scene_enter(takt_world *world, const char *name);
/* Loads the first scene. What stands then is the state as loaded, so the events raised so far are dropped. */
takt_status takt_scene_start(takt_world *world, const char *name);

TAKT_END_DECLS

#endif
