/* Writing bodies, and catching up on what was written. */
#include "collision/bodies.h"
#include "collision/disturb.h"
#include "collision/fixtures.h"
#include "collision/shapes.h"

takt_body_def takt_default_body(void) {
    return (takt_body_def){.kind = TAKT_DYNAMIC,
                           .size = takt_vec_units(16, 16),
                           .response = TAKT_SOLID,
                           .layer = 1,
                           .mask = UINT32_MAX,
                           .mass = TAKT_ONE,
                           .gravity_scale = TAKT_ONE,
                           .max_fall = TAKT_WORLD_LIMIT,
                           .max_slope = TAKT_ONE};
}

tk_record tk_make_record(const tk_columns *columns, int32_t slot) {
    tk_record record = {.layer = (uint32_t)tk_get(columns, TAKT_FIELD_LAYER, slot),
                        .mask = (uint32_t)tk_get(columns, TAKT_FIELD_MASK, slot),
                        .radius = tk_get(columns, TAKT_FIELD_RADIUS, slot),
                        .response = (uint8_t)tk_get(columns, TAKT_FIELD_RESPONSE, slot),
                        .drop_through = (uint8_t)tk_get(columns, TAKT_FIELD_DROP_THROUGH, slot)};
    TK_EACH_AXIS (axis) {
        record.size[axis] = record.radius ? 2 * record.radius : tk_get(columns, TAKT_FIELD_WIDTH + axis, slot);
        record.offset[axis] = tk_get(columns, TAKT_FIELD_OFFSET_X + axis, slot);
        record.on_hit[axis] = (uint8_t)tk_get(columns, TAKT_FIELD_ON_HIT_X + axis, slot);
    }
    if (record.response == TAKT_RESPONSE_NONE) record.layer = record.mask = 0;
    return record;
}

tk_box tk_body_bounds(const tk_state *state, int32_t slot) {
    tk_box box = tk_body_figure(&state->columns, slot).box;
    takt_shapes shapes = tk_get(&state->columns, TAKT_FIELD_SHAPES, slot);
    if (!shapes) return box;
    tk_box bounds = tk_shapes_bounds(&state->atoms, shapes);
    TK_EACH_AXIS (axis) tk_box_shift(&bounds, axis, box.low[axis]);
    return bounds;
}

int32_t tk_gain(const tk_columns *columns, int axis, int32_t gravity_scale) {
    int64_t gravity = tk_get(columns, TAKT_FIELD_GRAVITY_X + axis, 0);
    return tk_saturate(tk_div_round(gravity * gravity_scale, (int64_t)TAKT_ONE * TAKT_TICKS_PER_SECOND));
}

static int64_t rows_for(int32_t slot) { return (slot | (TK_ROW_STEP - 1)) + 1; }

bool tk_bodies_reserve(tk_columns *columns, int32_t slot) {
    static const int of_slots[] = {TAKT_FIELD_X,    TAKT_FIELD_Y,    TAKT_FIELD_VX,      TAKT_FIELD_VY,
                                   TK_CARRY_X,      TK_CARRY_Y,      TK_RANGE_LOW_X,     TK_RANGE_LOW_Y,
                                   TK_RANGE_HIGH_X, TK_RANGE_HIGH_Y, TAKT_FIELD_GROUNDED};
    int64_t rows = rows_for(slot);
    for (size_t i = 0; i < TK_COUNT(of_slots); i++)
        if (!tk_reserve(columns, of_slots[i], rows)) return false;
    for (int set = TK_CHANGED_BODIES; set <= TK_LAPSING_BODIES; set++)
        if (!tk_reserve(columns, set, rows / 32)) return false;
    return tk_reserve(columns, TK_BODY_RECORDS, rows * TK_RECORD_WORDS) &&
           tk_reserve(columns, TK_SHARED_RECORDS, tk_div_ceil(rows, TK_BATCH) * TK_RECORD_WORDS) &&
           tk_reserve(columns, TK_CONTACT_LISTS, rows * TK_PATCH_WORDS) &&
           tk_reserve(columns, TK_BODY_COUNTS, TK_BODY_COUNT_ROWS) && tk_reserve(columns, TK_FIXTURE_CHANGES, 1);
}

static bool is_fixture(const tk_columns *columns, int32_t slot) {
    return tk_bit(columns, TK_STATIC_BODIES, slot) || tk_bit(columns, TK_KINEMATIC_BODIES, slot);
}

/* Called before a body's place or form is written, while what it is leaving can still be seen. */
static bool note_change(tk_collision *collision, int32_t slot) {
    tk_columns *columns = &collision->state->columns;
    if (tk_bit(columns, TK_CHANGED_BODIES, slot)) return true;
    if (!tk_bodies_reserve(columns, slot)) return false;
    if (is_fixture(columns, slot)) tk_disturb(collision, tk_body_bounds(collision->state, slot));
    tk_put_bit(columns, TK_CHANGED_BODIES, slot, true);
    tk_set_body_count(collision, TK_CHANGED_COUNT, tk_body_count(collision, TK_CHANGED_COUNT) + 1);
    return true;
}

static void set_member(tk_collision *collision, int set, int count, int32_t slot, bool member) {
    int change = member - tk_bit(&collision->state->columns, set, slot);
    tk_put_bit(&collision->state->columns, set, slot, member);
    tk_set_body_count(collision, count, tk_body_count(collision, count) + change);
}

/* A body joins the loners if it meets none of them, nor its own like. */
static bool joins_loners(tk_collision *collision, const tk_record *record) {
    uint32_t layers = (uint32_t)tk_body_count(collision, TK_LONER_LAYERS) | record->layer;
    uint32_t masks = (uint32_t)tk_body_count(collision, TK_LONER_MASKS) | record->mask;
    if (layers & masks) return false;
    tk_set_body_count(collision, TK_LONER_LAYERS, layers);
    tk_set_body_count(collision, TK_LONER_MASKS, masks);
    return true;
}

static void note_reach(tk_collision *collision, const tk_record *record) {
    int64_t reach = tk_body_count(collision, TK_LARGEST_REACH);
    TK_EACH_AXIS (axis) reach = tk_max(reach, tk_abs(record->offset[axis]) + record->size[axis]);
    tk_set_body_count(collision, TK_LARGEST_REACH, reach);
}

static void share_record(tk_columns *columns, int32_t slot, const tk_record *record) {
    int32_t row = slot / TK_BATCH * TK_RECORD_WORDS;
    tk_record *shared = (tk_record *)(columns->of[TK_SHARED_RECORDS].words + row);
    if (shared->size[TK_X] < 0 || memcmp(shared, record, sizeof *record) == 0) return;
    *shared = shared->size[TK_X] == 0 ? *record : (tk_record){.size[TK_X] = -1};
    tk_touch(columns, TK_SHARED_RECORDS, row);
}

/* From the first body with a scale of its own on, each body's range comes with its gain. */
static void note_gravity_scale(tk_collision *collision, int32_t scale) {
    int32_t before = tk_body_count(collision, TK_EVER_SCALED);
    if (scale == TAKT_ONE) return;
    if (!before) tk_collision_distrust(collision);
    tk_set_body_count(collision, TK_EVER_SCALED, tk_max(before, tk_abs(scale) + 1));
}

static void refresh(tk_collision *collision, int32_t slot) {
    tk_columns *columns = &collision->state->columns;
    int32_t kind = tk_get(columns, TAKT_FIELD_KIND, slot);
    tk_record record = tk_make_record(columns, slot);
    bool was_fixture = is_fixture(columns, slot), was_static = tk_bit(columns, TK_STATIC_BODIES, slot);
    bool dynamic = kind == TAKT_DYNAMIC;
    memcpy(columns->of[TK_BODY_RECORDS].words + (size_t)slot * TK_RECORD_WORDS, &record, sizeof record);
    tk_touch(columns, TK_BODY_RECORDS, slot * TK_RECORD_WORDS);
    set_member(collision, TK_DYNAMIC_BODIES, TK_DYNAMIC_COUNT, slot, dynamic);
    set_member(collision, TK_SOCIAL_BODIES, TK_SOCIAL_COUNT, slot, dynamic && !joins_loners(collision, &record));
    set_member(collision, TK_KINEMATIC_BODIES, TK_FIXTURE_COUNT, slot, kind == TAKT_KINEMATIC);
    set_member(collision, TK_STATIC_BODIES, TK_FIXTURE_COUNT, slot, kind == TAKT_STATIC);
    tk_reset_range(collision, slot);
    tk_reset(columns, TK_SHIFT_X, slot);
    tk_reset(columns, TK_SHIFT_Y, slot);
    tk_set_body_count(collision, TK_BODY_ROWS, tk_max(tk_body_count(collision, TK_BODY_ROWS), rows_for(slot)));
    note_gravity_scale(collision, tk_get(columns, TAKT_FIELD_GRAVITY_SCALE, slot));
    if (dynamic) {
        share_record(columns, slot, &record);
        note_reach(collision, &record);
    } else if (tk_bit(columns, TK_TOUCHING_BODIES, slot)) {
        tk_put_bit(columns, TK_LAPSING_BODIES, slot, true);
    }
    if (is_fixture(columns, slot)) tk_disturb(collision, tk_body_bounds(collision->state, slot));
    if (is_fixture(columns, slot) || was_fixture) tk_fixture_changed(collision, slot, was_static);
}

static void prefetch_body(const tk_columns *columns, int32_t slot) {
    static const int read[] = {TAKT_FIELD_KIND,     TAKT_FIELD_WIDTH, TAKT_FIELD_HEIGHT,
                               TAKT_FIELD_LAYER,    TAKT_FIELD_MASK,  TAKT_FIELD_ON_HIT_X,
                               TAKT_FIELD_ON_HIT_Y, TK_RANGE_LOW_X,   TK_RANGE_HIGH_X};
    for (size_t i = 0; i < TK_COUNT(read); i++) tk_prefetch(columns, read[i], slot);
    TK_PREFETCH(tk_record_of(columns, slot));
}

void tk_bodies_catch_up(tk_collision *collision) {
    tk_columns *columns = &collision->state->columns;
    int32_t left = tk_body_count(collision, TK_CHANGED_COUNT),
            next = left > 0 ? tk_next_bit(columns, TK_CHANGED_BODIES, 0) : 0;
    while (left-- > 0) {
        int32_t slot = next;
        tk_put_bit(columns, TK_CHANGED_BODIES, slot, false);
        if (left > 0) prefetch_body(columns, next = tk_next_bit(columns, TK_CHANGED_BODIES, slot));
        refresh(collision, slot);
    }
    tk_set_body_count(collision, TK_CHANGED_COUNT, 0);
    collision->any_fixtures = tk_body_count(collision, TK_FIXTURE_COUNT) > 0;
}

void tk_collision_rebuild(tk_collision *collision) {
    tk_columns *columns = &collision->state->columns;
    for (int32_t slot = 0, slots = tk_roster_slots(columns, TAKT_OWNER_ACTOR); slot < slots; slot++)
        if (tk_get(columns, TAKT_FIELD_KIND, slot) || tk_bit(columns, TK_TOUCHING_BODIES, slot))
            tk_need(collision->state, note_change(collision, slot));
    tk_collision_catch_up(collision);
}

/* A body's columns have room for it, so they are written in place. */
void tk_body_steer(tk_collision *collision, int32_t slot, takt_vec velocity) {
    tk_columns *columns = &collision->state->columns;
    int32_t *x = &columns->of[TAKT_FIELD_VX].words[slot], *y = &columns->of[TAKT_FIELD_VY].words[slot];
    bool turns_x = *x != velocity.x, turns_y = *y != velocity.y;
    if (!(turns_x | turns_y)) return;
    *x = velocity.x;
    *y = velocity.y;
    tk_touch(columns, TAKT_FIELD_VX, slot);
    tk_touch(columns, TAKT_FIELD_VY, slot);
    tk_set_remove(&collision->asleep, slot >> TK_BLOCK_SHIFT);
    /* A body that starts to rise lets go of one-way ground, even before it has moved. */
    if (columns->of[TAKT_FIELD_GROUNDED].words[slot] & turns_y & (velocity.y < 0)) tk_reset_range(collision, slot);
}

void tk_body_set_velocity(tk_collision *collision, int32_t slot, int axis, takt_num speed) {
    takt_vec velocity = tk_get_vec(&collision->state->columns, TAKT_FIELD_VX, slot);
    tk_body_steer(collision, slot, axis == TK_X ? (takt_vec){speed, velocity.y} : (takt_vec){velocity.x, speed});
}

/* Being placed clears the carry. A dynamic body's record stays as it is. */
static takt_status place(tk_collision *collision, int32_t slot, int axis, takt_num at) {
    tk_columns *columns = &collision->state->columns;
    int32_t kind = tk_get(columns, TAKT_FIELD_KIND, slot);
    if (!tk_prepare(columns, TAKT_FIELD_X + axis, slot, at)) return TAKT_ERR_MEMORY;
    if (kind == TAKT_DYNAMIC)
        tk_reset_range(collision, slot);
    else if (kind != TAKT_BODY_NONE && !note_change(collision, slot))
        return TAKT_ERR_MEMORY;
    tk_put(columns, TAKT_FIELD_X + axis, slot, at);
    tk_reset(columns, TK_CARRY_X + axis, slot);
    return TAKT_OK;
}

static takt_status write_all(tk_collision *collision, int32_t slot, const tk_assignment *fields, size_t count) {
    takt_status status = tk_prepare_all(&collision->state->columns, slot, fields, count);
    if (status != TAKT_OK) return status;
    if (!note_change(collision, slot)) return TAKT_ERR_MEMORY;
    tk_put_all(&collision->state->columns, slot, fields, count);
    return TAKT_OK;
}

/* Only a dynamic body is ever grounded or stuck, and without a body every field is at its default. */
static takt_status write_kind(tk_collision *collision, int32_t slot, takt_body_kind kind) {
    tk_columns *columns = &collision->state->columns;
    if (kind == TAKT_DYNAMIC && tk_get(columns, TAKT_FIELD_SHAPES, slot)) return TAKT_ERR_DYNAMIC_SHAPES;
    const tk_assignment fields[] = {
        {TAKT_FIELD_KIND, (int32_t)kind}, {TAKT_FIELD_GROUNDED, false}, {TAKT_FIELD_STUCK, false}};
    takt_status status = write_all(collision, slot, fields, TK_COUNT(fields));
    if (status != TAKT_OK || kind != TAKT_BODY_NONE) return status;
    for (int field = TAKT_FIELD_VX; field <= TAKT_FIELD_STUCK; field++) tk_reset(columns, field, slot);
    for (int column = TK_CARRY_X; column <= TK_AT_WORLD_EDGE; column++) tk_reset(columns, column, slot);
    return TAKT_OK;
}

/* A circle is twice its radius wide and high, and is a box again once it is given another size. */
static takt_status write_form(tk_collision *collision, int32_t slot, takt_field field, int32_t word) {
    const tk_assignment circle[] = {
        {TAKT_FIELD_RADIUS, word}, {TAKT_FIELD_WIDTH, 2 * word}, {TAKT_FIELD_HEIGHT, 2 * word}};
    const tk_assignment box[] = {{field, word}, {TAKT_FIELD_RADIUS, 0}};
    bool is_circle = field == TAKT_FIELD_RADIUS && word > 0;
    return is_circle ? write_all(collision, slot, circle, TK_COUNT(circle))
                     : write_all(collision, slot, box, TK_COUNT(box));
}

takt_status tk_body_write(tk_collision *collision, int32_t slot, takt_field field, int32_t word) {
    const tk_columns *columns = &collision->state->columns;
    if (field == TAKT_FIELD_X || field == TAKT_FIELD_Y) return place(collision, slot, field == TAKT_FIELD_Y, word);
    if (tk_get(columns, field, slot) == word) return TAKT_OK;
    switch (field) {
    case TAKT_FIELD_VX:
    case TAKT_FIELD_VY: tk_body_set_velocity(collision, slot, field == TAKT_FIELD_VY, word); return TAKT_OK;
    case TAKT_FIELD_KIND: return write_kind(collision, slot, (takt_body_kind)word);
    case TAKT_FIELD_WIDTH:
    case TAKT_FIELD_HEIGHT:
    case TAKT_FIELD_RADIUS: return write_form(collision, slot, field, word);
    default:
        if (field == TAKT_FIELD_SHAPES && tk_get(columns, TAKT_FIELD_KIND, slot) == TAKT_DYNAMIC)
            return TAKT_ERR_DYNAMIC_SHAPES;
        return write_all(collision, slot, &(tk_assignment){field, word}, 1);
    }
}

takt_status tk_body_attach(tk_collision *collision, int32_t slot, const takt_body_def *def) {
    if (def->kind == TAKT_BODY_NONE || !tk_word_fits(TAKT_FIELD_RADIUS, def->radius)) return TAKT_ERR_RANGE;
    if (def->shapes && !tk_atom_of(&collision->state->atoms, TAKT_SHAPES, def->shapes)) return TAKT_ERR_ARGUMENT;
    if (def->shapes && def->kind == TAKT_DYNAMIC) return TAKT_ERR_DYNAMIC_SHAPES;
    takt_vec size = def->radius ? (takt_vec){2 * def->radius, 2 * def->radius} : def->size;
    const tk_assignment fields[] = {{TAKT_FIELD_KIND, (int32_t)def->kind},
                                    {TAKT_FIELD_VX, def->velocity.x},
                                    {TAKT_FIELD_VY, def->velocity.y},
                                    {TAKT_FIELD_WIDTH, size.x},
                                    {TAKT_FIELD_HEIGHT, size.y},
                                    {TAKT_FIELD_OFFSET_X, def->offset.x},
                                    {TAKT_FIELD_OFFSET_Y, def->offset.y},
                                    {TAKT_FIELD_RESPONSE, (int32_t)def->response},
                                    {TAKT_FIELD_LAYER, (int32_t)def->layer},
                                    {TAKT_FIELD_MASK, (int32_t)def->mask},
                                    {TAKT_FIELD_ON_HIT_X, (int32_t)def->on_hit_x},
                                    {TAKT_FIELD_ON_HIT_Y, (int32_t)def->on_hit_y},
                                    {TAKT_FIELD_MASS, def->mass},
                                    {TAKT_FIELD_GRAVITY_SCALE, def->gravity_scale},
                                    {TAKT_FIELD_MAX_FALL, def->max_fall},
                                    {TAKT_FIELD_MAX_SLOPE, def->max_slope},
                                    {TAKT_FIELD_RADIUS, def->radius},
                                    {TAKT_FIELD_SHAPES, def->shapes},
                                    {TAKT_FIELD_DROP_THROUGH, false},
                                    {TAKT_FIELD_GROUNDED, false},
                                    {TAKT_FIELD_STUCK, false},
                                    {TK_CARRY_X, 0},
                                    {TK_CARRY_Y, 0},
                                    {TK_AT_WORLD_EDGE, 0}};
    return write_all(collision, slot, fields, TK_COUNT(fields));
}
