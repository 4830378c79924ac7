/* A body as the rules see it. Its fields are a column each, which suits the hash and the vector pass; the rules, which
 * visit few bodies, read a copy that keeps them in one cache line. */
#ifndef TAKT_COLLISION_BODIES_H
#define TAKT_COLLISION_BODIES_H

#include "collision/collision.h"

typedef struct tk_record {
    int32_t size[2], offset[2];
    uint32_t layer, mask;
    int32_t radius;
    uint8_t response, on_hit[2], drop_through;
} tk_record;

enum { TK_RECORD_WORDS = sizeof(tk_record) / sizeof(int32_t) };

/* The rows of TK_BODY_COUNTS. No loner meets another, so only social bodies need to look for pairs. */
enum {
    TK_BODY_ROWS, /* no body has had a slot past these */
    TK_DYNAMIC_COUNT,
    TK_SOCIAL_COUNT,
    TK_FIXTURE_COUNT,
    TK_CHANGED_COUNT,
    TK_LONER_LAYERS,
    TK_LONER_MASKS,
    TK_LARGEST_REACH, /* of a dynamic body's box from its position */
    TK_LONGEST_RANGE,
    TK_PAIR_COUNT,
    TK_DISTURBANCE_COUNT,
    TK_ALL_DISTURBED,
    TK_EVER_SCALED, /* one more than the largest gravity_scale that a body has had, if any had its own */
    TK_EVER_PRESSED_X,
    TK_EVER_PRESSED_Y,
    TK_BODY_COUNT_ROWS
};

/* After this, a step can write the columns of bodies up to this slot without checking their length. */
bool tk_bodies_reserve(tk_columns *columns, int32_t slot);

static inline int32_t tk_body_count(const tk_collision *collision, int which) {
    return tk_get(&collision->state->columns, TK_BODY_COUNTS, which);
}

static inline void tk_set_body_count(tk_collision *collision, int which, int64_t count) {
    tk_put(&collision->state->columns, TK_BODY_COUNTS, which, (int32_t)count);
}

/* A column that is a set of slots, from that slot's word on. */
static inline uint32_t *tk_set_words(const tk_columns *columns, int set, int32_t slot) {
    return (uint32_t *)columns->of[set].words + slot / 32;
}

/* These hold for a slot with a body, once collision has caught up. Its columns then have room for it too. */
static inline const tk_record *tk_record_of(const tk_columns *columns, int32_t slot) {
    return (const tk_record *)columns->of[TK_BODY_RECORDS].words + slot;
}

/* Bodies go through the passes in batches of slots. A batch's dynamic bodies are often all alike, and then their record
 * is read once. TK_SHARED_RECORDS has one for each batch, with a width of 0 before its first body and -1 if they
 * differ. */
enum { TK_BATCH = 4 * TK_BLOCK };

static inline const tk_record *tk_shared_record(const tk_columns *columns, int32_t slot) {
    const tk_record *shared = (const tk_record *)columns->of[TK_SHARED_RECORDS].words + slot / TK_BATCH;
    return shared->size[TK_X] > 0 ? shared : NULL;
}

/* A dynamic body's record, from where it is likelier to be in the cache. */
TK_INLINE const tk_record *tk_dynamic_record(const tk_columns *columns, int32_t slot) {
    const tk_record *shared = tk_shared_record(columns, slot);
    return shared ? shared : tk_record_of(columns, slot);
}

TK_INLINE tk_figure tk_figure_at(const tk_record *record, int64_t x, int64_t y) {
    x += record->offset[TK_X], y += record->offset[TK_Y];
    return (tk_figure){.box = {{x, y}, {x + record->size[TK_X], y + record->size[TK_Y]}}, .radius = record->radius};
}

TK_INLINE tk_figure tk_body_figure(const tk_columns *columns, int32_t slot) {
    return tk_figure_at(tk_record_of(columns, slot), columns->of[TAKT_FIELD_X].words[slot],
                        columns->of[TAKT_FIELD_Y].words[slot]);
}

TK_INLINE tk_figure tk_dynamic_figure(const tk_columns *columns, int32_t slot) {
    return tk_figure_at(tk_dynamic_record(columns, slot), columns->of[TAKT_FIELD_X].words[slot],
                        columns->of[TAKT_FIELD_Y].words[slot]);
}

/* The box, or the bounds of the shapes that stand in its place. */
tk_box tk_body_bounds(const tk_state *state, int32_t slot);
tk_record tk_make_record(const tk_columns *columns, int32_t slot);
/* What gravity adds to a speed in a tick. */
int32_t tk_gain(const tk_columns *columns, int axis, int32_t gravity_scale);

TK_INLINE int32_t tk_body_gain(const tk_collision *collision, int32_t slot, int axis) {
    const tk_columns *columns = &collision->state->columns;
    return collision->own_gains ? tk_gain(columns, axis, tk_get(columns, TAKT_FIELD_GRAVITY_SCALE, slot))
                                : collision->gain[axis];
}

/* range.c: tells the vector pass that some body has these pressed sides. */
void tk_note_pressed(tk_collision *collision, int32_t pressed);
/* Narrows a range that was found among the cells of collision->cell_plane alone, for all else that there is. */
void tk_complete_range(tk_collision *collision, int32_t slot, bool clear);

/* Brings the records, sets and counts of the bodies that were written up to date. */
void tk_bodies_catch_up(tk_collision *collision);

#endif
