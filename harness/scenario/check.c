/* Checks lists and mappings, and writes their shorthands out. */
#include "scenario/check.h"

#include "base/scalar.h"
#include "base/suggest.h"
#include <string.h>

static const th_shape DATA = {.form = TH_FORM_DATA, .nullable = true, .live = true};

/* A collection that is being checked. Aliases share items, so these are copied before the first one changes. */
typedef struct editor {
    th_checker checker;
    th_node *node;
    th_node *copy;
} editor;

static void replace(editor *edit, size_t index, th_node item) {
    const th_node *old = &edit->node->items[index];
    if (item.kind == old->kind && item.number == old->number && item.items == old->items) return;
    size_t count = (size_t)edit->node->count * (edit->node->kind == TH_NODE_MAPPING ? 2 : 1);
    if (!edit->copy) edit->copy = th_arena_copy(edit->checker.arena, edit->node->items, count, sizeof item);
    edit->copy[index] = item;
    edit->node->items = edit->copy;
}

static bool check_item(editor *edit, size_t index, const th_shape *shape, takt_field field) {
    th_node item = edit->node->items[index];
    if (!th_check(edit->checker, shape, field, &item)) return false;
    replace(edit, index, item);
    return true;
}

static bool check_value(editor *edit, size_t index, const th_shape *shape, takt_field field) {
    edit->checker.key = th_key_at(edit->node, index)->text;
    return check_item(edit, 2 * index + 1, shape, field);
}

static void wrap(th_arena *arena, th_node *node, th_node_kind kind, th_node first, th_node second, size_t count) {
    *node = th_collection(arena, node->place, kind, (th_node[]){first, second}, count);
}

/* Lists */

static bool fail_on_length(const editor *edit, const char *bound, int64_t limit) {
    const th_node *list = edit->node;
    const char *hint = "";
    bool may_be_split = !*bound && list->count > limit; /* a list of free length is rarely long for that reason */
    for (const th_node *item = list->items; may_be_split && item + 1 < list->items + list->count; item++)
        if (item->kind == TH_NODE_NUMBER && item[1].place.column == item->place.column + (int)strlen(item->text) + 1)
            hint = "; a comma parts two values, so write a decimal with a point, as in 1.5";
    return th_fail(edit->checker.problem, list->place, "%s: expected a list of %s%d, found one of %u%s",
                   edit->checker.key, bound, (int)limit, list->count, hint);
}

static bool is_live_list(const editor *edit) {
    takt_span inner = edit->node->kind == TH_NODE_TEXT ? th_inner_path(th_span_of(edit->node->text)) : (takt_span){0};
    takt_path_parts parts;
    return takt_path_split(inner, &parts) == TAKT_OK && takt_field_describe(parts.field).type == TAKT_AS_LIST;
}

/* Writes out a tuple that is given as { x:, y: }, or as the $(PATH) of a list. */
static void spell_out_tuple(editor *edit, int64_t length) {
    th_node *node = edit->node;
    const th_node *x = th_get(node, "x"), *y = th_get(node, "y");
    if (x && y && node->count == 2) wrap(edit->checker.arena, node, TH_NODE_LIST, *x, *y, 2);
    if (!is_live_list(edit)) return;
    th_node *items = th_arena_alloc(edit->checker.arena, (size_t)length, sizeof *items);
    for (int64_t i = 0; i < length; i++) {
        items[i] = *node;
        items[i].number = i + 1;
    }
    *node = th_collection(edit->checker.arena, node->place, TH_NODE_LIST, items, (size_t)length);
}

static bool check_list(editor *edit, const th_shape *shape, takt_field field) {
    th_node *node = edit->node;
    bool is_tuple = shape->form == TH_FORM_TUPLE;
    if (is_tuple) spell_out_tuple(edit, shape->max);
    if (node->kind == TH_NODE_NULL && !is_tuple) wrap(edit->checker.arena, node, TH_NODE_LIST, *node, *node, 0);
    if (node->kind != TH_NODE_LIST && shape->spreads)
        wrap(edit->checker.arena, node, TH_NODE_LIST, *node, *node, is_tuple ? 2 : 1);
    if (node->kind != TH_NODE_LIST)
        return th_fail_on_value(&edit->checker, is_tuple && shape->max == 2 ? "[x, y]" : "a list", node);
    if (is_tuple && node->count != shape->max) return fail_on_length(edit, "", shape->max);
    if (node->count < shape->min) return fail_on_length(edit, "at least ", shape->min);
    if (shape->max && node->count > shape->max) return fail_on_length(edit, "at most ", shape->max);
    if (shape->first_field) field = shape->first_field;
    for (size_t i = 0; i < node->count; i++)
        if (!check_item(edit, i, shape->item, is_tuple ? (takt_field)(field + i) : field)) return false;
    return true;
}

/* Records and choices */

static bool fail_on_key(const th_checker *checker, const th_shape *shape, const th_node *key) {
    th_speller speller = {.word = key->text};
    const char *all = "";
    const th_key *known = NULL;
    for (size_t i = 0; (known = th_shape_key(shape, i)); i++) {
        th_speller_offer(&speller, known->name);
        all = th_arena_format(checker->arena, "%s%s %s", all, i ? "," : "; it takes", known->name);
    }
    const char *best = speller.best;
    if (!best && shape->host_actions) best = th_closest_name(checker->names, TH_NAME_HOST_ACTION, key->text);
    th_fail(checker->problem, key->place, "unknown key '%s' in %s%s", key->text, shape->title, best ? "" : all);
    return th_suggest(checker->problem, best);
}

static size_t index_of(const th_node *mapping, const th_node *value) { return (size_t)(value - mapping->items) / 2; }

/* `null` leaves a key out, and so does nothing at all where a list or a mapping could be. */
static bool is_left_out(const th_key *key, const th_node *value) {
    return value->kind == TH_NODE_NULL && !key->required && (value->text[0] || key->shape->form >= TH_FORM_LIST);
}

static bool check_record(editor *edit, const th_shape *shape) {
    th_node *node = edit->node;
    const th_node *map = th_get(node, "map");
    edit->checker.map = map && map->kind == TH_NODE_TEXT && map->text[0] != '$' ? map->text : NULL;
    for (size_t i = 0; i < node->count; i++)
        if (!th_shape_find(shape, th_key_at(node, i)->text))
            return fail_on_key(&edit->checker, shape, th_key_at(node, i));
    /* In the table's order, so that a rule's `when` is checked before what refers to it. */
    for (const th_shape *part = shape; part; part = part->base) {
        for (const th_key *key = part->keys; key->name; key++) {
            const th_node *value = th_find(node, key->name);
            if (!value && key->required)
                return th_fail(edit->checker.problem, node->place, "%s needs the key '%s'", shape->title, key->name);
            if (!value || (shape->form == TH_FORM_RECORD && is_left_out(key, value))) continue;
            if (!check_value(edit, index_of(node, value), key->shape, key->field)) return false;
            if (key->shape->form == TH_FORM_PATTERN) edit->checker.when = th_get(node, key->name);
            if (shape->form == TH_FORM_PATTERN && strcmp(key->name, "count") == 0)
                edit->checker.rules_out = th_get(node, key->name)->number == 0;
        }
    }
    return true;
}

takt_event_kind th_pattern_kind(const th_node *pattern) {
    return (takt_event_kind)(TAKT_EVENT_TILE_ENTER + th_get(pattern, "event")->number);
}

static bool check_pattern_fields(const th_checker *checker, const th_node *pattern) {
    takt_event_kind kind = th_pattern_kind(pattern);
    if (kind == TAKT_EVENT_TICK && checker->observing)
        return th_fail(checker->problem, pattern->place, "tick events are for rules only, and cannot be expected");
    for (int field = 0; field < TAKT_EVENT_FIELD_COUNT; field++) {
        const char *name = takt_event_field_name((takt_event_field)field);
        const th_node *value = th_find(pattern, name);
        if (value && !takt_event_has_field(kind, (takt_event_field)field))
            return th_fail(checker->problem, value[-1].place, "a %s event has no %s", takt_event_kind_name(kind), name);
    }
    return true;
}

static bool check_choice(editor *edit, const th_shape *shape) {
    const th_checker *checker = &edit->checker;
    const th_node *node = edit->node;
    for (size_t i = 0; i < node->count; i++) {
        const th_node *name = th_key_at(node, i);
        const th_key *key = th_shape_find(shape, name->text);
        if (!key && !(shape->host_actions && th_is_defined(checker->names, TH_NAME_HOST_ACTION, name->text)))
            return fail_on_key(checker, shape, name);
        if (i > 0)
            return th_fail(checker->problem, name->place, "%s has one key: make '%s' an item of its own in the list",
                           shape->title, name->text);
        if (key && !key->shape->nullable && name[1].kind == TH_NODE_NULL)
            return th_fail(checker->problem, name->place, "'%s' needs a value", name->text);
        if (!check_value(edit, i, key ? key->shape : &DATA, TAKT_FIELD_NONE)) return false;
    }
    return node->count > 0 || th_fail(checker->problem, node->place, "expected %s, found nothing", shape->title);
}

/* Dictionaries and paths */

static bool check_dictionary(editor *edit, const th_shape *shape, takt_field field) {
    const char *around = edit->checker.key;
    for (size_t i = 0; i < edit->node->count; i++) {
        th_node key = *th_key_at(edit->node, i);
        if (shape->key->nullable && th_scalar_is_null(key.text)) key.kind = TH_NODE_NULL;
        edit->checker.key = around;
        if (!th_check(edit->checker, shape->key, TAKT_FIELD_NONE, &key)) return false;
        replace(edit, 2 * i, key);
        if (!check_value(edit, i, shape->item, field)) return false;
    }
    return true;
}

bool th_is_comparison(const th_node *value) {
    return th_find(value, "min") || th_find(value, "max") || th_find(value, "not");
}

static bool holds_numbers(takt_field field) {
    th_form form = th_field_shape(field, true).form;
    return form == TH_FORM_NUMBER || form == TH_FORM_WHOLE || form == TH_FORM_BITS || form == TH_FORM_TILE ||
           form == TH_FORM_SCALAR;
}

static bool check_bounds(const th_checker *checker, takt_field field, const th_node *range) {
    const th_node *min = th_get(range, "min");
    const th_node *max = th_get(range, "max");
    if ((min || max) && !holds_numbers(field))
        return th_fail(checker->problem, range->place, "'%s' is no number, so it has no min or max", checker->key);
    if (min && max && min->kind == TH_NODE_NUMBER && max->kind == TH_NODE_NUMBER && min->number > max->number)
        return th_fail(checker->problem, range->place, "%s: min is above max, so nothing lies between", checker->key);
    return true;
}

/* The value at `index` is what `field` is compared with. */
static bool check_compared(editor *edit, size_t index, takt_field field) {
    static const th_key keys[] = {{.name = "min"}, {.name = "max"}, {.name = "not"}, {0}};
    static const th_shape comparison = {.title = "a comparison", .keys = keys};
    th_shape shape = th_field_shape(field, true);
    th_node value = *th_value_at(edit->node, index);
    if (!th_is_comparison(&value) && (value.kind != TH_NODE_MAPPING || !value.count || shape.form == TH_FORM_RECORD))
        return check_item(edit, 2 * index + 1, &shape, field);
    editor inner = {edit->checker, &value, NULL};
    for (size_t i = 0; i < value.count; i++) {
        const th_node *key = th_key_at(&value, i);
        if (!th_shape_find(&comparison, key->text)) return fail_on_key(&inner.checker, &comparison, key);
        bool negates = strcmp(key->text, "not") == 0;
        if (!(negates ? check_compared(&inner, i, field) : check_item(&inner, 2 * i + 1, &TH_ANY_NUMBER_SHAPE, field)))
            return false;
    }
    replace(edit, 2 * index + 1, value);
    return check_bounds(&edit->checker, field, &value);
}

static bool check_path_entry(editor *edit, th_form form, size_t index) {
    static const th_shape truth = {.form = TH_FORM_BOOL};
    const th_node *key = th_key_at(edit->node, index);
    takt_field field = TAKT_FIELD_NONE;
    edit->checker.key = key->text;
    if (form == TH_FORM_CONDITION && !th_path_field(key->text) &&
        th_is_defined(edit->checker.names, TH_NAME_HOST_TEST, key->text))
        return check_value(edit, index, &truth, field);
    if (!th_check_path(&edit->checker, key, form != TH_FORM_CONDITION, &field)) return false;
    if (form == TH_FORM_CONDITION) return check_compared(edit, index, field);
    if (form == TH_FORM_SUMS && !holds_numbers(field))
        return th_fail(edit->checker.problem, key->place, "'%s' is no number, so nothing can be added", key->text);
    th_shape shape = form == TH_FORM_SUMS ? TH_ANY_NUMBER_SHAPE : th_field_shape(field, false);
    return check_value(edit, index, &shape, field);
}

static bool check_mapping(editor *edit, const th_shape *shape, takt_field field) {
    th_node *node = edit->node;
    th_arena *arena = edit->checker.arena;
    th_node nothing = {.place = node->place, .text = ""};
    if (node->kind != TH_NODE_MAPPING && shape->otherwise)
        return th_check(edit->checker, shape->otherwise, field, node);
    if (node->kind == TH_NODE_NULL) wrap(arena, node, TH_NODE_MAPPING, nothing, nothing, 0);
    if (node->kind == TH_NODE_TEXT && shape->form == TH_FORM_CHOICE)
        wrap(arena, node, TH_NODE_MAPPING, *node, nothing, 1);
    if (node->kind != TH_NODE_MAPPING && shape->shorthand)
        wrap(arena, node, TH_NODE_MAPPING, th_text_node(node->place, shape->shorthand), *node, 1);
    if (node->kind != TH_NODE_MAPPING)
        return th_fail_on_value(&edit->checker, th_arena_format(arena, "%s, as a mapping", shape->title), node);

    switch (shape->form) {
    case TH_FORM_RECORD: return check_record(edit, shape);
    case TH_FORM_PATTERN: return check_record(edit, shape) && check_pattern_fields(&edit->checker, node);
    case TH_FORM_CHOICE: return check_choice(edit, shape);
    case TH_FORM_DICTIONARY: return check_dictionary(edit, shape, field);
    default:
        for (size_t i = 0; i < node->count; i++)
            if (!check_path_entry(edit, shape->form, i)) return false;
        return true;
    }
}

/* So that a text such as "$5" stays a text. */
static bool looks_live(const th_node *node) {
    if (node->kind != TH_NODE_TEXT || node->text[0] != '$') return false;
    return node->text[1] == '(' || (node->text[1] >= 'a' && node->text[1] <= 'z');
}

bool th_check(th_checker checker, const th_shape *shape, takt_field field, th_node *node) {
    static const th_shape data_list = {.form = TH_FORM_LIST, .item = &DATA};
    if (shape->form == TH_FORM_FIELD) {
        th_shape own = th_field_shape(field, false);
        return th_check(checker, &own, field, node);
    }
    checker.observing |= shape->observes;
    if (node->kind == TH_NODE_NULL && shape->nullable) return true;
    if (shape->live && looks_live(node)) {
        node->kind = TH_NODE_LIVE;
        if (shape->mention == TH_DEFINES) checker.names->open[shape->names] = true;
        return th_check_live(&checker, node);
    }
    editor edit = {checker, node, NULL};
    if (shape->form == TH_FORM_DATA && node->kind == TH_NODE_LIST) return check_list(&edit, &data_list, field);
    if (shape->form < TH_FORM_LIST) return th_check_scalar(&checker, shape, node);
    return shape->form < TH_FORM_RECORD ? check_list(&edit, shape, field) : check_mapping(&edit, shape, field);
}
