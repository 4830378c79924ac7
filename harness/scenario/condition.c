/* Compiles conditions and event patterns. */
#include "scenario/loader.h"

static takt_expr compile_comparison(th_loader *loader, const th_node *key, takt_expr path, const th_node *value) {
    if (!th_is_comparison(value))
        return TH_MAKE(loader, key->place, EQUALS, path, th_compile_value(loader, th_path_field(key->text), value));
    takt_expr min = th_compile_value(loader, TAKT_FIELD_NONE, th_get(value, "min"));
    takt_expr max = th_compile_value(loader, TAKT_FIELD_NONE, th_get(value, "max"));
    takt_expr within = min || max ? TH_MAKE(loader, key->place, WITHIN, path, min, max) : 0;
    const th_node *negated = th_find(value, "not");
    if (!negated) return within;
    takt_expr unlike = TH_MAKE(loader, key->place, NOT, compile_comparison(loader, key, path, negated));
    return within ? TH_MAKE(loader, key->place, ALL, within, unlike) : unlike;
}

static takt_expr compile_host_test(th_loader *loader, const th_node *key) {
    takt_expr test = TH_MAKE(loader, key->place, HOST_TEST, th_text(loader, key->place, key->text));
    return key[1].number ? test : TH_MAKE(loader, key->place, NOT, test);
}

static takt_expr compile_clause(th_loader *loader, const th_node *key) {
    if (!th_path_field(key->text)) return th_called(loader, key->text, compile_host_test(loader, key));
    takt_expr path = th_path(loader, key->place, key->text);
    return th_called(loader, key->text, compile_comparison(loader, key, path, key + 1));
}

takt_expr th_compile_condition(th_loader *loader, const th_node *condition) {
    if (!condition) return 0;
    size_t mark = th_mark(loader);
    for (size_t i = 0; i < condition->count; i++) th_push(loader, compile_clause(loader, th_key_at(condition, i)));
    return th_make_from(loader, condition->place, TAKT_OP_ALL, mark);
}

static void push_guard(th_loader *loader, th_place place, takt_span actor) {
    const char *text = th_arena_format(&loader->arena, "actors.%.*s.alive", (int)actor.length, actor.start);
    takt_expr alive = th_path(loader, place, text);
    th_push(loader, TH_MAKE(loader, place, EQUALS, alive, th_literal(loader, place, takt_bool(true))));
}

/* Pushes a test that each actor is alive whose fields the path reads. */
static void push_guards(th_loader *loader, th_place place, takt_span path) {
    takt_path_parts parts = {0};
    if (!path.start || takt_path_split(path, &parts) != TAKT_OK) return;
    push_guards(loader, place, th_inner_path(parts.owner));
    push_guards(loader, place, th_inner_path(parts.key));
    push_guards(loader, place, th_inner_path(parts.row));
    takt_field_info info = takt_field_describe(parts.field);
    if (info.owner == TAKT_OWNER_ACTOR && parts.field != TAKT_FIELD_ALIVE) push_guard(loader, place, parts.owner);
    if ((info.flags & TAKT_IS_KEYED_BY_ACTOR) == TAKT_IS_KEYED_BY_ACTOR) push_guard(loader, place, parts.key);
}

static void push_value_guards(th_loader *loader, const th_node *value) {
    if (value->kind == TH_NODE_LIVE) push_guards(loader, value->place, th_inner_path(th_span_of(value->text)));
    for (size_t i = 0; i < value->count; i++)
        push_value_guards(loader, value->kind == TH_NODE_LIST ? &value->items[i] : th_value_at(value, i));
}

void th_compile_invariants(th_loader *loader, const th_node *condition) {
    for (size_t i = 0; i < th_count(condition) && !th_failed(loader); i++) {
        const th_node *key = th_key_at(condition, i);
        th_invariant invariant = {.test = compile_clause(loader, key)};
        size_t mark = th_mark(loader);
        push_guards(loader, key->place, th_span_of(key->text));
        push_value_guards(loader, key + 1);
        invariant.applies = th_make_from(loader, key->place, TAKT_OP_ALL, mark);
        TH_PUSH(loader->scenario->invariants, invariant);
    }
}

takt_expr th_compile_pattern(th_loader *loader, const th_node *pattern) {
    size_t mark = th_mark(loader);
    th_push(loader, th_integer(loader, pattern->place, th_pattern_kind(pattern)));
    for (int field = 0; field < TAKT_EVENT_FIELD_COUNT; field++) {
        const th_node *value = th_find(pattern, takt_event_field_name((takt_event_field)field));
        if (!value) continue;
        const th_node *class = th_get(value, "class");
        takt_expr args[2] = {th_integer(loader, value->place, field)};
        args[1] = th_compile_value(loader, TAKT_FIELD_NONE, class ? class : value);
        th_push(loader, th_make(loader, value->place, class ? TAKT_OP_MATCH_CLASS : TAKT_OP_MATCH, args, 2));
    }
    return th_make_from(loader, pattern->place, TAKT_OP_PATTERN, mark);
}
