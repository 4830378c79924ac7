/* YAML as people save it, includes, limits and the digest. */
#include "base/text.h"
#include "harness/scenario/fixture.h"
#include <stdlib.h>
#include <sys/stat.h>

TestSuite(scenario_files, .init = enter_scratch, .fini = leave_scratch);

static uint64_t digest_of(const char *text) {
    th_scenario *scenario = load_scenario(text);
    uint64_t digest = th_scenario_describe(scenario)->digest;
    th_scenario_free(scenario);
    return digest;
}

Test(scenario_files, untidy_spellings_give_the_clean_result) {
    const char *untidy = "\xEF\xBB\xBF# a comment\r\n---\r\nflags:\r\n  дверь: True\r\nticks: \"1e1\"\r\n"
                         "actors:\r\n  a: { body: { size: [0x10, '16.0'], drop_through: yes } }\r\n---\r\n";
    const char *clean = "{ticks: 10, actors: {a: {body: {drop_through: true, size: 16}}}, flags: {дверь: true}}";
    cr_assert_eq(digest_of(untidy), digest_of(clean));
}

Test(scenario_files, the_digest_follows_meaning) {
    uint64_t digest = digest_of("{ticks: 1, actors: {a: {z: 1}, b: {}}}");
    cr_assert_neq(digest, digest_of("{ticks: 1, actors: {a: {z: 2}, b: {}}}"));
    cr_assert_neq(digest, digest_of("{ticks: 1, actors: {b: {}, a: {z: 1}}}"));
    write_file("_a.yaml", "actors: {a: {z: 1}}");
    cr_assert_eq(digest, digest_of("{ticks: 1, include: _a.yaml, actors: {b: }}"));
    write_file("keys.yaml", "0: [left]");
    digest = digest_of("{ticks: 1, inputs: keys.yaml}");
    write_file("keys.yaml", "1: [left]");
    cr_assert_neq(digest, digest_of("{ticks: 1, inputs: keys.yaml}"));
}

Test(scenario_files, common_slips_are_named) {
    assert_refused("ticks: 9\n"
                   "actors:\n"
                   "\thero: {}\n",
                   3, "tab", NULL);
    assert_refused("ticks: 9\n"
                   "vars: { a: 1,5 }\n",
                   2, "decimal comma", NULL);
    assert_refused("ticks: 9\n"
                   "vars:\n"
                   "  a: 1,5\n",
                   3, "decimal comma", NULL);
    assert_refused("ticks: 9\n"
                   "world: { gravity: [0, 9,81] }\n",
                   2, "decimal with a point", NULL);
    assert_refused("ticks: 1\n"
                   "---\n"
                   "ticks: 2\n",
                   2, "second YAML document", NULL);
    assert_refused("ticks: 9\n"
                   "ticks: 2\n",
                   2, "duplicate key 'ticks'", NULL);
    assert_refused("ticks: 9\n"
                   "vars: { a: 1, b: 1, c: 1, d: 1, e: 1, f: 1, g: 1, h: 1, i: 1, b: 2 }\n",
                   2, "duplicate key 'b'", NULL);
    assert_refused("ticks: 9\n"
                   "vars: { a: &speed 1, b: *sped }\n",
                   2, "no anchor", "speed");
    assert_refused("ticks: 9\n"
                   "vars: &a { a: *a }\n",
                   2, "no anchor", NULL);
    assert_refused("ticks: 9\n"
                   "vars: { [a]: 1 }\n",
                   2, "a key must be", NULL);
    assert_refused("ticks: 9\n"
                   "maps:\n"
                   "  m:\n"
                   "    rows:\n"
                   "      - #..#\n",
                   5, "in quotes", NULL);
    assert_refused("ticks: 9\n"
                   "flags: { a: !true }\n",
                   2, "tag", NULL);
    assert_refused("- 1\n", 1, "a scenario is a mapping", NULL);
    assert_refused("# nothing\n", 1, "needs the key 'ticks'", NULL);
    assert_refused("ticks: 1\nname: caf\xE9\n", 2, "UTF-8", NULL);
}

Test(scenario_files, merges_yield_to_own_keys_and_earlier_sources) {
    assert_passes("ticks: 0\n"
                  "actors:\n"
                  "  a: &a { z: 1, scale: 2 }\n"
                  "  b: &b { z: 3, alpha: 0.5 }\n"
                  "  c: { scale: 4, <<: [*a, *b] }\n"
                  "always: { actors.c.z: 1, actors.c.scale: 4, actors.c.alpha: 0.5 }\n");
}

Test(scenario_files, an_anchor_may_serve_in_two_roles) {
    assert_passes("ticks: 0\n"
                  "maps: { m: &both { size: 3 } }\n"
                  "actors: { a: { body: *both } }\n"
                  "always: { maps.m.height: 3, actors.a.width: 3 }\n");
}

Test(scenario_files, includes_merge_append_and_count_once) {
    cr_assert_eq(mkdir("lib", 0700), 0);
    write_file("lib/keys.yaml", "0: [go]\n"
                                "99: []\n");
    write_file("lib/_base.yaml", "inputs: keys.yaml\n"
                                 "vars: { a: 1, b: 1 }\n"
                                 "actors: { hero: { z: 1, body: { size: 4 } } }\n"
                                 "rules: [{ when: { event: press }, do: [{ add: { vars.presses: 1 } }] }]\n"
                                 "script: [{ at: 0, do: [{ set: { vars.order: base } }] }]\n");
    write_file("lib/_more.yaml", "include: _base.yaml\n"
                                 "vars: { b: 2 }\n"
                                 "rules:\n");
    assert_passes("include: [lib/_base.yaml, 'lib\\_more.yaml']\n"
                  "ticks: 0\n"
                  "actors: { hero: { body: { mass: 3 } } }\n"
                  "script: [{ at: 0, expect: { vars.order: base, vars.presses: 1, vars.a: 1, vars.b: 2 } }]\n"
                  "always: { actors.hero.z: 1, actors.hero.width: 4, actors.hero.mass: 3 }\n");
}

Test(scenario_files, a_fault_in_an_include_names_both_files) {
    th_problem problem = {0};
    cr_assert_null(try_scenario("ticks: 1\ninclude: [absent.yaml]", &problem));
    cr_assert_str_eq(problem.file, "absent.yaml");
    cr_assert_eq(problem.referrer->line, 2);
    th_problem_clear(&problem);
    write_file("_loop.yaml", "include: main.yaml\n");
    assert_refused("ticks: 1\n"
                   "include: _loop.yaml\n",
                   1, "includes itself", NULL);
}

Test(scenario_files, growth_and_nesting_are_refused) {
    th_text text = {0};
    th_put(&text, "a: [&a [0, 0, 0, 0, 0, 0, 0, 0]");
    for (int name = 'b'; name <= 'z'; name++) {
        char *level = th_format(", &%c [*%c, *%c, *%c, *%c]", name, name - 1, name - 1, name - 1, name - 1);
        th_put(&text, level);
        free(level);
    }
    assert_refused(th_text_string(&text), 1, "aliases add more", NULL);
    text.count = 0;
    for (int i = 0; i < 100000; i++) th_put(&text, "[");
    assert_refused(th_text_string(&text), 1, "nesting", NULL);
    free(text.items);
}
