/* The spelling of numbers, texts and values. Goldens depend on every byte. */
#include "trace/format.h"
#include <criterion/criterion.h>
#include <jansson.h>
#include <stdlib.h>

static takt_world *world;
static th_text text;

static void start(void) { cr_assert_eq(takt_world_create(NULL, &world), TAKT_OK); }

static void finish(void) {
    takt_world_destroy(world);
    free(text.items);
}

TestSuite(format, .init = start, .fini = finish);

static void assert_spelt(takt_value value, const char *expected) {
    char *spelt = th_value_text(world, value);
    cr_assert_str_eq(spelt, expected);
    text.count = 0;
    th_put_json(&text, spelt);
    json_t *json = json_loads(th_text_string(&text), JSON_DECODE_ANY, NULL);
    cr_assert(json, "not JSON: %s", text.items);
    if (value.type == TAKT_TEXT) cr_assert_str_eq(json_string_value(json), takt_name_text(world, value.id));
    json_decref(json);
    free(spelt);
}

Test(format, numbers_have_no_idle_zeros) {
    static const struct {
        int64_t thousandths;
        const char *spelt;
    } cases[] = {{0, "0"},        {1, "0.001"},
                 {10, "0.01"},    {-500, "-0.5"},
                 {25000, "25"},   {1125, "1.125"},
                 {1050, "1.05"},  {-TAKT_MAX_NUMBER, "-1000000000000"},
                 {1005, "1.005"}, {INT64_MIN, "-9223372036854775.808"}};
    for (size_t i = 0; i < TH_COUNT(cases); i++) assert_spelt(takt_number(cases[i].thousandths), cases[i].spelt);
}

Test(format, texts_are_quoted_unless_they_are_plainly_texts) {
    static const char *const cases[][2] = {{"hero", "hero"},
                                           {"勇者", "勇者"},
                                           {"p2.left", "p2.left"},
                                           {"old man", "\"old man\""},
                                           {"12", "\"12\""},
                                           {"-x", "\"-x\""},
                                           {"null", "\"null\""},
                                           {"true", "\"true\""},
                                           {"a\nb\r", "\"a\\nb\\u000d\""},
                                           {"\"\\", "\"\\\"\\\\\""},
                                           {"\xC2\x9B[1m", "\"\\u009b[1m\""}};
    for (size_t i = 0; i < TH_COUNT(cases); i++) assert_spelt(takt_text(world, cases[i][0]), cases[i][1]);
}

Test(format, any_bytes_survive_quoting) {
    takt_random random = {7};
    th_text back = {0};
    for (int round = 0; round < 5000; round++) {
        char name[9] = "";
        for (uint32_t i = takt_random_below(&random, sizeof name); i > 0; i--)
            name[i - 1] = (char)(takt_random_below(&random, 4) ? 1 + takt_random_below(&random, 255) : 0xC2);
        text.count = back.count = 0;
        th_put_quoted(&text, name);
        cr_assert_null(strpbrk(th_text_string(&text), "\r\n"));
        cr_assert_eq(th_put_unquoted(&back, text.items), text.items + text.count);
        cr_assert_str_eq(th_text_string(&back), name);
    }
    free(back.items);
}

Test(format, policies_shapes_and_clips_read_as_in_a_scenario) {
    takt_policy_def policy = takt_default_policy();
    assert_spelt(takt_id_value(TAKT_POLICY, takt_policy_make(world, &policy)), "solid");
    const takt_vec points[] = {{0, 16000}, {16000, 0}, {16000, 16000}};
    const takt_shape shapes[] = {{.box = {0, 500, 16000, 8000}}, {.points = points, .point_count = 3}};
    policy = (takt_policy_def){TAKT_TRIGGER, 2, 1, takt_shapes_make(world, shapes, 2)};
    assert_spelt(takt_id_value(TAKT_POLICY, takt_policy_make(world, &policy)),
                 "{response: trigger, layer: 2, mask: 1, shapes: [{box: [0, 0.5, 16, 8]}, "
                 "{polygon: [[0, 16], [16, 0], [16, 16]]}]}");
    takt_clip_def clip = takt_default_clip();
    clip.frames = (const int32_t[]){2, 3};
    clip.frame_count = 2;
    assert_spelt(takt_id_value(TAKT_CLIP, takt_clip_make(world, &clip)), "{frames: [2, 3], fps: 8}");
    clip = (takt_clip_def){clip.frames, 2, clip.fps, (const takt_num[]){100, 250}, TAKT_PINGPONG, 2};
    assert_spelt(takt_id_value(TAKT_CLIP, takt_clip_make(world, &clip)),
                 "{frames: [2, 3], durations: [0.1, 0.25], mode: pingpong, repeat: 2}");
}

Test(format, long_and_odd_names_stay_whole) {
    char name[300] = "";
    memset(name, 'n', sizeof name - 1);
    takt_actor actor = takt_actor_create(world, name, (takt_vec){0});
    assert_spelt((takt_value){.type = TAKT_ACTOR, .actor = actor}, name);
    char *path = th_path_text(world, takt_actor_path(actor, TAKT_FIELD_X));
    cr_assert_eq(strlen(path), strlen("actors..x") + strlen(name));
    free(path);
    path = th_path_text(world, takt_actor_path(takt_actor_create(world, "old man", (takt_vec){0}), TAKT_FIELD_X));
    cr_assert_str_eq(path, "\"actors.old man.x\"");
    free(path);
}
