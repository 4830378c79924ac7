/* Snapshots in memory. Columns are copied where their stamps differ, and grids are shared. */
#include "world/world.h"
#include <string.h>

takt_status takt_snapshot_create(takt_world *world, takt_snapshot **snapshot) {
    if (!world || !snapshot) return TAKT_ERR_ARGUMENT;
    tk_memory *memory = &world->state.memory;
    takt_snapshot *made = *snapshot = tk_alloc_zeroed(memory, 1, sizeof *made);
    if (!made) return TAKT_ERR_MEMORY;
    tk_columns_init(&made->columns, memory);
    made->world = world;
    made->next = world->snapshots;
    if (made->next) made->next->previous = made;
    world->snapshots = made;
    return TAKT_OK;
}

void takt_snapshot_destroy(takt_snapshot *snapshot) {
    if (!snapshot) return;
    takt_world *world = snapshot->world;
    tk_memory *memory = &world->state.memory;
    *(snapshot->previous ? &snapshot->previous->next : &world->snapshots) = snapshot->next;
    if (snapshot->next) snapshot->next->previous = snapshot->previous;
    tk_columns_free(&snapshot->columns);
    tk_grid_table_free(memory, &snapshot->grids);
    TK_RELEASE(memory, &snapshot->events);
    tk_free(memory, snapshot->host_state, world->host.state_size, 1);
    tk_free(memory, snapshot, 1, sizeof *snapshot);
}

static void copy_events(tk_event_array *to, takt_events from) {
    if (from.count > 0) memcpy(to->items, from.items, from.count * sizeof *from.items);
    to->count = from.count;
}

takt_status takt_world_save(takt_world *world, takt_snapshot *snapshot) {
    takt_status status = snapshot ? tk_check_sealed(world) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    if (snapshot->world != world) return TAKT_ERR_SNAPSHOT;
    tk_state *state = &world->state;
    takt_events events = takt_world_tick_events(world);
    if (!snapshot->host_state) snapshot->host_state = tk_alloc(&state->memory, world->host.state_size, 1);
    if (!snapshot->host_state || !tk_columns_reserve_like(&snapshot->columns, &state->columns) ||
        !TK_RESERVE(&state->memory, &snapshot->grids, world->maps.grids.count) ||
        !TK_RESERVE(&state->memory, &snapshot->events, events.count))
        return TAKT_ERR_MEMORY;
    tk_columns_mark(&state->columns);
    tk_columns_copy(&snapshot->columns, &state->columns);
    tk_grid_table_copy(&state->memory, &snapshot->grids, &world->maps.grids);
    copy_events(&snapshot->events, events);
    if (world->host.state_size > 0) memcpy(snapshot->host_state, world->host.state, world->host.state_size);
    snapshot->filled = true;
    return TAKT_OK;
}

/* Nothing in a world ever shrinks, so it has room for whatever it once saved, and this cannot run out of memory. */
takt_status takt_world_restore(takt_world *world, const takt_snapshot *snapshot) {
    if (!world || !snapshot) return TAKT_ERR_ARGUMENT;
    if (world->busy) return TAKT_ERR_BUSY;
    if (snapshot->world != world || !snapshot->filled) return TAKT_ERR_SNAPSHOT;
    tk_state *state = &world->state;
    tk_collision_will_restore(&world->collision, &snapshot->columns, &snapshot->grids);
    tk_columns_mark(&state->columns);
    tk_columns_copy(&state->columns, &snapshot->columns);
    tk_grid_table_copy(&state->memory, &world->maps.grids, &snapshot->grids);
    tk_view_forget(&world->drawing.view, &world->maps);
    tk_collision_restored(&world->collision);
    tk_events_drop(&state->events);
    copy_events(&state->events.all, (takt_events){snapshot->events.items, snapshot->events.count});
    state->events.seen = state->events.handled = snapshot->events.count;
    if (world->host.state_size > 0) memcpy(world->host.state, snapshot->host_state, world->host.state_size);
    state->columns.written = false;
    state->columns.spoiled = TAKT_OK;
    return TAKT_OK;
}
