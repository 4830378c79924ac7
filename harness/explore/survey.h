/* Looks at a world, and tells the atlas what a player would call getting somewhere. */
#ifndef TAKT_HARNESS_EXPLORE_SURVEY_H
#define TAKT_HARNESS_EXPLORE_SURVEY_H

#include "explore/atlas.h"
#include "scenario/scenario.h"

enum { TH_MOST_PLAYERS = 4 };

/* Something that may measure progress: a path, a path of `always`, or a summary of the world. */
typedef struct th_gauge {
    takt_path path;
    takt_expr expr;
    int64_t (*summary)(takt_world *world);
    int32_t values_seen;
} th_gauge;

typedef struct th_survey {
    takt_world *world;
    TH_ARRAY(th_gauge) gauges;
    /* Of the scene at hand */
    takt_actor players[TH_MOST_PLAYERS];
    int player_count;
    int64_t grain, least[2], most[2];
} th_survey;

th_survey th_survey_create(th_scenario *scenario);
/* Finds the players and the maps anew, as is needed after a restore. */
void th_survey_look_around(th_survey *survey);
void th_survey_note(th_survey *survey, th_atlas *atlas);
void th_survey_free(th_survey *survey);

#endif
