/* The public calls for buttons. */
#include "scene/input.h"
#include "world/world.h"
#include <string.h>

static takt_status name_button(takt_world *world, const char *text, takt_name *button) {
    if (!world || !text) return TAKT_ERR_ARGUMENT;
    if (!tk_is_button(text, strlen(text))) return TAKT_ERR_NAME;
    *button = takt_name_make(world, text);
    return *button ? TAKT_OK : TAKT_ERR_MEMORY;
}

takt_status takt_input_set(takt_world *world, const char *button, bool held) {
    takt_name name;
    takt_status status = name_button(world, button, &name);
    return status == TAKT_OK ? tk_input_set(&world->state, name, held) : status;
}

takt_status takt_input_hold(takt_world *world, const char *const *buttons, int32_t count) {
    if (!world || count < 0 || (count > 0 && !buttons)) return TAKT_ERR_ARGUMENT;
    tk_arena_mark mark = world->lists.top;
    takt_name *names = tk_arena_alloc(&world->state.memory, &world->lists, (size_t)count + 1, sizeof *names);
    takt_status status = names ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count && status == TAKT_OK; i++) status = name_button(world, buttons[i], &names[i]);
    if (status == TAKT_OK) status = tk_input_hold(&world->state, names, (size_t)count);
    world->lists.top = mark;
    return status;
}
