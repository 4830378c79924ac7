/* The actions that make something from settings: actors, crowds, maps and motions. What fails half-way is taken back.
 */
#include "collision/bodies.h"
#include "world/scripting.h"
#include <string.h>

typedef struct setting {
    takt_expr expr;
    takt_field field;
    takt_value key, value;
} setting;

/* Settings in order, with their values worked out once, before anything is made. */
typedef struct setting_list {
    setting *items;
    size_t count;
} setting_list;

static size_t count_settings(const tk_pool *pool, takt_expr expr) {
    if (tk_op(pool, expr) == TAKT_OP_SETTING) return 1;
    size_t count = 0;
    for (int32_t i = 0; i < tk_arg_count(pool, expr); i++) count += count_settings(pool, tk_arg(pool, expr, i));
    return count;
}

static takt_status gather(tk_scope *scope, takt_expr expr, setting_list *into) {
    const tk_pool *pool = scope->pool;
    takt_status status = TAKT_OK;
    if (tk_op(pool, expr) == TAKT_OP_SETTINGS) {
        for (int32_t i = 0; i < tk_arg_count(pool, expr) && status == TAKT_OK; i++)
            status = gather(scope, tk_arg(pool, expr, i), into);
        return status;
    }
    setting *one = &into->items[into->count++];
    *one = (setting){.expr = expr, .field = (takt_field)tk_whole_arg(pool, expr, 0)};
    status = tk_eval(scope, tk_arg(pool, expr, 1), &one->value);
    return tk_blame(scope, expr, status == TAKT_OK ? tk_eval(scope, tk_arg(pool, expr, 2), &one->key) : status);
}

static takt_status eval_template(tk_scope *scope, takt_expr action, int32_t index, setting_list *found) {
    takt_expr settings = tk_arg(scope->pool, action, index);
    size_t count = count_settings(scope->pool, settings);
    *found = (setting_list){tk_arena_alloc(&scope->world->state.memory, scope->lists, count, sizeof(setting)), 0};
    return found->items ? gather(scope, settings, found) : TAKT_ERR_MEMORY;
}

/* A member of a crowd adds its index to its seeds, and starts again from 0 past the highest. */
static takt_value value_for_member(const setting *one, int32_t index) {
    bool is_seed = one->field == TAKT_FIELD_RANDOM_PHASE || one->field == TAKT_FIELD_MOTION_SEED;
    if (!is_seed || index == 0 || one->value.type != TAKT_NUMBER) return one->value;
    return takt_integer((one->value.number / TAKT_ONE + index) & INT32_MAX);
}

static takt_status apply(tk_scope *scope, setting_list settings, takt_path owner, int32_t index) {
    for (const setting *one = settings.items; one < settings.items + settings.count; one++) {
        takt_path path = owner;
        path.field = one->field;
        takt_status status = one->key.type == TAKT_NULL ? TAKT_OK : tk_set_key(scope, &path, one->key);
        if (status == TAKT_OK) status = takt_write(scope->world, path, value_for_member(one, index));
        if (status != TAKT_OK) return tk_blame(scope, one->expr, status);
    }
    return TAKT_OK;
}

/* Ends an actor, which may be null, and forgets the events from `events` on. */
static void take_back(takt_world *world, takt_actor actor, size_t events) {
    tk_need(&world->state, takt_actor_destroy(world, actor) == TAKT_OK);
    world->state.events.all.count = events;
}

static takt_status make_actor(tk_scope *scope, tk_label label, setting_list settings, int32_t index,
                              takt_actor *actor) {
    takt_status status = tk_actor_create(scope->world, label, (takt_vec){0}, actor);
    return status == TAKT_OK ? apply(scope, settings, (takt_path){.actor = *actor}, index) : status;
}

/* In one round of rules. Actors that breed would otherwise take gigabytes on their way to TAKT_MAX_ACTORS. */
enum { MOST_SPAWNED = 1000000 };

takt_status tk_run_spawn(tk_scope *scope, takt_expr action) {
    if (scope->event.kind && scope->spawned == MOST_SPAWNED) return TAKT_ERR_SPAWNS;
    scope->spawned += scope->event.kind != 0;
    tk_state *state = &scope->world->state;
    size_t events = state->events.all.count;
    const char *name = NULL;
    tk_label label;
    setting_list settings;
    takt_actor actor = {0};
    takt_status status = tk_arg(scope->pool, action, 0) ? tk_text_arg(scope, action, 0, &name) : TAKT_OK;
    if (status == TAKT_OK) status = tk_actor_label(scope->world, name, &label);
    if (status == TAKT_OK) status = eval_template(scope, action, 1, &settings);
    if (status == TAKT_OK) status = make_actor(scope, label, settings, 0, &actor);
    if (status != TAKT_OK) take_back(scope->world, actor, events);
    return status;
}

typedef struct crowd {
    takt_name name;
    int32_t count;
    setting_list settings;
    bool has_map;
    takt_map map;
    takt_num speed;
    takt_random random;
} crowd;

static takt_status eval_crowd(tk_scope *scope, takt_expr action, crowd *found) {
    const tk_pool *pool = scope->pool;
    const char *name;
    *found = (crowd){.has_map = tk_arg(pool, action, 3) != 0};
    takt_status status = tk_text_arg(scope, action, 0, &name);
    if (status == TAKT_OK) status = tk_world_name(scope->world, name, &found->name);
    if (status == TAKT_OK) status = tk_eval_number(scope, tk_arg(pool, action, 1), TAKT_ONE, &found->count);
    if (status == TAKT_OK) status = eval_template(scope, action, 2, &found->settings);
    if (status == TAKT_OK && found->has_map) status = tk_eval_map(scope, tk_arg(pool, action, 3), &found->map);
    if (status == TAKT_OK && found->has_map) status = tk_check_map(scope->world, found->map);
    if (status == TAKT_OK) status = tk_eval_number(scope, tk_arg(pool, action, 4), 1, &found->speed);
    if (status != TAKT_OK) return status;
    found->random.state = tk_mix(scope->world->seed) + tk_hash_bytes(name, strlen(name));
    if (found->count < 0 || found->speed < 0 || found->speed > TAKT_WORLD_LIMIT) return TAKT_ERR_RANGE;
    return found->count <= TAKT_MAX_ACTORS ? TAKT_OK : TAKT_ERR_LIMIT;
}

/* The columns that a crowd's first member uses grow once for all, which spares copies, slack and holes in the heap. */
static bool reserve_like(tk_columns *columns, int32_t first, int32_t count) {
    int32_t rows = (int32_t)tk_min(first + count, TAKT_MAX_ACTORS);
    for (int i = 0; i < columns->actor_column_count; i++) {
        int column = columns->used[i];
        if (!tk_prepare(columns, column, rows - 1, tk_get(columns, column, first))) return false;
    }
    return !tk_get(columns, TAKT_FIELD_KIND, first) || tk_bodies_reserve(columns, rows - 1);
}

static takt_status make_member(tk_scope *scope, crowd *of, int32_t index) {
    takt_actor actor;
    takt_status status = make_actor(scope, (tk_label){of->name, index}, of->settings, index, &actor);
    if (status == TAKT_OK && of->has_map) status = tk_world_scatter(scope->world, actor, of->map, &of->random);
    for (takt_field field = TAKT_FIELD_VX; field <= TAKT_FIELD_VY && of->speed > 0 && status == TAKT_OK; field++) {
        int64_t speed = (int64_t)takt_random_below(&of->random, 2 * (uint32_t)of->speed + 1) - of->speed;
        status = takt_write(scope->world, takt_actor_path(actor, field), takt_number(speed));
    }
    if (status != TAKT_OK || index > 0) return status;
    return reserve_like(&scope->world->state.columns, actor.slot, of->count) ? TAKT_OK : TAKT_ERR_MEMORY;
}

takt_status tk_run_crowd(tk_scope *scope, takt_expr action) {
    tk_state *state = &scope->world->state;
    size_t events = state->events.all.count;
    int32_t births = tk_get(&state->columns, TK_BIRTHS, 0);
    crowd wanted;
    takt_status status = eval_crowd(scope, action, &wanted);
    if (status != TAKT_OK) return status;
    int32_t tried = 0;
    while (tried < wanted.count && status == TAKT_OK) status = make_member(scope, &wanted, tried++);
    while (status != TAKT_OK && tried > 0) {
        tk_label label = {wanted.name, --tried};
        takt_actor member = tk_actor_at(&state->columns, tk_roster_find(&state->columns, TAKT_OWNER_ACTOR, label));
        if (member.serial > births) take_back(scope->world, member, events);
    }
    return status;
}

static takt_status word_of_setting(tk_scope *scope, const setting *one, int32_t *word) {
    takt_field_info info = takt_field_describe(one->field);
    return tk_blame(scope, one->expr, tk_word_of_value(&scope->world->state.atoms, &info, one->value, word));
}

/* The settings are checked first, so that a bad one leaves the old motion. */
takt_status tk_run_attach_motion(tk_scope *scope, takt_expr action) {
    takt_motion_def blank = takt_default_motion();
    setting_list settings = {0};
    takt_actor actor;
    takt_status status = tk_eval_actor(scope, tk_arg(scope->pool, action, 0), &actor);
    if (status == TAKT_OK) status = eval_template(scope, action, 1, &settings);
    for (size_t i = 0; i < settings.count && status == TAKT_OK; i++)
        status = word_of_setting(scope, &settings.items[i], &(int32_t){0});
    if (status == TAKT_OK) status = takt_motion_attach(scope->world, actor, &blank);
    return status == TAKT_OK ? apply(scope, settings, (takt_path){.actor = actor}, 0) : status;
}

static void fix_field(const takt_world *world, takt_map_def *def, takt_field field, int32_t word) {
    switch (field) {
    case TAKT_FIELD_MAP_LEFT: def->first_cell.x = word; break;
    case TAKT_FIELD_MAP_TOP: def->first_cell.y = word; break;
    case TAKT_FIELD_MAP_TILE_WIDTH: def->tile_size.x = word; break;
    case TAKT_FIELD_MAP_TILE_HEIGHT: def->tile_size.y = word; break;
    case TAKT_FIELD_MAP_GEOMETRY: def->geometry = (takt_geometry)word; break;
    case TAKT_FIELD_MAP_RADIUS: def->radius = word; break;
    default: def->sheet = word ? takt_name_text(world, word) : NULL;
    }
}

/* Moves the fixed fields out of the settings and into the def. */
static takt_status take_fixed(tk_scope *scope, setting_list *settings, takt_map_def *def) {
    size_t kept = 0;
    for (size_t i = 0; i < settings->count; i++) {
        setting one = settings->items[i];
        takt_field_info info = takt_field_describe(one.field);
        int32_t word;
        if (!tk_field_is(&info, TAKT_IS_FIXED)) {
            settings->items[kept++] = one;
            continue;
        }
        takt_status status = word_of_setting(scope, &one, &word);
        if (status != TAKT_OK) return status;
        fix_field(scope->world, def, one.field, word);
    }
    settings->count = kept;
    return TAKT_OK;
}

takt_status tk_run_create_map(tk_scope *scope, takt_expr action) {
    takt_world *world = scope->world;
    tk_grid *cells = scope->pool->grids.items[tk_node_of(scope->pool, tk_arg(scope->pool, action, 1))->first];
    takt_map_def def = takt_default_map();
    const char *name;
    setting_list settings;
    int32_t slot;
    takt_status status = tk_text_arg(scope, action, 0, &name);
    if (status == TAKT_OK) status = eval_template(scope, action, 2, &settings);
    if (status == TAKT_OK) status = take_fixed(scope, &settings, &def);
    if (status == TAKT_OK) status = tk_map_create(&world->maps, name, &def, cells, &slot);
    if (status != TAKT_OK) return status;
    takt_map map = tk_map_at(&world->state.columns, slot);
    status = apply(scope, settings, (takt_path){.map = map}, 0);
    if (status != TAKT_OK) tk_need(&world->state, takt_map_destroy(world, map) == TAKT_OK);
    return status;
}
