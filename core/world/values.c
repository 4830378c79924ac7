/* The values that a world has to hold: names, and the lists that reads hand out. */
#include "world/world.h"
#include <string.h>

takt_name takt_name_make(takt_world *world, const char *text) {
    if (!world || !tk_succeeded(world, text ? TAKT_OK : TAKT_ERR_ARGUMENT)) return 0;
    size_t length = strlen(text);
    takt_name name = length <= TAKT_MAX_TEXT ? tk_intern_text(&world->state.atoms, text, length) : 0;
    if (!name) world->status = length <= TAKT_MAX_TEXT ? TAKT_ERR_MEMORY : TAKT_ERR_LIMIT;
    return name;
}

const char *takt_name_text(const takt_world *world, takt_name name) {
    return world && tk_atom_of(&world->state.atoms, TAKT_TEXT, name) ? tk_text(&world->state.atoms, name) : "";
}

takt_value takt_text(takt_world *world, const char *text) {
    return takt_id_value(TAKT_TEXT, takt_name_make(world, text));
}

takt_status tk_world_name(takt_world *world, const char *text, takt_name *name) {
    if (!world || !text) return TAKT_ERR_ARGUMENT;
    if (!tk_is_name(text, strlen(text))) return TAKT_ERR_NAME;
    *name = takt_name_make(world, text);
    return *name ? TAKT_OK : TAKT_ERR_MEMORY;
}

takt_value *tk_world_list(takt_world *world, int32_t count) {
    return tk_arena_alloc(&world->state.memory, &world->lists, (size_t)count, sizeof(takt_value));
}

takt_status tk_world_points(takt_world *world, const tk_far_point *points, int32_t count, takt_value *value) {
    takt_value *items = tk_world_list(world, 2 * count);
    if (!items) return TAKT_ERR_MEMORY;
    *value = takt_list(items, 2 * count);
    for (int32_t i = 0; i < count; i++) {
        *items++ = takt_number(points[i].x);
        *items++ = takt_number(points[i].y);
    }
    return TAKT_OK;
}
