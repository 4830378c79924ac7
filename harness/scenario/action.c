/* Compiles actions, rules and cutscenes. The schema gives each one's operation and the order of its arguments. */
#include "scenario/loader.h"

static void push_argument(th_loader *loader, const th_shape *shape, const th_node *node);

/* A key that is left out, or null where that is no value, gives the null id. */
static void push_arguments(th_loader *loader, const th_shape *shape, const th_node *record) {
    for (const th_key *key = shape->keys; key->name; key++)
        push_argument(loader, key->shape, (key->shape->nullable ? th_find : th_get)(record, key->name));
}

static void push_argument(th_loader *loader, const th_shape *shape, const th_node *node) {
    size_t mark = th_mark(loader);
    if (shape == &TH_ACTIONS_SHAPE) {
        th_push(loader, th_compile_actions(loader, node));
    } else if (shape == &TH_MOTION_SHAPE) {
        th_push_record(loader, shape, node, th_setting);
        th_push(loader, th_make_from(loader, node->place, TAKT_OP_SETTINGS, mark));
    } else if (shape->form == TH_FORM_CONDITION) {
        th_push(loader, th_compile_condition(loader, node));
    } else if (shape->form == TH_FORM_PATTERN) {
        th_push(loader, th_compile_pattern(loader, node));
    } else if (shape->form == TH_FORM_RECORD) {
        push_arguments(loader, shape, node);
    } else if (shape->form == TH_FORM_TUPLE) {
        for (size_t i = 0; i < node->count; i++) push_argument(loader, shape->item, &node->items[i]);
    } else if (shape->form != TH_FORM_NOTHING) {
        th_push(loader, th_compile_value(loader, TAKT_FIELD_NONE, node));
    }
}

static takt_expr compile_operation(th_loader *loader, const th_key *key, const th_node *name) {
    size_t mark = th_mark(loader);
    push_argument(loader, key->shape, name + 1);
    return th_called(loader, key->name, th_make_from(loader, name->place, key->op, mark));
}

/* The core takes an empty list for none given, and would keep the very shapes that this is meant to take away. */
static void refuse_empty_shapes(th_loader *loader, const th_node *policy) {
    const th_node *shapes = th_find(policy, "shapes");
    if (shapes && !shapes->count)
        th_fail(loader->problem, shapes->place,
                "a tile keeps its shapes unless it gets others; give the box of a whole cell");
}

static takt_expr compile_write(th_loader *loader, takt_op op, const th_node *path) {
    takt_field field = th_path_field(path->text);
    if (field == TAKT_FIELD_MAP_COLLISION) refuse_empty_shapes(loader, path + 1);
    takt_expr args[2] = {th_path(loader, path->place, path->text)};
    args[1] = th_compile_value(loader, field, path + 1);
    return th_called(loader, path->text, th_make(loader, path->place, op, args, 2));
}

static takt_expr compile_host_action(th_loader *loader, const th_node *name) {
    takt_expr text = th_text(loader, name->place, name->text);
    takt_expr value = name[1].kind == TH_NODE_NULL ? 0 : th_compile_value(loader, TAKT_FIELD_NONE, name + 1);
    return th_called(loader, name->text, TH_MAKE(loader, name->place, HOST_ACTION, text, value));
}

static void push_action(th_loader *loader, const th_node *name) {
    const th_key *key = th_shape_find(TH_ACTIONS_SHAPE.item, name->text);
    if (!key || key->shape->form < TH_FORM_DICTIONARY) {
        th_push(loader, key ? compile_operation(loader, key, name) : compile_host_action(loader, name));
        return;
    }
    for (size_t i = 0; i < name[1].count; i++) {
        const th_node *subject = th_key_at(name + 1, i);
        th_push(loader, key->op == TAKT_OP_SPAWN ? th_compile_spawn(loader, subject, subject + 1, NULL)
                                                 : compile_write(loader, key->op, subject));
    }
}

takt_expr th_compile_actions(th_loader *loader, const th_node *actions) {
    if (!actions) return 0;
    size_t mark = th_mark(loader);
    for (size_t i = 0; i < actions->count && !th_failed(loader); i++)
        push_action(loader, th_key_at(&actions->items[i], 0));
    return th_make_from(loader, actions->place, TAKT_OP_DO, mark);
}

void th_define_rules(th_loader *loader, const th_node *rules) {
    for (size_t i = 0; i < th_count(rules) && !th_failed(loader); i++) {
        const th_node *rule = &rules->items[i];
        if (th_get(rule, "else") && !th_get(rule, "if"))
            th_fail(loader->problem, th_get(rule, "else")[-1].place, "a rule with 'else' also needs 'if'");
        size_t mark = th_mark(loader);
        push_arguments(loader, &TH_RULE_SHAPE, rule);
        th_define(loader, th_make_from(loader, rule->place, TAKT_OP_RULE, mark));
    }
}

static takt_expr compile_step(th_loader *loader, const th_node *name) {
    const th_key *key = th_shape_find(&TH_STEP_SHAPE, name->text);
    if (key->op == TAKT_OP_STEP_MOVE && !th_get(name + 1, "actor") == !th_get(name + 1, "map"))
        th_fail(loader->problem, name->place, "'move' needs either 'actor' or 'map'");
    return compile_operation(loader, key, name);
}

void th_define_cutscenes(th_loader *loader, const th_node *cutscenes) {
    for (size_t i = 0; i < th_count(cutscenes) && !th_failed(loader); i++) {
        const th_node *name = th_key_at(cutscenes, i);
        const th_node *pauses = th_get(name + 1, "pauses");
        const th_node *steps = th_get(name + 1, "steps");
        size_t mark = th_mark(loader);
        th_push(loader, th_text(loader, name->place, name->text));
        th_push(loader, pauses ? th_integer(loader, pauses->place, pauses->number) : 0);
        th_push(loader, th_compile_value(loader, TAKT_FIELD_NONE, th_get(name + 1, "except")));
        for (size_t j = 0; j < steps->count; j++) th_push(loader, compile_step(loader, th_key_at(&steps->items[j], 0)));
        th_define(loader, th_make_from(loader, name->place, TAKT_OP_CUTSCENE, mark));
    }
}
