/* Names what differs between two plays of a tick: a path, an event, a byte of the host's, or else the checksum. */
#include "verify/checks.h"

#include "report/explain.h"
#include "trace/mismatch.h"
#include "trace/recorder.h"
#include <inttypes.h>

takt_status th_advance(takt_world *world) {
    takt_status stepped = takt_world_step(world), committed = takt_world_commit(world);
    return stepped == TAKT_OK ? committed : stepped;
}

void th_advance_to(takt_world *world, int32_t tick) {
    while (takt_world_tick(world) < tick)
        if (th_advance(world) == TAKT_ERR_MEMORY) th_out_of_memory();
}

uint64_t th_checksum_of(takt_world *world) {
    uint64_t checksum = 0;
    th_require(takt_world_checksum(world, &checksum));
    return checksum;
}

th_picture th_take_picture(const th_verifier *verifier, takt_world *world, takt_status status) {
    th_picture picture = {.status = status};
    if (status != TAKT_OK) return picture;
    const takt_host *host = &verifier->options->world.host;
    th_recorder *recorder = th_recorder_create(world, false);
    th_trace_tick whole;
    th_require(th_record_tick(recorder, &whole));
    picture.text = th_copy_text(whole.start);
    picture.tick = (th_trace_tick){.number = whole.number,
                                   .hash = whole.hash,
                                   .start = picture.text,
                                   .changes = picture.text + (whole.changes - whole.start),
                                   .events = picture.text + (whole.events - whole.start),
                                   .end = picture.text + (whole.end - whole.start)};
    th_recorder_free(recorder);
    picture.checksum = th_checksum_of(world);
    if (host->state_size) picture.host_state = memcpy(th_alloc(host->state_size, 1), host->state, host->state_size);
    return picture;
}

void th_report_mismatch(th_verifier *verifier, const th_check_name *check, const th_mismatch *mismatch) {
    char *text = th_mismatch_text(mismatch, check->sides);
    char *headline = th_format("%s: %s", check->name, text), *line = th_format("%s\n", headline);
    th_outcome *outcome = verifier->outcome;
    th_outcome_add(outcome, TH_FAILED, (th_place){.file = th_scenario_describe(verifier->scenario)->path}, headline,
                   line);
    if (!outcome->kind) outcome->kind = th_format("%s: %s", check->name, mismatch->kind);
    th_free(line);
    th_free(headline);
    th_free(text);
}

static void compare_states(th_difference *difference, const th_picture pictures[2]) {
    th_state *states[2] = {th_state_create(), th_state_create()};
    th_problem problem = {0};
    for (int side = 0; side < 2; side++) th_state_apply(states[side], &pictures[side].tick, "", &problem);
    th_find_mismatches(difference, (th_trace_tick[]){pictures[0].tick, pictures[1].tick}, states);
    for (int side = 0; side < 2; side++) th_state_free(states[side]);
    th_problem_clear(&problem);
}

static th_mismatch compare_hidden(const th_verifier *verifier, const th_picture pictures[2], th_arena *arena) {
    size_t size = verifier->options->world.host.state_size, at = 0;
    while (at < size && pictures[0].host_state[at] == pictures[1].host_state[at]) at++;
    th_mismatch mismatch = {.tick = pictures[0].tick.number, .subject = TH_SUBJECT_HASH};
    mismatch.kind = at < size ? "the host's state" : "checksum of carries, timers and contacts";
    mismatch.name = at < size ? th_arena_format(arena, "byte %zu of %s", at, mismatch.kind) : mismatch.kind;
    uint64_t checksums[2] = {verifier->checksums.items[mismatch.tick], pictures[1].checksum};
    if (at == size && pictures[0].checksum != checksums[0]) mismatch.name = mismatch.kind = "checksum";
    for (int side = 0; side < 2; side++)
        mismatch.values[side] = at < size ? th_arena_format(arena, "%d", pictures[side].host_state[at])
                                          : th_arena_format(arena, "%016" PRIx64, checksums[side]);
    return mismatch;
}

void th_report_difference(th_verifier *verifier, const th_check_name *check, th_picture other) {
    if (other.status != TAKT_OK) {
        th_mismatch failure = {takt_world_tick(verifier->world),
                               TH_SUBJECT_PATH,
                               "status",
                               "status",
                               {"ok", takt_status_text(other.status)}};
        th_report_mismatch(verifier, check, &failure);
        return;
    }
    th_picture pictures[2] = {th_take_picture(verifier, verifier->world, TAKT_OK), other};
    th_difference difference = {0};
    compare_states(&difference, pictures);
    if (!difference.count) difference.mismatches[0] = compare_hidden(verifier, pictures, &difference.arena);
    th_report_mismatch(verifier, check, &difference.mismatches[0]);
    th_difference_free(&difference);
    for (int side = 0; side < 2; side++) {
        th_free(pictures[side].text);
        th_free(pictures[side].host_state);
    }
}
