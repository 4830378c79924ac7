/* The helpers of the import tests. */
#include "imports.h"

#include "base/text.h"
#include <stdlib.h>

static th_level *level;
static th_problem problem;
static char *listing;

void forget_imports(void) {
    th_level_free(level);
    level = NULL;
    th_problem_clear(&problem);
    free(listing);
    listing = NULL;
}

void end_imports(void) {
    forget_imports();
    leave_scratch();
}

void write_source(const char *path, const char *text) {
    char *copy = th_copy_text(text);
    for (char *at = copy; (at = strchr(at, '\''));) *at = '"';
    write_file(path, copy);
    free(copy);
}

const th_level *import_file(const char *path, const char *level_name) {
    forget_imports();
    level = th_level_load(path, level_name, &problem);
    cr_assert_not_null(level, "%s:%d: %s", problem.file, problem.line, problem.message);
    return level;
}

const th_level *import_text(const char *path, const char *text) {
    write_source(path, text);
    return import_file(path, NULL);
}

const th_problem *refusal_of(const char *path, const char *level_name) {
    forget_imports();
    level = th_level_load(path, level_name, &problem);
    cr_assert_null(level, "%s was accepted", path);
    return &problem;
}

const char *listing_of(const char *path, bool json) {
    forget_imports();
    size_t size = 0;
    FILE *out = open_memstream(&listing, &size);
    cr_assert(th_import_show(path, json, out, &problem), "%s", problem.message);
    fclose(out);
    return listing;
}

void assert_import_refused(const char *path, const char *text, int line, const char *words) {
    write_source(path, text);
    forget_imports();
    cr_assert_not(th_import_show(path, false, stdout, &problem), "accepted: %.300s", text);
    assert_has(problem.message, words);
    cr_assert_str_eq(problem.file, path);
    cr_assert(!line || problem.line == line, "'%s' is at line %d, not %d", problem.message, problem.line, line);
}

void assert_row(const th_level_map *map, int32_t y, const int32_t *contents, size_t count) {
    cr_assert_eq((size_t)map->cells.width, count);
    int32_t *row = th_alloc(count, sizeof *row);
    cr_assert(map->cells.read_row(y, row, map->cells.user));
    size_t x = 0;
    while (x < count && row[x] == contents[x]) x++;
    cr_assert_eq(x, count, "cell %zu of row %d is %#x", x, y, x < count ? (unsigned)row[x] : 0);
    free(row);
}

static void put_pair(th_text *text, const char *before, takt_num x, const char *between, takt_num y) {
    th_put(text, before);
    th_put_number(text, x);
    th_put(text, between);
    th_put_number(text, y);
}

static void put_shapes(th_text *text, const takt_shape *shapes, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const takt_shape *shape = &shapes[i];
        if (i) th_put(text, "; ");
        for (int32_t k = 0; k < shape->point_count; k++)
            put_pair(text, k ? " " : "", shape->points[k].x, ",", shape->points[k].y);
        if (shape->point_count) continue;
        put_pair(text, "", shape->box.x, " ", shape->box.y);
        put_pair(text, " ", shape->box.width, " ", shape->box.height);
    }
}

static void assert_spelt(th_text *text, const char *wanted) {
    cr_assert_str_eq(th_text_string(text), wanted, "wanted '%s', got '%s'", wanted, text->items);
    free(text->items);
}

void assert_shapes(const takt_shape *shapes, int32_t count, const char *wanted) {
    th_text text = {0};
    put_shapes(&text, shapes, count);
    assert_spelt(&text, wanted);
}

void assert_outline(const th_level_object *object, const char *wanted) {
    th_text text = {0};
    put_pair(&text, "", object->position.x, " ", object->position.y);
    th_put(&text, ": ");
    put_shapes(&text, &(takt_shape){.box = object->box}, 1);
    if (object->radius) th_put(&text, "; r ");
    if (object->radius) th_put_number(&text, object->radius);
    if (object->shape_count) th_put(&text, "; ");
    put_shapes(&text, object->shapes, object->shape_count);
    assert_spelt(&text, wanted);
}
