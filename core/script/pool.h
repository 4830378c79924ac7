/* The expressions of a world: immutable nodes without pointers, each of which refers only to older ones. Every node
 * has passed the checks of ops.c, so whoever runs one can rely on the sorts of its arguments. */
#ifndef TAKT_SCRIPT_POOL_H
#define TAKT_SCRIPT_POOL_H

#include "state/roster.h"
#include "tiles/grid.h"
#include <takt/script.h>

/* Nodes in a pool, and in one tree when a shared part counts each time that it is used. */
enum { TK_MAX_EXPR_SIZE = 1 << 28 };

/* What a node, or any node below it, does. The lowest bits are the takt_event_field numbers that it reads. */
enum {
    TK_READS_EVENT = 15,
    TK_READS_STATISTIC = 16,
    TK_HOLDS_BUTTONS = 32,
    TK_SETS_MAP = 64, /* this and the following stop at the action that applies the settings */
    TK_SETS_MOTION = 128,
    TK_SETS_ACTOR = 256
};

typedef struct tk_node {
    uint8_t op, depth;
    uint16_t traits;
    int32_t size;
    union {
        struct {
            int32_t first, count; /* in the pool's `args`; a matrix has its place in `grids` as `first` */
        };
        int64_t number; /* of a literal; also the id of an atom */
    };
    takt_type type; /* of a literal */
    tk_label label; /* a literal text as an actor's name, so that finding the actor hashes no text */
} tk_node;

typedef struct tk_pool {
    tk_state *state;
    TK_ARRAY(tk_node) nodes; /* by id - 1 */
    TK_ARRAY(takt_expr) args;
    TK_ARRAY(tk_grid *) grids;
} tk_pool;

/* The value is null, a bool, a number or an atom. */
takt_status tk_pool_literal(tk_pool *pool, takt_value value, takt_expr *expr);
/* Shares the grid. */
takt_status tk_pool_matrix(tk_pool *pool, tk_grid *grid, takt_expr *expr);
takt_status tk_pool_make(tk_pool *pool, takt_op op, const takt_expr *args, int32_t count, takt_expr *expr);
/* Forgets the newest nodes, which nobody may refer to, so that `count` are left. */
void tk_pool_truncate(tk_pool *pool, size_t count);
void tk_pool_free(tk_pool *pool);

static inline bool tk_pool_has(const tk_pool *pool, takt_expr expr) {
    return expr > 0 && (size_t)expr <= pool->nodes.count;
}

/* These take a valid id. A pointer is valid until the next node is made, which a host's function may do. */
static inline const tk_node *tk_node_of(const tk_pool *pool, takt_expr expr) { return &pool->nodes.items[expr - 1]; }
static inline takt_op tk_op(const tk_pool *pool, takt_expr expr) { return (takt_op)tk_node_of(pool, expr)->op; }

static inline int32_t tk_arg_count(const tk_pool *pool, takt_expr expr) {
    const tk_node *node = tk_node_of(pool, expr);
    return node->op == TAKT_OP_LITERAL ? 0 : node->count;
}

/* The null id for an argument that was left off. */
static inline takt_expr tk_arg(const tk_pool *pool, takt_expr expr, int32_t index) {
    return index < tk_arg_count(pool, expr) ? pool->args.items[tk_node_of(pool, expr)->first + index] : 0;
}

/* An argument that is a literal whole number. */
static inline int32_t tk_whole_arg(const tk_pool *pool, takt_expr expr, int32_t index) {
    return (int32_t)(tk_node_of(pool, tk_arg(pool, expr, index))->number / TAKT_ONE);
}

/* Null for the null id, and for what is no literal. */
takt_value tk_literal(const tk_pool *pool, takt_expr expr);

#endif
