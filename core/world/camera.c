/* The public calls for the camera, and the actor that it follows. */
#include "scene/camera.h"
#include "world/scene.h"

takt_camera_def takt_default_camera(void) {
    return (takt_camera_def){.zoom = takt_field_describe(TAKT_FIELD_CAMERA_ZOOM).initial};
}

takt_status takt_camera_set(takt_world *world, const takt_camera_def *def) {
    if (!world || !def) return TAKT_ERR_ARGUMENT;
    takt_name follow = 0;
    takt_status status = def->follow ? tk_world_name(world, def->follow, &follow) : TAKT_OK;
    const tk_assignment fields[] = {{TAKT_FIELD_CAMERA_X, def->position.x},
                                    {TAKT_FIELD_CAMERA_Y, def->position.y},
                                    {TAKT_FIELD_CAMERA_WIDTH, def->size.x},
                                    {TAKT_FIELD_CAMERA_HEIGHT, def->size.y},
                                    {TAKT_FIELD_CAMERA_ZOOM, def->zoom},
                                    {TAKT_FIELD_CAMERA_FOLLOW, follow},
                                    {TAKT_FIELD_CAMERA_LAG, def->lag},
                                    {TAKT_FIELD_CAMERA_BOUNDS_X, def->bounds.x},
                                    {TAKT_FIELD_CAMERA_BOUNDS_Y, def->bounds.y},
                                    {TAKT_FIELD_CAMERA_BOUNDS_WIDTH, def->bounds.width},
                                    {TAKT_FIELD_CAMERA_BOUNDS_HEIGHT, def->bounds.height}};
    return status == TAKT_OK ? tk_assign(&world->state.columns, 0, fields, TK_COUNT(fields)) : status;
}

takt_status takt_camera_view(const takt_world *world, takt_rect *view) {
    if (!world || !view) return TAKT_ERR_ARGUMENT;
    *view = tk_camera_view(&world->state.columns);
    return TAKT_OK;
}

void tk_world_move_camera(takt_world *world) {
    tk_columns *columns = &world->state.columns;
    if (tk_get(columns, TAKT_FIELD_CUTSCENE_ACTIVE, 0)) return;
    takt_name follow = tk_get(columns, TAKT_FIELD_CAMERA_FOLLOW, 0);
    takt_actor actor = follow ? takt_actor_find(world, tk_text(&world->state.atoms, follow)) : (takt_actor){0};
    takt_vec center = actor.serial ? tk_actor_center(columns, actor.slot) : (takt_vec){0};
    tk_camera_follow(columns, actor.serial ? &center : NULL);
}
