/* Turns the loader's tables into a JSON Schema of draft 7. It accepts whatever the loader does, and leaves to the
 * loader what needs the whole scenario, such as whether a name is defined. */
#include "scenario/json_schema.h"

#include "base/text.h"
#include "scenario/schema.h"
#include <jansson.h>

/* Which texts stand for a number or a boolean depends on the YAML parser, and the loader takes quoted ones too. */
#define NUMERAL "^[-+]?(0[xXoObB][0-9a-fA-F_]+|([0-9][0-9_]*\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?)$"
#define TRUTH "^([tT][rR][uU][eE]|[fF][aA][lL][sS][eE]|[yY][eE][sS]|[nN][oO]|[oO][nN]|[oO][fF][fF])$"
#define LIVE "^\\$(\\(.+\\)|actor|other|map|cell)$"
#define NAME "^[^$.][^.]*$"
#define STEP "(\\$\\(.+\\)|[^.]+)"

typedef struct writer {
    const takt_host *host;
    json_t *definitions;
    th_arena arena;
    int lists; /* around the shape. Outside any, a required key may come from an included file */
} writer;

static json_t *made(json_t *json) {
    if (!json) th_out_of_memory();
    return json;
}

static void put(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) th_out_of_memory();
}

static void push(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0) th_out_of_memory();
}

static json_t *reference(const char *name) { return made(json_pack("{ss+}", "$ref", "#/definitions/", name)); }

/* Either of two schemas, the first of which may be a choice already. */
static json_t *either(json_t *first, json_t *second) {
    if (!json_object_get(first, "anyOf")) first = made(json_pack("{s[o]}", "anyOf", first));
    push(json_object_get(first, "anyOf"), second);
    return first;
}

static json_t *of_type(const char *type) { return made(json_pack("{ss}", "type", type)); }

static json_t *schema_of(writer *out, const th_shape *shape, takt_field field);

/* Scalars and lists */

static json_t *bound(int64_t thousandths) {
    return thousandths % TAKT_ONE ? json_real((double)thousandths / TAKT_ONE) : json_integer(thousandths / TAKT_ONE);
}

static json_t *number_schema(const char *type, int64_t min, int64_t max) {
    json_t *number = made(json_pack("{sssoso}", "type", type, "minimum", bound(min), "maximum", bound(max)));
    return either(number, reference("numeral"));
}

static json_t *word_schema(const th_shape *shape) {
    json_t *words = made(json_array());
    for (int i = 0; th_shape_word(shape, i); i++) push(words, json_string(th_shape_word(shape, i)));
    return made(json_pack("{so}", "enum", words));
}

static json_t *ease_schema(const writer *out) {
    json_t *words = made(json_array());
    for (const char *const *ease = takt_ease_names(); *ease; ease++) push(words, json_string(*ease));
    json_t *schema = made(json_pack("{so}", "enum", words));
    for (const takt_host_ease *ease = out->host->eases; ease && ease->name; ease++)
        schema = either(schema, json_pack("{ss}", "const", ease->name));
    return schema;
}

static json_t *closed_object(json_t *properties) {
    return made(json_pack("{sssosb}", "type", "object", "properties", properties, "additionalProperties", false));
}

static json_t *list_schema(writer *out, const th_shape *shape, takt_field field) {
    bool is_tuple = shape->form == TH_FORM_TUPLE;
    if (shape->first_field) field = shape->first_field;
    out->lists++;
    json_t *items = is_tuple ? made(json_array()) : schema_of(out, shape->item, field);
    for (int i = 0; is_tuple && i < shape->max; i++)
        push(items, schema_of(out, shape->item, (takt_field)((int)field + i)));
    json_t *list = made(json_pack("{ssso}", "type", "array", "items", items));
    if (is_tuple || shape->min) put(list, "minItems", json_integer(is_tuple ? shape->max : shape->min));
    if (shape->max) put(list, "maxItems", json_integer(shape->max));
    if (!is_tuple && !shape->min) put(list, "type", json_pack("[ss]", "array", "null"));
    if (is_tuple && shape->max == 2) {
        json_t *axes = made(json_pack("{sOsO}", "x", json_array_get(items, 0), "y", json_array_get(items, 1)));
        list = either(list, closed_object(axes));
    }
    if (is_tuple) list = either(list, reference("live"));
    if (shape->spreads) list = either(list, schema_of(out, shape->item, field));
    out->lists--;
    return list;
}

/* Mappings */

static json_t *key_schema(writer *out, const th_shape *owner, const th_key *key) {
    json_t *schema = schema_of(out, key->shape, key->field);
    if (owner->form == TH_FORM_RECORD && !key->required) schema = either(schema, of_type("null"));
    if (json_object_get(schema, "$ref")) schema = made(json_pack("{s[o]}", "allOf", schema));
    put(schema, "description", json_string(key->description));
    return schema;
}

static json_t *record_schema(writer *out, const th_shape *shape) {
    json_t *properties = made(json_object()), *required = made(json_array()), *record = closed_object(properties);
    const th_key *key = NULL;
    for (size_t i = 0; (key = th_shape_key(shape, i)); i++) {
        put(properties, key->name, key_schema(out, shape, key));
        if (key->required && out->lists) push(required, json_string(key->name));
    }
    if (json_array_size(required))
        put(record, "required", json_incref(required));
    else
        put(record, "type", json_pack("[ss]", "object", "null"));
    json_decref(required);
    key = shape->shorthand ? th_shape_find(shape, shape->shorthand) : NULL;
    if (!key) return record;
    return either(record,
                  json_pack("{s[o]s{ss}}", "allOf", schema_of(out, key->shape, key->field), "not", "type", "object"));
}

static json_t *choice_schema(writer *out, const th_shape *shape) {
    json_t *properties = made(json_object()), *choice = closed_object(properties);
    put(choice, "minProperties", json_integer(1));
    put(choice, "maxProperties", json_integer(1));
    for (const th_key *key = shape->keys; key->name; key++) {
        put(properties, key->name, key_schema(out, shape, key));
        if (key->shape->nullable)
            choice = either(choice, json_pack("{ssss}", "const", key->name, "description", key->description));
    }
    for (const takt_host_action *own = out->host->actions; shape->host_actions && own && own->name; own++) {
        put(properties, own->name, json_object());
        choice = either(choice, json_pack("{ss}", "const", own->name));
    }
    return choice;
}

static const char *path_pattern(writer *out, takt_field field, const char *path) {
    th_text text = {0};
    th_put(&text, "^");
    for (; *path && *path != '#'; path++)
        if (*path == '$' && field == TAKT_FIELD_INPUT)
            th_put(&text, ".+");
        else if (strchr("*$%.", *path))
            th_put(&text, *path == '.' ? "\\." : STEP);
        else
            th_put_bytes(&text, path, 1);
    th_put(&text, *path ? "(\\$cell|\\$\\(.+\\)|" STEP "\\." STEP ")$" : "$");
    const char *pattern = th_arena_text(&out->arena, text.items, text.count);
    th_free(text.items);
    return pattern;
}

static json_t *paths_schema(writer *out, th_form form) {
    bool compares = form == TH_FORM_CONDITION;
    json_t *tests = made(json_object()), *patterns = made(json_object()), *schema = closed_object(tests);
    for (const takt_host_test *test = out->host->tests; compares && test && test->name; test++)
        put(tests, test->name, reference("boolean"));
    for (takt_field field = 1; field < TAKT_FIELD_LIMIT; field++) {
        takt_field_info info = takt_field_describe(field);
        if (!info.path || (!compares && !takt_field_is_writable(field))) continue;
        th_shape shape = form == TH_FORM_SUMS ? TH_ANY_NUMBER_SHAPE : th_field_shape(field, compares);
        json_t *value = schema_of(out, &shape, field);
        put(patterns, path_pattern(out, field, info.path), compares ? either(value, reference("comparison")) : value);
    }
    put(schema, "type", json_pack("[ss]", "object", "null"));
    put(schema, "patternProperties", patterns);
    return schema;
}

static json_t *mapping_schema(writer *out, const th_shape *shape, takt_field field) {
    switch (shape->form) {
    case TH_FORM_RECORD:
    case TH_FORM_PATTERN: return record_schema(out, shape);
    case TH_FORM_CHOICE: return choice_schema(out, shape);
    case TH_FORM_DICTIONARY:
        return made(json_pack("{s[ss]soso}", "type", "object", "null", "propertyNames",
                              schema_of(out, shape->key, TAKT_FIELD_NONE), "additionalProperties",
                              schema_of(out, shape->item, field)));
    default: return paths_schema(out, shape->form);
    }
}

/* Each mapping is defined once, under its title, since they refer to each other in cycles. */
static json_t *defined_mapping(writer *out, const th_shape *shape, takt_field field) {
    char *name = th_arena_format(&out->arena, "%s", shape->form == TH_FORM_CONDITION ? "a condition" : shape->title);
    for (char *at = name; (at = strpbrk(at, " '"));) *at = '_';
    if (!json_object_get(out->definitions, name)) {
        put(out->definitions, name, json_true());
        json_t *schema = mapping_schema(out, shape, field);
        put(out->definitions, name,
            shape->otherwise ? either(schema, schema_of(out, shape->otherwise, field)) : schema);
    }
    return reference(name);
}

static json_t *form_schema(writer *out, const th_shape *shape, takt_field field) {
    switch (shape->form) {
    case TH_FORM_NOTHING: return made(json_pack("{s[nb{}]}", "enum", true));
    case TH_FORM_BOOL: return reference("boolean");
    case TH_FORM_NUMBER: return number_schema("number", shape->min, shape->max);
    case TH_FORM_WHOLE: return number_schema("integer", shape->min, shape->max);
    case TH_FORM_BITS: return either(number_schema("integer", 0, shape->max), json_pack("{ss}", "const", "all"));
    case TH_FORM_TEXT:
    case TH_FORM_SCALAR: return reference("scalar");
    case TH_FORM_NAME: return shape->names == TH_NAME_EASE ? ease_schema(out) : reference("name");
    case TH_FORM_WORD: return word_schema(shape);
    case TH_FORM_TILE: return reference("name");
    case TH_FORM_DATA: return either(reference("scalar"), of_type("array"));
    case TH_FORM_LIST:
    case TH_FORM_TUPLE: return list_schema(out, shape, field);
    default: return defined_mapping(out, shape, field);
    }
}

static json_t *schema_of(writer *out, const th_shape *shape, takt_field field) {
    th_shape own = shape->form == TH_FORM_FIELD ? th_field_shape(field, false) : *shape;
    json_t *schema = form_schema(out, &own, field);
    if (own.live) schema = either(schema, reference("live"));
    return own.nullable && own.form != TH_FORM_NOTHING ? either(schema, of_type("null")) : schema;
}

static json_t *common_definitions(void) {
    json_t *all = made(json_object());
    put(all, "scalar", json_pack("{s[sss]}", "type", "string", "number", "boolean"));
    put(all, "name", json_pack("{s[sss]ss}", "type", "string", "integer", "boolean", "pattern", NAME));
    put(all, "boolean", json_pack("{s[ss]ss}", "type", "boolean", "string", "pattern", TRUTH));
    put(all, "numeral", json_pack("{ssss}", "type", "string", "pattern", NUMERAL));
    put(all, "live", json_pack("{ssss}", "type", "string", "pattern", LIVE));
    json_t *limit = either(either(of_type("number"), reference("numeral")), reference("live"));
    put(all, "comparison", closed_object(json_pack("{sOsos{}}", "min", limit, "max", limit, "not")));
    return all;
}

void th_print_json_schema(FILE *out, const takt_host *host) {
    enum { SIGNIFICANT_DIGITS = 15 };
    writer state = {.host = host, .definitions = common_definitions()};
    json_t *schema =
        made(json_pack("{ssss}", "$schema", "http://json-schema.org/draft-07/schema#", "title", "A takt scenario"));
    if (json_object_update_new(schema, record_schema(&state, &TH_SCENARIO_SHAPE)) != 0) th_out_of_memory();
    put(schema, "definitions", state.definitions);
    char *text = json_dumps(schema, JSON_INDENT(1) | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    if (!text) th_out_of_memory();
    fprintf(out, "%s\n", text);
    th_free(text);
    json_decref(schema);
    th_arena_free(&state.arena);
}
