/* The hash and the checksum of a sealed tick. */
#include "collision/contacts.h"
#include "state/digest.h"
#include "world/world.h"

takt_status takt_world_hash(takt_world *world, takt_hash *hash) {
    takt_status status = hash ? tk_check_sealed(world) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    *hash = (takt_hash){.parts[TAKT_SUBSYSTEM_MAPS] = tk_maps_hash(&world->maps)};
    tk_digest_state(&world->state, hash);
    for (int part = 0; part < TAKT_SUBSYSTEM_COUNT; part++) hash->all += hash->parts[part];
    return TAKT_OK;
}

takt_status takt_world_checksum(takt_world *world, uint64_t *checksum) {
    takt_hash hash;
    takt_status status = checksum ? takt_world_hash(world, &hash) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    *checksum = hash.all + tk_digest_internals(&world->state) + tk_contacts_hash(&world->collision);
    if (world->host.state_size > 0) *checksum += tk_hash_bytes(world->host.state, world->host.state_size);
    return TAKT_OK;
}
