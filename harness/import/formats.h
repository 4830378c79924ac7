/* The readers of each format, and the choice between them. */
#ifndef TAKT_HARNESS_IMPORT_FORMATS_H
#define TAKT_HARNESS_IMPORT_FORMATS_H

#include "import/part.h"

/* Parses a file by its extension, as XML or else as JSON. */
const th_part *th_read_document(th_importer *importer, const char *path);

typedef enum th_contents {
    TH_HOLDS_NOTHING_KNOWN,
    TH_HOLDS_MOVINGAI_MAP,
    TH_HOLDS_TILED_MAP,
    TH_HOLDS_TILED_WORLD,
    TH_HOLDS_TILED_TILESET,
    TH_HOLDS_TILED_TEMPLATE,
    TH_HOLDS_LDTK_PROJECT,
    TH_HOLDS_LDTK_LEVEL,
    TH_HOLDS_SHEET
} th_contents;

th_contents th_contents_of(const th_part *root);
/* Such as "a Tiled map". */
const char *th_describe_contents(th_contents contents);
/* Fails unless `root` holds what is wanted, and says what it holds instead. */
bool th_need_contents(th_importer *importer, const th_part *root, th_contents wanted);

/* One of the levels of an LDtk project or a Tiled world. */
typedef struct th_project_level {
    const char *name;
    const th_part *level, *world;
} th_project_level;

typedef struct th_source {
    const char *path;
    const th_part *root; /* null for a Moving AI map */
    th_contents contents;
    const th_project_level *levels; /* at least one in a project or a world, else none */
    size_t level_count;
} th_source;

bool th_open_source(th_importer *importer, const char *path, th_source *source);
/* Fills in importer->level. `level` is one of the source's, or null if it has none. */
void th_read_level(th_importer *importer, const th_source *source, const th_project_level *level);

/* Each adds to the importer's draft. */
void th_read_movingai(th_importer *importer, const char *path);
void th_read_tiled_map(th_importer *importer, const th_part *root, takt_vec position);
void th_read_tiled_world_map(th_importer *importer, const th_part *entry);
void th_read_tiled_tileset(th_importer *importer, const th_part *root);
void th_read_ldtk_level(th_importer *importer, const th_part *root, const th_project_level *level);
/* Fills in importer->sheet. */
void th_read_sheet(th_importer *importer, const th_part *root);

#endif
