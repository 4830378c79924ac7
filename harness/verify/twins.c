/* Plays the scenario in further worlds, one at a time, against the checksums of the first run. */
#include "verify/checks.h"

/* Portable snapshots are spread evenly over the run. The larger the world, the fewer it gets. */
enum { MOST_ROUND_TRIPS = 256, MOST_COPIED_BYTES = 32 << 20 };

/* On a difference, the first world plays up to that tick again to give its side. */
static bool agrees(th_verifier *verifier, const th_check_name *check, takt_world *twin, takt_status status) {
    int32_t tick = takt_world_tick(twin);
    if (status == TAKT_OK && th_checksum_of(twin) == verifier->checksums.items[tick]) return true;
    th_picture other = th_take_picture(verifier, twin, status);
    th_require(takt_world_restore(verifier->world, verifier->start));
    th_advance_to(verifier->world, tick);
    th_report_difference(verifier, check, other);
    return false;
}

static bool play_twin(th_verifier *verifier, const th_check_name *check, const th_scenario_options *options) {
    th_problem problem = {0};
    th_scenario *scenario = th_scenario_load(th_scenario_describe(verifier->scenario)->path, options, &problem);
    th_outcome_take(verifier->outcome, TH_BROKEN, &problem, verifier->colour);
    if (!scenario) return false;
    takt_world *twin = th_scenario_world(scenario);
    bool repeats = agrees(verifier, check, twin, takt_world_commit(twin));
    while (repeats && takt_world_tick(twin) < verifier->last_tick)
        repeats = agrees(verifier, check, twin, th_advance(twin));
    th_scenario_free(scenario);
    return repeats;
}

bool th_verify_second_run(th_verifier *verifier) {
    return play_twin(verifier, &(th_check_name){"second run", {"first", "second"}}, verifier->options);
}

static bool is_available(takt_world *world, takt_simd path) {
    takt_simd used = takt_world_simd(world);
    th_require(takt_world_set_simd(world, path));
    bool is_there = takt_world_simd(world) == path;
    th_require(takt_world_set_simd(world, used));
    return is_there;
}

void th_verify_variants(th_verifier *verifier) {
    takt_tile_search search = th_scenario_describe(verifier->scenario)->tile_search;
    th_scenario_options options = *verifier->options;
    options.keep_tile_search = true;
    options.world.tile_search = search == TAKT_SEARCH_CELLS ? TAKT_SEARCH_RECTANGLES : TAKT_SEARCH_CELLS;
    play_twin(verifier,
              &(th_check_name){"tile search", {th_search_names[search], th_search_names[options.world.tile_search]}},
              &options);

    takt_simd best = takt_world_simd(verifier->world);
    options = *verifier->options;
    for (takt_simd path = TAKT_SIMD_REFERENCE; path < best; path++) {
        options.world.simd = path;
        if (is_available(verifier->world, path))
            play_twin(verifier, &(th_check_name){"code path", {th_simd_names[best], th_simd_names[path]}}, &options);
    }
}

static bool gather(const void *bytes, size_t size, void *text) {
    th_put_bytes(text, bytes, size);
    return true;
}

/* Gives the copy, or null after reporting why there is none. */
static takt_world *round_trip(th_verifier *verifier, const th_check_name *check, takt_world *world, th_text *bytes) {
    takt_world_def def = verifier->options->world;
    def.tile_search = th_scenario_describe(verifier->scenario)->tile_search;
    takt_world *copy = NULL;
    bytes->count = 0;
    takt_status status = takt_world_export(world, gather, bytes);
    if (status == TAKT_OK) status = takt_world_import(&def, bytes->items, bytes->count, &copy);
    if (agrees(verifier, check, copy ? copy : world, status)) return copy;
    takt_world_destroy(copy);
    return NULL;
}

static int64_t ticks_between_trips(const th_verifier *verifier, size_t bytes) {
    int64_t trips = (int64_t)(MOST_COPIED_BYTES / bytes);
    trips = trips < 2 ? 2 : trips > MOST_ROUND_TRIPS ? MOST_ROUND_TRIPS : trips;
    return verifier->last_tick / trips + 1;
}

/* Each copy plays on from where the last one stopped. */
void th_verify_portable(th_verifier *verifier) {
    static const th_check_name check = {"portable snapshot", {"first", "imported"}};
    th_text bytes = {0};
    th_require(takt_world_restore(verifier->world, verifier->start));
    takt_world *twin = round_trip(verifier, &check, verifier->world, &bytes);
    while (twin) {
        int64_t due = takt_world_tick(twin) + ticks_between_trips(verifier, takt_world_memory(twin));
        bool repeats = true;
        while (repeats && takt_world_tick(twin) < due && takt_world_tick(twin) < verifier->last_tick)
            repeats = agrees(verifier, &check, twin, th_advance(twin));
        takt_world *next = repeats && takt_world_tick(twin) == due ? round_trip(verifier, &check, twin, &bytes) : NULL;
        takt_world_destroy(twin);
        twin = next;
    }
    th_free(bytes.items);
}
