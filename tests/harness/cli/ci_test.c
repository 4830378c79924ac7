/* Workers, shards, and the reports that CI systems read. */
#include "harness/cli/call.h"
#include <expat.h>
#include <signal.h>
#include <stdlib.h>

TestSuite(ci, .init = enter_scratch, .fini = leave_scratch);

static void put_numbered(int count) {
    for (int i = 0; i < count; i++) {
        char path[32];
        snprintf(path, sizeof path, "scenarios/%d.yaml", i);
        put_file(path, "ticks: %d\nvars: { number: %d }", i == 0 ? 20000 : 2, i);
    }
}

Test(ci, output_has_one_order) {
    put_numbered(9);
    const char *alone = expect_takt(1, "run --jobs 1").out;
    cr_assert_str_eq(expect_takt(1, "run --jobs 4").out, alone);
    cr_assert_str_eq(expect_takt(1, "run -j 50").out, alone);
}

Test(ci, shards_take_every_nth) {
    put_numbered(5);
    cr_assert_str_eq(expect_takt(0, "run --no-golden --shard 2/3").out,
                     "ok    scenarios/1.yaml\nok    scenarios/4.yaml\n\n2 passed\n");
    assert_has(expect_takt(0, "run --no-golden --shard 6/6").out, "0 passed");
}

static takt_status crash_on_one(takt_world *world, void *user) {
    (void)user;
    takt_value number;
    if (takt_get(world, "vars.number", &number) == TAKT_OK && number.number == TAKT_ONE) raise(SIGKILL);
    return TAKT_OK;
}

Test(ci, a_crash_loses_only_its_scenario) {
    put_numbered(4);
    command_result result = call_takt("run --update --jobs 1", &(takt_host){.on_tick = crash_on_one}, -1);
    cr_assert_eq(result.status, 1);
    assert_has(result.out, "FAIL  scenarios/1.yaml\n      scenarios/1.yaml: error: the run crashed with signal 9");
    assert_has(result.out, "3 written, 1 failed");
    cr_assert(!file_exists("golden/1.trace") && file_exists("golden/3.trace"));
}

static takt_status count_up(takt_world *world, void *user) {
    return takt_set(world, "vars.count", takt_integer(++*(int *)user));
}

Test(ci, a_hosts_state_starts_afresh_for_each_scenario) {
    put_file("scenarios/a.yaml", "ticks: 3\nvars: { count: 0 }\nscript: [{ at: 3, expect: { vars.count: 13 } }]");
    put_file("scenarios/b.yaml", "include: a.yaml");
    int count = 10;
    takt_host host = {.on_tick = count_up, .state = &count, .state_size = sizeof count, .user = &count};
    command_result result = call_takt("run --no-golden --jobs 1", &host, -1);
    cr_assert_eq(result.status, 0, "%s%s", result.out, result.err);
}

#define ODD "<b>&\"50%,\x01\xFF"

/* One scenario that passes, one that differs and has an awkward name, and one that does not load. */
static void put_mixed(void) {
    put_file("scenarios/good.yaml", "ticks: 1");
    put_file("scenarios/" ODD ".yaml", "ticks: 2\nscript: [{ at: 1, do: [{ set: { vars.v: '<i>' } }] }]");
    expect_takt(0, "run --update");
    edit_file("scenarios/" ODD ".yaml", "<i>", "]]><script>");
    put_file("scenarios/unreadable.yaml", "ticks: 1\ntrcae: none");
}

Test(ci, junit_is_well_formed_whatever_the_names) {
    put_mixed();
    expect_takt(2, "run --junit out/junit.xml");
    const char *xml = file_text("out/junit.xml");
    XML_Parser parser = XML_ParserCreate(NULL);
    cr_assert_eq(XML_Parse(parser, xml, (int)strlen(xml), 1), XML_STATUS_OK, "%s", xml);
    XML_ParserFree(parser);
    assert_has(xml, "<testsuite name=\"takt\" tests=\"3\" failures=\"1\" errors=\"1\"");
    assert_has(xml, "<failure message=\"tick 1: vars.v: golden &quot;&lt;i&gt;&quot;, now ");
}

Test(ci, the_report_has_each_failures_trace) {
    put_mixed();
    expect_takt(2, "run --report out");
    const char *page = file_text("out/index.html");
    assert_has(page, "1 passed, 1 failed, 1 with errors");
    assert_has(page, "href=\"actual/scenarios/%3Cb%3E%26%2250%25%2C%01%FF.trace\"");
    assert_lacks(page, "<script>");
    cr_assert_str_eq(file_text("out/actual/scenarios/" ODD ".trace"),
                     expect_takt(0, "trace scenarios/" ODD ".yaml").out);
    cr_assert_not(file_exists("out/actual/scenarios/good.trace"));
}

Test(ci, the_report_has_the_trace_of_a_failure_that_matches_its_golden) {
    put_file("a.yaml", WALK_SCENARIO);
    expect_takt(0, "run a.yaml --update");
    put_file("a.yaml", WALK_SCENARIO "always: { actors.hero.x: 0 }");
    expect_takt(1, "run a.yaml --report out");
    expect_takt(0, "diff golden/a.trace out/actual/a.trace");
    expect_takt(1, "run a.yaml --no-golden --report bare");
    expect_takt(0, "diff golden/a.trace bare/actual/a.trace");
}

/* GitHub obeys a line that starts with "::", however far it is indented. */
Test(ci, no_name_begins_a_line_of_the_log) {
    static const char file[] = "scenarios/a\n::warning::b.yaml";
    static const char scenario[] =
        "{ticks: 1, inputs: {0: [up]}, actors: {\"c\\n::warning::d\": {}},"
        " script: [{at: 0, do: [{set: {vars.n: %d}}]}], always: {\"actors.c\\n::warning::d.x\": %d}}";
    unsetenv("GITHUB_ACTIONS");
    put_file(file, scenario, 1, 0);
    assert_lacks(expect_takt(0, "run --update").out, " ::warning");
    put_file(file, scenario, 2, 5);
    const char *out = expect_takt(1, "run").out;
    assert_has(out, "latest script entry");
    assert_has(out, "must always");
    assert_lacks(out, "  ::warning");
}

Test(ci, annotations_appear_only_under_github_actions) {
    put_mixed();
    unsetenv("GITHUB_ACTIONS");
    assert_lacks(expect_takt(2, "run").out, "::error");
    setenv("GITHUB_ACTIONS", "true", 1);
    const char *out = expect_takt(2, "run").out;
    assert_has(out, "\n::error file=scenarios/unreadable.yaml,line=2,col=1,title=scenarios/unreadable.yaml::");
    assert_has(out, "\n::error file=scenarios/<b>&\"50%25%2C");
    assert_has(out, "now \"]]><script>\"%0Athe scenario was edited");
}
