/* Finding the pairs of dynamic bodies whose paths touch. A path is the box around where a body starts and ends its
 * tick. Social bodies are filed by their paths; loners, which meet none of their own kind, only ask. */
#include "collision/pairs.h"
#include "collision/sieve.h"

TK_INLINE tk_bounds path_to(const tk_collision *collision, int32_t slot, const int32_t end[2]) {
    tk_box start = tk_start_figure(collision, slot).box;
    return tk_bounds_of(tk_box_swept(start, (int64_t)end[TK_X] - collision->starts[TK_X].items[slot],
                                     (int64_t)end[TK_Y] - collision->starts[TK_Y].items[slot]));
}

TK_INLINE tk_bounds path_of(const tk_collision *collision, int32_t slot) {
    const tk_column *position = &collision->state->columns.of[TAKT_FIELD_X];
    return path_to(collision, slot, (const int32_t[]){position[TK_X].words[slot], position[TK_Y].words[slot]});
}

typedef int32_t row_words[TK_ROW_STEP];

/* What the columns of offsets and sizes read as past their ends. */
typedef struct defaults {
    row_words offset, size;
} defaults;

TK_INLINE const int32_t *row_of(const tk_column *column, int32_t row, const int32_t *past_end) {
    return row < column->capacity ? column->words + row : past_end;
}

static void add_row(tk_collision *collision, const defaults *unset, int32_t row, uint32_t members) {
    const tk_column *columns = collision->state->columns.of;
    tk_paths paths = {.first_id = row, .members = members};
    TK_EACH_AXIS (axis) {
        paths.start[axis] = collision->starts[axis].items + row;
        paths.end[axis] = columns[TAKT_FIELD_X + axis].words + row;
        paths.offset[axis] = row_of(&columns[TAKT_FIELD_OFFSET_X + axis], row, unset->offset);
        paths.size[axis] = row_of(&columns[TAKT_FIELD_WIDTH + axis], row, unset->size);
    }
    tk_broad_add_paths(&collision->crowd, &paths);
}

static void add_social_paths(tk_collision *collision) {
    const tk_column *columns = collision->state->columns.of, *social = &columns[TK_SOCIAL_BODIES];
    defaults unset;
    for (int i = 0; i < TK_ROW_STEP; i++) {
        unset.offset[i] = columns[TAKT_FIELD_OFFSET_X].initial;
        unset.size[i] = columns[TAKT_FIELD_WIDTH].initial;
    }
    for (int32_t word = 0; word < social->capacity; word++)
        if (social->words[word]) add_row(collision, &unset, word * TK_ROW_STEP, (uint32_t)social->words[word]);
}

/* No less than any body has moved along an axis in this tick, and at most twice that. */
static int64_t longest_move(const tk_collision *collision, int32_t rows) {
    row_words bits = {0};
    int32_t all = 0;
    TK_EACH_AXIS (axis) {
        const int32_t *from = collision->starts[axis].items,
                      *to = collision->state->columns.of[TAKT_FIELD_X + axis].words;
        for (int32_t row = 0; row < rows; row += TK_ROW_STEP, from += TK_ROW_STEP, to += TK_ROW_STEP)
            for (int i = 0; i < TK_ROW_STEP; i++) bits[i] |= (to[i] - from[i]) ^ -(to[i] < from[i]);
    }
    for (int i = 0; i < TK_ROW_STEP; i++) all |= bits[i];
    return (int64_t)all + 1;
}

static void ask(tk_collision *collision, const tk_broad *index, int32_t slot, tk_bounds path, const tk_bounds *before) {
    tk_state *state = collision->state;
    tk_need(state, tk_broad_pair_with(&state->memory, index, slot, path, before, &collision->candidates));
}

static void ask_for_loners(tk_collision *collision, const tk_broad *index) {
    const tk_columns *columns = &collision->state->columns;
    if (tk_body_count(collision, TK_SOCIAL_COUNT) == tk_body_count(collision, TK_DYNAMIC_COUNT)) return;
    int32_t rows = tk_body_count(collision, TK_BODY_ROWS);
    int64_t reach = tk_body_count(collision, TK_LARGEST_REACH) + longest_move(collision, rows);
    tk_sieve sieve = {
        index, reach, reach, {columns->of[TAKT_FIELD_X].words, columns->of[TAKT_FIELD_Y].words}, .rows = rows};
    if (!tk_need(collision->state, tk_sift(collision, &sieve))) return;
    for (size_t i = 0; i < collision->suspects.count; i++) {
        int32_t slot = collision->suspects.items[i];
        if (tk_bit(columns, TK_DYNAMIC_BODIES, slot) && !tk_bit(columns, TK_SOCIAL_BODIES, slot) &&
            !tk_set_has(&collision->pushed, slot))
            ask(collision, index, slot, path_of(collision, slot), NULL);
    }
}

/* Files the paths that were added, and pairs them with each other and with the loners. */
static void pair_up(tk_collision *collision, tk_broad *index) {
    tk_state *state = collision->state;
    if (tk_need(state,
                tk_broad_build(&state->memory, index) && tk_broad_pairs(&state->memory, index, &collision->candidates)))
        ask_for_loners(collision, index);
}

void tk_find_candidates(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_bounds_list *paths = &collision->crowd.added;
    if (!tk_need(state, tk_bounds_reserve(&state->memory, paths, (size_t)tk_body_count(collision, TK_SOCIAL_COUNT))))
        return;
    collision->crowd.simd = collision->shoved.simd = state->simd;
    add_social_paths(collision);
    pair_up(collision, &collision->crowd);
}

/* Most bodies are pushed back along their path, and so come to no others. */
static void forget_pushes_along_paths(tk_collision *collision) {
    const tk_column *position = &collision->state->columns.of[TAKT_FIELD_X];
    tk_push *pushes = collision->pushes.items;
    size_t kept = 0;
    for (size_t i = 0, count = collision->pushes.count; i < count; i++) {
        tk_push push = pushes[i];
        bool off_path = false;
        TK_EACH_AXIS (axis) {
            int64_t now = position[axis].words[push.slot];
            off_path |= (now - collision->starts[axis].items[push.slot]) * (now - push.from[axis]) > 0;
        }
        collision->pushed.items[push.slot >> 5] ^= (uint32_t)!off_path << (push.slot & 31);
        pushes[kept] = push;
        kept += off_path;
    }
    collision->pushes.count = kept;
}

/* A few pairs are found for a second time here, and are merged when the contacts are sorted. */
void tk_find_candidates_of_pushed(tk_collision *collision) {
    tk_state *state = collision->state;
    forget_pushes_along_paths(collision);
    for (size_t i = 0; i < collision->pushes.count; i++) {
        const tk_push *push = &collision->pushes.items[i];
        tk_bounds before = path_to(collision, push->slot, push->from), path = path_of(collision, push->slot);
        ask(collision, &collision->crowd, push->slot, path, &before);
        tk_need(state, tk_broad_add(&state->memory, &collision->shoved, push->slot, path));
    }
    if (collision->shoved.added.count > 0) pair_up(collision, &collision->shoved);
}
