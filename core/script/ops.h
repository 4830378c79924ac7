/* The table of ops: what sort of expression each one is, and what its arguments must be. */
#ifndef TAKT_SCRIPT_OPS_H
#define TAKT_SCRIPT_OPS_H

#include "script/pool.h"

/* The letters spell the signatures in ops.c. */
typedef enum tk_expr_sort {
    TK_SORT_VALUE = 'v',
    TK_SORT_TEST = 't',
    TK_SORT_PATTERN = 'e',
    TK_SORT_MATCH = 'm',
    TK_SORT_SETTINGS = 's',
    TK_SORT_MATRIX = 'x',
    TK_SORT_ACTION = 'a',
    TK_SORT_STEP = 'c',
    TK_SORT_DEFINITION = 'd'
} tk_expr_sort;

/* Any id is safe to ask about. */
bool tk_is_sort(const tk_pool *pool, takt_expr expr, tk_expr_sort sort);
/* Checks the newest node, and turns the traits of its arguments into its own. */
takt_status tk_op_check(const tk_pool *pool, takt_expr expr, uint16_t *traits);

#endif
