#include "script/event_fields.h"
#include <string.h>

#define HAS(field) (1 << TAKT_EVENT_FIELD_##field)

enum {
    OF_TILE = HAS(ACTOR) | HAS(MAP) | HAS(CELL) | HAS(TILE) | HAS(RESPONSE) | HAS(SIDE),
    OF_CONTACT = HAS(ACTOR) | HAS(OTHER) | HAS(RESPONSE),
    OF_CLIP = HAS(ACTOR) | HAS(CLIP) | HAS(STEP)
};

static const struct {
    const char *name;
    int fields;
} kinds[TAKT_EVENT_KIND_LIMIT] = {
    [TAKT_EVENT_TILE_ENTER] = {"tile_enter", OF_TILE},
    [TAKT_EVENT_TILE_STAY] = {"tile_stay", OF_TILE},
    [TAKT_EVENT_TILE_EXIT] = {"tile_exit", OF_TILE},
    [TAKT_EVENT_CONTACT_ENTER] = {"contact_enter", OF_CONTACT},
    [TAKT_EVENT_CONTACT_STAY] = {"contact_stay", OF_CONTACT},
    [TAKT_EVENT_CONTACT_EXIT] = {"contact_exit", OF_CONTACT},
    [TAKT_EVENT_CLIP_FRAME] = {"clip_frame", OF_CLIP},
    [TAKT_EVENT_CLIP_LOOP] = {"clip_loop", OF_CLIP},
    [TAKT_EVENT_CLIP_FINISH] = {"clip_finish", OF_CLIP},
    [TAKT_EVENT_CUTSCENE_STEP] = {"cutscene_step", HAS(CUTSCENE) | HAS(INDEX) | HAS(STEP_KIND) | HAS(LABEL)},
    [TAKT_EVENT_CUTSCENE_COMPLETE] = {"cutscene_complete", HAS(CUTSCENE) | HAS(SKIPPED)},
    [TAKT_EVENT_PRESS] = {"press", HAS(BUTTON)},
    [TAKT_EVENT_RELEASE] = {"release", HAS(BUTTON)},
    [TAKT_EVENT_SCENE_ENTER] = {"scene_enter", HAS(SCENE)},
    [TAKT_EVENT_WORLD_EDGE] = {"world_edge", HAS(ACTOR)},
    [TAKT_EVENT_EMIT] = {"emit", HAS(NAME)},
    [TAKT_EVENT_TICK] = {"tick", HAS(ACTOR)},
};

const char *takt_event_kind_name(takt_event_kind kind) {
    return (unsigned)kind < TAKT_EVENT_KIND_LIMIT ? kinds[kind].name : NULL;
}

const char *takt_event_field_name(takt_event_field field) {
    static const char *const names[TAKT_EVENT_FIELD_COUNT] = {
        "actor",    "other", "map",  "cell",  "tile",    "response", "side",  "clip", "step",
        "cutscene", "index", "kind", "label", "skipped", "button",   "scene", "name"};
    return (unsigned)field < TAKT_EVENT_FIELD_COUNT ? names[field] : NULL;
}

bool takt_event_has_field(takt_event_kind kind, takt_event_field field) {
    return (unsigned)kind < TAKT_EVENT_KIND_LIMIT && (unsigned)field < TAKT_EVENT_FIELD_COUNT &&
           kinds[kind].fields >> field & 1;
}

const char *const *takt_event_field_words(takt_event_field field) {
    static const char *const responses[] = {"solid", "trigger", NULL};
    static const char *const sides[] = {"left", "right", "top", "bottom", NULL};
    static const char *const steps[] = {"call", "burst", "camera_move", "move", "set_flag", "wait", "until", NULL};
    if (field == TAKT_EVENT_FIELD_RESPONSE) return responses;
    if (field == TAKT_EVENT_FIELD_SIDE) return sides;
    return field == TAKT_EVENT_FIELD_STEP_KIND ? steps : NULL;
}

bool tk_intern_event_words(tk_atoms *atoms) {
    for (int field = 0; field < TAKT_EVENT_FIELD_COUNT; field++)
        for (const char *const *word = takt_event_field_words((takt_event_field)field); word && *word; word++)
            if (!tk_intern_text(atoms, *word, strlen(*word))) return false;
    return true;
}

static takt_value word_value(const tk_atoms *atoms, takt_event_field field, int index) {
    for (const char *const *word = takt_event_field_words(field); *word; word++)
        if (index-- == 0) return tk_word_value(atoms, *word);
    return takt_null();
}

static takt_value actor_value(takt_actor actor) {
    return actor.serial ? (takt_value){.type = TAKT_ACTOR, .actor = actor} : takt_null();
}

takt_value tk_event_value(const tk_atoms *atoms, const takt_event *event, takt_event_field field, takt_value *pair) {
    if (!takt_event_has_field((takt_event_kind)event->kind, field)) return takt_null();
    switch (field) {
    case TAKT_EVENT_FIELD_ACTOR: return actor_value(event->actor);
    case TAKT_EVENT_FIELD_OTHER: return actor_value(event->other);
    case TAKT_EVENT_FIELD_MAP: return (takt_value){.type = TAKT_MAP, .map = event->map};
    case TAKT_EVENT_FIELD_CELL:
        pair[0] = takt_integer(event->cell.x);
        pair[1] = takt_integer(event->cell.y);
        return takt_list(pair, 2);
    case TAKT_EVENT_FIELD_TILE: return event->tile == TAKT_NO_TILE ? takt_null() : takt_integer(event->tile);
    case TAKT_EVENT_FIELD_RESPONSE: return word_value(atoms, field, event->response - 1);
    case TAKT_EVENT_FIELD_SIDE: return word_value(atoms, field, event->side - 1);
    case TAKT_EVENT_FIELD_STEP_KIND: return word_value(atoms, field, event->detail);
    case TAKT_EVENT_FIELD_STEP:
    case TAKT_EVENT_FIELD_INDEX: return takt_integer(event->step);
    case TAKT_EVENT_FIELD_LABEL: return takt_id_value(TAKT_TEXT, event->label);
    case TAKT_EVENT_FIELD_SKIPPED: return takt_bool(event->detail != 0);
    default: return takt_id_value(TAKT_TEXT, event->name);
    }
}
