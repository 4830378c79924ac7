/* What the parts of the Tiled reader share. */
#ifndef TAKT_HARNESS_IMPORT_TILED_H
#define TAKT_HARNESS_IMPORT_TILED_H

#include "import/cells.h"
#include "import/formats.h"
#include "import/outline.h"
#include "import/vars.h"

#define TH_GID_FLIP_X UINT32_C(0x80000000)
#define TH_GID_FLIP_Y UINT32_C(0x40000000)
#define TH_GID_FLIP_DIAGONAL UINT32_C(0x20000000)
#define TH_GID_HEX_TURN UINT32_C(0x10000000)
#define TH_GID_TILE UINT32_C(0x0FFFFFFF)

/* The screen on which Tiled draws, and the grid of squares in which it keeps positions. */
typedef struct th_projection {
    bool isometric; /* else the two are the same */
    th_linear to_screen, to_grid;
} th_projection;

typedef struct th_tile {
    const struct th_tileset *tileset;
    int32_t id;
    const th_part *source, *properties;
    takt_vec size;      /* of its image */
    th_outline outline; /* from its image's top-left corner */
    const takt_clip_def *animation;
} th_tile;

typedef struct th_tileset {
    int32_t first_gid;
    th_tile plain;      /* stands for each tile that the file does not list */
    th_table tiles;     /* by id */
    takt_vec offset;    /* of its images */
    takt_vec alignment; /* where a tile object's position lies in it, in halves of its size */
    bool fits_grid, keeps_aspect;
} th_tileset;

/* A tile as the layers get it, and what to say about it in each layer that has it. */
typedef struct th_listed_tile {
    th_level_tile tile;
    th_place place;
    takt_response response; /* by the file, even where the map cannot collide */
    const char *doubt;
    int32_t wrong_flips; /* under which the core would move its shapes elsewhere than Tiled does */
} th_listed_tile;

typedef struct th_tiled {
    th_importer *importer;
    const th_part *root;
    takt_vec tile_size, cell_size; /* on the screen, and in takt */
    th_projection projection;
    const char *unfit_orientation; /* one that cannot collide, or null */
    bool hexagonal, skewed;
    th_table documents; /* tilesets and templates, by their real paths */
    th_table tilesets_by_file;
    TH_ARRAY(void *) tilesets; /* the map's own come first, by their first gids */
    size_t own_tileset_count;
    TH_ARRAY(th_listed_tile) listed;
    const takt_frame_name *names; /* of tiles, for every layer */
    int32_t name_count;
    int32_t doubted_end; /* there is nothing to say about any tile from this on */
} th_tiled;

/* An object, and the template that fills in what it leaves out. */
typedef struct th_tiled_object {
    const th_part *own, *template, *inherited;
} th_tiled_object;

/* tileset.c */
th_projection th_projection_of(bool isometric, takt_vec tile_size);
/* A tileset or template that `referrer` names. Each file is read once. */
const th_part *th_referred_document(th_tiled *in, const th_part *referrer, const char *key, th_contents wanted);
/* Reads an embedded or external tileset; with `reuse`, a file that is one already gives that. Null on failure. */
const th_tileset *th_read_tileset(th_tiled *in, const th_part *entry, bool reuse);
const th_tile *th_tileset_tile(const th_tileset *tileset, int32_t id);
/* Fills an empty outline with a tile's shapes as they lie in a box of `size` at the origin, under the flips of `gid`.
 */
void th_add_tile_shapes(th_outline *outline, const th_tile *tile, takt_vec size, uint32_t gid);
/* How far from that box the tile is drawn. */
takt_vec th_tile_offset(const th_tile *tile, takt_vec size);
void th_free_tilesets(th_tiled *in);

/* classes.c */
/* Lists the tiles' classes, and makes a name of each that only one tile has. */
void th_name_tiles(th_tiled *in);

/* collision.c */
bool th_response_named(const char *name, takt_response *response);
void th_list_tiles(th_tiled *in);
void th_add_tile_caveats(th_tiled *in, th_level_map *map, const takt_matrix_part *parts, size_t count);

/* object.c */
th_tiled_object th_open_object(th_tiled *in, const th_part *source);
/* Adds the shape of an object without a tile, turned, where it lies among its neighbours. Returns its own top-left
 * corner. The outline must be empty. */
takt_vec th_draw_object(th_outline *outline, const th_tiled_object *object, const th_projection *projection);
const char *th_class_of(const th_part *part);
void th_read_object(th_tiled *in, const th_part *part, const th_part *layer, takt_vec offset);

/* properties.c */
void th_set_properties(th_vars *vars, const th_part *properties);
/* The value of one property, or null. */
const th_part *th_property(const th_part *properties, const char *name);

#endif
