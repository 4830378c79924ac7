/* One loop runs all steps. A play or a skip that comes from a step's own action only leaves word for that loop. */
#include "scene/cutscene.h"
#include "base/ease.h"
#include "scene/queue.h"

typedef struct tk_run {
    tk_cutscenes *cutscenes;
    tk_columns *columns;
    int64_t time; /* spent in the current step */
    bool skipping;
    int32_t turns_left; /* the cutscenes in the queue that were there before this run */
    bool is_offspring;  /* the active cutscene was played during this run */
    int32_t offspring;  /* such plays, and the steps that they led to */
    takt_status failure;
} tk_run;

static const int runner_columns[] = {TAKT_FIELD_CUTSCENE_ACTIVE,
                                     TAKT_FIELD_CUTSCENE_NAME,
                                     TAKT_FIELD_CUTSCENE_STEP,
                                     TK_STEP_SECONDS,
                                     TK_STEP_THIRDS,
                                     TK_MOVE_SLOT,
                                     TK_MOVE_SERIAL,
                                     TK_MOVE_FROM_X,
                                     TK_MOVE_FROM_Y,
                                     TK_MOVE_TO_X,
                                     TK_MOVE_TO_Y};

takt_status tk_cutscene_add(tk_cutscenes *cutscenes, takt_name name, const tk_cutscene *cutscene) {
    if (tk_cutscene_find(cutscenes, name)) return TAKT_ERR_NAME_TAKEN;
    for (size_t i = 0; i < TK_COUNT(runner_columns); i++)
        if (!tk_reserve(&cutscenes->state->columns, runner_columns[i], 1)) return TAKT_ERR_MEMORY;
    if (!TK_RESERVE(&cutscenes->state->memory, &cutscenes->by_name, (size_t)name + 1)) return TAKT_ERR_MEMORY;
    while (cutscenes->by_name.count <= (size_t)name)
        cutscenes->by_name.items[cutscenes->by_name.count++].cutscene = NULL;
    cutscenes->by_name.items[name].cutscene = cutscene;
    return TAKT_OK;
}

void tk_cutscenes_free(tk_cutscenes *cutscenes) {
    TK_RELEASE(&cutscenes->state->memory, &cutscenes->by_name);
    tk_arena_free(&cutscenes->state->memory, &cutscenes->storage);
}

static int32_t word_of(const tk_run *run, int column) { return tk_get(run->columns, column, 0); }

static bool went_well(tk_run *run, takt_status status) {
    if (run->failure == TAKT_OK) run->failure = status;
    return status == TAKT_OK;
}

static void start_move(tk_run *run, const tk_step *step) {
    const tk_stage *stage = &run->cutscenes->stage;
    tk_step_move move = {0};
    if (!went_well(run, stage->aim(stage->world, step, &move))) move = (tk_step_move){0};
    const tk_assignment words[] = {{TK_MOVE_SLOT, move.subject.slot}, {TK_MOVE_SERIAL, move.subject.serial},
                                   {TK_MOVE_FROM_X, move.from.x},     {TK_MOVE_FROM_Y, move.from.y},
                                   {TK_MOVE_TO_X, move.to.x},         {TK_MOVE_TO_Y, move.to.y}};
    tk_put_all(run->columns, 0, words, TK_COUNT(words));
}

static int64_t duration_of(const tk_step *step) { return (int64_t)step->seconds * TK_TIME_PER_THOUSANDTH; }

static int32_t distance_covered(const tk_run *run, const tk_step *step) {
    int64_t duration = duration_of(step);
    if (run->skipping || run->time >= duration) return TAKT_EASE_ONE;
    if (run->time == 0) return 0;
    int32_t progress = (int32_t)tk_div_round(run->time * TAKT_EASE_ONE, duration);
    if (step->host_ease) return step->host_ease->ease(progress, run->cutscenes->stage.host_user);
    return tk_ease_distance(step->ease, progress);
}

static void continue_move(tk_run *run, const tk_step *step) {
    const tk_stage *stage = &run->cutscenes->stage;
    takt_actor subject = {word_of(run, TK_MOVE_SLOT), word_of(run, TK_MOVE_SERIAL)};
    if (!subject.serial) return;
    int32_t distance = distance_covered(run, step);
    takt_vec position = {tk_between(word_of(run, TK_MOVE_FROM_X), word_of(run, TK_MOVE_TO_X), distance),
                         tk_between(word_of(run, TK_MOVE_FROM_Y), word_of(run, TK_MOVE_TO_Y), distance)};
    went_well(run, stage->place(stage->world, step->subject, subject, position));
}

static bool condition_holds(tk_run *run, const tk_step *step) {
    const tk_stage *stage = &run->cutscenes->stage;
    bool holds = false;
    return went_well(run, stage->test(stage->world, step, &holds)) && holds;
}

/* Brings the step up to date, and says whether it is over. If so, the run's time is what it hands on. */
static bool finishes(tk_run *run, const tk_step *step, bool just_started) {
    if (tk_step_moves(step)) continue_move(run, step);
    if (run->skipping) return true;
    if (step->kind == TAKT_STEP_UNTIL && condition_holds(run, step)) {
        if (!just_started) run->time = 0;
        return true;
    }
    if (step->seconds == TK_NO_TIMEOUT) run->time = 0;
    if (step->seconds == TK_NO_TIMEOUT || run->time < duration_of(step)) return false;
    run->time -= duration_of(step);
    return true;
}

static void start_step(tk_run *run, const tk_step *step, int32_t index) {
    const tk_stage *stage = &run->cutscenes->stage;
    tk_put(run->columns, TAKT_FIELD_CUTSCENE_STEP, 0, index);
    tk_raise(run->cutscenes->state, (takt_event){.kind = TAKT_EVENT_CUTSCENE_STEP,
                                                 .detail = (uint8_t)step->kind,
                                                 .name = word_of(run, TAKT_FIELD_CUTSCENE_NAME),
                                                 .label = step->label,
                                                 .step = index});
    run->offspring += run->is_offspring;
    if (tk_step_moves(step))
        start_move(run, step);
    else if (step->kind != TAKT_STEP_WAIT && step->kind != TAKT_STEP_UNTIL)
        went_well(run, stage->perform(stage->world, step));
}

static void activate(tk_columns *columns, takt_name name) {
    for (size_t i = 0; i < TK_COUNT(runner_columns); i++) tk_reset(columns, runner_columns[i], 0);
    tk_put(columns, TAKT_FIELD_CUTSCENE_ACTIVE, 0, name != 0);
    tk_put(columns, TAKT_FIELD_CUTSCENE_NAME, 0, name);
}

static void complete(tk_run *run) {
    tk_raise(run->cutscenes->state, (takt_event){.kind = TAKT_EVENT_CUTSCENE_COMPLETE,
                                                 .detail = run->skipping,
                                                 .name = word_of(run, TAKT_FIELD_CUTSCENE_NAME)});
    if (run->skipping) run->time = 0;
    run->skipping = false;
    run->is_offspring = run->turns_left == 0;
    run->turns_left -= !run->is_offspring;
    activate(run->columns, tk_queue_length(run->columns) > 0 ? tk_queue_pop(run->columns) : 0);
}

/* No cutscene_complete is raised, which could set the loop off again. */
static void abandon(tk_run *run) {
    while (tk_queue_length(run->columns) > 0) tk_queue_pop(run->columns);
    activate(run->columns, 0);
    went_well(run, TAKT_ERR_ENDLESS);
}

/* Starts step after step, and cutscene after cutscene, until one has to wait. */
static void run_steps(tk_run *run) {
    const tk_cutscene *cutscene = tk_active_cutscene(run->cutscenes);
    int32_t index = word_of(run, TAKT_FIELD_CUTSCENE_STEP);
    bool over = index < 0 || finishes(run, &cutscene->steps[index], false);
    for (; over && cutscene; cutscene = tk_active_cutscene(run->cutscenes)) {
        index = word_of(run, TAKT_FIELD_CUTSCENE_STEP) + 1;
        if (run->offspring > TK_MOST_OFFSPRING) {
            abandon(run);
        } else if (index == cutscene->step_count) {
            complete(run);
        } else {
            start_step(run, &cutscene->steps[index], index);
            over = finishes(run, &cutscene->steps[index], true);
        }
    }
    if (!cutscene) return;
    tk_put(run->columns, TK_STEP_SECONDS, 0, (int32_t)(run->time / TK_TIME_PER_THOUSANDTH));
    tk_put(run->columns, TK_STEP_THIRDS, 0, (int32_t)(run->time % TK_TIME_PER_THOUSANDTH));
}

static takt_status advance(tk_cutscenes *cutscenes, int64_t time, bool skipping) {
    if (!tk_active_cutscene(cutscenes)) return TAKT_OK;
    tk_columns *columns = &cutscenes->state->columns;
    tk_run run = {cutscenes, columns, .skipping = skipping, .turns_left = tk_queue_length(columns)};
    run.time = (int64_t)word_of(&run, TK_STEP_SECONDS) * TK_TIME_PER_THOUSANDTH + word_of(&run, TK_STEP_THIRDS) + time;
    cutscenes->run = &run;
    run_steps(&run);
    cutscenes->run = NULL;
    return run.failure;
}

takt_status tk_cutscene_play(tk_cutscenes *cutscenes, takt_name name) {
    tk_columns *columns = &cutscenes->state->columns;
    if (!tk_cutscene_find(cutscenes, name)) return TAKT_ERR_NO_CUTSCENE;
    if (cutscenes->run && ++cutscenes->run->offspring > TK_MOST_OFFSPRING) return TAKT_ERR_ENDLESS;
    if (tk_queue_length(columns) == TAKT_MAX_WAITING_CUTSCENES) return TAKT_ERR_LIMIT;
    if (tk_active_cutscene(cutscenes)) return tk_queue_push(columns, name) ? TAKT_OK : TAKT_ERR_MEMORY;
    activate(columns, name);
    return advance(cutscenes, 0, false);
}

takt_status tk_cutscene_skip(tk_cutscenes *cutscenes) {
    if (!cutscenes->run) return advance(cutscenes, 0, true);
    cutscenes->run->skipping = true;
    return TAKT_OK;
}

takt_status tk_cutscenes_tick(tk_cutscenes *cutscenes) { return advance(cutscenes, TAKT_TIME_PER_TICK, false); }

bool tk_cutscenes_can_run(const tk_cutscenes *cutscenes) {
    const tk_columns *columns = &cutscenes->state->columns;
    const tk_cutscene *active = tk_active_cutscene(cutscenes);
    int32_t step = tk_get(columns, TAKT_FIELD_CUTSCENE_STEP, 0), first = tk_get(columns, TK_QUEUE_FIRST, 0);
    for (int32_t i = 0; i < tk_queue_length(columns); i++)
        if (!active || !tk_cutscene_find(cutscenes, tk_get(columns, TK_QUEUE, first + i))) return false;
    if (tk_get(columns, TAKT_FIELD_CUTSCENE_ACTIVE, 0)) return active && step >= 0 && step < active->step_count;
    return step < 0 && !tk_get(columns, TAKT_FIELD_CUTSCENE_NAME, 0);
}
