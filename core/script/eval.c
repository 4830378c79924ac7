/* Values, and the actors, maps and paths that they name. */
#include "script/eval.h"
#include "script/event_fields.h"

static takt_value *new_list(tk_scope *scope, int32_t count) {
    return tk_arena_alloc(&scope->pool->state->memory, scope->lists, (size_t)count, sizeof(takt_value));
}

static takt_status eval_list(tk_scope *scope, takt_expr list, takt_value *value) {
    int32_t count = tk_arg_count(scope->pool, list);
    takt_value *items = new_list(scope, count);
    takt_status status = items ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count && status == TAKT_OK; i++)
        status = tk_eval(scope, tk_arg(scope->pool, list, i), &items[i]);
    if (status == TAKT_OK) *value = takt_list(items, count);
    return status;
}

static takt_status eval_event_field(tk_scope *scope, takt_event_field field, takt_value *value) {
    takt_value *pair = field == TAKT_EVENT_FIELD_CELL ? new_list(scope, 2) : NULL;
    if (field == TAKT_EVENT_FIELD_CELL && !pair) return TAKT_ERR_MEMORY;
    *value = tk_event_value(&scope->pool->state->atoms, &scope->event, field, pair);
    return TAKT_OK;
}

static takt_status eval_item(tk_scope *scope, takt_expr item, takt_value *value) {
    takt_value list;
    int32_t index = tk_whole_arg(scope->pool, item, 0);
    takt_status status = tk_eval(scope, tk_arg(scope->pool, item, 1), &list);
    *value = status == TAKT_OK && list.type == TAKT_LIST && index < list.count ? list.items[index] : takt_null();
    return status;
}

takt_status tk_eval(tk_scope *scope, takt_expr expr, takt_value *value) {
    *value = tk_literal(scope->pool, expr);
    takt_op op = expr ? tk_op(scope->pool, expr) : TAKT_OP_LITERAL;
    if (op == TAKT_OP_LITERAL) return TAKT_OK;
    if (op == TAKT_OP_LIST) return eval_list(scope, expr, value);
    if (op == TAKT_OP_ITEM) return eval_item(scope, expr, value);
    if (op == TAKT_OP_EVENT_FIELD)
        return eval_event_field(scope, (takt_event_field)tk_whole_arg(scope->pool, expr, 0), value);
    takt_path path;
    takt_status status = tk_eval_path(scope, expr, &path);
    return status == TAKT_OK ? scope->port->read(scope->world, path, value) : status;
}

/* Null gives the null name. */
static takt_status name_of_value(tk_scope *scope, takt_value value, takt_name *name) {
    takt_status status = TAKT_OK;
    if (value.type == TAKT_ACTOR || value.type == TAKT_MAP)
        status = scope->port->normalize(scope->world, takt_world_path(TAKT_FIELD_VAR), &value);
    *name = value.type == TAKT_TEXT ? value.id : 0;
    return status == TAKT_OK && !*name && value.type != TAKT_NULL ? TAKT_ERR_TYPE : status;
}

takt_status tk_eval_name(tk_scope *scope, takt_expr expr, takt_name *name) {
    takt_value value;
    takt_status status = tk_eval(scope, expr, &value);
    if (status == TAKT_OK) status = name_of_value(scope, value, name);
    return status == TAKT_OK && !*name ? TAKT_ERR_TYPE : status;
}

static takt_status number_of_value(takt_value value, int64_t unit, int32_t *number) {
    if (value.type != TAKT_NUMBER || value.number % unit != 0) return TAKT_ERR_TYPE;
    if (tk_abs(value.number / unit) > INT32_MAX) return TAKT_ERR_RANGE;
    *number = (int32_t)(value.number / unit);
    return TAKT_OK;
}

takt_status tk_eval_number(tk_scope *scope, takt_expr expr, int64_t unit, int32_t *number) {
    takt_value value;
    takt_status status = tk_eval(scope, expr, &value);
    return status == TAKT_OK && expr ? number_of_value(value, unit, number) : status;
}

tk_label tk_label_of_value(const tk_state *state, takt_owner kind, takt_value value) {
    const tk_columns *columns = &state->columns;
    if (value.type == TAKT_ACTOR && tk_actor_known(columns, value.actor))
        return tk_roster_label(columns, TAKT_OWNER_ACTOR, value.actor.slot);
    if (value.type == TAKT_MAP && tk_map_known(columns, value.map))
        return tk_roster_label(columns, TAKT_OWNER_MAP, value.map.slot);
    const tk_atom *text = value.type == TAKT_TEXT ? tk_atom_of(&state->atoms, TAKT_TEXT, value.id) : NULL;
    if (!text) return (tk_label){0, -1};
    return kind == TAKT_OWNER_MAP ? (tk_label){value.id, -1} : tk_label_find(state, kind, text->data, text->size);
}

static bool is_own(const tk_scope *scope, takt_owner kind, tk_label label) {
    const tk_state *state = scope->pool->state;
    for (int field = TAKT_EVENT_FIELD_ACTOR; field <= TAKT_EVENT_FIELD_MAP; field++) {
        if ((field == TAKT_EVENT_FIELD_MAP) != (kind == TAKT_OWNER_MAP)) continue;
        takt_value own = tk_event_value(&state->atoms, &scope->event, (takt_event_field)field, NULL);
        if (tk_same_label(label, tk_label_of_value(state, kind, own))) return true;
    }
    return false;
}

static void find_by_label(tk_scope *scope, takt_owner kind, tk_label label, takt_path *path) {
    const tk_columns *columns = &scope->pool->state->columns;
    int32_t slot = tk_roster_find(columns, kind, label);
    if (slot == TK_NO_SLOT && is_own(scope, kind, label)) scope->met_own_dead = true;
    if (kind == TAKT_OWNER_MAP)
        path->map = tk_map_at(columns, slot);
    else
        path->actor = tk_actor_at(columns, slot);
}

/* Sets the path's owner. An id is kept even if it has ended, so that it never stands for a successor of its name. */
static takt_status eval_owner(tk_scope *scope, takt_expr expr, takt_owner kind, takt_path *path) {
    const tk_state *state = scope->pool->state;
    const tk_node *node = tk_node_of(scope->pool, expr);
    if (node->type == TAKT_TEXT) {
        find_by_label(scope, kind, kind == TAKT_OWNER_MAP ? (tk_label){(takt_name)node->number, -1} : node->label,
                      path);
        return TAKT_OK;
    }
    takt_value value;
    takt_status status = tk_eval(scope, expr, &value);
    if (status != TAKT_OK) return status;
    if (value.type == TAKT_ACTOR && kind == TAKT_OWNER_ACTOR) {
        path->actor = value.actor;
        scope->met_own_dead |= !tk_actor_lives(&state->columns, value.actor);
    } else if (value.type == TAKT_MAP && kind == TAKT_OWNER_MAP) {
        path->map = value.map;
        scope->met_own_dead |= !tk_map_lives(&state->columns, value.map);
    } else {
        /* A variable that was never written holds 0, and names nothing. */
        bool names_nothing = value.type == TAKT_NULL || (value.type == TAKT_NUMBER && value.number == 0);
        if (value.type != TAKT_TEXT && !names_nothing) return TAKT_ERR_TYPE;
        find_by_label(scope, kind, tk_label_of_value(state, kind, value), path);
    }
    return TAKT_OK;
}

takt_status tk_eval_actor(tk_scope *scope, takt_expr expr, takt_actor *actor) {
    takt_path path = {0};
    takt_status status = eval_owner(scope, expr, TAKT_OWNER_ACTOR, &path);
    *actor = path.actor;
    return status;
}

takt_status tk_eval_map(tk_scope *scope, takt_expr expr, takt_map *map) {
    takt_path path = {0};
    takt_status status = eval_owner(scope, expr, TAKT_OWNER_MAP, &path);
    *map = path.map;
    return status;
}

takt_status tk_tile_number(tk_scope *scope, takt_path owner, takt_value value, int32_t *tile) {
    bool of_map = takt_field_describe(owner.field).owner == TAKT_OWNER_MAP;
    owner.field = of_map ? TAKT_FIELD_MAP_TILE : TAKT_FIELD_FRAME;
    takt_field_info tiles = takt_field_describe(TAKT_FIELD_MAP_TILE);
    takt_status status = scope->port->normalize(scope->world, owner, &value);
    return status == TAKT_OK ? tk_word_of_value(&scope->pool->state->atoms, &tiles, value, tile) : status;
}

bool tk_cell_of_value(takt_value value, takt_cell *cell) {
    return value.type == TAKT_LIST && value.count == 2 &&
           number_of_value(value.items[0], TAKT_ONE, &cell->x) == TAKT_OK &&
           number_of_value(value.items[1], TAKT_ONE, &cell->y) == TAKT_OK;
}

static takt_status set_key(tk_scope *scope, takt_path *path, takt_key kind, takt_value key) {
    switch (kind) {
    case TAKT_KEY_NAME: return name_of_value(scope, key, &path->name);
    case TAKT_KEY_TILE:
        if (!tk_map_lives(&scope->pool->state->columns, path->map)) return TAKT_OK;
        return tk_tile_number(scope, *path, key, &path->tile);
    case TAKT_KEY_CELL:
        path->cell = (takt_cell){INT32_MIN, INT32_MIN}; /* in no map */
        return key.type == TAKT_NULL || tk_cell_of_value(key, &path->cell) ? TAKT_OK : TAKT_ERR_TYPE;
    default: return TAKT_OK;
    }
}

takt_status tk_set_key(tk_scope *scope, takt_path *path, takt_value key) {
    return set_key(scope, path, takt_field_describe(path->field).key, key);
}

static takt_status eval_key(tk_scope *scope, const takt_field_info *info, takt_expr key, takt_expr row,
                            takt_path *path) {
    if (tk_field_is(info, TAKT_IS_KEYED_BY_ACTOR)) return tk_eval_actor(scope, key, &path->subject);
    takt_value parts[2];
    takt_status status = tk_eval(scope, key, &parts[0]);
    if (status != TAKT_OK || !row) return status == TAKT_OK ? set_key(scope, path, info->key, parts[0]) : status;
    status = tk_eval(scope, row, &parts[1]);
    if (status != TAKT_OK) return status;
    bool missing = parts[0].type == TAKT_NULL || parts[1].type == TAKT_NULL;
    return set_key(scope, path, info->key, missing ? takt_null() : takt_list(parts, 2));
}

takt_status tk_eval_path(tk_scope *scope, takt_expr expr, takt_path *path) {
    const tk_pool *pool = scope->pool;
    *path = takt_world_path((takt_field)tk_whole_arg(pool, expr, 0));
    takt_expr owner = tk_arg(pool, expr, 1), key = tk_arg(pool, expr, 2);
    takt_field_info info = takt_field_describe(path->field);
    takt_status status = owner ? eval_owner(scope, owner, info.owner, path) : TAKT_OK;
    return status == TAKT_OK && key ? eval_key(scope, &info, key, tk_arg(pool, expr, 3), path) : status;
}
