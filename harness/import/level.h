/* Levels and sheets from editors' files, as plain data that knows no world: Tiled, LDtk and Moving AI levels, and
 * Aseprite and TexturePacker sheets.
 *
 * A level or a sheet owns everything that it points to, until it is freed. Its names are valid takt names, and unique
 * among their kind. Its numbers are thousandths within the core's ranges, the same on every machine, and its shapes
 * and clips are ones that the core accepts. */
#ifndef TAKT_HARNESS_IMPORT_LEVEL_H
#define TAKT_HARNESS_IMPORT_LEVEL_H

#include "base/problem.h"
#include "base/table.h"
#include <takt/takt.h>

/* Says how takt's collision differs from what the editor shows. Each use says when to print it, as a warning. */
typedef struct th_caveat {
    th_place place;   /* in the imported file, or in one that it refers to */
    const char *text; /* a whole message, which names the tile, object or layer; null if there is nothing to say */
} th_caveat;

/* A tile that has a response, shapes or an animation. It need not occur in the map. */
typedef struct th_level_tile {
    int32_t tile;
    takt_response response;   /* holds unless the scenario gives one, for this tile or for `all` */
    const takt_shape *shapes; /* of whatever policy the tile ends up with, unless the scenario gives its own shapes */
    int32_t shape_count;      /* 0 for the whole cell */
    const takt_clip_def *animation; /* for takt_map_animate(), or null */
} th_level_tile;

/* To be printed if `tile`, which does occur in the map, ends up with a response and without the scenario's shapes. */
typedef struct th_tile_caveat {
    int32_t tile;
    th_caveat caveat;
} th_tile_caveat;

/* A tile layer. Its geometry is always TAKT_SQUARE, so that cells keep the editor's coordinates. */
typedef struct th_level_map {
    const char *name;
    th_place place;
    /* At least 1 by 1, with takt's flip bits. It is either empty but for its `parts`, or has `read_row`, which takes
     * rows in any order and any number of times, and never fails. */
    takt_matrix cells;
    takt_cell first_cell;
    takt_vec tile_size, position; /* the position is that of cell (0, 0) */
    takt_num z;
    bool visible;
    /* If name_count is above 0, the map needs a sheet of its own with these names, whose frame_count is tile_count. */
    const takt_frame_name *names;
    int32_t name_count;
    int32_t tile_count;         /* 0 if any number is a tile */
    const th_level_tile *tiles; /* in rising order; the maps of a level may share one array */
    size_t listed_tile_count;
    const th_tile_caveat *caveats;
    size_t caveat_count;
    /* With a text, the map cannot collide, and none of its tiles has a response or shapes. It is then an error, with
     * this text, for the scenario to give the map `collision` or `outside`. */
    th_caveat no_collision;
} th_level_map;

typedef struct th_level_var {
    const char *name;
    takt_type type; /* TAKT_BOOL, TAKT_NUMBER or TAKT_TEXT */
    int64_t number; /* thousandths; 0 or 1 for a bool */
    const char *text;
} th_level_var;

/* An object or entity. The scenario's entry of that name overrides all of this. Its class overrides none of it, and
 * only fills in the rest; but a class that gives a body's size, radius or shapes replaces the object's whole outline.
 */
typedef struct th_level_object {
    const char *name, *class_name;
    th_place place;
    takt_vec position; /* its own top-left corner, about which it is rotated */
    takt_num rotation; /* radians, clockwise */
    takt_num z;
    const th_level_var *vars;
    size_t var_count;
    const takt_clip_def *animation; /* of its tile, or null: a clip named `tile`, which plays unless another is to */

    /* The outline, which counts only if the class or entry gives a body. It is already turned and flipped. */
    takt_rect box;            /* the body's offset and size; all 0 for a point, whose body keeps the default size */
    takt_num radius;          /* above 0, the body is the circle that fills `box` */
    const takt_shape *shapes; /* from the top-left corner of `box`. A dynamic body takes `box` and leaves these out */
    int32_t shape_count;
    th_caveat caveat;         /* to be printed if a body that is not dynamic takes this outline */
    th_caveat dynamic_caveat; /* to be printed if a dynamic body does */
} th_level_object;

/* Maps and objects are in the order in which to place them. */
typedef struct th_level {
    const th_level_map *maps;
    size_t map_count;
    const th_level_object *objects;
    size_t object_count;
    const th_caveat *warnings; /* to be printed whenever the level is imported */
    size_t warning_count;
} th_level;

/* Reads a .tmx, .tmj, .json, .xml, .ldtk or .map file. `level_name` picks one of an LDtk project's levels; null is the
 * first. Null on bad input: `problem` then has the place in that file, and the caller adds its own with th_fail_from().
 * Loading keeps no global state. */
th_level *th_level_load(const char *path, const char *level_name, th_problem *problem);
void th_level_free(th_level *level);

/* Projects that stay open, so that a scene for each level does not parse the file again. Starts as all zeros. */
typedef struct th_projects {
    th_table by_path;
} th_projects;

/* As th_level_load(). Free the level before the projects. */
th_level *th_projects_load(th_projects *projects, const char *path, const char *level_name, th_problem *problem);
void th_projects_free(th_projects *projects);

/* Of what the level means: not its path, syntax or encoding. */
uint64_t th_level_digest(const th_level *level);

typedef struct th_named_clip {
    const char *name;
    takt_clip_def clip; /* `durations` is null if the file has none; a scenario's `fps` must set it to null */
} th_named_clip;

typedef struct th_sheet_file {
    takt_sheet_def sheet; /* for takt_sheet_define(): frames in file order, with their rectangles and names */
    const th_named_clip *clips;
    size_t clip_count;
} th_sheet_file;

/* Reads an Aseprite or TexturePacker JSON file. Fails as th_level_load() does. */
th_sheet_file *th_sheet_file_load(const char *path, th_problem *problem);
void th_sheet_file_free(th_sheet_file *sheet);
uint64_t th_sheet_file_digest(const th_sheet_file *sheet);

/* Whether the path's extension, in either case, is that of a file which th_import_show() lists. */
bool th_import_handles(const char *path);
/* Lists what a level, project, tileset or sheet holds, under the names that a scenario will use. With `json`, as one
 * flat object. On bad input it prints nothing. */
bool th_import_show(const char *path, bool json, FILE *out, th_problem *problem);

#endif
