/* Tests and event patterns. */
#include "script/eval.h"
#include "script/event_fields.h"

static bool equal(const tk_state *state, takt_value a, takt_value b) {
    if (b.type == TAKT_ACTOR || b.type == TAKT_MAP) {
        takt_value swapped = a;
        a = b;
        b = swapped;
    }
    if (a.type == TAKT_ACTOR || a.type == TAKT_MAP) {
        takt_owner kind = a.type == TAKT_MAP ? TAKT_OWNER_MAP : TAKT_OWNER_ACTOR;
        return tk_same_label(tk_label_of_value(state, kind, a), tk_label_of_value(state, kind, b));
    }
    if (a.type != b.type) return false;
    if (a.type == TAKT_NUMBER || a.type == TAKT_BOOL) return a.number == b.number;
    if (a.type != TAKT_LIST) return a.type == TAKT_NULL || a.id == b.id;
    for (int32_t i = 0; i < a.count && a.count == b.count; i++)
        if (!equal(state, a.items[i], b.items[i])) return false;
    return a.count == b.count;
}

/* What a test looks at, and the path that holds it, if any. */
typedef struct subject {
    takt_path path;
    takt_value value;
} subject;

static takt_status eval_subject(tk_scope *scope, takt_expr test, subject *found) {
    takt_expr expr = tk_arg(scope->pool, test, 0);
    found->path = takt_world_path(TAKT_FIELD_NONE);
    if (tk_op(scope->pool, expr) != TAKT_OP_PATH) return tk_eval(scope, expr, &found->value);
    takt_status status = tk_eval_path(scope, expr, &found->path);
    return status == TAKT_OK ? scope->port->read(scope->world, found->path, &found->value) : status;
}

/* A value in the form in which the subject's path reads, so that a tile equals its name. */
static takt_status eval_like(tk_scope *scope, takt_expr expr, const subject *like, takt_value *value) {
    takt_status status = tk_eval(scope, expr, value);
    bool may_differ = like->value.type != TAKT_NULL && (value->type == TAKT_TEXT || value->type == TAKT_NULL);
    return status == TAKT_OK && may_differ ? scope->port->normalize(scope->world, like->path, value) : status;
}

static takt_status test_equals(tk_scope *scope, takt_expr test, bool *holds) {
    subject found;
    takt_value wanted;
    takt_status status = eval_subject(scope, test, &found);
    if (status == TAKT_OK) status = eval_like(scope, tk_arg(scope->pool, test, 1), &found, &wanted);
    *holds = status == TAKT_OK && equal(scope->pool->state, found.value, wanted);
    return status;
}

/* Null lies within nothing, and nothing lies within a bound that is null. */
static takt_status test_within(tk_scope *scope, takt_expr test, bool *holds) {
    subject found;
    takt_status status = eval_subject(scope, test, &found);
    *holds = status == TAKT_OK && found.value.type == TAKT_NUMBER;
    for (int side = 1; side <= 2 && *holds; side++) {
        takt_expr expr = tk_arg(scope->pool, test, side);
        takt_value bound;
        if (!expr) continue;
        status = eval_like(scope, expr, &found, &bound);
        if (status == TAKT_OK && bound.type != TAKT_NUMBER && bound.type != TAKT_NULL) status = TAKT_ERR_TYPE;
        *holds = status == TAKT_OK && bound.type == TAKT_NUMBER &&
                 (side == 1 ? found.value.number >= bound.number : found.value.number <= bound.number);
    }
    return status;
}

static takt_status test_of_host(tk_scope *scope, takt_expr test, bool *holds) {
    takt_name name;
    takt_status status = tk_eval_name(scope, tk_arg(scope->pool, test, 0), &name);
    return status == TAKT_OK ? scope->port->host_test(scope->world, name, holds) : status;
}

takt_status tk_test(tk_scope *scope, takt_expr test, bool *holds) {
    tk_arena_mark mark = scope->lists->top;
    takt_status status = TAKT_OK;
    *holds = true;
    switch (tk_op(scope->pool, test)) {
    case TAKT_OP_ALL:
        for (int32_t i = 0; *holds && i < tk_arg_count(scope->pool, test); i++)
            status = tk_test(scope, tk_arg(scope->pool, test, i), holds);
        break;
    case TAKT_OP_NOT:
        status = tk_test(scope, tk_arg(scope->pool, test, 0), holds);
        *holds = !*holds;
        break;
    case TAKT_OP_EQUALS: status = test_equals(scope, test, holds); break;
    case TAKT_OP_WITHIN: status = test_within(scope, test, holds); break;
    default: status = test_of_host(scope, test, holds);
    }
    scope->lists->top = mark;
    *holds = *holds && status == TAKT_OK;
    return tk_blame(scope, test, status);
}

static takt_value class_of(const tk_columns *columns, takt_value actor) {
    bool known = actor.type == TAKT_ACTOR && tk_actor_known(columns, actor.actor);
    return takt_id_value(TAKT_TEXT, known ? tk_roster_tag(columns, TAKT_OWNER_ACTOR, actor.actor.slot) : 0);
}

static takt_status match_field(tk_scope *scope, takt_expr match, bool *matches) {
    const tk_pool *pool = scope->pool;
    const tk_state *state = pool->state;
    takt_event_field field = (takt_event_field)tk_whole_arg(pool, match, 0);
    takt_expr expr = tk_arg(pool, match, 1);
    takt_value pair[2], wanted, found = tk_event_value(&state->atoms, &scope->event, field, pair);
    if (tk_op(pool, match) == TAKT_OP_MATCH_CLASS) found = class_of(&state->columns, found);
    if (found.type == TAKT_ACTOR && tk_node_of(pool, expr)->type == TAKT_TEXT) {
        *matches = tk_same_label(tk_node_of(pool, expr)->label, tk_label_of_value(state, TAKT_OWNER_ACTOR, found));
        return TAKT_OK;
    }
    takt_status status = tk_eval(scope, expr, &wanted);
    /* A name that this map's sheet lacks stays a text, and so matches no tile. */
    if (status == TAKT_OK && field == TAKT_EVENT_FIELD_TILE && wanted.type == TAKT_TEXT)
        (void)scope->port->normalize(scope->world, takt_map_path(scope->event.map, TAKT_FIELD_MAP_TILE), &wanted);
    *matches = status == TAKT_OK && equal(state, found, wanted);
    return tk_blame(scope, match, status);
}

static takt_status match_fields(tk_scope *scope, takt_expr pattern, bool *matches) {
    tk_arena_mark mark = scope->lists->top;
    takt_status status = TAKT_OK;
    *matches = true;
    for (int32_t i = 1; *matches && i < tk_arg_count(scope->pool, pattern); i++)
        status = match_field(scope, tk_arg(scope->pool, pattern, i), matches);
    scope->lists->top = mark;
    return status;
}

takt_status tk_match(tk_scope *scope, takt_expr pattern, bool *matches) {
    takt_event *event = &scope->event;
    *matches = false;
    if (event->kind != tk_whole_arg(scope->pool, pattern, 0)) return TAKT_OK;
    takt_status status = match_fields(scope, pattern, matches);
    if (status != TAKT_OK || *matches || !takt_event_has_field((takt_event_kind)event->kind, TAKT_EVENT_FIELD_OTHER))
        return status;
    takt_actor older = event->actor;
    event->actor = event->other;
    event->other = older;
    return match_fields(scope, pattern, matches);
}
