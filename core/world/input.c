/* The public calls for buttons, and the tick that takes them. */
#include "scene/input.h"
#include "world/world.h"
#include <string.h>

static takt_status check_button(const char *text) {
    if (!text) return TAKT_ERR_ARGUMENT;
    return tk_is_button(text, strlen(text)) ? TAKT_OK : TAKT_ERR_NAME;
}

static takt_status check_buttons(const takt_world *world, const char *const *buttons, int32_t count) {
    takt_status status = !world || count < 0 || (count > 0 && !buttons) ? TAKT_ERR_ARGUMENT : TAKT_OK;
    for (int32_t i = 0; i < count && status == TAKT_OK; i++) status = check_button(buttons[i]);
    return status;
}

static takt_status name_button(takt_world *world, const char *text, takt_name *button) {
    *button = takt_name_make(world, text);
    return *button ? TAKT_OK : TAKT_ERR_MEMORY;
}

takt_status takt_input_set(takt_world *world, const char *button, bool held) {
    takt_name name;
    takt_status status = check_buttons(world, &button, 1);
    if (status == TAKT_OK) status = name_button(world, button, &name);
    return status == TAKT_OK ? tk_input_set(&world->state, name, held) : status;
}

takt_status takt_input_hold(takt_world *world, const char *const *buttons, int32_t count) {
    takt_status status = check_buttons(world, buttons, count);
    if (status != TAKT_OK) return status;
    tk_arena_mark mark = world->lists.top;
    takt_name *names = tk_arena_alloc(&world->state.memory, &world->lists, (size_t)count + 1, sizeof *names);
    status = names ? TAKT_OK : TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count && status == TAKT_OK; i++) status = name_button(world, buttons[i], &names[i]);
    if (status == TAKT_OK) status = tk_input_hold(&world->state, names, (size_t)count);
    world->lists.top = mark;
    return status;
}

takt_status takt_world_advance(takt_world *world, const char *const *buttons, int32_t count) {
    takt_status status = check_buttons(world, buttons, count);
    if (status != TAKT_OK) return status;
    int32_t tick = takt_world_tick(world);
    status = takt_world_step(world);
    if (takt_world_tick(world) == tick) return status;
    tk_need(&world->state, takt_input_hold(world, buttons, count) == TAKT_OK);
    takt_status committed = takt_world_commit(world);
    return status == TAKT_OK || committed == TAKT_ERR_MEMORY ? committed : status;
}
