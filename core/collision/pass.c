/* A step's pass over all bodies. Blocks go through the vector pass a few at a time, and the bodies that it leaves go
 * through the rules while those blocks are still in the cache. */
#include "collision/cells.h"
#include "collision/contacts.h"
#include "collision/disturb.h"
#include "collision/mover.h"
#include "collision/pairs.h"
#include "collision/passes.h"
#include "collision/ramps.h"
#include "collision/visit.h"
#include "state/digest.h"

typedef struct pass {
    tk_collision *collision;
    tk_passes lanes;
    int32_t rows;
    int32_t gains[2][TK_MOST_LANES], max_fall[TK_MOST_LANES], zeros[TK_MOST_LANES];
} pass;

void tk_bodies_sit_out(tk_collision *collision, int32_t slot) {
    if (!tk_get(&collision->state->columns, TAKT_FIELD_KIND, slot)) return;
    tk_set_add(collision->state, &collision->sitting_out, slot);
    tk_reset_range(collision, slot);
}

void tk_bodies_freeze(tk_collision *collision) { collision->frozen = true; }

void tk_bodies_exempt(tk_collision *collision, int32_t slot) {
    tk_set_add(collision->state, &collision->exceptions, slot);
}

void tk_touch_movers(tk_columns *columns, int32_t slot) {
    static const int written[] = {TAKT_FIELD_X, TAKT_FIELD_VX, TK_CARRY_X, TK_RANGE_LOW_X, TK_RANGE_HIGH_X};
    for (size_t i = 0; i < TK_COUNT(written); i++)
        TK_EACH_AXIS (axis) tk_touch(columns, written[i] + axis, slot);
    tk_touch(columns, TAKT_FIELD_GROUNDED, slot);
    tk_touch(columns, TK_LAPSING_BODIES, slot / 32);
    tk_touch(columns, TK_TOUCHING_BODIES, slot / 32);
}

/* A column that was never written in this block is the same for all of it. */
static tk_lane_values values_of(tk_collision *collision, int column, int32_t first, int32_t count,
                                const int32_t *uniform) {
    tk_columns *columns = &collision->state->columns;
    if (!tk_block_stamp(columns, column, first) ||
        !tk_need(collision->state, tk_reserve(columns, column, first + count)))
        return (tk_lane_values){uniform, 0};
    return (tk_lane_values){columns->of[column].words + first, 1};
}

static void point_at_forces(const pass *run, int32_t first, tk_range_block *block) {
    tk_collision *collision = run->collision;
    block->max_fall = values_of(collision, TAKT_FIELD_MAX_FALL, first, block->count, run->max_fall);
    block->pressed = values_of(collision, TK_PRESSED, first, block->count, run->zeros);
    TK_EACH_AXIS (axis)
        block->gain[axis] = collision->own_gains
                                ? values_of(collision, TK_GAIN_X + axis, first, block->count, run->zeros)
                                : (tk_lane_values){run->gains[axis], 0};
}

static void run_lanes(const pass *run, int32_t first, int32_t count, uint32_t *left) {
    static const int changed_columns[] = {
        [TK_MOVED] = TAKT_FIELD_X,     [TK_MOVED + 1] = TAKT_FIELD_Y, [TK_SPED] = TAKT_FIELD_VX,
        [TK_SPED + 1] = TAKT_FIELD_VY, [TK_CARRIED] = TK_CARRY_X,     [TK_CARRIED + 1] = TK_CARRY_Y};
    tk_collision *collision = run->collision;
    tk_columns *columns = &collision->state->columns;
    bool ever_pressed = tk_block_stamp(columns, TK_PRESSED, first);
    tk_range_block block;
    block.count = count;
    TK_EACH_AXIS (axis) {
        block.position[axis] = columns->of[TAKT_FIELD_X + axis].words + first;
        block.velocity[axis] = columns->of[TAKT_FIELD_VX + axis].words + first;
        block.carry[axis] = columns->of[TK_CARRY_X + axis].words + first;
        block.low[axis] = columns->of[TK_RANGE_LOW_X + axis].words + first;
        block.high[axis] = columns->of[TK_RANGE_HIGH_X + axis].words + first;
        block.forces[axis] = tk_get(columns, TAKT_FIELD_GRAVITY_X + axis, 0) ||
                             (ever_pressed && tk_body_count(collision, TK_EVER_PRESSED_X + axis));
    }
    if (block.forces[TK_X] || block.forces[TK_Y]) point_at_forces(run, first, &block);
    unsigned changed = run->lanes.ranges(&block, left);
    if (!changed) tk_set_add(collision->state, &collision->asleep, first >> TK_BLOCK_SHIFT);
    for (; changed; changed &= changed - 1) tk_touch(columns, changed_columns[tk_lowest_bit(changed)], first);
}

/* In a frozen world, a body needs the rules if it is exempt, or if it may have other contacts where it stands. */
static void list_unfrozen(const pass *run, int32_t first, int32_t count, uint32_t *left) {
    const tk_columns *columns = &run->collision->state->columns;
    for (int32_t i = 0; i < count; i++) {
        bool safe = !tk_set_has(&run->collision->exceptions, first + i);
        TK_EACH_AXIS (axis) {
            tk_span range = {tk_get(columns, TK_RANGE_LOW_X + axis, first + i),
                             tk_get(columns, TK_RANGE_HIGH_X + axis, first + i)};
            safe &= tk_span_holds(range, tk_get(columns, TAKT_FIELD_X + axis, first + i));
        }
        left[i / 32] |= (uint32_t)!safe << i % 32;
    }
}

/* Says whether any are left. Their visits decide anew whether they have contacts, and whether those are to lapse. */
static bool keep_dynamic(uint32_t *restrict left, const int32_t *restrict dynamic, uint32_t *restrict lapsing,
                         uint32_t *restrict touching) {
    uint32_t any = 0;
    for (int word = 0; word < TK_BLOCK / 32; word++) {
        any |= left[word] &= (uint32_t)dynamic[word];
        lapsing[word] &= ~left[word];
        touching[word] &= ~left[word];
    }
    return any;
}

/* Moves the block's safe bodies, and leaves the dynamic ones that need the rules in collision->visited. A block in
 * which nothing moved sleeps until something is written to it. */
static void pass_block(const pass *run, int32_t first) {
    tk_collision *collision = run->collision;
    tk_columns *columns = &collision->state->columns;
    const int32_t *dynamic = columns->of[TK_DYNAMIC_BODIES].words + first / 32;
    uint32_t *left = collision->visited.items + first / 32;
    int32_t count = (int32_t)tk_min(TK_BLOCK, run->rows - first), members = 0;
    if (!collision->frozen && tk_set_has(&collision->asleep, first >> TK_BLOCK_SHIFT)) return;
    for (int32_t word = 0; word < count / 32 && !members; word++) members = dynamic[word];
    if (!members) return;
    if (collision->frozen)
        list_unfrozen(run, first, count, left);
    else if (collision->state->simd == TAKT_SIMD_REFERENCE)
        memset(left, 0xff, (size_t)count / 8);
    else
        run_lanes(run, first, count, left);
    if (columns->of[TK_RAMPS].words) tk_follow_ramps(collision, first, count, left);
    if (!keep_dynamic(left, dynamic, tk_set_words(columns, TK_LAPSING_BODIES, first),
                      tk_set_words(columns, TK_TOUCHING_BODIES, first)))
        return;
    tk_set_remove(&collision->asleep, first >> TK_BLOCK_SHIFT);
    tk_touch_movers(columns, first);
}

tk_passes tk_passes_of(const tk_collision *collision) {
    takt_simd simd = collision->state->simd;
    if (collision->passes) return *collision->passes;
    tk_passes best = *(simd >= TAKT_SIMD_AVX2 && tk_passes_avx2() ? tk_passes_avx2() : tk_passes_portable());
    if (simd == TAKT_SIMD_AVX512 && tk_ranges_avx512()) best.ranges = tk_ranges_avx512();
    return best;
}

/* Works out which features this step has to mind. */
static void survey(tk_collision *collision) {
    const tk_columns *columns = &collision->state->columns;
    int32_t largest_scale = (int32_t)tk_max(tk_body_count(collision, TK_EVER_SCALED), TAKT_ONE);
    TK_EACH_AXIS (axis) {
        collision->gain[axis] = tk_gain(columns, axis, TAKT_ONE);
        collision->top_gain[axis] = tk_abs(tk_gain(columns, axis, largest_scale));
    }
    collision->gravity = tk_get(columns, TAKT_FIELD_GRAVITY_X, 0) || tk_get(columns, TAKT_FIELD_GRAVITY_Y, 0);
    collision->own_gains = collision->gravity && tk_body_count(collision, TK_EVER_SCALED);
    collision->any_slopes = collision->any_shaped_plane || collision->any_fixtures;
    const tk_plane *plane = collision->cell_plane = tk_plane_for_cells(collision);
    collision->more_than_cells = !plane || collision->any_slopes || collision->colliding.count > 1 ||
                                 collision->own_gains || collision->sitting_out.count > 0 ||
                                 columns->of[TAKT_FIELD_STUCK].words || columns->of[TK_AT_WORLD_EDGE].words;
}

static void begin(pass *run, tk_collision *collision) {
    const tk_columns *columns = &collision->state->columns;
    *run = (pass){collision, tk_passes_of(collision), .rows = tk_body_count(collision, TK_BODY_ROWS)};
    survey(collision);
    for (int lane = 0; lane < TK_MOST_LANES; lane++) {
        run->gains[TK_X][lane] = collision->gain[TK_X];
        run->gains[TK_Y][lane] = collision->gain[TK_Y];
        run->max_fall[lane] = columns->of[TAKT_FIELD_MAX_FALL].initial;
    }
    collision->visited.count = collision->supported.count = collision->pushed.count = collision->strayed.count = 0;
    collision->next_journey = collision->journeys.count = collision->journey_contacts.count = collision->pairs.count =
        collision->early_events.count = 0;
    collision->first_event = collision->state->events.all.count;
    collision->last_serial = 0;
    collision->out_of_order = false;
    if (run->rows > 0 && !tk_set_extend(collision->state, &collision->visited, (run->rows - 1) | (TK_BLOCK - 1)))
        run->rows = 0;
}

static void finish_after_pairs(pass *run) {
    tk_collision *collision = run->collision;
    tk_pairs_resolve(collision);
    if (collision->state->columns.spoiled) return; /* journeys may be missing */
    for (size_t word = 0; word < collision->strayed.count; word++)
        collision->visited.items[word] |= collision->strayed.items[word];
    for (int32_t first = 0; first < run->rows; first += TK_BATCH)
        tk_finish_visits(collision, &run->lanes, first, (int32_t)tk_min(first + TK_BATCH, run->rows));
    tk_ground_supported(collision);
}

static void pass_batch(const pass *run, int32_t first, bool finishes) {
    static const int hashed[] = {TAKT_FIELD_X, TAKT_FIELD_Y, TAKT_FIELD_VX, TAKT_FIELD_VY, TAKT_FIELD_GROUNDED};
    int32_t end = (int32_t)tk_min(first + TK_BATCH, run->rows);
    bool awake = false;
    for (int32_t block = first; block < end; block += TK_BLOCK) {
        pass_block(run, block);
        awake |= !tk_set_has(&run->collision->asleep, block >> TK_BLOCK_SHIFT);
    }
    (finishes ? tk_visit : tk_begin_visits)(run->collision, &run->lanes, first, end);
    /* The bodies of a small world are still in the cache when the tick is hashed. */
    for (size_t i = 0; awake && finishes && run->rows > 4 * TK_BATCH && i < TK_COUNT(hashed); i++)
        tk_digest_ahead(run->collision->state, hashed[i], first, end);
}

void tk_bodies_move(tk_collision *collision, bool stays) {
    pass run;
    tk_collision_catch_up(collision);
    collision->stays = stays;
    begin(&run, collision);
    if (collision->state->columns.spoiled) return;
    tk_move_kinematics(collision);
    tk_apply_disturbances(collision);
    if (run.rows > 0)
        tk_set_body_count(collision, TK_LONGEST_RANGE,
                          tk_max(tk_body_count(collision, TK_LONGEST_RANGE), collision->reach));
    bool with_pairs = tk_pairs_begin(collision);
    for (int32_t first = 0; first < run.rows; first += TK_BATCH) pass_batch(&run, first, !with_pairs);
    if (with_pairs) finish_after_pairs(&run);
}

/* The edge of the world comes first; then all by actor, and a pair's exits, enters and stays in that order. */
static uint64_t event_key(const void *item) {
    const takt_event *event = item;
    uint64_t rank = event->kind == TAKT_EVENT_CONTACT_ENTER ? 1 : event->kind == TAKT_EVENT_CONTACT_STAY ? 2 : 0;
    return (uint64_t)(event->kind != TAKT_EVENT_WORLD_EDGE) << 33 | (uint64_t)event->actor.serial << 2 | rank;
}

void tk_bodies_report(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_event_array *all = &state->events.all, *early = &collision->early_events;
    size_t first_event = collision->first_event, tile_events = all->count - first_event;
    if (!state->columns.spoiled) tk_update_pairs(collision);
    collision->frozen = collision->overlaps_counted = false;
    collision->fixture_looks = 0;
    collision->exceptions.count = collision->sitting_out.count = 0;
    if (collision->out_of_order)
        tk_sort_or_spoil(state, all->items + first_event, tile_events, sizeof(takt_event), event_key);
    if (early->count == 0 || !tk_need(state, tk_reserve_events(state, early->count))) return;
    tk_sort_or_spoil(state, early->items, early->count, sizeof(takt_event), event_key);
    memmove(all->items + first_event + early->count, all->items + first_event, tile_events * sizeof(takt_event));
    memcpy(all->items + first_event, early->items, early->count * sizeof(takt_event));
    all->count += early->count;
}
