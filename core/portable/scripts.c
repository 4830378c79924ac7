/* Every expression, oldest first so that each keeps its id, and then the definitions among them. */
#include "portable/parts.h"

static void write_expression(tk_writer *out, const tk_pool *pool, takt_expr expr) {
    takt_op op = tk_op(pool, expr);
    tk_write_number(out, op);
    if (op == TAKT_OP_LITERAL) {
        tk_write_value(out, tk_literal(pool, expr));
    } else if (op == TAKT_OP_MATRIX) {
        tk_write_matrix(out, pool->grids.items[tk_node_of(pool, expr)->first]);
    } else {
        tk_write_number(out, tk_arg_count(pool, expr));
        for (int32_t i = 0; i < tk_arg_count(pool, expr); i++)
            tk_write_number(out, tk_arg(pool, expr, i) ? expr - tk_arg(pool, expr, i) : 0);
    }
}

static takt_status read_operation(tk_reader *in, tk_pool *pool, takt_op op) {
    takt_expr expr = (takt_expr)pool->nodes.count + 1;
    int32_t count = tk_read_count(in);
    takt_expr *args = tk_read_scratch(in, count, sizeof *args);
    for (int32_t i = 0; args && i < count; i++) {
        int32_t distance = tk_read_int(in, 0, expr - 1);
        args[i] = distance ? expr - distance : 0;
    }
    return tk_reading(in) ? tk_pool_make(pool, op, args, count, &expr) : TAKT_OK;
}

static void read_expression(tk_reader *in, tk_pool *pool) {
    takt_op op = (takt_op)tk_read_int(in, 1, TAKT_OP_LIMIT - 1);
    takt_expr expr;
    if (op == TAKT_OP_LITERAL) {
        tk_accept(in, tk_pool_literal(pool, tk_read_value(in), &expr));
    } else if (op == TAKT_OP_MATRIX) {
        tk_grid *grid = tk_read_matrix(in);
        if (grid) tk_accept(in, tk_pool_matrix(pool, grid, &expr));
        tk_grid_release(&in->world->state.memory, grid);
    } else {
        tk_accept(in, read_operation(in, pool, op));
    }
    in->scratch.top = (tk_arena_mark){0};
}

void tk_write_scripts(tk_writer *out) {
    const tk_script *script = &out->world->script;
    const tk_cutscenes *cutscenes = &out->world->cutscenes;
    tk_write_number(out, (int64_t)script->pool.nodes.count);
    for (takt_expr expr = 1; tk_pool_has(&script->pool, expr); expr++) write_expression(out, &script->pool, expr);
    for (size_t i = 0; i < script->rules.all.count; i++) tk_write_number(out, script->rules.all.items[i]);
    for (size_t i = 0; i < script->cues.all.count; i++) tk_write_number(out, script->cues.all.items[i]);
    for (size_t i = 0; i < script->scenes.links.count; i++) tk_write_number(out, script->scenes.links.items[i].item);
    for (takt_name name = 1; (size_t)name < cutscenes->by_name.count; name++)
        if (tk_cutscene_find(cutscenes, name)) tk_write_number(out, tk_cutscene_find(cutscenes, name)->definition);
    tk_write_number(out, 0);
}

void tk_read_scripts(tk_reader *in) {
    for (int32_t left = tk_read_count(in); left > 0 && tk_reading(in); left--)
        read_expression(in, &in->world->script.pool);
    for (takt_expr definition; (definition = tk_read_word(in));)
        tk_accept(in, takt_script_define(in->world, definition));
}
