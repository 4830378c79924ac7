#include "core/scene/stage.h"
#include <stdio.h>
#include <string.h>

takt_world *stage;

void stage_open(const takt_host *host) {
    takt_world_def def = takt_default_world();
    if (host) def.host = *host;
    stage_close();
    OK(takt_world_create(&def, &stage));
}

void stage_open_plain(void) { stage_open(NULL); }

void stage_close(void) {
    takt_world_destroy(stage);
    stage = NULL;
}

void stage_step(int ticks) {
    for (int i = 0; i < ticks; i++) OK(takt_world_step(stage));
}

static takt_value value_of(const char *path) {
    takt_value value;
    cr_assert_eq(takt_get(stage, path, &value), TAKT_OK, "%s", path);
    return value;
}

int64_t stage_number(const char *path) { return value_of(path).number; }

const char *stage_text(const char *path) { return takt_name_text(stage, value_of(path).id); }

void stage_set(const char *path, int64_t thousandths) { OK(takt_set(stage, path, takt_number(thousandths))); }

takt_actor stage_body(const char *name, int32_t x, int32_t y) {
    takt_actor actor = takt_actor_create(stage, name, takt_vec_units(x, y));
    takt_body_def body = takt_default_body();
    body.size = takt_vec_units(8, 8);
    OK(takt_body_attach(stage, actor, &body));
    return actor;
}

static void spell(const takt_event *event, char *text, size_t room) {
    const char *name = takt_name_text(stage, event->name);
    switch (event->kind) {
    case TAKT_EVENT_PRESS: snprintf(text, room, " +%s", name); break;
    case TAKT_EVENT_RELEASE: snprintf(text, room, " -%s", name); break;
    case TAKT_EVENT_EMIT: snprintf(text, room, " !%s", name); break;
    case TAKT_EVENT_CUTSCENE_STEP: snprintf(text, room, " %s:%d", name, event->step); break;
    case TAKT_EVENT_CUTSCENE_COMPLETE: snprintf(text, room, " %s:%s", name, event->detail ? "skipped" : "done"); break;
    default: break;
    }
}

const char *stage_events(void) {
    static char text[1024];
    takt_events events = takt_world_tick_events(stage);
    memset(text, 0, sizeof text);
    for (size_t i = 0; i < events.count; i++) spell(&events.items[i], text + strlen(text), sizeof text - strlen(text));
    return text + 1;
}
