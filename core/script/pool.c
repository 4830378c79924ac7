#include "script/pool.h"
#include "script/ops.h"
#include <string.h>

static takt_status add_node(tk_pool *pool, tk_node node, takt_expr *expr) {
    if (pool->nodes.count >= TK_MAX_EXPR_SIZE) return TAKT_ERR_LIMIT;
    if (!TK_PUSH(&pool->state->memory, &pool->nodes, node)) return TAKT_ERR_MEMORY;
    *expr = (takt_expr)pool->nodes.count;
    return TAKT_OK;
}

static tk_node leaf(takt_op op) { return (tk_node){.op = (uint8_t)op, .depth = 1, .size = 1}; }

takt_status tk_pool_literal(tk_pool *pool, takt_value value, takt_expr *expr) {
    tk_node node = leaf(TAKT_OP_LITERAL);
    node.type = value.type;
    if (value.type == TAKT_BOOL) {
        node.number = value.number != 0;
    } else if (value.type == TAKT_NUMBER) {
        if (value.number < -TAKT_MAX_NUMBER || value.number > TAKT_MAX_NUMBER) return TAKT_ERR_RANGE;
        node.number = value.number;
    } else if (value.type != TAKT_NULL) {
        const tk_atom *atom = tk_atom_of(&pool->state->atoms, value.type, value.id);
        if (!atom) return TAKT_ERR_TYPE;
        node.number = value.id;
        if (value.type == TAKT_TEXT &&
            tk_label_make(pool->state, TAKT_OWNER_ACTOR, atom->data, atom->size, &node.label) == TAKT_ERR_MEMORY)
            return TAKT_ERR_MEMORY;
    }
    return add_node(pool, node, expr);
}

takt_value tk_literal(const tk_pool *pool, takt_expr expr) {
    if (!expr) return takt_null();
    const tk_node *node = tk_node_of(pool, expr);
    if (node->type == TAKT_NUMBER || node->type == TAKT_BOOL)
        return (takt_value){.type = node->type, .number = node->number};
    return node->type == TAKT_NULL ? takt_null() : takt_id_value(node->type, (int32_t)node->number);
}

takt_status tk_pool_matrix(tk_pool *pool, tk_grid *grid, takt_expr *expr) {
    tk_node node = leaf(TAKT_OP_MATRIX);
    node.first = (int32_t)pool->grids.count;
    if (!TK_RESERVE(&pool->state->memory, &pool->grids, pool->grids.count + 1)) return TAKT_ERR_MEMORY;
    takt_status status = add_node(pool, node, expr);
    if (status == TAKT_OK) pool->grids.items[pool->grids.count++] = tk_grid_share(grid);
    return status;
}

/* The arguments may be those of another node, which move when the array grows. */
static bool append_args(tk_pool *pool, const takt_expr *args, size_t count) {
    if (count == 0) return true;
    size_t offset = ((uintptr_t)args - (uintptr_t)pool->args.items) / sizeof *args;
    if (!TK_RESERVE(&pool->state->memory, &pool->args, pool->args.count + count)) return false;
    memcpy(pool->args.items + pool->args.count, offset < pool->args.count ? pool->args.items + offset : args,
           count * sizeof *args);
    pool->args.count += count;
    return true;
}

static takt_status measure(const tk_pool *pool, const takt_expr *args, tk_node *node) {
    for (int32_t i = 0; i < node->count; i++) {
        if (!args[i]) continue;
        if (!tk_pool_has(pool, args[i])) return TAKT_ERR_ARGUMENT;
        const tk_node *below = tk_node_of(pool, args[i]);
        if (below->depth >= TAKT_MAX_EXPR_DEPTH || below->size > TK_MAX_EXPR_SIZE - node->size) return TAKT_ERR_LIMIT;
        node->depth = (uint8_t)tk_max(node->depth, below->depth + 1);
        node->size += below->size;
        node->traits |= below->traits;
    }
    return TAKT_OK;
}

takt_status tk_pool_make(tk_pool *pool, takt_op op, const takt_expr *args, int32_t count, takt_expr *expr) {
    /* Taking a refused matrix back would release the cells of another. */
    if ((unsigned)op >= TAKT_OP_LIMIT || op == TAKT_OP_MATRIX || op == TAKT_OP_LITERAL) return TAKT_ERR_ARGUMENT;
    if (count < 0 || (count > 0 && !args)) return TAKT_ERR_ARGUMENT;
    if (pool->args.count + (size_t)count > TK_MAX_EXPR_SIZE) return TAKT_ERR_LIMIT;
    size_t nodes = pool->nodes.count;
    tk_node node = leaf(op);
    node.first = (int32_t)pool->args.count;
    node.count = count;
    takt_expr made = 0;
    takt_status status = measure(pool, args, &node);
    if (status == TAKT_OK) status = add_node(pool, node, &made);
    if (status != TAKT_OK) return status;
    status = append_args(pool, args, (size_t)count) ? tk_op_check(pool, made, &node.traits) : TAKT_ERR_MEMORY;
    if (status != TAKT_OK) {
        tk_pool_truncate(pool, nodes);
        return status;
    }
    pool->nodes.items[nodes].traits = node.traits;
    *expr = made;
    return TAKT_OK;
}

void tk_pool_truncate(tk_pool *pool, size_t count) {
    while (pool->nodes.count > count) {
        const tk_node *node = &pool->nodes.items[--pool->nodes.count];
        if (node->op == TAKT_OP_MATRIX)
            tk_grid_release(&pool->state->memory, pool->grids.items[--pool->grids.count]);
        else if (node->op != TAKT_OP_LITERAL)
            pool->args.count = (size_t)node->first;
    }
}

void tk_pool_free(tk_pool *pool) {
    tk_memory *memory = &pool->state->memory;
    for (size_t i = 0; i < pool->grids.count; i++) tk_grid_release(memory, pool->grids.items[i]);
    TK_RELEASE(memory, &pool->nodes);
    TK_RELEASE(memory, &pool->args);
    TK_RELEASE(memory, &pool->grids);
}
