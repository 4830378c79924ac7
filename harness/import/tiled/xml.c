/* Parses Tiled's XML with expat, into the tree that its JSON gives. Cells are decoded as they stream past. */
#include "import/encoding.h"
#include <expat.h>
#include <string.h>

enum { BUFFER_BYTES = 65536, MAX_ATTRIBUTES = 256 };

typedef enum action {
    AS_ITEM,     /* a record in the list `key` */
    AS_MEMBER,   /* the record `key` */
    AS_PROPERTY, /* an item whose text is its value */
    AS_POINTS,   /* the list `key`, of the points in its attribute */
    AS_IMAGE,    /* its size is the parent's */
    AS_DATA,     /* its attributes, chunks and cells are the parent's */
    AS_CHUNK,    /* an item with cells */
    AS_CELL,
    AS_WRAPPER /* its children are the parent's */
} action;

typedef struct rule {
    const char *element, *parent; /* a null parent is any */
    action action;
    const char *key, *type;
} rule;

/* Elements that are not listed are passed over, with all that they hold. */
static const rule rules[] = {
    {"tile", "data", AS_CELL, NULL, NULL},
    {"tile", "chunk", AS_CELL, NULL, NULL},
    {"object", "objectgroup", AS_ITEM, "objects", NULL},
    {"property", "properties", AS_PROPERTY, "properties", NULL},
    {"properties", NULL, AS_WRAPPER, NULL, NULL},
    {"item", NULL, AS_PROPERTY, "value", NULL},
    {"chunk", "data", AS_CHUNK, "chunks", NULL},
    {"polygon", "object", AS_POINTS, "polygon", NULL},
    {"polyline", "object", AS_POINTS, "polyline", NULL},
    {"ellipse", "object", AS_MEMBER, "ellipse", NULL},
    {"capsule", "object", AS_MEMBER, "capsule", NULL},
    {"point", "object", AS_MEMBER, "point", NULL},
    {"tile", "tileset", AS_ITEM, "tiles", NULL},
    {"image", "tile", AS_IMAGE, NULL, NULL},
    {"objectgroup", "tile", AS_MEMBER, "objectgroup", NULL},
    {"animation", "tile", AS_WRAPPER, NULL, NULL},
    {"frame", "animation", AS_ITEM, "animation", NULL},
    {"layer", NULL, AS_ITEM, "layers", "tilelayer"},
    {"objectgroup", NULL, AS_ITEM, "layers", "objectgroup"},
    {"group", NULL, AS_ITEM, "layers", "group"},
    {"data", "layer", AS_DATA, NULL, NULL},
    {"tileset", "map", AS_ITEM, "tilesets", NULL},
    {"tileoffset", "tileset", AS_MEMBER, "tileoffset", NULL},
    {"grid", "tileset", AS_MEMBER, "grid", NULL},
    {"tileset", "template", AS_MEMBER, "tileset", NULL},
    {"object", "template", AS_MEMBER, "object", NULL},
};

typedef enum encoding { ELEMENTS, CSV, BASE64 } encoding;

typedef struct open_element {
    const char *name;
    action action;
    th_part *record; /* its own, or the one that takes its children */
} open_element;

typedef struct parser {
    th_importer *importer;
    const char *path;
    XML_Parser expat;
    th_part *root;
    open_element open[TH_MAX_NESTING];
    int depth, passed_over; /* of the open elements, the inner ones that no rule takes */
    encoding encoding;
    th_decoder cells;
    int64_t possible_cells;
    TH_ARRAY(char) text;
} parser;

static th_place here(const parser *in) {
    return (th_place){in->path, (int)XML_GetCurrentLineNumber(in->expat),
                      (int)XML_GetCurrentColumnNumber(in->expat) + 1};
}

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0) return attributes[1];
    return NULL;
}

static void add_text(parser *in, th_part *record, const char *key, const char *text) {
    if (text) th_add_part(in->importer, record, TH_PART_TEXT, key, text)->place = here(in);
}

static void add_attributes(parser *in, th_part *record, const char **attributes) {
    if (XML_GetSpecifiedAttributeCount(in->expat) > 2 * MAX_ATTRIBUTES)
        th_fail(in->importer->problem, here(in), "there are more than the limit of %d attributes", MAX_ATTRIBUTES);
    for (; *attributes; attributes += 2) add_text(in, record, attributes[0], attributes[1]);
}

static th_part *list_in(parser *in, th_part *record, const char *key) {
    for (th_part *part = record->first; part; part = part->next)
        if (part->kind == TH_PART_LIST && strcmp(part->key, key) == 0) return part;
    return th_add_part(in->importer, record, TH_PART_LIST, key, NULL);
}

static th_part *add_record(parser *in, th_part *parent, const char *key, const char *type, const char **attributes) {
    th_part *record = th_add_part(in->importer, parent, TH_PART_RECORD, key, NULL);
    record->place = here(in);
    add_text(in, record, "type", type);
    add_attributes(in, record, attributes);
    return record;
}

static void add_points(parser *in, th_part *list, const char *points) {
    char *text = th_copy_text(points ? points : ""), *rest = NULL;
    for (char *x = strtok_r(text, " ", &rest); x && th_import_ok(in->importer); x = strtok_r(NULL, " ", &rest)) {
        char *y = x + strcspn(x, ",");
        if (*y) *y++ = '\0';
        add_record(in, list, "", NULL, (const char *[]){"x", x, "y", y, NULL});
    }
    th_free(text);
}

/* Saves copying a large layer as it grows. No file holds more cells than bytes, whatever it claims. */
static void expect_cells(parser *in, const th_part *record) {
    int64_t width = th_part_whole(in->importer, th_member(record, "width"), 0, TAKT_MAX_MAP_SIDE, 0);
    int64_t cells = width * th_part_whole(in->importer, th_member(record, "height"), 0, TAKT_MAX_MAP_SIDE, 0);
    if (cells > in->possible_cells || !th_import_ok(in->importer)) return;
    in->possible_cells -= cells;
    TH_RESERVE(*in->cells.out, (size_t)cells * sizeof(uint32_t) + TH_DECODER_SLACK);
}

static void start_cells(parser *in, th_part *record) {
    if (th_member(record, "data")) th_fail(in->importer->problem, here(in), "the layer has its data twice");
    th_part *data =
        th_add_part(in->importer, record, in->encoding == BASE64 ? TH_PART_BINARY : TH_PART_CELLS, "data", NULL);
    data->place = here(in);
    in->cells = (th_decoder){.out = data->bytes};
    expect_cells(in, record);
}

static void start_data(parser *in, th_part *layer, const char **attributes) {
    static const char *const encodings[] = {"xml", "csv", "base64", NULL};
    add_text(in, layer, "encoding", attribute(attributes, "encoding"));
    add_text(in, layer, "compression", attribute(attributes, "compression"));
    in->encoding = (encoding)th_part_choice(in->importer, th_member(layer, "encoding"), encodings);
    start_cells(in, layer);
}

static void add_cell(parser *in, const char *gid) {
    if (!gid) gid = "0";
    if (!th_decode_csv(&in->cells, gid, strlen(gid)) || !in->cells.count)
        th_fail(in->importer->problem, here(in), "'gid' must be a tile's number, not '%.60s'", gid);
    th_finish_csv(&in->cells);
}

/* Returns the record that takes the element's children. */
static th_part *follow(parser *in, const rule *found, th_part *parent, const char **attributes) {
    th_part *record = parent;
    switch (found->action) {
    case AS_ITEM:
    case AS_PROPERTY:
    case AS_CHUNK: record = add_record(in, list_in(in, parent, found->key), "", found->type, attributes); break;
    case AS_MEMBER: record = add_record(in, parent, found->key, NULL, attributes); break;
    case AS_POINTS: add_points(in, list_in(in, parent, found->key), attribute(attributes, "points")); break;
    case AS_IMAGE:
        add_text(in, parent, "imagewidth", attribute(attributes, "width"));
        add_text(in, parent, "imageheight", attribute(attributes, "height"));
        break;
    case AS_DATA: start_data(in, parent, attributes); break;
    case AS_CELL: add_cell(in, attribute(attributes, "gid")); break;
    case AS_WRAPPER: break;
    }
    if (found->action == AS_CHUNK) start_cells(in, record);
    return record;
}

static const rule *rule_for(const char *element, const char *parent) {
    for (const rule *at = rules; at < rules + TH_COUNT(rules); at++)
        if (*at->element == *element && strcmp(at->element, element) == 0 &&
            (!at->parent || strcmp(at->parent, parent) == 0))
            return at;
    return NULL;
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes) {
    parser *in = user;
    if (in->depth + in->passed_over == TH_MAX_NESTING)
        th_fail(in->importer->problem, here(in), "the nesting is deeper than the limit of %d", TH_MAX_NESTING);
    if (!th_import_ok(in->importer)) return;
    in->text.count = 0;
    if (!in->depth) {
        in->root = add_record(in, NULL, "", name, attributes);
        in->open[in->depth++] = (open_element){th_member_text(in->root, "type"), AS_MEMBER, in->root};
        return;
    }
    const open_element *parent = &in->open[in->depth - 1];
    const rule *found = in->passed_over ? NULL : rule_for(name, parent->name);
    if (found)
        in->open[in->depth++] =
            (open_element){found->element, found->action, follow(in, found, parent->record, attributes)};
    else
        in->passed_over++;
}

static void XMLCALL on_end(void *user, const char *name) {
    (void)name;
    parser *in = user;
    if (!th_import_ok(in->importer)) return;
    if (in->passed_over) {
        in->passed_over--;
        return;
    }
    const open_element *closed = &in->open[--in->depth];
    if ((closed->action == AS_DATA || closed->action == AS_CHUNK) && in->encoding == CSV) th_finish_csv(&in->cells);
    if (closed->action != AS_PROPERTY || th_member(closed->record, "value")) return;
    TH_PUSH(in->text, '\0');
    add_text(in, closed->record, "value", in->text.items);
}

static void XMLCALL on_text(void *user, const char *text, int length) {
    parser *in = user;
    if (in->passed_over || !th_import_ok(in->importer)) return;
    action inside = in->open[in->depth - 1].action;
    if (inside == AS_PROPERTY) {
        TH_RESERVE(in->text, (size_t)length);
        memcpy(in->text.items + in->text.count, text, (size_t)length);
        in->text.count += (size_t)length;
    }
    if ((inside != AS_DATA && inside != AS_CHUNK) || in->encoding == ELEMENTS) return;
    if (in->encoding == CSV && !th_decode_csv(&in->cells, text, (size_t)length))
        th_fail(in->importer->problem, here(in), "the cells must be tiles' numbers with commas between them");
    if (in->encoding == BASE64 && !th_decode_base64(&in->cells, text, (size_t)length))
        th_fail(in->importer->problem, here(in), "the cells are not valid base64");
}

/* Tiled declares nothing, and without declarations no file can expand itself or pull in another. */
static void XMLCALL on_doctype(void *user, const char *name, const char *system, const char *public, int declares) {
    (void)name, (void)system, (void)public;
    parser *in = user;
    if (!declares) return;
    th_fail(in->importer->problem, here(in), "a DOCTYPE that declares entities or anything else is not read");
    (void)XML_StopParser(in->expat, XML_FALSE);
}

static void parse(parser *in, FILE *file) {
    for (bool last = false; !last && th_import_ok(in->importer);) {
        void *buffer = XML_GetBuffer(in->expat, BUFFER_BYTES);
        if (!buffer) th_out_of_memory();
        size_t size = fread(buffer, 1, BUFFER_BYTES, file);
        last = size < BUFFER_BYTES;
        if (XML_ParseBuffer(in->expat, (int)size, last) != XML_STATUS_OK)
            th_fail(in->importer->problem, here(in), "broken XML: %s", XML_ErrorString(XML_GetErrorCode(in->expat)));
    }
}

/* Expat cannot be freed from within a handler, so its memory is the harness's, which needs no cleanup. */
static void *resize_for_expat(void *block, size_t size) { return th_resize(block, size, 1); }
static void *alloc_for_expat(size_t size) { return resize_for_expat(NULL, size); }

const th_part *th_read_tiled_xml(th_importer *importer, const char *path) {
    size_t size = 0;
    FILE *file = th_import_open(importer, path, TH_MAX_FILE_BYTES, &size);
    if (!file) return NULL;
    th_cleanup closing;
    th_on_escape(&closing, th_close_file, file);
    parser in = {.importer = importer, .path = path, .possible_cells = (int64_t)size};
    in.expat =
        XML_ParserCreate_MM(NULL, &(XML_Memory_Handling_Suite){alloc_for_expat, resize_for_expat, th_free}, NULL);
    if (!in.expat) th_out_of_memory();
    XML_SetUserData(in.expat, &in);
    XML_SetElementHandler(in.expat, on_start, on_end);
    XML_SetCharacterDataHandler(in.expat, on_text);
    XML_SetStartDoctypeDeclHandler(in.expat, on_doctype);
    parse(&in, file);
    XML_ParserFree(in.expat);
    th_free(in.text.items);
    th_clean_up(&closing);
    return th_import_ok(importer) ? in.root : NULL;
}
