/* Buttons and their events. */
#include "core/scene/stage.h"

TestSuite(input, .init = open_world, .fini = close_world);

Test(input, only_a_change_raises_an_event) {
    ASSERT_OK(takt_input_set(the_world, "jump", false));
    ASSERT_OK(takt_input_set(the_world, "jump", true));
    ASSERT_OK(takt_input_set(the_world, "jump", true));
    cr_assert(amount_at("input.jump"));
    ASSERT_OK(takt_set(the_world, "input.jump", takt_bool(false)));
    ASSERT_OK(takt_set(the_world, "input.p2.left", takt_bool(true)));
    cr_assert_str_eq(events_in_brief(), "+jump -jump +p2.left");
}

Test(input, holding_releases_and_then_presses_by_name) {
    ASSERT_OK(takt_input_set(the_world, "z", true));
    ASSERT_OK(takt_input_set(the_world, "m", true));
    ASSERT_OK(takt_input_set(the_world, "b", true));
    step_world(1);
    ASSERT_OK(takt_input_hold(the_world, (const char *[]){"y", "m", "a", "y"}, 4));
    cr_assert_str_eq(events_in_brief(), "-b -z +a +y");
    step_world(1);
    ASSERT_OK(takt_input_hold(the_world, NULL, 0));
    cr_assert_str_eq(events_in_brief(), "-a -m -y");
}

Test(input, a_bad_name_changes_nothing) {
    ASSERT_OK(takt_input_set(the_world, "left", true));
    cr_assert_eq(takt_input_hold(the_world, (const char *[]){"up", ""}, 2), TAKT_ERR_NAME);
    cr_assert_eq(takt_input_hold(the_world, (const char *[]){"up", NULL}, 2), TAKT_ERR_ARGUMENT);
    cr_assert_eq(takt_input_set(the_world, "$up", true), TAKT_ERR_NAME);
    cr_assert_str_eq(events_in_brief(), "+left");
}

Test(input, random_changes_agree_with_a_mask_of_bits) {
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    takt_random random = {7};
    uint32_t held = 0;
    for (int round = 0; round < 500; round++) {
        uint32_t wanted = takt_random_below(&random, 32), one = takt_random_below(&random, 5);
        const char *list[COUNT_OF(names)];
        int32_t count = 0;
        for (int i = (int)COUNT_OF(names) - 1; i >= 0; i--)
            if (wanted >> i & 1) list[count++] = names[i];
        step_world(1);
        ASSERT_OK(takt_input_hold(the_world, list, count));
        takt_events events = takt_world_tick_events(the_world);
        for (size_t i = 0; i < events.count; i++)
            held ^= 1U << (*takt_name_text(the_world, events.items[i].name) - 'a');
        cr_assert_eq(held, wanted);
        held ^= 1U << one;
        ASSERT_OK(takt_input_set(the_world, names[one], held >> one & 1));
    }
}
