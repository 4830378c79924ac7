/* What a host's on_event hears, and when. */
#include "core/collision/example.h"
#include "core/portable/sample.h"
#include <stdio.h>
#include <stdlib.h>

static char heard[256];

/* Notes each event with the count that the rules have reached, answers "ping" and refuses "bad". */
static takt_status hear(takt_world *world, const takt_event *event, void *user) {
    (void)user;
    takt_value count;
    const char *name = event->kind == TAKT_EVENT_EMIT ? takt_name_text(world, event->name)
                                                      : takt_event_kind_name((takt_event_kind)event->kind);
    ASSERT_OK(takt_get(world, "vars.n", &count));
    snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s:%d ", name, (int)(count.number / TAKT_ONE));
    if (strcmp(name, "ping") == 0) return takt_emit(world, "pong");
    return strcmp(name, "bad") == 0 ? TAKT_ERR_HOST : TAKT_OK;
}

static void open_listening(void) { open_world_with(&(takt_world_def){.host.on_event = hear}); }

TestSuite(host_events, .init = open_listening, .fini = close_world);

Test(host_events, come_oldest_first_and_each_after_its_rules) {
    DEFINE(RULE, WHEN_ANY(EMIT), 0, count_up("vars.n"));
    ASSERT_OK(takt_emit(the_world, "ping"));
    ASSERT_OK(takt_emit(the_world, "next"));
    cr_assert_str_eq(heard, "");
    ASSERT_OK(takt_world_settle(the_world));
    step_world(1);
    cr_assert_str_eq(heard, "ping:1 next:2 pong:3 ");
}

Test(host_events, a_failure_is_returned_and_the_rest_are_still_heard) {
    ASSERT_OK(takt_emit(the_world, "bad"));
    ASSERT_OK(takt_emit(the_world, "next"));
    ASSERT_STATUS(takt_world_step(the_world), TAKT_ERR_HOST);
    cr_assert_str_eq(heard, "bad:0 next:0 ");
    cr_assert_eq(takt_world_tick(the_world), 1);
    step_world(1);
}

Test(host_events, stays_are_heard_only_by_a_host_that_asks) {
    for (int asks = 0; asks < 2; asks++) {
        open_world_with(&(takt_world_def){.host = {.on_event = hear, .wants_stays = asks}});
        ASSERT_OK(takt_world_want_stays(the_world, !asks));
        draw_map("~\n");
        put_body("swimmer", 0, 0, box_of(TAKT_DYNAMIC, 8, 8));
        heard[0] = '\0';
        step_world(2);
        cr_assert_str_eq(heard, asks ? "tile_enter:0 tile_stay:0 " : "tile_enter:0 ");
    }
}

Test(host_events, a_saved_ticks_events_are_not_heard_again) {
    ASSERT_OK(takt_emit(the_world, "once"));
    takt_snapshot *snapshot = sealed_snapshot();
    saved_file file = export_world(the_world);
    step_world(1);
    ASSERT_OK(takt_world_restore(the_world, snapshot));
    step_world(1);
    close_world();
    ASSERT_OK(takt_world_import(&(takt_world_def){.host.on_event = hear}, file.bytes, file.size, &the_world));
    free(file.bytes);
    cr_assert_eq(takt_world_tick_events(the_world).count, 1);
    step_world(1);
    cr_assert_str_eq(heard, "once:0 ");
}
