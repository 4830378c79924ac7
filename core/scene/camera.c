#include "scene/camera.h"

/* Each field for y comes right after its twin for x. */
static int64_t along(const tk_columns *columns, takt_field field, int axis) {
    return tk_get(columns, (int)field + axis, 0);
}

static int64_t view_size(const tk_columns *columns, int axis) {
    return tk_div_round(along(columns, TAKT_FIELD_CAMERA_WIDTH, axis) * TAKT_ONE,
                        tk_get(columns, TAKT_FIELD_CAMERA_ZOOM, 0));
}

static void view_along(const tk_columns *columns, int axis, takt_num *start, takt_num *length) {
    enum { FARTHEST = INT32_MAX / 2 };
    int64_t size = view_size(columns, axis), low = along(columns, TAKT_FIELD_CAMERA_X, axis) - size / 2;
    *start = (takt_num)tk_max(low, -FARTHEST);
    *length = (takt_num)(tk_min(low + size, FARTHEST) - *start);
}

takt_rect tk_camera_view(const tk_columns *columns) {
    takt_rect view;
    view_along(columns, 0, &view.x, &view.width);
    view_along(columns, 1, &view.y, &view.height);
    return view;
}

static takt_num within_bounds(const tk_columns *columns, int axis, int64_t center) {
    int64_t start = along(columns, TAKT_FIELD_CAMERA_BOUNDS_X, axis);
    int64_t room = along(columns, TAKT_FIELD_CAMERA_BOUNDS_WIDTH, axis);
    if (room == 0) return tk_saturate(center);
    int64_t size = view_size(columns, axis), lowest = start + size / 2;
    return tk_saturate(room < size ? tk_div_round(2 * start + room, 2)
                                   : tk_clamp(center, lowest, lowest + room - size));
}

/* A tick covers 1 / (1 + 60 lag) of the way, rounded up so that the camera does arrive. */
static int64_t approach(int64_t from, int64_t to, int64_t lag) {
    return from +
           tk_sign(to - from) * tk_div_ceil(tk_abs(to - from) * TAKT_ONE, TAKT_ONE + lag * TAKT_TICKS_PER_SECOND);
}

void tk_camera_follow(tk_columns *columns, const takt_vec *target) {
    for (int axis = 0; axis < 2; axis++) {
        int64_t at = along(columns, TAKT_FIELD_CAMERA_X, axis);
        if (target)
            at = approach(at, within_bounds(columns, axis, axis ? target->y : target->x),
                          tk_get(columns, TAKT_FIELD_CAMERA_LAG, 0));
        tk_put(columns, TAKT_FIELD_CAMERA_X + axis, 0, within_bounds(columns, axis, at));
    }
}
