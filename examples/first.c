/* A first program: a hero falls onto a floor and walks into a wall. */
#include <stdio.h>
#include <takt/takt.h>

int main(void) {
    takt_world_def def = takt_default_world();
    def.gravity = takt_vec_units(0, 600);
    takt_world *world;
    if (takt_world_create(&def, &world) != TAKT_OK) return 1;

    const int32_t tiles[] = {0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1};
    takt_map_def room = takt_default_map();
    room.cells = (takt_matrix){.width = 4, .height = 3, .tiles = tiles};
    takt_policy_def solid = takt_default_policy();
    takt_map_set_policy(world, takt_map_create(world, "room", &room), 1, &solid);

    takt_body_def body = takt_default_body();
    body.size = takt_vec_units(12, 12);
    body.velocity = takt_vec_units(60, 0);
    takt_body_attach(world, takt_actor_create(world, "hero", takt_vec_units(2, 2)), &body);

    while (takt_world_tick(world) < 60 && takt_world_step(world) == TAKT_OK) {
        takt_events events = takt_world_events(world);
        for (size_t i = 0; i < events.count; i++)
            printf("tick %d: %s (%d, %d)\n", takt_world_tick(world), takt_event_kind_name(events.items[i].kind),
                   events.items[i].cell.x, events.items[i].cell.y);
    }
    takt_world_destroy(world);
}
