#include "collision/disturb.h"
#include "collision/bodies.h"
#include "collision/sieve.h"

enum { BOUNDS_WORDS = sizeof(tk_bounds) / sizeof(int32_t), LOOK_AHEAD = 16 };

/* An empty range along x is enough. */
void tk_reset_range(tk_collision *collision, int32_t slot) {
    tk_columns *columns = &collision->state->columns;
    tk_put(columns, TK_RANGE_HIGH_X, slot, tk_get(columns, TK_RANGE_LOW_X, slot));
    tk_set_remove(&collision->asleep, slot >> TK_BLOCK_SHIFT);
}

void tk_collision_distrust(tk_collision *collision) {
    if (tk_body_count(collision, TK_DYNAMIC_COUNT) > 0) tk_set_body_count(collision, TK_ALL_DISTURBED, true);
}

void tk_disturb(tk_collision *collision, tk_box box) {
    tk_columns *columns = &collision->state->columns;
    int32_t count = tk_body_count(collision, TK_DISTURBANCE_COUNT), row = count * BOUNDS_WORDS;
    /* With more changes than bodies, it is cheaper to look at every body. */
    if (count >= tk_body_count(collision, TK_DYNAMIC_COUNT) ||
        !tk_reserve(columns, TK_DISTURBANCES, row + BOUNDS_WORDS)) {
        tk_collision_distrust(collision);
        return;
    }
    tk_bounds bounds = tk_bounds_of(box);
    memcpy(columns->of[TK_DISTURBANCES].words + row, &bounds, sizeof bounds);
    tk_touch(columns, TK_DISTURBANCES, row);
    tk_set_body_count(collision, TK_DISTURBANCE_COUNT, count + 1);
}

/* All that the body would touch anywhere in its range, and where it is: a range may begin just ahead of it. */
static tk_bounds watched_by(const tk_columns *columns, int32_t slot) {
    const tk_record *record = tk_dynamic_record(columns, slot);
    tk_box box;
    TK_EACH_AXIS (axis) {
        box.low[axis] = (int64_t)columns->of[TK_RANGE_LOW_X + axis].words[slot] + record->offset[axis];
        box.high[axis] =
            (int64_t)columns->of[TK_RANGE_HIGH_X + axis].words[slot] + record->offset[axis] + record->size[axis];
    }
    return tk_bounds_of(box);
}

/* The index holds the changes' catchments. */
static void reset_if_disturbed(tk_collision *collision, int32_t slot) {
    const tk_columns *columns = &collision->state->columns;
    const tk_bounds *changes = (const tk_bounds *)columns->of[TK_DISTURBANCES].words;
    if (!tk_bit(columns, TK_DYNAMIC_BODIES, slot)) return;
    int32_t x = columns->of[TK_RANGE_LOW_X].words[slot], y = columns->of[TK_RANGE_LOW_Y].words[slot];
    collision->ids.count = 0;
    bool disturbed =
        !tk_broad_query(&collision->state->memory, &collision->disturbed, (tk_bounds){{x, y}, {x, y}}, &collision->ids);
    for (size_t i = 0; i < collision->ids.count && !disturbed; i++) {
        tk_bounds watched = watched_by(columns, slot);
        disturbed = tk_bounds_touch(&watched, &changes[collision->ids.items[i]]);
    }
    if (disturbed) tk_reset_range(collision, slot);
}

/* Where the low corner of a range must lie for a change to matter to it. */
static tk_box catchment(const tk_collision *collision, const tk_bounds *change) {
    int64_t body = tk_body_count(collision, TK_LARGEST_REACH),
            before = body + tk_body_count(collision, TK_LONGEST_RANGE);
    return (tk_box){{change->low[0] - before, change->low[1] - before},
                    {change->high[0] + body, change->high[1] + body}};
}

/* A range that reaches a change also ends near it: its far corner, less the longest range, is in the catchment too. */
static void keep_those_that_reach(tk_collision *collision, const tk_sieve *sieve) {
    const tk_columns *columns = &collision->state->columns;
    const int32_t *x = columns->of[TK_RANGE_HIGH_X].words, *y = columns->of[TK_RANGE_HIGH_Y].words;
    int32_t *slots = collision->suspects.items, longest = tk_body_count(collision, TK_LONGEST_RANGE);
    size_t kept = 0, count = collision->suspects.count;
    for (size_t i = 0; i < count; i++) {
        int32_t slot = slots[i], later = slots[i + LOOK_AHEAD < count ? i + LOOK_AHEAD : i];
        TK_PREFETCH(x + later);
        TK_PREFETCH(y + later);
        slots[kept] = slot;
        kept += tk_sieve_may_catch(sieve, x[slot] - longest, y[slot] - longest);
    }
    collision->suspects.count = kept;
}

static bool reset_near(tk_collision *collision, const tk_bounds *changes, int32_t count) {
    tk_memory *memory = &collision->state->memory;
    const tk_columns *columns = &collision->state->columns;
    const tk_ids *suspects = &collision->suspects;
    if (!tk_bounds_reserve(memory, &collision->disturbed.added, (size_t)count)) return false;
    for (int32_t i = 0; i < count; i++)
        tk_broad_add(memory, &collision->disturbed, i, tk_bounds_of(catchment(collision, &changes[i])));
    collision->disturbed.simd = collision->state->simd;
    tk_sieve sieve = {&collision->disturbed,
                      .at = {columns->of[TK_RANGE_LOW_X].words, columns->of[TK_RANGE_LOW_Y].words},
                      .rows = tk_body_count(collision, TK_BODY_ROWS)};
    if (!tk_broad_build(memory, &collision->disturbed) || !tk_sift(collision, &sieve)) return false;
    keep_those_that_reach(collision, &sieve);
    for (size_t i = 0; i < suspects->count; i++) reset_if_disturbed(collision, suspects->items[i]);
    return true;
}

void tk_apply_disturbances(tk_collision *collision) {
    tk_columns *columns = &collision->state->columns;
    int32_t count = tk_body_count(collision, TK_DISTURBANCE_COUNT);
    const tk_bounds *changes = (const tk_bounds *)columns->of[TK_DISTURBANCES].words;
    if (tk_body_count(collision, TK_ALL_DISTURBED) || (count > 0 && !reset_near(collision, changes, count))) {
        tk_reset_column(columns, TK_RANGE_LOW_X);
        tk_reset_column(columns, TK_RANGE_HIGH_X);
        collision->asleep.count = 0;
    }
    tk_set_body_count(collision, TK_DISTURBANCE_COUNT, 0);
    tk_set_body_count(collision, TK_ALL_DISTURBED, false);
}
