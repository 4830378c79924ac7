/* Traces as version control and editors leave them, and traces that are broken. */
#include "harness/cli/call.h"
#include "trace/writer.h"

TestSuite(damage, .init = enter_scratch, .fini = leave_scratch);

static char *record(const char *scenario) {
    put_file("a.yaml", "%s", scenario);
    expect_takt(0, "run a.yaml --update");
    expect_takt(0, "trace a.yaml -o good.trace");
    return file_text("good.trace");
}

Test(damage, crlf_and_a_byte_order_mark_change_nothing) {
    const char *good = record("ticks: 3000\nactors: { a: { body: { velocity: [7, 11] } } }");
    FILE *file = fopen("golden/a.trace", "wb");
    fputs("\xEF\xBB\xBF", file);
    for (; *good; good++) fprintf(file, *good == '\n' ? "\r%c" : "%c", *good);
    fputs("\r\n", file);
    fclose(file);
    expect_takt(0, "diff good.trace golden/a.trace");
    assert_has(expect_takt(0, "run a.yaml --update").out, "1 passed\n");
    cr_assert_str_eq(expect_takt(0, "show golden/a.trace actors.a.x").out, "actors.a.x = 350\n");
}

#define SHORT "ticks: 2\nactors: { a: { body: { velocity: [60, 0] } } }\nscript: [{ at: 1, do: [{ emit: e }] }]\n"

Test(damage, a_trace_cut_anywhere_is_an_error) {
    const char *good = record(SHORT);
    for (int length = 0; length < (int)strlen(good) - 1; length++) {
        remove("golden/a.trace");
        put_file("golden/a.trace", "%.*s", length, good);
        expect_takt(2, "diff golden/a.trace golden/a.trace");
        if (length % 16 == 0 || good[length - 1] == '\n') expect_takt(2, "run a.yaml");
    }
    assert_has(expect_takt(2, "show golden/a.trace --tick 0").err, "cut off");
}

Test(damage, any_changed_byte_after_the_digest_is_an_error) {
    static const char *const scenarios[] = {SHORT, SHORT "trace: hashes"};
    for (int i = 0; i < 2; i++) {
        char *text = record(scenarios[i]);
        for (char *at = strstr(text, "\nrecords"); *at; at++) {
            *at ^= 1;
            remove("bad.trace");
            write_file("bad.trace", text);
            *at ^= 1;
            expect_takt(2, "diff good.trace bad.trace");
        }
    }
}

Test(damage, a_blank_at_the_end_of_a_line_is_named) {
    const char *good = record(SHORT);
    int line = 1;
    for (const char *end = strchr(good, '\n'); end[1]; end = strchr(end + 1, '\n'), line++) {
        put_file("golden/a.trace", "%.*s%c%s", (int)(end - good), good, line % 2 ? ' ' : '\t', end);
        const char *err = expect_takt(2, "run a.yaml").err;
        assert_has(err, th_arena_format(&call_texts, "a.trace:%d:1: ", line));
        assert_has(err, "ends in a space or a tab");
    }
}

Test(damage, an_edit_by_hand_is_pointed_out) {
    record(WALK_SCENARIO);
    edit_file("golden/a.trace", "hero.x = 25\n", "hero.x = 24\n");
    const char *err = expect_takt(2, "run a.yaml").err;
    assert_has(err, "the trace is damaged or was edited");
    assert_has(err, "tick 25: actors.hero.x: golden 24, now 25");
}

Test(damage, the_digest_is_never_a_difference) {
    char *text = record(SHORT), *digest = strstr(text, "scenario ") + strlen("scenario ");
    *digest = *digest == '0' ? '1' : '0';
    write_file("golden/a.trace", text);
    expect_takt(0, "run a.yaml");
    expect_takt(0, "diff good.trace golden/a.trace");
}

Test(damage, two_traces_in_one_file_are_an_error) {
    const char *good = record(SHORT);
    put_file("golden/a.trace", "%s%s", good, good);
    assert_has(expect_takt(2, "run a.yaml").err, "text follows its end");
}

Test(damage, a_newer_version_is_refused_by_name) {
    record(SHORT);
    edit_file("golden/a.trace", "takt trace 1", "takt trace 2");
    assert_has(expect_takt(2, "run a.yaml").err, "golden/a.trace:1:1: error: the trace has format version 2");
    assert_has(expect_takt(2, "run a.yaml --update").err, "format version 2");
    assert_has(file_text("golden/a.trace"), "takt trace 2");
}

/* A trace of one tick, with a checksum that fits. */
static void forge(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    th_trace_writer writer = th_trace_write_header(file, (th_trace_header){0});
    th_trace_write_tick(&writer, &(th_trace_tick){.start = text, .end = strchr(text, '\0')});
    th_trace_write_end(&writer);
    fclose(file);
}

Test(damage, a_hash_that_no_line_accounts_for) {
    forge("a.trace", "tick 0 0000000000000001\n  vars.a = 1\n");
    forge("b.trace", "tick 0 0000000000000002\n  vars.a = 1\n");
    assert_has(expect_takt(2, "diff a.trace b.trace").err, "their hashes differ at tick 0, but none of their lines do");
}

Test(damage, a_malformed_line_is_named) {
    static const char *const lines[] = {"  vars.a 1", "  \"vars.a = 1", "  vars.a = ", "  actors.nobody.x = 1",
                                        " vars.a = 1"};
    for (size_t i = 0; i < TH_COUNT(lines); i++) {
        char text[100];
        snprintf(text, sizeof text, "tick 0 0000000000000001\n  vars.b = 1\n%s\n", lines[i]);
        forge("a.trace", text);
        assert_has(expect_takt(2, "show a.trace").err, "a.trace:6:1: error: the trace is damaged");
    }
}

/* Never record this again: it stands for the goldens that users have stored. */
Test(damage, version_1_keeps_opening) {
    write_file("old.trace", "takt trace 1\n"
                            "scenario cc0184ec7624ad8b\n"
                            "records full\n"
                            "tick 0 f00177e6e64a884a\n"
                            "  scene = main\n"
                            "  maps.ground.alive = true\n"
                            "  maps.ground.width = 6\n"
                            "  maps.ground.height = 1\n"
                            "  maps.ground.collision.1 = solid\n"
                            "  maps.ground.tile.0.0 = 1 .*3 1*2\n"
                            "  actors.hero.alive = true\n"
                            "  actors.hero.x = 47\n"
                            "  actors.hero.kind = dynamic\n"
                            "  actors.hero.vx = 120\n"
                            "tick 1 852c19d83109ff15\n"
                            "  actors.hero.x = 48\n"
                            "  actors.hero.vx = 0\n"
                            "  ! tile_enter actor=hero map=ground cell=[4, 0] tile=1 response=solid side=right\n"
                            "end 1 8fd36d397e1aea0a\n");
    cr_assert_str_eq(expect_takt(0, "show old.trace actors.hero.x maps.ground.tile.4.0").out,
                     "actors.hero.x = 48\nmaps.ground.tile.4.0 = 1\n");
}

Test(damage, other_lines_for_the_same_state_match) {
    forge("a.trace", "tick 0 0000000000000001\n  actors.a.alive = true\n");
    forge("b.trace", "tick 0 0000000000000001\n  actors.a.alive = true\n  actors.a.scale = 1\n");
    expect_takt(0, "diff a.trace b.trace");
}
