/* Writes the player: one HTML file that holds its own script, and the text of one or two traces. */
#ifndef TAKT_HARNESS_VIEW_PLAYER_H
#define TAKT_HARNESS_VIEW_PLAYER_H

#include "base/problem.h"
#include "base/table.h"
#include "trace/lines.h"
#include "view/parcel.h"

/* The most text of one trace that a player holds. A browser's tab needs about twice as much memory. */
#define TH_PLAYER_LIMIT ((size_t)512 << 20)

typedef enum th_player_side { TH_PLAYER_NOW, TH_PLAYER_GHOST } th_player_side;

typedef struct th_player {
    FILE *out;
    const takt_world *world; /* for its sheets */
    size_t limit;
    th_parcel *parcel; /* of the current side */
    size_t length;     /* of the ticks offered to it */
    bool is_cut;       /* either side has passed the limit */
    th_text sheets;    /* JSON members */
    th_table seen_sheets;
    th_arena arena;
    th_change_line change;
} th_player;

/* Errors stay in the stream's flag. */
th_player th_player_begin(FILE *out, const takt_world *world);
/* The ticks that follow, from 0 on, are this side's. Those of TH_PLAYER_NOW come from a full trace. */
void th_player_start_side(th_player *player, th_player_side side);
/* `player` is a th_player. False, with no problem, once the side is full: the tick is left out. */
bool th_player_add_tick(const th_trace_tick *tick, void *player, th_problem *problem);

typedef struct th_player_captions {
    const char *title;
    const char *ghost;  /* what the other run is called */
    const char *report; /* the failures, as the command prints them, or null */
} th_player_captions;

/* Ends the page, and the player. */
void th_player_end(th_player *player, th_player_captions captions);

#endif
