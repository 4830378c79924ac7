/* The names that a scenario defines and uses, gathered as it loads and compared at the end, so that a name may be used
 * before the line that defines it and a typo cannot pass. */
#ifndef TAKT_HARNESS_NAMES_H
#define TAKT_HARNESS_NAMES_H

#include "base/problem.h"
#include "base/table.h"
#include <takt/takt.h>

typedef enum th_name_kind {
    TH_NAME_NONE,
    TH_NAME_SHEET,
    TH_NAME_MAP,
    TH_NAME_ACTOR,
    TH_NAME_CLASS,
    TH_NAME_SCENE,
    TH_NAME_CUTSCENE,
    TH_NAME_LABEL,
    TH_NAME_FLAG,
    TH_NAME_VAR,
    TH_NAME_ACTOR_VAR,
    TH_NAME_CLIP,
    TH_NAME_TILE, /* in any sheet */
    TH_NAME_EMIT,
    TH_NAME_BUTTON,
    TH_NAME_EASE,
    TH_NAME_HOST_FIELD,
    TH_NAME_HOST_ACTION,
    TH_NAME_HOST_TEST,
    TH_NAME_KIND_COUNT
} th_name_kind;

typedef enum th_mention {
    TH_USES,
    TH_DEFINES,
    TH_AWAITS,    /* the name may or may not come to be: a class that is only listed, or a button that is only read */
    TH_RULES_OUT, /* an event that is expected never to occur, so nothing need define it */
    TH_MENTION_COUNT
} th_mention;

/* A tile that a script names in a certain map. */
typedef struct th_tile_use {
    const char *map, *tile;
    th_place place;
} th_tile_use;

typedef struct th_names {
    th_arena *arena;
    th_table kinds[TH_NAME_KIND_COUNT];
    bool open[TH_NAME_KIND_COUNT]; /* names of this kind also arise as the scenario runs, so any may be used */
    bool has_logic;                /* the host runs code of its own */
    th_table crowds;
    TH_ARRAY(th_tile_use) tile_uses;
} th_names;

/* What the last step of a path such as vars.coins names, unless that is a tile or an actor. */
th_name_kind th_key_kind(takt_field field);
/* Such as "variable". */
const char *th_name_noun(th_name_kind kind);

/* Starts with what is built in and what the host registers. */
void th_names_start(th_names *names, th_arena *arena, const takt_host *host);
void th_names_free(th_names *names);

/* The name is copied. */
void th_mention_name(th_names *names, th_name_kind kind, th_mention mention, const char *name, th_place place);
/* Defines the actors NAME_0 to NAME_(count - 1). */
void th_define_crowd(th_names *names, const char *name, int32_t count);
bool th_is_defined(const th_names *names, th_name_kind kind, const char *name);
/* The defined name that is closest to `name`, or null. */
const char *th_closest_name(const th_names *names, th_name_kind kind, const char *name);
/* Says that there is no such name, with a suggestion, and returns false. */
bool th_fail_on_name(const th_names *names, th_name_kind kind, const char *name, th_place place, th_problem *problem);

bool th_names_verify(const th_names *names, th_problem *problem);
/* Copies the defined names of a kind, but for the members of crowds. The list ends in a null pointer. */
const char *const *th_list_names(const th_names *names, th_name_kind kind, th_arena *arena);

#endif
