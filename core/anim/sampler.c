#include "anim/sampler.h"
#include "anim/clip.h"
#include "anim/wave.h"
#include <string.h>

/* Where each field lies in a def, in the order of the field table. */
static const size_t places[TK_MOTION_FIELDS] = {
    offsetof(takt_motion_def, seed),         offsetof(takt_motion_def, bob.amplitude),
    offsetof(takt_motion_def, bob.period),   offsetof(takt_motion_def, sway.amplitude),
    offsetof(takt_motion_def, sway.period),  offsetof(takt_motion_def, pulse.amplitude),
    offsetof(takt_motion_def, pulse.period), offsetof(takt_motion_def, pulse.fade),
    offsetof(takt_motion_def, blink.period), offsetof(takt_motion_def, blink.duty),
    offsetof(takt_motion_def, blink.low)};

takt_motion_def takt_default_motion(void) {
    return (takt_motion_def){.blink.duty = TAKT_ONE / 2, .seed = TAKT_NO_SEED};
}

void tk_motion_to_fields(const takt_motion_def *motion, tk_assignment *fields) {
    for (int i = 0; i < TK_MOTION_FIELDS; i++) {
        fields[i].column = TAKT_FIELD_MOTION_SEED + i;
        memcpy(&fields[i].word, (const char *)motion + places[i], sizeof fields[i].word);
    }
}

takt_motion_def tk_motion_from_fields(const tk_columns *columns, int32_t slot) {
    takt_motion_def motion = {0};
    for (int i = 0; i < TK_MOTION_FIELDS; i++) {
        int32_t word = tk_get(columns, TAKT_FIELD_MOTION_SEED + i, slot);
        memcpy((char *)&motion + places[i], &word, sizeof word);
    }
    return motion;
}

takt_num tk_motion_period(const takt_motion_def *motion, tk_motion_part part) {
    const takt_num periods[] = {motion->bob.period, motion->sway.period, motion->pulse.period, motion->blink.period};
    return periods[part];
}

static uint64_t time_of(takt_num period) { return (uint64_t)period * TK_TIME_PER_THOUSANDTH; }

uint64_t tk_motion_rate(takt_num period, int32_t time) {
    if (period == 0 || time == 0) return 0;
    uint64_t whole = time_of(period), high = (uint64_t)time << 32, low = high % whole << 32;
    return (high / whole << 32) + (low + whole - 1) / whole;
}

static takt_num shifted(takt_num base, takt_num amplitude, uint32_t turn) {
    return (takt_num)tk_wave_shift((uint32_t)base, (uint32_t)amplitude, turn);
}

takt_pose tk_motion_apply(const takt_motion_def *motion, const uint32_t *turns, takt_pose pose) {
    uint32_t fade = 0, blink = TAKT_ONE;
    if (motion->bob.period) pose.y = shifted(pose.y, motion->bob.amplitude, turns[TK_BOB]);
    if (motion->sway.period) pose.rotation = shifted(pose.rotation, motion->sway.amplitude, turns[TK_SWAY]);
    if (motion->pulse.period) {
        pose.scale = (takt_num)tk_wave_scale((uint32_t)pose.scale, (uint32_t)motion->pulse.amplitude, turns[TK_PULSE]);
        fade = (uint32_t)motion->pulse.fade;
    }
    if (motion->blink.period)
        blink = tk_wave_blink((uint32_t)motion->blink.duty, (uint32_t)motion->blink.low, turns[TK_BLINK]);
    pose.alpha = (takt_num)tk_wave_alpha((uint32_t)pose.alpha * blink, tk_wave_dip(fade, turns[TK_PULSE]));
    return pose;
}

/* On whole ticks this is the sum that a world makes. Beyond a world's lifetime, whole periods are taken out first. */
static uint32_t turn_at(takt_num period, int64_t time) {
    if (period == 0) return 0;
    uint64_t ticks = (uint64_t)time / TAKT_TIME_PER_TICK;
    if (ticks > UINT32_MAX) ticks %= time_of(period);
    uint64_t rest = tk_motion_rate(period, (int32_t)(time % TAKT_TIME_PER_TICK));
    return (uint32_t)((ticks * tk_motion_rate(period, TAKT_TIME_PER_TICK) + rest) >> 32);
}

static bool all_fit(const takt_motion_def *motion, const takt_pose *pose) {
    tk_assignment fields[] = {[TK_MOTION_FIELDS] = {TAKT_FIELD_X, pose->x},
                              {TAKT_FIELD_Y, pose->y},
                              {TAKT_FIELD_ROTATION, pose->rotation},
                              {TAKT_FIELD_SCALE, pose->scale},
                              {TAKT_FIELD_ALPHA, pose->alpha}};
    tk_motion_to_fields(motion, fields);
    for (size_t i = 0; i < TK_COUNT(fields); i++)
        if (!tk_word_fits((takt_field)fields[i].column, fields[i].word)) return false;
    return true;
}

takt_status takt_motion_sample(const takt_motion_def *motion, int64_t time, takt_pose *pose) {
    if (!motion || !pose) return TAKT_ERR_ARGUMENT;
    if (time < 0 || !all_fit(motion, pose)) return TAKT_ERR_RANGE;
    uint32_t turns[TK_MOTION_PARTS], phase = tk_seeded_phase(motion->seed);
    for (tk_motion_part part = TK_BOB; part < TK_MOTION_PARTS; part++)
        turns[part] = turn_at(tk_motion_period(motion, part), time) + phase;
    *pose = tk_motion_apply(motion, turns, *pose);
    return TAKT_OK;
}
