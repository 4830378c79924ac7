/* Pushing overlapping dynamic solids apart.
 *
 * A body that a wall has refused is braced on that side for the rest of the tick, and so is one that had to give way to
 * a braced body. Pairs with a braced body are gone over again, so that the floor holds up a whole stack. */
#include "collision/contacts.h"
#include "collision/mover.h"
#include "collision/pairs.h"

enum { MOST_ROUNDS = 64 };

/* One of a pair, and the direction in which it has to go. */
typedef struct party {
    tk_mover mover;
    int64_t direction;
    uint8_t *braces;
} party;

static uint8_t brace_bit(int axis, int64_t direction) { return (uint8_t)(1 << tk_side_toward(axis, direction)); }

static bool is_braced(const party *one, int axis) { return *one->braces & brace_bit(axis, one->direction); }

/* Within a safe range that presses on nothing, a push meets nothing and changes no contact. */
static bool stays_safe(const tk_mover *mover, int axis, int64_t distance) {
    const tk_columns *columns = &mover->collision->state->columns;
    bool safe = !(tk_get(columns, TK_PRESSED, mover->slot) | tk_get(columns, TAKT_FIELD_GROUNDED, mover->slot));
    TK_EACH_AXIS (along) {
        tk_span range = {columns->of[TK_RANGE_LOW_X + along].words[mover->slot],
                         columns->of[TK_RANGE_HIGH_X + along].words[mover->slot]};
        int64_t position = tk_mover_position(mover, along);
        safe &= tk_span_holds(range, position) & tk_span_holds(range, along == axis ? position + distance : position);
    }
    return safe;
}

static int64_t shove(tk_mover *mover, int axis, int64_t distance) {
    if (stays_safe(mover, axis, distance)) {
        tk_box_shift(&mover->figure.box, axis, distance);
        return distance;
    }
    tk_set_add(mover->collision->state, &mover->collision->strayed, mover->slot);
    tk_mover_forget(mover);
    distance = tk_sweep(mover, axis, distance);
    mover->collision->found.count = 0;
    return distance;
}

/* Returns what it refused. */
static int64_t give_way(party *one, int axis, int64_t distance) {
    tk_mover *mover = &one->mover;
    if (distance == 0 || is_braced(one, axis) || mover->stuck || tk_stands_still(mover->collision, mover->slot))
        return distance;
    int64_t covered = tk_abs(shove(mover, axis, one->direction * distance));
    if (covered > 0) mover->carry[axis] = 0;
    return distance - covered;
}

static void separate(party *a, party *b, int axis, int64_t depth) {
    const tk_columns *columns = &a->mover.collision->state->columns;
    int64_t mass = tk_get(columns, TAKT_FIELD_MASS, a->mover.slot),
            other_mass = tk_get(columns, TAKT_FIELD_MASS, b->mover.slot);
    int64_t share = tk_div_round(depth * other_mass, mass + other_mass);
    int64_t refused_by_a = give_way(a, axis, share), refused_by_b = give_way(b, axis, depth - share + refused_by_a);
    if (refused_by_a == 0) refused_by_a = give_way(a, axis, refused_by_b);
    for (int i = 0; i < 2; i++)
        if (i == 0 ? refused_by_a : refused_by_b) {
            *a->braces |= brace_bit(axis, i == 0 ? a->direction : b->direction);
            *b->braces |= brace_bit(axis, i == 0 ? a->direction : b->direction);
        }
}

static void settle(party *one, int axis) {
    tk_mover *mover = &one->mover;
    tk_collision *collision = mover->collision;
    if (mover->velocity[axis] * one->direction < 0 && !mover->stuck && !tk_stands_still(collision, mover->slot))
        tk_mover_hit(mover, axis);
    if (!stays_safe(mover, axis, 0)) tk_set_add(collision->state, &collision->strayed, mover->slot);
    tk_pairs_note_push(collision, mover->slot);
    tk_mover_store(mover);
    tk_touch_movers(&collision->state->columns, mover->slot);
    tk_set_remove(&collision->asleep, mover->slot >> TK_BLOCK_SHIFT);
}

/* The shortest way out for the older body: along y if the axes tie, and up or left if the directions do. */
static bool find_way_out(const tk_collision *collision, const tk_pair *pair, int *axis, int64_t *way) {
    const tk_columns *columns = &collision->state->columns;
    tk_figure a = tk_body_figure(columns, pair->older.slot), b = tk_body_figure(columns, pair->younger.slot);
    tk_span spans[2];
    int64_t ways[2];
    for (int along = TK_X; along <= TK_Y; along++) {
        if (!tk_find_span(&a, &b, along, &spans[along]) || !tk_span_holds(spans[along], 0)) return false;
        ways[along] = -spans[along].low <= spans[along].high ? spans[along].low : spans[along].high;
    }
    *axis = pair->response == TAKT_ONE_WAY || tk_abs(ways[TK_Y]) <= tk_abs(ways[TK_X]);
    *way = ways[*axis];
    if (pair->response == TAKT_ONE_WAY)
        *way = tk_is_ground_for(collision, pair->younger.slot, pair->older.slot) ? spans[TK_Y].low : spans[TK_Y].high;
    return true;
}

/* Says whether it pushed. After the first round it does only if just one of the two is braced. */
static bool push(tk_collision *collision, const tk_pair *pair, bool first_round) {
    uint8_t *braces = collision->braces.items;
    int axis;
    int64_t way;
    if ((!first_round && !(braces[pair->older.slot] | braces[pair->younger.slot])) ||
        !find_way_out(collision, pair, &axis, &way))
        return false;
    party a = {.direction = tk_sign(way), .braces = &braces[pair->older.slot]},
          b = {.direction = -a.direction, .braces = &braces[pair->younger.slot]};
    if (!first_round && is_braced(&a, axis) == is_braced(&b, axis)) return false;
    tk_mover_load(&a.mover, collision, pair->older.slot);
    tk_mover_load(&b.mover, collision, pair->younger.slot);
    separate(&a, &b, axis, tk_abs(way));
    settle(&a, axis);
    settle(&b, axis);
    return true;
}

void tk_push_apart(tk_collision *collision) {
    tk_state *state = collision->state;
    const tk_pairs *pairs = &collision->overlaps;
    if (pairs->count == 0 || !tk_need(state, TK_RESERVE(&state->memory, &collision->braces,
                                                        (size_t)tk_roster_slots(&state->columns, TAKT_OWNER_ACTOR))))
        return;
    for (size_t i = 0; i < pairs->count; i++)
        collision->braces.items[pairs->items[i].older.slot] = collision->braces.items[pairs->items[i].younger.slot] = 0;
    bool pushed = true;
    for (int round = 0; round < MOST_ROUNDS && pushed; round++) {
        pushed = false;
        for (size_t i = 0; i < pairs->count; i++)
            pushed |= push(collision, &pairs->items[round % 2 ? pairs->count - 1 - i : i], round == 0);
    }
}
