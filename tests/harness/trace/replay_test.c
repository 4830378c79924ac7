/* A state replayed from recorded ticks reads as the world does, whatever happens in that world. */
#include "trace/format.h"
#include "trace/recorder.h"
#include "trace/state.h"
#include <criterion/criterion.h>
#include <stdlib.h>

static const char *const names[] = {"hero", "old man", "勇者", "line\nbreak", "\"", "12"};
static const char *const actor_fields[] = {"x",       "scale",    "vx",     "mask",
                                           "vars.hp", "vars.a b", "pose.x", "motion.bob.period"};
static const char *const read_only[] = {"alive", "slot", "kind", "class", "step", "on_hit_x", "motion.seed"};

enum { SIDE = 40, FIRST = -3 };

static const char *pick(takt_random *random, const char *const *words, size_t count) {
    return words[takt_random_below(random, (uint32_t)count)];
}

/* Many of these are refused, such as a speed for an actor without a body, which is as good a test. */
static void stir_actor(takt_world *world, takt_random *random, th_arena *texts) {
    const char *name = pick(random, names, TH_COUNT(names)),
               *field = pick(random, actor_fields, TH_COUNT(actor_fields));
    takt_value value = takt_number(500 * (int64_t)takt_random_below(random, 3));
    switch (takt_random_below(random, 9)) {
    case 0: takt_actor_destroy(world, takt_actor_find(world, name)); return;
    case 1:
    case 2: takt_actor_create(world, name, (takt_vec){0}); return;
    case 3:
        field = "kind";
        value = takt_text(world, value.number ? "kinematic" : "none");
        break;
    case 4:
        field = "motion.attached";
        value = takt_bool(value.number);
        break;
    case 5: value = value.number ? takt_text(world, pick(random, names, TH_COUNT(names))) : takt_null(); break;
    default: break;
    }
    takt_set(world, th_arena_format(texts, "actors.%s.%s", name, field), value);
}

static void stir_map(takt_world *world, takt_random *random) {
    takt_map map = takt_map_find(world, "a map");
    takt_map_def def = takt_default_map();
    def.cells.width = SIDE;
    def.cells.height = 2;
    def.first_cell = (takt_cell){FIRST, -1};
    takt_cell cell = {FIRST + (int32_t)takt_random_below(random, SIDE), -(int32_t)takt_random_below(random, 2)};
    int32_t tile = (int32_t)takt_random_below(random, 3) - 1;
    takt_policy_def policy = {TAKT_TRIGGER, 2, 1, 0};
    switch (takt_random_below(random, 24)) {
    case 0: takt_map_destroy(world, map); break;
    case 1:
    case 2: takt_map_create(world, "a map", &def); break;
    case 3: takt_map_fill(world, map, tile); break;
    case 4:
    case 5: takt_map_set_override(world, map, cell, tile ? &policy : NULL); break;
    case 6: takt_map_set(world, map, cell, 1 | TAKT_FLIP_X); break;
    default: takt_map_set(world, map, cell, tile);
    }
}

static void assert_same(takt_world *world, th_state *state, const char *path) {
    takt_value value;
    if (takt_get(world, path, &value) != TAKT_OK) value = strstr(path, ".alive") ? takt_bool(false) : takt_null();
    char *expected = th_value_text(world, value);
    cr_assert_str_eq(th_state_read(state, path), expected, "tick %d: %s is %s, not %s", takt_world_tick(world), path,
                     th_state_read(state, path), expected);
    free(expected);
}

static void assert_all_same(takt_world *world, th_state *state, th_arena *texts) {
    static const char *const cell_fields[] = {"tile", "flip", "override"};
    for (size_t name = 0; name < TH_COUNT(names); name++) {
        for (size_t i = 0; i < TH_COUNT(actor_fields); i++)
            assert_same(world, state, th_arena_format(texts, "actors.%s.%s", names[name], actor_fields[i]));
        for (size_t i = 0; i < TH_COUNT(read_only); i++)
            assert_same(world, state, th_arena_format(texts, "actors.%s.%s", names[name], read_only[i]));
    }
    for (size_t i = 0; i < TH_COUNT(cell_fields); i++)
        for (int x = FIRST - 1; x <= FIRST + SIDE; x++)
            for (int y = -1; y <= 0; y++)
                assert_same(world, state, th_arena_format(texts, "maps.a map.%s.%d.%d", cell_fields[i], x, y));
}

Test(replay, follows_a_world_under_random_edits) {
    takt_random random = {3};
    takt_world *world;
    cr_assert_eq(takt_world_create(NULL, &world), TAKT_OK);
    th_recorder *recorder = th_recorder_create(world, false);
    th_state *state = th_state_create();
    for (int round = 0; round < 200; round++) {
        th_arena texts = {0};
        for (int i = 0; i < 8; i++) {
            stir_actor(world, &random, &texts);
            stir_map(world, &random);
        }
        th_trace_tick tick;
        th_problem problem = {0};
        cr_assert_eq(takt_world_commit(world), TAKT_OK);
        cr_assert_eq(th_record_tick(recorder, &tick), TAKT_OK);
        cr_assert(th_state_apply(state, &tick, "trace", &problem), "%s", tick.start);
        assert_all_same(world, state, &texts);
        cr_assert_eq(takt_world_step(world), TAKT_OK);
        th_arena_free(&texts);
    }
    th_state_free(state);
    th_recorder_free(recorder);
    takt_world_destroy(world);
}
