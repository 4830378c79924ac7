/* Parses JSON with Jansson, and copies it into a tree of parts. */
#include "base/text.h"
#include "import/part.h"
#include <jansson.h>
#include <string.h>

/* Jansson keeps no places, but it keeps order: its nth object starts at the text's nth brace outside a string. */
typedef struct copier {
    th_importer *importer;
    const char *at;
    th_place place; /* of `at` */
    int depth;
} copier;

static th_place next_brace(copier *in) {
    bool quoted = false;
    for (;; in->at++, in->place.column += ((unsigned char)in->at[-1] & 0xC0) != 0x80) {
        char byte = *in->at;
        if (byte == '\n') in->place = (th_place){in->place.file, in->place.line + 1, 0};
        if (byte == '"') quoted = !quoted;
        if (byte == '\\') in->at++, in->place.column++;
        if (byte == '{' && !quoted) break;
    }
    th_place place = in->place;
    in->at++, in->place.column++;
    return place;
}

/* Some writers spell 12 as 12.0. */
static bool read_whole(const json_t *value, json_int_t *whole) {
    const double exact = 9e15; /* a double holds every whole number up to here */
    double real = json_real_value(value);
    if (real < -exact || real > exact) return false;
    *whole = json_is_real(value) ? (json_int_t)real : json_integer_value(value);
    return json_is_integer(value) || (json_is_real(value) && (double)*whole == real);
}

/* A layer's cells are packed, since a part for each would take many times their memory. */
static bool holds_cells(const char *key, const json_t *array) {
    return (strcmp(key, "data") == 0 || strcmp(key, "intGridCsv") == 0) && json_is_number(json_array_get(array, 0));
}

static void pack_cells(copier *in, th_part *part, const json_t *array) {
    size_t count = json_array_size(array);
    uint32_t *cells = th_resize(NULL, count, sizeof *cells);
    *part->bytes = (th_bytes){(unsigned char *)cells, count * sizeof *cells, count * sizeof *cells};
    for (size_t i = 0; i < count; i++) {
        json_int_t number = 0;
        if (!read_whole(json_array_get(array, i), &number) || number < 0 || number > UINT32_MAX) {
            th_fail(in->importer->problem, part->place, "item %zu of '%s' is not a tile's number", i + 1, part->key);
            return;
        }
        cells[i] = (uint32_t)number;
    }
}

/* Fifteen digits give back the decimal that was typed. Tiled's XML has only six of a length or an angle, so where six
 * reach the thousandths they are taken here too, and a map's two files round alike. */
static size_t digits_of(const char *key, const json_t *real) {
    static const char *const measures[] = {"x", "y", "width", "height", "rotation", "offsetx", "offsety"};
    for (size_t i = 0; i < TH_COUNT(measures); i++)
        if (strcmp(key, measures[i]) == 0 && json_real_value(real) > -1000 && json_real_value(real) < 1000) return 6;
    return 15;
}

static th_part *copy_number(th_importer *importer, th_part *parent, const char *key, const json_t *value) {
    char text[40] = "";
    json_int_t whole = 0;
    if (read_whole(value, &whole))
        (void)snprintf(text, sizeof text, "%" JSON_INTEGER_FORMAT, whole);
    else if (!json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits_of(key, value))))
        th_out_of_memory();
    return th_add_part(importer, parent, TH_PART_NUMBER, key, text);
}

static th_part *copy_value(copier *in, th_part *parent, const char *key, json_t *value);

static th_part *copy_items(copier *in, th_part *part, json_t *value) {
    if (++in->depth > TH_MAX_NESTING)
        th_fail(in->importer->problem, part->place, "the nesting is deeper than the limit of %d", TH_MAX_NESTING);
    for (size_t i = 0; i < json_array_size(value) && th_import_ok(in->importer); i++) {
        copy_value(in, part, "", json_array_get(value, i));
        json_array_set_new(value, i, json_null()); /* so that the two trees are never both whole */
    }
    for (void *at = json_object_iter(value); at && th_import_ok(in->importer); at = json_object_iter_next(value, at))
        copy_value(in, part, json_object_iter_key(at), json_object_iter_value(at));
    in->depth--;
    return part;
}

static th_part *copy_value(copier *in, th_part *parent, const char *key, json_t *value) {
    th_importer *importer = in->importer;
    th_part *part = NULL;
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        part = th_add_part(importer, parent, TH_PART_RECORD, key, NULL);
        part->place = next_brace(in);
        return copy_items(in, part, value);
    case JSON_ARRAY:
        part = th_add_part(importer, parent, holds_cells(key, value) ? TH_PART_CELLS : TH_PART_LIST, key, NULL);
        if (part->kind == TH_PART_LIST) return copy_items(in, part, value);
        pack_cells(in, part, value);
        return part;
    case JSON_STRING: return th_add_part(importer, parent, TH_PART_TEXT, key, json_string_value(value));
    case JSON_INTEGER:
    case JSON_REAL: return copy_number(importer, parent, key, value);
    case JSON_NULL: return th_add_part(importer, parent, TH_PART_NULL, key, NULL);
    default: return th_add_part(importer, parent, TH_PART_BOOL, key, json_is_true(value) ? "true" : "false");
    }
}

static void drop_json(void *root) { json_decref(root); }

static const th_part *parse(th_importer *importer, const char *path, const char *text, size_t size) {
    copier in = {importer, text, {path, 1, 1}, 0};
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    th_cleanup dropping;
    th_on_escape(&dropping, drop_json, root);
    const th_part *part = NULL;
    if (json_is_object(root))
        part = copy_value(&in, NULL, "", root);
    else if (root)
        th_fail(importer->problem, in.place, "the file must hold a JSON object, not a list");
    else if (json_error_code(&error) == json_error_out_of_memory || !*error.text)
        th_out_of_memory();
    else if (json_error_code(&error) == json_error_invalid_utf8)
        th_fail(importer->problem, (th_place){path, error.line, error.column}, "JSON must be saved as UTF-8");
    else
        th_fail(importer->problem, (th_place){path, error.line, error.column}, "broken JSON: %s", error.text);
    th_clean_up(&dropping);
    return th_import_ok(importer) ? part : NULL;
}

const th_part *th_read_json(th_importer *importer, const char *path) {
    size_t size = 0;
    FILE *file = th_import_open(importer, path, TH_MAX_JSON_BYTES, &size);
    if (!file) return NULL;
    th_cleanup closing;
    th_on_escape(&closing, th_close_file, file);
    char *text = th_alloc(size + 1, 1);
    size = fread(text, 1, size, file);
    th_clean_up(&closing);
    const char *start = th_skip_byte_order_mark(text);
    const th_part *root = parse(importer, path, start, size - (size_t)(start - text));
    th_free(text);
    return root;
}
