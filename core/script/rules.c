#include "script/rules.h"

enum { PATTERN, TEST, ACTION, ELSE_ACTION, ONCE };

typedef enum facet { BY_KIND, BY_ACTOR, BY_CLASS, BY_NAME, BY_MAP, BY_CELL, BY_TILE, FACETS } facet;

static tk_key key_of(int kind, facet by, int32_t a, int32_t b) { return (tk_key){kind * FACETS + (int)by, a, b}; }

/* The key that every event has which passes this match. */
static tk_key key_of_match(const tk_pool *pool, int kind, takt_expr match) {
    takt_event_field field = (takt_event_field)tk_whole_arg(pool, match, 0);
    takt_expr expr = tk_arg(pool, match, 1);
    takt_value value = tk_literal(pool, expr);
    takt_value pair[] = {tk_literal(pool, tk_arg(pool, expr, 0)), tk_literal(pool, tk_arg(pool, expr, 1))};
    tk_label label = tk_node_of(pool, expr)->label;
    takt_cell cell;
    if (field == TAKT_EVENT_CELL && tk_op(pool, expr) == TAKT_OP_LIST && tk_cell_of_value(takt_list(pair, 2), &cell))
        return key_of(kind, BY_CELL, cell.x, cell.y);
    if (field == TAKT_EVENT_TILE && value.type == TAKT_NUMBER)
        return key_of(kind, BY_TILE, (int32_t)tk_clamp(value.number / TAKT_ONE, 0, TAKT_MAX_TILE), 0);
    if (value.type != TAKT_TEXT) return key_of(kind, BY_KIND, 0, 0);
    if (tk_op(pool, match) == TAKT_OP_MATCH_CLASS) return key_of(kind, BY_CLASS, value.id, 0);
    switch (field) {
    case TAKT_EVENT_ACTOR:
    case TAKT_EVENT_OTHER: return key_of(kind, BY_ACTOR, label.stem, label.number);
    case TAKT_EVENT_MAP: return key_of(kind, BY_MAP, value.id, 0);
    case TAKT_EVENT_CLIP:
    case TAKT_EVENT_CUTSCENE:
    case TAKT_EVENT_BUTTON:
    case TAKT_EVENT_SCENE:
    case TAKT_EVENT_NAME: return key_of(kind, BY_NAME, value.id, 0);
    default: return key_of(kind, BY_KIND, 0, 0);
    }
}

/* The key with the fewest rules so far: many rules about the hero and one coin each go under their coins. */
static tk_key best_key(const tk_rules *rules, const tk_pool *pool, takt_expr pattern) {
    int kind = tk_whole_arg(pool, pattern, 0);
    tk_key best = key_of(kind, BY_KIND, 0, 0);
    int32_t fewest = INT32_MAX;
    for (int32_t i = 1; kind != TAKT_EVENT_TICK && i < tk_arg_count(pool, pattern); i++) {
        tk_key key = key_of_match(pool, kind, tk_arg(pool, pattern, i));
        int32_t length = tk_index_length(&rules->index, key);
        if (key.tag % FACETS == BY_KIND || length >= fewest) continue;
        best = key;
        fewest = length;
    }
    return best;
}

/* The match that says which actors a `tick` rule runs for, or the null id. A name says more than a class. */
static takt_expr tick_subject(const tk_pool *pool, takt_expr pattern) {
    for (int32_t i = 1; i < tk_arg_count(pool, pattern); i++)
        if (tk_op(pool, tk_arg(pool, pattern, i)) == TAKT_OP_MATCH) return tk_arg(pool, pattern, i);
    return tk_arg(pool, pattern, 1);
}

static void note_class(tk_rules *rules, const tk_pool *pool, takt_expr pattern) {
    takt_expr match = tick_subject(pool, pattern);
    if (!match || tk_op(pool, match) != TAKT_OP_MATCH_CLASS) return;
    tk_key key = key_of_match(pool, TAKT_EVENT_TICK, match);
    if (key.tag % FACETS == BY_CLASS)
        tk_index_add(&rules->index, key, (int32_t)rules->all.count - 1);
    else
        rules->names_any_class = true;
    rules->members_known = false;
}

takt_status tk_rules_define(tk_rules *rules, const tk_pool *pool, takt_expr rule) {
    tk_state *state = pool->state;
    takt_expr pattern = tk_arg(pool, rule, PATTERN);
    if (!tk_reserve(&state->columns, TK_RULES_SPENT, (int64_t)rules->all.count / 32 + 1) ||
        !tk_index_reserve(&state->memory, &rules->index, 2) || !TK_PUSH(&state->memory, &rules->all, rule))
        return TAKT_ERR_MEMORY;
    tk_key key = best_key(rules, pool, pattern);
    tk_index_add(&rules->index, key, (int32_t)rules->all.count - 1);
    rules->facets[key.tag / FACETS] |= (uint8_t)(1 << key.tag % FACETS);
    if (key.tag / FACETS == TAKT_EVENT_TICK) note_class(rules, pool, pattern);
    return TAKT_OK;
}

void tk_rules_free(tk_memory *memory, tk_rules *rules) {
    TK_RELEASE(memory, &rules->all);
    TK_RELEASE(memory, &rules->members);
    tk_index_free(memory, &rules->index);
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

/* The classes of the event's actor and other, which a rule may change for the rules after it. */
static uint64_t classes_of(const tk_rules *rules, const tk_columns *columns, const takt_event *event) {
    if (!(rules->facets[event->kind] >> BY_CLASS & 1)) return 0;
    bool is_pair = takt_event_has_field((takt_event_kind)event->kind, TAKT_EVENT_OTHER);
    takt_name of_other = is_pair ? tk_roster_tag(columns, TAKT_OWNER_ACTOR, event->other.slot) : 0;
    return (uint64_t)of_other << 32 | (uint32_t)tk_roster_tag(columns, TAKT_OWNER_ACTOR, event->actor.slot);
}

static tk_key key_of_event(const tk_columns *columns, const takt_event *event, facet by, int32_t slot) {
    tk_label label;
    switch (by) {
    case BY_ACTOR:
        label = tk_roster_label(columns, TAKT_OWNER_ACTOR, slot);
        return key_of(event->kind, by, label.stem, label.number);
    case BY_CLASS: return key_of(event->kind, by, tk_roster_tag(columns, TAKT_OWNER_ACTOR, slot), 0);
    case BY_NAME: return key_of(event->kind, by, event->name, 0);
    case BY_MAP: return key_of(event->kind, by, tk_roster_label(columns, TAKT_OWNER_MAP, event->map.slot).stem, 0);
    case BY_CELL: return key_of(event->kind, by, event->cell.x, event->cell.y);
    case BY_TILE: return key_of(event->kind, by, event->tile, 0);
    default: return key_of(event->kind, by, 0, 0);
    }
}

static void find_rules(const tk_rules *rules, const tk_columns *columns, const takt_event *event, int32_t from,
                       tk_walk *walk) {
    walk->count = 0;
    for (unsigned facets = rules->facets[event->kind]; facets; facets &= facets - 1) {
        facet by = (facet)tk_lowest_bit(facets);
        tk_walk_add(walk, &rules->index, key_of_event(columns, event, by, event->actor.slot), from);
        if ((by == BY_ACTOR || by == BY_CLASS) && takt_event_has_field((takt_event_kind)event->kind, TAKT_EVENT_OTHER))
            tk_walk_add(walk, &rules->index, key_of_event(columns, event, by, event->other.slot), from);
    }
}

takt_status tk_rules_handle(tk_rules *rules, tk_scope *scope, const takt_event *event) {
    const tk_columns *columns = &scope->pool->state->columns;
    takt_status failure = TAKT_OK;
    tk_walk walk;
    find_rules(rules, columns, event, 0, &walk);
    for (int32_t number; (number = tk_walk_next(&walk, &rules->index)) != TK_NO_ITEM;) {
        uint64_t before = classes_of(rules, columns, event);
        keep_first(&failure, try_rule(rules, scope, number, event));
        if (classes_of(rules, columns, event) != before) find_rules(rules, columns, event, number + 1, &walk);
    }
    return failure;
}

static bool member_before(const void *a, const void *b, const void *context) {
    const tk_member *first = a, *second = b;
    (void)context;
    if (first->class_name != second->class_name) return first->class_name < second->class_name;
    return first->actor.serial < second->actor.serial;
}

/* Lists the members anew if an actor has begun, ended or changed its class. */
static bool refresh_members(tk_rules *rules, tk_state *state) {
    tk_columns *columns = &state->columns;
    const uint64_t stamps[] = {columns->of[TAKT_FIELD_CLASS].whole.stamp, columns->of[TK_ACTOR_SERIAL].whole.stamp};
    if (rules->members_known && rules->members_stamps[0] == stamps[0] && rules->members_stamps[1] == stamps[1])
        return true;
    tk_columns_mark(columns);
    rules->members_known = false;
    rules->members.count = 0;
    takt_name last = 0;
    bool named = rules->names_any_class;
    for (int32_t slot = 0, slots = tk_roster_slots(columns, TAKT_OWNER_ACTOR); slot < slots; slot++) {
        takt_name name = tk_get(columns, TAKT_FIELD_CLASS, slot);
        if (name != last && !rules->names_any_class)
            named = tk_index_length(&rules->index, key_of(TAKT_EVENT_TICK, BY_CLASS, name, 0)) > 0;
        last = name;
        if (named && tk_get(columns, TAKT_FIELD_ALIVE, slot) &&
            !TK_PUSH(&state->memory, &rules->members, (tk_member){name, tk_actor_at(columns, slot)}))
            return false;
    }
    rules->members_stamps[0] = stamps[0];
    rules->members_stamps[1] = stamps[1];
    return rules->members_known =
               tk_state_sort(state, rules->members.items, rules->members.count, sizeof(tk_member), member_before, NULL);
}

static size_t first_member(const tk_rules *rules, takt_name class_name) {
    tk_member first = {.class_name = class_name};
    return tk_lower_bound(rules->members.items, rules->members.count, sizeof first, &first, member_before, NULL);
}

static takt_status tick_actor(tk_rules *rules, tk_scope *scope, int32_t number, takt_actor actor) {
    if (!tk_actor_lives(&scope->pool->state->columns, actor)) return TAKT_OK;
    return try_rule(rules, scope, number, &(takt_event){.kind = TAKT_EVENT_TICK, .actor = actor});
}

static takt_status tick_class(tk_rules *rules, tk_scope *scope, int32_t number, takt_name class_name) {
    takt_status failure = TAKT_OK;
    if (!tk_need(scope->pool->state, refresh_members(rules, scope->pool->state))) return TAKT_ERR_MEMORY;
    for (size_t i = first_member(rules, class_name);
         i < rules->members.count && rules->members.items[i].class_name == class_name; i++)
        keep_first(&failure, tick_actor(rules, scope, number, rules->members.items[i].actor));
    return failure;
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
    tk_walk walk = {0};
    tk_walk_add(&walk, &rules->index, key_of(TAKT_EVENT_TICK, BY_KIND, 0, 0), 0);
    for (int32_t number; (number = tk_walk_next(&walk, &rules->index)) != TK_NO_ITEM;)
        if (!is_spent(scope, number)) keep_first(&failure, tick_rule(rules, scope, number));
    return failure;
}
