/* Defining cutscenes. A takt_cutscene_def becomes an expression, and the expression becomes the runner's steps. */
#include "base/ease.h"
#include "world/scene.h"
#include <string.h>

/* Where a step's expression and a cutscene's keep their arguments. */
enum { LABEL, SECONDS, OPERAND, TARGET_X = OPERAND, TARGET_Y, EASE, ACTOR, MAP, STEP_ARGUMENTS };
enum { NAME, PAUSES, EXCEPT, FIRST_STEP };

static takt_status find_ease(const takt_world *world, takt_expr expr, tk_step *step) {
    takt_value name = tk_literal(&world->script.pool, expr);
    step->ease = TK_SINE_IN_OUT;
    if (name.type != TAKT_TEXT) return expr ? TAKT_ERR_TYPE : TAKT_OK;
    for (const takt_host_ease *ease = world->host.eases; ease && ease->name && !step->host_ease; ease++)
        if (ease->ease && strcmp(ease->name, takt_name_text(world, name.id)) == 0) step->host_ease = ease;
    step->ease = tk_ease_find(takt_name_text(world, name.id));
    return step->host_ease || step->ease != TK_NO_EASE ? TAKT_OK : TAKT_ERR_NO_FUNCTION;
}

static takt_status compile_move(const takt_world *world, takt_expr expr, tk_step *step) {
    const tk_pool *pool = &world->script.pool;
    takt_expr actor = tk_arg(pool, expr, ACTOR), map = tk_arg(pool, expr, MAP);
    if (step->kind == TAKT_STEP_MOVE && !actor == !map) return TAKT_ERR_ARGUMENT;
    step->subject = actor ? TAKT_OWNER_ACTOR : map ? TAKT_OWNER_MAP : TAKT_OWNER_WORLD;
    step->operand = actor ? actor : map;
    step->x = tk_arg(pool, expr, TARGET_X);
    step->y = tk_arg(pool, expr, TARGET_Y);
    return find_ease(world, tk_arg(pool, expr, EASE), step);
}

static takt_status compile_step(const takt_world *world, takt_expr expr, tk_step *step) {
    const tk_pool *pool = &world->script.pool;
    takt_value seconds = tk_literal(pool, tk_arg(pool, expr, SECONDS));
    if (seconds.number > TAKT_WORLD_LIMIT) return TAKT_ERR_RANGE;
    *step = (tk_step){.kind = (takt_step_kind)(tk_op(pool, expr) - TAKT_OP_STEP_CALL),
                      .label = tk_literal(pool, tk_arg(pool, expr, LABEL)).id,
                      .seconds = (takt_num)seconds.number,
                      .operand = tk_arg(pool, expr, OPERAND)};
    if (step->kind == TAKT_STEP_UNTIL && seconds.type == TAKT_NULL) step->seconds = TK_NO_TIMEOUT;
    return tk_step_moves(step) ? compile_move(world, expr, step) : TAKT_OK;
}

static void *keep(takt_world *world, int32_t count, size_t size) {
    return tk_arena_alloc(&world->state.memory, &world->cutscenes.storage, (size_t)count, size);
}

static takt_status compile(takt_world *world, takt_expr definition) {
    const tk_pool *pool = &world->script.pool;
    takt_expr list = tk_arg(pool, definition, EXCEPT);
    int32_t step_count = (int32_t)tk_max(tk_arg_count(pool, definition) - FIRST_STEP, 0);
    int32_t except_count = list ? tk_arg_count(pool, list) : 0;
    tk_cutscene *cutscene = keep(world, 1, sizeof *cutscene);
    tk_step *steps = keep(world, step_count, sizeof *steps);
    tk_label *except = keep(world, except_count, sizeof *except);
    if (!cutscene || !steps || !except) return TAKT_ERR_MEMORY;
    takt_pauses pauses = (takt_pauses)(tk_literal(pool, tk_arg(pool, definition, PAUSES)).number / TAKT_ONE);
    *cutscene = (tk_cutscene){definition, pauses, step_count, except_count, steps, except};
    for (int32_t i = 0; i < except_count; i++) {
        except[i] = tk_node_of(pool, tk_arg(pool, list, i))->label;
        if (!except[i].stem) return TAKT_ERR_NAME;
    }
    for (int32_t i = 0; i < step_count; i++) {
        takt_status status = compile_step(world, tk_arg(pool, definition, FIRST_STEP + i), &steps[i]);
        if (status != TAKT_OK) return status;
    }
    return tk_cutscene_add(&world->cutscenes, tk_literal(pool, tk_arg(pool, definition, NAME)).id, cutscene);
}

takt_status tk_world_define_cutscene(takt_world *world, takt_expr definition) {
    tk_arena_mark mark = world->cutscenes.storage.top;
    takt_status status = compile(world, definition);
    if (status != TAKT_OK) world->cutscenes.storage.top = mark;
    return status;
}

/* Makes expressions until one fails. */
typedef struct builder {
    takt_world *world;
    takt_status status;
} builder;

static takt_expr checked(builder *build, takt_expr made) {
    if (!made && build->status == TAKT_OK) build->status = takt_world_status(build->world);
    return made;
}

static takt_expr made(builder *build, takt_op op, const takt_expr *args, int32_t count) {
    return build->status == TAKT_OK ? checked(build, takt_expr_make(build->world, op, args, count)) : 0;
}

static takt_expr number(builder *build, int64_t thousandths) {
    return checked(build, takt_expr_literal(build->world, takt_number(thousandths)));
}

static takt_expr text(builder *build, const char *words) {
    takt_name name = words ? checked(build, takt_name_make(build->world, words)) : 0;
    return name ? checked(build, takt_expr_literal(build->world, takt_id_value(TAKT_TEXT, name))) : 0;
}

static takt_expr callee(builder *build, const takt_step *step, takt_op op) {
    if (!step->function == !step->script && build->status == TAKT_OK) build->status = TAKT_ERR_ARGUMENT;
    takt_expr name = text(build, step->function);
    return name ? made(build, op, &name, 1) : step->script;
}

static takt_expr build_step(builder *build, const takt_step *step) {
    takt_expr args[STEP_ARGUMENTS] = {text(build, step->label)};
    int32_t count = OPERAND + 1;
    if (step->seconds != 0) args[SECONDS] = number(build, step->seconds);
    switch (step->kind) {
    case TAKT_STEP_CALL:
    case TAKT_STEP_BURST: args[OPERAND] = callee(build, step, TAKT_OP_HOST_ACTION); break;
    case TAKT_STEP_UNTIL: args[OPERAND] = callee(build, step, TAKT_OP_HOST_TEST); break;
    case TAKT_STEP_SET_FLAG: args[OPERAND] = text(build, step->flag); break;
    case TAKT_STEP_WAIT: count = OPERAND; break;
    case TAKT_STEP_CAMERA_MOVE:
    case TAKT_STEP_MOVE:
        if (!tk_in_world(step->to) && build->status == TAKT_OK) build->status = TAKT_ERR_RANGE;
        args[TARGET_X] = number(build, step->to.x);
        args[TARGET_Y] = number(build, step->to.y);
        args[EASE] = text(build, step->ease);
        args[ACTOR] = text(build, step->actor);
        args[MAP] = text(build, step->map);
        count = step->kind == TAKT_STEP_MOVE ? STEP_ARGUMENTS : ACTOR;
        break;
    default: build->status = TAKT_ERR_ARGUMENT; return 0;
    }
    return made(build, (takt_op)(TAKT_OP_STEP_CALL + step->kind), args, count);
}

/* `args` has room for the steps and for the exceptions, which use it first. */
static takt_status define(takt_world *world, const char *name, const takt_cutscene_def *def, takt_expr *args) {
    builder build = {world, TAKT_OK};
    for (int32_t i = 0; i < def->except_count; i++) args[i] = text(&build, def->except[i]);
    args[EXCEPT] = made(&build, TAKT_OP_LIST, args, def->except_count);
    args[NAME] = text(&build, name);
    args[PAUSES] = number(&build, (int64_t)def->pauses * TAKT_ONE);
    for (int32_t i = 0; i < def->step_count && build.status == TAKT_OK; i++)
        args[FIRST_STEP + i] = build_step(&build, &def->steps[i]);
    takt_expr cutscene = made(&build, TAKT_OP_CUTSCENE, args, FIRST_STEP + def->step_count);
    return cutscene ? takt_script_define(world, cutscene) : build.status;
}

takt_status takt_cutscene_define(takt_world *world, const char *name, const takt_cutscene_def *def) {
    if (!world || !name || !def || def->step_count < 0 || def->except_count < 0 ||
        (def->step_count > 0 && !def->steps) || (def->except_count > 0 && !def->except))
        return TAKT_ERR_ARGUMENT;
    if (def->step_count > INT32_MAX - FIRST_STEP) return TAKT_ERR_LIMIT;
    size_t room = FIRST_STEP + (size_t)tk_max(def->step_count, def->except_count);
    takt_expr *args = tk_alloc(&world->state.memory, room, sizeof *args);
    if (!args) return TAKT_ERR_MEMORY;
    size_t nodes = world->script.pool.nodes.count;
    takt_status status = define(world, name, def, args);
    if (status != TAKT_OK) tk_pool_truncate(&world->script.pool, nodes);
    tk_free(&world->state.memory, args, room, sizeof *args);
    return status;
}
