/* The runs that led somewhere. Each branches off a tick of an earlier one. */
#ifndef TAKT_HARNESS_EXPLORE_TREE_H
#define TAKT_HARNESS_EXPLORE_TREE_H

#include "explore/atlas.h"
#include "explore/pad.h"

/* Tick 0, where the first runs start. */
#define TH_ROOT ((th_spot){-1, 0})

/* Set `pad`, and leave the rest zero. */
typedef struct th_tree {
    th_pad *pad;
    TH_ARRAY(struct th_branch {
        th_spot start;
        size_t first_press;
    })
    runs;
    th_plan presses; /* of one run after another; push the newest run's here */
    /* Snapshots of the starts of runs. They only save time, so their number changes no result. */
    struct th_shelf {
        takt_snapshot *snapshot;
        int32_t run;
    } * shelves;
    size_t shelf_count;
    TH_ARRAY(th_spot) way;
} th_tree;

/* Brings the world to the spot, and gives the number of a new run that starts there. */
int32_t th_tree_branch(th_tree *tree, th_spot from);
/* Forgets the newest run. */
void th_tree_prune(th_tree *tree);
/* All the inputs from tick 0 to the spot. */
th_plan th_tree_plan(th_tree *tree, th_spot to);
void th_tree_free(th_tree *tree);

#endif
