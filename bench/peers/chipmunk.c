/* Chipmunk 7 as a peer. */
#include "peers/peer.h"

#include <chipmunk/chipmunk.h>

enum { WALLS = 1, BODIES = 2 };

static cpSpace *space;
static size_t contacts;

static cpBool count_contact(cpArbiter *arbiter, cpSpace *within, cpDataPointer user) {
    (void)arbiter, (void)within, (void)user;
    contacts++;
    return cpTrue;
}

void peer_start(void) {
    space = cpSpaceNew();
    cpSpaceSetIterations(space, PEER_SOLVER_ITERATIONS);
    /* Not the default handler, which makes the engine look up wildcard handlers for every pair. */
    cpSpaceAddCollisionHandler(space, 0, 0)->beginFunc = count_contact;
}

static void add_shape(cpShape *shape, cpBitmask category, cpBitmask mask) {
    cpShapeSetElasticity(shape, 1);
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, category, mask));
    cpSpaceAddShape(space, shape);
}

void peer_add_wall(peer_vec centre, peer_vec size) {
    cpBB box = cpBBNewForExtents(cpv(centre.x, centre.y), size.x / 2, size.y / 2);
    add_shape(cpBoxShapeNew2(cpSpaceGetStaticBody(space), box, 0), WALLS, CP_ALL_CATEGORIES);
}

void *peer_add_body(peer_vec centre, double size, peer_vec velocity, bool meets_bodies) {
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, cpv(centre.x, centre.y));
    cpBodySetVelocity(body, cpv(velocity.x, velocity.y));
    add_shape(cpBoxShapeNew(body, size, size, 0), BODIES, meets_bodies ? WALLS | BODIES : WALLS);
    return body;
}

void peer_step(double seconds) { cpSpaceStep(space, seconds); }

peer_vec peer_centre(const void *body) {
    cpVect centre = cpBodyGetPosition(body);
    return (peer_vec){centre.x, centre.y};
}

size_t peer_contacts(void) { return contacts; }

double peer_raycast(peer_vec from, peer_vec to) {
    cpSegmentQueryInfo hit;
    cpSpaceSegmentQueryFirst(space, cpv(from.x, from.y), cpv(to.x, to.y), 0, CP_SHAPE_FILTER_ALL, &hit);
    return hit.alpha;
}
