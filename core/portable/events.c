/* The tick's events: each is its kind, and then the fields that this kind has, in the order of their numbers. */
#include "portable/parts.h"

static void write_id(tk_writer *out, int32_t slot, int32_t serial) {
    tk_write_number(out, slot);
    tk_write_number(out, serial);
}

static void write_field(tk_writer *out, const takt_event *event, takt_event_field field) {
    switch (field) {
    case TAKT_EVENT_FIELD_ACTOR: write_id(out, event->actor.slot, event->actor.serial); break;
    case TAKT_EVENT_FIELD_OTHER:
    case TAKT_EVENT_FIELD_MAP: write_id(out, event->other.slot, event->other.serial); break;
    case TAKT_EVENT_FIELD_CELL: tk_write_words(out, (const int32_t[]){event->cell.x, event->cell.y}, 2); break;
    case TAKT_EVENT_FIELD_TILE:
    case TAKT_EVENT_FIELD_STEP:
    case TAKT_EVENT_FIELD_INDEX: tk_write_number(out, event->step); break;
    case TAKT_EVENT_FIELD_RESPONSE: tk_write_number(out, event->response); break;
    case TAKT_EVENT_FIELD_SIDE: tk_write_number(out, event->side); break;
    case TAKT_EVENT_FIELD_STEP_KIND:
    case TAKT_EVENT_FIELD_SKIPPED: tk_write_number(out, event->detail); break;
    case TAKT_EVENT_FIELD_LABEL: tk_write_number(out, event->label); break;
    default: tk_write_number(out, event->name);
    }
}

static takt_actor read_id(tk_reader *in, int32_t slots) {
    int32_t slot = tk_read_int(in, 0, slots - 1);
    return (takt_actor){slot, tk_read_int(in, 0, INT32_MAX)};
}

static void read_field(tk_reader *in, takt_event *event, takt_event_field field) {
    switch (field) {
    case TAKT_EVENT_FIELD_ACTOR: event->actor = read_id(in, TAKT_MAX_ACTORS); break;
    case TAKT_EVENT_FIELD_OTHER: event->other = read_id(in, TAKT_MAX_ACTORS); break;
    case TAKT_EVENT_FIELD_MAP: event->other = read_id(in, TAKT_MAX_MAPS); break;
    case TAKT_EVENT_FIELD_CELL:
        event->cell.x = tk_read_word(in);
        event->cell.y = tk_read_word(in);
        break;
    case TAKT_EVENT_FIELD_TILE: event->tile = tk_read_int(in, TAKT_NO_TILE, TAKT_MAX_TILE); break;
    case TAKT_EVENT_FIELD_STEP:
    case TAKT_EVENT_FIELD_INDEX: event->step = tk_read_int(in, 0, INT32_MAX); break;
    case TAKT_EVENT_FIELD_RESPONSE: event->response = (uint8_t)tk_read_int(in, TAKT_SOLID, TAKT_TRIGGER); break;
    case TAKT_EVENT_FIELD_SIDE: event->side = (uint8_t)tk_read_int(in, TAKT_SIDE_NONE, TAKT_SIDE_BOTTOM); break;
    case TAKT_EVENT_FIELD_STEP_KIND: event->detail = (uint8_t)tk_read_int(in, 0, TAKT_STEP_KIND_COUNT - 1); break;
    case TAKT_EVENT_FIELD_SKIPPED: event->detail = (uint8_t)tk_read_int(in, 0, 1); break;
    case TAKT_EVENT_FIELD_LABEL: event->label = tk_read_atom(in, TAKT_TEXT); break;
    default: event->name = tk_read_atom(in, TAKT_TEXT);
    }
}

void tk_write_events(tk_writer *out) {
    takt_events events = takt_world_tick_events(out->world);
    for (size_t i = 0; i < events.count; i++) {
        const takt_event *event = &events.items[i];
        tk_write_number(out, event->kind);
        for (takt_event_field field = 0; field < TAKT_EVENT_FIELD_COUNT; field++)
            if (takt_event_has_field((takt_event_kind)event->kind, field)) write_field(out, event, field);
    }
    tk_write_number(out, 0);
}

/* They replace those that reading has raised, and have been handed out already. */
void tk_read_events(tk_reader *in) {
    tk_state *state = &in->world->state;
    tk_events_drop(&state->events);
    for (takt_event_kind kind; (kind = (takt_event_kind)tk_read_int(in, 0, TAKT_EVENT_EMIT));) {
        takt_event event = {.kind = (uint8_t)kind};
        for (takt_event_field field = 0; field < TAKT_EVENT_FIELD_COUNT; field++)
            if (takt_event_has_field(kind, field)) read_field(in, &event, field);
        tk_raise(state, event);
    }
    state->events.seen = state->events.handled = state->events.all.count;
}
