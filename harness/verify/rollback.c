/* Plays a scenario as a game with late inputs would: after a tick it goes back a few, and plays them again. */
#include "verify/checks.h"

/* Each replay reaches back past the one before, so a change in what a snapshot misses always falls between two plays of
 * some tick. Lengths of both parities show up state that only toggles. */
static const int32_t DEPTHS[] = {2, 3, 2, 2, 3, 2, 7};
enum { RING_LENGTH = 8 };
/* A larger world goes back only after every third tick, and keeps fewer snapshots. */
enum { SMALL_WORLD_BYTES = 4 << 20, LARGE_STRIDE = 3, LARGE_DEPTH = 4 };

static const th_check_name ROLLBACK = {"rollback", {"first", "replayed"}};

static bool play_first(th_verifier *verifier, takt_ring *ring) {
    th_problem problem = {0};
    if (th_scenario_play_tick(verifier->scenario, TH_CHECK_NOTHING, &problem) != TH_TICK_OK) {
        th_outcome_take(verifier->outcome, TH_FAILED, &problem, verifier->colour);
        return false;
    }
    TH_PUSH(verifier->checksums, th_checksum_of(verifier->world));
    verifier->has_cutscenes |= takt_cutscene_active(verifier->world);
    th_require(takt_ring_save(ring));
    return true;
}

/* The ring keeps each tick as it was first played, so both values can be named even if neither comes again. */
static bool replay(th_verifier *verifier, takt_ring *ring, int32_t from, int32_t to) {
    takt_world *world = verifier->world;
    for (int32_t tick = from; tick <= to; tick++) {
        takt_status status = tick == from ? takt_ring_restore(ring, from) : th_advance(world);
        if (status == TAKT_OK && th_checksum_of(world) == verifier->checksums.items[tick]) continue;
        th_picture replayed = th_take_picture(verifier, world, status);
        th_require(takt_ring_restore(ring, tick));
        th_report_difference(verifier, &ROLLBACK, replayed);
        return false;
    }
    return true;
}

bool th_verify_rollback(th_verifier *verifier) {
    bool is_large = takt_world_memory(verifier->world) > SMALL_WORLD_BYTES;
    takt_ring *ring = NULL;
    th_require(takt_ring_create(verifier->world, is_large ? LARGE_DEPTH + 1 : RING_LENGTH, &ring));
    bool repeats = play_first(verifier, ring);
    if (repeats) th_require(takt_world_save(verifier->world, verifier->start));
    for (int32_t tick = 1; repeats && tick <= verifier->last_tick; tick++) {
        int32_t depth = is_large ? LARGE_DEPTH : DEPTHS[(size_t)tick % TH_COUNT(DEPTHS)];
        bool goes_back = !is_large || tick % LARGE_STRIDE == 0 || tick == verifier->last_tick;
        repeats =
            play_first(verifier, ring) && (!goes_back || replay(verifier, ring, tick > depth ? tick - depth : 0, tick));
    }
    takt_ring_destroy(ring);
    return repeats;
}
