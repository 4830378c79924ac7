/* The public calls that play cutscenes, and the stage through which their steps act on the world. */
#include "world/scene.h"
#include "world/scripting.h"
#include <string.h>

static takt_status perform(takt_world *world, const tk_step *step) {
    tk_scope scope = tk_world_scope(world);
    if (step->kind != TAKT_STEP_SET_FLAG) return tk_run_action(&scope, step->operand);
    takt_path flag = takt_world_path(TAKT_FIELD_FLAG);
    takt_status status = tk_eval_name(&scope, step->operand, &flag.name);
    return tk_blame(&scope, step->operand, status == TAKT_OK ? takt_write(world, flag, takt_bool(true)) : status);
}

static takt_status test(takt_world *world, const tk_step *step, bool *holds) {
    tk_scope scope = tk_world_scope(world);
    return tk_test(&scope, step->operand, holds);
}

/* The field for y comes right after it. */
static takt_field x_field(takt_owner kind) {
    return kind == TAKT_OWNER_ACTOR ? TAKT_FIELD_X : kind == TAKT_OWNER_MAP ? TAKT_FIELD_MAP_X : TAKT_FIELD_CAMERA_X;
}

static takt_status find_subject(tk_scope *scope, const tk_step *step, takt_actor *subject) {
    takt_path found = {.actor = {.serial = 1}};
    takt_status status = TAKT_OK;
    if (step->subject == TAKT_OWNER_ACTOR) status = tk_eval_actor(scope, step->operand, &found.actor);
    if (step->subject == TAKT_OWNER_MAP) status = tk_eval_map(scope, step->operand, &found.map);
    *subject = found.actor;
    return tk_blame(scope, step->operand, status);
}

static takt_status read_target(tk_scope *scope, takt_expr expr, takt_num *target) {
    takt_status status = tk_eval_number(scope, expr, 1, target);
    return tk_blame(scope, expr, status == TAKT_OK && !tk_in_range(*target) ? TAKT_ERR_RANGE : status);
}

static takt_status aim(takt_world *world, const tk_step *step, tk_step_move *move) {
    const tk_columns *columns = &world->state.columns;
    tk_scope scope = tk_world_scope(world);
    takt_status status = find_subject(&scope, step, &move->subject);
    if (status != TAKT_OK || !move->subject.serial) return status;
    move->from = tk_get_vec(columns, x_field(step->subject), move->subject.slot);
    status = read_target(&scope, step->x, &move->to.x);
    return status == TAKT_OK ? read_target(&scope, step->y, &move->to.y) : status;
}

static takt_status place(takt_world *world, takt_owner kind, takt_actor subject, takt_vec position) {
    takt_path path = takt_actor_path(subject, x_field(kind));
    if (kind == TAKT_OWNER_ACTOR && !takt_actor_alive(world, path.actor)) return TAKT_OK;
    if (kind == TAKT_OWNER_MAP && !takt_map_alive(world, path.map)) return TAKT_OK;
    if (kind == TAKT_OWNER_ACTOR) tk_bodies_sit_out(&world->collision, subject.slot);
    takt_status status = takt_write(world, path, takt_number(position.x));
    path.field++;
    return status == TAKT_OK ? takt_write(world, path, takt_number(position.y)) : status;
}

void tk_world_set_stage(takt_world *world) {
    world->cutscenes.state = &world->state;
    world->cutscenes.stage = (tk_stage){world, world->host.user, perform, test, aim, place};
}

void tk_world_run_cutscenes(takt_world *world) {
    world->collision.sitting_out.count = 0; /* those were moved late in the last tick */
    tk_world_fail(world, tk_cutscenes_tick(&world->cutscenes));
}

void tk_world_pause_bodies(takt_world *world) {
    const tk_cutscene *cutscene = tk_active_cutscene(&world->cutscenes);
    if (!cutscene || cutscene->pauses != TAKT_PAUSES_WORLD) return;
    tk_bodies_freeze(&world->collision);
    for (int32_t i = 0; i < cutscene->except_count; i++) {
        int32_t slot = tk_roster_find(&world->state.columns, TAKT_OWNER_ACTOR, cutscene->except[i]);
        if (slot != TK_NO_SLOT) tk_bodies_exempt(&world->collision, slot);
    }
}

takt_status takt_cutscene_play(takt_world *world, const char *name) {
    if (!world || !name) return TAKT_ERR_ARGUMENT;
    bool was_busy = tk_script_enter(world);
    takt_status status = tk_cutscene_play(&world->cutscenes, tk_find_text(&world->state.atoms, name, strlen(name)));
    return tk_script_leave(world, was_busy, status == TAKT_OK ? tk_world_health(world) : status);
}

takt_status takt_cutscene_skip(takt_world *world) {
    if (!world) return TAKT_ERR_ARGUMENT;
    bool was_busy = tk_script_enter(world);
    takt_status status = tk_cutscene_skip(&world->cutscenes);
    return tk_script_leave(world, was_busy, status == TAKT_OK ? tk_world_health(world) : status);
}

bool takt_cutscene_active(const takt_world *world) { return world && tk_active_cutscene(&world->cutscenes); }
