#include "collision/pairs.h"
#include "collision/bodies.h"
#include "collision/contacts.h"
#include "collision/sieve.h"

static bool copy_columns(tk_state *state, int column_of_x, tk_ids copies[2]) {
    TK_EACH_AXIS (axis) {
        const tk_column *column = &state->columns.of[column_of_x + axis];
        if (!tk_need(state, TK_RESERVE(&state->memory, &copies[axis], (size_t)column->capacity))) return false;
        memcpy(copies[axis].items, column->words, (size_t)column->capacity * sizeof(int32_t));
    }
    return true;
}

bool tk_pairs_begin(tk_collision *collision) {
    tk_state *state = collision->state;
    if (tk_body_count(collision, TK_SOCIAL_COUNT) == 0 || tk_body_count(collision, TK_DYNAMIC_COUNT) < 2) return false;
    bool any_pressed = tk_body_count(collision, TK_EVER_PRESSED_X) || tk_body_count(collision, TK_EVER_PRESSED_Y);
    return copy_columns(state, TAKT_FIELD_X, collision->starts) &&
           (!any_pressed || (copy_columns(state, TAKT_FIELD_VX, collision->start_speeds) &&
                             copy_columns(state, TK_CARRY_X, collision->start_carries)));
}

TK_INLINE tk_figure start_of(const tk_collision *collision, int32_t slot) {
    return tk_figure_at(tk_record_of(&collision->state->columns, slot), collision->starts[TK_X].items[slot],
                        collision->starts[TK_Y].items[slot]);
}

TK_INLINE tk_bounds path_of(const tk_collision *collision, int32_t slot) {
    const tk_columns *columns = &collision->state->columns;
    const tk_record *record = tk_record_of(columns, slot);
    tk_bounds path;
    TK_EACH_AXIS (axis) {
        int64_t start = collision->starts[axis].items[slot], end = columns->of[TAKT_FIELD_X + axis].words[slot];
        path.low[axis] = (int32_t)(tk_min(start, end) + record->offset[axis]);
        path.high[axis] = (int32_t)tk_min(tk_max(start, end) + record->offset[axis] + record->size[axis], INT32_MAX);
    }
    return path;
}

void tk_pairs_note_push(tk_collision *collision, int32_t slot) {
    tk_state *state = collision->state;
    if (tk_set_has(&collision->pushed, slot)) return;
    tk_set_add(state, &collision->pushed, slot);
    tk_need(state, tk_broad_add(&state->memory, &collision->shoved, slot, path_of(collision, slot)));
}

/* Adds the candidates between one body and those in an index. */
TK_INLINE void ask(tk_collision *collision, const tk_broad *index, int32_t slot, tk_bounds path) {
    tk_state *state = collision->state;
    if (!tk_broad_reaches(index, &path) || collision->candidates.count > TAKT_MAX_BODY_PAIRS) return;
    collision->ids.count = 0;
    tk_need(state, tk_broad_query(&state->memory, index, path, &collision->ids));
    for (size_t i = 0; i < collision->ids.count; i++)
        tk_need(state, TK_PUSH(&state->memory, &collision->candidates, (tk_id_pair){slot, collision->ids.items[i]}));
}

static uint32_t set_word(const tk_collision *collision, int set, int32_t word) {
    return (uint32_t)tk_get(&collision->state->columns, set, word);
}

static int32_t word_count(const tk_collision *collision) {
    return collision->state->columns.of[TK_DYNAMIC_BODIES].capacity;
}

/* No less than any body has moved along an axis in this tick, and less than twice that. */
static int64_t longest_move(const tk_collision *collision, int32_t rows) {
    uint32_t bits = 0;
    TK_EACH_AXIS (axis)
        for (int32_t row = 0; row < rows; row += TK_ROW_STEP) {
            const int32_t *from = collision->starts[axis].items + row,
                          *to = collision->state->columns.of[TAKT_FIELD_X + axis].words + row;
            for (int i = 0; i < TK_ROW_STEP; i++)
                bits |= (uint32_t)(to[i] < from[i] ? from[i] - to[i] : to[i] - from[i]);
        }
    return bits;
}

static void ask_for_loners(tk_collision *collision, const tk_broad *index) {
    const tk_columns *columns = &collision->state->columns;
    if (tk_body_count(collision, TK_SOCIAL_COUNT) == tk_body_count(collision, TK_DYNAMIC_COUNT)) return;
    int32_t rows = tk_body_count(collision, TK_BODY_ROWS);
    int64_t reach = tk_body_count(collision, TK_LARGEST_REACH) + longest_move(collision, rows);
    tk_sieve sieve = {index, reach, reach, {columns->of[TAKT_FIELD_X].words, columns->of[TAKT_FIELD_Y].words}, rows};
    if (!tk_need(collision->state, tk_sift(collision, &sieve))) return;
    for (size_t i = 0; i < collision->suspects.count; i++) {
        int32_t slot = collision->suspects.items[i];
        if (tk_bit(columns, TK_DYNAMIC_BODIES, slot) && !tk_bit(columns, TK_SOCIAL_BODIES, slot) &&
            !tk_set_has(&collision->pushed, slot))
            ask(collision, index, slot, path_of(collision, slot));
    }
}

static void build_and_pair(tk_collision *collision, tk_broad *index) {
    tk_state *state = collision->state;
    tk_need(state,
            tk_broad_build(&state->memory, index) && tk_broad_pairs(&state->memory, index, &collision->candidates));
}

static void find_candidates(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_broad *crowd = &collision->crowd;
    if (!tk_need(state, TK_RESERVE(&state->memory, &crowd->added, (size_t)tk_body_count(collision, TK_SOCIAL_COUNT))))
        return;
    tk_filed *next = crowd->added.items;
    for (int32_t word = 0; word < word_count(collision); word++)
        for (uint32_t social = set_word(collision, TK_SOCIAL_BODIES, word); social; social &= social - 1) {
            int32_t slot = word * 32 + tk_lowest_bit(social);
            next->bounds = path_of(collision, slot);
            next++->id = slot;
        }
    crowd->added.count = (size_t)(next - crowd->added.items);
    build_and_pair(collision, crowd);
    ask_for_loners(collision, crowd);
}

/* A body that was pushed off its path may have come to others. Pairs that are found twice are merged later. */
static void find_candidates_of_pushed(tk_collision *collision) {
    tk_filed *pushed = collision->shoved.added.items;
    size_t kept = 0;
    for (size_t i = 0; i < collision->shoved.added.count; i++) {
        tk_filed now = {path_of(collision, pushed[i].id), pushed[i].id, 0};
        if (tk_bounds_hold(&pushed[i].bounds, &now.bounds)) {
            tk_set_remove(&collision->pushed, now.id);
            continue;
        }
        pushed[kept++] = now;
        ask(collision, &collision->crowd, now.id, now.bounds);
    }
    collision->shoved.added.count = kept;
    if (kept == 0) return;
    build_and_pair(collision, &collision->shoved);
    ask_for_loners(collision, &collision->shoved);
}

bool tk_is_ground_for(const tk_collision *collision, int32_t ground, int32_t other) {
    const tk_columns *columns = &collision->state->columns;
    const tk_record *upper = tk_record_of(columns, other);
    return tk_record_of(columns, ground)->response == TAKT_ONE_WAY && upper->response != TAKT_TRIGGER &&
           !upper->drop_through &&
           start_of(collision, other).box.high[TK_Y] <= start_of(collision, ground).box.low[TK_Y];
}

/* What holds between two dynamic bodies: TAKT_ONE_WAY only if one is ground for the other. */
TK_INLINE takt_response response_between(const tk_collision *collision, tk_id_pair ids) {
    const tk_record *a = tk_record_of(&collision->state->columns, ids.a),
                    *b = tk_record_of(&collision->state->columns, ids.b);
    if (ids.a == ids.b || !(a->mask & b->layer) || !(b->mask & a->layer)) return TAKT_RESPONSE_NONE;
    if (a->response == TAKT_ONE_WAY || b->response == TAKT_ONE_WAY)
        return tk_is_ground_for(collision, ids.a, ids.b) || tk_is_ground_for(collision, ids.b, ids.a)
                   ? TAKT_ONE_WAY
                   : TAKT_RESPONSE_NONE;
    return a->response == TAKT_SOLID && b->response == TAKT_SOLID ? TAKT_SOLID : TAKT_TRIGGER;
}

static void keep(tk_collision *collision, tk_pairs *list, tk_pair pair) {
    tk_need(collision->state, TK_PUSH(&collision->state->memory, list, pair));
}

/* Solids that only touch are listed too: a push from elsewhere may press them together. */
static void list_overlaps(tk_collision *collision) {
    const tk_columns *columns = &collision->state->columns;
    collision->overlaps.count = 0;
    for (size_t i = 0; i < collision->candidates.count; i++) {
        tk_id_pair ids = collision->candidates.items[i];
        takt_response response = response_between(collision, ids);
        tk_figure a = tk_body_figure(columns, ids.a), b = tk_body_figure(columns, ids.b);
        if ((response == TAKT_SOLID || response == TAKT_ONE_WAY) && tk_boxes_touch(&a.box, &b.box))
            keep(collision, &collision->overlaps, tk_make_pair(columns, ids.a, ids.b, response));
    }
    tk_sort_pairs(collision->state, &collision->overlaps);
}

/* As with a trigger cell, an overlap that they start in counts only if it was no contact in the last tick. */
static bool crossed(const tk_collision *collision, const tk_pair *pair, const tk_figure *a, const tk_figure *b) {
    tk_figure a_start = start_of(collision, pair->older.slot), b_start = start_of(collision, pair->younger.slot);
    int64_t move[2];
    TK_EACH_AXIS (axis)
        move[axis] = a->box.low[axis] - a_start.box.low[axis] - (b->box.low[axis] - b_start.box.low[axis]);
    return tk_passes_through(&a_start, move, &b_start) &&
           (!tk_overlaps(&a_start, &b_start) || !tk_had_pair(collision, pair));
}

/* Marks the upper one as standing if they are flush one on the other, and says whether they are. */
static bool note_support(tk_collision *collision, const tk_pair *pair, const tk_figure *a, const tk_figure *b) {
    const tk_columns *columns = &collision->state->columns;
    tk_span span;
    if (!tk_find_span(a, b, TK_Y, &span) || (span.low != 0 && span.high != 0)) return false;
    int32_t upper = span.low == 0 ? pair->older.slot : pair->younger.slot,
            lower = span.low == 0 ? pair->younger.slot : pair->older.slot;
    bool rising = tk_get(columns, TAKT_FIELD_VY, upper) < tk_get(columns, TAKT_FIELD_VY, lower);
    if (pair->response == TAKT_ONE_WAY && (rising || !tk_is_ground_for(collision, lower, upper))) return false;
    return tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->supported, upper));
}

static bool in_contact(tk_collision *collision, const tk_pair *pair) {
    tk_figure a = tk_body_figure(&collision->state->columns, pair->older.slot),
              b = tk_body_figure(&collision->state->columns, pair->younger.slot);
    tk_span span;
    if (pair->response != TAKT_TRIGGER && note_support(collision, pair, &a, &b)) return true;
    if (pair->response == TAKT_ONE_WAY) return false;
    if (pair->response == TAKT_SOLID && tk_find_span(&a, &b, TK_X, &span) && (span.low == 0 || span.high == 0))
        return true;
    return tk_overlaps(&a, &b) || crossed(collision, pair, &a, &b);
}

static bool is_pile(tk_collision *collision) {
    if (collision->candidates.count <= TAKT_MAX_BODY_PAIRS) return false;
    collision->state->columns.spoiled = TAKT_ERR_PILE;
    return true;
}

void tk_pairs_resolve(tk_collision *collision) {
    collision->candidates.count = 0;
    find_candidates(collision);
    if (is_pile(collision)) return;
    list_overlaps(collision);
    tk_push_apart(collision);
    find_candidates_of_pushed(collision);
    if (is_pile(collision)) return;
    for (size_t i = 0; i < collision->candidates.count; i++) {
        tk_id_pair ids = collision->candidates.items[i];
        tk_pair pair = tk_make_pair(&collision->state->columns, ids.a, ids.b, response_between(collision, ids));
        if (pair.response == TAKT_RESPONSE_NONE || !in_contact(collision, &pair)) continue;
        if (pair.response == TAKT_ONE_WAY) pair.response = TAKT_SOLID;
        keep(collision, &collision->pairs, pair);
    }
}
