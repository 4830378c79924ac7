/* All that the runs have reached, each with the earliest way there. */
#ifndef TAKT_HARNESS_EXPLORE_ATLAS_H
#define TAKT_HARNESS_EXPLORE_ATLAS_H

#include "base/table.h"
#include <takt/takt.h>

/* Each layer gets an equal share of the runs, so that many marks of one kind cannot crowd out the others. */
typedef enum th_layer {
    TH_LAYER_REGION, /* where a player is, roughly */
    TH_LAYER_PLACE,  /* the same, to a cell */
    TH_LAYER_STORY,  /* a place, with the flags and the like that held there */
    TH_LAYER_GAUGE,  /* a value of one variable */
    TH_LAYER_COUNT
} th_layer;

/* A tick of a run. */
typedef struct th_spot {
    int32_t run, tick;
} th_spot;

typedef struct th_landmark {
    th_spot spot;
    int32_t visits, last_visitor;
} th_landmark;

/* Starts as all zeros. */
typedef struct th_atlas {
    th_table known;
    TH_ARRAY(th_landmark *) layers[TH_LAYER_COUNT];
    th_arena arena;
    th_spot now;     /* set this before noting */
    int32_t visitor; /* likewise: counts the runs that were started */
    bool has_news;   /* some landmark has been given a spot since this was cleared */
} th_atlas;

/* True if the landmark is new. */
bool th_atlas_note(th_atlas *atlas, th_layer layer, uint64_t key);
/* A spot before `last_tick` that few runs have come by. False if it finds none. */
bool th_atlas_pick(th_atlas *atlas, takt_random *random, int32_t last_tick, th_spot *spot);
void th_atlas_free(th_atlas *atlas);

#endif
