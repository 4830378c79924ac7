/* The one spelling of values, paths and events, in traces and in messages. Values read as they would in a scenario.
 * Equal values give equal text, and no text spans lines. Goldens depend on every byte of it. */
#ifndef TAKT_HARNESS_FORMAT_H
#define TAKT_HARNESS_FORMAT_H

#include "base/text.h"
#include <takt/takt.h>

/* Such as 1.5, true, null, hero, "two words", [2, 1] or {response: trigger, layer: 2}. */
void th_put_value(th_text *text, const takt_world *world, takt_value value);
/* What a stored field holds while it adds nothing to a hash. */
void th_put_default(th_text *text, takt_field field);
/* Such as actors.hero.x, or "actors.old man.x". */
void th_put_path(th_text *text, const takt_world *world, takt_path path);
/* Such as: tile_enter actor=hero map=ground cell=[2, 1] tile=1 response=solid side=right. Null fields are left out.
 * This reads the world, so it ends the life of any list read before. */
void th_put_event(th_text *text, takt_world *world, const takt_event *event);

/* The same as new strings, which are released with th_free(). */
char *th_value_text(const takt_world *world, takt_value value);
char *th_path_text(const takt_world *world, takt_path path);
char *th_event_text(takt_world *world, const takt_event *event);

/* Turns the text of a value into JSON. */
void th_put_json(th_text *text, const char *value);

#endif
