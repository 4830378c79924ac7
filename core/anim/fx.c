#include "anim/fx.h"
#include "state/roster.h"

enum { NO_ROW = -1 };

static int32_t host_rows(const tk_columns *columns) { return tk_get(columns, TK_HOST_FX_COUNT, 0); }

/* TK_NO_EFFECT once it is destroyed or its actor has ended. */
static takt_fx_registry host_registry(const tk_columns *columns, int32_t row) {
    takt_actor owner = {tk_get(columns, TK_HOST_FX_SLOT, row), tk_get(columns, TK_HOST_FX_OWNER, row)};
    return owner.serial && !tk_actor_lives(columns, owner) ? TK_NO_EFFECT : tk_get(columns, TK_HOST_FX_REGISTRY, row);
}

static int32_t find_host_row(const tk_columns *columns, int32_t serial) {
    int32_t rows = host_rows(columns);
    int32_t row = (int32_t)tk_lower_bound(columns->of[TK_HOST_FX_SERIAL].words, (size_t)rows, sizeof serial, &serial,
                                          tk_word_before, NULL);
    bool found = row < rows && tk_get(columns, TK_HOST_FX_SERIAL, row) == serial;
    return found && host_registry(columns, row) != TK_NO_EFFECT ? row : NO_ROW;
}

takt_status tk_fx_make(tk_columns *columns, takt_name action, takt_actor actor, int32_t argument, takt_fx *fx) {
    int32_t row = host_rows(columns), births = tk_get(columns, TK_HOST_FX_BIRTHS, 0);
    if (row == TAKT_MAX_HOST_FX || births == INT32_MAX) return TAKT_ERR_LIMIT;
    const tk_assignment counts[] = {{TK_HOST_FX_COUNT, row + 1}, {TK_HOST_FX_BIRTHS, births + 1}};
    const tk_assignment effect[] = {{TK_HOST_FX_SERIAL, births + 1}, {TK_HOST_FX_REGISTRY, TK_NO_REGISTRY},
                                    {TK_HOST_FX_ACTION, action},     {TK_HOST_FX_ARGUMENT, argument},
                                    {TK_HOST_FX_SLOT, actor.slot},   {TK_HOST_FX_OWNER, actor.serial}};
    if (tk_prepare_all(columns, 0, counts, TK_COUNT(counts)) != TAKT_OK ||
        tk_prepare_all(columns, row, effect, TK_COUNT(effect)) != TAKT_OK)
        return TAKT_ERR_MEMORY;
    tk_put_all(columns, 0, counts, TK_COUNT(counts));
    tk_put_all(columns, row, effect, TK_COUNT(effect));
    *fx = (takt_fx){TAKT_FX_HOST, actor, births + 1};
    return TAKT_OK;
}

takt_status tk_fx_destroy(tk_columns *columns, takt_fx fx) {
    if (fx.kind != TAKT_FX_HOST) return TAKT_ERR_ARGUMENT;
    int32_t row = find_host_row(columns, fx.serial);
    if (row != NO_ROW) tk_reset(columns, TK_HOST_FX_REGISTRY, row);
    return TAKT_OK;
}

void tk_fx_destroy_all(tk_columns *columns) {
    for (int32_t row = 0; row < host_rows(columns); row++) tk_reset(columns, TK_HOST_FX_REGISTRY, row);
}

/* Closes the gaps that ended effects have left. Passes hold serials, not rows, so this is safe within one. */
static void sweep(tk_columns *columns) {
    int32_t rows = host_rows(columns), kept = 0;
    for (int32_t row = 0; row < rows; row++) {
        bool ended = host_registry(columns, row) == TK_NO_EFFECT;
        for (int column = TK_HOST_FX_SERIAL; column <= TK_HOST_FX_OWNER && (ended || kept < row); column++) {
            if (!ended) tk_put(columns, column, kept, tk_get(columns, column, row));
            tk_reset(columns, column, row);
        }
        kept += !ended;
    }
    tk_put(columns, TK_HOST_FX_COUNT, 0, kept);
}

takt_status tk_fx_register(tk_state *state, takt_fx fx, takt_fx_registry registry) {
    tk_columns *columns = &state->columns;
    if (fx.kind == TAKT_FX_HOST) {
        int32_t row = find_host_row(columns, fx.serial);
        if (row != NO_ROW) tk_put(columns, TK_HOST_FX_REGISTRY, row, registry);
        return row != NO_ROW ? TAKT_OK : TAKT_ERR_NO_EFFECT;
    }
    if (fx.kind != TAKT_FX_ANIMATOR && fx.kind != TAKT_FX_MOTION) return TAKT_ERR_ARGUMENT;
    if (!tk_actor_lives(columns, fx.actor)) return TAKT_ERR_NO_ACTOR;
    int32_t slot = fx.actor.slot;
    if (fx.kind == TAKT_FX_MOTION)
        return tk_get(columns, TAKT_FIELD_MOTION, slot) ? tk_motion_register(columns, slot, registry)
                                                        : TAKT_ERR_NO_MOTION;
    if (tk_get(columns, TK_ANIMATOR_REGISTRY, slot) == TK_NO_EFFECT) return TAKT_ERR_NO_CLIP;
    tk_animator_register(state, slot, registry);
    return TAKT_OK;
}

static bool has_animator_in(const tk_columns *columns, int32_t slot, takt_fx_registry registry) {
    return tk_get(columns, TK_ANIMATOR_REGISTRY, slot) == registry;
}

static bool has_motion_in(const tk_columns *columns, int32_t slot, takt_fx_registry registry) {
    return tk_get(columns, TK_MOTION_REGISTRY, slot) == registry && tk_get(columns, TAKT_FIELD_MOTION, slot);
}

/* No slot from this one on has an animator or a motion. */
static int32_t animated_slots(const tk_columns *columns) {
    return (int32_t)tk_max(columns->of[TK_ANIMATOR_REGISTRY].capacity, columns->of[TAKT_FIELD_MOTION].capacity);
}

takt_status tk_fx_clear(tk_state *state, takt_fx_registry registry) {
    tk_columns *columns = &state->columns;
    int32_t motions = columns->of[TAKT_FIELD_MOTION].capacity;
    if (!tk_reserve(columns, TK_MOTION_REGISTRY, motions) || !tk_reserve(columns, TK_MOTION_OFFSET, motions))
        return TAKT_ERR_MEMORY;
    for (int32_t slot = 0, slots = animated_slots(columns); slot < slots; slot++) {
        if (has_animator_in(columns, slot, registry)) tk_animator_register(state, slot, TK_NO_REGISTRY);
        if (has_motion_in(columns, slot, registry)) tk_motion_register(columns, slot, TK_NO_REGISTRY);
    }
    for (int32_t row = 0; row < host_rows(columns); row++)
        if (host_registry(columns, row) == registry) tk_put(columns, TK_HOST_FX_REGISTRY, row, TK_NO_REGISTRY);
    return TAKT_OK;
}

int32_t tk_fx_count(const tk_columns *columns, takt_fx_registry registry) {
    int32_t count = 0;
    for (int32_t slot = 0, slots = animated_slots(columns); slot < slots; slot++)
        count += has_animator_in(columns, slot, registry) + has_motion_in(columns, slot, registry);
    for (int32_t row = 0; row < host_rows(columns); row++) count += host_registry(columns, row) == registry;
    return count;
}

static void tick_motions(tk_columns *columns, takt_fx_registry registry) {
    if (registry == TAKT_WORLD_FX) {
        tk_put(columns, TK_FX_CLOCK, 0, (int32_t)tk_min(tk_get(columns, TK_FX_CLOCK, 0) + 1, TAKT_MAX_TICKS));
        return;
    }
    for (int32_t slot = 0; slot < columns->of[TK_MOTION_REGISTRY].capacity; slot++)
        if (has_motion_in(columns, slot, registry)) tk_motion_tick(columns, slot);
}

/* Runs those that were in the registry as the pass began, and still are when their turn comes. */
static takt_status tick_host_effects(tk_state *state, tk_fx *fx, takt_fx_registry registry, tk_fx_runner run,
                                     void *user) {
    tk_columns *columns = &state->columns;
    size_t first = fx->waiting.count;
    sweep(columns);
    if (!tk_need(state, TK_RESERVE(&state->memory, &fx->waiting, first + (size_t)host_rows(columns))))
        return TAKT_ERR_MEMORY;
    for (int32_t row = 0; row < host_rows(columns); row++)
        if (host_registry(columns, row) == registry)
            fx->waiting.items[fx->waiting.count++] = tk_get(columns, TK_HOST_FX_SERIAL, row);
    takt_status failure = TAKT_OK;
    for (size_t i = first; i < fx->waiting.count; i++) {
        int32_t row = find_host_row(columns, fx->waiting.items[i]);
        if (row == NO_ROW || host_registry(columns, row) != registry) continue;
        takt_status status =
            run(user, tk_get(columns, TK_HOST_FX_ACTION, row), tk_get(columns, TK_HOST_FX_ARGUMENT, row));
        if (failure == TAKT_OK) failure = status;
    }
    fx->waiting.count = first;
    return failure;
}

takt_status tk_fx_tick(tk_state *state, tk_fx *fx, takt_fx_registry registry, tk_fx_runner run, void *user) {
    for (int i = 0; i < fx->depth; i++)
        if (fx->passes[i] == registry) return TAKT_ERR_BUSY;
    if (fx->depth == TK_MAX_NESTED_PASSES) return TAKT_ERR_LIMIT;
    fx->passes[fx->depth++] = registry;
    tk_animators_tick(state, registry);
    tick_motions(&state->columns, registry);
    takt_status status = tick_host_effects(state, fx, registry, run, user);
    fx->depth--;
    return status;
}

takt_status tk_fx_recover(tk_state *state) {
    tk_columns *columns = &state->columns;
    takt_status status = TAKT_OK;
    int32_t slots = (int32_t)tk_max(columns->of[TAKT_FIELD_CLIP].capacity, columns->of[TAKT_FIELD_PLAYING].capacity);
    for (int32_t slot = 0; slot < slots && status == TAKT_OK; slot++) status = tk_animator_recover(state, slot);
    for (int32_t slot = 0; slot < columns->of[TAKT_FIELD_MOTION].capacity && status == TAKT_OK; slot++)
        if (tk_get(columns, TAKT_FIELD_MOTION, slot)) status = tk_motion_recover(columns, slot);
    for (int32_t row = 0, last = 0; row < host_rows(columns) && status == TAKT_OK; row++) {
        int32_t serial = tk_get(columns, TK_HOST_FX_SERIAL, row);
        if (serial <= last || serial > tk_get(columns, TK_HOST_FX_BIRTHS, 0)) status = TAKT_ERR_SNAPSHOT;
        last = serial;
    }
    return status;
}
