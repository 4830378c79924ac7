#include "scene/queue.h"

bool tk_queue_push(tk_columns *columns, takt_name name) {
    int32_t length = tk_queue_length(columns), end = tk_get(columns, TK_QUEUE_FIRST, 0) + length;
    if (!tk_reserve(columns, TK_QUEUE, (int64_t)end + 1) || !tk_reserve(columns, TK_QUEUE_FIRST, 1) ||
        !tk_reserve(columns, TK_QUEUE_LENGTH, 1))
        return false;
    tk_put(columns, TK_QUEUE, end, name);
    tk_put(columns, TK_QUEUE_LENGTH, 0, length + 1);
    return true;
}

static takt_name take(tk_columns *columns, int32_t row) {
    takt_name name = tk_get(columns, TK_QUEUE, row);
    tk_reset(columns, TK_QUEUE, row);
    return name;
}

/* The names move up once the gap before them is as long as they are, so a pop takes constant time on average. */
takt_name tk_queue_pop(tk_columns *columns) {
    int32_t first = tk_get(columns, TK_QUEUE_FIRST, 0), length = tk_queue_length(columns) - 1;
    takt_name name = take(columns, first++);
    if (first >= length) {
        for (int32_t i = 0; i < length; i++) tk_put(columns, TK_QUEUE, i, take(columns, first + i));
        first = 0;
    }
    tk_put(columns, TK_QUEUE_FIRST, 0, first);
    tk_put(columns, TK_QUEUE_LENGTH, 0, length);
    return name;
}
