/* What happened in a tick, as an array of fixed-size records. No count of events is capped. */
#ifndef TAKT_EVENT_H
#define TAKT_EVENT_H

#include "value.h"

TAKT_BEGIN_DECLS

typedef enum takt_event_kind {
    TAKT_EVENT_TILE_ENTER = 1,    /* actor, map, cell, tile, response, side */
    TAKT_EVENT_TILE_STAY,         /* the same; raised only on request, never hashed */
    TAKT_EVENT_TILE_EXIT,         /* the contact's last fields */
    TAKT_EVENT_CONTACT_ENTER,     /* actor (the older), other, response */
    TAKT_EVENT_CONTACT_STAY,      /* raised only on request, never hashed */
    TAKT_EVENT_CONTACT_EXIT,      /* the contact's last fields */
    TAKT_EVENT_CLIP_FRAME,        /* actor, name (the clip), step */
    TAKT_EVENT_CLIP_LOOP,         /* the same */
    TAKT_EVENT_CLIP_FINISH,       /* the same */
    TAKT_EVENT_CUTSCENE_STEP,     /* name (the cutscene), step (its index), detail (a takt_step_kind), label */
    TAKT_EVENT_CUTSCENE_COMPLETE, /* name (the cutscene), detail (1 if skipped) */
    TAKT_EVENT_PRESS,             /* name (the button) */
    TAKT_EVENT_RELEASE,           /* name (the button) */
    TAKT_EVENT_SCENE_ENTER,       /* name (the scene) */
    TAKT_EVENT_WORLD_EDGE,        /* actor */
    TAKT_EVENT_EMIT,              /* name */
    TAKT_EVENT_TICK,              /* for rules only, never in the array */
    TAKT_EVENT_KIND_LIMIT
} takt_event_kind;

typedef enum takt_response { TAKT_RESPONSE_NONE, TAKT_SOLID, TAKT_TRIGGER, TAKT_ONE_WAY } takt_response;
typedef enum takt_side { TAKT_SIDE_NONE, TAKT_SIDE_LEFT, TAKT_SIDE_RIGHT, TAKT_SIDE_TOP, TAKT_SIDE_BOTTOM } takt_side;

#define TAKT_NO_TILE (-1)

/* Members that the kind does not use are zero. The names of `actor`, `other` and `map` can be asked for as long as
 * the event is valid, even if they have ended. */
typedef struct takt_event {
    uint8_t kind;     /* takt_event_kind */
    uint8_t response; /* TAKT_SOLID or TAKT_TRIGGER */
    uint8_t side;     /* takt_side: the body's side that touches */
    uint8_t detail;
    takt_actor actor;
    union {
        takt_map map;
        takt_actor other;
        takt_name name;
    };
    union {
        takt_cell cell;
        takt_name label;
    };
    union {
        int32_t tile; /* or TAKT_NO_TILE */
        int32_t step;
    };
} takt_event;

typedef struct takt_events {
    const takt_event *items; /* valid until the next step or restore, whatever else is called meanwhile */
    size_t count;
} takt_events;

/* The events of this tick so far, after those of the last tick that were raised too late to be read with it.
 * A host that calls this once a step sees every event once. */
takt_events takt_world_events(takt_world *world);
/* Exactly this tick's events so far. */
takt_events takt_world_tick_events(const takt_world *world);

/* An event's fields as scenarios and traces spell them. */
typedef enum takt_event_field {
    TAKT_EVENT_FIELD_ACTOR,
    TAKT_EVENT_FIELD_OTHER,
    TAKT_EVENT_FIELD_MAP,
    TAKT_EVENT_FIELD_CELL,
    TAKT_EVENT_FIELD_TILE,
    TAKT_EVENT_FIELD_RESPONSE,
    TAKT_EVENT_FIELD_SIDE,
    TAKT_EVENT_FIELD_CLIP,
    TAKT_EVENT_FIELD_STEP,
    TAKT_EVENT_FIELD_CUTSCENE,
    TAKT_EVENT_FIELD_INDEX,
    TAKT_EVENT_FIELD_STEP_KIND,
    TAKT_EVENT_FIELD_LABEL,
    TAKT_EVENT_FIELD_SKIPPED,
    TAKT_EVENT_FIELD_BUTTON,
    TAKT_EVENT_FIELD_SCENE,
    TAKT_EVENT_FIELD_NAME,
    TAKT_EVENT_FIELD_COUNT
} takt_event_field;

/* Static words such as "tile_enter" and "actor"; null for an unknown number. */
const char *takt_event_kind_name(takt_event_kind kind);
const char *takt_event_field_name(takt_event_field field);
bool takt_event_has_field(takt_event_kind kind, takt_event_field field);
/* The static words that a response, side or step kind field can hold, ending in a null pointer; else null. */
const char *const *takt_event_field_words(takt_event_field field);
/* Null if the event has no such field. A cell is a list, valid until the next read, write or step. */
takt_value takt_event_value(takt_world *world, const takt_event *event, takt_event_field field);

takt_status takt_emit(takt_world *world, const char *name);

TAKT_END_DECLS

#endif
