/* The sine and the sampler against their formulas, and a world's poses against the sampler. */
#include "base/maths.h"
#include "support/scripted.h"
#include "world/world.h"
#include <math.h>

TestSuite(motion, .init = open_world, .fini = close_world);

static takt_random dice = {3};

static takt_num between(takt_num low, takt_num high) {
    return low + (takt_num)takt_random_below(&dice, (uint32_t)(high - low) + 1);
}

Test(motion, the_sine_is_good_to_29_bits) {
    double worst = 0;
    for (uint32_t i = 0; i < 400000; i++) {
        uint32_t turn = i % 2 ? (uint32_t)takt_random_next(&dice) : (i / 2 << 30) + i / 8 - 25000;
        worst = fmax(worst, fabs(takt_sine(turn) - sin(ldexp(turn, -31) * M_PI) * (1 << 30)));
    }
    cr_assert_lt(worst, 2);
    for (uint32_t quarter = 0; quarter < 4; quarter++)
        cr_assert_eq(takt_sine(quarter << 30), quarter % 2 ? (2 - (int32_t)quarter) * (1 << 30) : 0);
}

static takt_num period_or_off(void) { return between(0, 3) ? between(1, between(0, 1) ? 3000 : 100000) : 0; }

/* No swing is above 100,000 units. */
static takt_motion_def random_motion(void) {
    takt_motion_def motion = takt_default_motion();
    takt_num *periods[] = {&motion.bob.period, &motion.sway.period, &motion.pulse.period, &motion.blink.period};
    for (size_t i = 0; i < TK_COUNT(periods); i++) *periods[i] = period_or_off();
    motion.bob.amplitude = between(-100000000, 100000000);
    motion.sway.amplitude = between(-3000, 3000);
    motion.pulse.amplitude = between(-1000000, 1000000) / between(1, 2000);
    motion.pulse.fade = between(0, 1000);
    motion.blink.duty = between(0, 20) * 50;
    motion.blink.low = between(0, 1000);
    return motion;
}

static double sine_at(takt_num period, int64_t time) {
    return period ? sin(2 * M_PI * (double)(time % (INT64_C(3) * period)) / (3.0 * period)) : 0;
}

static void expect_near(takt_num found, double exact, int round) {
    if (fabs(found - fmin(fmax(exact, -1e9), 1e9)) > 1) cr_assert_fail("round %d: %d for %f", round, found, exact);
}

Test(motion, the_sampler_is_within_a_thousandth_of_the_formula) {
    for (int round = 0; round < 50000; round++) {
        takt_motion_def m = random_motion();
        takt_pose own = {5, between(-1000000000, 1000000000), between(-7000, 7000), between(-100000, 100000),
                         between(0, 1000)};
        takt_pose pose = own;
        int64_t time = (int64_t)(takt_random_next(&dice) >> between(1, 62)), blink = INT64_C(3) * m.blink.period;
        if (takt_motion_sample(&m, time, &pose) != TAKT_OK || pose.x != own.x) cr_assert_fail("round %d", round);
        double pulse = sine_at(m.pulse.period, time), fade = m.pulse.period ? m.pulse.fade / 1000.0 : 0;
        double lit = blink && time % blink * 1000 >= m.blink.duty * blink ? m.blink.low / 1000.0 : 1;
        expect_near(pose.y, own.y + m.bob.amplitude * sine_at(m.bob.period, time), round);
        expect_near(pose.rotation, own.rotation + m.sway.amplitude * sine_at(m.sway.period, time), round);
        expect_near(pose.scale, own.scale * (1 + m.pulse.amplitude / 1000.0 * pulse), round);
        expect_near(pose.alpha, own.alpha * lit * (1 - fade * (1 - pulse) / 2), round);
    }
}

Test(motion, a_blink_turns_on_the_very_tick) {
    takt_motion_def motion = takt_default_motion();
    motion.blink.period = 1000;
    for (int64_t tick = 0; tick < 120; tick++) {
        for (motion.blink.duty = 0; motion.blink.duty <= 1000; motion.blink.duty += 50) {
            takt_pose pose = {.alpha = 1000};
            takt_motion_sample(&motion, (tick + 1999999800) * TAKT_TIME_PER_TICK, &pose);
            cr_assert_eq(pose.alpha, tick % 60 * 1000 >= INT64_C(60) * motion.blink.duty ? 0 : 1000);
        }
    }
}

Test(motion, results_saturate_and_bad_parameters_are_refused) {
    takt_motion_def motion = {{TAKT_WORLD_LIMIT, 1000}, {-TAKT_WORLD_LIMIT, 1000}, {-1000000, 1000, 0}, .seed = -1};
    takt_pose pose = {0, TAKT_WORLD_LIMIT, -TAKT_WORLD_LIMIT, TAKT_WORLD_LIMIT, 0};
    ASSERT_OK(takt_motion_sample(&motion, 750, &pose));
    cr_assert(pose.y == TAKT_WORLD_LIMIT && pose.rotation == -TAKT_WORLD_LIMIT && pose.scale == -TAKT_WORLD_LIMIT);
    ASSERT_STATUS(takt_motion_sample(&motion, -1, &pose), TAKT_ERR_RANGE);
    motion.pulse.fade = 1001;
    ASSERT_STATUS(takt_motion_sample(&motion, 0, &pose), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_motion_attach(the_world, add_actor("a", NULL), &motion), TAKT_ERR_RANGE);
    cr_assert_not(truth_at("actors.a.motion.attached"));
}

Test(motion, neighbouring_seeds_are_unrelated) {
    takt_motion_def motion = {.bob = {1000, 1000}};
    int flips = 0, above = 0;
    for (bool was_above = false; motion.seed < 1000; motion.seed++) {
        takt_pose pose = {0};
        takt_motion_sample(&motion, 0, &pose);
        flips += (pose.y > 0) != was_above;
        was_above = pose.y > 0;
        above += was_above;
    }
    cr_assert(flips > 440 && flips < 560 && above > 440 && above < 560);
}

Test(motion, parameters_are_live_and_detaching_leaves_nothing) {
    takt_actor bell = add_actor("bell", NULL);
    step_world(7);
    uint64_t plain = sealed_hash().all;
    ASSERT_OK(takt_set(the_world, "actors.bell.motion.attached", takt_bool(true)));
    step_world(30);
    set_whole("actors.bell.motion.sway.amplitude", 3);
    set_whole("actors.bell.motion.sway.period", 2);
    cr_assert_eq(whole_at("actors.bell.pose.rotation"), 3);
    set_whole("actors.bell.rotation", 1);
    cr_assert_eq(whole_at("actors.bell.pose.rotation"), 4);
    cr_assert_neq(sealed_hash().all, plain);
    ASSERT_OK(takt_motion_detach(the_world, bell));
    cr_assert_eq(whole_at("actors.bell.pose.rotation"), 1);
    set_whole("actors.bell.rotation", 0);
    cr_assert_eq(sealed_hash().all, plain);
}

enum { CAST = 1100 };

static void meddle(takt_actor actor) {
    takt_motion_def motion = random_motion();
    static const int32_t frames[] = {1, 2, 3};
    motion.seed = between(-1, 5);
    switch (between(0, 9)) {
    case 0: takt_motion_detach(the_world, actor); break;
    case 1:
        takt_fx_add(the_world, between(0, 1), between(0, 1) ? takt_motion_fx(actor) : takt_animator_fx(actor));
        break;
    case 2: takt_fx_remove(the_world, takt_motion_fx(actor)); break;
    case 3:
        takt_write(the_world, takt_actor_path(actor, (takt_field)between(TAKT_FIELD_X, TAKT_FIELD_ALPHA)),
                   takt_number(700));
        break;
    case 4:
        takt_add(the_world, takt_actor_path(actor, (takt_field)between(TAKT_FIELD_BOB_AMPLITUDE, TAKT_FIELD_BLINK_LOW)),
                 90);
        break;
    case 5:
        takt_animator_add(the_world, actor, "c", &(takt_clip_def){frames, 3, between(1, 90000), .mode = TAKT_PINGPONG});
        takt_animator_play(the_world, actor, "c", false);
        break;
    default: takt_motion_attach(the_world, actor, &motion);
    }
}

static void expect_stored_poses_current(const takt_actor *actors) {
    const tk_columns *columns = &the_world->state.columns;
    for (int i = 0; i < CAST; i++) {
        takt_pose pose = {.scale = TAKT_ONE, .alpha = TAKT_ONE};
        if (tk_get(columns, TAKT_FIELD_MOTION, actors[i].slot)) takt_actor_pose(the_world, actors[i], &pose);
        for (int field = 0; field < TK_POSE_FIELDS; field++)
            if (tk_get(columns, TAKT_FIELD_POSE_X + field, actors[i].slot) != tk_pose_field(&pose, field))
                cr_assert_fail("actor %d, field %d, tick %d", i, field, takt_world_tick(the_world));
    }
}

/* Some ticks are left quiet, some unsealed, and some are sealed twice. */
static uint64_t run_cast(const takt_actor *actors) {
    uint64_t sum = 0;
    dice.state = 4;
    for (int turn = 0; turn < 150; turn++) {
        if (between(0, 2)) step_world(between(1, 2));
        if (between(0, 2) == 0) ASSERT_OK(takt_fx_tick(the_world, 1));
        for (int edits = between(-2, 4); edits > 0; edits--) meddle(actors[between(0, 1) * 1000 + between(0, 40)]);
        sum = sum * 3 + sealed_checksum();
        expect_stored_poses_current(actors);
    }
    return sum;
}

Test(motion, every_path_and_every_replay_seals_the_same_poses) {
    static takt_actor actors[CAST];
    for (int i = 0; i < CAST; i++) actors[i] = add_actor(NULL, NULL);
    run_cast(actors);
    takt_snapshot *start = sealed_snapshot();
    uint64_t first = run_cast(actors);
    for (takt_simd simd = TAKT_SIMD_REFERENCE; simd <= TAKT_SIMD_AVX512; simd++) {
        ASSERT_OK(takt_world_restore(the_world, start));
        ASSERT_OK(takt_world_set_simd(the_world, simd));
        cr_assert_eq(run_cast(actors), first);
    }
    ASSERT_OK(takt_world_restore(the_world, start));
    for (int column = TK_FX_CLOCK; column <= TK_HOST_FX_OWNER; column++)
        if (tk_column_describe(column).role == TK_CACHE) tk_reset_column(&the_world->state.columns, column);
    ASSERT_OK(tk_fx_recover(&the_world->state));
    cr_assert_eq(run_cast(actors), first);
}

Test(motion, a_world_agrees_with_the_sampler) {
    takt_actor actor = add_actor(NULL, NULL);
    for (int round = 0; round < 200; round++) {
        takt_motion_def motion = random_motion();
        takt_pose found, sampled = {0, 0, 0, TAKT_ONE, TAKT_ONE};
        motion.seed = round;
        ASSERT_OK(takt_motion_attach(the_world, actor, &motion));
        step_world(round % 20);
        takt_motion_sample(&motion, (int64_t)(round % 20) * TAKT_TIME_PER_TICK, &sampled);
        takt_actor_pose(the_world, actor, &found);
        cr_assert_arr_eq(&found, &sampled, sizeof found);
    }
}
