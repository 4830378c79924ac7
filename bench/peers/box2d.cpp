/* Box2D 2.4 as a peer. */
#include "peers/peer.h"

#include <box2d/box2d.h>

namespace {

constexpr uint16 WALLS = 1, BODIES = 2;
constexpr double UNITS_PER_METRE = 16;
/* A step visits every body, and a new contact walks its body's list: neither one body nor one a wall is quick. */
constexpr int WALLS_PER_BODY = 32;

struct contact_counter : b2ContactListener {
    size_t count = 0;
    void BeginContact(b2Contact *) override { count++; }
};

struct nearest_hit : b2RayCastCallback {
    float fraction = 1;
    float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float at) override { return fraction = at; }
};

b2World *world;
contact_counter *contacts;

b2Vec2 metres(peer_vec units) { return {float(units.x / UNITS_PER_METRE), float(units.y / UNITS_PER_METRE)}; }

void add_box(b2Body *body, peer_vec centre, peer_vec size, uint16 category, uint16 mask) {
    b2PolygonShape box;
    box.SetAsBox(metres(size).x / 2, metres(size).y / 2, metres(centre), 0);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.density = fixture.restitution = 1;
    fixture.friction = fixture.restitutionThreshold = 0;
    fixture.filter.categoryBits = category;
    fixture.filter.maskBits = mask;
    body->CreateFixture(&fixture);
}

} // namespace

void peer_start(void) {
    world = new b2World({0, 0});
    contacts = new contact_counter;
    world->SetAllowSleeping(false);
    world->SetContinuousPhysics(false); /* no body is fast enough to need it */
    world->SetContactListener(contacts);
}

void peer_add_wall(peer_vec centre, peer_vec size) {
    static b2Body *holder;
    static int walls;
    b2BodyDef def;
    if (walls++ % WALLS_PER_BODY == 0) holder = world->CreateBody(&def);
    add_box(holder, centre, size, WALLS, BODIES);
}

void *peer_add_body(peer_vec centre, double size, peer_vec velocity, bool meets_bodies) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.fixedRotation = true;
    def.position = metres(centre);
    def.linearVelocity = metres(velocity);
    b2Body *body = world->CreateBody(&def);
    add_box(body, {0, 0}, {size, size}, BODIES, meets_bodies ? WALLS | BODIES : WALLS);
    return body;
}

void peer_step(double seconds) { world->Step(float(seconds), PEER_SOLVER_ITERATIONS, 1); }

peer_vec peer_centre(const void *body) {
    b2Vec2 centre = static_cast<const b2Body *>(body)->GetPosition();
    return {centre.x * UNITS_PER_METRE, centre.y * UNITS_PER_METRE};
}

size_t peer_contacts(void) { return contacts->count; }

double peer_raycast(peer_vec from, peer_vec to) {
    nearest_hit hit;
    world->RayCast(&hit, metres(from), metres(to));
    return hit.fraction;
}
