/* What the readers of all formats share: the level that is being built, its memory, its names and its limits.
 *
 * A failure is sticky. A call that meets bad input records the problem and returns a harmless value, so a reader asks
 * th_import_ok() only before it does something costly. */
#ifndef TAKT_HARNESS_IMPORT_IMPORTER_H
#define TAKT_HARNESS_IMPORT_IMPORTER_H

#include "base/table.h"
#include "import/level.h"

#define TH_MAX_FILE_BYTES (INT64_C(2) << 30)
#define TH_MAX_JSON_BYTES (INT64_C(256) << 20)
#define TH_MAX_STORED_CELLS (INT64_C(1) << 29)  /* in all layers, without the gaps between chunks */
#define TH_MAX_SPANNED_CELLS (INT64_C(1) << 32) /* with them */
#define TH_MAX_GROWTH (INT64_C(2) << 30)        /* bytes made of documents, templates, properties, shapes and clips */
#define TH_MAX_NESTING 256

typedef TH_ARRAY(unsigned char) th_bytes;

/* The state of one level. A project's levels may be built one after another. */
typedef struct th_draft {
    TH_ARRAY(th_level_map) maps;
    TH_ARRAY(th_level_object) objects;
    TH_ARRAY(th_caveat) warnings;
    th_table map_names, object_names;
    th_table names_by_id;               /* the objects' names, by the ids that references use */
    TH_ARRAY(const char **) references; /* the texts of variables, which are still such ids */
    const th_level_tile *tiles;         /* of all tilesets */
    size_t tile_count;
    const takt_frame_name *tile_classes; /* of each tile that has one, by class and then by tile */
    size_t tile_class_count;
    takt_num z;
    bool objects_on_top;
    int64_t stored_cells, spanned_cells;
} th_draft;

typedef struct th_importer {
    union { /* first, so that a result leads back to its importer */
        th_level level;
        th_sheet_file sheet;
    };
    th_draft draft;
    th_problem *problem;
    th_arena kept;                /* what the result points to */
    TH_ARRAY(void *) kept_blocks; /* and its large blocks */
    th_arena scratch;             /* what only reading needs */
    TH_ARRAY(th_bytes *) scratch_bytes;
    takt_world *judge; /* made on demand, to ask the core whether it accepts a polygon */
    int64_t growth;
} th_importer;

th_importer *th_importer_make(th_problem *problem);
/* Frees what only reading needs. Returns the importer, or frees it all and returns null if reading has failed. */
th_importer *th_importer_finish(th_importer *importer);
void th_importer_free(th_importer *importer);

static inline bool th_import_ok(const th_importer *importer) { return !importer->problem->message; }
/* Counts toward TH_MAX_GROWTH. False past that, or after any failure. */
bool th_import_grow(th_importer *importer, th_place place, size_t bytes);
/* Opens a regular file of at most `limit` bytes, or fails. */
FILE *th_import_open(th_importer *importer, const char *path, int64_t limit, size_t *size);
/* An empty buffer that ends with the scratch memory. */
th_bytes *th_scratch_bytes(th_importer *importer);
/* Hands a block from th_alloc() to the result, and returns it. */
void *th_keep_block(th_importer *importer, void *block);
/* A length or position, which fails if it lies outside the world. */
takt_num th_within_world(th_importer *importer, th_place place, int64_t number);

/* Each gives the item its z, and its name from `name`, which may be any text. Null if a limit is exceeded. The result
 * is valid until the next of its kind is added. References find an object by `id`, unless that is empty. */
th_level_map *th_add_map(th_importer *importer, th_place place, const char *name);
th_level_object *th_add_object(th_importer *importer, th_place place, const char *name, const char *id);
/* Resolves the references and fills in importer->level. */
void th_finish_level(th_importer *importer);
void th_clear_level(th_importer *importer);

/* A copy of `text` in which whatever is not a letter, a digit, '_' or '-' has become '_'. */
const char *th_clean_name(th_importer *importer, th_place place, const char *text);
/* Also adds _2, _3 and so on until the name is not in `taken`, and enters it there. */
const char *th_unique_name(th_importer *importer, th_place place, th_table *taken, const char *text);

#endif
