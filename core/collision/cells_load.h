/* The stage of the pass over cells that loads bodies, works out their moves, and places a patch around each. */
#include "collision/advance.h"
#include "collision/cells_window.h"

/* Farther out than this, sums might overflow. Such a body is left to the rules, and its lane gets harmless numbers. */
enum { FARTHEST = 700000000, LARGEST_PART = 1 << 26 };

/* The patch begins just before where the move might take the body. Says whether all that it may touch is in it. */
TK_INLINE lanes place_patch(const grid_axis *grid, body_axis *body, lanes offset) {
    lanes usual = MASK(FARTHEST > magnitude(body->position)) & MASK(grid->ends[TK_PATCH - 1] > magnitude(body->move));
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
    lanes size[2], offset[2], options, round;
    lanes plain; /* it is of no great size, and meets the map */
} form;

TK_INLINE form load_forms(cell_work *work, const tk_record *records, const int32_t *rows) {
    const tk_policy *policy = &work->plane->policy;
    lanes box[4], rest[4];
    gather_quads(records->size, sizeof *records, rows, box);
    gather_quads(&records->layer, sizeof *records, rows, rest);
    form loaded = {.options = rest[3], .round = MASK(rest[2] != 0)};
    lanes largest = most(most(box[0], box[1]), most(magnitude(box[2]), magnitude(box[3])));
    loaded.plain = MASK(largest < LARGEST_PART) &
                   ~(MASK((rest[0] & (int32_t)policy->mask) == 0) | MASK((rest[1] & (int32_t)policy->layer) == 0));
    TK_EACH_AXIS (axis) {
        loaded.size[axis] = box[axis] & loaded.plain;
        loaded.offset[axis] = (box[2 + axis] & loaded.plain) - work->grid[axis].origin;
    }
    work->varied |= bits_of(loaded.round | is_trigger(loaded.options)) != 0;
    return loaded;
}

TK_INLINE void load_group(cell_work *work, cell_group *group, const int32_t *slots, const form *forms) {
    lanes plain = forms->plain, far = all_lanes(0);
    group->round = forms->round;
    group->options = forms->options;
    TK_EACH_AXIS (axis) group->gain[axis] = work->grid[axis].gain;
    if (work->collision->gravity) gain_speed(work, group, slots);
    TK_EACH_AXIS (axis) {
        body_axis *body = &group->along[axis];
        body->size = forms->size[axis];
        body->move = take_move(body->speed, &body->carry);
        plain &= place_patch(&work->grid[axis], body, forms->offset[axis]);
        far |= MASK(magnitude(body->move) > longest_piece(&work->grid[axis], body));
    }
    work->varied |= bits_of(far & plain) != 0;
    group->settled = plain;
    aim_window(work, group, group->along[TK_X].corner, group->along[TK_Y].corner, plain);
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
