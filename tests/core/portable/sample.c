#include "core/portable/sample.h"
#include "base/hash.h"
#include "scenario/scenario.h"
#include "support/scratch.h"
#include <stdlib.h>
#include <string.h>

const char sample_scenario[] =
    "ticks: 70\n"
    "seed: 9\n"
    "world: { gravity: [0, 600] }\n"
    "sheets: { land: { rects: [[0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 8, 8], [8, 8, 8, 8], [0, 16, 8, 8]], image: l.png,\n"
    "                  names: { rock: 1, ledge: 2, water: 3 } } }\n"
    "maps:\n"
    "  level:\n"
    "    sheet: land\n"
    "    rows: ['......', '22..4.', '..33#.', '######']\n"
    "    outside: solid\n"
    "    collision: { rock: solid, ledge: one_way, water: trigger,\n"
    "                 4: { shapes: [{ polygon: [[0, 16], [16, 0], [16, 16]] }, { box: [0, 14, 4, 2] }] } }\n"
    "    overrides: [{ cell: [5, 2], collision: { response: trigger, layer: 3 } }]\n"
    "    animations: { water: { frames: [3, 0], fps: 7 } }\n"
    "  comb: { size: [70, 2], fill: 5, geometry: hex_flat }\n"
    "actors:\n"
    "  hero:\n"
    "    position: [3, 8]\n"
    "    body: { size: 8 }\n"
    "    control: { kind: platformer, speed: 71, jump: 150, coyote: 0.1, buffer: 0.1, input: p1 }\n"
    "    clips: { run: { frames: [0, 1, 2], durations: [0.03, 0.1, 0.05], mode: pingpong }, rest: [4] }\n"
    "    play: run\n"
    "    vars: { title: чемпион }\n"
    "  ball: { position: [40, 0], body: { radius: 3, velocity: [25, 0], on_hit: bounce } }\n"
    "  lift: { position: [80, 20], body: { kind: kinematic, size: [9, 2], velocity: [0, -7] } }\n"
    "  coin: { position: [20, 40], body: { kind: static, response: trigger }, motion: { bob: { amplitude: 2, period: 1 "
    "} } }\n"
    "crowds: { ants: { count: 3, map: level, speed: 30, body: { size: 3 } } }\n"
    "camera: { size: [40, 30], follow: hero, lag: 0.1 }\n"
    "scenes: { cave: { maps: { floor: { rows: ['.', '#'], collision: { 1: solid } } },\n"
    "                  crowds: { bats: { count: 2, map: floor, body: { size: 3 } } } } }\n"
    "cutscenes:\n"
    "  look:\n"
    "    pauses: world\n"
    "    except: [ball]\n"
    "    steps: [{ camera_move: { to: [9, 9], seconds: 0.04, ease: steady } },\n"
    "            { move: { map: comb, to: [5, 0], seconds: 0.03, label: slide } }, { set_flag: seen }]\n"
    "rules:\n"
    "  - { when: { event: contact_enter, actor: hero, other: coin }, do: [{ destroy: coin }] }\n"
    "  - { when: { event: tile_enter }, once: true, do: [{ add: { vars.touches: 1 } }, { emit: first }] }\n"
    "inputs: { 2: [p1.down, p1.jump], 8: [p1.right], 30: [p1.right, p1.jump] }\n"
    "script:\n"
    "  - { at: 12, do: [{ set: { maps.comb.tile.65.1: 7 } }, { animate_tile: { map: comb, tile: 5, frames: [1, 2] } }] "
    "}\n"
    "  - { at: 20, do: [{ play_cutscene: look }, { play_cutscene: look }, { play_cutscene: look }] }\n"
    "  - { at: 24, do: [{ destroy: ants_0 }] }\n"
    "  - { at: 55, do: [{ enter_scene: cave }] }\n";

static takt_status count_tick(takt_world *world, void *counter) {
    return takt_set(world, "host.ticks", takt_integer(++*(int32_t *)counter));
}

static takt_status sparkle(takt_world *world, takt_value argument, void *user) {
    (void)argument, (void)user;
    return takt_emit(world, "sparkle");
}

static int32_t steady(int32_t progress, void *user) {
    (void)user;
    return progress;
}

takt_world_def sample_def(int32_t *counter) {
    static const takt_host_field fields[] = {{"ticks"}, {0}};
    static const takt_host_action actions[] = {{"sparkle", sparkle}, {0}};
    static const takt_host_ease eases[] = {{"steady", steady}, {0}};
    takt_world_def def = takt_default_world();
    def.host =
        (takt_host){fields, actions, .eases = eases, .on_tick = count_tick, .state = counter, sizeof *counter, counter};
    return def;
}

takt_world *load_sample(int32_t *counter) {
    static th_scenario *scenario;
    th_problem problem = {0};
    enter_scratch();
    write_file("sample.yaml", sample_scenario);
    scenario = th_scenario_load("sample.yaml", &(th_scenario_options){.world = sample_def(counter)}, &problem);
    leave_scratch();
    cr_assert_not_null(scenario, "%s", problem.message);
    takt_world *world = th_scenario_world(scenario);
    takt_fx_add(world, TAKT_WORLD_FX, takt_host_fx(world, "sparkle", takt_actor_find(world, "coin"), 3));
    ASSERT_OK(takt_world_commit(world));
    return world;
}

static bool append(const void *bytes, size_t size, void *user) {
    saved_file *file = user;
    unsigned char *grown = realloc(file->bytes, file->size + size);
    if (!grown) return false;
    memcpy(grown + file->size, bytes, size);
    *file = (saved_file){grown, file->size + size};
    return true;
}

saved_file export_world(takt_world *world) {
    saved_file file = {0};
    ASSERT_OK(takt_world_commit(world));
    ASSERT_OK(takt_world_export(world, append, &file));
    return file;
}

uint64_t checksum_of(takt_world *world) {
    uint64_t checksum;
    ASSERT_OK(takt_world_commit(world));
    ASSERT_OK(takt_world_checksum(world, &checksum));
    return checksum;
}

void reseal(saved_file file) {
    uint64_t checksum = tk_hash_bytes(file.bytes, file.size - 8);
    for (size_t i = 0; i < 8; i++) file.bytes[file.size - 8 + i] = (unsigned char)(checksum >> 8 * i);
}
