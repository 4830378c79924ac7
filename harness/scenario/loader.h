/* Compiles a checked node tree into a world's scripts.
 *
 * The first problem sticks: after it, every call here does nothing and gives the null id. So callers go on without
 * checking, and stop only their long loops. */
#ifndef TAKT_HARNESS_LOADER_H
#define TAKT_HARNESS_LOADER_H

#include "import/level.h"
#include "scenario/check.h"
#include "scenario/compiled.h"
#include "scenario/document.h"

#define TH_MAX_RANGE_TILES 1000000 /* that the ranges under `collision` span, in all the maps of a scenario */

typedef struct th_sheet {
    const char *name;
    int32_t frame_count; /* 0 if any number is a frame */
    th_table frames;     /* by name, to a takt_frame_name */
    int namesakes;       /* imported maps that wanted its name too */
    th_sheet_file *file;
    th_table file_clips; /* by name, to a takt_clip_def */
    takt_expr clips;     /* the settings that give an actor those, once they are made */
} th_sheet;

enum { TH_KNOWN_LITERALS = 509, TH_KNOWN_SETTINGS = 127 };

typedef struct th_known_literal {
    int64_t content;
    takt_type type;
    takt_expr expr;
} th_known_literal;

typedef struct th_known_setting {
    th_place place;
    takt_field field;
    takt_expr value, key, expr;
} th_known_setting;

typedef struct th_loader {
    th_scenario *scenario;
    takt_world *world;
    th_problem *problem;
    th_arena arena;   /* for what is not needed once the scenario is loaded */
    th_arena scratch; /* for what is not needed once an actor of a scene is compiled */
    th_reader reader;
    th_names names;
    uint64_t seed;
    th_projects projects;
    bool has_scenes; /* beside `main` */
    th_table sheets, classes, warned;
    th_table map_sheets;                          /* by a map's name, the sheets that it has in any scene */
    TH_ARRAY(takt_expr) stack;                    /* the arguments of the expressions that are being made */
    th_known_literal literals[TH_KNOWN_LITERALS]; /* these two: recent ones, which expressions share */
    th_known_setting settings[TH_KNOWN_SETTINGS];
    int64_t range_tiles;
} th_loader;

static inline bool th_failed(const th_loader *loader) { return loader->problem->message != NULL; }

/* expression.c. A `place` is where a failure is reported, now or when the expression runs. */

/* Gives whether the status is TAKT_OK, and else fails with its text. */
bool th_accept(th_loader *loader, th_place place, takt_status status);
/* Takes what a takt_..._make() call gave, and fails if that is the null id. */
int32_t th_accept_id(th_loader *loader, th_place place, int32_t id);
takt_expr th_make(th_loader *loader, th_place place, takt_op op, const takt_expr *args, size_t count);
#define TH_MAKE(loader, place, op, ...)                                                                                \
    th_make(loader, place, TAKT_OP_##op, (takt_expr[]){__VA_ARGS__},                                                   \
            sizeof((takt_expr[]){__VA_ARGS__}) / sizeof(takt_expr))
/* For any number of arguments: take a mark, push each, and make the expression from all since the mark. */
static inline size_t th_mark(const th_loader *loader) { return loader->stack.count; }
void th_push(th_loader *loader, takt_expr expr);
takt_expr th_make_from(th_loader *loader, th_place place, takt_op op, size_t mark);
/* These three take the expression that was made last. th_called() copies what to call it if it fails. */
takt_expr th_written_at(th_loader *loader, th_place place, takt_expr expr);
takt_expr th_called(th_loader *loader, const char *what, takt_expr expr);
void th_define(th_loader *loader, takt_expr definition);

takt_expr th_literal(th_loader *loader, th_place place, takt_value value);
takt_expr th_integer(th_loader *loader, th_place place, int64_t whole);
takt_expr th_text(th_loader *loader, th_place place, const char *text);
takt_expr th_path(th_loader *loader, th_place place, const char *text);
/* `key` may be the null id. */
takt_expr th_setting(th_loader *loader, th_place place, takt_field field, takt_expr value, takt_expr key);
takt_expr th_world_write(th_loader *loader, th_place place, takt_field field, takt_expr value, takt_expr key);
void th_push_setting(th_loader *loader, th_place place, takt_field field, takt_value value);
typedef takt_expr (*th_assigner)(th_loader *loader, th_place place, takt_field field, takt_expr value, takt_expr key);
/* Pushes an assignment for each field that a key's value gives. A null `node` gives none. */
void th_push_fields(th_loader *loader, const th_key *key, const th_node *node, th_assigner assign);
void th_push_record(th_loader *loader, const th_shape *shape, const th_node *record, th_assigner assign);

/* Adds something that the scenario refers to, but that is not in its tree, to its digest. */
void th_digest_also(th_loader *loader, uint64_t digest);
void th_warn(th_loader *loader, const th_caveat *caveat);

/* value.c */

/* A scalar, a list or a live value; or what `field` holds, if that is a policy, shapes or a clip. */
takt_expr th_compile_value(th_loader *loader, takt_field field, const th_node *node);
takt_vec th_vec_of(const th_node *pair);
takt_rect th_rect_of(const th_node *four);
/* False for `inherit`. What the node does not give is left as it is in `policy`. */
bool th_read_policy(th_loader *loader, const th_node *node, takt_policy_def *policy);
/* A null `policy` is `inherit`. */
takt_expr th_policy_literal(th_loader *loader, th_place place, const takt_policy_def *policy);
takt_expr th_clip_literal(th_loader *loader, th_place place, const takt_clip_def *clip);
/* Lays the node's keys over `clip`. If it has both fps and durations, those of `latest`, which may be null, hold. */
takt_expr th_compile_clip(th_loader *loader, const th_sheet *sheet, takt_clip_def clip, const th_node *node,
                          const th_node *latest);

/* sheet.c. A null sheet has no names, and any number as a frame. */

void th_define_sheets(th_loader *loader, const th_node *sheets);
/* Defines a sheet for an imported map's names, and gives it a name that no other has. */
th_sheet *th_define_map_sheet(th_loader *loader, const th_level_map *map);
/* The sheet that a node names; null for a null node. */
th_sheet *th_find_sheet(th_loader *loader, const th_node *name);
/* The number of a checked tile, or TAKT_NO_TILE. */
int32_t th_tile_number(th_loader *loader, const th_sheet *sheet, const th_node *tile);
/* The same for a text that is still to be read as a number or a name. */
int32_t th_tile_named(th_loader *loader, const th_sheet *sheet, const char *text, th_place place);
void th_note_map_sheet(th_loader *loader, const char *map, const th_sheet *sheet);
/* Checks that each tile which a script names in a certain map is in that map's sheet. */
void th_verify_tiles(th_loader *loader);
void th_free_sheets(th_loader *loader);

/* cells.c, map.c, actor.c and scene.c. Either of `node` and what is imported may be null. */

/* The null id if the map gives no cells. */
takt_expr th_compile_cells(th_loader *loader, const th_sheet *sheet, const th_node *map);
/* Pushes the actions that make the map. */
void th_push_map(th_loader *loader, const th_node *name, const th_node *node, const th_level_map *imported);
void th_define_classes(th_loader *loader, const th_node *classes);
takt_expr th_compile_actor(th_loader *loader, const th_node *node, const th_level_object *imported);
takt_expr th_compile_spawn(th_loader *loader, const th_node *name, const th_node *node,
                           const th_level_object *imported);
void th_define_scene(th_loader *loader, const th_node *name, const th_node *scene);

/* action.c, condition.c and cues.c. A null node gives the null id. */

takt_expr th_compile_actions(th_loader *loader, const th_node *actions);
void th_define_rules(th_loader *loader, const th_node *rules);
void th_define_cutscenes(th_loader *loader, const th_node *cutscenes);
takt_expr th_compile_condition(th_loader *loader, const th_node *condition);
takt_expr th_compile_pattern(th_loader *loader, const th_node *pattern);
void th_compile_invariants(th_loader *loader, const th_node *condition);
void th_define_inputs(th_loader *loader, const th_node *inputs);
void th_define_script(th_loader *loader, const th_node *script);

#endif
