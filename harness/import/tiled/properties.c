/* Reads Tiled's properties: a list of names, types and values, or in old JSON and in a class a plain record. */
#include "import/tiled/tiled.h"

static void set_typed(th_vars *vars, const char *name, const th_part *property, bool in_class);

static void set_item(th_vars *vars, const char *name, const th_part *item) { set_typed(vars, name, item, false); }

static void set_value(th_vars *vars, const char *name, const th_part *value) {
    if (value->kind == TH_PART_RECORD || value->kind == TH_PART_LIST)
        th_set_parts(vars, name, value, value->kind == TH_PART_LIST ? set_item : set_value);
    else
        th_set_var(vars, name, value, value->kind);
}

static void set_all(th_vars *vars, const char *prefix, const th_part *properties, bool in_class) {
    TH_EACH(property, properties) {
        if (properties->kind == TH_PART_RECORD)
            set_value(vars, th_part_name(vars, prefix, property, property->key), property);
        else
            set_typed(vars, th_part_name(vars, prefix, property, th_member_text(property, "name")), property, in_class);
    }
}

static void set_reference(th_vars *vars, const char *name, const th_part *value) {
    int64_t id = th_part_whole(vars->importer, value, 0, INT32_MAX, 0);
    th_set_reference(vars, name, id ? th_arena_format(&vars->importer->kept, "object_%d", (int)id) : "");
}

/* JSON does not give the types of a class's members, so there a reference is a number in both syntaxes. */
static void set_typed(th_vars *vars, const char *name, const th_part *property, bool in_class) {
    const th_part *value = th_member(property, "value");
    bool is_reference = th_member_is(property, "type", "object");
    if (th_member_is(property, "type", "class"))
        set_all(vars, name, value && value->first ? value : th_member(property, "properties"), true);
    else if (!value)
        return;
    else if (th_member_is(property, "type", "list"))
        set_value(vars, name, value->first ? value : &(th_part){.kind = TH_PART_LIST, .place = value->place});
    else if (is_reference && !in_class)
        set_reference(vars, name, value);
    else if (is_reference || th_member_is(property, "type", "int") || th_member_is(property, "type", "float"))
        th_set_var(vars, name, value, TH_PART_NUMBER);
    else if (th_member_is(property, "type", "bool"))
        th_set_var(vars, name, value, TH_PART_BOOL);
    else
        set_value(vars, name, value);
}

void th_set_properties(th_vars *vars, const th_part *properties) { set_all(vars, "", properties, false); }

const th_part *th_property(const th_part *properties, const char *name) {
    if (properties && properties->kind == TH_PART_RECORD) return th_member(properties, name);
    TH_EACH(property, properties) {
        if (th_member_is(property, "name", name)) return th_member(property, "value");
    }
    return NULL;
}
