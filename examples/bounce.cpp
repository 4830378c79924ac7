/* takt from C++: a world in a unique_ptr, a lambda as the host, and statuses as exceptions.
 * An exception must not leave a callback, since the core is C. Return TAKT_ERR_HOST there. */
#include <iostream>
#include <memory>
#include <stdexcept>
#include <takt/takt.h>

namespace {

using World = std::unique_ptr<takt_world, decltype(&takt_world_destroy)>;

void check(takt_status status) {
    if (status != TAKT_OK) throw std::runtime_error(takt_status_text(status));
}

World make_world(const takt_world_def &def) {
    takt_world *world = nullptr;
    check(takt_world_create(&def, &world));
    return World(world, takt_world_destroy);
}

void play() {
    int bounces = 0;
    takt_world_def def = takt_default_world();
    def.host.user = def.host.state = &bounces;
    def.host.state_size = sizeof bounces;
    def.host.on_event = [](takt_world *, const takt_event *event, void *user) {
        if (event->kind == TAKT_EVENT_TILE_ENTER) ++*static_cast<int *>(user);
        return TAKT_OK;
    };
    World world = make_world(def);

    takt_map_def court = takt_default_map();
    court.cells.width = 5;
    court.cells.height = 3;
    court.outside = TAKT_SOLID;
    takt_map_create(world.get(), "court", &court);

    takt_body_def body = takt_default_body();
    body.size = takt_vec_units(4, 4);
    body.velocity = takt_vec_from_double(240.0, 0.0);
    body.on_hit_x = TAKT_BOUNCE;
    takt_actor ball = takt_actor_create(world.get(), "ball", takt_vec_from_double(2.5, 20.0));
    check(takt_body_attach(world.get(), ball, &body));

    for (int tick = 0; tick < TAKT_TICKS_PER_SECOND; tick++) check(takt_world_step(world.get()));
    takt_vec position;
    check(takt_actor_position(world.get(), ball, &position));
    std::cout << bounces << " bounces, x = " << takt_to_double(position.x) << '\n';
}

} // namespace

int main() {
    try {
        play();
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
