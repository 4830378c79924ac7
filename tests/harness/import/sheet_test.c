/* Aseprite's and TexturePacker's sheets. */
#include "imports.h"
#include <stdlib.h>

#define FRAME(name, ms) "'" name "':{'frame':{'x':0,'y':0,'w':8,'h':4},'duration':" ms "}"
#define TAGGED(tags)                                                                                                   \
    "{'frames':{" FRAME("b 9", "100") "," FRAME("b 10", "200") "," FRAME("a", "50") "},'meta':{'frameTags':[\n" tags   \
                                                                                    "]}}"
#define TAG(rest) "{'name':'t','from':0,'to':2," rest "}"

TestSuite(import_sheets, .init = enter_scratch, .fini = end_imports);

Test(import_sheets, tags_keep_their_direction_durations_and_repeat) {
    const char *const cases[][2] = {
        {TAGGED(TAG("'direction':'forward'")), "frames [0, 1, 2], durations [0.1, 0.2, 0.05], mode loop\n"},
        {TAGGED(TAG("'direction':'reverse','repeat':'2'")),
         "[2, 1, 0], durations [0.05, 0.2, 0.1], mode loop, repeat 2"},
        {TAGGED(TAG("'direction':'pingpong'")), "[0, 1, 2], durations [0.1, 0.2, 0.05], mode pingpong\n"},
        {TAGGED(TAG("'direction':'pingpong_reverse','repeat':4")),
         "[2, 1, 0], durations [0.05, 0.2, 0.1], mode pingpong, repeat 2"},
        {TAGGED(TAG("'direction':'pingpong','repeat':'1'")), "[0, 1, 2], durations [0.1, 0.2, 0.05], mode once\n"},
        {TAGGED(TAG("'direction':'pingpong_reverse','repeat':'3'")), "frames [2, 1, 0, 1, 2, 1, 0],"},
        {TAGGED(TAG("'data':'x'") ",{'name':'t','from':1,'to':1}"), "clips.t_2: frames [1], durations [0.2]"}};
    for (size_t i = 0; i < TH_COUNT(cases); i++) {
        write_source("a.json", cases[i][0]);
        assert_has(listing_of("a.json", false), cases[i][1]);
    }
    assert_has(listing_of("a.json", false), "names.b_10: frame 1,");
}

Test(import_sheets, texture_packer_has_rotated_frames_and_no_durations) {
    write_source("a.json", "{'textures':[{'image':'a.png','frames':[{'filename':'7','frame':{'x':1,'y':2,'w':3,'h':4},"
                           "'sourceSize':{'w':9,'h':9}},{'filename':'b.png','rotated':true,'frame':{'x':5,'y':0,'w':3,"
                           "'h':4}}]}],'animations':{'spin fast':['b.png','7']}}");
    cr_assert_str_eq(listing_of("a.json", false), "sheet: frames 2, frame_size [9, 9], image a.png\n"
                                                  "names.b_png: frame 1, rect [5, 0, 4, 3]\n"
                                                  "clips.spin_fast: frames [1, 0], mode loop\n");
}

static uint64_t digest_of(const char *text) {
    th_problem problem = {0};
    write_source("a.json", text);
    th_sheet_file *sheet = th_sheet_file_load("a.json", &problem);
    uint64_t digest = sheet ? th_sheet_file_digest(sheet) : 0;
    th_sheet_file_free(sheet);
    th_problem_clear(&problem);
    return digest;
}

Test(import_sheets, the_digest_follows_the_meaning) {
    cr_assert_eq(digest_of(TAGGED(TAG("'repeat':'2'"))), digest_of(TAGGED(TAG("'repeat': 2, 'color': 'red'"))));
    cr_assert_neq(digest_of(TAGGED(TAG("'repeat':2"))), digest_of(TAGGED(TAG("'repeat':3"))));
    cr_assert_eq(digest_of("{'type':'map'}"), 0);
}

Test(import_sheets, a_broken_sheet_is_refused) {
    assert_import_refused("a.json", TAGGED("{'from':1,'to':3}"), 2, "'to' must be a whole number from 1 to 2, not '3'");
    assert_import_refused("a.json", TAGGED(TAG("'direction':'sideways'")), 2, "not 'sideways'");
    assert_import_refused("a.json", TAGGED(TAG("'direction':'pingpong','repeat':65535")), 2, "from 1 to 65536 frames");
    assert_import_refused("a.json", "{'frames':[],'meta':{'frameTags':[{'from':0,'to':0}]}}", 1, "no frames");
    assert_import_refused("a.json", "{'frames':{" FRAME("a", "1") "},'animations':{'x':['b']}}", 1,
                          "'b', which is not among");
    write_source("a.json", TAGGED(""));
    assert_has(refusal_of("a.json", NULL)->message, "sheet, where a map or a project is needed");
}
