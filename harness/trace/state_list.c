/* Lists a replayed state, in an order that does not depend on how it came about. */
#include "trace/owner.h"

#include <stdlib.h>

/* Listed even at their default, where they apply, since a reader looks for them first. */
static const takt_field staples[] = {TAKT_FIELD_X,     TAKT_FIELD_Y,       TAKT_FIELD_VX,       TAKT_FIELD_VY,
                                     TAKT_FIELD_WIDTH, TAKT_FIELD_HEIGHT,  TAKT_FIELD_GROUNDED, TAKT_FIELD_STEP,
                                     TAKT_FIELD_FRAME, TAKT_FIELD_PLAYING, TAKT_FIELD_MAP_X,    TAKT_FIELD_MAP_Y};

typedef struct listing {
    th_state *state;
    const char *group;
    th_arena paths;
    TH_ARRAY(struct item {
        takt_field field;
        th_state_item shown;
    })
    items;
} listing;

static bool is_in_group(const char *path, const char *group) {
    size_t length = strlen(group);
    return length == 0 || (strncmp(path, group, length) == 0 && (path[length] == '.' || path[length] == '\0'));
}

static void add(listing *list, takt_field field, th_state_item shown) {
    if (is_in_group(shown.path, list->group)) TH_PUSH(list->items, (struct item){field, shown});
}

/* The field's path for this owner, without any cell. */
static const char *path_for(listing *list, const th_owner *owner, takt_field field) {
    const char *rest = strchr(takt_field_describe(field).path, '*') + strlen("*.");
    const char *cell = strstr(rest, ".#");
    return th_arena_format(&list->paths, "%s%.*s", owner->prefix, (int)(cell ? (size_t)(cell - rest) : strlen(rest)),
                           rest);
}

static void add_staples(listing *list, const th_owner *owner) {
    for (size_t i = 0; i < TH_COUNT(staples); i++) {
        if (takt_field_describe(staples[i]).path[0] != owner->prefix[0]) continue;
        const char *path = path_for(list, owner, staples[i]), *value = th_state_read(list->state, path);
        if (strcmp(value, th_state_default(list->state, staples[i])) == 0)
            add(list, staples[i], (th_state_item){.path = path, .value = value});
    }
}

static void add_values(listing *list, const th_owner *owner) {
    for (size_t i = 0; i < owner->values.entries.count; i++) {
        const th_entry *entry = &owner->values.entries.items[i];
        const char *path = th_arena_format(&list->paths, "%s%s", owner->prefix, entry->key);
        takt_field field = th_field_of(path);
        if (strcmp(entry->value, th_state_default(list->state, field)) != 0)
            add(list, field, (th_state_item){.path = path, .value = entry->value});
    }
    for (size_t i = 0; i < owner->rows.entries.count; i++) {
        const th_cell_row *row = owner->rows.entries.items[i].value;
        if (row->runs.count)
            add(list, row->field, (th_state_item){path_for(list, owner, row->field), NULL, &row->runs, row->y});
    }
}

static int order_of(long long a, long long b) { return (a > b) - (a < b); }

static int compare_items(const void *first, const void *second) {
    const struct item *a = first, *b = second;
    if (a->field != b->field) return order_of(a->field, b->field);
    return a->shown.row && b->shown.row ? order_of(a->shown.y, b->shown.y) : strcmp(a->shown.path, b->shown.path);
}

typedef struct ranked_owner {
    const th_owner *owner;
    long long kind, slot;
} ranked_owner;

static ranked_owner rank(const th_owner *owner) {
    const char *slot = th_table_get(&owner->values, "slot");
    return (ranked_owner){owner,
                          !owner->prefix[0]         ? 0
                          : owner->prefix[0] == 'm' ? 1
                                                    : 2,
                          slot ? strtoll(slot, NULL, 10) : 0};
}

static int compare_owners(const void *first, const void *second) {
    const ranked_owner *a = first, *b = second;
    return a->kind != b->kind ? order_of(a->kind, b->kind) : order_of(a->slot, b->slot);
}

static bool may_be_in_group(const th_owner *owner, const char *group) {
    return is_in_group(owner->prefix, group) || th_starts_with(group, owner->prefix);
}

void th_state_list(th_state *state, const char *group, th_state_visitor visit, void *user) {
    TH_ARRAY(ranked_owner) owners = {0};
    for (size_t i = 0; i < state->owners.entries.count; i++) {
        const th_owner *owner = state->owners.entries.items[i].value;
        if (owner->is_alive && may_be_in_group(owner, group)) TH_PUSH(owners, rank(owner));
    }
    if (owners.count) qsort(owners.items, owners.count, sizeof *owners.items, compare_owners);
    listing list = {.state = state, .group = group};
    for (size_t i = 0; i < owners.count; i++) {
        add_staples(&list, owners.items[i].owner);
        add_values(&list, owners.items[i].owner);
        if (list.items.count) qsort(list.items.items, list.items.count, sizeof *list.items.items, compare_items);
        for (size_t j = 0; j < list.items.count; j++) visit(&list.items.items[j].shown, user);
        list.items.count = 0;
        th_arena_free(&list.paths);
    }
    th_free(list.items.items);
    th_free(owners.items);
}
