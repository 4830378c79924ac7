/* A miner digs through the rock that it walks into, finds a random amount of gold, and burns lamp oil.
 * Gold and oil are fields, so traces show them. The dice are in the host's state, which snapshots save. */
#include "mine.h"

enum { ROCK = 1, MOST_GOLD = 6 };

static takt_random dice;

static takt_status add(takt_world *world, const char *text, int64_t thousandths) {
    takt_path path;
    takt_status status = takt_resolve(world, text, &path);
    return status == TAKT_OK ? takt_add(world, path, thousandths) : status;
}

static bool in_the_dark(takt_world *world, void *user) {
    (void)user;
    takt_value oil;
    return takt_get(world, "host.oil", &oil) != TAKT_OK || oil.number <= 0;
}

static takt_status refill(takt_world *world, takt_value ticks, void *user) {
    (void)user;
    return ticks.type == TAKT_NUMBER ? add(world, "host.oil", ticks.number) : TAKT_ERR_TYPE;
}

static takt_status burn_oil(takt_world *world, void *user) {
    return in_the_dark(world, user) ? TAKT_OK : add(world, "host.oil", -TAKT_ONE);
}

static takt_status dig(takt_world *world, const takt_event *event, void *user) {
    if (event->kind != TAKT_EVENT_TILE_ENTER || event->tile != ROCK || in_the_dark(world, user)) return TAKT_OK;
    takt_status status = takt_map_set(world, event->map, event->cell, TAKT_NO_TILE);
    int64_t gold = 1 + takt_random_below(&dice, MOST_GOLD);
    return status == TAKT_OK ? add(world, "host.gold", gold * TAKT_ONE) : status;
}

const takt_host mine_host = {
    .fields = (const takt_host_field[]){{"gold"}, {"oil"}, {0}},
    .actions = (const takt_host_action[]){{"refill", refill}, {0}},
    .tests = (const takt_host_test[]){{"in_the_dark", in_the_dark}, {0}},
    .on_tick = burn_oil,
    .on_event = dig,
    .state = &dice,
    .state_size = sizeof dice,
};
