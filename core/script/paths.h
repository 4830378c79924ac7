/* Paths as text: finding the field that a text names, compiling the text, and spelling a path. */
#ifndef TAKT_SCRIPT_PATHS_H
#define TAKT_SCRIPT_PATHS_H

#include "script/pool.h"

/* As takt_expr_path(). On failure the pool is as it was. */
takt_status tk_path_compile(tk_pool *pool, takt_span text, takt_expr *expr);
/* As takt_path_text(). */
size_t tk_path_text(const tk_state *state, takt_path path, char *buffer, size_t size);

#endif
