/* The public call for controls, and their turn in a step. */
#include "world/scene.h"

takt_status takt_control_attach(takt_world *world, takt_actor actor, const takt_control_def *def) {
    takt_status status = def ? tk_check_actor(world, actor) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    takt_name input = def->input ? takt_name_make(world, def->input) : 0;
    if (def->input && !input) return world->status;
    const tk_assignment fields[] = {
        {TAKT_FIELD_CONTROL_KIND, (int32_t)def->kind}, {TAKT_FIELD_CONTROL_SPEED, def->speed},
        {TAKT_FIELD_CONTROL_JUMP, def->jump},          {TAKT_FIELD_CONTROL_COYOTE, def->coyote},
        {TAKT_FIELD_CONTROL_BUFFER, def->buffer},      {TAKT_FIELD_CONTROL_INPUT, input}};
    return tk_control_write(&world->controls, actor.slot, fields, TK_COUNT(fields));
}

void tk_world_run_controls(takt_world *world) {
    const tk_cutscene *cutscene = tk_active_cutscene(&world->cutscenes);
    tk_controls_tick(&world->controls, cutscene && cutscene->pauses != TAKT_PAUSES_NOTHING);
}
