/* Each allocation of each call fails in turn: the call says so, and the world is as it was. */
#include "support/budget.h"
#include "support/scripted.h"

static budget left = {-1, 0};

static takt_status idle(takt_world *world, takt_value argument, void *user) {
    (void)world, (void)argument, (void)user;
    return TAKT_OK;
}

enum { CALLS = 11 };

static takt_status call(int which, takt_actor actor, takt_map map) {
    static const int32_t frames[100] = {1, 2};
    const takt_clip_def clip = {frames, 100, .fps = 60000};
    takt_drawables drawables;
    takt_clip id;
    switch (which) {
    case 0: return takt_animator_add(the_world, actor, "c", &clip);
    case 1: return takt_animator_play(the_world, actor, "c", false);
    case 2: return takt_animator_set_frames(the_world, actor, "c", frames, 90);
    case 3: return takt_motion_attach(the_world, actor, &(takt_motion_def){.bob = {1000, 700}});
    case 4: return takt_write(the_world, takt_actor_path(actor, TAKT_FIELD_SWAY_PERIOD), takt_number(900));
    case 5: return takt_fx_clear(the_world, TAKT_WORLD_FX);
    case 6: return takt_fx_add(the_world, 0, takt_animator_fx(actor)).kind ? TAKT_OK : takt_world_status(the_world);
    case 7: return takt_fx_add(the_world, 0, takt_motion_fx(actor)).kind ? TAKT_OK : takt_world_status(the_world);
    case 8: return takt_host_fx(the_world, "idle", actor, 1).kind ? TAKT_OK : takt_world_status(the_world);
    case 9: return takt_world_drawables(the_world, &drawables);
    default:
        id = takt_clip_make(the_world, &clip);
        return id ? takt_map_animate(the_world, map, 0, id) : takt_world_status(the_world);
    }
}

/* Says whether the call got through without meeting the failure. */
static bool survives(int which, int allocations) {
    static const takt_host_action actions[] = {{"idle", idle}, {0}};
    open_world_with(&(takt_world_def){.host.actions = actions, .allocator = allocator_within(&left)});
    takt_actor actor = add_actor("a", NULL);
    takt_map map = add_map("m", 1, 1);
    step_world(1);
    for (int before = 0; before < which; before++) ASSERT_OK(call(before, actor, map));
    uint64_t checksum = sealed_checksum();
    left.allocations = allocations;
    takt_status status = call(which, actor, map);
    bool spared = left.allocations >= 0;
    left.allocations = -1;
    ASSERT_STATUS(status, spared ? TAKT_OK : TAKT_ERR_MEMORY);
    if (!spared) cr_assert_eq(sealed_checksum(), checksum, "call %d, allocation %d", which, allocations);
    return spared;
}

Test(animation_memory, a_call_that_runs_out_changes_nothing, .fini = close_world) {
    for (int which = 0; which < CALLS; which++)
        for (int allocations = 0; !survives(which, allocations);) allocations++;
    step_world(2);
    left.allocations = 0;
    step_world(200);
    sealed_hash();
    cr_assert_eq(left.allocations, 0, "a warm step allocated");
}
