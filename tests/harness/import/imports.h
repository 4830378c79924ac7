/* Short ways to write a file, import it and check the result. In a file's text, ' stands for ". */
#ifndef TAKT_TESTS_IMPORTS_H
#define TAKT_TESTS_IMPORTS_H

#include "base/memory.h"
#include "import/level.h"
#include "support/check.h"
#include "support/scratch.h"

#define FIXTURES "tests/fixtures/"
#define TILED_MAP(attributes, content) "<map tilewidth='16' tileheight='16' " attributes ">\n" content "</map>"
#define TILED_OBJECTS(content) TILED_MAP("", "<objectgroup name='things'>" content "</objectgroup>")
#define TILED_ROW(width, cells)                                                                                        \
    "<layer name='row' width='" width "' height='1'><data encoding='csv'>" cells "</data></layer>"

/* A suite's `.fini`, after enter_scratch(). */
void end_imports(void);

void write_source(const char *path, const char *text);
/* Each result lasts until the next call, or until forget_imports(). */
const th_level *import_file(const char *path, const char *level_name);
const th_level *import_text(const char *path, const char *text);
const th_problem *refusal_of(const char *path, const char *level_name);
const char *listing_of(const char *path, bool json);
void forget_imports(void);

/* A line of 0 is not checked. */
void assert_import_refused(const char *path, const char *text, int line, const char *words);
void assert_row(const th_level_map *map, int32_t y, const int32_t *contents, size_t count);
#define ASSERT_ROW(map, y, ...) assert_row(map, y, (int32_t[]){__VA_ARGS__}, TH_COUNT(((int32_t[]){__VA_ARGS__})))

/* These spell numbers in units, and compare texts: "x y width height" for a box, "x,y x,y ..." for a polygon. */
void assert_shapes(const takt_shape *shapes, int32_t count, const char *wanted);
/* "x y: box", then "r RADIUS" and the shapes if it has any, all joined by "; ". */
void assert_outline(const th_level_object *object, const char *wanted);

#endif
