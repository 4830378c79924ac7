#include "script/members.h"
#include <string.h>

static const int watched[TK_MEMBER_COLUMNS] = {TAKT_FIELD_ALIVE, TAKT_FIELD_CLASS, TK_ACTOR_SERIAL};

static tk_class_list *list_of(tk_members *members, tk_memory *memory, takt_name name) {
    int32_t found = tk_index_first(&members->by_name, (tk_key){.a = name});
    if (found != TK_NO_ITEM) return &members->lists.items[found];
    if (!tk_index_reserve(memory, &members->by_name, 1) ||
        !TK_PUSH(memory, &members->lists, (tk_class_list){.name = name}))
        return NULL;
    tk_index_add(&members->by_name, (tk_key){.a = name}, (int32_t)members->lists.count - 1);
    return &members->lists.items[members->lists.count - 1];
}

static bool is_older(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const takt_actor *)a)->serial < ((const takt_actor *)b)->serial;
}

static bool tidy(const tk_members *members, tk_state *state, tk_class_list *list) {
    takt_actor *actors = list->actors.items;
    if (list->is_jumbled && !tk_state_sort(state, actors, list->actors.count, sizeof *actors, is_older, NULL))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < list->actors.count; i++) {
        const tk_member_block *block = &members->blocks.items[actors[i].slot / TK_BLOCK];
        int32_t row = actors[i].slot % TK_BLOCK;
        bool belongs = block->serials[row] == actors[i].serial && block->classes[row] == list->name;
        if (belongs && (kept == 0 || actors[kept - 1].serial != actors[i].serial)) actors[kept++] = actors[i];
    }
    list->actors.count = kept;
    list->is_jumbled = false;
    return true;
}

/* A full list is tidied before it grows, since no rule may ever ask for it. */
static bool join(tk_members *members, tk_state *state, takt_name class_name, takt_actor actor) {
    tk_class_list *list = list_of(members, &state->memory, class_name);
    if (!list) return false;
    if (list->actors.count == list->actors.capacity &&
        !(tidy(members, state, list) && TK_RESERVE(&state->memory, &list->actors, 2 * list->actors.count + 1)))
        return false;
    list->is_jumbled |= list->actors.count > 0 && list->actors.items[list->actors.count - 1].serial > actor.serial;
    list->actors.items[list->actors.count++] = actor;
    return true;
}

static bool read_block(tk_members *members, tk_state *state, int32_t first) {
    const tk_columns *columns = &state->columns;
    tk_member_block *block = &members->blocks.items[first / TK_BLOCK];
    uint64_t stamps[TK_MEMBER_COLUMNS];
    for (int i = 0; i < TK_MEMBER_COLUMNS; i++) stamps[i] = tk_block_stamp(columns, watched[i], first);
    if (memcmp(stamps, block->stamps, sizeof stamps) == 0) return true;
    int32_t rows = (int32_t)tk_min(TK_BLOCK, columns->of[TK_ACTOR_SERIAL].capacity - first);
    for (int32_t row = 0, slot = first; row < rows; row++, slot++) {
        int32_t serial = tk_get(columns, TAKT_FIELD_ALIVE, slot) ? columns->of[TK_ACTOR_SERIAL].words[slot] : 0;
        takt_name name = tk_get(columns, TAKT_FIELD_CLASS, slot);
        if (serial == block->serials[row] && name == block->classes[row]) continue;
        if (serial && !join(members, state, name, (takt_actor){.slot = slot, .serial = serial})) return false;
        block->serials[row] = serial;
        block->classes[row] = name;
    }
    memcpy(block->stamps, stamps, sizeof stamps);
    return true;
}

static bool catch_up(tk_members *members, tk_state *state) {
    tk_columns *columns = &state->columns;
    uint64_t stamps[TK_MEMBER_COLUMNS];
    for (int i = 0; i < TK_MEMBER_COLUMNS; i++) stamps[i] = columns->of[watched[i]].whole.stamp;
    if (memcmp(stamps, members->stamps, sizeof stamps) == 0) return true;
    tk_columns_mark(columns);
    for (int32_t first = 0; first < columns->of[TK_ACTOR_SERIAL].capacity; first += TK_BLOCK) {
        bool is_new = (size_t)first / TK_BLOCK == members->blocks.count;
        if (is_new && !TK_PUSH(&state->memory, &members->blocks, (tk_member_block){0})) return false;
        if (!read_block(members, state, first)) return false;
    }
    memcpy(members->stamps, stamps, sizeof stamps);
    return true;
}

const tk_class_list *tk_members_of(tk_members *members, tk_state *state, takt_name class_name) {
    tk_class_list *list = catch_up(members, state) ? list_of(members, &state->memory, class_name) : NULL;
    return list && tidy(members, state, list) ? list : NULL;
}

void tk_members_free(tk_memory *memory, tk_members *members) {
    for (size_t i = 0; i < members->lists.count; i++) TK_RELEASE(memory, &members->lists.items[i].actors);
    TK_RELEASE(memory, &members->lists);
    TK_RELEASE(memory, &members->blocks);
    tk_index_free(memory, &members->by_name);
}
