/* The pass over whole cells, compiled once for each width of lanes. It loads the queue's visits and the patch of 4 by 4
 * cells around each, moves them there, finds their next safe ranges, and stores them. Each stage goes over all of
 * them, so that its reads from memory overlap. */
#include "collision/advance.h"
#include "collision/bodies.h"
#include "collision/cells.h"
#include "collision/cells_clear.h"
#include "collision/cells_move.h"

/* Farther out than this, sums might overflow. Such a body is left to the rules, and its lane gets harmless numbers. */
enum { FARTHEST = 700000000, LARGEST_PART = 1 << 26 };

typedef struct cell_work {
    tk_collision *collision;
    tk_columns *columns;
    tk_plane *plane;
    tk_queue *queue;
    size_t count; /* of groups */
    bool varied;  /* some cell may be other than solid for some body, or bodies have gains of their own */
    grid_axis grid[2];
    cell_group groups[TK_MOST_QUEUED / LANES];
} cell_work;

TK_INLINE int32_t *words_of(const cell_work *work, int column) { return work->columns->of[column].words; }
TK_INLINE const int32_t *slots_of(const cell_work *work, size_t group) { return work->queue->visited + group * LANES; }

TK_INLINE takt_cell corner_of(const cell_group *group, int lane) {
    return (takt_cell){LANE(group->along[TK_X].corner, lane), LANE(group->along[TK_Y].corner, lane)};
}

static void spread_grid(cell_work *work) {
    const tk_plane *plane = work->plane;
    TK_EACH_AXIS (axis) {
        grid_axis *grid = &work->grid[axis];
        int32_t cell = (int32_t)plane->cell[axis];
        grid->cell = all_lanes(cell);
        grid->origin = all_lanes((int32_t)plane->origin[axis] - cell);
        grid->first = all_lanes(plane->first[axis]);
        grid->reciprocal = all_lanes((int32_t)(plane->reciprocal[axis] >> 32));
        grid->gain = all_lanes(work->collision->gain[axis]);
        grid->size = all_lanes(plane->size[axis]);
        TK_UNROLLED
        for (int i = 0; i < TK_PATCH; i++) {
            grid->ends[i] = all_lanes(cell * (i + 1) - 1);
            grid->lines[i] = all_lanes((axis == TK_X ? TK_PATCH_COLUMN : TK_PATCH_ROW) << line_step(axis) * i);
        }
    }
}

/* Where a window's bytes are in the plane, as tk_plane_byte() has it, or 0 if it lies beyond the margins. */
TK_INLINE lanes window_byte(const cell_work *work, lanes x, lanes y) {
    lanes left = x + (TK_WINDOW - 1), top = y + (TK_WINDOW - 1);
    lanes inside = ~((left | top | (work->grid[TK_X].size - x) | (work->grid[TK_Y].size - y)) >> 31);
    return ((((x & inside) >> 3) + 1) * (int32_t)work->plane->strip_bytes + y + TK_WINDOW) & inside;
}

TK_INLINE lanes reaches_outside(const cell_work *work, const cell_group *group) {
    lanes x = group->along[TK_X].corner, y = group->along[TK_Y].corner;
    return (x | y | (work->grid[TK_X].size - TK_PATCH - x) | (work->grid[TK_Y].size - TK_PATCH - y)) >> 31;
}

/* The patch begins just before where the move might take the body. Returns whether the move is one piece, reaches at
 * most one new line of cells, and touches nothing past the patch. */
TK_INLINE lanes place_patch(const grid_axis *grid, body_axis *body, lanes offset) {
    lanes usual =
        MASK(FARTHEST > magnitude(body->position)) & ~MASK(magnitude(body->move) > least(body->size, grid->cell));
    body->position &= usual;
    body->move &= usual;
    lanes margin = 1 - least(body->move, all_lanes(0)), from = body->position + offset - margin;
    usual &= ~(from >> 31);
    from &= usual;
    lanes index = high_half(from, grid->reciprocal), inside = from - index * grid->cell,
          short_by_one = MASK(inside > grid->ends[0]);
    body->corner = index - short_by_one - 1;
    body->low = inside + margin - (short_by_one & grid->cell);
    return usual & ~MASK(body->low + most(body->move, all_lanes(0)) + body->size > grid->ends[TK_PATCH - 1]);
}

TK_INLINE void gain_speed(const cell_work *work, cell_group *group, const int32_t *slots) {
    const tk_column *limits = &work->columns->of[TAKT_FIELD_MAX_FALL];
    lanes max_fall = all_lanes(limits->initial);
    if (slots[LANES - 1] < limits->capacity)
        max_fall = gather(limits->words, slots);
    else if (slots[0] < limits->capacity)
        for (int lane = 0; lane < LANES; lane++)
            LANE(max_fall, lane) = tk_get(work->columns, TAKT_FIELD_MAX_FALL, slots[lane]);
    TK_EACH_AXIS (axis) {
        for (int lane = 0; work->collision->own_gains && lane < LANES; lane++)
            LANE(group->gain[axis], lane) = tk_body_gain(work->collision, slots[lane], axis);
        group->along[axis].speed = gained(group->along[axis].speed, group->gain[axis], max_fall);
    }
}

/* What the pass takes from bodies' records. */
typedef struct form {
    lanes size[2], offset[2], options;
    lanes plain; /* it is a box of no great size that meets the map */
} form;

TK_INLINE form load_forms(cell_work *work, const tk_record *records, const int32_t *rows) {
    const tk_policy *policy = &work->plane->policy;
    lanes box[4], rest[4];
    gather_quads(records->size, sizeof *records, rows, box);
    gather_quads(&records->layer, sizeof *records, rows, rest);
    form loaded = {.options = rest[3]};
    lanes largest = most(most(box[0], box[1]), most(magnitude(box[2]), magnitude(box[3])));
    loaded.plain = MASK(rest[2] == 0) & MASK(largest < LARGEST_PART) &
                   ~(MASK((rest[0] & (int32_t)policy->mask) == 0) | MASK((rest[1] & (int32_t)policy->layer) == 0));
    TK_EACH_AXIS (axis) {
        loaded.size[axis] = box[axis] & loaded.plain;
        loaded.offset[axis] = (box[2 + axis] & loaded.plain) - work->grid[axis].origin;
    }
    work->varied |=
        bits_of(MASK((rest[3] & word_of_bytes(UINT8_MAX, 0, 0, 0)) == word_of_bytes(TAKT_TRIGGER, 0, 0, 0))) != 0;
    return loaded;
}

TK_INLINE void load_group(cell_work *work, cell_group *group, const int32_t *slots, const form *forms) {
    lanes plain = forms->plain;
    group->options = forms->options;
    TK_EACH_AXIS (axis) group->gain[axis] = work->grid[axis].gain;
    if (work->collision->gravity) gain_speed(work, group, slots);
    TK_EACH_AXIS (axis) {
        body_axis *body = &group->along[axis];
        body->size = forms->size[axis];
        body->move = take_move(body->speed, &body->carry);
        plain &= place_patch(&work->grid[axis], body, forms->offset[axis]);
    }
    group->settled = plain;
    group->byte = window_byte(work, group->along[TK_X].corner, group->along[TK_Y].corner);
}

TK_APART void gather_bodies(cell_work *work) {
    for (size_t i = 0; i < work->count; i++)
        TK_EACH_AXIS (axis) {
            body_axis *body = &work->groups[i].along[axis];
            const int32_t *slots = slots_of(work, i);
            lanes position = gather(words_of(work, TAKT_FIELD_X + axis), slots),
                  speed = gather(words_of(work, TAKT_FIELD_VX + axis), slots),
                  carry = gather(words_of(work, TK_CARRY_X + axis), slots);
            body->position = position, body->speed = speed, body->carry = carry;
        }
}

TK_APART void load_groups(cell_work *work) {
    static const int32_t first_rows[LANES] = {0};
    const tk_record *shared = tk_shared_record(work->columns, work->queue->visited[0]);
    form forms;
    if (shared) forms = load_forms(work, shared, first_rows);
    for (size_t i = 0; i < work->count; i++) {
        if (!shared) forms = load_forms(work, tk_record_of(work->columns, 0), slots_of(work, i));
        load_group(work, &work->groups[i], slots_of(work, i), &forms);
    }
}

TK_INLINE lanes gather_rows(const uint8_t *strip, const lanes *bytes) {
    lanes rows = {0};
    EACH_LANE (lane) {
        const uint8_t *row = strip + (uint32_t)LANE(*bytes, lane);
        LANE(rows, lane) = (int32_t)(row[0] | (uint32_t)row[1] << 8 | (uint32_t)row[2] << 16 | (uint32_t)row[3] << 24);
    }
    return rows;
}

static void load_carefully(tk_plane *plane, cell_group *group, const lanes *x, const lanes *y, uint32_t wanted) {
    for (; wanted; wanted &= wanted - 1) {
        int lane = tk_lowest_bit(wanted);
        uint64_t window = tk_plane_careful_window(plane, LANE(*x, lane), LANE(*y, lane));
        LANE(group->window[0], lane) = (int32_t)(uint32_t)window;
        LANE(group->window[1], lane) = (int32_t)(uint32_t)(window >> 32);
    }
}

/* Loads the first one or both halves of each body's window, as tk_plane_window() would. */
TK_INLINE void load_window(tk_plane *plane, cell_group *group, const lanes *x, const lanes *y, int halves) {
    uint32_t careful = bits_of(MASK(group->byte == 0));
    bit_lanes skipped = (bit_lanes)*x & 7, own = (((bit_lanes)all_lanes(256) >> skipped) - 1) * TK_PATCH_COLUMN;
    TK_UNROLLED
    for (int half = 0; half < halves; half++) {
        const uint8_t *strip = plane->bits + (size_t)half * 4;
        bit_lanes left = (bit_lanes)gather_rows(strip, &group->byte),
                  right = (bit_lanes)gather_rows(strip + plane->strip_bytes, &group->byte);
        group->window[half] = (lanes)((left >> skipped & own) | (right << (8 - skipped) & ~own));
    }
    for (int lane = 0; plane->unbuilt && lane < LANES; lane++)
        if (LANE(group->byte, lane) && !tk_plane_ready(plane, LANE(*x, lane), LANE(*y, lane))) careful |= 1U << lane;
    if (TK_UNLIKELY(careful)) load_carefully(plane, group, x, y, careful);
}

static void leave_out_the_rest(tk_collision *collision, cell_group *group, const int32_t *slots) {
    for (int lane = 0; lane < LANES; lane++)
        if (LANE(group->settled, lane) && !tk_only_cells_near(collision, slots[lane], corner_of(group, lane)))
            LANE(group->settled, lane) = 0;
}

/* A slope anywhere in the patch might draw the body down. Other cells matter only if its move can touch them. */
static void sort_cells(const cell_work *work, cell_group *group, const int32_t *slots) {
    lanes cells = group->window[0] & TK_PATCH_CELLS & group->settled;
    TK_EACH_AXIS (axis) {
        const body_axis *body = &group->along[axis];
        if (!work->plane->shaped)
            cells &= lines_between(&work->grid[axis], axis, body->low + least(body->move, all_lanes(0)) - 1,
                                   body->low + most(body->move, all_lanes(0)) + body->size);
    }
    group->solid = group->triggers = group->one_way = all_lanes(0);
    for (uint32_t wanted = bits_of(MASK(cells != 0)); wanted; wanted &= wanted - 1) {
        int lane = tk_lowest_bit(wanted);
        uint32_t sets[TAKT_ONE_WAY + 1] = {0};
        if (!tk_sort_cells(work->collision, slots[lane], corner_of(group, lane), (uint32_t)LANE(cells, lane), sets))
            LANE(group->settled, lane) = 0;
        LANE(group->solid, lane) = (int32_t)sets[TAKT_SOLID];
        LANE(group->triggers, lane) = (int32_t)sets[TAKT_TRIGGER];
        LANE(group->one_way, lane) = (int32_t)sets[TAKT_ONE_WAY];
    }
}

/* A trigger that a body starts in, and was not in before, is for the rules. */
static void leave_out_newcomers(const cell_work *work, cell_group *group, const int32_t *slots) {
    for (uint32_t wanted = bits_of(MASK(group->started_in != 0) & group->settled); wanted; wanted &= wanted - 1) {
        int lane = tk_lowest_bit(wanted);
        if (!tk_had_triggers(work->collision, slots[lane], corner_of(group, lane),
                             (uint32_t)LANE(group->started_in, lane)))
            LANE(group->settled, lane) = 0;
    }
}

TK_INLINE void move_group(cell_work *work, size_t index, bool varied) {
    cell_group *group = &work->groups[index];
    const tk_plane *plane = work->plane;
    tk_patch *contacts = work->queue->contacts + TK_FIRST_VISIT + index * LANES;
    lanes patch[TK_PATCH_WORDS];
    store(work->queue->met_on_the_way + index * LANES, move_in_patch(work->grid, group, varied, patch));
    if (varied) leave_out_newcomers(work, group, slots_of(work, index));
    store(work->queue->settled + index * LANES, group->settled);

    lanes any = group->settled & ~MASK(patch[2] == 0);
    group->touching = any & (lanes)((bit_lanes)all_lanes(1) << (bit_lanes)(load(slots_of(work, index)) & 31));
    group->lapsing = group->touching & group->clear;
    bool one_tile = !varied && plane->only_tile != TAKT_NO_TILE && plane->only_tile < TK_PATCH_TILES;
    uint32_t unnamed = bits_of(one_tile ? any & reaches_outside(work, group) : any);
    patch[0] |= plane->slot;
    patch[2] &= group->settled;
    patch[3] = (any & (plane->only_tile + 1)) | ~group->settled;
    store_quads(contacts, sizeof *contacts, patch);
    for (; unnamed; unnamed &= unnamed - 1) tk_patch_name_tiles(&contacts[tk_lowest_bit(unnamed)], plane);
    group->byte = window_byte(work, group->along[TK_X].window, group->along[TK_Y].window);
}

TK_APART void move_groups(cell_work *work) {
    for (size_t i = 0; work->collision->more_than_cells && i < work->count; i++)
        leave_out_the_rest(work->collision, &work->groups[i], slots_of(work, i));
    for (size_t i = 0; work->varied && i < work->count; i++) sort_cells(work, &work->groups[i], slots_of(work, i));
    for (size_t i = 0; work->varied && i < work->count; i++) move_group(work, i, true);
    for (size_t i = 0; !work->varied && i < work->count; i++) move_group(work, i, false);
}

TK_APART void find_ranges(cell_work *work) {
    tk_plane *plane = work->plane;
    int coarse = (int)tk_max(tk_highest_bit((uint64_t)(plane->cell[TK_X] | plane->cell[TK_Y])) - 13, 0);
    for (cell_group *group = work->groups; group < work->groups + work->count; group++)
        load_window(plane, group, &group->along[TK_X].window, &group->along[TK_Y].window, 2);
    for (cell_group *group = work->groups; group < work->groups + work->count; group++)
        if (bits_of(group->clear)) find_clear_ranges(work->grid, group, coarse);
}

TK_INLINE void scatter(int32_t *words, const size_t slots[LANES], const lanes *values, uint32_t chosen) {
    EACH_LANE (lane)
        if (chosen >> lane & 1) words[slots[lane]] = LANE(*values, lane);
}

TK_INLINE void store_group(const cell_work *work, const cell_group *group, const int32_t *visited, uint32_t settled) {
    size_t slots[LANES];
    EACH_LANE (lane) slots[lane] = (uint32_t)visited[lane];
    TK_EACH_AXIS (axis) {
        const body_axis *body = &group->along[axis];
        scatter(words_of(work, TAKT_FIELD_X + axis), slots, &body->position, settled);
        scatter(words_of(work, TAKT_FIELD_VX + axis), slots, &body->speed, settled);
        scatter(words_of(work, TK_CARRY_X + axis), slots, &body->carry, settled);
        scatter(words_of(work, TK_RANGE_LOW_X + axis), slots, &body->range_low, settled);
        scatter(words_of(work, TK_RANGE_HIGH_X + axis), slots, &body->range_high, settled);
    }
    scatter(words_of(work, TAKT_FIELD_GROUNDED), slots, &group->grounded, settled);
}

TK_APART void store_bodies(const cell_work *work) {
    for (size_t i = 0; i < work->count; i++) {
        uint32_t settled = bits_of(work->groups[i].settled);
        if (settled == ALL_LANES)
            store_group(work, &work->groups[i], slots_of(work, i), ALL_LANES);
        else
            store_group(work, &work->groups[i], slots_of(work, i), settled);
    }
}

TK_APART void store_sets(const cell_work *work) {
    uint32_t *touching = tk_set_words(work->columns, TK_TOUCHING_BODIES, 0),
             *lapsing = tk_set_words(work->columns, TK_LAPSING_BODIES, 0);
    for (size_t i = 0; i < work->count; i++) {
        const cell_group *group = &work->groups[i];
        EACH_LANE (lane) {
            size_t word = (uint32_t)slots_of(work, i)[lane] >> 5;
            touching[word] |= (uint32_t)LANE(group->touching, lane);
            lapsing[word] |= (uint32_t)LANE(group->lapsing, lane);
        }
    }
}

static void store_pressed(const cell_work *work) {
    const int32_t *slots = work->queue->visited;
    int32_t last = slots[work->queue->visit_count - 1], all = 0;
    lanes any = all_lanes(0);
    for (size_t i = 0; i < work->count; i++) any |= work->groups[i].pressed;
    EACH_LANE (lane) all |= LANE(any, lane);
    if (!all && !words_of(work, TK_PRESSED)) return;
    tk_note_pressed(work->collision, all);
    if (!tk_need(work->collision->state, tk_reserve(work->columns, TK_PRESSED, last + 1))) return;
    int32_t *pressed = words_of(work, TK_PRESSED);
    for (size_t i = 0; i < work->count; i++)
        EACH_LANE (lane)
            if (LANE(work->groups[i].settled, lane))
                pressed[slots[i * LANES + lane]] = LANE(work->groups[i].pressed, lane);
    for (int32_t row = slots[0] & -TK_BLOCK; row <= last; row += TK_BLOCK) tk_touch(work->columns, TK_PRESSED, row);
}

static void pass_cells(tk_collision *collision, tk_queue *queue) {
    cell_work work;
    size_t count = (size_t)queue->visit_count;
    work.collision = collision;
    work.columns = &collision->state->columns;
    work.plane = collision->cell_plane;
    work.queue = queue;
    work.count = (count + LANES - 1) / LANES;
    work.varied =
        work.plane->mixed || work.plane->shaped || work.plane->policy.response != TAKT_SOLID || collision->own_gains;
    spread_grid(&work);
    /* The last body fills the last lanes too. */
    store(queue->visited + count, all_lanes(queue->visited[count - 1]));
    gather_bodies(&work);
    load_groups(&work);
    for (cell_group *group = work.groups; group < work.groups + work.count; group++)
        load_window(work.plane, group, &group->along[TK_X].corner, &group->along[TK_Y].corner, 1);
    move_groups(&work);
    find_ranges(&work);
    store_bodies(&work);
    store_sets(&work);
    store_pressed(&work);
    for (size_t i = 0; collision->more_than_cells && i < count; i++)
        if (queue->settled[i])
            tk_complete_range(collision, queue->visited[i], LANE(work.groups[i / LANES].clear, i % LANES));
}
