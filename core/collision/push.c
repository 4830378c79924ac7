/* Pushing overlapping dynamic solids apart.
 *
 * A body that a wall has refused is braced on that side for the rest of the tick, and so is one that had to give way to
 * a braced body. Pairs with a braced body are gone over again, so that the floor holds up a whole stack. */
#include "collision/mover.h"
#include "collision/pairs.h"

enum { MOST_ROUNDS = 64, LOOK_AHEAD = 2 };

/* One of a pair, and the way that it has to go. */
typedef struct party {
    int32_t slot;
    int axis;
    int64_t direction;
    int64_t room; /* a shorter push meets nothing and changes no contact; 0 once the body is not known to be safe */
    bool fixed;
} party;

TK_INLINE int32_t *word_of(tk_collision *collision, int column_of_x, const party *one) {
    return &collision->state->columns.of[column_of_x + one->axis].words[one->slot];
}

TK_INLINE uint8_t brace_bit(const party *one) { return (uint8_t)(1 << tk_side_toward(one->axis, one->direction)); }

TK_INLINE bool is_braced(const tk_collision *collision, const party *one) {
    return collision->braces.items[one->slot] & brace_bit(one);
}

/* How far it is to the end of the body's safe range, if it is in one that neither presses nor stands on anything. */
TK_INLINE int64_t safe_room(const tk_columns *columns, const party *one) {
    int32_t slot = one->slot;
    bool stands = tk_get(columns, TAKT_FIELD_GROUNDED, slot) & !tk_bit(columns, TK_LAPSING_BODIES, slot);
    bool safe = !tk_get(columns, TK_PRESSED, slot) & !stands;
    int64_t rooms[2][2];
    TK_EACH_AXIS (axis) {
        int64_t position = columns->of[TAKT_FIELD_X + axis].words[slot];
        rooms[axis][0] = position - columns->of[TK_RANGE_LOW_X + axis].words[slot];
        rooms[axis][1] = columns->of[TK_RANGE_HIGH_X + axis].words[slot] - position;
        safe &= (rooms[axis][0] > 0) & (rooms[axis][1] > 0);
    }
    return rooms[one->axis][one->direction > 0] * safe;
}

TK_INLINE void get_ready(tk_collision *collision, party *one) {
    tk_state *state = collision->state;
    const tk_column *position = &state->columns.of[TAKT_FIELD_X];
    int32_t slot = one->slot;
    one->room = safe_room(&state->columns, one);
    one->fixed = tk_get(&state->columns, TAKT_FIELD_STUCK, slot) || tk_stands_still(collision, slot);
    if (tk_set_has(&collision->pushed, slot)) return;
    tk_set_add(state, &collision->pushed, slot);
    if (!state->columns.spoiled)
        tk_need(state, TK_PUSH(&state->memory, &collision->pushes,
                               (tk_push){slot, {position[TK_X].words[slot], position[TK_Y].words[slot]}}));
}

static int64_t sweep_body(tk_collision *collision, int32_t slot, int axis, int64_t distance) {
    tk_mover mover;
    tk_mover_load(&mover, collision, slot);
    distance = tk_sweep(&mover, axis, distance);
    collision->found.count = 0;
    return distance;
}

/* Returns what it refused. */
TK_INLINE int64_t give_way(tk_collision *collision, party *one, int64_t distance) {
    if (distance == 0 || one->fixed || is_braced(collision, one)) return distance;
    int64_t move = one->direction * distance;
    one->room = tk_max(one->room - distance, 0);
    if (TK_UNLIKELY(one->room == 0)) move = sweep_body(collision, one->slot, one->axis, move);
    *word_of(collision, TAKT_FIELD_X, one) += (int32_t)move;
    if (move != 0) *word_of(collision, TK_CARRY_X, one) = 0;
    return distance - move * one->direction;
}

TK_INLINE void separate(tk_collision *collision, party *a, party *b, int64_t depth) {
    const tk_columns *columns = &collision->state->columns;
    int64_t mass = tk_get(columns, TAKT_FIELD_MASS, a->slot), other_mass = tk_get(columns, TAKT_FIELD_MASS, b->slot);
    int64_t share = mass == other_mass ? (depth + 1) >> 1 : tk_div_round(depth * other_mass, mass + other_mass);
    int64_t refused_by_a = give_way(collision, a, share);
    int64_t refused_by_b = give_way(collision, b, depth - share + refused_by_a);
    if (!(refused_by_a | refused_by_b)) return;
    if (refused_by_a == 0) refused_by_a = give_way(collision, a, refused_by_b);
    uint8_t braces = (uint8_t)((refused_by_a ? brace_bit(a) : 0) | (refused_by_b ? brace_bit(b) : 0));
    collision->braces.items[a->slot] |= braces;
    collision->braces.items[b->slot] |= braces;
}

/* A body that was heading for the other has hit it. */
TK_INLINE void settle(tk_collision *collision, const party *one) {
    tk_columns *columns = &collision->state->columns;
    int32_t *speed = word_of(collision, TAKT_FIELD_VX, one), *carry = word_of(collision, TK_CARRY_X, one);
    int32_t hits = (*speed * one->direction < 0) & !one->fixed;
    *speed += (tk_speed_after_hit(tk_dynamic_record(columns, one->slot), one->axis, *speed) - *speed) * hits;
    *carry *= !hits;
    tk_touch(columns, TAKT_FIELD_X + one->axis, one->slot);
    tk_touch(columns, TAKT_FIELD_VX + one->axis, one->slot);
    tk_touch(columns, TK_CARRY_X + one->axis, one->slot);
    tk_set_remove(&collision->asleep, one->slot >> TK_BLOCK_SHIFT);
    if (one->room == 0) tk_set_add(collision->state, &collision->strayed, one->slot);
}

/* The shortest way out for the older body: along y if the axes tie, and up or left if the directions do. */
TK_INLINE bool find_way_out(const tk_collision *collision, const tk_pair *pair, int *axis, int64_t *way) {
    const tk_columns *columns = &collision->state->columns;
    tk_figure a = tk_dynamic_figure(columns, pair->older.slot), b = tk_dynamic_figure(columns, pair->younger.slot);
    tk_span spans[2];
    int64_t ways[2];
    TK_EACH_AXIS (along) {
        if (!tk_find_span(&a, &b, along, &spans[along]) || !tk_span_holds(spans[along], 0)) return false;
        ways[along] = -spans[along].low <= spans[along].high ? spans[along].low : spans[along].high;
    }
    *axis = (pair->response == TAKT_ONE_WAY) | (tk_abs(ways[TK_Y]) <= tk_abs(ways[TK_X]));
    *way = ways[*axis];
    if (pair->response == TAKT_ONE_WAY)
        *way = tk_is_ground_for(collision, pair->younger.slot, pair->older.slot) ? spans[TK_Y].low : spans[TK_Y].high;
    return true;
}

/* Says whether it pushed. After the first round it does only if just one of the two is braced. */
static bool push(tk_collision *collision, const tk_pair *pair, bool first_round) {
    int axis;
    int64_t way;
    if (!find_way_out(collision, pair, &axis, &way)) return false;
    party a = {pair->older.slot, axis, .direction = tk_sign(way)},
          b = {pair->younger.slot, axis, .direction = -a.direction};
    if (!first_round && is_braced(collision, &a) == is_braced(collision, &b)) return false;
    get_ready(collision, &a);
    get_ready(collision, &b);
    separate(collision, &a, &b, tk_abs(way));
    settle(collision, &a);
    settle(collision, &b);
    return true;
}

/* The bodies of one pair and the next lie far apart in the columns. */
TK_INLINE void prefetch_motion(const tk_columns *columns, int32_t slot) {
    TK_PREFETCH(columns->of[TAKT_FIELD_GROUNDED].words + slot);
    TK_EACH_AXIS (axis) {
        TK_PREFETCH(columns->of[TAKT_FIELD_VX + axis].words + slot);
        TK_PREFETCH(columns->of[TK_CARRY_X + axis].words + slot);
        TK_PREFETCH(columns->of[TK_RANGE_LOW_X + axis].words + slot);
        TK_PREFETCH(columns->of[TK_RANGE_HIGH_X + axis].words + slot);
    }
}

/* Says whether it pushed any. Rounds go through the pairs forward and back by turns. */
static bool push_round(tk_collision *collision, int round) {
    const tk_pair *pairs = collision->overlaps.items;
    const uint8_t *braces = collision->braces.items;
    bool pushed = false;
    for (size_t i = 0, count = collision->overlaps.count; i < count; i++) {
        const tk_pair *pair = &pairs[round % 2 ? count - 1 - i : i];
        if (round == 0 && i + LOOK_AHEAD < count) {
            prefetch_motion(&collision->state->columns, pair[LOOK_AHEAD].older.slot);
            prefetch_motion(&collision->state->columns, pair[LOOK_AHEAD].younger.slot);
        }
        if (round == 0 || braces[pair->older.slot] | braces[pair->younger.slot])
            pushed |= push(collision, pair, round == 0);
    }
    return pushed;
}

void tk_push_apart(tk_collision *collision) {
    tk_state *state = collision->state;
    const tk_pair *pairs = collision->overlaps.items;
    size_t count = collision->overlaps.count, rows = (size_t)tk_body_count(collision, TK_BODY_ROWS);
    if (count == 0 || !tk_need(state, TK_RESERVE(&state->memory, &collision->braces, rows))) return;
    uint8_t *braces = collision->braces.items;
    for (size_t i = 0; i < count; i++) braces[pairs[i].older.slot] = braces[pairs[i].younger.slot] = 0;
    for (int round = 0; round < MOST_ROUNDS && push_round(collision, round);) round++;
}
