/* Goes back to a spot from the nearest snapshot on the way to it. */
#include "explore/tree.h"

enum { MOST_SHELVES = 2048, SHELF_BYTES = 256 << 20, NO_RUN = -1 };

static struct th_shelf *shelf_of(th_tree *tree, int32_t run) {
    if (!tree->shelves) {
        size_t fitting = 1 + SHELF_BYTES / takt_world_memory(tree->pad->world);
        tree->shelf_count = fitting < MOST_SHELVES ? fitting : MOST_SHELVES;
        tree->shelves = th_alloc(tree->shelf_count, sizeof *tree->shelves);
    }
    return &tree->shelves[(size_t)run % tree->shelf_count];
}

static bool is_shelved(th_tree *tree, int32_t run) {
    return shelf_of(tree, run)->snapshot && shelf_of(tree, run)->run == run;
}

static void shelve(th_tree *tree, int32_t run) {
    struct th_shelf *shelf = shelf_of(tree, run);
    if (is_shelved(tree, run)) return;
    if (!shelf->snapshot) th_require(takt_snapshot_create(tree->pad->world, &shelf->snapshot));
    th_require(takt_world_save(tree->pad->world, shelf->snapshot));
    shelf->run = run;
}

static th_plan presses_of(const th_tree *tree, int32_t run) {
    size_t first = tree->runs.items[run].first_press;
    size_t end = (size_t)run + 1 < tree->runs.count ? tree->runs.items[run + 1].first_press : tree->presses.count;
    if (end <= first) return (th_plan){0};
    return (th_plan){.items = tree->presses.items + first, .count = end - first};
}

/* Lists where the way to a spot leaves each run, the last first. Gives the snapshot from which it starts. */
static const takt_snapshot *find_way(th_tree *tree, th_spot to, bool from_root) {
    for (tree->way.count = 0; to.run != NO_RUN; to = tree->runs.items[to.run].start) {
        TH_PUSH(tree->way, to);
        if (!from_root && is_shelved(tree, to.run)) return shelf_of(tree, to.run)->snapshot;
    }
    return tree->pad->start;
}

int32_t th_tree_branch(th_tree *tree, th_spot from) {
    th_require(takt_world_restore(tree->pad->world, find_way(tree, from, false)));
    while (tree->way.count) {
        th_spot leg = tree->way.items[--tree->way.count];
        th_plan presses = presses_of(tree, leg.run);
        shelve(tree, leg.run);
        th_pad_play(tree->pad, presses.items, presses.count, leg.tick);
    }
    TH_PUSH(tree->runs, (struct th_branch){from, tree->presses.count});
    shelve(tree, (int32_t)tree->runs.count - 1);
    return (int32_t)tree->runs.count - 1;
}

void th_tree_prune(th_tree *tree) {
    tree->presses.count = tree->runs.items[--tree->runs.count].first_press;
    shelf_of(tree, (int32_t)tree->runs.count)->run = NO_RUN;
}

th_plan th_tree_plan(th_tree *tree, th_spot to) {
    th_plan plan = {0};
    if (tree->pad->opening) TH_PUSH(plan, (th_press){0, tree->pad->opening});
    for (find_way(tree, to, true); tree->way.count;) {
        th_spot leg = tree->way.items[--tree->way.count];
        th_plan presses = presses_of(tree, leg.run);
        for (size_t i = 0; i < presses.count && presses.items[i].tick <= leg.tick; i++) TH_PUSH(plan, presses.items[i]);
    }
    return plan;
}

void th_tree_free(th_tree *tree) {
    for (size_t i = 0; i < tree->shelf_count; i++) takt_snapshot_destroy(tree->shelves[i].snapshot);
    th_free(tree->shelves);
    th_free(tree->runs.items);
    th_free(tree->presses.items);
    th_free(tree->way.items);
}
