/* Under seeded random input, a platformer's player never enters a solid, sticks on a seam, or leaves a slope that it
 * walks down. TAKT_TEST_DATA names a folder of other people's levels to try as well. */
#include "core/collision/outline.h"
#include "scenario/scenario.h"
#include "support/scratch.h"
#include <stdio.h>
#include <stdlib.h>

TestSuite(platformer_levels, .init = enter_scratch, .fini = leave_scratch);

enum { DROPS = 25, TICKS_A_DROP = 150 };

typedef struct walk {
    const char *name;
    takt_world *world;
    takt_actor player;
    map_list maps;
    thing_list near;
    takt_random random;
    int64_t stride; /* of a tick at full speed */
    int walked, sloped, stopped;
} walk;

static int64_t player_number(const walk *run, takt_field field) {
    return number_at(run->world, takt_actor_path(run->player, field));
}

static area player_box(const walk *run) {
    int64_t x = player_number(run, TAKT_FIELD_X), y = player_number(run, TAKT_FIELD_Y);
    return (area){{x, y}, {x + player_number(run, TAKT_FIELD_WIDTH), y + player_number(run, TAKT_FIELD_HEIGHT)}};
}

static area shifted(area box, int64_t x, int64_t y) {
    return (area){{box.low[0] + x, box.low[1] + y}, {box.high[0] + x, box.high[1] + y}};
}

static void look_around(walk *run, area box) {
    run->near.count = 0;
    list_cells(run->world, &run->maps, box, 1, &run->near);
}

static bool is_free(const walk *run, area box) {
    for (const thing *cell = run->near.items; cell < run->near.items + run->near.count; cell++)
        for (int i = 0; cell->hit.response == TAKT_SOLID && i < count_outlines(run->world, cell); i++) {
            outline shape = outline_of(run->world, cell, i);
            if (outline_meets_box(&shape, box)) return false;
        }
    return true;
}

/* Whether the ground runs on under the box for that distance, never rising, and falling by no more than 45 degrees. */
static bool ground_runs_on(const walk *run, area box, int64_t distance) {
    enum { STEPS = 50 };
    for (int64_t i = 0; i < STEPS; i++) {
        int64_t step = distance * (i + 1) / STEPS - distance * i / STEPS, drop = 0;
        box = shifted(box, step, 0);
        if (!is_free(run, box) || is_free(run, shifted(box, 0, llabs(step) + 2))) return false;
        while (is_free(run, shifted(box, 0, drop + 1))) drop++;
        box = shifted(box, 0, drop);
    }
    return true;
}

/* Shapes that are drawn by hand end within a unit or so of their cell's border. */
static bool is_at_a_seam(const walk *run, int64_t x) {
    const map_place *map = run->maps.items;
    return llabs(x - map->position[0] + TAKT_ONE) % map->cell[0] <= 2 * (int64_t)TAKT_ONE;
}

#define REQUIRE(condition, what)                                                                                       \
    CHECK(condition, "%s, tick %d: the player %s at (%lld, %lld) thousandths", run->name, takt_world_tick(run->world), \
          what, (long long)after.low[0], (long long)after.low[1])

static void step_and_check(walk *run, int64_t direction, bool jumps) {
    /* The short nudge finds small steep faces, and the long one slopes that are only just too steep. */
    enum { NUDGE = 20, LONG_NUDGE = 500 };
    area before = player_box(run);
    bool walks =
        direction != 0 && !jumps && player_number(run, TAKT_FIELD_GROUNDED) && player_number(run, TAKT_FIELD_VY) >= 0;
    ASSERT_OK(takt_set(run->world, "input.left", takt_bool(direction < 0)));
    ASSERT_OK(takt_set(run->world, "input.right", takt_bool(direction > 0)));
    ASSERT_OK(takt_set(run->world, "input.jump", takt_bool(jumps)));
    ASSERT_OK(takt_world_step(run->world));
    area after = player_box(run);
    bool grounded = player_number(run, TAKT_FIELD_GROUNDED);
    int64_t moved = after.low[0] - before.low[0];
    look_around(run, after);
    REQUIRE(is_free(run, after) && !player_number(run, TAKT_FIELD_STUCK), "is inside a solid");
    REQUIRE(grounded == !is_free(run, shifted(after, 0, 1)), "is wrong about the ground");
    if (!walks) return;
    REQUIRE(grounded || !ground_runs_on(run, before, moved), "left a slope");
    run->walked++;
    run->sloped += grounded && after.low[1] != before.low[1];
    if (moved == direction * run->stride || !grounded) return;
    run->stopped++;
    REQUIRE(!is_free(run, shifted(after, direction * NUDGE, -NUDGE)) ||
                !is_free(run, shifted(after, direction * LONG_NUDGE, -LONG_NUDGE)),
            "sticks on a seam");
    if (!is_at_a_seam(run, direction > 0 ? after.high[0] : after.low[0])) return;
    REQUIRE(!is_free(run, shifted(after, direction * run->stride, -run->stride / 16)), "trips on a tiny step");
}

/* Anywhere in the first map where it fits, so that the whole level is walked. */
static void drop_player(walk *run) {
    const map_place *map = run->maps.items;
    for (bool fits = false; !fits; fits = is_free(run, player_box(run))) {
        int64_t at[2];
        for (int axis = 0; axis < 2; axis++)
            at[axis] =
                map->position[axis] + takt_random_below(&run->random, (uint32_t)(map->count[axis] * map->cell[axis]));
        ASSERT_OK(takt_actor_set_position(run->world, run->player, (takt_vec){(takt_num)at[0], (takt_num)at[1]}));
        look_around(run, player_box(run));
    }
    ASSERT_OK(takt_body_set_velocity(run->world, run->player, (takt_vec){0, 0}));
    ASSERT_OK(takt_world_step(run->world));
}

static void play(walk *run) {
    for (uint32_t drop = first_stage_seed(); drop < end_stage_seed(DROPS); drop++) {
        int64_t direction = 0;
        run->random.state = drop;
        drop_player(run);
        for (int tick = 0; tick < TICKS_A_DROP; tick++) {
            if (takt_random_below(&run->random, 25) == 0) direction = (int64_t)takt_random_below(&run->random, 3) - 1;
            step_and_check(run, direction, takt_random_below(&run->random, 60) == 0);
        }
    }
}

/* The player is three quarters of a cell high, and crosses a cell in eight ticks. Returns its ticks on slopes. */
static int try_level(const char *name, const char *level, int cell) {
    char text[4096];
    th_problem problem = {0};
    snprintf(text, sizeof text,
             "ticks: 0\nworld: { gravity: [0, %d] }\n%s\nactors:\n  walker:\n    body: { size: [%d, %d] }\n"
             "    control: { kind: platformer, speed: %d, jump: %d }\n",
             cell * 50, level, cell / 2, cell * 3 / 4, cell * 15 / 2, cell * 16);
    write_file("level.yaml", text);
    th_scenario *scenario =
        th_scenario_load("level.yaml", &(th_scenario_options){.world = takt_default_world()}, &problem);
    CHECK(scenario, "%s: %s", name, problem.message);
    takt_world *world = th_scenario_world(scenario);
    walk run = {name, world, takt_actor_find(world, "walker"), list_maps(world), .stride = cell * TAKT_ONE / 8};
    play(&run);
    CHECK(run.walked > 0 && run.stopped > 0, "%s: the player never walked or never met a wall", name);
    free(run.near.items);
    th_scenario_free(scenario);
    return run.sloped;
}

Test(platformer_levels, hills_of_several_gradients) {
    static const char level[] = "maps:\n  hills:\n    outside: solid\n    rows:\n"
                                "      - '........................'\n"
                                "      - '..............45#67.....'\n"
                                "      - '....23.......2#####3..2#'\n"
                                "      - '.#.2##32#32#8#######32##'\n"
                                "    collision:\n      1: solid\n"
                                "      2: { shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }] }\n"
                                "      3: { shapes: [{ polygon: [[0, 0], [16, 16], [0, 16]] }] }\n"
                                "      4: { shapes: [{ polygon: [[0, 16], [16, 9], [16, 16]] }] }\n"
                                "      5: { shapes: [{ polygon: [[0, 9], [16, 0], [16, 16], [0, 16]] }] }\n"
                                "      6: { shapes: [{ polygon: [[0, 0], [16, 5], [16, 16], [0, 16]] }] }\n"
                                "      7: { shapes: [{ polygon: [[0, 5], [16, 16], [0, 16]] }] }\n"
                                "      8: { shapes: [{ polygon: [[0, 0], [8, 7], [16, 0], [16, 16], [0, 16]] }] }";
    cr_assert_gt(try_level("hills", level, 16), 0);
}

Test(platformer_levels, levels_from_editors) {
    static const char ldtk[] = "maps: { Collisions: { collision: { dirt: solid, stone: solid, ladder: trigger } } }";
    static const char arcade[] = "maps: { Platforms: { collision: { all: solid } }, Coins: { enabled: false } }";
    static const struct {
        const char *file, *rest;
        int cell;
    } levels[] = {{"ldtk/Typical_2D_platformer_example.ldtk", ldtk, 16},
                  {"tiled/arcade/map2_level_1.json", arcade, 128},
                  {"tiled/arcade/map_with_ladders.json", arcade, 128},
                  {"tiled/phaser-tutorial/level.json", "", 64},
                  {"tiled/phaser-tutorial/platformer.json", "", 32}};
    const char *data = getenv("TAKT_TEST_DATA");
    if (!data) cr_skip_test("TAKT_TEST_DATA is not set");
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        char level[2048];
        snprintf(level, sizeof level, "import: '%s/%s'\n%s", data, levels[i].file, levels[i].rest);
        try_level(levels[i].file, level, levels[i].cell);
    }
}
