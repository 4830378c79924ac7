/* A user of the core, for checking an installation: a body covers 100 units in a second. */
#include <takt/takt.h>

int main(void) {
    takt_world *world = NULL;
    if (takt_world_create(NULL, &world) != TAKT_OK) return 1;
    takt_body_def body = takt_default_body();
    body.velocity = takt_vec_units(100, 0);
    takt_actor hero = takt_actor_create(world, "hero", takt_vec_units(0, 0));
    takt_body_attach(world, hero, &body);
    for (int tick = 0; tick < TAKT_TICKS_PER_SECOND; tick++) takt_world_step(world);

    takt_vec position = {0, 0};
    takt_actor_position(world, hero, &position);
    takt_world_destroy(world);
    return position.x != takt_units(100);
}
