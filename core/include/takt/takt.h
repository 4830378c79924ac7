/* takt: a deterministic 2D game core. This header includes every other.
 *
 * Conventions that hold for the whole API:
 * - A call that can fail returns a takt_status, or returns an id that is zero on failure and leaves the reason in
 *   takt_world_status(). A refused call changes nothing.
 * - Pointers passed in are read during the call and not kept, unless the header says otherwise.
 * - A null pointer, or an id that is stale or made up, is refused and never crashes.
 * - A callback cannot step, commit, hash, save, restore or destroy its world: those calls give TAKT_ERR_BUSY.
 * - Worlds share nothing. One world is used by one thread at a time. */
#ifndef TAKT_TAKT_H
#define TAKT_TAKT_H

#include "actor.h"
#include "animation.h"
#include "body.h"
#include "cutscene.h"
#include "event.h"
#include "field.h"
#include "host.h"
#include "map.h"
#include "number.h"
#include "query.h"
#include "scene.h"
#include "script.h"
#include "shape.h"
#include "snapshot.h"
#include "status.h"
#include "value.h"
#include "view.h"
#include "world.h"

#endif
