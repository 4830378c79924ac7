#include "script/cues.h"

enum { LEVELS = 31 };

takt_status tk_cues_define(tk_cues *cues, const tk_pool *pool, takt_expr cue) {
    tk_state *state = pool->state;
    if (!tk_reserve(&state->columns, TK_CUE_CURSOR, 1) ||
        !tk_index_reserve(&state->memory, &cues->index, (size_t)2 * LEVELS) ||
        !TK_PUSH(&state->memory, &cues->all, cue))
        return TAKT_ERR_MEMORY;
    int32_t last = tk_whole_arg(pool, cue, 1);
    for (int32_t tick = tk_whole_arg(pool, cue, 0); tick <= last;) {
        int level = tk_lowest_bit((uint32_t)tick | UINT32_C(1) << tk_highest_bit((uint32_t)(last - tick + 1)));
        tk_index_add(&cues->index, (tk_key){level, tick >> level, 0}, (int32_t)cues->all.count - 1);
        cues->levels |= UINT32_C(1) << level;
        tick += 1 << level;
    }
    return TAKT_OK;
}

static void find_walk(tk_cues *cues, int32_t tick, int32_t cursor) {
    tk_key *known = &cues->walk_is_for;
    if (known->tag == (int32_t)cues->all.count && known->a == tick && known->b == cursor) return;
    cues->walk.count = 0;
    for (uint32_t levels = cues->levels; levels; levels &= levels - 1) {
        int level = tk_lowest_bit(levels);
        tk_walk_add(&cues->walk, &cues->index, (tk_key){level, tick >> level, 0}, cursor);
    }
    *known = (tk_key){(int32_t)cues->all.count, tick, cursor};
}

takt_expr tk_cues_take(tk_cues *cues, const tk_pool *pool) {
    tk_columns *columns = &pool->state->columns;
    find_walk(cues, tk_tick(pool->state), tk_get(columns, TK_CUE_CURSOR, 0));
    for (int32_t item; (item = tk_walk_next(&cues->walk, &cues->index)) != TK_NO_ITEM;) {
        takt_expr cue = cues->all.items[item];
        tk_put(columns, TK_CUE_CURSOR, 0, cues->walk_is_for.b = item + 1);
        if (!cues->without_inputs || !(tk_node_of(pool, cue)->traits & TK_HOLDS_BUTTONS)) return cue;
    }
    return 0;
}

void tk_cues_free(tk_memory *memory, tk_cues *cues) {
    TK_RELEASE(memory, &cues->all);
    tk_index_free(memory, &cues->index);
}
