/* Help, bad usage, and output that cannot be written. */
#include "harness/cli/call.h"
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

TestSuite(usage, .init = enter_scratch, .fini = leave_scratch);

Test(usage, help_and_version) {
    cr_assert_str_eq(expect_takt(0, "--version").out, "takt " TAKT_VERSION "\n");
    assert_has(expect_takt(0, "--help").out, "  diff ");
    assert_has(expect_takt(0, "run --help").out, "--shard I/N");
    assert_has(expect_takt(0, "help trace").out, "-o, --output FILE");
    assert_has(expect_takt(2, "").err, "usage: takt COMMAND");
}

Test(usage, mistakes_are_named) {
    static const char *const cases[][2] = {{"rnu", "did you mean 'run'?"},
                                           {"run --updaet", "did you mean '--update'?"},
                                           {"run -x", "no option '-x'"},
                                           {"trace a.yaml --update", "'takt trace' has no option '--update'"},
                                           {"run --jobs", "--jobs needs a value"},
                                           {"run --update=1", "--update takes no value"},
                                           {"run --golden=", "the value of --golden is empty"},
                                           {"run a.yaml --jobs 0", "from 1 to 1024, not '0'"},
                                           {"run a.yaml --shard 0/2", "--shard must be I/N"},
                                           {"run a.yaml --shard 3/2", "--shard must be I/N"},
                                           {"run a.yaml --shard 2", "--shard must be I/N"},
                                           {"run --update --no-golden", "cannot be used with"},
                                           {"run --tile-search rectangels", "did you mean 'rectangles'?"},
                                           {"diff a", "too few arguments"},
                                           {"trace a b", "too many arguments"},
                                           {"show a.yaml --tick -1", "--tick must be a whole number"},
                                           {"run", "scenarios: error: no scenario found"},
                                           {"run empty", "no scenario found"},
                                           {"diff empty a.yaml", "empty is a folder and a.yaml is not"},
                                           {"diff empty empty", "neither folder"},
                                           {"diff a.yaml a.yaml", "this is a scenario"}};
    put_file("a.yaml", "ticks: 1");
    put_file("empty/_part.yaml", "ticks: 1");
    for (size_t i = 0; i < TH_COUNT(cases); i++) {
        command_result result = expect_takt(2, cases[i][0]);
        assert_has(result.err, cases[i][1]);
        cr_assert_str_empty(result.out);
    }
}

Test(usage, the_environment_caps_the_code_path) {
    put_file("a.yaml", WALK_SCENARIO);
    setenv("TAKT_SIMD", "scalar", 1);
    assert_has(expect_takt(0, "bench a.yaml").out, "50 ticks, 1 bodies, code path scalar");
    setenv("TAKT_SIMD", "avx3", 1);
    assert_has(expect_takt(2, "bench a.yaml").err, "TAKT_SIMD must be reference, scalar, avx2 or avx512, not 'avx3'");
}

Test(usage, bench_ends_on_the_hash_of_the_trace) {
    put_file("a.yaml", WALK_SCENARIO);
    json_t *figures = json_loads(expect_takt(0, "bench a.yaml --json").out, 0, NULL);
    cr_assert_eq(json_integer_value(json_object_get(figures, "bodies")), 1);
    cr_assert_gt(json_integer_value(json_object_get(figures, "memory_bytes")), 0);
    cr_assert_eq(json_object_size(json_object_get(figures, "phases")), TAKT_PHASE_COUNT + 2);
    char line[64];
    snprintf(line, sizeof line, "tick 50 %s\n", json_string_value(json_object_get(figures, "last_hash")));
    assert_has(expect_takt(0, "trace a.yaml").out, line);
    json_decref(figures);
}

Test(usage, a_closed_pipe_is_never_a_success) {
    static const char *const lines[] = {"--help", "trace a.yaml", "show a.yaml", "bench a.yaml",
                                        "run a.yaml --no-golden"};
    put_file("a.yaml", WALK_SCENARIO);
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    close(ends[0]);
    for (size_t i = 0; i < TH_COUNT(lines); i++) {
        command_result result = call_takt(lines[i], NULL, ends[1]);
        cr_assert_eq(result.status, 2, "%s", lines[i]);
        assert_has(result.err, "cannot write standard output");
    }
    assert_has(expect_takt(2, "trace a.yaml -o a.yaml/b.trace").err, "cannot write a.yaml/b.trace");
    assert_has(expect_takt(2, "run a.yaml --no-golden --junit a.yaml/b.xml").err, "cannot write a.yaml/b.xml");
}

Test(usage, only_a_terminal_gets_colour) {
    put_file("a.yaml", "ticks: 1");
    command_result result = expect_takt(1, "run a.yaml");
    assert_lacks(result.out, "\033");
    cr_assert_str_empty(result.err);
}

Test(usage, an_event_that_must_not_occur_needs_no_emit) {
    put_file("a.yaml", "ticks: 1\nscript:\n  - { at: 0, do: { emit: landed } }\n"
                       "  - { at: [0, 1], expect_events: [{ event: emit, name: died, count: 0 }] }\n");
    expect_takt(0, "run --no-golden a.yaml");
    edit_file("a.yaml", "died", "lnaded");
    assert_has(expect_takt(2, "run --no-golden a.yaml").err, "did you mean 'landed'?");
    edit_file("a.yaml", "lnaded, count: 0", "died, count: 1");
    assert_has(expect_takt(2, "run --no-golden a.yaml").err, "nothing emits it");
}

static takt_status do_nothing(takt_world *world, takt_value argument, void *user) {
    (void)world, (void)argument, (void)user;
    return TAKT_OK;
}

Test(usage, the_schema_has_the_hosts_actions) {
    assert_lacks(expect_takt(0, "schema").out, "\"shake\"");
    takt_host host = {.actions = (takt_host_action[]){{"shake", do_nothing}, {0}}};
    assert_has(call_takt("schema", &host, -1).out, "\"shake\"");
}

static void assert_one_warning(const char *line) {
    const char *err = call_takt(line, NULL, -1).err, *first = strstr(err, "warning:");
    cr_assert(first && !strstr(first + 1, "warning:"), "takt %s:\n%s", line, err);
}

Test(usage, an_import_warns_once) {
    put_file("l/level.tmx", "<map orientation='hexagonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                            "<tileset firstgid='1' name='t' tilecount='1' tilewidth='8' tileheight='8'>"
                            "<tile id='0' class='solid'/></tileset>"
                            "<layer name='m' width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    put_file("l/a.yaml", "ticks: 2\nimport: level.tmx\nscenes: { again: { import: level.tmx } }\n"
                         "always: { tick: { max: 1 } }\n");
    put_file("l/b.yaml", "ticks: 2\n");
    assert_one_warning("run --update l");
    assert_one_warning("show l/a.yaml actors.nobody.x");
    assert_one_warning("verify l");
    assert_one_warning("explore l/a.yaml -o found.yaml");
}
