/* Two players on two machines, whose buttons reach each other some ticks late. Each side guesses that the other still
 * holds what it last heard of, and when a guess proves wrong, restores the tick before it and plays forward again. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <takt/takt.h>

enum { PLAYERS = 2, BUTTONS = 4, TICKS = 600, LAG = 6 };

static const char *const button_names[PLAYERS][BUTTONS] = {{"p1.left", "p1.right", "p1.up", "p1.down"},
                                                           {"p2.left", "p2.right", "p2.up", "p2.down"}};

typedef struct peer {
    takt_world *world;
    takt_ring *ring;
    unsigned pads[PLAYERS][TICKS + 1]; /* by tick, a bit for each button; known or guessed */
    int rollbacks;
} peer;

static void check(takt_status status) {
    if (status == TAKT_OK) return;
    fprintf(stderr, "%s\n", takt_status_text(status));
    exit(1);
}

static void add_player(takt_world *world, const char *name, int32_t x) {
    takt_actor player = takt_actor_create(world, name, takt_vec_units(x, 16));
    takt_body_def body = takt_default_body();
    check(takt_body_attach(world, player, &body));
    takt_control_def control = {.kind = TAKT_TOP_DOWN, .speed = takt_units(90), .input = name};
    check(takt_control_attach(world, player, &control));
}

static void start(peer *side) {
    check(takt_world_create(NULL, &side->world));
    takt_map_def arena = takt_default_map();
    arena.cells.width = arena.cells.height = 4;
    arena.outside = TAKT_SOLID;
    takt_map_create(side->world, "arena", &arena);
    add_player(side->world, "p1", 4);
    add_player(side->world, "p2", 44);
    check(takt_world_commit(side->world));
    /* A late input changes one of the last LAG ticks, so the tick before those is the oldest that is needed. */
    check(takt_ring_create(side->world, LAG + 1, &side->ring));
    check(takt_ring_save(side->ring));
}

static void play_until(peer *side, int32_t last) {
    for (int32_t tick = takt_world_tick(side->world) + 1; tick <= last; tick++) {
        const char *held[PLAYERS * BUTTONS];
        int32_t count = 0;
        for (int player = 0; player < PLAYERS; player++)
            for (int button = 0; button < BUTTONS; button++)
                if (side->pads[player][tick] >> button & 1) held[count++] = button_names[player][button];
        check(takt_world_advance(side->world, held, count));
        check(takt_ring_save(side->ring));
    }
}

static void receive(peer *side, int player, int32_t tick, unsigned pad) {
    if (side->pads[player][tick] == pad) return;
    for (int32_t later = tick; later <= TICKS; later++) side->pads[player][later] = pad;
    check(takt_ring_restore(side->ring, tick - 1));
    side->rollbacks++;
}

int main(void) {
    static peer sides[PLAYERS];
    takt_random thumbs = {.state = 1};
    for (int me = 0; me < PLAYERS; me++) start(&sides[me]);

    for (int32_t now = 1; now <= TICKS + LAG; now++) {
        for (int me = 0, other = 1; me < PLAYERS; me++, other--) {
            unsigned *mine = sides[me].pads[me];
            if (now <= TICKS)
                mine[now] = takt_random_below(&thumbs, 8) ? mine[now - 1] : takt_random_below(&thumbs, 16);
            if (now > LAG) receive(&sides[me], other, now - LAG, sides[other].pads[other][now - LAG]);
            play_until(&sides[me], now < TICKS ? now : TICKS);
        }
    }

    uint64_t checksums[PLAYERS];
    for (int me = 0; me < PLAYERS; me++) {
        check(takt_world_checksum(sides[me].world, &checksums[me]));
        printf("player %d: %d rollbacks, checksum %016" PRIx64 "\n", me + 1, sides[me].rollbacks, checksums[me]);
        takt_world_destroy(sides[me].world);
    }
    return checksums[0] != checksums[1];
}
