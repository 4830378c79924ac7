/* A loaded scenario's parts, and the places in its files that they came from. */
#include "scenario/compiled.h"

#include "base/suggest.h"
#include <stdlib.h>
#include <string.h>

const char *const th_simd_names[] = {"reference", "scalar", "avx2", "avx512", NULL};
const char *const th_search_names[] = {"cells", "rectangles", NULL};

void th_scenario_free(th_scenario *scenario) {
    if (!scenario) return;
    takt_world_destroy(scenario->world);
    for (size_t i = 0; i < scenario->warnings.count; i++) th_problem_clear(&scenario->warnings.items[i]);
    th_free(scenario->warnings.items);
    th_free(scenario->origins.items);
    th_free(scenario->cues.items);
    th_free(scenario->invariants.items);
    th_free(scenario->counting.items);
    th_arena_free(&scenario->arena);
    th_free(scenario);
}

const th_scenario_info *th_scenario_describe(const th_scenario *scenario) { return &scenario->info; }

takt_world *th_scenario_world(th_scenario *scenario) { return scenario->world; }

static int by_expr(const void *one, const void *other) { return *(const takt_expr *)one - *(const takt_expr *)other; }

static void *find_expr(takt_expr expr, void *items, size_t count, size_t size) {
    return count ? bsearch(&expr, items, count, size, by_expr) : NULL;
}

th_origin th_origin_of(const th_scenario *scenario, takt_expr expr) {
    const th_origin *origin = find_expr(expr, scenario->origins.items, scenario->origins.count, sizeof *origin);
    return origin ? *origin : (th_origin){.place = {.file = scenario->info.path}};
}

th_cue *th_cue_of(const th_scenario *scenario, takt_expr expr) {
    return find_expr(expr, scenario->cues.items, scenario->cues.count, sizeof(th_cue));
}

/* The core has one status for most limits. The action that failed tells which it was. */
static char *explain_status(takt_status status, takt_op op) {
    static const struct {
        takt_op op;
        int limit;
        const char *things;
    } limits[] = {{TAKT_OP_SPAWN, TAKT_MAX_ACTORS, "actors"},
                  {TAKT_OP_CROWD, TAKT_MAX_ACTORS, "actors"},
                  {TAKT_OP_CREATE_MAP, TAKT_MAX_MAPS, "maps"},
                  {TAKT_OP_PLAY_CUTSCENE, TAKT_MAX_WAITING_CUTSCENES, "waiting cutscenes"}};
    for (size_t i = 0; i < TH_COUNT(limits) && status == TAKT_ERR_LIMIT; i++)
        if (limits[i].op == op)
            return th_format("there are more %s than the limit of %d", limits[i].things, limits[i].limit);
    return th_copy_text(takt_status_text(status));
}

bool th_fail_in_script(const th_scenario *scenario, takt_status status, const char *prefix, th_problem *problem) {
    takt_expr fault = takt_script_fault(scenario->world);
    th_origin origin = th_origin_of(scenario, fault);
    if (status == TAKT_ERR_MEMORY) problem->lacks_memory = true;
    char *reason = explain_status(status, th_expr_info(scenario->world, fault).op);
    th_fail(problem, origin.place, "%s%s%s%s", prefix, origin.what ? origin.what : "", origin.what ? ": " : "", reason);
    th_free(reason);
    return false;
}

static th_place latest_cue(const th_scenario *scenario, int32_t tick, bool is_input) {
    th_place place = {.file = scenario->info.path};
    int32_t latest = 0;
    for (size_t i = 0; i < scenario->cues.count; i++) {
        const th_cue *cue = &scenario->cues.items[i];
        if (cue->is_input != is_input || !cue->action || cue->first > tick) continue;
        int32_t ran = cue->last < tick ? cue->last : tick;
        if (ran < latest) continue;
        latest = ran;
        place = cue->place;
    }
    return place;
}

th_place th_scenario_script_at(const th_scenario *scenario, int32_t tick) { return latest_cue(scenario, tick, false); }

th_place th_scenario_inputs_at(const th_scenario *scenario, int32_t tick) { return latest_cue(scenario, tick, true); }

takt_expr_info th_expr_info(const takt_world *world, takt_expr expr) {
    takt_expr_info info = {0};
    takt_expr_describe(world, expr, &info);
    return info;
}

void th_scenario_visit_inputs(const th_scenario *scenario, void (*visit)(int32_t tick, th_held held, void *user),
                              void *user) {
    TH_ARRAY(const char *) buttons = {0};
    for (size_t i = 0; i < scenario->cues.count; i++) {
        const th_cue *cue = &scenario->cues.items[i];
        if (!cue->is_input) continue;
        takt_expr_info hold = th_expr_info(scenario->world, cue->action);
        buttons.count = 0;
        for (int32_t j = 0; j < hold.count; j++)
            TH_PUSH(buttons, takt_name_text(scenario->world, th_expr_info(scenario->world, hold.args[j]).literal.id));
        visit(cue->first, (th_held){buttons.items, hold.count}, user);
    }
    th_free(buttons.items);
}

bool th_scenario_invariant(const th_scenario *scenario, size_t index, takt_expr *path) {
    if (index >= scenario->invariants.count) return false;
    takt_expr_info test = th_expr_info(scenario->world, scenario->invariants.items[index].test);
    while ((test.op == TAKT_OP_NOT || test.op == TAKT_OP_ALL) && test.count)
        test = th_expr_info(scenario->world, test.args[0]);
    *path = test.op == TAKT_OP_EQUALS || test.op == TAKT_OP_WITHIN ? test.args[0] : 0;
    return true;
}

const char *const *th_scenario_keys(const th_scenario *scenario, takt_field field) {
    return scenario->keys[th_key_kind(field)].names;
}

bool th_scenario_check_key(const th_scenario *scenario, takt_field field, const char *name, th_problem *problem) {
    th_name_kind kind = th_key_kind(field);
    const struct th_keys *keys = &scenario->keys[kind];
    if (kind == TH_NAME_NONE) return true;
    for (const char *const *known = keys->names; *known; known++)
        if (strcmp(*known, name) == 0) return true;
    const char *meant = th_closest(name, keys->names);
    if (keys->is_open && !meant) return true;
    th_fail(problem, (th_place){.file = scenario->info.path}, "there is no %s named '%s'", th_name_noun(kind), name);
    return th_suggest(problem, meant);
}
