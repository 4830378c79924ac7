/* Finding dynamic bodies by place, for queries. A step keeps no index of them, so one is built here, but only once that
 * pays: until then, the blocks of slots that have changed since the last build are looked through. So neither one query
 * a tick nor a query after each spawn builds it every time. */
#include "collision/bodies.h"
#include "collision/fixtures.h"
#include "collision/inquiry.h"

/* Building costs about as much as looking at every body this often. */
enum { SCANS_PER_BUILD = 6 };

static const int placing_fields[] = {TAKT_FIELD_X,      TAKT_FIELD_Y,        TAKT_FIELD_KIND,    TAKT_FIELD_WIDTH,
                                     TAKT_FIELD_HEIGHT, TAKT_FIELD_OFFSET_X, TAKT_FIELD_OFFSET_Y};

static bool any_has_moved(const tk_collision *collision) {
    for (size_t i = 0; i < TK_COUNT(placing_fields); i++)
        if (collision->state->columns.of[placing_fields[i]].whole.stamp > collision->queries.indexed_at) return true;
    return false;
}

static bool block_has_moved(const tk_collision *collision, int32_t slot) {
    for (size_t i = 0; i < TK_COUNT(placing_fields); i++)
        if (tk_block_stamp(&collision->state->columns, placing_fields[i], slot) > collision->queries.indexed_at)
            return true;
    return false;
}

static void build_index(tk_collision *collision) {
    tk_state *state = collision->state;
    tk_queries *queries = &collision->queries;
    size_t count = (size_t)tk_body_count(collision, TK_DYNAMIC_COUNT);
    queries->scanned = 0;
    queries->dynamics.simd = state->simd;
    if (!tk_bounds_reserve(&state->memory, &queries->dynamics.added, count)) return;
    for (int32_t slot = 0; (slot = tk_next_bit(&state->columns, TK_DYNAMIC_BODIES, slot)) >= 0; slot++)
        tk_broad_add(&state->memory, &queries->dynamics, slot, tk_bounds_of(tk_body_figure(&state->columns, slot).box));
    queries->indexed_at = tk_broad_build(&state->memory, &queries->dynamics) ? tk_columns_mark(&state->columns) : 0;
}

static void scan_block(tk_collision *collision, int32_t first, const tk_box *box) {
    tk_state *state = collision->state;
    int32_t end = (int32_t)tk_min(first + TK_BLOCK, tk_body_count(collision, TK_BODY_ROWS));
    for (int32_t word = first / 32; word < end / 32; word++)
        for (uint32_t bits = (uint32_t)tk_get(&state->columns, TK_DYNAMIC_BODIES, word); bits; bits &= bits - 1) {
            int32_t slot = word * 32 + tk_lowest_bit(bits);
            tk_figure figure = tk_body_figure(&state->columns, slot);
            if (tk_boxes_touch(&figure.box, box)) tk_need(state, TK_PUSH(&state->memory, &collision->ids, slot));
        }
    collision->queries.scanned += end - first;
}

static void find_dynamics(tk_collision *collision, const tk_box *box) {
    tk_state *state = collision->state;
    tk_ids *ids = &collision->ids;
    int32_t rows = tk_body_count(collision, TK_BODY_ROWS);
    size_t kept = ids->count;
    if (collision->queries.scanned >= (int64_t)SCANS_PER_BUILD * rows) build_index(collision);
    if (collision->queries.indexed_at)
        tk_need(state, tk_broad_query(&state->memory, &collision->queries.dynamics, tk_bounds_of(*box), ids));
    if (!any_has_moved(collision)) return;
    for (size_t i = kept; i < ids->count; i++)
        if (!block_has_moved(collision, ids->items[i])) ids->items[kept++] = ids->items[i];
    ids->count = kept;
    for (int32_t first = 0; first < rows; first += TK_BLOCK)
        if (block_has_moved(collision, first)) scan_block(collision, first, box);
}

void tk_find_bodies(tk_collision *collision, tk_box box) {
    collision->ids.count = 0;
    if (tk_body_count(collision, TK_FIXTURE_COUNT) > 0) tk_find_fixtures(collision, box);
    if (tk_body_count(collision, TK_DYNAMIC_COUNT) > 0) find_dynamics(collision, &box);
}
