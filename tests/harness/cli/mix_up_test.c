/* One file given in place of another: each is called what it is, and none is overwritten. */
#include "harness/cli/call.h"

#define LEVEL "<map tilewidth='8' tileheight='8'/>"
#define SHEET "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}]}"
#define SCENARIO "{ticks: 1, import: a.tmx, sheets: {s: {file: s.json}}, always: {tick: {max: 0}}}"

static void start(void) {
    enter_scratch();
    put_file("a.tmx", LEVEL);
    put_file("s.json", SHEET);
    put_file("a.yaml", SCENARIO);
    expect_takt(1, "trace a.yaml -o a.trace");
    expect_takt(0, "save a.yaml -o saved");
    expect_takt(0, "view a.yaml -o a.html");
}

TestSuite(mix_up, .init = start, .fini = leave_scratch);

static void assert_named(const char *command, const char *file, const char *noun, const char *wanted) {
    const char *err = expect_takt(2, th_arena_format(&call_texts, "%s %s", command, file)).err;
    assert_has(err, th_arena_format(&call_texts, "%s: error: this is %s, where %s is needed; ", file, noun, wanted));
}

static void assert_others_named(const char *command, const char *wanted) {
    static const char *const files[][2] = {{"a.yaml", "a scenario"},
                                           {"a.trace", "a trace"},
                                           {"saved", "a snapshot"},
                                           {"a.html", "a web page"},
                                           {"a.tmx", "a level or a sheet"}};
    for (size_t i = 0; i < TH_COUNT(files); i++)
        if (strcmp(files[i][1], wanted) != 0) assert_named(command, files[i][0], files[i][1], wanted);
}

Test(mix_up, every_command_names_a_file_of_the_wrong_kind) {
    static const char *const commands[] = {"run --no-golden", "run --update b.yaml", "trace",       "bench",
                                           "verify",          "save -o out",         "view -o out", "explore -o out"};
    put_file("b.yaml", "ticks: 1");
    for (size_t i = 0; i < TH_COUNT(commands); i++) assert_others_named(commands[i], "a scenario");
    assert_others_named("diff a.trace", "a trace");
    assert_others_named("view a.yaml -o out --against", "a trace");
    assert_named("show", "saved", "a snapshot", "a scenario");
    assert_named("show", "a.html", "a web page", "a scenario");
    cr_assert_not(file_exists("out"));
}

Test(mix_up, so_does_a_game_that_loads_one) {
    takt_world *world;
    takt_message message;
    cr_assert_eq(takt_load("a.tmx", NULL, TAKT_LIVE_INPUTS, &world, &message), TAKT_ERR_SCENARIO);
    assert_has(message.text, "a.tmx: error: this is a level or a sheet, where a scenario is needed");
}

Test(mix_up, a_name_alone_hides_no_other_fault) {
    put_file("b.json", "{\"tikcs\": 1}");
    assert_has(expect_takt(2, "trace b.json").err, "did you mean 'ticks'?");
    assert_has(expect_takt(2, "trace gone.trace").err, "No such file");
    put_file("b.trace", "ticks: 1");
    expect_takt(0, "trace b.trace");
}

Test(mix_up, no_output_replaces_an_input) {
    static const char *const commands[] = {"trace", "save", "view", "explore"};
    static const char *const files[][2] = {{"./a.yaml", SCENARIO}, {"a.tmx", LEVEL}, {"s.json", SHEET}};
    for (size_t i = 0; i < TH_COUNT(commands); i++) {
        for (size_t j = 0; j < TH_COUNT(files); j++) {
            const char *line = th_arena_format(&call_texts, "%s a.yaml -o %s", commands[i], files[j][0]);
            assert_has(expect_takt(2, line).err, "this file is an input");
            cr_assert_str_eq(file_text(files[j][0]), files[j][1], "%s", line);
        }
    }
    assert_has(expect_takt(2, "view a.yaml --against a.trace -o a.trace").err, "this file is an input");
    assert_has(expect_takt(2, "run --junit a.trace .").err, "--junit needs a file for its XML");
    expect_takt(0, "show a.trace");
    assert_has(expect_takt(2, "run --junit a.yaml .").err, "--junit needs a file for its XML");
    cr_assert_str_eq(file_text("a.yaml"), SCENARIO);
}
