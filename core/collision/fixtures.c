#include "collision/fixtures.h"
#include "collision/bodies.h"

/* The stamp of TK_FIXTURE_CHANGES tells a restore whether the settled index still holds. */
void tk_fixture_changed(tk_collision *collision, int32_t slot, bool was_static) {
    tk_state *state = collision->state;
    bool is_static = tk_bit(&state->columns, TK_STATIC_BODIES, slot);
    if (is_static || was_static) tk_touch(&state->columns, TK_FIXTURE_CHANGES, 0);
    tk_set_remove(&collision->is_settled, slot);
    collision->recent_stale = true;
    if (!is_static || collision->settled_stale) return;
    /* Each change rebuilds the recent index, so the two costs balance at the square root. */
    size_t most = 2 * (size_t)tk_sqrt(collision->settled.filed.count);
    collision->settled_stale =
        collision->recent_statics.count >= most || !TK_PUSH(&state->memory, &collision->recent_statics, slot);
}

tk_box tk_fixture_path(const tk_state *state, int32_t slot) {
    return tk_box_swept(tk_body_bounds(state, slot), -tk_get(&state->columns, TK_SHIFT_X, slot),
                        -tk_get(&state->columns, TK_SHIFT_Y, slot));
}

static void add(tk_state *state, tk_broad *index, int32_t slot) {
    tk_need(state, tk_broad_add(&state->memory, index, slot, tk_bounds_of(tk_fixture_path(state, slot))));
}

/* Says whether it is stale still. */
static bool build(tk_collision *collision, tk_broad *index) {
    tk_state *state = collision->state;
    index->query_bits = tk_highest_bit((uint64_t)collision->reach / 2);
    index->simd = state->simd;
    return !tk_need(state, tk_broad_build(&state->memory, index)) || state->columns.spoiled;
}

static void build_settled(tk_collision *collision) {
    tk_state *state = collision->state;
    collision->is_settled.count = collision->recent_statics.count = 0;
    for (int32_t slot = 0; (slot = tk_next_bit(&state->columns, TK_STATIC_BODIES, slot)) >= 0; slot++) {
        add(state, &collision->settled, slot);
        tk_set_add(state, &collision->is_settled, slot);
    }
    collision->settled_stale = build(collision, &collision->settled);
}

static void build_recent(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_ids *statics = &collision->recent_statics;
    for (int32_t slot = 0; (slot = tk_next_bit(&state->columns, TK_KINEMATIC_BODIES, slot)) >= 0; slot++)
        add(state, &collision->recent, slot);
    /* A body may be listed twice, so its bit marks it as added for the moment. */
    size_t kept = 0;
    for (size_t i = 0; i < statics->count; i++) {
        int32_t slot = statics->items[i];
        if (!tk_bit(&state->columns, TK_STATIC_BODIES, slot) || tk_set_has(&collision->is_settled, slot)) continue;
        tk_set_add(state, &collision->is_settled, statics->items[kept++] = slot);
        add(state, &collision->recent, slot);
    }
    statics->count = kept;
    for (size_t i = 0; i < kept; i++) tk_set_remove(&collision->is_settled, statics->items[i]);
    collision->recent_stale = build(collision, &collision->recent);
}

bool tk_find_some_fixtures(tk_collision *collision, tk_bounds bounds, size_t most) {
    tk_state *state = collision->state;
    tk_ids *ids = &collision->ids;
    ids->count = 0;
    if (TK_UNLIKELY(state->columns.spoiled)) return true;
    if (TK_UNLIKELY(collision->settled_stale)) build_settled(collision);
    if (TK_UNLIKELY(collision->recent_stale)) build_recent(collision);
    if (collision->settled.filed.count > 0)
        tk_need(state, tk_broad_query_some(&state->memory, &collision->settled, bounds, most, ids));
    if (ids->count > most) return false;
    size_t kept = 0;
    for (size_t i = 0; i < ids->count; i++) {
        ids->items[kept] = ids->items[i];
        kept += tk_set_has(&collision->is_settled, ids->items[i]);
    }
    ids->count = kept;
    if (collision->recent.filed.count > 0)
        tk_need(state, tk_broad_query_some(&state->memory, &collision->recent, bounds, most, ids));
    return ids->count <= most;
}
