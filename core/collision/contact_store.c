/* Where a body's contacts with cells are kept. TK_CONTACT_LISTS has a patch for each body. One with TK_UNNAMED_TILES
 * stands for a list in the pool instead: `column` is its room there, and `row` its count. A room's length is a power of
 * two, and the freed rooms of each size are chained. */
#include "collision/contacts.h"

enum { CONTACT_WORDS = sizeof(tk_contact) / sizeof(int32_t) };
/* The rows of TK_CONTACT_COUNTS: the pool's length, then for each size one more than its first free room. */
enum { POOL_LENGTH, COUNT_ROWS = 32 };

static tk_contact *pool_of(const tk_columns *columns) { return (tk_contact *)columns->of[TK_CONTACT_POOL].words; }
static int32_t pooled_count(const tk_patch *stored) { return stored->tiles == TK_UNNAMED_TILES ? stored->row : 0; }

/* The exponent of a list's room; 0 for an empty one. */
static int size_of(int32_t count) { return count > 4 ? tk_highest_bit((uint64_t)count - 1) + 1 : (count + 1) / 2; }

static void free_room(tk_columns *columns, int32_t room, int size) {
    int32_t *counts = columns->of[TK_CONTACT_COUNTS].words;
    pool_of(columns)[room].tile = counts[size];
    counts[size] = room + 1;
    tk_touch(columns, TK_CONTACT_POOL, room * CONTACT_WORDS);
    tk_touch(columns, TK_CONTACT_COUNTS, 0);
}

static bool have_free_room(tk_columns *columns, int size) {
    if (tk_get(columns, TK_CONTACT_COUNTS, size)) return true;
    int32_t room = tk_get(columns, TK_CONTACT_COUNTS, POOL_LENGTH);
    int64_t length = room + (INT64_C(1) << size);
    if (!tk_reserve(columns, TK_CONTACT_POOL, length * CONTACT_WORDS) ||
        !tk_reserve(columns, TK_CONTACT_COUNTS, COUNT_ROWS))
        return false;
    tk_put(columns, TK_CONTACT_COUNTS, POOL_LENGTH, (int32_t)length);
    free_room(columns, room, size);
    return true;
}

static int32_t take_room(tk_columns *columns, int size) {
    int32_t *counts = columns->of[TK_CONTACT_COUNTS].words, room = counts[size] - 1;
    counts[size] = pool_of(columns)[room].tile;
    tk_touch(columns, TK_CONTACT_COUNTS, 0);
    return room;
}

static bool has_place(const tk_columns *columns, int32_t slot) {
    return slot < columns->of[TK_CONTACT_LISTS].capacity / TK_PATCH_WORDS;
}

tk_contact_list tk_contacts_of(const tk_columns *columns, int32_t slot, tk_patch_list *room) {
    if (!has_place(columns, slot)) return (tk_contact_list){NULL, 0};
    const tk_patch *stored = &tk_stored_patches(columns)[slot];
    if (pooled_count(stored)) return (tk_contact_list){pool_of(columns) + stored->column, stored->row};
    return (tk_contact_list){room->items, stored->cells ? tk_patch_contacts(stored, room) : 0};
}

void tk_prefetch_contacts(const tk_columns *columns, int32_t slot) {
    const tk_patch *stored = &tk_stored_patches(columns)[slot];
    if (pooled_count(stored)) TK_PREFETCH(pool_of(columns) + stored->column);
}

void tk_touch_contacts(tk_columns *columns, int32_t block) {
    for (int32_t slot = block; slot < block + TK_BLOCK && has_place(columns, slot); slot += TK_BLOCK / TK_PATCH_WORDS)
        tk_touch(columns, TK_CONTACT_LISTS, slot * TK_PATCH_WORDS);
}

static void replace(tk_columns *columns, int32_t slot, tk_patch stored) {
    tk_stored_patches(columns)[slot] = stored;
    tk_touch(columns, TK_CONTACT_LISTS, slot * TK_PATCH_WORDS);
    tk_put_bit(columns, TK_TOUCHING_BODIES, slot, stored.cells | stored.tiles);
}

void tk_store_patch(tk_columns *columns, int32_t slot, const tk_patch *patch) {
    const tk_patch *stored = &tk_stored_patches(columns)[slot];
    if (pooled_count(stored)) free_room(columns, stored->column, size_of(stored->row));
    replace(columns, slot, *patch);
}

void tk_store_contacts(tk_columns *columns, int32_t slot, const tk_contact *items, int32_t count) {
    int size = size_of(count),
        old_size = has_place(columns, slot) ? size_of(pooled_count(&tk_stored_patches(columns)[slot])) : 0;
    if (!tk_reserve(columns, TK_CONTACT_LISTS, ((int64_t)slot + 1) * TK_PATCH_WORDS) ||
        (size > 0 && size != old_size && !have_free_room(columns, size))) {
        columns->spoiled = TAKT_ERR_MEMORY;
        return;
    }
    int32_t room = tk_stored_patches(columns)[slot].column;
    if (size != old_size && old_size > 0) free_room(columns, room, old_size);
    if (size != old_size && size > 0) room = take_room(columns, size);
    replace(columns, slot, count ? (tk_patch){.column = room, .row = count, .tiles = TK_UNNAMED_TILES} : (tk_patch){0});
    for (int32_t i = 0; i < count; i++) {
        pool_of(columns)[room + i] = items[i];
        tk_touch(columns, TK_CONTACT_POOL, (room + i) * CONTACT_WORDS);
    }
}

bool tk_has_contact(const tk_columns *columns, int32_t slot, const tk_contact *contact) {
    const tk_patch *stored = &tk_stored_patches(columns)[slot];
    if (!pooled_count(stored)) return tk_patch_has(stored, contact);
    const tk_contact *items = pool_of(columns) + stored->column;
    size_t place = tk_lower_bound(items, (size_t)stored->row, sizeof *contact, contact, tk_contact_before, columns);
    return place < (size_t)stored->row && tk_compare_contacts(columns, &items[place], contact) == 0;
}
