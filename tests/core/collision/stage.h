/* Seeded random worlds, and random changes to them, through the public API. A stage keeps nothing outside its world,
 * so the same changes can be made again after a restore. Sizes and speeds are mostly round, so that bodies often end
 * flush. */
#ifndef TAKT_TESTS_COLLISION_STAGE_H
#define TAKT_TESTS_COLLISION_STAGE_H

#include "support/check.h"
#include <takt/takt.h>

/* Without these, a stage has whole cells, and dynamic boxes that never meet each other. */
enum {
    STAGE_SHAPES = 1,
    STAGE_CIRCLES = 2,
    STAGE_FIXTURES = 4,
    STAGE_PAIRS = 8,
    STAGE_CUTSCENES = 16,
    STAGE_STEERING = 32,
    STAGE_ANY_MIX = 63,
    STAGE_CROWD = 64,
    STAGE_HILLS = 128 /* floors with shapes on them, gravity, and bodies that walk; it needs STAGE_SHAPES */
};

enum { STAGE_MOST_SLOTS = 4096 };

typedef struct stage {
    takt_world *world;
    uint32_t seed;
    unsigned features;
    takt_random random;
    takt_vec corner, extent, cell; /* where things happen, and the usual size of a cell */
    uint32_t calm;                 /* a change is made about once in this many ticks */
    bool plain;                    /* maps have one policy each, which has a quicker path */
    bool alike;                    /* most bodies have one form, and plain maps one tile that collides; also quicker */
    bool placed[STAGE_MOST_SLOTS][2], attached[STAGE_MOST_SLOTS]; /* for whoever mirrors the world to read and clear */
} stage;

/* `usual` seeds from 0, or as many as TAKT_TEST_SEEDS says from TAKT_TEST_FIRST_SEED. */
uint32_t first_stage_seed(void);
uint32_t end_stage_seed(uint32_t usual);

stage *stage_open(uint32_t seed, unsigned features, takt_simd simd, takt_tile_search search);
void stage_close(stage *self);
/* Makes this tick's changes, which depend on the seed, the tick, `variant` and the world. */
void stage_change(stage *self, uint32_t variant);
/* From `low` to `high`, both included. */
int32_t stage_between(stage *self, int32_t low, int32_t high);
takt_vec stage_point(stage *self);

/* A number's thousandths, or a bool as 0 or 1. */
int64_t number_at(takt_world *world, takt_path path);

#endif
