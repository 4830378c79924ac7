/* Sorts outcomes by the kind of their first difference. */
#include "report/groups.h"

#include "base/table.h"
#include <stdlib.h>
#include <string.h>

static int compare_groups(const void *first, const void *second) {
    const th_group *a = first, *b = second;
    if (a->members.count != b->members.count) return a->members.count > b->members.count ? -1 : 1;
    return strcmp(a->kind, b->kind);
}

th_groups th_group_outcomes(th_outcomes outcomes) {
    th_groups groups = {0};
    th_table kinds = {0};
    size_t differing = 0;
    for (size_t i = 0; i < outcomes.count; i++) {
        const char *kind = outcomes.items[i].kind;
        if (!kind) continue;
        const th_entry *entry = th_table_add(&kinds, kind);
        size_t index = (size_t)(entry - kinds.entries.items);
        if (index >= groups.count) TH_PUSH(groups, (th_group){.kind = kind});
        TH_PUSH(groups.items[index].members, i);
        differing++;
    }
    th_table_free(&kinds);
    if (differing < 2)
        th_groups_free(&groups);
    else
        qsort(groups.items, groups.count, sizeof *groups.items, compare_groups);
    return groups;
}

void th_groups_free(th_groups *groups) {
    for (size_t i = 0; i < groups->count; i++) th_free(groups->items[i].members.items);
    th_free(groups->items);
    *groups = (th_groups){0};
}
