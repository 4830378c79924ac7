/* Playing, pausing and changing an actor's clips. At 6 frames a second, a step lasts ten ticks. */
#include "support/scripted.h"

static takt_actor hero;
static takt_clip_def walk;

static void open_with_hero(void) {
    static const int32_t frames[] = {0, 1, 2, 3}, still[] = {2};
    open_world();
    hero = add_actor("hero", NULL);
    walk = (takt_clip_def){.frames = frames, .frame_count = 4, .fps = 6000};
    ASSERT_OK(takt_animator_add(the_world, hero, "walk", &walk));
    ASSERT_OK(takt_animator_add(the_world, hero, "idle", &(takt_clip_def){still, 1, 6000, .mode = TAKT_ONCE}));
}

TestSuite(animator, .init = open_with_hero, .fini = close_world);

static void play(const char *name, bool restart) { ASSERT_OK(takt_animator_play(the_world, hero, name, restart)); }

static int64_t step_after(int ticks) {
    step_world(ticks);
    return whole_at("actors.hero.step");
}

static size_t event_count(void) { return takt_world_tick_events(the_world).count; }

Test(animator, has_no_step_before_it_plays) {
    cr_assert_eq(value_at("actors.hero.step").type, TAKT_NULL);
    ASSERT_STATUS(takt_animator_pause(the_world, hero), TAKT_ERR_NO_CLIP);
    ASSERT_STATUS(takt_animator_show_step(the_world, hero, 0), TAKT_ERR_NO_CLIP);
    ASSERT_STATUS(takt_animator_play(the_world, hero, "fly", false), TAKT_ERR_NO_CLIP);
    ASSERT_STATUS(takt_animator_add(the_world, hero, "a.b", &walk), TAKT_ERR_NAME);
    ASSERT_STATUS(takt_animator_play(the_world, (takt_actor){5, 5}, "walk", false), TAKT_ERR_NO_ACTOR);
}

Test(animator, playing_the_current_clip_continues_it) {
    play("walk", false);
    cr_assert_eq(event_count(), 1);
    step_world(15);
    ASSERT_OK(takt_animator_pause(the_world, hero));
    cr_assert_eq(step_after(50), 1);
    play("walk", false);
    cr_assert_eq(event_count(), 0);
    cr_assert_eq(step_after(4), 1);
    cr_assert_eq(step_after(1), 2);
    play("walk", true);
    cr_assert_eq(step_after(9), 0);
}

Test(animator, a_finished_clip_needs_a_restart) {
    set_text("actors.hero.clip", "idle");
    step_world(10);
    play("idle", false);
    ASSERT_OK(takt_animator_resume(the_world, hero));
    cr_assert_not(truth_at("actors.hero.playing"));
    play("idle", true);
    cr_assert(truth_at("actors.hero.playing"));
}

Test(animator, a_shown_step_starts_exactly_there) {
    walk.fps = 59999;
    ASSERT_OK(takt_animator_add(the_world, hero, "walk", &walk));
    play("walk", false);
    ASSERT_STATUS(takt_animator_show_step(the_world, hero, 4), TAKT_ERR_RANGE);
    ASSERT_OK(takt_animator_show_step(the_world, hero, 2));
    cr_assert_eq(step_after(5), 2);
    ASSERT_OK(takt_animator_resume(the_world, hero));
    cr_assert_eq(step_after(1), 2);
    cr_assert_eq(step_after(1), 3);
}

Test(animator, other_frames_keep_the_time) {
    play("walk", false);
    step_world(55);
    ASSERT_OK(takt_animator_set_frames(the_world, hero, "walk", (int32_t[]){4, 5, 6}, 3));
    cr_assert_eq(whole_at("actors.hero.frame"), 6);
    cr_assert_eq(event_count(), 1);
    cr_assert_eq(step_after(4), 2);
    cr_assert_eq(step_after(1), 0);
}

Test(animator, another_timing_keeps_the_seconds) {
    play("walk", false);
    step_world(30);
    walk.durations = (takt_num[]){100, 100, 100, 400};
    ASSERT_OK(takt_animator_add(the_world, hero, "walk", &walk));
    cr_assert_eq(step_after(11), 3);
    cr_assert_eq(step_after(1), 0);
    ASSERT_STATUS(takt_animator_set_frames(the_world, hero, "walk", walk.frames, 3), TAKT_ERR_DURATIONS);
}

Test(animator, a_clip_cut_short_finishes) {
    walk.mode = TAKT_ONCE;
    ASSERT_OK(takt_animator_add(the_world, hero, "walk", &walk));
    play("walk", false);
    step_world(25);
    ASSERT_OK(takt_animator_set_frames(the_world, hero, "walk", walk.frames, 2));
    cr_assert_eq(event_count(), 2);
    cr_assert_eq(takt_world_tick_events(the_world).items[1].kind, TAKT_EVENT_CLIP_FINISH);
    ASSERT_OK(takt_animator_set_frames(the_world, hero, "walk", walk.frames, 4));
    cr_assert_not(truth_at("actors.hero.playing"));
    cr_assert_eq(step_after(1), 3);
}

Test(animator, taking_the_current_clip_away_stops_it) {
    play("walk", false);
    ASSERT_OK(takt_set(the_world, "actors.hero.clips.walk", takt_null()));
    step_world(10);
    cr_assert_eq(value_at("actors.hero.clip").type, TAKT_NULL);
    cr_assert_eq(event_count(), 0);
}

Test(animator, frames_must_be_on_the_sheet) {
    add_map("ground", 1, 1);
    ASSERT_STATUS(takt_set(the_world, "actors.hero.sheet", takt_text(the_world, "other")), TAKT_ERR_NO_SHEET);
    set_text("actors.hero.sheet", "terrain");
    ASSERT_STATUS(takt_animator_set_frames(the_world, hero, "idle", (int32_t[]){4}, 1), TAKT_ERR_NO_TILE);
    ASSERT_OK(takt_set(the_world, "actors.hero.sheet", takt_null()));
    ASSERT_OK(takt_animator_set_frames(the_world, hero, "idle", (int32_t[]){4}, 1));
    ASSERT_STATUS(takt_set(the_world, "actors.hero.sheet", takt_text(the_world, "terrain")), TAKT_ERR_NO_TILE);
}

static int64_t first_step(takt_actor actor, int32_t seed) {
    takt_value step;
    ASSERT_OK(takt_animator_add(the_world, actor, "walk", &walk));
    ASSERT_OK(takt_animator_set_random_phase(the_world, actor, seed));
    ASSERT_OK(takt_animator_play(the_world, actor, "walk", false));
    ASSERT_OK(takt_read(the_world, takt_actor_path(actor, TAKT_FIELD_STEP), &step));
    return step.number / TAKT_ONE;
}

Test(animator, seeds_spread_the_first_clip_over_its_cycle) {
    int counts[4] = {0};
    int32_t late_seed = 0;
    for (int32_t seed = 0; seed < 400; seed++) {
        int64_t step = first_step(add_actor(NULL, NULL), seed);
        counts[step]++;
        if (step == 3) late_seed = seed;
    }
    for (int i = 0; i < 4; i++) cr_assert(counts[i] > 70 && counts[i] < 130);
    step_world(17);
    cr_assert_eq(first_step(hero, late_seed), 3);
    play("walk", true);
    cr_assert_eq(step_after(9), 0);
}
