/* What a frontend draws: the view of the maps, and everything in its order. */
#include "world/world.h"

void tk_drawing_free(tk_memory *memory, tk_drawing *drawing) {
    TK_RELEASE(memory, &drawing->fx.waiting);
    tk_view_free(memory, &drawing->view);
    TK_RELEASE(memory, &drawing->layers);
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

static bool layer_behind(const void *first, const void *second, const void *context) {
    const tk_layer *a = first, *b = second;
    (void)context;
    return a->z != b->z ? a->z < b->z : a->serial < b->serial;
}

static bool order_layers(takt_world *world) {
    tk_state *state = &world->state;
    const tk_columns *columns = &state->columns;
    int32_t maps = tk_roster_slots(columns, TAKT_OWNER_MAP), actors = tk_roster_slots(columns, TAKT_OWNER_ACTOR);
    if (!TK_RESERVE(&state->memory, &world->drawing.layers, (size_t)(maps + actors))) return false;
    tk_layer *layers = world->drawing.layers.items;
    size_t count = 0;
    for (int32_t slot = 0; slot < maps; slot++)
        if (tk_map_is_drawn(columns, slot))
            layers[count++] =
                (tk_layer){tk_get(columns, TAKT_FIELD_MAP_Z, slot), tk_map_at(columns, slot).serial, slot, true};
    for (int32_t slot = 0; slot < actors; slot++)
        if (tk_get(columns, TAKT_FIELD_ALIVE, slot))
            layers[count++] =
                (tk_layer){tk_get(columns, TAKT_FIELD_Z, slot), tk_actor_at(columns, slot).serial, slot, false};
    world->drawing.layers.count = count;
    return tk_state_sort(state, layers, count, sizeof *layers, layer_behind, NULL);
}

static takt_drawable drawable_of(const tk_columns *columns, const tk_layer *layer) {
    int32_t slot = layer->slot;
    if (layer->is_map)
        return (takt_drawable){.map = {slot, layer->serial},
                               .pose = {tk_get(columns, TAKT_FIELD_MAP_X, slot),
                                        tk_get(columns, TAKT_FIELD_MAP_Y, slot), 0, TAKT_ONE, TAKT_ONE},
                               .frame = TAKT_NO_TILE,
                               .sheet = tk_get(columns, TAKT_FIELD_MAP_SHEET, slot)};
    bool has_clip = tk_get(columns, TAKT_FIELD_CLIP, slot);
    return (takt_drawable){.actor = {slot, layer->serial},
                           .pose = tk_pose_stored(columns, slot),
                           .frame = has_clip ? tk_get(columns, TAKT_FIELD_FRAME, slot) : TAKT_NO_TILE,
                           .sheet = tk_get(columns, TAKT_FIELD_SHEET, slot),
                           .class_name = tk_get(columns, TAKT_FIELD_CLASS, slot)};
}

takt_status takt_world_drawables(takt_world *world, takt_drawables *drawables) {
    if (!world || !drawables) return TAKT_ERR_ARGUMENT;
    tk_drawing *drawing = &world->drawing;
    if (!order_layers(world) || !TK_RESERVE(&world->state.memory, &drawing->drawables, drawing->layers.count))
        return TAKT_ERR_MEMORY;
    tk_world_update_poses(world);
    for (size_t i = 0; i < drawing->layers.count; i++)
        drawing->drawables.items[i] = drawable_of(&world->state.columns, &drawing->layers.items[i]);
    *drawables = (takt_drawables){drawing->drawables.items, drawing->layers.count};
    return TAKT_OK;
}

takt_status tk_world_read_draw_order(takt_world *world, takt_value *value) {
    if (!order_layers(world)) return TAKT_ERR_MEMORY;
    int32_t count = (int32_t)world->drawing.layers.count;
    takt_value *items = tk_world_list(world, count);
    if (!items && count > 0) return TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < count; i++) {
        const tk_layer *layer = &world->drawing.layers.items[i];
        items[i] = (takt_value){.type = layer->is_map ? TAKT_MAP : TAKT_ACTOR, .actor = {layer->slot, layer->serial}};
    }
    *value = takt_list(items, count);
    return TAKT_OK;
}
