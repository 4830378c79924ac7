/* The stored paths in which a world differs from a snapshot, in their canonical order. */
#include "world/world.h"
#include <string.h>

typedef TK_ARRAY(int32_t) row_list;

typedef struct comparison {
    takt_world *world;
    const tk_columns *now;
    const takt_snapshot *since; /* or null */
    takt_change_visitor visit;
    void *user;
    row_list entries; /* the rows that differ, in the order of their paths */
    size_t next_entry;
    takt_change run; /* cells that the next ones may join */
} comparison;

/* The actor, map or world that is being reported. */
typedef struct owner {
    takt_owner kind;
    int32_t slot;
    bool is_new;
} owner;

/* The fields of one kind of owner that may differ in a block of slots. */
typedef struct field_list {
    takt_field fields[TAKT_FIELD_LIMIT];
    takt_field_info infos[TAKT_FIELD_LIMIT];
    int count;
    bool has_births;
} field_list;

static bool block_differs(const comparison *compare, int column, int32_t row) {
    return tk_block_stamp(compare->now, column, row) !=
           (compare->since ? tk_block_stamp(&compare->since->columns, column, row) : 0);
}

static int32_t living_serial(const tk_columns *columns, takt_owner kind, int32_t slot) {
    return tk_get(columns, tk_alive_field(kind), slot) ? tk_get(columns, tk_serial_column(kind), slot) : 0;
}

static bool is_new(const comparison *compare, takt_owner kind, int32_t slot) {
    if (!compare->since || kind == TAKT_OWNER_WORLD) return !compare->since;
    return living_serial(compare->now, kind, slot) != living_serial(&compare->since->columns, kind, slot);
}

static takt_path path_of(const comparison *compare, const owner *of, takt_field field) {
    if (of->kind == TAKT_OWNER_WORLD) return takt_world_path(field);
    return takt_actor_path((takt_actor){of->slot, tk_get(compare->now, tk_serial_column(of->kind), of->slot)}, field);
}

static takt_change change_of(const comparison *compare, takt_path path, int32_t word) {
    takt_field_info info = takt_field_describe(path.field);
    return (takt_change){path, tk_value_of_word(&compare->world->state.atoms, &info, word), 1, word == info.initial};
}

static void report_endings(comparison *compare, takt_owner kind) {
    const tk_columns *before = &compare->since->columns;
    for (int32_t slot = 0, slots = tk_roster_slots(before, kind); slot < slots; slot++) {
        if (!block_differs(compare, tk_alive_field(kind), slot)) {
            slot |= TK_BLOCK - 1;
            continue;
        }
        takt_actor ended = {slot, living_serial(before, kind, slot)};
        if (!ended.serial || !is_new(compare, kind, slot)) continue;
        takt_change change = change_of(compare, takt_actor_path(ended, tk_alive_field(kind)), false);
        compare->visit(&change, compare->user);
    }
}

static int rank_of(takt_owner kind) { return kind == TAKT_OWNER_WORLD ? 0 : kind == TAKT_OWNER_MAP ? 1 : 2; }

static takt_owner kind_of(const comparison *compare, const tk_entry *entry) {
    return (takt_owner)compare->now->of[entry->field].rows;
}

static bool entry_before(const void *first, const void *second, const void *context) {
    const comparison *compare = context;
    const tk_entry *a = tk_entry_at(compare->now, *(const int32_t *)first),
                   *b = tk_entry_at(compare->now, *(const int32_t *)second);
    if (kind_of(compare, a) != kind_of(compare, b)) return rank_of(kind_of(compare, a)) < rank_of(kind_of(compare, b));
    if (a->owner != b->owner) return a->owner < b->owner;
    if (a->field != b->field) return a->field < b->field;
    if (takt_field_describe((takt_field)a->field).key == TAKT_KEY_TILE) return a->key < b->key;
    return strcmp(takt_name_text(compare->world, a->key), takt_name_text(compare->world, b->key)) < 0;
}

static bool entry_differs(const comparison *compare, int32_t row) {
    const tk_entry *entry = tk_entry_at(compare->now, row);
    if (entry->field == 0 || entry->field >= TAKT_FIELD_LIMIT) return false;
    if (is_new(compare, kind_of(compare, entry), entry->owner)) return !tk_entry_is_default(entry);
    takt_value now = tk_entry_value(entry);
    takt_value before = tk_entry_get(&compare->since->columns, (tk_entry_key){entry->field, entry->owner, entry->key});
    return now.type != before.type || now.number != before.number;
}

static bool collect_entries(comparison *compare) {
    enum { BLOCK_ROWS = TK_BLOCK / TK_ENTRY_WORDS };
    tk_state *state = &compare->world->state;
    for (int32_t index = 0, rows = tk_entry_rows(compare->now); index < rows; index++) {
        if (!block_differs(compare, TK_ENTRIES, index * TK_ENTRY_WORDS))
            index |= BLOCK_ROWS - 1;
        else if (entry_differs(compare, index + 1) && !TK_PUSH(&state->memory, &compare->entries, index + 1))
            return false;
    }
    return tk_state_sort(state, compare->entries.items, compare->entries.count, sizeof(int32_t), entry_before, compare);
}

static const tk_entry *next_entry(const comparison *compare, takt_owner kind) {
    if (compare->next_entry == compare->entries.count) return NULL;
    const tk_entry *entry = tk_entry_at(compare->now, compare->entries.items[compare->next_entry]);
    return kind_of(compare, entry) == kind ? entry : NULL;
}

static void report_entries_before(comparison *compare, const owner *of, int limit) {
    for (const tk_entry *entry;
         (entry = next_entry(compare, of->kind)) && entry->owner == of->slot && entry->field < limit;) {
        takt_path path = path_of(compare, of, (takt_field)entry->field);
        path.name = entry->key;
        takt_change change = {path, tk_entry_value(entry), 1, tk_entry_is_default(entry)};
        if (takt_field_describe(path.field).type != TAKT_AS_ANY) change = change_of(compare, path, entry->low);
        compare->visit(&change, compare->user);
        compare->next_entry++;
    }
}

static void flush_run(comparison *compare) {
    if (compare->run.count > 0) compare->visit(&compare->run, compare->user);
    compare->run.count = 0;
}

static void add_cells(const tk_grid_run *cells, void *user) {
    comparison *compare = user;
    takt_path path = compare->run.path;
    int32_t word = tk_cell_word(path.field, cells->after);
    if (word == tk_cell_word(path.field, cells->before)) return;
    path.cell = (takt_cell){cells->x + tk_get(compare->now, TAKT_FIELD_MAP_LEFT, path.map.slot),
                            cells->y + tk_get(compare->now, TAKT_FIELD_MAP_TOP, path.map.slot)};
    takt_change change = change_of(compare, path, word), *run = &compare->run;
    if (path.cell.y != run->path.cell.y || path.cell.x != run->path.cell.x + run->count ||
        change.value.type != run->value.type || change.value.number != run->value.number)
        flush_run(compare);
    change.count = 0;
    if (run->count == 0) *run = change;
    run->count += cells->count;
}

static void report_cells(comparison *compare, const owner *of) {
    tk_map_grids now = compare->world->maps.grids.items[of->slot];
    tk_map_grids before = of->is_new ? (tk_map_grids){0} : compare->since->grids.items[of->slot];
    for (takt_field field = TAKT_FIELD_MAP_TILE; field <= TAKT_FIELD_MAP_OVERRIDE; field++) {
        compare->run = (takt_change){.path = path_of(compare, of, field)};
        if (field == TAKT_FIELD_MAP_OVERRIDE)
            tk_grid_compare(before.overrides, now.overrides, add_cells, compare);
        else
            tk_grid_compare(before.cells, now.cells, add_cells, compare);
        flush_run(compare);
    }
}

static bool is_slot(int field) { return field == TAKT_FIELD_SLOT || field == TAKT_FIELD_MAP_SLOT; }

/* This runs for each body on each tick of a trace, so it fills one change in place: copying a struct that has just been
 * written in pieces stalls the processor. */
static void report_owner(comparison *compare, const owner *of, const field_list *list) {
    const tk_entry *entry = next_entry(compare, of->kind);
    bool has_entries = entry && entry->owner == of->slot;
    takt_change change = {.count = 1};
    if (of->kind != TAKT_OWNER_WORLD)
        change.path.actor = (takt_actor){of->slot, tk_get(compare->now, tk_serial_column(of->kind), of->slot)};
    for (int i = 0; i < list->count; i++) {
        takt_field field = list->fields[i];
        const takt_field_info *info = &list->infos[i];
        int32_t word = is_slot(field) && of->is_new ? of->slot : tk_get(compare->now, field, of->slot);
        if (word == (of->is_new ? info->initial : tk_get(&compare->since->columns, field, of->slot))) continue;
        if (has_entries) report_entries_before(compare, of, field);
        change.path.field = field;
        change.value = tk_value_of_word(&compare->world->state.atoms, info, word);
        change.is_default = word == info->initial;
        compare->visit(&change, compare->user);
    }
    if (has_entries) report_entries_before(compare, of, TAKT_FIELD_LIMIT);
    if (of->kind == TAKT_OWNER_MAP) report_cells(compare, of);
}

/* Where something was born, a field may differ from its default in a block that has not changed. */
static void list_fields(const comparison *compare, takt_owner kind, int32_t first, field_list *list) {
    list->has_births = kind != TAKT_OWNER_WORLD && block_differs(compare, tk_serial_column(kind), first);
    list->count = 0;
    for (int field = 0; field < TAKT_FIELD_LIMIT; field++) {
        const tk_column *column = &compare->now->of[field];
        if (column->rows != (uint8_t)kind || (!column->words && !is_slot(field))) continue;
        if (!list->has_births && !block_differs(compare, field, first)) continue;
        list->fields[list->count] = (takt_field)field;
        list->infos[list->count++] = takt_field_describe((takt_field)field);
    }
}

static void report_owners(comparison *compare, takt_owner kind) {
    int32_t slots = kind == TAKT_OWNER_WORLD ? 1 : tk_roster_slots(compare->now, kind);
    field_list list;
    for (int32_t first = 0; first < slots; first += TK_BLOCK) {
        list_fields(compare, kind, first, &list);
        const tk_entry *entry = next_entry(compare, kind);
        if (kind == TAKT_OWNER_ACTOR && list.count == 0 && (!entry || entry->owner >= first + TK_BLOCK)) continue;
        bool may_be_new = !compare->since || list.has_births || block_differs(compare, tk_alive_field(kind), first);
        for (int32_t slot = first; slot < tk_min(slots, first + TK_BLOCK); slot++)
            if (kind == TAKT_OWNER_WORLD || tk_get(compare->now, tk_alive_field(kind), slot))
                report_owner(compare, &(owner){kind, slot, may_be_new && is_new(compare, kind, slot)}, &list);
    }
}

takt_status takt_world_changes(takt_world *world, const takt_snapshot *since, takt_change_visitor visit, void *user) {
    takt_status status = visit ? tk_check_sealed(world) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    if (since && since->world != world) return TAKT_ERR_SNAPSHOT;
    comparison compare = {world, &world->state.columns, since && since->filled ? since : NULL, visit, .user = user};
    bool collected = collect_entries(&compare);
    world->busy = true;
    if (collected && compare.since) {
        report_endings(&compare, TAKT_OWNER_MAP);
        report_endings(&compare, TAKT_OWNER_ACTOR);
    }
    if (collected) {
        report_owners(&compare, TAKT_OWNER_WORLD);
        report_owners(&compare, TAKT_OWNER_MAP);
        report_owners(&compare, TAKT_OWNER_ACTOR);
    }
    world->busy = false;
    TK_RELEASE(&world->state.memory, &compare.entries);
    return collected ? TAKT_OK : TAKT_ERR_MEMORY;
}
