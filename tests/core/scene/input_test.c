/* Buttons and their events. */
#include "core/scene/stage.h"

TestSuite(input, .init = stage_open_plain, .fini = stage_close);

Test(input, only_a_change_raises_an_event) {
    OK(takt_input_set(stage, "jump", false));
    OK(takt_input_set(stage, "jump", true));
    OK(takt_input_set(stage, "jump", true));
    cr_assert(stage_number("input.jump"));
    OK(takt_set(stage, "input.jump", takt_bool(false)));
    OK(takt_set(stage, "input.p2.left", takt_bool(true)));
    cr_assert_str_eq(stage_events(), "+jump -jump +p2.left");
}

Test(input, holding_releases_and_then_presses_by_name) {
    OK(takt_input_set(stage, "z", true));
    OK(takt_input_set(stage, "m", true));
    OK(takt_input_set(stage, "b", true));
    stage_step(1);
    OK(takt_input_hold(stage, (const char *[]){"y", "m", "a", "y"}, 4));
    cr_assert_str_eq(stage_events(), "-b -z +a +y");
    stage_step(1);
    OK(takt_input_hold(stage, NULL, 0));
    cr_assert_str_eq(stage_events(), "-a -m -y");
}

Test(input, a_bad_name_changes_nothing) {
    OK(takt_input_set(stage, "left", true));
    cr_assert_eq(takt_input_hold(stage, (const char *[]){"up", ""}, 2), TAKT_ERR_NAME);
    cr_assert_eq(takt_input_hold(stage, (const char *[]){"up", NULL}, 2), TAKT_ERR_ARGUMENT);
    cr_assert_eq(takt_input_set(stage, "$up", true), TAKT_ERR_NAME);
    cr_assert_str_eq(stage_events(), "+left");
}

Test(input, random_changes_agree_with_a_mask_of_bits) {
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    takt_random random = {7};
    uint32_t held = 0;
    for (int round = 0; round < 500; round++) {
        uint32_t wanted = takt_random_below(&random, 32), one = takt_random_below(&random, 5);
        const char *list[COUNT(names)];
        int32_t count = 0;
        for (int i = COUNT(names) - 1; i >= 0; i--)
            if (wanted >> i & 1) list[count++] = names[i];
        stage_step(1);
        OK(takt_input_hold(stage, list, count));
        takt_events events = takt_world_tick_events(stage);
        for (size_t i = 0; i < events.count; i++) held ^= 1U << (*takt_name_text(stage, events.items[i].name) - 'a');
        cr_assert_eq(held, wanted);
        held ^= 1U << one;
        OK(takt_input_set(stage, names[one], held >> one & 1));
    }
}
