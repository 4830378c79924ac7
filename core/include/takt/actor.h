/* Actors: named things with a position, which may have a body, a control, clips and a motion.
 * Fields without a call of their own are reached with takt_read() and takt_write(). */
#ifndef TAKT_ACTOR_H
#define TAKT_ACTOR_H

#include "number.h"
#include "status.h"

TAKT_BEGIN_DECLS

/* A null name gives one of the form actor_7. The name of an actor that has ended is free again. */
takt_actor takt_actor_create(takt_world *world, const char *name, takt_vec position);
/* Its contacts get their exits in the next pass. Destroying an actor that has ended does nothing. */
takt_status takt_actor_destroy(takt_world *world, takt_actor actor);
bool takt_actor_alive(const takt_world *world, takt_actor actor);
/* The living actor of that name, or the null id. */
takt_actor takt_actor_find(const takt_world *world, const char *name);
/* The living actor in the next higher slot, or the null id. Start with the null id. */
takt_actor takt_actor_next(const takt_world *world, takt_actor after);
/* Writes the name as snprintf would, and returns its whole length: 0 if the actor is long gone. */
size_t takt_actor_name(const takt_world *world, takt_actor actor, char *buffer, size_t size);

takt_status takt_actor_position(const takt_world *world, takt_actor actor, takt_vec *position);
takt_status takt_actor_set_position(takt_world *world, takt_actor actor, takt_vec position);

TAKT_END_DECLS

#endif
