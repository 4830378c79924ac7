/* The pure stepper, against the rules and against a model that walks from step to step. */
#include "support/scripted.h"

TestSuite(clip, .init = open_world, .fini = close_world);

static const int32_t frames[] = {7, 8, 9, 10, 11, 12};

static takt_clip_def clip_of(int32_t count, takt_num fps, takt_clip_mode mode, int32_t repeat) {
    return (takt_clip_def){.frames = frames, .frame_count = count, .fps = fps, .mode = mode, .repeat = repeat};
}

/* For each step's time: the step, and then l for a loop and f for a finish. */
static const char *story_of(takt_clip_def clip, int steps) {
    static char story[64];
    char *next = story;
    takt_clip_state state = {0};
    for (unsigned happened; steps > 0; steps--) {
        ASSERT_OK(takt_clip_advance(&clip, &state, TAKT_TIME_PER_SECOND, &happened));
        *next++ = (char)('0' + state.step);
        if (happened & TAKT_CLIP_LOOPED) *next++ = 'l';
        if (happened & TAKT_CLIP_FINISHED) *next++ = 'f';
    }
    *next = '\0';
    return story;
}

Test(clip, each_mode_runs_its_course) {
    cr_assert_str_eq(story_of(clip_of(3, 1000, TAKT_LOOP, 0), 7), "120l120l1");
    cr_assert_str_eq(story_of(clip_of(3, 1000, TAKT_ONCE, 0), 5), "122f22");
    cr_assert_str_eq(story_of(clip_of(3, 1000, TAKT_PINGPONG, 0), 9), "1210f1210f1");
    cr_assert_str_eq(story_of(clip_of(2, 1000, TAKT_LOOP, 2), 6), "10l11f11");
    cr_assert_str_eq(story_of(clip_of(2, 1000, TAKT_PINGPONG, 2), 6), "10f10f00");
}

Test(clip, one_frame_is_a_clip_in_each_mode) {
    cr_assert_str_eq(story_of(clip_of(1, 1000, TAKT_LOOP, 0), 2), "0l0l");
    cr_assert_str_eq(story_of(clip_of(1, 1000, TAKT_ONCE, 0), 2), "0f0");
    cr_assert_str_eq(story_of(clip_of(1, 1000, TAKT_PINGPONG, 0), 2), "0f0f");
}

Test(clip, takes_any_span_of_time) {
    takt_clip_def clip = clip_of(5, TAKT_MAX_FPS - 1, TAKT_LOOP, 0);
    takt_clip_state state = {0};
    /* Three thousand million million seconds are 999999999 * 3e12 steps, a multiple of 5. */
    ASSERT_OK(takt_clip_advance(&clip, &state, INT64_C(9000000000000000000), NULL));
    cr_assert_eq(state.step, 0);
    ASSERT_OK(takt_clip_advance(&clip, &state, TAKT_TIME_PER_SECOND, NULL));
    cr_assert_eq(state.step, 999999 % 5);
    ASSERT_STATUS(takt_clip_advance(&clip, &state, INT64_MAX, NULL), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_clip_advance(&clip, &state, -1, NULL), TAKT_ERR_RANGE);
    clip.repeat = INT32_MAX;
    ASSERT_OK(takt_clip_advance(&clip, &state, 0, NULL));
    cr_assert(state.finished && state.step == 4);
}

Test(clip, refuses_what_is_no_clip) {
    const struct {
        takt_clip_def clip;
        takt_status status;
    } cases[] = {{clip_of(0, 1000, TAKT_LOOP, 0), TAKT_ERR_ARGUMENT},
                 {clip_of(2, 1000, (takt_clip_mode)3, 0), TAKT_ERR_ARGUMENT},
                 {clip_of(TAKT_MAX_CLIP_FRAMES + 1, 1000, TAKT_LOOP, 0), TAKT_ERR_LIMIT},
                 {clip_of(2, 0, TAKT_LOOP, 0), TAKT_ERR_RANGE},
                 {clip_of(2, 1000, TAKT_LOOP, -1), TAKT_ERR_RANGE},
                 {{.frames = (int32_t[]){-1}, .frame_count = 1, .fps = 1}, TAKT_ERR_RANGE},
                 {{.frames = frames, .frame_count = 2, .durations = (takt_num[]){100, 0}}, TAKT_ERR_RANGE}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert_eq(takt_clip_make(the_world, &cases[i].clip), 0);
        ASSERT_STATUS(takt_world_status(the_world), cases[i].status);
    }
}

Test(clip, equal_clips_are_one_and_read_back) {
    int32_t many[500];
    for (int32_t i = 0; i < 500; i++) many[i] = i + 1;
    takt_clip_def def = {many, 500, 1, many, TAKT_PINGPONG, 3}, kept;
    takt_clip clip = takt_clip_make(the_world, &def);
    def.fps = 2;
    cr_assert_eq(takt_clip_make(the_world, &def), clip);
    ASSERT_OK(takt_clip_get(the_world, clip, &kept));
    cr_assert(kept.frame_count == 500 && kept.mode == TAKT_PINGPONG && kept.repeat == 3);
    cr_assert_arr_eq(kept.frames, many, sizeof many);
    cr_assert_arr_eq(kept.durations, many, sizeof many);
    ASSERT_STATUS(takt_clip_get(the_world, takt_name_make(the_world, "a"), &kept), TAKT_ERR_ARGUMENT);
}

static takt_clip_def random_clip(takt_random *random, takt_num *durations) {
    takt_clip_def clip = takt_default_clip();
    clip.frames = frames;
    clip.frame_count = 1 + (int32_t)takt_random_below(random, 6);
    clip.fps = 1 + (takt_num)takt_random_below(random, takt_random_below(random, 2) ? 30000 : 900000);
    clip.mode = (takt_clip_mode)takt_random_below(random, 3);
    clip.repeat = (int32_t)takt_random_below(random, 2) * 7;
    for (int i = 0; i < 6; i++) durations[i] = 1 + (takt_num)takt_random_below(random, i % 2 ? 10 : 90);
    if (takt_random_below(random, 3) == 0) clip.durations = durations;
    return clip;
}

static takt_clip_state walk(const takt_clip_def *clip, int64_t time) {
    int32_t step = 0, way = 1, last = clip->frame_count - 1, passes = 0;
    int32_t limit = clip->repeat ? clip->repeat : clip->mode == TAKT_ONCE;
    for (int64_t left = clip->durations ? time / 3 : time * clip->fps / 3000000;;) {
        left -= clip->durations ? clip->durations[step] : 1;
        if (left < 0) return (takt_clip_state){time, step, false};
        bool returns = clip->mode == TAKT_PINGPONG && last > 0;
        if (returns) way = step == 0 ? 1 : step == last ? -1 : way;
        step = (step + way) % clip->frame_count;
        if (step == 0 && ++passes == limit) return (takt_clip_state){time, returns ? 0 : last, true};
    }
}

Test(clip, one_long_step_equals_many_short_ones) {
    takt_random random = {1};
    for (int round = 0; round < 1000; round++) {
        takt_num durations[6];
        takt_clip_def clip = random_clip(&random, durations);
        takt_clip_state many = {0}, one = {0};
        unsigned all = 0, happened;
        for (int i = 0; i < 20; i++, all |= happened)
            ASSERT_OK(takt_clip_advance(&clip, &many, takt_random_below(&random, 700), &happened));
        ASSERT_OK(takt_clip_advance(&clip, &one, many.time, &happened));
        takt_clip_state walked = walk(&clip, many.time);
        cr_assert(one.step == many.step && one.finished == many.finished, "round %d", round);
        cr_assert(one.step == walked.step && one.finished == walked.finished, "round %d", round);
        cr_assert_eq(all | TAKT_CLIP_STEPPED, happened | TAKT_CLIP_STEPPED, "round %d", round);
    }
}

enum { CAST = 70 };

static void expect_tick_like_stepper(const takt_actor *actors, const takt_clip_def *clips, takt_clip_state *states) {
    takt_events events = takt_world_tick_events(the_world);
    size_t next = 0;
    for (int i = 0; i < CAST; i++) {
        unsigned happened;
        takt_value frame, playing;
        takt_clip_advance(&clips[i], &states[i], TAKT_TIME_PER_TICK, &happened);
        takt_read(the_world, takt_actor_path(actors[i], TAKT_FIELD_FRAME), &frame);
        takt_read(the_world, takt_actor_path(actors[i], TAKT_FIELD_PLAYING), &playing);
        bool alike = frame.number == (int64_t)frames[states[i].step] * TAKT_ONE && playing.number != states[i].finished;
        for (int kind = 0; kind < 3 && alike; kind++) {
            if (!(happened >> kind & 1)) continue;
            const takt_event *event = next < events.count ? &events.items[next++] : NULL;
            alike = event && event->kind == TAKT_EVENT_CLIP_FRAME + kind && event->step == states[i].step &&
                    event->actor.serial == actors[i].serial;
        }
        if (!alike) cr_assert_fail("actor %d at tick %d", i, takt_world_tick(the_world));
    }
    cr_assert_eq(next, events.count);
}

Test(clip, animators_follow_the_stepper_oldest_first) {
    takt_random random = {2};
    takt_actor elders[CAST], actors[CAST];
    takt_clip_def clips[CAST];
    takt_num durations[CAST][6];
    /* Each takes a lower slot than the one before it, and their serials lie far apart. */
    for (int i = 0; i < CAST; i++) elders[i] = add_actor(NULL, NULL);
    for (int i = 0; i < CAST; i++) {
        for (int j = 0; j < 10; j++) takt_actor_destroy(the_world, add_actor(NULL, NULL));
        takt_actor_destroy(the_world, elders[CAST - 1 - i]);
        step_world(2);
        actors[i] = add_actor(NULL, NULL);
        clips[i] = random_clip(&random, durations[i]);
        ASSERT_OK(takt_animator_add(the_world, actors[i], "c", &clips[i]));
    }
    cr_assert_gt(actors[0].slot, actors[1].slot);
    for (takt_simd simd = TAKT_SIMD_SCALAR; simd <= TAKT_SIMD_AVX2; simd++) {
        takt_clip_state states[CAST] = {{0}};
        ASSERT_OK(takt_world_set_simd(the_world, simd));
        for (int i = 0; i < CAST; i++) ASSERT_OK(takt_animator_play(the_world, actors[i], "c", true));
        for (int tick = 0; tick < 200; tick++) {
            step_world(1);
            expect_tick_like_stepper(actors, clips, states);
        }
    }
}
