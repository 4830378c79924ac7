/* A ring of snapshots for rollback. Tick n lies in place n modulo the ring's length. */
#include "world/world.h"

enum { NO_TICK = -1 };

typedef struct place {
    takt_snapshot *snapshot;
    int32_t tick;
} place;

struct takt_ring {
    takt_world *world;
    takt_ring *previous, *next;
    int32_t length, newest;
    place places[];
};

static size_t ring_bytes(int32_t length) { return sizeof(takt_ring) + (size_t)length * sizeof(place); }

takt_status takt_ring_create(takt_world *world, int32_t length, takt_ring **ring) {
    if (!world || !ring) return TAKT_ERR_ARGUMENT;
    *ring = NULL;
    if (length < 1 || length > TAKT_MAX_RING) return TAKT_ERR_RANGE;
    takt_ring *made = tk_alloc_zeroed(&world->state.memory, ring_bytes(length), 1);
    if (!made) return TAKT_ERR_MEMORY;
    *made = (takt_ring){world, .next = world->rings, .length = length, .newest = NO_TICK};
    for (int32_t i = 0; i < length; i++) made->places[i].tick = NO_TICK;
    if (made->next) made->next->previous = made;
    *ring = world->rings = made;
    return TAKT_OK;
}

void takt_ring_destroy(takt_ring *ring) {
    if (!ring) return;
    *(ring->previous ? &ring->previous->next : &ring->world->rings) = ring->next;
    if (ring->next) ring->next->previous = ring->previous;
    for (int32_t i = 0; i < ring->length; i++) takt_snapshot_destroy(ring->places[i].snapshot);
    tk_free(&ring->world->state.memory, ring, ring_bytes(ring->length), 1);
}

static void forget_after(takt_ring *ring, int32_t tick) {
    for (int32_t i = 0; i < ring->length; i++)
        if (ring->places[i].tick > tick) ring->places[i].tick = NO_TICK;
}

takt_status takt_ring_save(takt_ring *ring) {
    if (!ring) return TAKT_ERR_ARGUMENT;
    int32_t tick = takt_world_tick(ring->world);
    place *into = &ring->places[tick % ring->length];
    takt_status status = into->snapshot ? TAKT_OK : takt_snapshot_create(ring->world, &into->snapshot);
    if (status == TAKT_OK) status = takt_world_save(ring->world, into->snapshot);
    if (status != TAKT_OK) return status;
    if (tick < ring->newest) forget_after(ring, tick);
    into->tick = ring->newest = tick;
    return TAKT_OK;
}

const takt_snapshot *takt_ring_find(const takt_ring *ring, int32_t tick) {
    const place *at = ring && tick >= 0 ? &ring->places[tick % ring->length] : NULL;
    return at && at->tick == tick ? at->snapshot : NULL;
}

takt_status takt_ring_restore(takt_ring *ring, int32_t tick) {
    if (!ring) return TAKT_ERR_ARGUMENT;
    const takt_snapshot *snapshot = takt_ring_find(ring, tick);
    return snapshot ? takt_world_restore(ring->world, snapshot) : TAKT_ERR_SNAPSHOT;
}
