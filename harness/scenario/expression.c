/* Makes the core's expressions, and remembers where each was written. */
#include "scenario/loader.h"

#include <string.h>
#include <xxhash.h>

bool th_accept(th_loader *loader, th_place place, takt_status status) {
    if (status == TAKT_ERR_MEMORY) loader->problem->lacks_memory = true;
    return status == TAKT_OK || th_fail(loader->problem, place, "%s", takt_status_text(status));
}

int32_t th_accept_id(th_loader *loader, th_place place, int32_t id) {
    if (!id) th_accept(loader, place, takt_world_status(loader->world));
    return th_failed(loader) ? 0 : id;
}

takt_expr th_written_at(th_loader *loader, th_place place, takt_expr expr) {
    if (expr) TH_PUSH(loader->scenario->origins, (th_origin){expr, place, NULL});
    return expr;
}

takt_expr th_make(th_loader *loader, th_place place, takt_op op, const takt_expr *args, size_t count) {
    if (th_failed(loader)) return 0;
    takt_expr expr = th_accept_id(loader, place, takt_expr_make(loader->world, op, args, (int32_t)count));
    return th_written_at(loader, place, expr);
}

static th_origin *last_origin(const th_loader *loader) {
    return &loader->scenario->origins.items[loader->scenario->origins.count - 1];
}

void th_push(th_loader *loader, takt_expr expr) { TH_PUSH(loader->stack, expr); }

takt_expr th_make_from(th_loader *loader, th_place place, takt_op op, size_t mark) {
    size_t count = loader->stack.count - mark;
    loader->stack.count = mark;
    return th_make(loader, place, op, count ? loader->stack.items + mark : NULL, count);
}

takt_expr th_called(th_loader *loader, const char *what, takt_expr expr) {
    if (expr) last_origin(loader)->what = th_arena_text(&loader->scenario->arena, what, strlen(what));
    return expr;
}

void th_define(th_loader *loader, takt_expr definition) {
    if (definition) th_accept(loader, last_origin(loader)->place, takt_script_define(loader->world, definition));
}

takt_expr th_literal(th_loader *loader, th_place place, takt_value value) {
    if (th_failed(loader)) return 0;
    int64_t content = value.type == TAKT_NULL ? 0 : value.type <= TAKT_NUMBER ? value.number : value.id;
    th_known_literal *known = &loader->literals[((uint64_t)content * 8 + value.type) % TH_KNOWN_LITERALS];
    if (!known->expr || known->type != value.type || known->content != content)
        *known = (th_known_literal){content, value.type,
                                    th_accept_id(loader, place, takt_expr_literal(loader->world, value))};
    return known->expr;
}

takt_expr th_integer(th_loader *loader, th_place place, int64_t whole) {
    return th_literal(loader, place, takt_integer(whole));
}

takt_expr th_text(th_loader *loader, th_place place, const char *text) {
    if (strlen(text) > TAKT_MAX_TEXT)
        th_fail(loader->problem, place, "the text is longer than the limit of %d bytes", TAKT_MAX_TEXT);
    takt_name name = th_accept_id(loader, place, takt_name_make(loader->world, text));
    return th_literal(loader, place, takt_id_value(TAKT_TEXT, name));
}

takt_expr th_path(th_loader *loader, th_place place, const char *text) {
    return th_failed(loader) ? 0 : th_accept_id(loader, place, takt_expr_path(loader->world, text));
}

static bool same_place(th_place a, th_place b) { return a.file == b.file && a.line == b.line && a.column == b.column; }

/* The actors of a class, and the objects of a level, get many settings from one place. */
takt_expr th_setting(th_loader *loader, th_place place, takt_field field, takt_expr value, takt_expr key) {
    th_known_setting *known = &loader->settings[((uint32_t)field + (uint32_t)key) % TH_KNOWN_SETTINGS];
    if (known->field == field && known->value == value && known->key == key && same_place(known->place, place))
        return th_failed(loader) ? 0 : known->expr;
    const takt_expr args[] = {th_integer(loader, place, field), value, key};
    *known = (th_known_setting){place, field, value, key, th_make(loader, place, TAKT_OP_SETTING, args, key ? 3 : 2)};
    if (known->expr) last_origin(loader)->what = strchr(takt_field_describe(field).path, '*') + 2;
    return known->expr;
}

void th_push_setting(th_loader *loader, th_place place, takt_field field, takt_value value) {
    th_push(loader, th_setting(loader, place, field, th_literal(loader, place, value), 0));
}

takt_expr th_world_write(th_loader *loader, th_place place, takt_field field, takt_expr value, takt_expr key) {
    return TH_MAKE(loader, place, SET, TH_MAKE(loader, place, PATH, th_integer(loader, place, field), 0, key), value);
}

static void push_field(th_loader *loader, takt_field field, const th_node *value, takt_expr key, th_assigner assign) {
    th_push(loader, assign(loader, value->place, field, th_compile_value(loader, field, value), key));
}

void th_push_fields(th_loader *loader, const th_key *key, const th_node *node, th_assigner assign) {
    if (!node) return;
    switch (key->shape->form) {
    case TH_FORM_RECORD: th_push_record(loader, key->shape, node, assign); break;
    case TH_FORM_TUPLE:
        for (size_t i = 0; i < node->count; i++)
            push_field(loader, (takt_field)(key->field + i), &node->items[i], 0, assign);
        break;
    case TH_FORM_DICTIONARY:
        for (size_t i = 0; i < node->count; i++) {
            const th_node *name = th_key_at(node, i);
            push_field(loader, key->field, name + 1, th_text(loader, name->place, name->text), assign);
        }
        break;
    default: push_field(loader, key->field, node, 0, assign);
    }
}

void th_push_record(th_loader *loader, const th_shape *shape, const th_node *record, th_assigner assign) {
    for (const th_key *key = shape->keys; key->name; key++)
        if (key->field || key->shape->form == TH_FORM_RECORD)
            th_push_fields(loader, key, th_get(record, key->name), assign);
}

void th_digest_also(th_loader *loader, uint64_t digest) {
    XXH64_canonical_t bytes;
    XXH64_canonicalFromHash(&bytes, digest);
    loader->scenario->info.digest = XXH3_64bits_withSeed(&bytes, sizeof bytes, loader->scenario->info.digest);
}

void th_warn(th_loader *loader, const th_caveat *caveat) {
    if (!caveat->text) return;
    /* Several scenes may import one file. */
    th_place at = caveat->place;
    const char *key =
        th_arena_format(&loader->arena, "%s:%d:%d:%s", at.file ? at.file : "", at.line, at.column, caveat->text);
    if (th_table_find(&loader->warned, key)) return;
    th_table_add(&loader->warned, key);
    th_problem warning = {0};
    th_fail(&warning, caveat->place, "%s", caveat->text);
    TH_PUSH(loader->scenario->warnings, warning);
}
