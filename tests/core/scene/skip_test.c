/* Skipping a cutscene at any tick leaves what watching it leaves, and so does rolling back into it. */
#include "core/scene/stage.h"

enum { STEP_COUNT = 12, SEEDS = 40 };

/* Adding and copying do not commute with moves or with each other, so any change of order shows. */
static takt_expr random_action(takt_random *random) {
    static const char *const paths[] = {"vars.a", "vars.b", "actors.mila.x", "camera.y", "maps.lift.x"};
    takt_expr target = path_expr(paths[takt_random_below(random, COUNT_OF(paths))]);
    if (takt_random_below(random, 2))
        return EXPR(ADD, target, value_expr(takt_number(takt_random_below(random, 9999))));
    return EXPR(SET, target, path_expr(paths[takt_random_below(random, COUNT_OF(paths))]));
}

static takt_step random_step(takt_random *random) {
    takt_step step = {.kind = (takt_step_kind)takt_random_below(random, TAKT_STEP_KIND_COUNT), .flag = "done"};
    step.seconds = takt_random_below(random, 3) ? (takt_num)takt_random_below(random, 120) : 0;
    step.to.x = (takt_num)takt_random_below(random, 99999);
    step.to.y = -(takt_num)takt_random_below(random, 99999);
    step.ease = takt_ease_names()[takt_random_below(random, 31)];
    *(takt_random_below(random, 2) ? &step.actor : &step.map) = "mila";
    if (step.map) step.map = "lift";
    step.script = random_action(random);
    if (step.kind == TAKT_STEP_UNTIL)
        step.script = EXPR(WITHIN, path_expr("tick"), value_expr(takt_integer(takt_random_below(random, 40))));
    return step;
}

static void start(uint64_t seed) {
    takt_random random = {seed};
    takt_step steps[STEP_COUNT];
    takt_map_def map = takt_default_map();
    map.cells.width = map.cells.height = 1;
    open_world();
    takt_map_create(the_world, "lift", &map);
    add_walker("mila", 3, 4);
    for (int i = 0; i < STEP_COUNT; i++) steps[i] = random_step(&random);
    ASSERT_OK(takt_cutscene_define(the_world, "scene", &(takt_cutscene_def){.steps = steps, .step_count = STEP_COUNT}));
    ASSERT_OK(takt_cutscene_play(the_world, "scene"));
}

static uint64_t hash_of_paths(void) {
    takt_hash hash;
    ASSERT_OK(takt_world_commit(the_world));
    ASSERT_OK(takt_world_hash(the_world, &hash));
    return hash.all - hash.parts[TAKT_SUBSYSTEM_EVENTS];
}

Test(cutscene, skipping_at_any_tick_leaves_what_watching_leaves, .fini = close_world) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        takt_ring *ring;
        start(seed);
        ASSERT_OK(takt_ring_create(the_world, 200, &ring));
        for (; takt_cutscene_active(the_world); step_world(1)) {
            ASSERT_OK(takt_world_commit(the_world));
            ASSERT_OK(takt_ring_save(ring));
        }
        int32_t end = takt_world_tick(the_world);
        uint64_t watched = hash_of_paths();
        for (int32_t tick = 0; tick < end; tick++) {
            ASSERT_OK(takt_ring_restore(ring, tick));
            ASSERT_OK(takt_cutscene_skip(the_world));
            cr_assert_eq(hash_of_paths(), watched, "seed %d, skipped at %d", (int)seed, tick);
            ASSERT_OK(takt_ring_restore(ring, tick));
            while (takt_cutscene_active(the_world)) step_world(1);
            cr_assert(takt_world_tick(the_world) == end && hash_of_paths() == watched);
        }
    }
}
