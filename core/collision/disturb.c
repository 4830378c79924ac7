#include "collision/disturb.h"
#include "collision/bodies.h"

enum { BOUNDS_WORDS = sizeof(tk_bounds) / sizeof(int32_t), FEW = 4, MOST_MARKS = 1024 };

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
    const tk_record *record = tk_record_of(columns, slot);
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

static int32_t ranged_rows(const tk_columns *columns) { return tk_get(columns, TK_BODY_COUNTS, TK_BODY_ROWS); }

static void scan_for_one(tk_collision *collision, const tk_bounds *change) {
    const tk_columns *columns = &collision->state->columns;
    tk_bounds area = tk_bounds_of(catchment(collision, change));
    uint32_t left = (uint32_t)area.low[0], width = (uint32_t)area.high[0] - left;
    uint32_t top = (uint32_t)area.low[1], height = (uint32_t)area.high[1] - top;
    for (int32_t first = 0, rows = ranged_rows(columns); first < rows; first += TK_ROW_STEP) {
        const int32_t *x = columns->of[TK_RANGE_LOW_X].words + first, *y = columns->of[TK_RANGE_LOW_Y].words + first;
        int any = 0;
        for (int i = 0; i < TK_ROW_STEP; i++)
            any |= ((uint32_t)x[i] - left <= width) & ((uint32_t)y[i] - top <= height);
        for (int i = 0; any && i < TK_ROW_STEP; i++)
            if ((uint32_t)x[i] - left <= width && (uint32_t)y[i] - top <= height)
                reset_if_disturbed(collision, first + i);
    }
}

/* A coarse map of the catchments, a byte for each square, folded to fit the cache. */
static uint32_t square_of(int32_t at, int shift) { return ((uint32_t)at ^ UINT32_C(0x80000000)) >> shift; }
static uint32_t filter_place(uint32_t column, uint32_t row, uint32_t size) {
    return (row * 1031 + column) & (size - 1);
}

static uint32_t filter_size(int32_t changes) { return UINT32_C(512) << tk_min(tk_highest_bit((uint64_t)changes), 11); }

static bool mark_catchment(uint8_t *filter, uint32_t size, tk_bounds area, int shift) {
    uint32_t left = square_of(area.low[0], shift), right = square_of(area.high[0], shift);
    uint32_t top = square_of(area.low[1], shift), bottom = square_of(area.high[1], shift);
    if ((uint64_t)(right - left + 1) * (bottom - top + 1) > MOST_MARKS) return false;
    for (uint32_t row = top; row <= bottom; row++)
        for (uint32_t column = left; column <= right; column++) filter[filter_place(column, row, size)] = true;
    return true;
}

/* The slots whose range begins in a marked square. What they will be tested by is fetched meanwhile. */
static int32_t list_suspects(const tk_columns *columns, const uint8_t *filter, uint32_t size, int shift, int32_t first,
                             int32_t end, int32_t *suspects) {
    int32_t count = 0;
    for (int32_t row = first; row < end; row += TK_ROW_STEP) {
        const int32_t *x = columns->of[TK_RANGE_LOW_X].words + row, *y = columns->of[TK_RANGE_LOW_Y].words + row;
        uint32_t places[TK_ROW_STEP];
        for (int i = 0; i < TK_ROW_STEP; i++)
            places[i] = filter_place(square_of(x[i], shift), square_of(y[i], shift), size);
        TK_UNROLLED
        for (int i = 0; i < TK_ROW_STEP; i++) {
            suspects[count] = row + i;
            count += filter[places[i]];
        }
    }
    for (int32_t i = 0; i < count; i++) {
        TK_PREFETCH(tk_record_of(columns, suspects[i]));
        TK_EACH_AXIS (axis) TK_PREFETCH(columns->of[TK_RANGE_HIGH_X + axis].words + suspects[i]);
    }
    return count;
}

static void scan_for_many(tk_collision *collision, const tk_bounds *changes, int32_t count) {
    const tk_columns *columns = &collision->state->columns;
    uint8_t *filter = memset(collision->filter.items, 0, filter_size(count));
    int shift = tk_highest_bit((uint64_t)(collision->reach + tk_body_count(collision, TK_LARGEST_REACH))) - 1;
    shift = (int)tk_clamp(shift, 1, 30);
    for (int32_t i = 0; i < count; i++)
        if (!mark_catchment(filter, filter_size(count), tk_bounds_of(catchment(collision, &changes[i])), shift))
            scan_for_one(collision, &changes[i]);
    for (int32_t first = 0, rows = ranged_rows(columns); first < rows; first += TK_BLOCK) {
        int32_t suspects[TK_BLOCK + 1], found = list_suspects(columns, filter, filter_size(count), shift, first,
                                                              (int32_t)tk_min(first + TK_BLOCK, rows), suspects);
        for (int32_t i = 0; i < found; i++) reset_if_disturbed(collision, suspects[i]);
    }
}

static bool reset_near(tk_collision *collision, const tk_bounds *changes, int32_t count) {
    tk_memory *memory = &collision->state->memory;
    if (!TK_RESERVE(memory, &collision->disturbed.added, (size_t)count)) return false;
    for (int32_t i = 0; i < count; i++)
        tk_broad_add(memory, &collision->disturbed, i, tk_bounds_of(catchment(collision, &changes[i])));
    if (!tk_broad_build(memory, &collision->disturbed)) return false;
    if (count > FEW && !TK_RESERVE(memory, &collision->filter, filter_size(count))) return false;
    if (count > FEW) scan_for_many(collision, changes, count);
    for (int32_t i = 0; count <= FEW && i < count; i++) scan_for_one(collision, &changes[i]);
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
