#include "core/scene/stage.h"
#include <stdio.h>
#include <string.h>

int64_t amount_at(const char *path) { return value_at(path).number; }

void set_amount(const char *path, int64_t thousandths) {
    ASSERT_OK(takt_set(the_world, path, takt_number(thousandths)));
}

takt_actor add_walker(const char *name, int32_t x, int32_t y) {
    takt_actor actor = takt_actor_create(the_world, name, takt_vec_units(x, y));
    takt_body_def body = takt_default_body();
    body.size = takt_vec_units(8, 8);
    ASSERT_OK(takt_body_attach(the_world, actor, &body));
    return actor;
}

static void spell(const takt_event *event, char *text, size_t room) {
    const char *name = takt_name_text(the_world, event->name);
    switch (event->kind) {
    case TAKT_EVENT_PRESS: snprintf(text, room, " +%s", name); break;
    case TAKT_EVENT_RELEASE: snprintf(text, room, " -%s", name); break;
    case TAKT_EVENT_EMIT: snprintf(text, room, " !%s", name); break;
    case TAKT_EVENT_CUTSCENE_STEP: snprintf(text, room, " %s:%d", name, event->step); break;
    case TAKT_EVENT_CUTSCENE_COMPLETE: snprintf(text, room, " %s:%s", name, event->detail ? "skipped" : "done"); break;
    default: break;
    }
}

const char *events_in_brief(void) {
    static char text[1024];
    takt_events events = takt_world_tick_events(the_world);
    memset(text, 0, sizeof text);
    for (size_t i = 0; i < events.count; i++) spell(&events.items[i], text + strlen(text), sizeof text - strlen(text));
    return text + 1;
}
