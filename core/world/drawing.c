/* What a frontend draws: the view of the maps, and everything in its order. */
#include "world/animation.h"

void tk_drawing_free(tk_memory *memory, tk_drawing *drawing) {
    tk_view_free(memory, &drawing->view);
    TK_RELEASE(memory, &drawing->order);
    TK_RELEASE(memory, &drawing->drawables);
}

void tk_world_collect_view(takt_world *world) {
    takt_rect camera = {0};
    takt_camera_view(world, &camera);
    tk_view_collect(&world->drawing.view, &world->maps, camera);
}

takt_status takt_world_view(takt_world *world, takt_view *view) {
    return world && view ? tk_view_list(&world->drawing.view, &world->maps, view) : TAKT_ERR_ARGUMENT;
}

static bool lies_behind(const void *first, const void *second, const void *context) {
    const tk_drawn *a = first, *b = second;
    (void)context;
    return a->z != b->z ? a->z < b->z : a->serial < b->serial;
}

static bool put_in_order(takt_world *world) {
    tk_state *state = &world->state;
    const tk_columns *columns = &state->columns;
    int32_t maps = tk_roster_slots(columns, TAKT_OWNER_MAP), actors = tk_roster_slots(columns, TAKT_OWNER_ACTOR);
    if (!TK_RESERVE(&state->memory, &world->drawing.order, (size_t)(maps + actors))) return false;
    tk_drawn *order = world->drawing.order.items;
    size_t count = 0;
    for (int32_t slot = 0; slot < maps; slot++)
        if (tk_map_is_drawn(columns, slot))
            order[count++] =
                (tk_drawn){tk_get(columns, TAKT_FIELD_MAP_Z, slot), tk_map_at(columns, slot).serial, slot, true};
    for (int32_t slot = 0; slot < actors; slot++)
        if (tk_get(columns, TAKT_FIELD_ALIVE, slot))
            order[count++] =
                (tk_drawn){tk_get(columns, TAKT_FIELD_Z, slot), tk_actor_at(columns, slot).serial, slot, false};
    world->drawing.order.count = count;
    return tk_state_sort(state, order, count, sizeof *order, lies_behind, NULL);
}

static takt_drawable drawable_of(const tk_columns *columns, const tk_drawn *drawn) {
    int32_t slot = drawn->slot;
    if (drawn->is_map)
        return (takt_drawable){.map = {slot, drawn->serial},
                               .pose = {tk_get(columns, TAKT_FIELD_MAP_X, slot),
                                        tk_get(columns, TAKT_FIELD_MAP_Y, slot), 0, TAKT_ONE, TAKT_ONE},
                               .frame = TAKT_NO_TILE,
                               .sheet = tk_get(columns, TAKT_FIELD_MAP_SHEET, slot)};
    bool has_clip = tk_get(columns, TAKT_FIELD_CLIP, slot);
    return (takt_drawable){.actor = {slot, drawn->serial},
                           .pose = tk_pose_stored(columns, slot),
                           .frame = has_clip ? tk_get(columns, TAKT_FIELD_FRAME, slot) : TAKT_NO_TILE,
                           .sheet = tk_get(columns, TAKT_FIELD_SHEET, slot),
                           .class_name = tk_get(columns, TAKT_FIELD_CLASS, slot)};
}

takt_status takt_world_drawables(takt_world *world, takt_drawables *drawables) {
    if (!world || !drawables) return TAKT_ERR_ARGUMENT;
    tk_drawing *drawing = &world->drawing;
    if (!put_in_order(world) || !TK_RESERVE(&world->state.memory, &drawing->drawables, drawing->order.count))
        return TAKT_ERR_MEMORY;
    tk_world_update_poses(world);
    for (size_t i = 0; i < drawing->order.count; i++)
        drawing->drawables.items[i] = drawable_of(&world->state.columns, &drawing->order.items[i]);
    *drawables = (takt_drawables){drawing->drawables.items, drawing->order.count};
    return TAKT_OK;
}

takt_status tk_world_read_draw_order(takt_world *world, takt_value *value) {
    if (!put_in_order(world)) return TAKT_ERR_MEMORY;
    int32_t count = (int32_t)world->drawing.order.count;
    takt_value *items = tk_world_list(world, count);
    if (!items && count > 0) return TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        const tk_drawn *drawn = &world->drawing.order.items[i];
        items[i] = (takt_value){.type = drawn->is_map ? TAKT_MAP : TAKT_ACTOR, .actor = {drawn->slot, drawn->serial}};
    }
    *value = takt_list(items, count);
    return TAKT_OK;
}
