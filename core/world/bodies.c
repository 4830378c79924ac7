/* The public calls for shapes and bodies. */
#include "collision/contacts.h"
#include "collision/shapes.h"
#include "world/world.h"

takt_shapes takt_shapes_make(takt_world *world, const takt_shape *shapes, int32_t count) {
    takt_shapes made = 0;
    if (world) tk_succeeded(world, tk_shapes_make(&world->state, shapes, count, &made));
    return made;
}

int32_t takt_shapes_count(const takt_world *world, takt_shapes shapes) {
    return world && tk_atom_of(&world->state.atoms, TAKT_SHAPES, shapes) ? tk_shapes_count(&world->state.atoms, shapes)
                                                                         : 0;
}

takt_status takt_shapes_get(const takt_world *world, takt_shapes shapes, int32_t index, takt_shape *shape) {
    if (!shape || index < 0 || index >= takt_shapes_count(world, shapes)) return TAKT_ERR_ARGUMENT;
    *shape = tk_shapes_get(&world->state.atoms, shapes, index);
    return TAKT_OK;
}

/* Only a living actor has a body, and then its serial and its velocity have their rows. */
TK_INLINE takt_status check_body(const takt_world *world, takt_actor actor) {
    if (TK_UNLIKELY(!world)) return TAKT_ERR_ARGUMENT;
    const tk_column *kinds = &world->state.columns.of[TAKT_FIELD_KIND],
                    *serials = &world->state.columns.of[TK_ACTOR_SERIAL];
    if (TK_UNLIKELY((uint32_t)actor.slot >= (uint32_t)kinds->capacity || !kinds->words[actor.slot] ||
                    serials->words[actor.slot] != actor.serial))
        return takt_actor_alive(world, actor) ? TAKT_ERR_NO_BODY : TAKT_ERR_NO_ACTOR;
    return TAKT_OK;
}

takt_status takt_body_attach(takt_world *world, takt_actor actor, const takt_body_def *def) {
    takt_status status = def ? tk_check_actor(world, actor) : TAKT_ERR_ARGUMENT;
    return status == TAKT_OK ? tk_body_attach(&world->collision, actor.slot, def) : status;
}

takt_status takt_body_detach(takt_world *world, takt_actor actor) {
    takt_status status = tk_check_actor(world, actor);
    return status == TAKT_OK ? tk_body_write(&world->collision, actor.slot, TAKT_FIELD_KIND, TAKT_BODY_NONE) : status;
}

takt_status takt_body_get(const takt_world *world, takt_actor actor, takt_body_def *def) {
    takt_status status = def ? check_body(world, actor) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    const tk_columns *columns = &world->state.columns;
    int32_t slot = actor.slot;
    *def = (takt_body_def){.kind = (takt_body_kind)tk_get(columns, TAKT_FIELD_KIND, slot),
                           .size = tk_get_vec(columns, TAKT_FIELD_WIDTH, slot),
                           .offset = tk_get_vec(columns, TAKT_FIELD_OFFSET_X, slot),
                           .velocity = tk_get_vec(columns, TAKT_FIELD_VX, slot),
                           .radius = tk_get(columns, TAKT_FIELD_RADIUS, slot),
                           .shapes = tk_get(columns, TAKT_FIELD_SHAPES, slot),
                           .response = (takt_response)tk_get(columns, TAKT_FIELD_RESPONSE, slot),
                           .layer = (uint32_t)tk_get(columns, TAKT_FIELD_LAYER, slot),
                           .mask = (uint32_t)tk_get(columns, TAKT_FIELD_MASK, slot),
                           .on_hit_x = (takt_on_hit)tk_get(columns, TAKT_FIELD_ON_HIT_X, slot),
                           .on_hit_y = (takt_on_hit)tk_get(columns, TAKT_FIELD_ON_HIT_Y, slot),
                           .mass = tk_get(columns, TAKT_FIELD_MASS, slot),
                           .gravity_scale = tk_get(columns, TAKT_FIELD_GRAVITY_SCALE, slot),
                           .max_fall = tk_get(columns, TAKT_FIELD_MAX_FALL, slot),
                           .max_slope = tk_get(columns, TAKT_FIELD_MAX_SLOPE, slot)};
    return TAKT_OK;
}

takt_status takt_body_velocity(const takt_world *world, takt_actor actor, takt_vec *velocity) {
    takt_status status = velocity ? check_body(world, actor) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    const tk_column *of = world->state.columns.of;
    tk_give_vec(velocity, (takt_vec){of[TAKT_FIELD_VX].words[actor.slot], of[TAKT_FIELD_VY].words[actor.slot]});
    return TAKT_OK;
}

takt_status takt_body_set_velocity(takt_world *world, takt_actor actor, takt_vec velocity) {
    takt_status status = tk_in_world(velocity) ? check_body(world, actor) : TAKT_ERR_RANGE;
    if (status == TAKT_OK) tk_body_steer(&world->collision, actor.slot, velocity);
    return status;
}

takt_status takt_body_contacts(takt_world *world, takt_actor actor, takt_events *contacts) {
    takt_status status = contacts ? check_body(world, actor) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    tk_event_array *listed = &world->collision.listed_contacts;
    if (!tk_list_contacts(&world->collision, actor, listed)) return TAKT_ERR_MEMORY;
    *contacts = (takt_events){listed->items, listed->count};
    return TAKT_OK;
}

takt_status tk_world_scatter(takt_world *world, takt_actor actor, takt_map map, takt_random *random) {
    takt_status status = tk_check_actor(world, actor);
    if (status == TAKT_OK) status = tk_check_map(world, map);
    return status == TAKT_OK ? tk_body_scatter(&world->collision, actor.slot, map.slot, random) : status;
}
