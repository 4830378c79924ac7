/* The files and statuses of `takt view`, and the players of a report. tests/browser has what the page shows. */
#include "harness/cli/call.h"
#include <unistd.h>

TestSuite(view_command, .init = enter_scratch, .fini = leave_scratch);

#define NOW "<script type=\"application/gzip\" class=\"now\">"
#define GHOST "<script type=\"application/gzip\" class=\"ghost\">"

static void record_then_slow_down(const char *more) {
    put_file("a.yaml", WALK_SCENARIO "%s", more);
    expect_takt(0, "run a.yaml --update");
    edit_file("a.yaml", "[60, 0]", "[30, 0]");
}

Test(view_command, needs_no_golden_and_writes_none) {
    put_file("a.yaml", WALK_SCENARIO);
    cr_assert_str_empty(expect_takt(0, "view a.yaml -o out/a.html").err);
    const char *page = file_text("out/a.html");
    assert_has(page, NOW);
    assert_lacks(page, GHOST);
    assert_lacks(page, " src=");
    assert_lacks(page, "http:");
    assert_lacks(page, "https:");
    cr_assert_not(file_exists("golden"));
    cr_assert_str_eq(expect_takt(0, "view a.yaml -o -").out, page);
}

Test(view_command, a_difference_and_a_failed_expectation_are_shown_and_do_not_fail_it) {
    record_then_slow_down("script: [{ at: 10, expect: { actors.hero.x: 10 } }]");
    const char *err = expect_takt(0, "view a.yaml -o a.html").err, *page = file_text("a.html");
    assert_has(err, "tick 0: actors.hero.vx: golden 60, now 30");
    assert_has(page, "tick 0: actors.hero.vx: golden 60, now 30");
    assert_has(page, "error: tick 10: ");
    assert_has(page, GHOST);
    assert_lacks(expect_takt(0, "view a.yaml --no-golden -o -").out, GHOST);
    assert_lacks(expect_takt(0, "view a.yaml --golden elsewhere -o -").out, GHOST);
}

Test(view_command, a_golden_of_hashes_names_the_subsystem) {
    record_then_slow_down("trace: hashes");
    assert_has(expect_takt(0, "view a.yaml -o -").out, "tick 0: hash of bodies");
}

Test(view_command, against_takes_a_pipe_and_names_fields_whatever_the_scenario_records) {
    put_file("a.yaml", WALK_SCENARIO "trace: none");
    const char *trace = expect_takt(0, "trace a.yaml").out;
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    cr_assert_eq(write(ends[1], trace, strlen(trace)), (ssize_t)strlen(trace));
    close(ends[1]);
    edit_file("a.yaml", "[60, 0]", "[30, 0]");
    char line[64];
    snprintf(line, sizeof line, "view a.yaml -o - --against /dev/fd/%d", ends[0]);
    assert_has(expect_takt(0, line).out, "tick 0: actors.hero.vx: other 60, now 30");
    close(ends[0]);
}

#define FAILS_AT(tick)                                                                                                 \
    WALK_SCENARIO "script: [{ at: " #tick ", do: [{ destroy: hero }, { set: { actors.hero.x: 1 } }] }]"

Test(view_command, a_failed_action_leaves_the_ticks_before_it) {
    put_file("a.yaml", FAILS_AT(7));
    expect_takt(1, "view a.yaml -o a.html");
    assert_has(file_text("a.html"), "error: tick 7: ");
    put_file("b.yaml", FAILS_AT(0));
    assert_has(expect_takt(1, "view b.yaml -o b.html").err, "error: tick 0: ");
    cr_assert_not(file_exists("b.html"));
}

Test(view_command, bad_input_changes_no_file) {
    static const char *const cases[][2] = {
        {"view a.yaml", "needs -o"},
        {"view nowhere.yaml -o a.html", "nowhere.yaml"},
        {"view golden/a.trace -o a.html", "--against"},
        {"view a.yaml -o a.html --against nowhere.trace", "cannot read the trace"},
        {"view a.yaml -o a.html --against a.yaml", "this is a scenario"},
        {"view a.yaml -o a.html --against golden/a.trace --golden G", "cannot be used with"},
        {"view a.yaml -o a.html", "damaged"},
        {"view a.yaml -o /dev/full --no-golden", "/dev/full"},
    };
    record_then_slow_down("");
    edit_file("golden/a.trace", "x = 20\n", "x = 21\n");
    put_file("a.html", "old");
    for (size_t i = 0; i < TH_COUNT(cases); i++) assert_has(expect_takt(2, cases[i][0]).err, cases[i][1]);
    cr_assert_str_eq(file_text("a.html"), "old");
}

Test(view_command, a_report_has_the_player_that_view_writes) {
    static const char *const modes[] = {"trace: full", "trace: hashes"};
    for (size_t i = 0; i < TH_COUNT(modes); i++) {
        record_then_slow_down(modes[i]);
        expect_takt(1, "run a.yaml --report out");
        assert_has(file_text("out/index.html"), "href=\"players/a.html\"");
        cr_assert_str_eq(file_text("out/players/a.html"), expect_takt(0, "view a.yaml -o -").out);
    }
}

Test(view_command, a_report_has_a_player_for_each_failure_that_has_a_tick) {
    record_then_slow_down("");
    edit_file("golden/a.trace", "end ", "and ");
    put_file("none.yaml", WALK_SCENARIO "trace: none\nalways: { actors.hero.x: 0 }");
    put_file("passes.yaml", WALK_SCENARIO "trace: none");
    put_file("late.yaml", FAILS_AT(1));
    put_file("early.yaml", FAILS_AT(0));
    expect_takt(2, "run . --report out");
    assert_lacks(file_text("out/players/a.html"), GHOST);
    assert_has(file_text("out/players/none.html"), NOW);
    assert_has(file_text("out/players/late.html"), NOW);
    cr_assert_not(file_exists("out/players/passes.html") || file_exists("out/players/early.html"));
}
