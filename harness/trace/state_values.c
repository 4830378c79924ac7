/* Reads and compares the values of replayed states. */
#include "trace/owner.h"

#include <stdlib.h>

const char *th_state_stored(th_state *state, const char *path) {
    th_address address = th_state_address(state, path);
    if (!address.owner && address.rest != path) return address.is_life ? "false" : "null";
    const char *value = NULL;
    if (address.owner)
        value = address.cells ? th_row_value(th_owner_row(address.owner, address.cells, address.cell.y), address.cell.x)
                              : th_table_get(&address.owner->values, address.rest);
    return value ? value : th_state_default(state, th_field_of(path));
}

static const char *sibling(th_state *state, const th_owner *owner, const char *rest) {
    char *path = th_format("%s%s", owner->prefix, rest);
    const char *value = th_state_stored(state, path);
    th_free(path);
    return value;
}

static bool is_outside(th_state *state, const th_owner *map, int32_t at, const char *first, const char *size) {
    long long start = strtoll(sibling(state, map, first), NULL, 10);
    return at < start ||
           (unsigned long long)at - (unsigned long long)start >= strtoull(sibling(state, map, size), NULL, 10);
}

const char *th_state_read(th_state *state, const char *path) {
    static const struct {
        unsigned flag;
        const char *field, *without;
    } parts[] = {{TAKT_IS_OF_BODY, "kind", "none"},
                 {TAKT_IS_OF_ANIMATOR, "clip", "null"},
                 {TAKT_IS_OF_MOTION, "motion.attached", "false"}};
    static const char pose[] = "pose.";
    th_address address = th_state_address(state, path);
    const th_owner *owner = address.owner;
    if (!owner || address.rest == path) return th_state_stored(state, path);
    unsigned flags = takt_field_describe(th_field_of(path)).flags;
    for (size_t i = 0; i < TH_COUNT(parts); i++)
        if ((flags & parts[i].flag) && strcmp(sibling(state, owner, parts[i].field), parts[i].without) == 0)
            return "null";
    if (th_starts_with(address.rest, pose) && strcmp(sibling(state, owner, "motion.attached"), "true") != 0)
        return sibling(state, owner, address.rest + strlen(pose));
    if (address.cells && (is_outside(state, owner, address.cell.x, "left", "width") ||
                          is_outside(state, owner, address.cell.y, "top", "height")))
        return "null";
    return th_state_stored(state, path);
}

typedef struct comparison {
    th_state *states[2];
    th_owner *owners[2];
    th_difference_visitor visit;
    void *user;
} comparison;

static void compare_path(const comparison *both, const char *path) {
    const char *a = th_state_stored(both->states[0], path), *b = th_state_stored(both->states[1], path);
    if (strcmp(a, b) != 0) both->visit(path, a, b, both->user);
}

static void compare_made_path(const comparison *both, char *path) {
    compare_path(both, path);
    th_free(path);
}

static void compare_row(const comparison *both, takt_field field, takt_cell from) {
    if (!th_rows_differ(th_owner_row(both->owners[0], field, from.y), th_owner_row(both->owners[1], field, from.y),
                        &from.x))
        return;
    const char *name = strchr(takt_field_describe(field).path, '*') + strlen("*.");
    compare_made_path(both, th_format("%s%.*s%d.%d", both->owners[0]->prefix, (int)strcspn(name, "#"), name,
                                      (int)from.x, (int)from.y));
}

static void compare_all_of(const comparison *both, const th_owner *owner) {
    for (size_t i = 0; i < owner->values.entries.count; i++)
        compare_made_path(both, th_format("%s%s", owner->prefix, owner->values.entries.items[i].key));
    for (size_t i = 0; i < owner->rows.entries.count; i++) {
        const th_cell_row *row = owner->rows.entries.items[i].value;
        if (row->runs.count) compare_row(both, row->field, (takt_cell){row->runs.items[0].x, row->y});
    }
}

void th_state_compare(th_state *a, th_state *b, const char *path, th_difference_visitor visit, void *user) {
    th_address address = th_state_address(a, path);
    comparison both = {{a, b}, {address.owner, th_state_address(b, path).owner}, visit, user};
    bool both_live = both.owners[0] && both.owners[1];
    if (both_live && address.cells) {
        compare_row(&both, address.cells, address.cell);
    } else if (both_live && address.is_life) {
        compare_all_of(&both, both.owners[0]);
        compare_all_of(&both, both.owners[1]);
    } else if (both_live || address.rest == path || address.is_life) {
        compare_path(&both, path);
    }
}
