/* Flattens values into an object's variables. */
#include "import/vars.h"

#include <string.h>

typedef struct pending {
    th_level_var var;
    bool is_reference;
} pending;

static void put(th_vars *vars, const char *name, pending value) {
    th_table_add(&vars->by_name, name)->value = th_arena_copy(&vars->importer->scratch, &value, 1, sizeof value);
}

void th_set_var(th_vars *vars, const char *name, const th_part *value, th_part_kind kind) {
    th_importer *importer = vars->importer;
    const char *text = th_part_text(value);
    size_t length = strlen(text);
    if (length > TAKT_MAX_TEXT)
        th_fail(importer->problem, value->place, "'%.60s' is longer than the limit of %d bytes", name, TAKT_MAX_TEXT);
    if (kind == TH_PART_NULL || !th_import_grow(importer, value->place, sizeof(pending) + length)) return;
    th_level_var var = {.type = TAKT_NUMBER};
    if (kind == TH_PART_BOOL)
        var = (th_level_var){.type = TAKT_BOOL, .number = th_part_bool(importer, value, false)};
    else if (kind != TH_PART_NUMBER || !th_part_thousandths(value, &var.number))
        var = (th_level_var){.type = TAKT_TEXT, .text = th_arena_text(&importer->kept, text, length)};
    put(vars, name, (pending){var, false});
}

void th_set_reference(th_vars *vars, const char *name, const char *id) {
    put(vars, name, (pending){{.type = TAKT_TEXT, .text = id}, true});
}

const char *th_part_name(th_vars *vars, const char *name, const th_part *part, const char *key) {
    if (!th_import_grow(vars->importer, part->place, sizeof(pending) + strlen(name) + strlen(key))) return "";
    return th_arena_format(&vars->importer->scratch, "%s%s%s", name, *name ? "_" : "", key);
}

void th_set_parts(th_vars *vars, const char *name, const th_part *value, th_var_setter *set) {
    bool is_list = value->kind == TH_PART_LIST;
    int64_t count = 0;
    TH_EACH(part, value) {
        char index[24];
        (void)snprintf(index, sizeof index, "%lld", (long long)count++);
        set(vars, th_part_name(vars, name, part, is_list ? index : part->key), part);
    }
    th_level_var length = {.type = TAKT_NUMBER, .number = count * TAKT_ONE};
    if (is_list) put(vars, th_part_name(vars, name, value, "count"), (pending){length, false});
}

void th_give_vars(th_vars *vars, th_level_object *object) {
    th_importer *importer = vars->importer;
    size_t count = vars->by_name.entries.count;
    th_level_var *all = count ? th_arena_alloc(&importer->kept, count, sizeof *all) : NULL;
    th_table taken = {0};
    for (size_t i = 0; i < count; i++) {
        const th_entry *entry = &vars->by_name.entries.items[i];
        const pending *value = entry->value;
        all[i] = value->var;
        all[i].name = th_unique_name(importer, object->place, &taken, entry->key);
        if (value->is_reference) TH_PUSH(importer->draft.references, &all[i].text);
    }
    object->vars = all;
    object->var_count = count;
    th_table_free(&taken);
    th_table_free(&vars->by_name);
}
