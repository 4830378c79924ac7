/* The public calls for actors. */
#include "world/world.h"
#include <string.h>

takt_status tk_actor_create(takt_world *world, tk_label label, takt_vec position, takt_actor *actor) {
    tk_columns *columns = &world->state.columns;
    const tk_assignment place[] = {{TAKT_FIELD_X, position.x}, {TAKT_FIELD_Y, position.y}};
    int32_t slot = tk_roster_next_slot(columns, TAKT_OWNER_ACTOR);
    takt_status status = tk_prepare_all(columns, slot, place, TK_COUNT(place));
    if (status == TAKT_OK) status = tk_roster_add(&world->state, TAKT_OWNER_ACTOR, label, &slot);
    if (status != TAKT_OK) return status;
    tk_put_all(columns, slot, place, TK_COUNT(place));
    *actor = tk_actor_at(columns, slot);
    return TAKT_OK;
}

/* Without a name: "actor" and the first free number from the slot that it will take. */
takt_status tk_actor_label(takt_world *world, const char *name, tk_label *label) {
    if (name) return tk_label_make(&world->state, TAKT_OWNER_ACTOR, name, strlen(name), label);
    const tk_columns *columns = &world->state.columns;
    label->number = tk_roster_next_slot(columns, TAKT_OWNER_ACTOR);
    takt_status status = tk_world_name(world, "actor", &label->stem);
    while (status == TAKT_OK && tk_roster_find(columns, TAKT_OWNER_ACTOR, *label) != TK_NO_SLOT) label->number++;
    return status;
}

takt_actor takt_actor_create(takt_world *world, const char *name, takt_vec position) {
    takt_actor actor = {0};
    tk_label label;
    if (!world) return actor;
    takt_status status = tk_actor_label(world, name, &label);
    tk_succeeded(world, status == TAKT_OK ? tk_actor_create(world, label, position, &actor) : status);
    return actor;
}

takt_status takt_actor_destroy(takt_world *world, takt_actor actor) {
    if (!world) return TAKT_ERR_ARGUMENT;
    if (actor.slot >= 0) tk_prefetch_actor(&world->state.columns, actor.slot);
    if (!takt_actor_alive(world, actor)) return TAKT_OK;
    if (!tk_roster_prepare_end(&world->state, TAKT_OWNER_ACTOR, actor.slot)) return TAKT_ERR_MEMORY;
    takt_status status = takt_body_detach(world, actor);
    if (status != TAKT_OK) return status;
    tk_roster_end(&world->state, TAKT_OWNER_ACTOR, actor.slot);
    return tk_world_health(world);
}

bool takt_actor_alive(const takt_world *world, takt_actor actor) { return tk_check_actor(world, actor) == TAKT_OK; }

takt_actor takt_actor_find(const takt_world *world, const char *name) {
    if (!world || !name) return (takt_actor){0};
    tk_label label = tk_label_find(&world->state, TAKT_OWNER_ACTOR, name, strlen(name));
    return tk_actor_at(&world->state.columns, tk_roster_find(&world->state.columns, TAKT_OWNER_ACTOR, label));
}

takt_actor takt_actor_next(const takt_world *world, takt_actor after) {
    if (!world || after.slot < 0 || after.slot >= TAKT_MAX_ACTORS) return (takt_actor){0};
    const tk_columns *columns = &world->state.columns;
    return tk_actor_at(columns, tk_roster_next(columns, TAKT_OWNER_ACTOR, after.serial ? after.slot + 1 : 0));
}

size_t takt_actor_name(const takt_world *world, takt_actor actor, char *buffer, size_t size) {
    if (buffer && size > 0) buffer[0] = '\0';
    if (!world || !tk_actor_known(&world->state.columns, actor)) return 0;
    return tk_label_text(&world->state.atoms, tk_roster_label(&world->state.columns, TAKT_OWNER_ACTOR, actor.slot),
                         buffer, size);
}

takt_status takt_actor_position(const takt_world *world, takt_actor actor, takt_vec *position) {
    takt_status status = position ? tk_check_actor(world, actor) : TAKT_ERR_ARGUMENT;
    if (status == TAKT_OK) tk_give_vec(position, tk_get_vec(&world->state.columns, TAKT_FIELD_X, actor.slot));
    return status;
}

takt_status takt_actor_set_position(takt_world *world, takt_actor actor, takt_vec position) {
    const tk_assignment place[] = {{TAKT_FIELD_X, position.x}, {TAKT_FIELD_Y, position.y}};
    takt_status status = tk_check_actor(world, actor);
    if (status == TAKT_OK) status = tk_prepare_all(&world->state.columns, actor.slot, place, TK_COUNT(place));
    if (status == TAKT_OK) status = tk_body_write(&world->collision, actor.slot, TAKT_FIELD_X, position.x);
    return status == TAKT_OK ? tk_body_write(&world->collision, actor.slot, TAKT_FIELD_Y, position.y) : status;
}

static takt_num center_along(const tk_columns *columns, int32_t slot, int axis) {
    int64_t at = tk_get(columns, TAKT_FIELD_X + axis, slot);
    if (!tk_get(columns, TAKT_FIELD_KIND, slot)) return (takt_num)at;
    at += tk_get(columns, TAKT_FIELD_OFFSET_X + axis, slot);
    return tk_saturate(tk_div_round(2 * at + tk_get(columns, TAKT_FIELD_WIDTH + axis, slot), 2));
}

takt_vec tk_actor_center(const tk_columns *columns, int32_t slot) {
    return (takt_vec){center_along(columns, slot, 0), center_along(columns, slot, 1)};
}
