/* The public calls that make expressions, look at them and run them, and those that take a path as text. */
#include "script/event_fields.h"
#include "script/ops.h"
#include "script/paths.h"
#include "world/scene.h"
#include "world/scripting.h"
#include <string.h>

static takt_status make_literal(takt_world *world, takt_value value, int depth, takt_expr *expr);

static takt_status make_list(takt_world *world, takt_value list, int depth, takt_expr *expr) {
    if (list.count < 0 || (list.count > 0 && !list.items)) return TAKT_ERR_ARGUMENT;
    if (depth > TAKT_MAX_EXPR_DEPTH) return TAKT_ERR_LIMIT;
    takt_expr *items = tk_alloc(&world->state.memory, (size_t)list.count, sizeof *items);
    takt_status status = items ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < list.count && status == TAKT_OK; i++)
        status = make_literal(world, list.items[i], depth + 1, &items[i]);
    if (status == TAKT_OK) status = tk_pool_make(&world->script.pool, TAKT_OP_LIST, items, list.count, expr);
    tk_free(&world->state.memory, items, (size_t)list.count, sizeof *items);
    return status;
}

static takt_status make_literal(takt_world *world, takt_value value, int depth, takt_expr *expr) {
    if (value.type == TAKT_LIST) return make_list(world, value, depth, expr);
    takt_status status = tk_world_normalize(world, takt_world_path(TAKT_FIELD_VAR), &value);
    return status == TAKT_OK ? tk_pool_literal(&world->script.pool, value, expr) : status;
}

takt_expr takt_expr_literal(takt_world *world, takt_value value) {
    takt_expr expr = 0;
    if (!world) return 0;
    size_t nodes = world->script.pool.nodes.count;
    if (!tk_succeeded(world, make_literal(world, value, 1, &expr))) tk_pool_truncate(&world->script.pool, nodes);
    return expr;
}

static takt_status compile_path(takt_world *world, const char *text, takt_expr *expr) {
    return text ? tk_path_compile(&world->script.pool, (takt_span){text, strlen(text)}, expr) : TAKT_ERR_ARGUMENT;
}

takt_expr takt_expr_path(takt_world *world, const char *text) {
    takt_expr expr = 0;
    if (world) tk_succeeded(world, compile_path(world, text, &expr));
    return expr;
}

takt_expr takt_expr_matrix(takt_world *world, const takt_matrix *matrix) {
    takt_expr expr = 0;
    tk_grid *grid = NULL;
    if (!world) return 0;
    takt_status status = matrix ? tk_world_grid(world, matrix, &grid) : TAKT_ERR_ARGUMENT;
    tk_succeeded(world, status == TAKT_OK ? tk_pool_matrix(&world->script.pool, grid, &expr) : status);
    tk_grid_release(&world->state.memory, grid);
    return expr;
}

takt_expr takt_expr_make(takt_world *world, takt_op op, const takt_expr *args, int32_t count) {
    takt_expr expr = 0;
    if (world) tk_succeeded(world, tk_pool_make(&world->script.pool, op, args, count, &expr));
    return expr;
}

takt_status takt_expr_describe(const takt_world *world, takt_expr expr, takt_expr_info *info) {
    if (!world || !info || !tk_pool_has(&world->script.pool, expr)) return TAKT_ERR_ARGUMENT;
    const tk_pool *pool = &world->script.pool;
    int32_t count = tk_arg_count(pool, expr);
    const takt_expr *args = count > 0 ? pool->args.items + tk_node_of(pool, expr)->first : NULL;
    *info = (takt_expr_info){tk_op(pool, expr), args, count, tk_literal(pool, expr)};
    return TAKT_OK;
}

static takt_status check_sort(const takt_world *world, takt_expr expr, tk_expr_sort sort) {
    if (!world || !tk_pool_has(&world->script.pool, expr)) return TAKT_ERR_ARGUMENT;
    return tk_is_sort(&world->script.pool, expr, sort) ? TAKT_OK : TAKT_ERR_TYPE;
}

takt_status takt_script_define(takt_world *world, takt_expr definition) {
    takt_status status = check_sort(world, definition, TK_SORT_DEFINITION);
    if (status != TAKT_OK) return status;
    if (tk_op(&world->script.pool, definition) == TAKT_OP_CUTSCENE) return tk_world_define_cutscene(world, definition);
    return tk_script_define(&world->script, definition);
}

takt_status takt_script_use_inputs(takt_world *world, bool used) {
    if (!world) return TAKT_ERR_ARGUMENT;
    world->script.cues.without_inputs = !used;
    return TAKT_OK;
}

takt_expr takt_script_fault(const takt_world *world) { return world ? world->script.fault : 0; }

bool tk_script_enter(takt_world *world) {
    if (tk_make_busy(world)) return true;
    world->script.fault = 0;
    world->failure = TAKT_OK;
    return false;
}

takt_status tk_script_leave(takt_world *world, bool was_busy, takt_status status) {
    world->busy = was_busy;
    if (!was_busy && world->failure != TAKT_OK) status = world->failure;
    /* What spoiled the world is the cause of whatever failed after it, and the caller must hear of it. */
    return status != TAKT_OK && tk_world_health(world) != TAKT_OK ? tk_world_health(world) : status;
}

takt_status takt_script_run(takt_world *world, takt_expr action) {
    takt_status status = check_sort(world, action, TK_SORT_ACTION);
    if (status != TAKT_OK) return status;
    tk_scope scope = tk_world_scope(world);
    bool was_busy = tk_script_enter(world);
    status = tk_run_action(&scope, action);
    return tk_script_leave(world, was_busy, status == TAKT_OK ? tk_world_health(world) : status);
}

takt_status takt_script_value(takt_world *world, takt_expr expr, takt_value *value) {
    takt_status status = value ? check_sort(world, expr, TK_SORT_VALUE) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    tk_scope scope = tk_world_scope(world);
    if (!world->busy) world->lists.top = (tk_arena_mark){0};
    return tk_eval(&scope, expr, value);
}

takt_status takt_script_test(takt_world *world, takt_expr test, bool *holds) {
    takt_status status = holds ? check_sort(world, test, TK_SORT_TEST) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    tk_scope scope = tk_world_scope(world);
    bool was_busy = tk_script_enter(world);
    return tk_script_leave(world, was_busy, tk_test(&scope, test, holds));
}

takt_status takt_script_match(takt_world *world, takt_expr pattern, const takt_event *event, bool *matches) {
    takt_status status = event && matches ? check_sort(world, pattern, TK_SORT_PATTERN) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    tk_scope scope = tk_world_scope(world);
    scope.event = *event;
    bool was_busy = tk_script_enter(world);
    return tk_script_leave(world, was_busy, tk_match(&scope, pattern, matches));
}

takt_status takt_script_resolve(takt_world *world, takt_expr expr, takt_path *path) {
    takt_status status = path ? check_sort(world, expr, TK_SORT_VALUE) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    if (tk_op(&world->script.pool, expr) != TAKT_OP_PATH) return TAKT_ERR_NO_PATH;
    tk_scope scope = tk_world_scope(world);
    tk_arena_mark mark = world->lists.top;
    status = tk_eval_path(&scope, expr, path);
    world->lists.top = mark;
    return status;
}

takt_status takt_resolve(takt_world *world, const char *text, takt_path *path) {
    if (!world) return TAKT_ERR_ARGUMENT;
    tk_pool *pool = &world->script.pool;
    size_t nodes = pool->nodes.count;
    takt_expr expr;
    takt_status status = compile_path(world, text, &expr);
    if (status != TAKT_OK) return status;
    status =
        tk_node_of(pool, expr)->traits & TK_READS_EVENT ? TAKT_ERR_NO_PATH : takt_script_resolve(world, expr, path);
    tk_pool_truncate(pool, nodes);
    return status;
}

takt_status takt_get(takt_world *world, const char *text, takt_value *value) {
    takt_path path;
    takt_status status = takt_resolve(world, text, &path);
    return status == TAKT_OK ? takt_read(world, path, value) : status;
}

takt_status takt_set(takt_world *world, const char *text, takt_value value) {
    takt_path path;
    takt_status status = takt_resolve(world, text, &path);
    return status == TAKT_OK ? takt_write(world, path, value) : status;
}

size_t takt_path_text(const takt_world *world, takt_path path, char *buffer, size_t size) {
    if (buffer && size > 0) buffer[0] = '\0';
    return world ? tk_path_text(&world->state, path, buffer, size) : 0;
}

takt_value takt_event_value(takt_world *world, const takt_event *event, takt_event_field field) {
    if (!world || !event) return takt_null();
    takt_value *pair = NULL;
    if (field == TAKT_EVENT_FIELD_CELL) {
        if (!world->busy) world->lists.top = (tk_arena_mark){0};
        pair = tk_world_list(world, 2);
        if (!tk_succeeded(world, pair ? TAKT_OK : TAKT_ERR_MEMORY)) return takt_null();
    }
    return tk_event_value(&world->state.atoms, event, field, pair);
}
