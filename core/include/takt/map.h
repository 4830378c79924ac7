/* Sheets and tilemaps. A map is placed by translation: its position is that of cell (0, 0). */
#ifndef TAKT_MAP_H
#define TAKT_MAP_H

#include "shape.h"

TAKT_BEGIN_DECLS

typedef struct takt_frame_name {
    const char *name;
    int32_t frame;
} takt_frame_name;

/* A grid of frames, or a list of rectangles. The core never opens the image. */
typedef struct takt_sheet_def {
    int32_t frame_count; /* 0 if unknown: then any number is a frame */
    takt_vec frame_size;
    const takt_rect *rects; /* null, or frame_count of them */
    const takt_frame_name *names;
    int32_t name_count;
    const char *image;
} takt_sheet_def;

/* A sheet is defined once and stays. */
takt_status takt_sheet_define(takt_world *world, const char *name, const takt_sheet_def *def);
/* The pointers in `def` are valid until the world is destroyed. */
takt_status takt_sheet_get(const takt_world *world, const char *name, takt_sheet_def *def);
takt_status takt_sheet_frame(const takt_world *world, const char *sheet, const char *frame_name, int32_t *frame);

/* A cell's content is TAKT_NO_TILE, or a tile with any of these bits. The diagonal flip, which swaps x and y, is
 * applied first. The path maps.M.flip.X.Y holds the bits shifted down: 1, 2, 4 and 8. */
enum {
    TAKT_FLIP_SHIFT = 27,
    TAKT_FLIP_X = 1 << TAKT_FLIP_SHIFT,
    TAKT_FLIP_Y = 2 << TAKT_FLIP_SHIFT,
    TAKT_FLIP_DIAGONAL = 4 << TAKT_FLIP_SHIFT,
    TAKT_FLIP_HEX_TURN = 8 << TAKT_FLIP_SHIFT
};

/* A rectangle of cells, row by row. */
typedef struct takt_matrix_part {
    takt_cell first;
    int32_t width, height;
    const int32_t *contents;
} takt_matrix_part;

/* A matrix of cells, which is copied. It comes from `tiles`, else from `read_row`, else every cell is `fill`. Any
 * parts are laid over that in order, so a sparse map is made in time for its parts and not for its area. */
typedef struct takt_matrix {
    int32_t width, height;
    const int32_t *tiles;                                    /* tiles[y * width + x] */
    bool (*read_row)(int32_t y, int32_t *tiles, void *user); /* called for each row, top first; false gives up */
    void *user;
    int32_t fill;
    const takt_matrix_part *parts; /* each within the matrix, whose top-left cell counts as (0, 0) */
    int32_t part_count;
} takt_matrix;

typedef enum takt_geometry { TAKT_SQUARE, TAKT_HEX_POINTY, TAKT_HEX_FLAT, TAKT_TRIANGLE } takt_geometry;

typedef struct takt_map_def {
    takt_matrix cells;
    takt_cell first_cell; /* the coordinates of the matrix's top-left cell */
    const char *sheet;    /* without one, any number is a tile */
    takt_geometry geometry;
    takt_vec tile_size;
    takt_num radius; /* of a hexagon */
    takt_vec position;
    takt_num z;
    takt_response outside; /* none or solid */
} takt_map_def;

/* Square cells of 16, all empty. The width and height are still to be given. */
takt_map_def takt_default_map(void);
takt_map takt_map_create(takt_world *world, const char *name, const takt_map_def *def);
/* Destroying a map that has ended does nothing. */
takt_status takt_map_destroy(takt_world *world, takt_map map);
bool takt_map_alive(const takt_world *world, takt_map map);
takt_map takt_map_find(const takt_world *world, const char *name);
/* The living map in the next higher slot, or the null id. Start with the null id. */
takt_map takt_map_next(const takt_world *world, takt_map after);
/* Valid until the world is destroyed; "" if the map is long gone. */
const char *takt_map_name(const takt_world *world, takt_map map);

/* These take and give a cell's whole content, flips included. Writing tiles leaves overrides alone. */
takt_status takt_map_get(const takt_world *world, takt_map map, takt_cell cell, int32_t *content);
takt_status takt_map_set(takt_world *world, takt_map map, takt_cell cell, int32_t content);
takt_status takt_map_fill(takt_world *world, takt_map map, int32_t content);
/* `count` cells rightward from `first`, all of which must lie in the map. */
takt_status takt_map_get_row(const takt_world *world, takt_map map, takt_cell first, int32_t count, int32_t *contents);

#define TAKT_ALL_TILES (-2)

/* A cell's policy is its override, else its tile's, else that of TAKT_ALL_TILES. A null `policy` means "inherit". */
takt_status takt_map_set_policy(takt_world *world, takt_map map, int32_t tile, const takt_policy_def *policy);
takt_status takt_map_set_override(takt_world *world, takt_map map, takt_cell cell, const takt_policy_def *policy);
/* The policy that holds for a cell now, or the null id if it does not collide. */
takt_status takt_map_policy_at(const takt_world *world, takt_map map, takt_cell cell, takt_policy *policy);

/* Gives every cell of `tile` one shared timeline, which starts now. The null clip ends it. */
takt_status takt_map_animate(takt_world *world, takt_map map, int32_t tile, takt_clip clip);
/* The frame that cells of `tile` show now. A cell's whole content will do, and an empty one gives TAKT_NO_TILE. */
takt_status takt_map_frame(const takt_world *world, takt_map map, int32_t tile, int32_t *frame);

#define TAKT_MAX_CORNERS 6

/* Geometry. A cell or point outside the map gives TAKT_ERR_NO_CELL, and a result too far out for a takt_num
 * TAKT_ERR_RANGE. */
takt_status takt_map_cell_at(const takt_world *world, takt_map map, takt_vec point, takt_cell *cell);
takt_status takt_map_bounds(const takt_world *world, takt_map map, takt_cell cell, takt_rect *bounds);
takt_status takt_map_center(const takt_world *world, takt_map map, takt_cell cell, takt_vec *center);
/* Each fills an array of TAKT_MAX_CORNERS items at most. Corners go clockwise; neighbours are those in the map. */
takt_status takt_map_corners(const takt_world *world, takt_map map, takt_cell cell, takt_vec *corners, int32_t *count);
takt_status takt_map_neighbors(const takt_world *world, takt_map map, takt_cell cell, takt_cell *cells, int32_t *count);

/* A rectangle of cells with one policy, within a chunk of 16 by 16. */
typedef struct takt_region {
    takt_cell first;
    int32_t columns, rows;
    takt_policy policy;
} takt_region;

/* Calls `visit` with each of the map's merged rectangles, such as to hand its walls to another engine.
 * `region` is valid during that call. */
takt_status takt_map_regions(takt_world *world, takt_map map, void (*visit)(const takt_region *region, void *user),
                             void *user);

TAKT_END_DECLS

#endif
