#include "anim/motion.h"
#include "anim/clip.h"
#include "anim/wave.h"

/* A phase and the two words of each rate. */
enum { CACHED_WORDS = 1 + 2 * TK_MOTION_PARTS };

static int32_t clock_in(const tk_columns *columns, takt_fx_registry registry) {
    return registry == TAKT_WORLD_FX ? tk_get(columns, TK_FX_CLOCK, 0) : 0;
}

static uint32_t ticks_of(const tk_columns *columns, int32_t slot) {
    return (uint32_t)clock_in(columns, tk_get(columns, TK_MOTION_REGISTRY, slot)) +
           (uint32_t)tk_get(columns, TK_MOTION_OFFSET, slot);
}

static void work_out_caches(const takt_motion_def *motion, tk_assignment *words) {
    *words++ = (tk_assignment){TK_MOTION_PHASE, (int32_t)tk_seeded_phase(motion->seed)};
    for (tk_motion_part part = TK_BOB; part < TK_MOTION_PARTS; part++) {
        uint64_t rate = tk_motion_rate(tk_motion_period(motion, part), TAKT_TIME_PER_TICK);
        *words++ = (tk_assignment){tk_rate_column(part), (int32_t)(uint32_t)(rate >> 32)};
        *words++ = (tk_assignment){tk_rate_column(part) + 1, (int32_t)(uint32_t)rate};
    }
}

/* Room for the pose is taken now, so that sealing a tick cannot fail. */
static takt_status store_motion(tk_columns *columns, int32_t slot, const takt_motion_def *motion,
                                takt_fx_registry registry, int32_t offset) {
    tk_assignment words[] = {
        [TK_MOTION_FIELDS + CACHED_WORDS] = {TAKT_FIELD_MOTION, 1},
        {TK_MOTION_REGISTRY, registry},
        {TK_MOTION_OFFSET, offset},
    };
    tk_motion_to_fields(motion, words);
    work_out_caches(motion, words + TK_MOTION_FIELDS);
    takt_status status = tk_prepare_all(columns, slot, words, TK_COUNT(words));
    for (int i = 0; i < TK_POSE_FIELDS && status == TAKT_OK; i++)
        if (!tk_reserve(columns, TAKT_FIELD_POSE_X + i, slot + 1)) status = TAKT_ERR_MEMORY;
    if (status == TAKT_OK) tk_put_all(columns, slot, words, TK_COUNT(words));
    return status;
}

takt_status tk_motion_attach(tk_columns *columns, int32_t slot, const takt_motion_def *motion) {
    return store_motion(columns, slot, motion, TAKT_WORLD_FX, -clock_in(columns, TAKT_WORLD_FX));
}

void tk_motion_detach(tk_columns *columns, int32_t slot) {
    for (int column = TAKT_FIELD_MOTION; column <= TAKT_FIELD_POSE_ALPHA; column++) tk_reset(columns, column, slot);
    for (int column = TK_MOTION_REGISTRY; column <= TK_BLINK_RATE_LOW; column++) tk_reset(columns, column, slot);
}

takt_status tk_motion_recover(tk_columns *columns, int32_t slot) {
    takt_motion_def motion = tk_motion_from_fields(columns, slot);
    return store_motion(columns, slot, &motion, tk_get(columns, TK_MOTION_REGISTRY, slot),
                        tk_get(columns, TK_MOTION_OFFSET, slot));
}

static takt_status set_attached(tk_columns *columns, int32_t slot, bool attached) {
    takt_motion_def blank = takt_default_motion();
    if (!attached) tk_motion_detach(columns, slot);
    return attached && !tk_get(columns, TAKT_FIELD_MOTION, slot) ? tk_motion_attach(columns, slot, &blank) : TAKT_OK;
}

takt_status tk_motion_put(tk_columns *columns, int32_t slot, takt_field field, int32_t word) {
    if (field == TAKT_FIELD_MOTION) return set_attached(columns, slot, word);
    int32_t before = tk_get(columns, field, slot);
    if (!tk_prepare(columns, field, slot, word)) return TAKT_ERR_MEMORY;
    tk_put(columns, field, slot, word);
    takt_status status = tk_motion_recover(columns, slot);
    if (status != TAKT_OK) tk_put(columns, field, slot, before);
    return status;
}

takt_status tk_motion_register(tk_columns *columns, int32_t slot, takt_fx_registry registry) {
    takt_motion_def motion = tk_motion_from_fields(columns, slot);
    int32_t ticks = (int32_t)tk_min(ticks_of(columns, slot), TAKT_MAX_TICKS);
    return store_motion(columns, slot, &motion, registry, ticks - clock_in(columns, registry));
}

void tk_motion_tick(tk_columns *columns, int32_t slot) {
    tk_put(columns, TK_MOTION_OFFSET, slot, (int32_t)tk_min((int64_t)ticks_of(columns, slot) + 1, TAKT_MAX_TICKS));
}

/* The five fields from `first` on. */
static takt_pose pose_in(const tk_columns *columns, int first, int32_t slot) {
    return (takt_pose){tk_get(columns, first, slot), tk_get(columns, first + 1, slot), tk_get(columns, first + 2, slot),
                       tk_get(columns, first + 3, slot), tk_get(columns, first + 4, slot)};
}

takt_pose tk_pose_of(const tk_columns *columns, int32_t slot) {
    takt_pose own = pose_in(columns, TAKT_FIELD_X, slot);
    if (!tk_get(columns, TAKT_FIELD_MOTION, slot)) return own;
    takt_motion_def motion = tk_motion_from_fields(columns, slot);
    uint32_t turns[TK_MOTION_PARTS], ticks = ticks_of(columns, slot);
    for (tk_motion_part part = TK_BOB; part < TK_MOTION_PARTS; part++)
        turns[part] = tk_wave_turn(ticks, (uint32_t)tk_get(columns, tk_rate_column(part), slot),
                                   (uint32_t)tk_get(columns, tk_rate_column(part) + 1, slot),
                                   (uint32_t)tk_get(columns, TK_MOTION_PHASE, slot));
    return tk_motion_apply(&motion, turns, own);
}

takt_pose tk_pose_stored(const tk_columns *columns, int32_t slot) {
    return pose_in(columns, tk_get(columns, TAKT_FIELD_MOTION, slot) ? TAKT_FIELD_POSE_X : TAKT_FIELD_X, slot);
}
