/* The names of the cutscenes that wait their turn, oldest first. */
#ifndef TAKT_SCENE_QUEUE_H
#define TAKT_SCENE_QUEUE_H

#include "state/columns.h"

static inline int32_t tk_queue_length(const tk_columns *columns) { return tk_get(columns, TK_QUEUE_LENGTH, 0); }

/* On failure nothing has changed. */
bool tk_queue_push(tk_columns *columns, takt_name name);
/* The queue must not be empty. */
takt_name tk_queue_pop(tk_columns *columns);

#endif
