/* Each of the core's allocations fails in turn, in a run that uses every kind of body. */
#include "harness/scenario/fixture.h"
#include "support/budget.h"
#include <string.h>

TestSuite(scenario_memory, .init = enter_scratch, .fini = leave_scratch);

static const char busy[] =
    "ticks: 8\n"
    "world: {gravity: [0, 900]}\n"
    "maps: {m: {rows: ['#......#', '#..2...#', '#.3....#', '########'], outside: solid,\n"
    "           collision: {1: solid, 2: trigger, 3: {shapes: [{polygon: [[0, 16], [16, 0], [16, 16]]}]}}}}\n"
    "actors:\n"
    "  hero: {position: [17, 30], body: {size: 10, velocity: [400, 0]}, clips: {w: {frames: [0, 1]}}, play: w}\n"
    "  lift: {position: [70, 44], body: {kind: kinematic, size: [24, 4], velocity: [0, -60]}}\n"
    "  ball: {position: [72, 30], body: {radius: 5}, motion: {bob: {amplitude: 1, period: 1}}}\n"
    "  zone: {position: [16, 0], body: {kind: static, response: trigger, size: 60}}\n"
    "crowds: {c: {count: 12, map: m, speed: 200, body: {size: 8}}}\n"
    "camera: {size: 64, follow: hero}\n"
    "rules: [{when: {event: contact_enter}, do: [{add: {vars.hits: 1}}]}]\n"
    "script: [{at: 3, do: [{set: {maps.m.tile.4.2: 1}}, {destroy: c_0}, {spawn: {late: {body: {}}}}]}]\n";

/* The last checksum, or 0 if the run was cut short. */
static uint64_t play_within(budget *left, takt_tile_search search) {
    th_scenario_options options = {takt_default_world(), .keep_tile_search = true};
    options.world.allocator = allocator_within(left);
    options.world.tile_search = search;
    th_problem problem = {0};
    uint64_t checksum = 0;
    th_scenario *scenario = th_scenario_load("busy.yaml", &options, &problem);
    if (scenario && play_to_end(scenario, &problem) == TH_TICK_OK)
        takt_world_checksum(th_scenario_world(scenario), &checksum);
    cr_assert(!problem.message || strstr(problem.message, "out of memory"), "%s", problem.message);
    th_scenario_free(scenario);
    th_problem_clear(&problem);
    cr_assert_eq(left->bytes, 0);
    return checksum;
}

Test(scenario_memory, a_run_says_that_memory_ran_out_or_ends_as_it_should) {
    write_file("busy.yaml", busy);
    for (takt_tile_search search = TAKT_SEARCH_CELLS; search <= TAKT_SEARCH_RECTANGLES; search++) {
        budget left = {-1, 0};
        uint64_t expected = play_within(&left, search);
        cr_assert_neq(expected, 0);
        for (int failing = 0; left.allocations < 0; failing++) {
            left.allocations = failing;
            uint64_t checksum = play_within(&left, search);
            cr_assert(checksum == 0 || checksum == expected, "allocation %d changes the run", failing);
        }
    }
}
