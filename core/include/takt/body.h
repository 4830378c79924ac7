/* Bodies: boxes or circles that move and collide. The box's top-left corner is the actor's position plus `offset`. */
#ifndef TAKT_BODY_H
#define TAKT_BODY_H

#include "shape.h"

TAKT_BEGIN_DECLS

/* The cells that one dynamic body may cover and pass over in a tick. Past that the step gives TAKT_ERR_REACH. */
#define TAKT_MAX_BODY_CELLS 1048576
/* The contacts between bodies in a tick, and likewise the pairs of dynamic bodies whose paths touch. Past that the step
 * gives TAKT_ERR_PILE. */
#define TAKT_MAX_BODY_PAIRS 16777216

typedef enum takt_body_kind { TAKT_BODY_NONE, TAKT_DYNAMIC, TAKT_KINEMATIC, TAKT_STATIC } takt_body_kind;
typedef enum takt_on_hit { TAKT_SLIDE, TAKT_KEEP, TAKT_BOUNCE } takt_on_hit;

typedef struct takt_body_def {
    takt_body_kind kind;
    takt_vec size, offset, velocity;
    takt_num radius;    /* above 0, the body is a circle and its size twice this */
    takt_shapes shapes; /* in place of the box, for a body that is not dynamic */
    takt_response response;
    uint32_t layer, mask;
    takt_on_hit on_hit_x, on_hit_y;
    takt_num mass, gravity_scale, max_fall, max_slope;
} takt_body_def;

/* A solid dynamic box of 16 by 16. */
takt_body_def takt_default_body(void);
/* Replaces any body that the actor has. */
takt_status takt_body_attach(takt_world *world, takt_actor actor, const takt_body_def *def);
takt_status takt_body_detach(takt_world *world, takt_actor actor);
takt_status takt_body_get(const takt_world *world, takt_actor actor, takt_body_def *def);

takt_status takt_body_velocity(const takt_world *world, takt_actor actor, takt_vec *velocity);
takt_status takt_body_set_velocity(takt_world *world, takt_actor actor, takt_vec velocity);

/* The contacts of the last pass, as the stay events that they would raise. Valid until the next query or step. */
takt_status takt_body_contacts(takt_world *world, takt_actor actor, takt_events *contacts);

TAKT_END_DECLS

#endif
