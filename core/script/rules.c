#include "script/rules.h"

enum { PATTERN, TEST, ACTION, ELSE_ACTION, ONCE };

takt_status tk_rules_define(tk_rules *rules, const tk_pool *pool, takt_expr rule) {
    tk_state *state = pool->state;
    if (!tk_reserve(&state->columns, TK_RULES_SPENT, (int64_t)rules->all.count / 32 + 1) ||
        !TK_RESERVE(&state->memory, &rules->all, rules->all.count + 1) ||
        !tk_filing_add(&rules->filing, pool, tk_arg(pool, rule, PATTERN), (int32_t)rules->all.count))
        return TAKT_ERR_MEMORY;
    rules->all.items[rules->all.count++] = rule;
    return TAKT_OK;
}

void tk_rules_free(tk_memory *memory, tk_rules *rules) {
    TK_RELEASE(memory, &rules->all);
    tk_filing_free(memory, &rules->filing);
    tk_members_free(memory, &rules->members);
}

static void keep_first(takt_status *first, takt_status status) {
    if (*first == TAKT_OK) *first = status;
}

static bool is_spent(const tk_scope *scope, int32_t number) {
    return tk_bit(&scope->pool->state->columns, TK_RULES_SPENT, number);
}

/* A `once` rule is spent when its condition holds, and not by its `else`. */
static takt_status try_rule(tk_rules *rules, tk_scope *scope, int32_t number, const takt_event *event) {
    const tk_pool *pool = scope->pool;
    takt_expr rule = rules->all.items[number], test = tk_arg(pool, rule, TEST);
    bool holds;
    if (is_spent(scope, number)) return TAKT_OK;
    scope->event = *event;
    takt_status status = tk_match(scope, tk_arg(pool, rule, PATTERN), &holds);
    if (!holds) return status;
    if (test) status = tk_test(scope, test, &holds);
    if (status != TAKT_OK) return status;
    if (holds && tk_literal(pool, tk_arg(pool, rule, ONCE)).number)
        tk_put_bit(&pool->state->columns, TK_RULES_SPENT, number, true);
    takt_expr action = tk_arg(pool, rule, holds ? ACTION : ELSE_ACTION);
    if (!action) return TAKT_OK;
    size_t events = pool->state->events.all.count;
    status = scope->port->run(scope, action);
    if (pool->state->events.all.count > events) rules->last_action = action;
    return status;
}

takt_status tk_rules_handle(tk_rules *rules, tk_scope *scope, const takt_event *event) {
    tk_state *state = scope->pool->state;
    tk_filing *filing = &rules->filing;
    takt_status failure = TAKT_OK;
    tk_walk walk;
    bool found = tk_filing_find(filing, scope, event, 0, &walk);
    for (int32_t number; found && (number = tk_walk_next(&walk, &filing->index)) != TK_NO_ITEM;) {
        uint64_t before = tk_filing_classes(filing, &state->columns, event);
        keep_first(&failure, try_rule(rules, scope, number, event));
        if (tk_filing_classes(filing, &state->columns, event) != before)
            found = tk_filing_find(filing, scope, event, number + 1, &walk);
    }
    return tk_need(state, found) ? failure : TAKT_ERR_MEMORY;
}

static takt_status tick_actor(tk_rules *rules, tk_scope *scope, int32_t number, takt_actor actor) {
    if (!tk_actor_lives(&scope->pool->state->columns, actor)) return TAKT_OK;
    return try_rule(rules, scope, number, &(takt_event){.kind = TAKT_EVENT_TICK, .actor = actor});
}

static takt_status tick_class(tk_rules *rules, tk_scope *scope, int32_t number, takt_name class_name) {
    takt_status failure = TAKT_OK;
    const tk_class_list *list = tk_members_of(&rules->members, scope->pool->state, class_name);
    if (!tk_need(scope->pool->state, list)) return TAKT_ERR_MEMORY;
    for (size_t i = 0; i < list->actors.count; i++)
        keep_first(&failure, tick_actor(rules, scope, number, list->actors.items[i]));
    return failure;
}

/* The match that says which actors a `tick` rule runs for, or the null id. A name says more than a class. */
static takt_expr tick_subject(const tk_pool *pool, takt_expr pattern) {
    for (int32_t i = 1; i < tk_arg_count(pool, pattern); i++)
        if (tk_op(pool, tk_arg(pool, pattern, i)) == TAKT_OP_MATCH) return tk_arg(pool, pattern, i);
    return tk_arg(pool, pattern, 1);
}

static takt_status tick_rule(tk_rules *rules, tk_scope *scope, int32_t number) {
    const tk_pool *pool = scope->pool;
    takt_expr match = tick_subject(pool, tk_arg(pool, rules->all.items[number], PATTERN));
    if (!match) return try_rule(rules, scope, number, &(takt_event){.kind = TAKT_EVENT_TICK});
    takt_value class_name;
    takt_actor actor;
    bool by_class = tk_op(pool, match) == TAKT_OP_MATCH_CLASS;
    takt_status status = by_class ? tk_eval(scope, tk_arg(pool, match, 1), &class_name)
                                  : tk_eval_actor(scope, tk_arg(pool, match, 1), &actor);
    if (status != TAKT_OK) return tk_blame(scope, match, status);
    if (!by_class) return tick_actor(rules, scope, number, actor);
    return tick_class(rules, scope, number, class_name.type == TAKT_TEXT ? class_name.id : 0);
}

takt_status tk_rules_tick(tk_rules *rules, tk_scope *scope) {
    takt_status failure = TAKT_OK;
    tk_walk walk;
    if (!tk_filing_find(&rules->filing, scope, &(takt_event){.kind = TAKT_EVENT_TICK}, 0, &walk))
        return TAKT_ERR_MEMORY;
    for (int32_t number; (number = tk_walk_next(&walk, &rules->filing.index)) != TK_NO_ITEM;)
        if (!is_spent(scope, number)) keep_first(&failure, tick_rule(rules, scope, number));
    return failure;
}
